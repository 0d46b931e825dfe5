"""The stages of one of the user's packs, to order and to edit."""

from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.widgets import Static

from snake_tui.storage import own_packs
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.editor.folder import COMMON_ACTIONS, FolderScreen
from snake_tui.ui.editor.widgets.level_list import LevelList
from snake_tui.ui.kit.keys import bind


class PackScreen(FolderScreen):
    ACTIONS = COMMON_ACTIONS | {
        "take_out": (tr_noop("Take out"), "t"),
        "earlier": (tr_noop("Earlier"), "u"),
        "later": (tr_noop("Later"), "l"),
    }
    BINDINGS = [bind(key, action, label, show=False) for action, (label, key) in ACTIONS.items()]
    when_empty = tr_noop("No stages yet. Draw a new one, or go back and press T on a level.")

    def __init__(self, folder: Path) -> None:
        super().__init__(LevelList(folder))
        self._folder = folder

    def content(self) -> ComposeResult:
        title = tr("Pack: {name}", name=printable(self._folder.name))
        yield Static(title, id="heading", markup=False)
        yield from super().content()

    def store(self, name: str, text: str) -> Path:
        return own_packs.add(self._folder, name, text)

    def possible_actions(self) -> dict[str, object]:
        place, count = self.list.highlighted or 0, self.list.option_count
        moves = {"take_out": self.list.path, "earlier": place > 0, "later": place < count - 1}
        return super().possible_actions() | moves

    def action_new(self) -> None:
        place = partial(own_packs.next_path, self._folder, tr("stage"))
        self.load(place, lambda path: self.go(routes.EDITOR(path)))

    def action_take_out(self) -> None:
        if stage := self.list.path:
            self.change(partial(own_packs.take_out, stage, self.context.places.levels))

    def action_earlier(self) -> None:
        self._move(-1)

    def action_later(self) -> None:
        self._move(1)

    def _move(self, by: int) -> None:
        if stage := self.list.path:
            self.load(partial(own_packs.move, stage, by), self.list.reload)
