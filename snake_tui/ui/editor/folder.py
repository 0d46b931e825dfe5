"""A folder of the user's levels, with a picture of the chosen one. Levels and a pack share this."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from snake_tui.engine import Level
from snake_tui.levels import LevelError
from snake_tui.levels.chat import as_message
from snake_tui.levels.files import open_level
from snake_tui.levels.packs import Pack
from snake_tui.levels.reader import MAX_NAME
from snake_tui.levels.reading import LoadedLevel
from snake_tui.levels.rewriting import renamed
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.runs.options import PlayOptions
from snake_tui.storage.shelf import unshelve
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.editor.pickers import StagePicker
from snake_tui.ui.editor.widgets.level_list import LevelList
from snake_tui.ui.editor.widgets.level_panel import LevelPanel
from snake_tui.ui.kit import sharing
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.panel import titled
from snake_tui.ui.pages.dialog import confirm_deletion, offer_more
from snake_tui.ui.pages.page import Page

Actions = Mapping[str, tuple[str, str]]  # Each action's label and key.

COMMON_ACTIONS = {
    "stage": (tr_noop("From stage"), "f"),
    "duplicate": (tr_noop("Duplicate"), "d"),
    "copy": (tr_noop("Copy text"), "c"),
    "delete": (tr_noop("Delete"), "x"),
}


def folder_bindings(more: Actions, *shown: Binding) -> list[BindingType]:
    """The footer has a few keys. Those under More work without opening it, too."""
    return [
        bind("p", "play", "", show=False),
        bind("e", "edit", tr_noop("Edit")),
        bind("n", "new", tr_noop("New")),
        *shown,
        bind("m", "more", tr_noop("More")),
        bind("delete", "delete", "", show=False),
        *(bind(key, action, label, show=False) for action, (label, key) in more.items()),
    ]


class FolderScreen(Page[None]):
    """A subclass lists what is under `MORE`, binds its keys, and says how a level is stored."""

    CSS_PATH = sheets("kit/browser", "editor")
    AUTO_FOCUS = "Menu"
    ALSO_ON_SCREEN: tuple[str, ...] = ("cursor_down",)
    MORE: Actions = COMMON_ACTIONS
    list_title = when_empty = ""

    def __init__(self, level_list: LevelList) -> None:
        super().__init__()
        self.list, self.panel = level_list, LevelPanel()
        self._advice = Static(tr(self.when_empty), classes="advice", markup=False)
        self._advice.display = False

    def store(self, name: str, text: str) -> Path:
        """Save a new level here. This is called in a thread."""
        raise NotImplementedError

    def content(self) -> ComposeResult:
        chooser = Vertical(self.list, self._advice, classes="chooser -flush")
        with Horizontal(classes="row browser"):
            yield titled(chooser, tr(self.list_title))
            yield self.panel

    @property
    def level_file(self) -> Path | None:
        """The chosen one, unless that is a pack."""
        return None if self.list.is_on_pack else self.list.path

    def possible_actions(self) -> dict[str, object]:
        """Each action that depends on what is chosen, with a true value if it can be done."""
        chosen = self.list.level
        is_readable = chosen.levels if isinstance(chosen, Pack) else isinstance(chosen, Level)
        return {
            "copy": is_readable,
            "duplicate": is_readable and self.level_file,
            "edit": self.list.path,
            "delete": self.list.path,
        }

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return bool(self.possible_actions().get(action, True))

    def label_for(self, binding: Binding) -> str:
        return tr("Play") if binding.action == "select" else super().label_for(binding)

    def show_chosen(self) -> None:
        match self.list.level:
            case Level() as level:
                self.panel.show_level(level, is_stage=self.list.is_pack)
            case Pack() as pack:
                self.panel.show_pack(pack)
            case LevelError() as fault:
                self.panel.show_fault(fault)
            case None:
                self.panel.show_nothing()

    def on_screen_resume(self) -> None:
        self.list.reload()

    def on_option_list_option_selected(self) -> None:
        self.action_play()

    def on_level_list_changed(self) -> None:
        self._advice.display = not self.list.option_count
        self.list.set_class(not self.list.option_count, "-empty")
        self.show_chosen()
        self.refresh_bindings()

    def action_more(self) -> None:
        offer_more(self, self.MORE)

    def action_play(self) -> None:
        self._reread(
            lambda reading: self.go(routes.PLAY(CUSTOM.setup(reading.level), PlayOptions()))
        )

    def action_edit(self) -> None:
        if self.level_file:
            self.go(routes.EDITOR(self.level_file))

    def action_stage(self) -> None:
        def copy(stage: Level | None) -> None:
            if stage:
                self.add_copy(LoadedLevel(stage, None, []))

        self.open(StagePicker(), copy)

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
