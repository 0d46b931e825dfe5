"""The main menu."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Center, Vertical
from textual.content import Content
from textual.widgets import Static
from textual.widgets.option_list import Option

from snake_tui.levels.builtin import STAGE_COUNT
from snake_tui.levels.daily import today
from snake_tui.play import setup, titles
from snake_tui.play.setup import Mode
from snake_tui.play.terms import Terms
from snake_tui.storage import scores
from snake_tui.storage.store import Continuable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.kit import words
from snake_tui.ui.kit.destination import Destination
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.pages.page import Page
from snake_tui.ui.kit.widgets.menu import Menu

_LOGO = """\
 ███████  ██     ██   ██████   ██    ██  ████████
██        ████   ██  ██    ██  ██  ██    ██
 ██████   ██ ███ ██  ████████  ████      ██████
      ██  ██   ████  ██    ██  ██  ██    ██
███████   ██     ██  ██    ██  ██    ██  ████████  [$error]██[/]"""

NAME_COLUMNS, ABOUT_COLUMNS, BEST_COLUMNS = 14, 37, 19


class Entry(NamedTuple):
    name: str
    about: str
    destination: Callable[[], Destination]
    best: str = ""


def _groups(bests: dict[Mode, str]) -> list[list[Entry]]:
    def mode(mode: Mode, about: str, destination: Callable[[], Destination]) -> Entry:
        return Entry(tr(titles.MODES[mode]), about, destination, bests.get(mode, ""))

    return [
        [
            mode(Mode.CAMPAIGN, tr("Twelve stages, each with a mission"), routes.CAMPAIGN),
            mode(Mode.DAILY, tr("Today's stage, the same for everyone"), routes.DAILY),
            mode(Mode.CLASSIC, tr("An empty board: eat until it is full"), routes.CLASSIC),
            mode(
                Mode.ORIGINAL,
                tr("The course game: endless, unforgiving"),
                lambda: routes.PLAY(setup.original(), Terms()),
            ),
        ],
        [
            Entry(tr("Levels"), tr("Play, draw and import your own"), routes.LEVELS),
            Entry(tr("Puzzle"), tr("Step through Baekjoon problem 3190"), routes.PUZZLE_INPUT),
            Entry(tr("Watch"), tr("The autopilot, or a replay file"), routes.WATCH),
        ],
        [
            Entry(
                tr("High scores"), tr("The top ten of every mode"), lambda: routes.SCORES(None, "")
            ),
            Entry(tr("Statistics"), tr("Totals, deaths and every run"), routes.STATISTICS),
            Entry(tr("Settings"), tr("Name, speed, looks and keys"), routes.SETTINGS),
            Entry(tr("Help"), tr("Rules, legend and keys"), routes.HELP),
        ],
    ]


class MenuScreen(Page[None], inherit_bindings=False):
    BINDINGS = [
        bind("question_mark", "help", tr_noop("Help"), shown_as="?"),
        bind("q", "app.quit", tr_noop("Quit")),
    ]
    AUTO_FOCUS = "Menu"

    def __init__(self) -> None:
        super().__init__()
        self._entries: list[Entry] = []
        self._unfinished: Continuable | None = None
        self._bests: dict[Mode, str] = {}
        self._is_narrow = False

    def content(self) -> ComposeResult:
        with Vertical(id="front"):
            yield Center(Static(_LOGO, id="logo"))
            yield Static("S N A K E", id="small-logo")
            yield Menu()
            yield Static(id="about", markup=False)

    def on_mount(self) -> None:
        self._show((None, {}))

    def on_screen_resume(self) -> None:
        self._reload()

    def on_resize(self) -> None:
        if self._is_narrow != (self.app.size.width < 80):
            self._show((self._unfinished, self._bests))

    def on_option_list_option_highlighted(self) -> None:
        if self._is_narrow:
            self.query_one("#about", Static).update(self._chosen.about)

    def on_option_list_option_selected(self) -> None:
        self.go(self._chosen.destination(), self._reload)

    def action_help(self) -> None:
        self.go(routes.HELP())

    @property
    def _chosen(self) -> Entry:
        return self._entries[self.query_one(Menu).highlighted or 0]

    def _reload(self) -> None:
        store, speed = self.context.store, self.context.settings.speed
        self.load(lambda: (store.continuable(), store.read(_bests, speed)), self._show)

    def _show(self, progress: tuple[Continuable | None, dict[Mode, str]]) -> None:
        menu, before = self.query_one(Menu), self._unfinished
        # Counted from the end, since Continue comes and goes at the start.
        place = (menu.highlighted or 0) - len(self._entries)
        self._unfinished, self._bests = progress
        self._is_narrow = self.app.size.width < 80
        groups = _groups(self._bests)
        if self._unfinished:
            groups[0].insert(0, _continue_entry(self._unfinished))
        self._entries = [entry for group in groups for entry in group]
        options = [option for group in groups for option in (*map(self._option, group), None)]
        menu.set_options(options[:-1])
        keeps_place = place and before == self._unfinished
        menu.highlighted = place + len(self._entries) if keeps_place else 0

    def _option(self, entry: Entry) -> Option:
        name = words.left(entry.name, NAME_COLUMNS)
        about = "" if self._is_narrow else words.fitted(entry.about, ABOUT_COLUMNS)
        best = words.right(entry.best, BEST_COLUMNS)
        return Option(Content.assemble((name, "bold"), about, (best, "italic")))


def _continue_entry(unfinished: Continuable) -> Entry:
    run, older = unfinished
    about = titles.stage_title(run.mode, run.board, run.title, run.stage)
    if older:
        about = tr("{title} (and {count} more)", title=about, count=older)
    score = tr("score {score:,}", score=run.score)
    return Entry(tr("Continue"), about, lambda: routes.RESUME(run.uid), score)


def _bests(db: Connection, speed: str) -> dict[Mode, str]:
    bests = {mode: tr("best {score:,}", score=n) for mode, n in scores.bests(db).items()}
    if stars := scores.total_stars(scores.clears(db)):
        best = bests.get(Mode.CAMPAIGN, "")
        bests[Mode.CAMPAIGN] = f"★ {stars}/{3 * STAGE_COUNT} {best}".strip()
    todays = scores.best(db, scores.ScoreTable(Mode.DAILY, today().isoformat(), speed))
    bests[Mode.DAILY] = tr("today {score:,}", score=todays.score) if todays else tr("new today")
    return dict.fromkeys(Mode, tr("no score yet")) | bests
