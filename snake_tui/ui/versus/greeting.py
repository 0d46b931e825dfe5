"""Making sure that a line-up's bots are there, before each match."""

from snake_tui.play.lineup import Lineup
from snake_tui.ui.kit.context import Context


async def greeted(context: Context, lineup: Lineup) -> Lineup:
    """Raises `InputError` for a bot that is absent."""
    if not lineup.has_bots:
        return lineup
    from snake_tui.versus import bots  # aiohttp is slow to import.

    async with context.waits.track():
        return await bots.greeted(lineup)
