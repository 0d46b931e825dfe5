"""What is fixed before a run besides its seed."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from snake_tui.descent.card import CardKind
from snake_tui.descent.edition import Edition
from snake_tui.revisions import Revision, joined


@dataclass(frozen=True)
class Plan:
    """The choices that a run begins with.

    `pool` is the cards that can be offered, and `snake` is a place in the edition's list of them.
    `week` names a weekly run, as in 2027-W05. An endless run is the same as the plain one until
    that is won, and then has exits.
    """

    revision: Revision[Any]  # Of any edition.
    depth: int
    pool: tuple[CardKind, ...]
    snake: int = 0
    week: str = ""
    is_endless: bool = False

    @property
    def edition(self) -> Edition:
        """The edition, as the plan's revision tunes it."""
        edition: Edition = self.revision.tuning
        return edition

    @property
    def room_count(self) -> int:
        return self.edition.endless_rooms if self.is_endless else self.edition.room_count

    def __str__(self) -> str:
        pool = sum(1 << card.id for card in self.pool)
        return joined(
            f"v{self.edition.version} d{self.depth} c{pool:x}",
            f"s{self.snake}" if self.snake else "",
            self.week,
            "endless" if self.is_endless else "",
            self.revision.mark,
        )


def week_of(day: date) -> str:
    """The name of the week that a day lies in. Weeks begin on Monday."""
    year, week, _ = day.isocalendar()
    return f"{year:04}-W{week:02}"


def monday_of(day: date) -> date:
    """The day on which a day's week began."""
    return day - timedelta(day.weekday())


def weekly_seed(week: str) -> int:
    return int(week.replace("-W", ""))
