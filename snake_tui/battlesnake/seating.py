"""The bots of a line-up, as players for a referee."""

from snake_tui.matches.lineup import Lineup, SeatKind
from snake_tui.matches.players import Player


def bots_of(lineup: Lineup) -> dict[int, Player]:
    """A player for each bot, by its seat."""
    if not lineup.has_bots:
        return {}
    from snake_tui.battlesnake.bots import Bot, SharedRequests  # aiohttp is slow to import.

    requests = SharedRequests()
    return {
        number: Bot(seat, requests)
        for number, seat in enumerate(lineup.seats)
        if seat.kind is SeatKind.BOT
    }
