"""Descent's own page: the depths, the weekly run, and the way to the collection."""

from sqlite3 import Connection
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static
from textual.widgets.option_list import Option

from snake_tui.descent.editions import latest
from snake_tui.descent.plan import Plan
from snake_tui.descent.room import Carry, Room, Visit
from snake_tui.descent.room_kinds import NumberRoom
from snake_tui.descent.unlocks import Unlocks
from snake_tui.levels.daily import today
from snake_tui.runs.modes import DESCENT, WEEKLY
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.setup import Setup
from snake_tui.runs.tables import TableKey
from snake_tui.storage import feats, scores
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.board.widget import Board
from snake_tui.ui.board.world_scene import WorldScene
from snake_tui.ui.descent.collection import CollectionScreen
from snake_tui.ui.kit import words
from snake_tui.ui.kit.context import Context
from snake_tui.ui.kit.destination import Destination
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.menu import Menu
from snake_tui.ui.look.tiles import HALF, SQUARE
from snake_tui.ui.pages.page import Page

COLUMNS = 26
EXAMPLE_ROOMS = (1, 3, 4, 6, 7)  # For each depth, the rooms before the one that is shown.


class _Found(NamedTuple):
    unlocks: Unlocks
    tally: feats.DescentTotals
    bests: list[int]


def _setups() -> list[Setup]:
    """The run that each line of the menu starts."""
    depths = range(1, len(latest().depths) + 1)
    return [*map(DESCENT.setup, depths), WEEKLY.of(today())]


def _read(db: Connection, speed: str) -> _Found:
    bests = (scores.best(db, TableKey.of(setup, speed)) for setup in _setups())
    return _Found(feats.unlocks(db), feats.tally(db), [run.score if run else 0 for run in bests])


async def open_descent(context: Context) -> "DescentPage | Destination":
    """The first time, it goes straight into a run."""
    found = await context.in_thread(lambda: context.store.read(_read, context.settings.speed))
    return DescentPage(found) if found.tally.runs else routes.PLAY(DESCENT.setup(), PlayOptions())


class DescentPage(Page[None]):
    CSS_PATH = sheets("descent")
    AUTO_FOCUS = "Menu"
    BINDINGS = [bind("t", "scores", tr_noop("Best runs"))]
    heading = tr_noop("Descent")

    def __init__(self, found: _Found) -> None:
        super().__init__()
        self._menu, self._board = Menu(), Board(None, (SQUARE, HALF), is_chequered=True)
        self._about, self._found = Static(id="about"), found
        self._edition = latest()
        self._weekly_line = len(self._edition.depths)  # The collection's line follows it.

    def content(self) -> ComposeResult:
        with Horizontal(id="descent"):
            yield Vertical(self._menu, self._about, id="ways")
            yield self._board

    @property
    def _setup(self) -> Setup:
        return _setups()[min(self._menu.highlighted or 0, self._weekly_line)]

    def on_mount(self) -> None:
        self._show(self._found)

    def on_screen_resume(self) -> None:
        store, speed = self.context.store, self.context.settings.speed
        self.load(lambda: store.read(_read, speed), self._show)

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        if event.option_index > self._weekly_line:
            self.open(CollectionScreen(self._found.unlocks))
        else:
            self.go(routes.PLAY(self._setup, PlayOptions()))

    def on_option_list_option_highlighted(self) -> None:
        line, tally = self._menu.highlighted or 0, self._found.tally
        about = [
            *(depth.text for depth in self._edition.depths),
            tr("One seed and all the cards, for everyone. A new one comes on Monday."),
            tr("The cards that you have, and how to get the rest."),
        ][line]
        figures = {
            tr("Runs"): f"{tally.runs:,}",
            tr("Won"): f"{tally.wins:,}",
            tr("Farthest room"): f"{tally.room}/{self._edition.room_count}",
            tr("Longest"): str(tally.longest),
        }
        rows = (Content.styled(words.apart(*row, COLUMNS), "dim") for row in figures.items())
        padded = [*words.wrapped(about, COLUMNS), "", "", ""][:4]
        self._about.update(Content("\n").join([*map(Content, padded), *rows]), layout=False)
        self._preview(line)

    def action_scores(self) -> None:
        table = TableKey.of(self._setup, self.context.settings.speed)
        self.go(routes.RECORDS(table, ""))

    def _show(self, found: _Found) -> None:
        is_deeper = found.unlocks.deepest > self._found.unlocks.deepest
        line = None if is_deeper else self._menu.highlighted
        self._found, deepest = found, found.unlocks.deepest
        count = len(self._edition.depths)
        names = [
            *(tr("Depth {depth}", depth=depth) for depth in range(1, count + 1)),
            tr(WEEKLY.label),
            tr("Collection"),
        ]
        notes = [tr("best {score:,}", score=best) if best else "" for best in found.bests]
        notes[deepest:count] = (tr("win at {depth}", depth=it) for it in range(deepest, count))
        notes.append(f"{len(found.unlocks.cards)}/{len(self._edition.cards)}")
        self._menu.set_options(
            Option(Content(words.apart(name, note, COLUMNS)), disabled=deepest <= n < count)
            for n, (name, note) in enumerate(zip(names, notes, strict=True))
        )
        self._menu.highlighted = deepest - 1 if line is None else line

    def _preview(self, line: int) -> None:
        """Show this week's first room, or for a depth, an example from farther down."""
        weekly = WEEKLY.of(today())
        room = Room.first(Plan.parse(weekly.mode_data), weekly.seed)
        if line < self._weekly_line:
            behind = (Visit(NumberRoom, 0, (), None),) * EXAMPLE_ROOMS[line % len(EXAMPLE_ROOMS)]
            carry = Carry(NumberRoom, room.length, path=behind)
            room = Room(Plan.new(line + 1), -weekly.seed, carry)
        for _ in range(4):
            room.play(None)
        self._board.scenery = room.scenery
        self._board.show(WorldScene(room.world))
