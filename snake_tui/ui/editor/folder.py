"""A folder of the user's levels, with a picture of the chosen one. Levels and a pack share this."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Grid, Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from snake_tui.engine import Game, Level
from snake_tui.levels import packs
from snake_tui.levels.chat import as_message
from snake_tui.levels.checks import check_level
from snake_tui.levels.files import open_level
from snake_tui.levels.packs import Pack
from snake_tui.levels.reader import MAX_NAME
from snake_tui.levels.reading import LoadedLevel
from snake_tui.levels.rewriting import renamed
from snake_tui.levels.stage_words import PACKS
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.runs.options import PlayOptions
from snake_tui.storage.shelf import unshelve
from snake_tui.text import printable
from snake_tui.translation import tr, tr_n, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.board.widget import Board
from snake_tui.ui.board.world_scene import WorldScene
from snake_tui.ui.editor.widgets.level_list import LevelList, Shelved
from snake_tui.ui.kit import missions, sharing
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.menu import Choice
from snake_tui.ui.pages.dialog import Dialog, confirm_deletion
from snake_tui.ui.pages.page import Page

Actions = Mapping[str, tuple[str, str]]  # Each action's label and key.

COMMON_ACTIONS = {
    "play": (tr_noop("Play"), "p"),
    "edit": (tr_noop("Edit"), "e"),
    "new": (tr_noop("New"), "n"),
    "stage": (tr_noop("From stage"), "f"),
    "duplicate": (tr_noop("Duplicate"), "d"),
    "copy": (tr_noop("Copy text"), "c"),
    "delete": (tr_noop("Delete"), "x"),
}


class FolderScreen(Page[None]):
    """A subclass lists its `ACTIONS`, binds their keys, and says how a level is stored."""

    CSS_PATH = sheets("kit/browser", "editor")
    AUTO_FOCUS = "Menu"
    BINDINGS = [bind("delete", "delete", "", show=False)]
    ACTIONS: Actions = COMMON_ACTIONS
    when_empty = ""

    def __init__(self, level_list: LevelList) -> None:
        super().__init__()
        self.list = level_list

    def store(self, name: str, text: str) -> Path:
        """Save a new level here. This is called in a thread."""
        raise NotImplementedError

    def content(self) -> ComposeResult:
        with Horizontal(id="browser"):
            with Vertical(id="list"):
                yield self.list
                with Grid(id="actions"):
                    for action, (label, key) in self.ACTIONS.items():
                        if self.check_action(action, ()):
                            yield Choice(tr(label), key, id=action, action=action)
            yield Vertical(Board(), Static(id="facts"), id="detail")

    @property
    def level_file(self) -> Path | None:
        """The chosen one, unless that is a pack."""
        return None if self.list.is_on_pack else self.list.path

    def shown_level(self) -> Level | None:
        level = self.list.level
        if isinstance(level, Pack):
            return next(iter(level.levels), None)
        return level if isinstance(level, Level) else None

    def possible_actions(self) -> dict[str, object]:
        """Each action that depends on what is chosen, with a true value if it can be done."""
        is_readable = self.list.path and self.shown_level()
        return {
            "play": is_readable,
            "copy": is_readable,
            "duplicate": is_readable and self.level_file,
            "edit": self.list.path,
            "delete": self.list.path,
        }

    def on_screen_resume(self) -> None:
        self.list.reload()

    def on_option_list_option_selected(self) -> None:
        self.action_play()

    def on_level_list_changed(self) -> None:
        for action, is_possible in self.possible_actions().items():
            self.query_one(f"#{action}").disabled = not is_possible
        shown, board = self.shown_level(), self.query_one(Board)
        board.show(WorldScene(Game(shown).world) if shown else None)
        board.display = bool(shown)
        facts = _facts(self.list.level) if self.list.path else [Content(tr(self.when_empty))]
        self.query_one("#facts", Static).update(Content("\n").join(facts))

    def action_play(self) -> None:
        self._reread(
            lambda reading: self.go(routes.PLAY(CUSTOM.setup(reading.level), PlayOptions()))
        )

    def action_edit(self) -> None:
        if self.level_file:
            self.go(routes.EDITOR(self.level_file))

    def action_stage(self) -> None:
        stages = {
            (name, n): (f"{tr(pack.title)} {n + 1}: {tr(stage.name)}", "")
            for name, pack in PACKS.items()
            for n, stage in enumerate(pack.stages)
        }

        def copy(chosen: tuple[str, int] | None) -> None:
            if chosen:
                self.add_copy(LoadedLevel(packs.built_in(chosen[0]).levels[chosen[1]], None, []))

        self.open(Dialog(tr("Start from a stage"), choices=stages), copy)

    def action_duplicate(self) -> None:
        self._reread(self.add_copy)

    def action_copy(self) -> None:
        self._reread(lambda own: sharing.copy(self, as_message(own.text), f"{own.level.name}.txt"))

    def action_delete(self) -> None:
        if path := self.level_file:
            self.ask_to_delete(tr("Delete this level?"), path, unshelve)

    def ask_to_delete(self, title: str, path: Path, delete: Callable[[Path], None]) -> None:
        def on_answer(is_confirmed: bool | None) -> None:
            if is_confirmed:
                self.change(partial(delete, path))

        question = tr(
            "{file} will be gone. Its scores and replays stay.", file=printable(path.name)
        )
        self.open(confirm_deletion(title, question), on_answer)

    def add_copy(self, reading: LoadedLevel) -> None:
        name = tr("{name} copy", name=reading.level.name[: MAX_NAME - 10])
        self.change(partial(self.store, name, renamed(reading.text, name)))

    def change(self, job: Callable[[], object]) -> None:
        """Do something to the folder in a thread, and then list it afresh."""
        self.load(job, lambda _: self.list.reload())

    def _reread(self, then: Callable[[LoadedLevel], None]) -> None:
        if self.level_file:
            self.load(partial(open_level, self.level_file), then)


def _facts(shelved: Shelved | None) -> list[Content]:
    if isinstance(shelved, Level):
        size = tr_noop("{width}×{height}, {ms} ms a move")
        size = tr(size, width=shelved.width, height=shelved.height, ms=shelved.tick_ms)
        name = Content.styled(shelved.name, "bold $text-primary")
        faults = (
            Content.styled(str(fault), "$text-error")
            for fault in check_level(shelved)
            if fault.is_fatal
        )
        goals = map(Content, missions.goals(Game(shelved)))
        return [name, Content.styled(size, "dim"), *faults, *goals]
    if isinstance(shelved, Pack):
        count = tr_n("A pack of {count} level", "A pack of {count} levels", len(shelved.levels))
        return [Content(count), *(line for fault in shelved.faults for line in _facts(fault))]
    if shelved is None:
        return []
    problem = ": ".join(filter(None, (Path(shelved.source).name, shelved.place, shelved.cause)))
    return [Content.styled(printable(problem), "$text-error")]
