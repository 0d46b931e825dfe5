"""The user's levels as a list. Only the files in view are read."""

from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection

from textual.content import Content
from textual.message import Message

from snake_tui.engine import Level
from snake_tui.levels import LevelError
from snake_tui.levels.packs import Pack
from snake_tui.play.modes import CUSTOM
from snake_tui.storage import scores
from snake_tui.storage.shelf import level_files, level_or_error, pack_folders, pack_or_error
from snake_tui.text import printable
from snake_tui.translation import tr
from snake_tui.ui.kit import words
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.widgets.menu import Menu

Shelved = Level | Pack | LevelError
_Found = dict[str, tuple[Shelved, int | None]]


class LevelList(UsesContext, Menu):
    @dataclass
    class Changed(Message):
        """The news that another level is chosen, or that more is known of it."""

    def __init__(self) -> None:
        super().__init__(browse=True)
        self._names: list[str] = []
        self._found: _Found = {}
        self._asked: set[str] = set()

    @property
    def path(self) -> Path | None:
        index = self.highlighted
        return None if index is None else self.context.places.levels / self._names[index]

    @property
    def level(self) -> Shelved | None:
        """That of `path`, once it has been read."""
        index = self.highlighted
        return None if index is None else self._found.get(self._names[index], (None,))[0]

    def reload(self) -> None:
        folder = self.context.places.levels
        self.load(
            lambda: [*(f"{name}/" for name in pack_folders(folder)), *level_files(folder)],
            self._list,
        )

    def on_mount(self) -> None:
        self.watch(self, "scroll_y", self._read_those_in_view, init=False)

    def on_resize(self) -> None:
        self._read_those_in_view()

    def on_option_list_option_highlighted(self) -> None:
        self.post_message(self.Changed())

    def _list(self, names: list[str]) -> None:
        self._asked = set()
        if names != self._names:
            before, index = set(self._names), self.highlighted or 0
            self._names, self._found = names, {}
            self.set_options(map(printable, names))
            fresh = (n for n, name in enumerate(names) if name not in before)
            self.highlighted = next(fresh, index) if names else None
        self._read_those_in_view()
        self.post_message(self.Changed())

    def _read_those_in_view(self) -> None:
        first, context = int(self.scroll_y), self.context
        names = set(self._names[first : first + self.app.size.height]) - self._asked
        self._asked |= names

        def best(db: Connection, level: Shelved) -> int | None:
            if not isinstance(level, Level):
                return None
            table = scores.ScoreTable.for_setup(CUSTOM.setup(level), context.settings.speed)
            return run.score if (run := scores.best(db, table)) else None

        def read() -> _Found:
            shelf, levels = context.places.levels, dict[str, Shelved]()
            for name in names:
                open_it = pack_or_error if name.endswith("/") else level_or_error
                levels[name] = open_it(shelf / name)
            return context.store.read(
                lambda db: {n: (it, best(db, it)) for n, it in levels.items()}
            )

        if names:
            self.load(read, self._describe)

    def _describe(self, found: _Found) -> None:
        self._found |= found
        for index, name in enumerate(self._names):
            if name in found:
                self.replace_option_prompt_at_index(index, _prompt(name, *found[name]))
        self.post_message(self.Changed())


def _prompt(file_name: str, level: Shelved, best: int | None) -> Content:
    if not isinstance(level, Level):
        kind = tr("pack") if isinstance(level, Pack) else tr("broken")
        return Content(words.fitted(printable(file_name), 20) + words.right(kind, 7))
    return Content(words.fitted(level.name, 20) + words.right(f"{best:,}" if best else "", 7))
