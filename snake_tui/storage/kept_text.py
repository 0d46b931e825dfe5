"""Text that was typed into a box, kept in a plain file for the next visit."""

import os
from collections.abc import Callable
from pathlib import Path

from snake_tui.errors import InputError
from snake_tui.storage.backlog import Backlog
from snake_tui.system.files import MEGABYTE, read_own_text, save_file

MOST_CHARACTERS = 10 * MEGABYTE


class KeptText:
    def __init__(self, path: Path, warn: Callable[[InputError], None]) -> None:
        self._path = path
        self._text: str | None = None
        self.backlog = Backlog[str](lambda texts: save_file(path, texts[-1]), warn)

    def read(self) -> str:
        """The text as it was last kept. This may read the disk."""
        if self._text is None and os.path.lexists(self._path):
            return read_own_text(self._path, limit=4 * MOST_CHARACTERS)
        return self._text or ""

    def keep(self, text: str) -> None:
        self._text = text
        self.backlog.add(self._path, text[:MOST_CHARACTERS])
