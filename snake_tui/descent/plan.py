"""What is fixed before a run besides its seed, and how that is stored."""

from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import date

from snake_tui.descent.cards.card import Card
from snake_tui.descent.edition import Edition
from snake_tui.descent.editions import EDITIONS, latest
from snake_tui.errors import InputError
from snake_tui.translation import tr, tr_noop

_TEXT = re.compile(
    r"v(?P<version>[0-9]{1,4}) d(?P<depth>[0-9]) c(?P<pool>[0-9a-f]{1,16})"
    r"( s(?P<snake>[0-9]))?( (?P<week>[0-9]{4}-W[0-9]{2}))?"
)


class NewerPlanError(InputError):
    pass


@dataclass(frozen=True)
class Plan:
    """The choices that a run begins with.

    `pool` is the cards that can be offered, and `snake` is a place in the edition's list of them.
    `week` names a weekly run, as in 2027-W05.
    """

    edition: Edition
    depth: int
    pool: tuple[type[Card], ...]
    snake: int = 0
    week: str = ""

    @classmethod
    def new(cls, depth: int = 1, week: str = "") -> Plan:
        """A plan in the latest edition, with all its cards."""
        return cls(latest(), depth, latest().cards, week=week)

    def __str__(self) -> str:
        pool = sum(1 << card.id for card in self.pool)
        snake = f" s{self.snake}" if self.snake else ""
        return f"v{self.edition.version} d{self.depth} c{pool:x}{snake} {self.week}".strip()

    @classmethod
    def parse(cls, text: str) -> Plan:
        version, known = re.match("v([0-9]{1,4}) ", text), latest().version
        if version and int(version[1]) > known:
            cause = tr_noop(
                "it is a Descent of version {found}; this snake-tui plays up to {known}"
            )
            raise NewerPlanError(tr(cause, found=int(version[1]), known=known), key="options")
        found = _TEXT.fullmatch(text)
        if found and (edition := EDITIONS.get(int(found["version"]))):
            pool = tuple(card for card in edition.cards if int(found["pool"], 16) >> card.id & 1)
            depth, snake = int(found["depth"]), int(found["snake"] or 0)
            plan = cls(edition, depth, pool, snake, found["week"] or "")
            is_in_range = 1 <= depth <= len(edition.depths) and snake < len(edition.snakes)
            if is_in_range and str(plan) == text:
                return plan
        raise InputError(tr("is not in the form that snake-tui writes"), key="options")


def week_of(day: date) -> str:
    """The name of the week that a day lies in. Weeks begin on Monday."""
    year, week, _ = day.isocalendar()
    return f"{year:04}-W{week:02}"


def weekly_seed(week: str) -> int:
    return int(week.replace("-W", ""))
