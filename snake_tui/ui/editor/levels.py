"""The user's own levels."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Grid, Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from snake_tui.engine import Game, Level
from snake_tui.levels import builtin
from snake_tui.levels.draft import renamed
from snake_tui.levels.files import Reading, open_level
from snake_tui.levels.reader import MAX_NAME
from snake_tui.play import setup
from snake_tui.play.terms import Terms
from snake_tui.storage.shelf import shelve, unshelve
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.editor.widgets.level_list import LevelList
from snake_tui.ui.kit import missions
from snake_tui.ui.kit.board.game_scene import GameScene
from snake_tui.ui.kit.board.widget import Board
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.pages.dialog import Dialog, confirm_deletion
from snake_tui.ui.kit.pages.file_picker import FilePicker
from snake_tui.ui.kit.pages.page import Page
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.choice import Choice

MOST_OFFERED = 50

_ACTIONS = {
    "play": (tr_noop("Play"), "p"),
    "edit": (tr_noop("Edit"), "e"),
    "new": (tr_noop("New"), "n"),
    "stage": (tr_noop("From stage"), "f"),
    "duplicate": (tr_noop("Duplicate"), "d"),
    "import": (tr_noop("Import"), "i"),
    "delete": (tr_noop("Delete"), "x"),
}
_NO_LEVELS = tr_noop(
    "No levels of your own yet.\nDraw a new one, start from a stage, or import a map."
)


class LevelsScreen(Page[None]):
    CSS_PATH = sheets("kit/browser", "editor")
    AUTO_FOCUS = "Menu"
    BINDINGS = [
        *(bind(key, action, label, show=False) for action, (label, key) in _ACTIONS.items()),
        bind("delete", "delete", "", show=False),
    ]
    heading = tr_noop("Levels")

    def __init__(self) -> None:
        super().__init__()
        self.list = LevelList()

    def content(self) -> ComposeResult:
        with Horizontal(id="browser"):
            with Vertical(id="list"):
                yield self.list
                with Grid(id="actions"):
                    for action, (label, key) in _ACTIONS.items():
                        yield Choice(tr(label), key, id=action, action=action)
            yield Vertical(Board(), Static(id="facts"), id="detail")

    def on_mount(self) -> None:
        self.go(routes.RECOVER_DRAFT())

    def on_screen_resume(self) -> None:
        self.list.reload()

    def on_option_list_option_selected(self) -> None:
        self.action_play()

    def action_play(self) -> None:
        self._reread(lambda reading: self.go(routes.PLAY(setup.custom(reading.level), Terms())))

    def action_edit(self) -> None:
        if self.list.path:
            self.go(routes.EDITOR(self.list.path))

    def action_new(self) -> None:
        self.go(routes.EDITOR(None))

    def action_stage(self) -> None:
        stages = {n: (tr(stage.name), "") for n, stage in enumerate(builtin.STAGES, 1)}

        def copy(number: int | None) -> None:
            if number:
                self._add_copy(Reading(builtin.stage(number), None, []))

        self.open(Dialog(tr("Start from a stage"), choices=stages), copy)

    def action_duplicate(self) -> None:
        self._reread(self._add_copy)

    def action_import(self) -> None:
        picker = FilePicker(tr_noop("Import a map"), lambda path: (path, open_level(path)))
        self.open(picker, lambda found: self._import(*found) if found else None)

    def action_delete(self) -> None:
        if (path := self.list.path) is None:
            return

        def delete(is_confirmed: bool | None) -> None:
            if is_confirmed:
                self.load(partial(unshelve, path), lambda _: self.list.reload())

        question = tr(
            "{file} will be gone. Its scores and replays stay.", file=printable(path.name)
        )
        self.open(confirm_deletion(tr("Delete this level?"), question), delete)

    def on_level_list_changed(self) -> None:
        path, level, board = self.list.path, self.list.level, self.query_one(Board)
        is_level = isinstance(level, Level)
        for action, is_possible in {
            "play": is_level,
            "duplicate": is_level,
            "edit": path,
            "delete": path,
        }.items():
            self.query_one(f"#{action}").disabled = not is_possible
        board.show(GameScene(Game(level)) if isinstance(level, Level) else None)
        board.display = is_level
        facts = [] if path else [Content(tr(_NO_LEVELS))]
        if isinstance(level, Level):
            size = tr(
                "{width}×{height}, {ms} ms a move",
                width=level.width,
                height=level.height,
                ms=level.tick_ms,
            )
            facts = [
                Content.styled(level.name, "bold $text-primary"),
                Content.styled(size, "dim"),
                *(
                    Content(f"○ {goal}")
                    for goal in (missions.goals(level.mission) if level.mission else ())
                ),
            ]
        elif path and level:
            problem = printable(": ".join(filter(None, (path.name, level.place, level.cause))))
            facts = [Content.styled(problem, "$text-error")]
        self.query_one("#facts", Static).update(Content("\n").join(facts))

    def _import(self, path: Path, first: Reading) -> None:
        def add(stages: range | None) -> None:
            for stage in stages or ():
                self.load(partial(open_level, path, stage), self._add)

        if first.stages == 1:
            self._add(first)
            return
        every = range(1, first.stages + 1)
        choices = {every: (tr("All {count} stages", count=first.stages), "a")}
        choices |= {
            range(n, n + 1): (tr("Stage {stage}", stage=n), "") for n in every[:MOST_OFFERED]
        }
        self.open(Dialog(tr("This file has several maps"), choices=choices), add)

    def _reread(self, then: Callable[[Reading], None]) -> None:
        if self.list.path:
            self.load(partial(open_level, self.list.path), then)

    def _add_copy(self, reading: Reading) -> None:
        name = tr("{name} copy", name=reading.level.name[: MAX_NAME - 10])
        self._shelve(name, renamed(reading.text, name))

    def _add(self, reading: Reading) -> None:
        self._shelve(reading.level.name, reading.text)
        if reading.notes and reading.stages == 1:
            self.context.inform(f"{reading.level.name}: {'; '.join(reading.notes)}.")

    def _shelve(self, name: str, text: str) -> None:
        folder = self.context.places.levels
        self.load(partial(shelve, folder, name, text), lambda _: self.list.reload())
