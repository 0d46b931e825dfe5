"""A mode and a screen that the package knows nothing of are opened, played, stored and shared."""

import sys

import pytest
from textual.widgets import Static

from snake_tui.formats.codes.contents import decode, encode
from snake_tui.formats.replay_file import dump_replay, parse_replay
from snake_tui.levels import builtin
from snake_tui.runs.modes import MODES
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.setup import Mode, Setup, Stages
from snake_tui.runs.shared_run import SharedRun
from snake_tui.runs.table_info import TableInfo
from snake_tui.storage import tables
from snake_tui.ui import routes
from snake_tui.ui.kit.destination import Route
from snake_tui.ui.pages.page import Page
from tests.helpers import autoplayed, crashed
from tests.ui.player import playing


class QuickStages(Stages):
    def tick_ms(self, game):
        return game.level.tick_ms // 2


class SprintTable(TableInfo):
    title = "The sprint"


class Sprint(Mode):
    name, label = "sprint", "Sprint"
    stages = QuickStages()
    table_info = SprintTable


class SprintScreen(Page):
    BINDINGS = [("enter", "play", "Play")]

    def compose(self):
        yield Static(f"On your marks, {self.context.settings.name}")

    def action_play(self):
        self.go(routes.PLAY(SPRINT, PlayOptions()))


SPRINT = Setup(Sprint(), (builtin.classic((20, 14)),), seed=1)


@pytest.fixture(autouse=True)
def listed(monkeypatch):
    """This file stands in for one in `runs/modes` and one in `ui`."""
    monkeypatch.setitem(MODES, "sprint", "sprint:SPRINT.mode")
    for package in ("runs.modes", "ui"):
        monkeypatch.setitem(sys.modules, f"snake_tui.{package}.sprint", sys.modules[__name__])


def test_a_run_of_the_mode_is_read_back_from_a_file_and_a_code():
    record = crashed(autoplayed(SPRINT, 40)).record
    assert parse_replay(dump_replay(record, "Ann")).record == record
    assert decode(encode(SharedRun(record, "Ann"))).record == record


async def test_the_screen_opens_the_mode_whose_run_enters_its_own_table():
    async with playing() as player:
        await player.go(Route("sprint:SprintScreen")())
        player.sees("On your marks, Player")
        await player.press("enter")
        player.sees("The sprint", "Steer to start")
        assert player.screen.attempt.run.tick_ms == SPRINT.levels[0].tick_ms // 2
        store = player.app.context.store
        store.keep(crashed(autoplayed(SPRINT, 40)), "Ann")
        assert list(store.read(tables.titles).values()) == ["The sprint"]
