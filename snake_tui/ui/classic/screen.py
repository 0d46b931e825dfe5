"""Classic: the board and the twists, beside a preview that the autopilot plays."""

import random
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from itertools import combinations_with_replacement
from sqlite3 import Connection
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Center, Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from snake_tui.engine.twists import TWISTS, clash
from snake_tui.levels.builtin import CLASSIC_SIZE
from snake_tui.levels.twist_names import chosen_twists, twist_line, twist_titles
from snake_tui.levels.twist_revisions import REVISIONS
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.setup import Setup
from snake_tui.runs.tables import TableKey
from snake_tui.storage import scores, splits
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.classic.menu import ClassicMenu
from snake_tui.ui.classic.preview import ClassicPreview
from snake_tui.ui.classic.ticking import tick
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.facts import Facts
from snake_tui.ui.kit.widgets.panel import retitle, titled
from snake_tui.ui.pages.page import Page

_BOARDS = {
    "{}x{}{}".format(*size, " wrapping" if wraps else ""): (size, wraps)
    for wraps in (False, True)
    for size in (CLASSIC_SIZE, (12, 10), (30, 20))
}


class _Bests(NamedTuple):
    """The best score of the chosen game and of each twist alone, and what has been `tried`."""

    chosen: int = 0
    alone: Mapping[str, int] = {}
    tried: Collection[tuple[str, ...]] = ()


def _read_bests(db: Connection, chosen: TableKey, alone: Mapping[str, TableKey]) -> _Bests:
    by_twist = {name: scores.best_score(db, table) for name, table in alone.items()}
    return _Bests(scores.best_score(db, chosen), by_twist, splits.most_apples(db))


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
        self._menu, self._preview, self._best = ClassicMenu(), ClassicPreview(), Facts()
        self._about = Static(id="rules")
        self._game_panel = Vertical(
            self._preview, self._about, Center(self._best), id="classic-game"
        )
        self._twists = self.context.settings.classic_twists
        self._bests = _Bests()
        self._last_ticked = ""
        self._why_off: Sequence[str] = ()  # Shown while the cursor stays on the last ticked.

    @property
    def _board(self) -> str:
        stored = self.context.settings.classic_board
        return stored if stored in _BOARDS else next(iter(_BOARDS))

    def content(self) -> ComposeResult:
        self._list()
        with Horizontal(id="classic", classes="row"):
            yield titled(self._menu, tr("New game")).add_class("-flush")
            yield titled(self._game_panel)

    def on_screen_resume(self) -> None:
        self._why_off = ()
        self._changed()
        self._preview.wake()

    def on_option_list_option_highlighted(self) -> None:
        if self._menu.pointed != self._last_ticked:
            self._why_off = ()
        self._describe()

    async def on_option_list_option_selected(self, event: ClassicMenu.OptionSelected) -> None:
        if (name := event.option.id or "") not in TWISTS:
            await self.run_action(name)
        elif name in self._twists:
            self._why_off = ()
            self._choose(tuple(other for other in self._twists if other != name))
        else:
            twists, self._why_off = tick(name, self._twists)
            self._last_ticked = name
            self._choose(twists)

    def action_play(self) -> None:
        self.go(routes.PLAY(self._setup(self._twists), PlayOptions()))

    def action_surprise(self) -> None:
        """Play a choice that has not been tried yet, if one is left."""
        pairs = (pair for pair in combinations_with_replacement(TWISTS, 2) if not clash(*pair))
        choices = [chosen_twists(pair) for pair in pairs]
        untried = [choice for choice in choices if choice not in self._bests.tried]
        self._choose(random.choice(untried or choices))
        self.action_play()

    def action_board(self, by: int = 1) -> None:
        boards = list(_BOARDS)
        place = self.context.arrow.turned(boards.index(self._board), by, len(boards))
        self.context.change_settings(classic_board=boards[place])
        self._changed()

    def action_faster(self, by: int = 1) -> None:
        place = self.context.arrow.turned(self.context.settings.classic_speeds_up, by, 2)
        self.context.change_settings(classic_speeds_up=bool(place))
        self._changed()

    def action_scores(self) -> None:
        self.go(routes.RECORDS(self._table(self._twists), ""))

    def _setup(self, twists: tuple[str, ...]) -> Setup:
        (size, wraps), speeds_up = _BOARDS[self._board], self.context.settings.classic_speeds_up
        return CLASSIC.setup(size, wrap=wraps, speeds_up=speeds_up, twists=twists)

    def _table(self, twists: tuple[str, ...]) -> TableKey:
        return TableKey.of(self._setup(twists), self.context.settings.speed)

    def _choose(self, twists: tuple[str, ...]) -> None:
        self._twists = twists
        self.context.change_settings(classic_twists=twists)
        self._changed()

    def _changed(self) -> None:
        self._list()
        alone = {name: self._table((name,)) for name in TWISTS}
        read = partial(self.context.store.read, _read_bests, self._table(self._twists), alone)
        self.load(read, self._show_bests)

    def _show_bests(self, bests: _Bests) -> None:
        self._bests = bests
        self._list()
        self._describe()

    def _list(self) -> None:
        (width, height), wraps = _BOARDS[self._board]
        board = (
            tr_noop("{width}x{height} wrapping") if wraps else tr_noop("{width}x{height} walled")
        )
        self._menu.show(
            tr(board, width=width, height=height),
            self._twists,
            self._bests.alone,
            speeds_up=self.context.settings.classic_speeds_up,
        )

    def _describe(self) -> None:
        """Show the twist under the cursor, or else the game that is chosen."""
        shown, best = chosen_twists(self._twists), self._bests.chosen
        if (pointed := self._menu.pointed) in TWISTS and pointed not in shown:
            shown, best = (pointed,), self._bests.alone.get(pointed, 0)
        size, wraps = _BOARDS[self._board]
        self._preview.show_game(size, shown, wraps=wraps)
        retitle(self._game_panel, twist_titles(shown) or tr("No twists"))
        rules = "\n".join(twist_line(name, REVISIONS.latest.tuning) for name in shown)
        about = Content(rules or tr("Fill the board to win."))
        if self._why_off:
            about = Content.styled("\n".join(self._why_off), "bold $text-warning")
        self._about.update(about, layout=False)
        caption = tr("Your best") if best else tr("No score yet")
        self._best.show({}, figure=f"{best:,}", caption=caption)
