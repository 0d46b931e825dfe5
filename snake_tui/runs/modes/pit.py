"""The Pit, alone: each life is a run."""

import re

from snake_tui.engine import Game
from snake_tui.errors import InputError, NewerVersionError
from snake_tui.pit.crowd import SEATS
from snake_tui.pit.life import Life
from snake_tui.pit.rules import USUAL_SNAKES, VERSION
from snake_tui.runs import setup as setups
from snake_tui.runs.setup import Mode, Setup, Stages, Storing
from snake_tui.runs.table_info import TableInfo
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop

ALL_TIME, DAY = "server", "day "  # A server's tables. The second is followed by a date.


class PitStages(Stages):
    are_generated, tick_cost = True, 40

    def game(self, setup: Setup, number: int, cleared: Game | None) -> Game:
        return Life(setup.seed, PIT.snakes_in(setup))

    def last(self, setup: Setup) -> int:
        return 1


class PitStoring(Storing):
    def table_key(self, setup: Setup) -> str:
        return setup.mode_data

    def title(self, setup: Setup) -> str:
        return Pit.label

    def check(self, setup: Setup) -> None:
        PIT.snakes_in(setup)


class PitTable(TableInfo):
    @property
    def title(self) -> str:
        table = self.key
        if table == ALL_TIME:
            return tr("The server's Pit, all time")
        if table.startswith(DAY):
            return tr("The server's Pit, {date}", date=printable(table.removeprefix(DAY)))
        snakes = printable(table.rpartition("n")[2])
        is_usual = snakes == str(USUAL_SNAKES)
        return tr(Pit.label) if is_usual else tr("The Pit with {count} snakes", count=snakes)

    @property
    def has_records(self) -> bool:
        return self.key != ALL_TIME and not self.key.startswith(DAY)


class Pit(Mode):
    """Its setup's `mode_data` is the version and the number of snakes, as in `v1 n31`."""

    name, label = "pit", tr_noop("The Pit")
    stages = PitStages()
    storing = PitStoring()
    table_info = PitTable

    def setup(self, snakes: int = USUAL_SNAKES) -> Setup:
        return Setup(self, (), setups.new_seed(), mode_data=f"v{VERSION} n{snakes}")

    def snakes_in(self, setup: Setup) -> int:
        version = re.match("v([0-9]{1,4}) ", setup.mode_data)
        if version and int(version[1]) > VERSION:
            cause = tr_noop("it is a Pit of version {found}; this snake-tui plays up to {known}")
            raise NewerVersionError(tr(cause, found=int(version[1]), known=VERSION), key="options")
        found = re.fullmatch(f"v{VERSION} n([1-9][0-9]?)", setup.mode_data)
        if not found or int(found[1]) > SEATS or setup.first_stage != 1:
            raise InputError(tr("is not in the form that snake-tui writes"), key="options")
        return int(found[1])


PIT = Pit()
