"""Opening the Pit: the server's if the game is linked to one, and otherwise a life alone."""

from typing import TYPE_CHECKING

from snake_tui.runs.modes.pit import PIT
from snake_tui.runs.options import PlayOptions
from snake_tui.ui import routes
from snake_tui.ui.kit.context import Context
from snake_tui.ui.kit.destination import Destination

if TYPE_CHECKING:
    from snake_tui.ui.pit.together import HostedPitScreen


async def open_pit(context: Context) -> "HostedPitScreen | Destination":
    if (link := context.link) is None:
        return routes.PLAY(PIT.setup(), PlayOptions())
    # These bring the server's code along.
    from snake_tui.ui.pit.hosted_lives import HostedLives
    from snake_tui.ui.pit.together import HostedPitScreen

    return HostedPitScreen(link, await context.in_thread(lambda: context.store.read(HostedLives)))
