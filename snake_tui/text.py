"""Users' text on its way in and out: files as people save them, and words safe to show."""

import codecs
import os
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from snake_tui.errors import InputError

MEGABYTE = 1 << 20

# Controls, surrogates and line breaks; and the marks that reorder the text around them.
_UNSAFE_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_BIDI_MARKS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def printable(text: str) -> str:
    """One line with nothing in it that a terminal would obey."""
    return "".join(
        " " if char in "\t\n" else char
        for char in text
        if char in "\t\n"
        or (unicodedata.category(char) not in _UNSAFE_CATEGORIES and char not in _BIDI_MARKS)
    )


def quoted(value: object, limit: int = 30) -> str:
    """A user's value, cut short, for an error message."""
    text = str(value)
    return repr(text if len(text) <= limit else text[:limit] + "...")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


@contextmanager
def naming(source: str | Path) -> Iterator[None]:
    """Put the file's name on any input error raised inside."""
    try:
        yield
    except InputError as error:
        error.source = error.source or str(source)
        raise


def read_text(path: Path | None, *, limit: int) -> str:
    """The text of a file, or of standard input for `None`, refused past `limit` bytes."""
    with naming(path or "standard input"):
        try:
            if path is None:
                data = sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
            elif path.is_dir():
                raise InputError("this is a folder, not a file")
            else:
                with path.open("rb") as file:
                    data = file.read(limit + 1)
        except (OSError, ValueError) as error:
            raise InputError(f"cannot be read ({reason(error)})") from None
        if len(data) > limit:
            raise InputError(f"larger than the limit of {limit // MEGABYTE} MB")
        return decode(data)


def decode(data: bytes) -> str:
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return normalise(text)
    raise InputError("this is binary data, not text")


def normalise(text: str) -> str:
    """Text with plain line ends and spaces, and without marks that editors leave unseen."""
    for old, new in (("\r\n", "\n"), ("\r", "\n"), ("\xa0", " "), ("\ufeff", ""), ("\u200b", "")):
        text = text.replace(old, new)
    return text.removesuffix("\x1a")


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return ("utf-32",)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    # Without a mark, UTF-16 shows in mostly-ASCII text as a zero in every other byte.
    if data[1::2].count(0) > len(data) // 4:
        return ("utf-16-le",)
    if data[::2].count(0) > len(data) // 4:
        return ("utf-16-be",)
    return ("utf-8", "cp949", "cp1252")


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


def unused_path(folder: Path, title: str, suffix: str) -> Path:
    """A name in `folder`, made from a title, that no file has yet."""
    words = "".join(char if char.isalnum() else " " for char in title.lower()).split()
    stem = "-".join(words)[:60] or "untitled"
    path, number = folder / f"{stem}{suffix}", 1
    while os.path.lexists(path):
        number += 1
        path = folder / f"{stem}-{number}{suffix}"
    return path


def reason(error: Exception) -> str:
    """What went wrong, without an error number."""
    return (error.strerror if isinstance(error, OSError) else None) or str(error)
