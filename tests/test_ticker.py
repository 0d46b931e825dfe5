import asyncio

from textual.app import App

from snake_tui.ui.kit.ticker import Ticker


async def test_a_ticker_that_stops_itself_never_fires_again_however_short_its_interval():
    def tick():
        fired.append(1)
        ticker.stop()
        has_fired.set()
        if len(fired) > 5:
            raise asyncio.CancelledError

    fired, has_fired = [], asyncio.Event()
    async with App().run_test() as pilot:
        ticker = Ticker(pilot.app)
        ticker.start(0.0006, tick)
        await has_fired.wait()
        await pilot.pause()
    assert fired == [1]
