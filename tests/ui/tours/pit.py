"""The tour of the Pit."""

from snake_tui.runs.attempt import Attempt
from snake_tui.runs.options import PlayOptions
from snake_tui.ui.game.opening import screen_for
from tests.helpers import lived


async def pit(player):
    moves = (whole := lived(3, 230)).record.moves
    await player.app.push_screen(screen_for(Attempt(whole.setup, PlayOptions(), moves=moves[:-2])))
    await player.settle()
    await player.follow(moves[-2:])
    player.sees("Place", "♦", "★", "@")
