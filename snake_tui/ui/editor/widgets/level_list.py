"""The user's levels as a list. Only the files in view are read."""

import os
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from sqlite3 import Connection

from rich.cells import cell_len
from textual.content import Content
from textual.message import Message

from snake_tui.engine import Level
from snake_tui.levels import LevelError
from snake_tui.levels.checks import stage_warning
from snake_tui.levels.folders import level_names
from snake_tui.levels.packs import Pack
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.runs.tables import TableKey
from snake_tui.storage import scores
from snake_tui.storage.shelf import level_or_error, pack_folders, pack_or_error
from snake_tui.text import printable
from snake_tui.translation import tr
from snake_tui.ui.kit import words
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.widgets.menu import Menu

_EDGE_COLUMNS = 3  # A line's padding, and the scroll bar.

Shelved = Level | Pack | LevelError
_Found = dict[str, tuple[Shelved, int | None]]


class LevelList(UsesContext, Menu):
    """The user's packs and levels, or the stages of one `pack`. A pack's name ends in a slash."""

    @dataclass
    class Changed(Message):
        """The news that another level is chosen, or that more is known of it."""

    def __init__(self, pack: Path | None = None) -> None:
        super().__init__(browse=True)
        self._folder, self.is_pack = pack or self.context.places.levels, pack is not None
        self._names: list[str] = []
        self._found: _Found = {}
        self._asked: set[str] = set()

    @property
    def path(self) -> Path | None:
        index = self.highlighted
        return None if index is None else self._folder / self._names[index]

    @property
    def is_on_pack(self) -> bool:
        return self.highlighted is not None and self._names[self.highlighted].endswith("/")

    @property
    def pack_names(self) -> list[str]:
        return [name.removesuffix("/") for name in self._names if name.endswith("/")]

    @property
    def level(self) -> Shelved | None:
        """The level at `path`, once it has been read."""
        index = self.highlighted
        return None if index is None else self._found.get(self._names[index], (None,))[0]

    def reload(self, chosen: str = "") -> None:
        """The highlight goes to the `chosen` name, or else to the last one that is new."""

        def names() -> list[str]:
            if not os.path.lexists(self._folder):
                return []
            folders = [] if self.is_pack else pack_folders(self._folder)
            return [*(f"{name}/" for name in folders), *level_names(self._folder)]

        self.load(names, partial(self._list, chosen=chosen))

    def on_mount(self) -> None:
        self.watch(self, "scroll_y", self._read_those_in_view, init=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "select" and self.is_pack:
            return self.option_count > 0
        return super().check_action(action, parameters)

    def on_resize(self) -> None:
        self._show_prompts(self._found)
        self._read_those_in_view()

    def on_option_list_option_highlighted(self) -> None:
        self.post_message(self.Changed())

    def _list(self, names: list[str], chosen: str) -> None:
        self._asked = set()
        if names != self._names:
            before, index = set(self._names), self.highlighted or 0
            self._names, self._found = names, {}
            self.set_options(map(printable, names))
            fresh = [n for n, name in enumerate(names) if before and name not in before]
            self.highlighted = [index, *fresh][-1] if names else None
        if chosen in names:
            self.highlighted = names.index(chosen)
        self._read_those_in_view()
        self.post_message(self.Changed())

    def _read_those_in_view(self) -> None:
        first, context = int(self.scroll_y), self.context
        names = set(self._names[first : first + self.app.size.height]) - self._asked
        self._asked |= names

        def best(db: Connection, level: Shelved) -> int | None:
            if not isinstance(level, Level):
                return None
            table = TableKey.of(CUSTOM.setup(level), context.settings.speed)
            return run.score if (run := scores.best(db, table)) else None

        def read() -> _Found:
            shelf, levels = self._folder, dict[str, Shelved]()
            for name in names:
                open_it = pack_or_error if name.endswith("/") else level_or_error
                levels[name] = open_it(shelf / name)
            return context.store.read(
                lambda db: {n: (level, best(db, level)) for n, level in levels.items()}
            )

        if names:
            self.load(read, self._describe)

    def _describe(self, found: _Found) -> None:
        self._found |= found
        self._show_prompts(found)
        self.post_message(self.Changed())

    def _show_prompts(self, found: _Found) -> None:
        for index, name in enumerate(self._names):
            if name in found:
                self.replace_option_prompt_at_index(index, self._prompt(index, *found[name]))

    def _prompt(self, index: int, level: Shelved, best: int | None) -> Content:
        if isinstance(level, Level):
            name, note = level.name, f"{best:,}" if best else ""
            if self.is_pack and stage_warning(level):
                note = tr("no goal")
        else:
            name = printable(self._names[index])
            note = tr("pack") if isinstance(level, Pack) else tr("broken")
        if self.is_pack:
            name = f"{index + 1} {name}"
        note = f" {note}" if note else ""
        room = self.size.width - _EDGE_COLUMNS - cell_len(note)
        return Content(words.fitted(name, max(1, room)) + note)
