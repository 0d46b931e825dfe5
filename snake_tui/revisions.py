"""Revisions of a tuning: the numbers as they were first released, and after each patch.

A stored run names its revision and is always played by it, so a released one never changes.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Generic, TypeVar

from snake_tui.errors import NewerVersionError, not_ours
from snake_tui.translation import tr, tr_noop

Tuning = TypeVar("Tuning")

MARK = "r[1-9][0-9]{0,3}"  # The pattern of a revision's mark.


@dataclass(frozen=True)
class Patch(Generic[Tuning]):
    """A change to the tuning before it, and the day of its release.

    It `begins_tables` if its scores cannot fairly stand beside those from before.
    """

    change: Callable[[Tuning], Tuning]
    released: date
    begins_tables: bool


@dataclass(frozen=True)
class Revision(Generic[Tuning]):
    """A tuning and its number. Its runs enter the tables that revision `tables_since` began."""

    tuning: Tuning
    number: int = 1
    tables_since: int = 1
    released: date = date.min

    @property
    def mark(self) -> str:
        """What names it in a record, a code or a seed, as in `r2`."""
        return _mark(self.number)

    @property
    def table_mark(self) -> str:
        """What names its tables."""
        return _mark(self.tables_since)


class Revisions(Generic[Tuning]):
    """Every revision of one tuning, oldest first."""

    def __init__(self, first: Tuning, *patches: Patch[Tuning]) -> None:
        self.all: tuple[Revision[Tuning], ...] = (Revision(first),)
        for patch in patches:
            self.add(patch)

    def add(self, patch: Patch[Tuning]) -> None:
        before, number = self.latest, len(self.all) + 1
        tables_since = number if patch.begins_tables else before.tables_since
        self.all += (Revision(patch.change(before.tuning), number, tables_since, patch.released),)

    @property
    def first(self) -> Revision[Tuning]:
        return self.all[0]

    @property
    def latest(self) -> Revision[Tuning]:
        """The one that a new run gets."""
        return self.all[-1]

    def released_before(self, day: date) -> Revision[Tuning]:
        """The latest that everybody could have had when this day began."""
        earlier = [revision for revision in self.all if revision.released < day]
        return earlier[-1] if earlier else self.first

    def marked(self, mark: str) -> Revision[Tuning]:
        """The revision that a mark names. Raises `InputError` if there is none."""
        if mark and not re.fullmatch(MARK, mark):
            raise not_ours("options")
        number, known = number_of(mark), self.latest.number
        if number > known:
            cause = tr_noop(
                "revision {found} of the rules needs a newer snake-tui; this one has up to {known}"
            )
            raise NewerVersionError(tr(cause, found=number, known=known))
        return self.all[number - 1]

    def stored(self, mark: str) -> Revision[Tuning]:
        """The revision that a mark in a record's `options` names, if we can have written it."""
        try:
            revision = self.marked(mark)
        except NewerVersionError as error:
            raise NewerVersionError(error.cause, key="options") from None
        if mark != revision.mark:
            raise not_ours("options")
        return revision


def split_mark(text: str) -> tuple[str, str]:
    """What comes before the mark at the end of a stored text, and that mark, which may be empty."""
    rest, _, last_word = text.rpartition(" ")
    return (rest, last_word) if re.fullmatch(MARK, last_word) else (text, "")


def number_of(mark: str) -> int:
    return int(mark.removeprefix("r") or 1)


def titled(title: str, mark: str) -> str:
    """A table's title, with the revision that began it, unless that is the first."""
    return tr("{title}, revision {number}", title=title, number=number_of(mark)) if mark else title


def joined(*words: str) -> str:
    """Stored words with a space between them. An empty one, such as no mark, is left out."""
    return " ".join(word for word in words if word)


def _mark(number: int) -> str:
    """The first revision has no mark, as it was released before there were others."""
    return f"r{number}" if number > 1 else ""
