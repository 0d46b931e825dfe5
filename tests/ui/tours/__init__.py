"""The way to each screen, with what must be on it. Snapshots and screenshots both take these.

Every public coroutine function of one of the `GROUPS` is a tour. Its snapshots have its name.
"""

import inspect

from snake_tui.translation import tr
from tests.ui.tours import (
    campaign,
    descent,
    editor,
    home,
    pit,
    puzzle,
    records,
    server,
    solo,
    twists,
    versus,
)
from tests.ui.tours.steps import needs_a_slot, show_descent, show_game

__all__ = ["TOURS", "in_korean", "needs_a_slot", "show_descent", "show_game"]

GROUPS = home, campaign, solo, twists, descent, pit, records, puzzle, editor, versus, server
TOURS = {
    name: tour
    for group in GROUPS
    for name, tour in inspect.getmembers(group, inspect.iscoroutinefunction)
    if inspect.getmodule(tour) is group and not name.startswith("_")
}


async def in_korean(player, name, size):
    """Take a tour, whose clicks and checks are in English, and then resize."""
    find = player.find
    player.find, player.sees = lambda words: find(tr(words)), lambda *_: None
    await TOURS[name](player)
    del player.find, player.sees
    screen = player.screen
    await player.pilot.resize_terminal(*size)
    await player.settle()
    if player.screen is not screen:  # A game has paused.
        await player.press("escape")
