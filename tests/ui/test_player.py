"""The tests' own player sees the same on a busy machine as on an idle one."""

import time

from textual import events

from snake_tui.storage.store import Store
from snake_tui.ui.kit import waiting
from tests.helpers import lived
from tests.ui.player import playing, store


async def test_the_player_waits_for_a_scroll_that_began_after_the_pilot_had_stopped_waiting():
    async with playing(size=(50, 15)) as player:
        await player.press("question_mark")
        player.app.post_message(events.Key("end", None))
        await player.settle()
        pages = player.screen.query_one("Overflow")
        assert pages.scroll_y == pages.max_scroll_y > 0


async def test_the_players_next_key_waits_for_a_screen_that_is_slow_to_open(monkeypatch):
    def read_slowly(*args, read=Store.read):
        time.sleep(0.2)
        return read(*args)

    store(lived(1, 5))
    async with playing() as player:
        monkeypatch.setattr(waiting, "NOTICEABLE_S", 0)
        monkeypatch.setattr(Store, "read", read_slowly)
        await player.press("enter", "question_mark")
        player.sees("Legend")
