"""Unsaved work from the editor, kept on disk in case its terminal closes."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from snake_tui.errors import InputError, naming, not_ours
from snake_tui.storage.backlog import Backlog
from snake_tui.storage.places import Places
from snake_tui.system import guest
from snake_tui.system.documents import dump_document, parse_document, read_document
from snake_tui.system.files import MEGABYTE, read_own_text, save_file
from snake_tui.system.locks import Lock
from snake_tui.translation import tr

FORMAT = 1


class UnsavedWork(NamedTuple):
    """A draft. `text` is a level file, perhaps with errors, and `target` is where it is saved.

    `base` is the digest of that file as the editor last read or saved it.
    """

    text: str
    target: Path | None
    base: str = ""


class _DraftFile(Struct, kw_only=True):
    format: int
    target: str | None
    base: str = ""
    text: str


class Drafts:
    """The drafts on disk. Each is locked while in use, so that only abandoned ones are offered."""

    def __init__(self, places: Places, warn: Callable[[str], None]) -> None:
        self._places, self._warn = places, warn
        self._damaged: set[Path] = set()
        self._locks: dict[str, Lock] = {}
        self.backlog = Backlog[tuple[str, UnsavedWork | None]](
            self._write_all,
            lambda error: warn(tr("Cannot keep a copy of unsaved work. {error}.", error=error)),
        )

    @staticmethod
    def new_name() -> str:
        return os.urandom(8).hex()

    def abandoned(self, target: Path | None) -> tuple[str, UnsavedWork] | None:
        """Take over a draft that was left behind: one for `target`, or any if that is `None`."""
        return self.backlog.thread.submit(self._take_over, target).result()

    def keep(self, name: str, work: UnsavedWork) -> None:
        self.backlog.add(name, (name, work))

    def discard(self, name: str) -> None:
        self.backlog.add(name, (name, None))

    def release(self, name: str) -> None:
        with suppress(RuntimeError):  # The game is ending, which frees every lock.
            self.backlog.thread.submit(lambda: self._lock(name).release())

    def close(self) -> bool:
        is_written = self.backlog.close()
        for lock in self._locks.values():
            lock.release()
        return is_written

    def _lock(self, name: str) -> Lock:
        return self._locks.setdefault(name, Lock(self._places.locks / f"draft-{name}"))

    def _take_over(self, target: Path | None) -> tuple[str, UnsavedWork] | None:
        for path in sorted(self._places.drafts.glob("*.json")):
            try:
                with naming(path):
                    work = _read(path)
            except InputError as error:  # The file is left in place, and the user is told once.
                if path.exists() and path not in self._damaged:
                    self._damaged.add(path)
                    self._warn(tr("Cannot recover some unsaved work. {error}.", error=error))
                continue
            if work.target and not guest.allows(work.target):
                continue
            if target in (None, work.target) and self._lock(path.stem).acquire(0):
                return path.stem, work
        return None

    def _write_all(self, changes: list[tuple[str, UnsavedWork | None]]) -> None:
        for name, work in changes:
            self._write(name, work)

    def _write(self, name: str, work: UnsavedWork | None) -> None:
        path = self._places.drafts / f"{name}.json"
        if work is None:
            with suppress(OSError):
                path.unlink()
            self._lock(name).discard()
            return
        self._lock(name).acquire()
        target = str(work.target) if work.target else None
        file = _DraftFile(format=FORMAT, target=target, base=work.base, text=work.text)
        save_file(path, dump_document(file))


def _is_path(text: str) -> bool:
    try:
        return b"\0" not in os.fsencode(text)
    except UnicodeEncodeError:
        return False


def _read(path: Path) -> UnsavedWork:
    stored = read_own_text(path, limit=8 * MEGABYTE)
    file = read_document(parse_document(stored), _DraftFile, FORMAT)
    # Python spells a file name that is not UTF-8 with lone surrogates, so a path keeps them.
    target = json.loads(stored)["target"]
    if not _is_path(target or ""):
        raise not_ours("target")
    return UnsavedWork(file.text, Path(target) if target else None, file.base)
