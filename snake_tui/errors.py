"""The one family of errors that users are meant to read."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import ClassVar

from snake_tui.translation import tr


class InputError(Exception):
    """Something the user gave cannot be used. It reads `source: place: cause`.

    `line` (from 1), `key` and `cell` say where to a program. Unless given, `place` words them.
    """

    hides_folders: ClassVar[bool] = False  # Guest mode sets this.

    def __init__(
        self,
        cause: str,
        *,
        place: str = "",
        source: str = "",
        line: int = 0,
        key: str = "",
        cell: tuple[int, int] | None = None,
    ) -> None:
        super().__init__(cause)
        self.cause, self.source = cause, source
        self.line, self.key, self.cell = line, key, cell
        self.place = place or describe_place(line=line, key=key, cell=cell)

    def __str__(self) -> str:
        is_hidden = self.hides_folders and Path(self.source).is_absolute()
        return self._worded(Path(self.source).name if is_hidden else self.source)

    @property
    def in_full(self) -> str:
        """The message with the whole of its path, even in guest mode."""
        return self._worded(self.source)

    def _worded(self, source: str) -> str:
        return ": ".join(part for part in (source, self.place, self.cause) if part)


class NewerVersionError(InputError):
    """What was read is sound, but a later snake-tui made it."""


class FormError(InputError):
    """A value in a document does not have the form that it must."""


def not_ours(key: str) -> FormError:
    """The error for a value that has the right type, but that we cannot have written."""
    return FormError(tr("is not in the form that snake-tui writes"), key=key)


def describe_place(*, line: int = 0, key: str = "", cell: tuple[int, int] | None = None) -> str:
    parts = (
        tr("line {line}", line=line) if line else "",
        tr("map cell {cell}", cell=cell) if cell else key[:60],
    )
    return ", ".join(filter(None, parts))


@contextmanager
def naming(source: str | Path) -> Iterator[None]:
    """Put the file's name on any input error raised inside."""
    try:
        yield
    except InputError as error:
        error.source = error.source or str(source)
        raise


def reason(error: Exception) -> str:
    """What went wrong, without an error number."""
    return (error.strerror if isinstance(error, OSError) else None) or str(error)
