"""Unsaved work from the editor, kept on disk in case its terminal closes."""

from __future__ import annotations

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from snake_tui.errors import InputError
from snake_tui.levels.draft import Draft
from snake_tui.storage.locks import Lock
from snake_tui.storage.places import Places
from snake_tui.text import MEGABYTE, read_text, write_text

FORMAT = 1


class Rescue(NamedTuple):
    """`text` is a level file, though perhaps not yet a valid one. `target` is its file."""

    text: str
    target: Path | None


class DraftFile:
    """Locked while its editor is open, so that only an abandoned draft is offered for recovery."""

    def __init__(self, places: Places, name: str = "") -> None:
        name = name or os.urandom(8).hex()
        self._path = places.drafts / f"{name}.json"
        self._lock = Lock(places.locks / f"draft-{name}")

    @classmethod
    def abandoned(cls, places: Places, target: Path | None) -> tuple[DraftFile, Rescue] | None:
        """Take over a draft that was left behind: one for `target`, or any if that is `None`."""
        for path in sorted(places.drafts.glob("*.json")):
            file = cls(places, path.stem)
            rescue = file._read()
            if rescue and target in (None, rescue.target) and file._lock.acquire(0):
                return file, rescue
        return None

    def keep(self, rescue: Rescue) -> None:
        self._lock.acquire()
        target = str(rescue.target) if rescue.target else None
        with suppress(OSError):  # A disk that refuses this is reported when the user saves.
            write_text(
                self._path, json.dumps({"format": FORMAT, "target": target, "text": rescue.text})
            )

    def release(self) -> None:
        self._lock.release()

    def discard(self) -> None:
        with suppress(OSError):
            self._path.unlink()
        self._lock.discard()

    def _read(self) -> Rescue | None:
        with suppress(InputError, ValueError, LookupError, TypeError):
            values = json.loads(read_text(self._path, limit=8 * MEGABYTE))
            if values["format"] == FORMAT:
                Draft(values["text"])  # One that was damaged is passed over, and left in place.
                return Rescue(str(values["text"]), values["target"] and Path(values["target"]))
        return None
