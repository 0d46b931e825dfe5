"""The Pit, alone: each life is a run."""

import re

from snake_tui.engine import Game
from snake_tui.errors import InputError, NewerVersionError
from snake_tui.pit.crowd import SEATS
from snake_tui.pit.life import Life
from snake_tui.pit.rules import USUAL_SNAKES, VERSION
from snake_tui.runs import setup as setups
from snake_tui.runs.setup import Mode, Setup
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop

ALL_TIME, DAY = "server", "day "  # A server's tables. The second is followed by a date.


class Pit(Mode):
    """Its setup's `mode_data` is the version and the number of snakes, as in `v1 n31`."""

    name, label = "pit", tr_noop("The Pit")
    generates_levels, tick_cost = True, 40

    def setup(self, snakes: int = USUAL_SNAKES) -> Setup:
        return Setup(self, (), setups.new_seed(), mode_data=f"v{VERSION} n{snakes}")

    def stage(self, setup: Setup, number: int, before: Game | None) -> Game:
        return Life(setup.seed, self.snakes_in(setup))

    def snakes_in(self, setup: Setup) -> int:
        version = re.match("v([0-9]{1,4}) ", setup.mode_data)
        if version and int(version[1]) > VERSION:
            cause = tr_noop("it is a Pit of version {found}; this snake-tui plays up to {known}")
            raise NewerVersionError(tr(cause, found=int(version[1]), known=VERSION), key="options")
        found = re.fullmatch(f"v{VERSION} n([1-9][0-9]?)", setup.mode_data)
        if not found or int(found[1]) > SEATS or setup.first_stage != 1:
            raise InputError(tr("is not in the form that snake-tui writes"), key="options")
        return int(found[1])

    def last_stage(self, setup: Setup) -> int:
        return 1

    def score_table(self, setup: Setup) -> str:
        return setup.mode_data

    def has_records(self, table: str) -> bool:
        return table != ALL_TIME and not table.startswith(DAY)

    def stored_title(self, setup: Setup) -> str:
        return self.label

    def from_store(self, setup: Setup, table: str) -> Setup:
        self.snakes_in(setup)
        return setup

    def from_file(self, setup: Setup, pack: str) -> Setup:
        return self.from_store(super().from_file(setup, pack), "")

    def title(self, table: str, stored_title: str) -> str:
        if table == ALL_TIME:
            return tr("The server's Pit, all time")
        if table.startswith(DAY):
            return tr("The server's Pit, {date}", date=printable(table.removeprefix(DAY)))
        snakes = printable(table.rpartition("n")[2])
        is_usual = snakes == str(USUAL_SNAKES)
        return tr(self.label) if is_usual else tr("The Pit with {count} snakes", count=snakes)

    def level_title(self, setup: Setup, stage: int = 1) -> str:
        return self.title(setup.score_table, "")


PIT = Pit()
