"""Saving an edited level without erasing what another program has saved since."""

import os
from enum import Enum, auto
from pathlib import Path

from snake_tui.levels.files import level_file_text
from snake_tui.storage.shelf import digest, shelve
from snake_tui.system.files import MEGABYTE, check_length, save_file
from snake_tui.text import normalise
from snake_tui.translation import tr


class Conflict(Enum):
    """What to do if the file has changed. Either way, both versions are kept."""

    ASK = auto()
    SAVE_A_COPY = auto()
    REPLACE = auto()


class LevelSaver:
    """The way to a level's file: `target`, once it has one. `base` is the digest expected there."""

    def __init__(self, shelf: Path, target: Path | None, base: str) -> None:
        self.target, self.base = target, base
        self._shelf = shelf

    def save(self, name: str, text: str, on_conflict: Conflict) -> list[Path]:
        """Save a level.

        It gives the files written, its own first; or none, if the user must be asked.
        """
        check_length(len(text.encode()), MEGABYTE)
        target, others = self.target, []
        theirs = level_file_text(target) if target and os.path.lexists(target) else ""
        if target and theirs not in ("", text) and digest(theirs) != self.base:
            if on_conflict is Conflict.ASK:
                return []
            if on_conflict is Conflict.SAVE_A_COPY:
                target = None
            else:
                others.append(shelve(self._shelf, tr("{name} replaced", name=target.stem), theirs))
        self.target = save_file(target, text) if target else shelve(self._shelf, name, text)
        self.base = digest(normalise(text))
        return [self.target, *others]
