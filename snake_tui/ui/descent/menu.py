"""Descent's own page: the depths, the weekly run, the snakes, a seed, and the collection."""

from dataclasses import replace
from sqlite3 import Connection
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.content import Content
from textual.widgets import Static
from textual.widgets.option_list import Option

from snake_tui.descent.editions import (
    example_room,
    first_room,
    latest,
    new_plan,
    parse_plan,
    parse_seed,
)
from snake_tui.descent.unlocks import Unlocks, how_to_get
from snake_tui.levels.daily import today
from snake_tui.runs import ranking
from snake_tui.runs.modes.descent import DESCENT, WEEKLY
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.setup import Setup
from snake_tui.runs.tables import TableKey
from snake_tui.storage import descents, scores
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.board.widget import Board
from snake_tui.ui.board.world_scene import WorldScene
from snake_tui.ui.descent.collection import CollectionScreen
from snake_tui.ui.kit import words
from snake_tui.ui.kit.context import Context
from snake_tui.ui.kit.destination import Destination
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.midnight import call_at_midnight
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.ticker import Ticker
from snake_tui.ui.kit.widgets.facts import Facts
from snake_tui.ui.kit.widgets.menu import Menu
from snake_tui.ui.kit.widgets.panel import retitle, titled
from snake_tui.ui.look.tiles import HALF, SQUARE
from snake_tui.ui.pages.dialog import Question
from snake_tui.ui.pages.page import Page

COLUMNS = 30
EXAMPLE_ROOMS = (2, 5, 6, 9, 10)  # For each depth, the room that is shown.


class _Found(NamedTuple):
    unlocks: Unlocks
    tally: descents.DescentTotals
    bests: list[int]
    snake: int


def _setups(snake: int = 0) -> list[Setup]:
    """The run that each line of the menu starts."""
    depths = range(1, len(latest().depths) + 1)
    return [*(DESCENT.setup(depth, snake=snake) for depth in depths), WEEKLY.of(today())]


def _read(db: Connection, speed: str) -> _Found:
    bests = (scores.best(db, TableKey.of(setup, speed)) for setup in _setups())
    points = [run.score if run else 0 for run in bests]
    return _Found(descents.unlocks(db), descents.tally(db), points, descents.last_snake(db))


async def open_descent(context: Context) -> "DescentPage | Destination":
    """Descent's page or, for a player who has never had a run, that first run."""
    found = await context.in_thread(lambda: context.store.read(_read, context.settings.speed))
    return DescentPage(found) if found.tally.runs else routes.PLAY(DESCENT.setup(), PlayOptions())


class DescentPage(Page[None]):
    CSS_PATH = sheets("descent")
    AUTO_FOCUS = "Menu"
    BINDINGS = [
        # Without priority, the menu's own keys for scrolling would keep these out of the footer.
        replace(bind("right", "change_snake(1)", tr_noop("Snake"), shown_as="←→"), priority=True),
        replace(bind("left", "change_snake(-1)", "", show=False), priority=True),
        bind("t", "scores", tr_noop("Best runs")),
    ]
    heading = tr_noop("Descent")

    def __init__(self, found: _Found) -> None:
        super().__init__()
        self._menu = Menu()
        self._board = Board(None, (SQUARE, HALF), is_chequered=True)
        self._about = Static(id="about-way", markup=False)
        self._way = titled(Vertical(self._board, self._about, id="chosen-way"))
        self._totals = Facts()
        self._names: list[str] = []
        self._found = found
        self._edition = latest()
        self._weekly_line = len(self._edition.depths)
        self._snake_line, self._seed_line = self._weekly_line + 1, self._weekly_line + 2
        self._snake = found.snake
        self.ticker = Ticker(self)

    def content(self) -> ComposeResult:
        with Container(classes="row"):
            with Vertical(id="descent"):
                yield titled(Container(self._menu, id="ways", classes="-flush"), tr("New run"))
                yield titled(Container(self._totals, id="descents"), tr("Your runs"))
            yield self._way

    def on_mount(self) -> None:
        self._show(self._found)

    def on_screen_resume(self) -> None:
        self._catch_up()

    def on_screen_suspend(self) -> None:
        self.ticker.stop()

    def _catch_up(self) -> None:
        call_at_midnight(self.ticker, self._catch_up)  # The week may have changed.
        store, speed = self.context.store, self.context.settings.speed
        self.load(lambda: store.read(_read, speed), self._show)

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        if event.option_index == self._snake_line:
            self.action_change_snake(1)
        elif event.option_index == self._seed_line:
            self.open(Question(tr("Play a seed"), self._read_seed, "4711"), self._play_seed)
        elif event.option_index > self._seed_line:
            self.open(CollectionScreen(self._found.unlocks))
        else:
            self.go(routes.PLAY(_setups(self._snake)[event.option_index], PlayOptions()))

    def on_option_list_option_highlighted(self) -> None:
        line = self._menu.highlighted or 0
        about = [
            *(depth.text for depth in self._edition.depths),
            tr("One seed and all the cards, for everyone. A new one comes on Monday."),
            self._about_snake(),
            tr("Play the very run that an end screen names. It is not ranked."),
            tr("The cards that you have, and how to get the rest."),
        ][line]
        snake = tr(self._edition.snakes[self._snake].title)
        retitle(self._way, snake if line == self._snake_line else self._names[line])
        self._about.update(about)
        self._preview(line)

    def action_scores(self) -> None:
        """Open the line's table or, if it has none, that of the deepest run with a score."""
        line = self._menu.highlighted or 0
        if line > self._weekly_line:
            bests = self._found.bests
            scored = [depth for depth in range(self._weekly_line) if bests[depth]]
            line = max(scored, default=self._weekly_line if bests[self._weekly_line] else 0)
        table = TableKey.of(_setups()[line], self.context.settings.speed)
        self.go(routes.RECORDS(table, ""))

    def action_change_snake(self, by: int) -> None:
        self._snake = (self._snake + by) % len(self._edition.snakes)
        self._menu.highlighted = self._snake_line
        self._show(self._found)

    def _about_snake(self) -> str:
        snake = self._edition.snakes[self._snake]
        if snake not in self._found.unlocks.snakes:
            return tr("Locked: {task}", task=how_to_get(snake.name))
        cards = (tr(self._edition.card_named(name).title) for name in snake.cards)
        start = [tr("Length {length}", length=snake.length), *cards]
        return f"{', '.join(start)}. {tr(snake.action.title)}: {tr(snake.action.line)}"

    def _read_seed(self, text: str) -> Setup:
        return DESCENT.planned(*parse_seed(text))

    def _play_seed(self, setup: Setup | None) -> None:
        if setup:
            self.go(routes.PLAY(setup, ranking.for_options(seed=setup.seed, real_tick_ms=None)))

    def _show(self, found: _Found) -> None:
        is_deeper = found.unlocks.deepest > self._found.unlocks.deepest
        line = None if is_deeper else self._menu.highlighted
        self._found, deepest = found, found.unlocks.deepest
        count = len(self._edition.depths)
        self._names = [
            *(tr("Depth {depth}", depth=depth) for depth in range(1, count + 1)),
            tr(WEEKLY.label),
            tr("Snake"),
            tr("Play a seed"),
            tr("Collection"),
        ]
        notes = [tr("best {score:,}", score=best) if best else "" for best in found.bests]
        notes[deepest:count] = (
            tr("win at {depth}", depth=depth) for depth in range(deepest, count)
        )
        snake = self._edition.snakes[self._snake]
        name = tr(snake.title) + ("" if snake in found.unlocks.snakes else f" ({tr('locked')})")
        notes += f"◂ {name} ▸", ""
        notes.append(f"{len(found.unlocks.cards)}/{len(self._edition.cards)}")
        self._menu.set_options(
            Option(Content(words.apart(name, note, COLUMNS)), disabled=deepest <= n < count)
            for n, (name, note) in enumerate(zip(self._names, notes, strict=True))
        )
        self._menu.highlighted = deepest - 1 if line is None else line
        totals = {
            tr("Runs"): f"{found.tally.runs:,}",
            tr("Won"): f"{found.tally.wins:,}",
            tr("Farthest room"): str(found.tally.room),
            tr("Longest"): str(found.tally.longest),
        }
        self._totals.show(totals, figure=f"{max(found.bests):,}", caption=tr("Best"))

    def _preview(self, line: int) -> None:
        """Show this week's first room, or for a depth, an example from farther down."""
        weekly = WEEKLY.of(today())
        plan = parse_plan(weekly.mode_data)
        if line == self._weekly_line:
            room = first_room(plan, weekly.seed)
        else:
            number = EXAMPLE_ROOMS[line % len(EXAMPLE_ROOMS)]
            room = example_room(new_plan(snake=plan.snake), -weekly.seed, number)
        for _ in range(5):
            room.play(None)
        self._board.scenery = room.scenery
        self._board.show(WorldScene(room.world))
