"""Steps that several tours and tests take."""

from snake_tui.runs.attempt import Attempt
from snake_tui.runs.options import PlayOptions
from snake_tui.ui.game.opening import screen_for
from snake_tui.ui.game.screen import GameScreen
from tests.helpers import descended


async def show_game(player, attempt):
    await player.app.push_screen(GameScreen(attempt, is_kept=False))
    await player.settle()
    await player.steer(attempt.run.game.tick + 3)


async def show_descent(player, is_far_enough, **how):
    """The last few moves are made on screen."""
    moves = (whole := descended(is_far_enough, **how)).record.moves
    attempt = Attempt(whole.setup, PlayOptions(), moves=moves[:-2])
    await player.app.push_screen(screen_for(attempt))
    await player.settle()
    await player.follow(moves[-2:])


def needs_a_slot(room):
    return (
        room.is_choosing
        and room.offer == room.offered
        and not room.taken
        and any(map(room.needs_a_slot, room.offer))
    )
