"""What is fixed before a run besides its seed, and how that is stored."""

from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import date

from snake_tui.descent.cards import CARDS, Card
from snake_tui.descent.rules import VERSION
from snake_tui.descent.settings import DEPTHS
from snake_tui.errors import InputError
from snake_tui.translation import tr, tr_noop

_TEXT = re.compile(r"v([0-9]{1,4}) d([0-9]) c([0-9a-f]{1,16})(?: ([0-9]{4}-W[0-9]{2}))?")


class NewerPlanError(InputError):
    pass


@dataclass(frozen=True)
class Plan:
    """`pool` is the cards that can be offered. `week` names a weekly run, as in 2027-W05."""

    depth: int = 1
    pool: tuple[type[Card], ...] = CARDS
    week: str = ""
    version: int = VERSION

    def __str__(self) -> str:
        pool = sum(1 << place for place, card in enumerate(CARDS) if card in self.pool)
        return f"v{self.version} d{self.depth} c{pool:x} {self.week}".strip()

    @classmethod
    def parse(cls, text: str) -> Plan:
        version = re.match("v([0-9]{1,4}) ", text)
        if version and int(version[1]) > VERSION:
            cause = tr_noop(
                "it is a Descent of version {found}; this snake-tui plays up to {known}"
            )
            raise NewerPlanError(tr(cause, found=int(version[1]), known=VERSION), key="options")
        if found := _TEXT.fullmatch(text):
            pool = tuple(card for n, card in enumerate(CARDS) if int(found[3], 16) >> n & 1)
            plan = cls(int(found[2]), pool, found[4] or "", int(found[1]))
            if plan.version and plan.depth in DEPTHS and str(plan) == text:
                return plan
        raise InputError(tr("is not in the form that snake-tui writes"), key="options")


def week_of(day: date) -> str:
    """Weeks begin on Monday."""
    year, week, _ = day.isocalendar()
    return f"{year:04}-W{week:02}"


def weekly_seed(week: str) -> int:
    return int(week.replace("-W", ""))
