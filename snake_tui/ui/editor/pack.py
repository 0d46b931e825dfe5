"""The stages of one of the user's packs, to order and to edit."""

from functools import partial
from pathlib import Path

from snake_tui.storage import own_packs
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.editor.folder import COMMON_ACTIONS, FolderScreen, folder_bindings
from snake_tui.ui.editor.widgets.level_list import LevelList
from snake_tui.ui.kit.keys import bind


class PackScreen(FolderScreen):
    MORE = {"take_out": (tr_noop("Take out"), "t")} | COMMON_ACTIONS
    BINDINGS = folder_bindings(
        MORE, bind("u", "earlier", tr_noop("Earlier")), bind("l", "later", tr_noop("Later"))
    )
    ALSO_ON_SCREEN = ("cursor_down", "select")
    heading, list_title = tr_noop("Pack: {name}"), tr_noop("Stages")
    when_empty = tr_noop("No stages yet. Draw a new one, or go back and press T on a level.")

    def __init__(self, folder: Path) -> None:
        super().__init__(LevelList(folder))
        self._folder = folder

    def heading_text(self) -> str:
        return tr(self.heading, name=printable(self._folder.name))

    def store(self, name: str, text: str) -> Path:
        return own_packs.add(self._folder, name, text)

    def show_chosen(self) -> None:
        self.set_class(not self.list.option_count, "-empty")
        super().show_chosen()

    def possible_actions(self) -> dict[str, object]:
        return super().possible_actions() | {"take_out": self.list.path}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """A move that cannot be made is dimmed, so that the keys stay in their places."""
        place, count = self.list.highlighted or 0, self.list.option_count
        moves = {"earlier": place > 0, "later": place < count - 1}
        return (moves[action] or None) if action in moves else super().check_action(action, ())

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
