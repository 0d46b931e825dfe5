"""The user's own levels."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from textual import events
from textual.app import ComposeResult
from textual.containers import Grid, Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from snake_tui import guest
from snake_tui.engine import Game, Level
from snake_tui.files import MEGABYTE
from snake_tui.levels import packs
from snake_tui.levels.chat import as_message, read_message
from snake_tui.levels.checks import check_level
from snake_tui.levels.files import open_level
from snake_tui.levels.packs import Pack
from snake_tui.levels.reader import MAX_NAME
from snake_tui.levels.reading import Reading
from snake_tui.levels.rewriting import renamed
from snake_tui.levels.stage_words import FIRST_WORLD, PACKS
from snake_tui.play.modes import CUSTOM
from snake_tui.play.terms import Terms
from snake_tui.storage.drafts import Drafts, UnsavedWork
from snake_tui.storage.shelf import shelve, unshelve
from snake_tui.text import printable, printable_lines
from snake_tui.translation import tr, tr_n, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.editor.importing import ImportDialog
from snake_tui.ui.editor.mend import PasteScreen
from snake_tui.ui.editor.widgets.level_list import LevelList, Shelved
from snake_tui.ui.kit import missions, sharing
from snake_tui.ui.kit.board.widget import Board
from snake_tui.ui.kit.board.world_scene import WorldScene
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.pages.dialog import Dialog, confirm_deletion
from snake_tui.ui.kit.pages.file_picker import FilePicker
from snake_tui.ui.kit.pages.page import Page
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.choice import Choice

_ACTIONS = {
    "play": (tr_noop("Play"), "p"),
    "edit": (tr_noop("Edit"), "e"),
    "new": (tr_noop("New"), "n"),
    "stage": (tr_noop("From stage"), "f"),
    "duplicate": (tr_noop("Duplicate"), "d"),
    "import": (tr_noop("Import"), "i"),
    "copy": (tr_noop("Copy text"), "c"),
    "paste": (tr_noop("Paste"), "v"),
    "delete": (tr_noop("Delete"), "x"),
}
_NO_LEVELS = tr_noop(
    "No levels of your own yet.\n"
    "Press Enter to start from a copy of this stage, or draw a new one, or paste a map."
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
                        if self.check_action(action, ()):
                            yield Choice(tr(label), key, id=action, action=action)
            yield Vertical(Board(), Static(id="facts"), id="detail")

    @property
    def _file(self) -> Path | None:
        return None if isinstance(self.list.level, Pack) else self.list.path

    def on_mount(self) -> None:
        self.go(routes.RECOVER_DRAFT())

    def on_screen_resume(self) -> None:
        self.list.reload()

    def on_option_list_option_selected(self) -> None:
        self.action_play()

    def on_key(self, event: events.Key) -> None:
        if event.key == "enter" and self.focused is self.list and not self.list.option_count:
            event.stop()
            self._add_copy(Reading(_starter(), None, []))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "import" or not guest.is_on()

    def on_paste(self, event: events.Paste) -> None:
        self._add_pasted(printable_lines(event.text[:MEGABYTE]))

    def action_paste(self, text: str = "") -> None:
        drafts, name = self.context.drafts, Drafts.new_name()

        def add(message: str | None) -> None:
            drafts.discard(name)
            if message:
                self._add_pasted(message)

        self.open(PasteScreen(UnsavedWork(text, None), name), add)

    def action_copy(self) -> None:
        self._reread(lambda it: sharing.copy(self, as_message(it.text), f"{it.level.name}.txt"))

    def action_play(self) -> None:
        if self.list.path and isinstance(self.list.level, Pack):
            self.go(routes.PACK(self.list.path))
            return
        self._reread(lambda reading: self.go(routes.PLAY(CUSTOM.setup(reading.level), Terms())))

    def action_edit(self) -> None:
        if self._file:
            self.go(routes.EDITOR(self._file))

    def action_new(self) -> None:
        self.go(routes.EDITOR(None))

    def action_stage(self) -> None:
        stages = {
            (name, n): (f"{tr(pack.title)} {n + 1}: {tr(stage.name)}", "")
            for name, pack in PACKS.items()
            for n, stage in enumerate(pack.stages)
        }

        def copy(chosen: tuple[str, int] | None) -> None:
            if chosen:
                self._add_copy(Reading(packs.built_in(chosen[0]).levels[chosen[1]], None, []))

        self.open(Dialog(tr("Start from a stage"), choices=stages), copy)

    def action_duplicate(self) -> None:
        self._reread(self._add_copy)

    def action_import(self) -> None:
        picker = FilePicker(tr_noop("Import a map"), lambda path: (path, open_level(path)))
        self.open(picker, lambda found: self._import(*found) if found else None)

    def action_delete(self) -> None:
        if (path := self._file) is None:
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
        shown = level if isinstance(level, Level) else None if path else _starter()
        if isinstance(level, Pack) and level.levels:
            shown = level.levels[0]
        possible = {"play": path and shown, "edit": self._file, "delete": self._file}
        for action in ("duplicate", "copy"):
            possible[action] = self._file and shown
        for action, is_possible in possible.items():
            self.query_one(f"#{action}").disabled = not is_possible
        board.show(WorldScene(Game(shown).world) if shown else None)
        board.display = bool(shown)
        facts = _facts(level) if path else [Content(tr(_NO_LEVELS))]
        self.query_one("#facts", Static).update(Content("\n").join(facts))

    def _add_pasted(self, message: str) -> None:
        def add(first: Reading) -> None:
            if first.stages > 1 or first.has_guesses:
                self.open(ImportDialog(first, partial(read_message, message), self._add))
            else:
                self._add(first)

        self.load(partial(read_message, message), add, lambda _: self.action_paste(message))

    def _import(self, path: Path, first: Reading) -> None:
        if first.own_text:
            self._add(first)
        else:
            self.open(ImportDialog(first, partial(open_level, path), self._add))

    def _reread(self, then: Callable[[Reading], None]) -> None:
        if self._file:
            self.load(partial(open_level, self._file), then)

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


def _starter() -> Level:
    return packs.built_in(FIRST_WORLD).levels[0]


def _facts(shelved: Shelved | None) -> list[Content]:
    if isinstance(shelved, Level):
        size = tr_noop("{width}×{height}, {ms} ms a move")
        size = tr(size, width=shelved.width, height=shelved.height, ms=shelved.tick_ms)
        name = Content.styled(shelved.name, "bold $text-primary")
        faults = (
            Content.styled(str(it), "$text-error") for it in check_level(shelved) if it.is_fatal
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
