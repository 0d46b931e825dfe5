"""Text files in and out: read as people save them, and written whole or not at all."""

import errno
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from math import inf
from pathlib import Path

from snake_tui.errors import InputError, naming, reason
from snake_tui.system import guest
from snake_tui.text import composed, is_in_word, normalise
from snake_tui.translation import tr

MEGABYTE = 1 << 20
MOST_FILES = 100_000

# Latin-1 can read any bytes, so there is always a reading.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp949", "cp1252", "latin_1"]


def read_text(path: Path | None, *, limit: int) -> str:
    """The text of a file that a person saved, or of standard input for `None`."""
    text = decoded(_read_bytes(path, limit))
    if "\0" in text:
        source = str(path or tr("standard input"))
        raise InputError(tr("this is binary data, not text"), source=source)
    return normalise(text)


def read_own_text(path: Path, *, limit: int) -> str:
    """The text of a file that only the game writes."""
    return _read_bytes(path, limit).decode(errors="replace")


def decoded(data: bytes) -> str:
    from charset_normalizer import from_bytes  # A first launch reads no file, and need not wait.

    # The library expects prose. It would take a map, which is all punctuation, for noise, and
    # might rank CP949 above valid UTF-8.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, language_threshold=1)
    return str(min(readings, key=lambda one: ("\0" in str(one), one.encoding != "utf_8")))


def _read_bytes(path: Path | None, limit: int) -> bytes:
    with naming(path or tr("standard input")):
        if path:
            guest.check_path(path)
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
        return data


def check_length(length: int, limit: int) -> None:
    if length > limit:
        raise InputError(tr("larger than the limit of {limit} MB", limit=limit // MEGABYTE))


def list_folder(folder: Path) -> list[os.DirEntry[str]]:
    """What is in it and is not hidden."""
    guest.check_path(folder)
    try:
        with os.scandir(folder) as entries:
            return [entry for entry in entries if entry.name[0] != "."]
    except (OSError, ValueError) as error:
        cause = tr("cannot be read ({reason})", reason=reason(error))
        raise InputError(cause, source=str(folder)) from None


def files_under(path: Path) -> list[Path]:
    """A file, or all those in a folder and its folders, with numbers in names in their order."""
    if not path.is_dir():
        return [path]

    def order(entry: os.DirEntry[str]) -> str:
        return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), entry.name)

    found: list[Path] = []
    for entry in sorted(list_folder(path), key=order):
        if entry.is_file() or entry.is_dir(follow_symlinks=False):
            found += files_under(Path(entry.path))
        elif os.path.isdir(entry) or not os.path.exists(entry):  # noqa: PTH110, PTH112 (never raise)
            found.append(Path(entry.path))  # A link that is not followed. Reading it will say so.
        if len(found) > MOST_FILES:
            raise InputError(tr("it has over {limit:,} files", limit=MOST_FILES), source=str(path))
    return found


def save_file(path: Path, text: str, *, is_secret: bool = False) -> Path:
    """Replace a file whole or not at all. A link, a pipe or a device stays what it is.

    Only its owner can read a file that `is_secret`.
    """
    with _saving(path):
        guest.check_room(path, len(text.encode()))
        if _is_stream(path):
            with path.open("ab") as stream:
                stream.write(text.encode())
            return path
        target = Path(os.path.realpath(path))
        with _scratch_beside(target, 0o600 if is_secret else 0o666) as scratch:
            with scratch.open("wb") as file:
                file.write(text.encode())
                file.flush()
                os.fsync(file.fileno())
            if target.exists() and not is_secret:
                scratch.chmod(target.stat().st_mode)
            scratch.replace(target)
    return path


def save_once(folder: Path, title: str, suffix: str, text: str) -> Path:
    """Save a text under a name made from a title, unless a file of such a name already has this
    very text.
    """
    for path in _paths_for(folder, title, suffix):
        if not os.path.lexists(path):
            break
        with suppress(InputError):
            if read_own_text(path, limit=len(text.encode())) == text:
                return path
    return save_file(path, text)


def check_writable(path: Path) -> None:
    """Raise now what `save_file` would raise later, as far as that can be known."""
    with _saving(path):
        if not _is_stream(path):
            with _scratch_beside(Path(os.path.realpath(path))):
                pass
        elif not os.access(path, os.W_OK):
            raise InputError(tr("cannot be saved ({reason})", reason=os.strerror(errno.EACCES)))


def _is_stream(path: Path) -> bool:
    """Whether a path is a pipe or a device, or a name such as /dev/fd/3 for a file that is open."""
    is_descriptor = re.fullmatch(r"/(dev|proc/\w+)/(fd/\d+|stdout|stderr)", path.as_posix())
    return path.exists() and bool(is_descriptor or not path.is_file())


@contextmanager
def _saving(path: Path) -> Iterator[None]:
    """Turns what goes wrong into an error for the user to read."""
    guest.check_path(path)
    with naming(path):
        try:
            if path.is_dir():
                raise InputError(tr("this is a folder, not a file"))
            yield
        except OSError as error:
            why = reason(error)
            if error.errno in (errno.EACCES, errno.EROFS):
                why = tr("{reason}: the folder is read-only", reason=why)
            elif isinstance(error, FileExistsError | NotADirectoryError):
                why = tr("a part of the path is a file, not a folder")
            raise InputError(tr("cannot be saved ({reason})", reason=why)) from None


@contextmanager
def _scratch_beside(path: Path, mode: int = 0o666) -> Iterator[Path]:
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{os.urandom(8).hex()}.tmp")
    scratch.touch(mode)
    try:
        yield scratch
    finally:
        with suppress(OSError):
            scratch.unlink()


def unused_path(folder: Path, title: str, suffix: str) -> Path:
    """A name in `folder`, made from a title, that no file has yet."""
    return next(path for path in _paths_for(folder, title, suffix) if not os.path.lexists(path))


def is_device_name(name: str) -> bool:
    """Whether Windows takes this name for a device."""
    return bool(re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)[0-9¹²³]", name))


def _paths_for(folder: Path, title: str, suffix: str) -> Iterator[Path]:
    words = "".join(char if is_in_word(char) else " " for char in composed(title).lower()).split()
    stem = "-".join(words)[:60] or "untitled"
    if is_device_name(stem):
        stem += "-1"
    yield folder / f"{stem}{suffix}"
    yield from (folder / f"{stem}-{number}{suffix}" for number in count(2))
