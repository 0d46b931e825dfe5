"""The ways into a game."""

import asyncio

from snake_tui.descent.room import Room
from snake_tui.play.attempt import Attempt
from snake_tui.play.modes import ORIGINAL
from snake_tui.play.record import Record
from snake_tui.play.setup import Setup
from snake_tui.play.terms import Terms
from snake_tui.ui.game.admission import new_attempt, resumed_attempt
from snake_tui.ui.game.descent.screen import DescentScreen
from snake_tui.ui.game.screen import GameScreen
from snake_tui.ui.kit.context import Context


def screen_for(attempt: Attempt, *, paused: bool = False, is_kept: bool = True) -> GameScreen:
    kind = DescentScreen if isinstance(attempt.run.game, Room) else GameScreen
    return kind(attempt, paused=paused, is_kept=is_kept)


async def play(context: Context, setup: Setup, terms: Terms) -> GameScreen:
    return screen_for(await context.in_thread(lambda: new_attempt(context, setup, terms)))


async def play_original(context: Context) -> GameScreen:
    return await play(context, ORIGINAL.setup(), Terms())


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
    terms = Terms(speed=context.settings.speed).as_practice()
    return await context.in_thread(lambda: Attempt(record.setup, terms, moves=record.moves))
