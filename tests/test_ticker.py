import asyncio

from textual.app import App

from snake_tui.ui.kit.ticker import Ticker
from tests.ui.player import start_tasks_as_the_app_does


async def test_a_ticker_that_stops_itself_never_fires_again_however_short_its_interval():
    def tick():
        fired.append(1)
        ticker.stop()
        has_fired.set()
        if len(fired) > 5:
            raise asyncio.CancelledError

    fired, has_fired = [], asyncio.Event()
    start_tasks_as_the_app_does()
    async with App().run_test() as pilot:
        ticker = Ticker(pilot.app)
        ticker.start(0.0006, tick)
        await has_fired.wait()
        await pilot.pause()
    assert fired == [1]


async def test_a_tick_that_is_due_at_once_does_not_come_before_start_has_returned(monkeypatch):
    async def sleep_all_but_the_first_time(seconds):
        waits.append(seconds)
        if len(waits) > 1:
            await asyncio.sleep(seconds)

    def tick():
        order.append("tick")
        ticker.stop()
        has_fired.set()

    waits, order, has_fired = [], [], asyncio.Event()
    start_tasks_as_the_app_does()
    async with App().run_test() as pilot:
        monkeypatch.setattr("textual.timer.sleep", sleep_all_but_the_first_time)
        ticker = Ticker(pilot.app)
        ticker.start(0.001, tick)
        order.append("started")
        await has_fired.wait()
    assert order == ["started", "tick"]
