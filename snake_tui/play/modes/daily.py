"""The Daily: one stage and one seed for everybody, ranked only on its own day."""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from datetime import date

from snake_tui.levels.daily import daily_level, daily_seed, day_of
from snake_tui.play.setup import Mode, Setup
from snake_tui.play.terms import Admission, Terms
from snake_tui.translation import tr, tr_noop


class Daily(Mode):
    name, label = "daily", tr_noop("Daily")
    has_briefing = has_one_seed = True

    def setup(self, day: date) -> Setup:
        return Setup(self, (daily_level(day),), daily_seed(day), day=day)

    def admit(self, setup: Setup, terms: Terms, cleared: Collection[int], today: date) -> Admission:
        if not terms.is_ranked or setup != self.setup(today):
            return Admission(terms.unranked())
        return Admission(terms, races_the_best=terms.ghost_moves is None)

    def score_table(self, setup: Setup) -> str:
        return setup.day.isoformat() if setup.day else super().score_table(setup)

    def from_store(self, setup: Setup, table: str) -> Setup:
        with suppress(ValueError):  # A replay file may bring any level as a Daily.
            return replace(setup, day=date.fromisoformat(table))
        return setup

    def from_file(self, setup: Setup, pack: str) -> Setup:
        return replace(super().from_file(setup, pack), day=day_of(setup.levels[0], setup.seed))

    def title(self, table: str, stored_title: str) -> str:
        is_date = re.fullmatch(r"\d+-\d+-\d+", table)
        return tr("Daily {date}", date=table) if is_date else super().title(table, stored_title)


DAILY = Daily()
