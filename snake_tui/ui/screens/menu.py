"""The main menu."""

import importlib
from sqlite3 import Connection

from textual.app import ComposeResult
from textual.containers import Center, Vertical
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from snake_tui.levels.builtin import STAGE_COUNT
from snake_tui.levels.daily import today
from snake_tui.play import setup
from snake_tui.storage import scores
from snake_tui.storage.runs import StoredRun
from snake_tui.text import printable
from snake_tui.ui import launch
from snake_tui.ui.keys import bind
from snake_tui.ui.screens.page import Page
from snake_tui.ui.widgets.menu import Menu
from snake_tui.ui.words import fitted

_LOGO = """\
 ███████  ██     ██   ██████   ██    ██  ████████
██        ████   ██  ██    ██  ██  ██    ██
 ██████   ██ ███ ██  ████████  ████      ██████
      ██  ██   ████  ██    ██  ██  ██    ██
███████   ██     ██  ██    ██  ██    ██  ████████  [$error]██[/]"""

_GROUPS = (
    {
        "campaign": ("Campaign", "Twelve stages, each with a mission"),
        "daily": ("Daily", "Today's stage, the same for everyone"),
        "classic": ("Classic", "An empty board: eat until it is full"),
        "original": ("Original", "The course game: endless, unforgiving"),
    },
    {
        "levels": ("Levels", "Play, draw and import your own"),
        "puzzle": ("Puzzle", "Step through Baekjoon problem 3190"),
        "watch": ("Watch", "The autopilot, or a replay file"),
    },
    {
        "scores": ("High scores", "The top ten of every mode"),
        "statistics": ("Statistics", "Totals, deaths and every run"),
        "settings": ("Settings", "Name, speed, looks and keys"),
        "help": ("Help", "Rules, legend and keys"),
    },
)
# Imported when chosen: together they would double the time to launch.
_SCREENS = {
    "campaign": "campaign.CampaignScreen",
    "daily": "modes.DailyDialog",
    "classic": "modes.ClassicDialog",
    "levels": "levels.LevelsScreen",
    "puzzle": "puzzle_input.PuzzleInputScreen",
    "watch": "modes.WatchDialog",
    "scores": "scores.ScoresScreen",
    "statistics": "statistics.StatisticsScreen",
    "settings": "settings.SettingsScreen",
    "help": "help.HelpScreen",
}
NAME_COLUMNS, ABOUT_COLUMNS, BEST_COLUMNS = 14, 37, 19


class MenuScreen(Page[None], inherit_bindings=False):
    BINDINGS = [
        bind("question_mark", "open('help')", "Help", shown_as="?"),
        bind("q", "app.quit", "Quit"),
    ]
    AUTO_FOCUS = "Menu"
    _unfinished: list[StoredRun] = []
    _is_narrow = False

    def content(self) -> ComposeResult:
        with Vertical(id="front"):
            yield Center(Static(_LOGO, id="logo"))
            yield Static("S N A K E", id="small-logo")
            yield Menu()
            yield Static(id="about", markup=False)

    def on_screen_resume(self) -> None:
        self._fill()

    def on_resize(self) -> None:
        if self._is_narrow != (self.app.size.width < 80):
            self._fill()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if self._is_narrow:
            self.query_one("#about", Static).update(self._entries[event.option_id or ""][1])

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_open(event.option_id or "")

    def action_open(self, entry: str) -> None:
        if not self.is_active:
            return
        if entry == "continue":
            launch.resume(self.app, self._unfinished[0].uid)
            if self.is_active:
                self._fill()
        elif entry == "original":
            launch.play(self.app, setup.original())
        else:
            module, _, screen = _SCREENS[entry].partition(".")
            self.app.push_screen(
                getattr(importlib.import_module(f"{__package__}.{module}"), screen)()
            )

    def _fill(self) -> None:
        menu, before = self.query_one(Menu), self._unfinished
        chosen = menu.highlighted_option.id if menu.highlighted_option else None
        self._is_narrow = self.app.size.width < 80
        self._unfinished = self.app.store.continuable()
        bests = self.app.store.read(_bests, self.app.settings.speed)
        groups = list(_GROUPS)
        if self._unfinished:
            run, others = self._unfinished[0], len(self._unfinished) - 1
            about = printable(run.title) + (
                f", stage {run.stage}" if run.mode == "campaign" else ""
            )
            about += f" (and {others} more)" if others else ""
            groups[0] = {"continue": ("Continue", about)} | groups[0]
            bests["continue"] = f"score {run.score:,}"
        self._entries = {entry: words for group in groups for entry, words in group.items()}

        options: list[Option | None] = []
        for group in groups:
            options += [Option(self._prompt(*group[id], bests.get(id, "")), id) for id in group]
            options.append(None)
        menu.set_options(options[:-1])
        keeps_place = chosen in self._entries and before[:1] == self._unfinished[:1]
        menu.highlighted = menu.get_option_index(chosen) if chosen and keeps_place else 0

    def _prompt(self, name: str, about: str, best: str) -> Content:
        about = "" if self._is_narrow else fitted(about, ABOUT_COLUMNS)
        return Content.assemble(
            (name.ljust(NAME_COLUMNS), "bold"), about, (best.rjust(BEST_COLUMNS), "italic")
        )


def _bests(db: Connection, speed: str) -> dict[str, str]:
    bests = {mode: f"best {score:,}" for mode, score in scores.bests(db).items()}
    if stars := scores.total_stars(scores.clears(db)):
        bests["campaign"] = f"★ {stars}/{3 * STAGE_COUNT} {bests.get('campaign', '')}".strip()
    todays = scores.best(db, scores.Table("daily", today().isoformat(), speed))
    bests["daily"] = f"today {todays.score:,}" if todays else "new today"
    return dict.fromkeys(_GROUPS[0], "no score yet") | bests
