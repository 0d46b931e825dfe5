"""Widgets hear of their sizes, even where Textual does not tell them."""

import pytest
from textual._compositor import Compositor
from textual.widget import Widget

from snake_tui.ui.board.demo import Demo
from snake_tui.ui.look.tiles import SQUARE
from snake_tui.ui.records.widgets.death_map import DeathMap
from tests.ui.player import playing
from tests.ui.sample_data import furnish


@pytest.fixture(autouse=True)
def textual_sends_no_resize(monkeypatch):
    """Each layout goes as it does when a size was read just before: it finds nothing new."""
    reflow = Compositor.reflow

    def find_nothing_new(*arguments):
        return reflow(*arguments)._replace(shown=set(), resized=set())

    monkeypatch.setattr(Compositor, "reflow", find_nothing_new)


async def test_the_chart_and_the_map_of_deaths_are_drawn():
    furnish()
    async with playing(size=(120, 35)) as player:
        await player.choose("Records")
        await player.press("right", "t", "up", "enter")
        player.sees("900┤", "earlier runs")
        assert player.screen.query_one(DeathMap).query_one("Board").shows_all


async def test_the_board_on_the_title_follows_the_window():
    async with playing(size=(120, 35)) as player:
        while not player.app.query(Demo):
            await player.settle()
        await player.pilot.resize_terminal(80, 24)
        await player.settle()
        demo = player.app.query_one(Demo)
        assert (demo.shows_all, demo.cell_size) == (True, SQUARE)


class Listener(Widget):
    DEFAULT_CSS = "Listener { width: 5; height: 1; }"

    def __init__(self):
        super().__init__()
        self.heard = []

    def on_resize(self, event):
        self.heard.append(event.size.width)

    def on_show(self):
        self.heard.append("shown")


async def test_a_widget_hears_only_of_its_own_changes():
    async with playing() as player:
        first, second = Listener(), Listener()
        await player.screen.mount(first, second)
        await player.settle()
        second.styles.width = 7
        await player.settle()
        assert (first.heard, second.heard) == ([5, "shown"], [5, "shown", 7])
