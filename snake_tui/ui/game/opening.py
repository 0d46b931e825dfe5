"""The ways into a game."""

import asyncio
from pkgutil import resolve_name

from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes.original import ORIGINAL
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.record import Record
from snake_tui.runs.setup import Setup
from snake_tui.ui import routes
from snake_tui.ui.game.attempts import new_attempt, resumed_attempt
from snake_tui.ui.game.screen import GameScreen
from snake_tui.ui.kit.context import Context


def screen_class(setup: Setup) -> type[GameScreen]:
    """The screen on which runs of this mode are played."""
    own_screen = routes.SCREEN_OF_MODE.get(setup.mode.name)
    return resolve_name(own_screen) if own_screen else GameScreen


def screen_for(attempt: Attempt, *, paused: bool = False, is_kept: bool = True) -> GameScreen:
    return screen_class(attempt.setup)(attempt, paused=paused, is_kept=is_kept)


async def play(context: Context, setup: Setup, options: PlayOptions) -> GameScreen:
    return screen_for(await context.in_thread(lambda: new_attempt(context, setup, options)))


async def play_original(context: Context) -> GameScreen:
    return await play(context, ORIGINAL.setup(), PlayOptions())


async def resume(context: Context, uid: str) -> GameScreen:
    reading = asyncio.create_task(context.in_thread(lambda: resumed_attempt(context, uid)))

    def let_go(_: object) -> None:
        if not (reading.cancelled() or reading.exception()):
            context.store.release(uid, for_good=False)

    try:
        return screen_for(await asyncio.shield(reading), paused=True)
    except asyncio.CancelledError:  # By Esc. The thread goes on, and claims the run.
        reading.add_done_callback(let_go)
        raise


async def take_over(context: Context, record: Record) -> GameScreen:
    return screen_for(await _practice(context, record))


async def play_test(context: Context, record: Record) -> GameScreen:
    return screen_for(await _practice(context, record), is_kept=False)


async def _practice(context: Context, record: Record) -> Attempt:
    options = PlayOptions(speed=context.settings.speed).as_practice()
    return await context.in_thread(lambda: Attempt(record.setup, options, moves=record.moves))
