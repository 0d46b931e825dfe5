"""Text files in and out: read as people save them, and written whole or not at all."""

import os
import re
import sys
from contextlib import suppress
from math import inf
from pathlib import Path

from snake_tui.errors import InputError, naming, reason
from snake_tui.text import normalise
from snake_tui.translation import tr

MEGABYTE = 1 << 20

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp949", "cp1252"]


def read_text(path: Path | None, *, limit: int) -> str:
    """The text of a file, or of standard input for `None`, refused past `limit` bytes."""
    with naming(path or tr("standard input")):
        try:
            if path is None:
                data = sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
            elif path.is_dir():
                raise InputError(tr("this is a folder, not a file"))
            else:
                with path.open("rb") as file:
                    data = file.read(limit + 1)
        except (OSError, ValueError) as error:
            raise InputError(tr("cannot be read ({reason})", reason=reason(error))) from None
        check_length(len(data), limit)
        return normalise(_decode(data))


def check_length(length: int, limit: int) -> None:
    if length > limit:
        raise InputError(tr("larger than the limit of {limit} MB", limit=limit // MEGABYTE))


def _decode(data: bytes) -> str:
    # Our own files are UTF-8, and the library takes 32 ms to import: the menu must not wait.
    with suppress(UnicodeDecodeError):
        if b"\0" not in data:
            return data.decode()
    from charset_normalizer import from_bytes

    # It expects prose. A map is all punctuation, which its default thresholds take for noise.
    best = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, language_threshold=1).best()
    if best is None or "\0" in str(best):
        raise InputError(tr("this is binary data, not text"))
    return str(best)


def write_text(path: Path, text: str) -> None:
    """Replace a file whole or not at all. A link keeps pointing where it did."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with scratch.open("w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            scratch.chmod(path.stat().st_mode)
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def save_file(path: Path, text: str) -> Path:
    """Like `write_text`, with an error for the user to read."""
    try:
        write_text(path, text)
    except OSError as error:
        cause = tr("cannot be saved ({reason})", reason=reason(error))
        raise InputError(cause, source=str(path)) from None
    return path


def unused_path(folder: Path, title: str, suffix: str) -> Path:
    """A name in `folder`, made from a title, that no file has yet."""
    words = "".join(char if char.isalnum() else " " for char in title.lower()).split()
    stem = "-".join(words)[:60] or "untitled"
    if re.fullmatch(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", stem):  # Devices, on Windows.
        stem += "-1"
    path, number = folder / f"{stem}{suffix}", 1
    while os.path.lexists(path):
        number += 1
        path = folder / f"{stem}-{number}{suffix}"
    return path
