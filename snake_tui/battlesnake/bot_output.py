"""The file that gets all that a started bot prints. We add a line to it where the bot fails."""

import time
from collections import deque
from contextlib import suppress
from pathlib import Path

from snake_tui.system.files import save_file, unused_path
from snake_tui.system.processes.native import native
from snake_tui.text import printable

KEPT_FILES, SHOWN_LINES, SHOWN_COLUMNS = 20, 15, 300
_FAILURE = b"[snake-tui] failed here: "


def new_file(folder: Path, name: str) -> Path:
    """An empty file for a bot of this name. The oldest ones are removed."""
    path = save_file(unused_path(folder, f"{time.strftime('%Y-%m-%d %H%M%S')} {name}", ".log"), "")
    with suppress(OSError):
        for old in sorted(folder.glob("*.log"))[:-KEPT_FILES]:
            old.unlink()
    return path


def note_failure(path: Path, what: str) -> None:
    with suppress(OSError), native.open_to_append(path) as file:
        file.write(_FAILURE + what.encode() + b"\n")


def has_failed(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return any(_FAILURE in line for line in file)
    return False


def last_words(path: Path) -> list[str]:
    """The last lines before the bot's first failure, or of all if it has none."""
    lines = deque[bytes](maxlen=SHOWN_LINES)
    with suppress(OSError), path.open("rb") as file:
        for line in file:
            said, failure, _ = line.partition(_FAILURE)
            if said.strip():
                lines.append(said[:SHOWN_COLUMNS])
            if failure:
                break
    return [printable(line.decode(errors="replace")).rstrip() for line in lines]
