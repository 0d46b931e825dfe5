"""Classic: the board and the twists, beside a preview that the autopilot plays."""

import random
from functools import partial
from itertools import combinations_with_replacement
from sqlite3 import Connection
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static
from textual.widgets.option_list import Option

from snake_tui.engine.twists import MOST_TWISTS, TWISTS, clash
from snake_tui.levels.builtin import CLASSIC_SIZE
from snake_tui.levels.twist_names import chosen_twists, twist_line
from snake_tui.levels.twist_revisions import REVISIONS
from snake_tui.runs import wording
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.setup import Setup
from snake_tui.runs.tables import TableKey
from snake_tui.storage import scores, splits
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.board.demo import Demo
from snake_tui.ui.classic.grid import NAME_COLUMNS, MostApples, grid_heading, grid_row
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.menu import Menu
from snake_tui.ui.kit.words import fitted
from snake_tui.ui.pages.page import Page

PREVIEW_SIZE = (16, 11)
_BOARDS = {
    "{}x{}{}".format(*size, " wrapping" if wraps else ""): (size, wraps)
    for wraps in (False, True)
    for size in (CLASSIC_SIZE, (12, 10), (30, 20))
}


class _Bests(NamedTuple):
    score: int = 0
    splits: dict[int, int] = {}
    most_apples: MostApples = {}


def _read_bests(db: Connection, table: TableKey) -> _Bests:
    return _Bests(scores.best_score(db, table), splits.best(db, table), splits.most_apples(db))


class ClassicScreen(Page[None]):
    CSS_PATH = sheets("classic")
    AUTO_FOCUS = "Menu"
    BINDINGS = [
        bind("p", "play", tr_noop("Play")),
        bind("f", "faster", "", show=False),
        bind("t", "scores", tr_noop("Best runs")),
    ]
    heading = tr_noop("Classic")

    def __init__(self) -> None:
        super().__init__()
        self._menu, self._bests = Menu(), _Bests()
        self._previewed = self._twists = self.context.settings.classic_twists
        preview = CLASSIC.setup(PREVIEW_SIZE, twists=self._twists).levels[0]
        self._demo = Demo(preview, CLASSIC.name, REVISIONS.latest.tuning)

    @property
    def _board(self) -> str:
        stored = self.context.settings.classic_board
        return stored if stored in _BOARDS else next(iter(_BOARDS))

    @property
    def _setup(self) -> Setup:
        (size, wraps), speeds_up = _BOARDS[self._board], self.context.settings.classic_speeds_up
        return CLASSIC.setup(size, wrap=wraps, speeds_up=speeds_up, twists=self._twists)

    @property
    def _table(self) -> TableKey:
        return TableKey.of(self._setup, self.context.settings.speed)

    def content(self) -> ComposeResult:
        self._list()
        with Horizontal(id="classic"):
            yield self._menu
            yield Vertical(self._demo, Static(id="about"), id="preview")

    def on_screen_resume(self) -> None:
        self._changed()
        self._demo.wake()

    def on_option_list_option_highlighted(self) -> None:
        self._describe()

    async def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        if (name := event.option.id or "") not in TWISTS:
            await self.run_action(name)
        elif name in self._twists:
            self._choose(tuple(other for other in self._twists if other != name))
        else:
            self._choose(self._with(name))

    def action_play(self) -> None:
        self.go(routes.PLAY(self._setup, PlayOptions()))

    def action_surprise(self) -> None:
        """Play a choice that has not been tried yet, if one is left."""
        pairs = (pair for pair in combinations_with_replacement(TWISTS, 2) if not clash(*pair))
        choices = [chosen_twists(pair) for pair in pairs]
        untried = [choice for choice in choices if choice not in self._bests.most_apples]
        self._choose(random.choice(untried or choices))
        self.action_play()

    def action_board(self) -> None:
        boards = list(_BOARDS)
        self.context.change_settings(
            classic_board=boards[(boards.index(self._board) + 1) % len(boards)]
        )
        self._changed()

    def action_faster(self) -> None:
        self.context.change_settings(classic_speeds_up=not self.context.settings.classic_speeds_up)
        self._changed()

    def action_scores(self) -> None:
        self.go(routes.RECORDS(self._table, ""))

    def _with(self, name: str) -> tuple[str, ...]:
        """The choice with one more twist. It replaces the older of two, and any that clashes."""
        kept = [other for other in self._twists if other != name and not clash(other, name)]
        return (*kept, name)[-MOST_TWISTS:]

    def _choose(self, twists: tuple[str, ...]) -> None:
        self._twists = twists
        self.context.change_settings(classic_twists=twists)
        self._changed()

    def _changed(self) -> None:
        self._list()
        self.load(partial(self.context.store.read, _read_bests, self._table), self._show_bests)

    def _show_bests(self, bests: _Bests) -> None:
        self._bests = bests
        self._list()
        self._describe()

    def _list(self) -> None:
        (width, height), wraps = _BOARDS[self._board]
        board = (
            tr_noop("{width}x{height} wrapping") if wraps else tr_noop("{width}x{height} walled")
        )
        faster = tr("yes") if self.context.settings.classic_speeds_up else tr("no")
        lines = {
            "play": ("► " + tr("Play"), ""),
            "surprise": ("► " + tr("Surprise me"), ""),
            "board": (tr("Board"), tr(board, width=width, height=height)),
            "faster": (tr("Speeding up"), faster),
        }
        options = [
            Option(Content.assemble((fitted(name, NAME_COLUMNS), "bold"), value), action)
            for action, (name, value) in lines.items()
        ]
        options += (Option(" ", disabled=True), Option(grid_heading(), disabled=True))
        options += (
            Option(grid_row(name, self._twists, self._bests.most_apples), name) for name in TWISTS
        )
        place = self._menu.highlighted
        self._menu.set_options(options).highlighted = place or 0

    def _describe(self) -> None:
        """Preview the twist under the cursor, or else those that are chosen."""
        pointed = self._menu.highlighted_option.id if self._menu.highlighted_option else None
        shown = (pointed,) if pointed in TWISTS and pointed not in self._twists else self._twists
        if shown != self._previewed:
            self._previewed = shown
            self._demo.play(CLASSIC.setup(PREVIEW_SIZE, twists=shown).levels[0])
        lines = [Content(twist_line(name, REVISIONS.latest.tuning)) for name in shown]
        lines = lines or [Content(tr("Fill the board to win."))]
        if shown == self._twists and self._bests.score:
            times = (
                f"{count}: {wording.exact(ms)}" for count, ms in sorted(self._bests.splits.items())
            )
            best = tr("best {score:,}", score=self._bests.score)
            lines.append(Content.styled("  ".join([best, *times]), "$text-accent"))
        for about in self.query("#about").results(Static):
            about.update(Content("\n").join(lines), layout=False)
