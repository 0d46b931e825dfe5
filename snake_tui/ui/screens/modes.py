"""The small cards between the menu and a game."""

from textual.app import ComposeResult
from textual.widgets import Static

from snake_tui.engine import Game
from snake_tui.levels.builtin import CLASSIC_SIZE
from snake_tui.levels.daily import today
from snake_tui.play import setup
from snake_tui.play.replay_file import Replay, load_replay
from snake_tui.storage import scores
from snake_tui.text import counted
from snake_tui.ui import launch
from snake_tui.ui.scenes import GameScene
from snake_tui.ui.screens.dialog import Dialog
from snake_tui.ui.screens.file_picker import FilePicker
from snake_tui.ui.screens.scores import ScoresScreen
from snake_tui.ui.widgets.board import Board

_CLASSIC_BOARDS = [
    (size, wrap) for wrap in (False, True) for size in (CLASSIC_SIZE, (12, 10), (30, 20))
]


class ClassicDialog(Dialog):
    def __init__(self) -> None:
        super().__init__("Classic", ["Fill the board to win."])
        self._setups = {
            f"board-{number}": setup.classic(size, wrap=wrap)
            for number, (size, wrap) in enumerate(_CLASSIC_BOARDS, 1)
        }

    def content(self) -> ComposeResult:
        choices = {}
        for result, chosen in self._setups.items():
            table = scores.Table.for_setup(chosen, self.app.settings.speed)
            best = self.app.store.read(scores.best, table)
            name = chosen.board if chosen.levels[0].wrap else f"{chosen.board} walled"
            record = f"best {best.score:,}" if best else ""
            choices[result] = (f"{name:<16}{record:>14}", result[-1])
        self.choices = choices
        yield from super().content()

    def choose(self, result: str) -> None:
        self.close()
        launch.play(self.app, self._setups[result])


class DailyDialog(Dialog):
    def __init__(self) -> None:
        self._day = today()
        self._setup = setup.daily(self._day)
        choices = {"play": ("Play", "p"), "scores": ("Today's top ten", "t")}
        super().__init__(self._setup.title, choices=choices)

    def extras(self) -> ComposeResult:
        best = self.app.store.read(scores.best, self._table)
        streak = self.app.store.read(scores.daily_streak, self._day)
        yield Board(GameScene(Game(self._setup.levels[0], seed=self._setup.seed)))
        news = f"Today's best, {best.score:,}, is your ghost." if best else "Not played yet today."
        yield Static(f"{news}\nStreak: {counted(streak, 'day')}.", id="body")

    @property
    def _table(self) -> scores.Table:
        return scores.Table.for_setup(self._setup, self.app.settings.speed)

    def choose(self, result: str) -> None:
        if result == "scores":
            self.app.push_screen(ScoresScreen(self._table))
        else:
            self.close()
            launch.play(self.app, self._setup)


class WatchDialog(Dialog):
    def __init__(self) -> None:
        choices = {
            "campaign": ("The autopilot plays the Campaign", "1"),
            "classic": ("The autopilot fills a Classic board", "2"),
            "daily": ("The autopilot plays the Daily", "3"),
            "file": ("Open a replay file", "o"),
        }
        super().__init__("Watch", choices=choices)

    def choose(self, result: str) -> None:
        if result == "file":
            picker = FilePicker("Open a replay file", load_replay, self.app.places.replays)
            self.app.push_screen(picker, self._replay)
            return
        self.close()
        if result == "daily":
            launch.watch(self.app, setup.daily(today()))
        else:
            launch.watch(self.app, setup.campaign() if result == "campaign" else setup.classic())

    def _replay(self, replay: Replay | None) -> None:
        if replay:
            self.close()
            launch.replay(self.app, replay.record, replay.name)
