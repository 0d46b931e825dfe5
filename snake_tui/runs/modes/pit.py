"""The Pit, alone: each life is a run. A server's tables of the Pit are named here too."""

import re
from datetime import date

from snake_tui.engine import Game
from snake_tui.errors import NewerVersionError, not_ours
from snake_tui.pit.crowd import SEATS
from snake_tui.pit.life import Life
from snake_tui.pit.tuning import REVISIONS, PitTuning
from snake_tui.revisions import Revision, joined, number_of, split_mark, titled
from snake_tui.runs import setup as setups
from snake_tui.runs.pit_figures import LifeFigures
from snake_tui.runs.pit_recap import recap_of
from snake_tui.runs.setup import Mode, Retries, Setup, Stages, Storing
from snake_tui.runs.table_info import TableInfo
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop

FORM = 1  # Of `mode_data` itself. A change to the rules is a revision, and leaves this as it is.
ALL_TIME, DAY = "server", "day "  # A server's tables. The second is followed by a date.


class PitStages(Stages):
    are_generated, tick_cost = True, 40

    def game(self, setup: Setup, number: int, cleared: Game | None) -> Game:
        snakes, revision = _read(setup)
        return Life(setup.seed, snakes, revision.tuning)

    def last(self, setup: Setup) -> int:
        return 1


class PitRetries(Retries):
    def next_try(self, setup: Setup, stage: int) -> Setup:
        """A new life at the latest revision. It keeps its crowd, unless that was the usual one."""
        snakes, revision = _read(setup)
        return PIT.setup(None if snakes == revision.tuning.usual_snakes else snakes)


class PitStoring(Storing):
    def table_key(self, setup: Setup) -> str:
        """The `mode_data`, but with the mark of the revision that began the table."""
        snakes, revision = _read(setup)
        return _written(snakes, revision.table_mark)

    def title(self, setup: Setup) -> str:
        return Pit.label

    def check(self, setup: Setup) -> None:
        _read(setup)


class PitTable(TableInfo):
    @property
    def title(self) -> str:
        """The title names the revision that began the table, unless that is the first."""
        key, mark = split_mark(self.key)
        number = number_of(mark)
        if key == ALL_TIME:
            title = tr("The server's Pit, all time")
        elif day := day_of(self.key):
            title = tr("The server's Pit, {date}", date=printable(day))
        elif (snakes := printable(key.rpartition("n")[2])) == str(_usual_snakes(number)):
            title = tr(Pit.label)
        elif snakes == "1":
            title = tr("The Pit with no rivals")
        else:
            title = tr("The Pit with {count} snakes", count=snakes)
        return titled(title, mark)

    @property
    def has_records(self) -> bool:
        return not self.key.startswith((ALL_TIME, DAY))


class Pit(Mode):
    """Its setup's `mode_data` is the form, the number of snakes and any mark, as in `v1 n31 r2`."""

    name, label = "pit", tr_noop("The Pit")
    has_ghosts = False  # Its rivals would not have met the same snake.
    stages = PitStages()
    retries = PitRetries()
    storing = PitStoring()
    table_info = PitTable

    def setup(
        self, snakes: int | None = None, revision: Revision[PitTuning] | None = None
    ) -> Setup:
        """A new life. By default it has the latest revision, and that revision's usual crowd."""
        revision = revision or REVISIONS.latest
        if snakes is None:
            snakes = revision.tuning.usual_snakes
        return Setup(self, (), setups.new_seed(), mode_data=_written(snakes, revision.mark))

    def life_figures(self, game: Game) -> LifeFigures:
        return recap_of(game.world, 0, {}).figures

    def snakes_in(self, setup: Setup) -> int:
        return _read(setup)[0]

    def revision_of(self, setup: Setup) -> Revision[PitTuning]:
        return _read(setup)[1]


PIT = Pit()


def all_time_table() -> str:
    """The key of the all-time table that a server's lives now enter."""
    return joined(ALL_TIME, REVISIONS.latest.table_mark)


def table_of_day(day: date) -> str:
    """The key of the table that a server's lives enter on this day."""
    return joined(f"{DAY}{day}", REVISIONS.latest.table_mark)


def day_of(table: str) -> str:
    """The date in the key of a server's table for one day. It is empty for any other table."""
    return split_mark(table)[0].removeprefix(DAY) if table.startswith(DAY) else ""


def _written(snakes: int, mark: str) -> str:
    return joined(f"v{FORM}", f"n{snakes}", mark)


def _read(setup: Setup) -> tuple[int, Revision[PitTuning]]:
    """A setup's number of snakes, and its revision. Raises `InputError` if it cannot be played."""
    form = re.match("v([0-9]{1,4}) ", setup.mode_data)
    if form and int(form[1]) > FORM:
        cause = tr_noop("it is a Pit of version {found}; this snake-tui plays up to {known}")
        raise NewerVersionError(tr(cause, found=int(form[1]), known=FORM), key="options")
    rest, mark = split_mark(setup.mode_data)
    revision = REVISIONS.stored(mark)
    found = re.fullmatch(f"v{FORM} n([1-9][0-9]?)", rest)
    if not found or int(found[1]) > SEATS or setup.first_stage != 1:
        raise not_ours("options")
    return int(found[1]), revision


def _usual_snakes(number: int) -> int:
    """The usual crowd of a revision. A table from a later snake-tui goes by our latest."""
    known = {revision.number: revision for revision in REVISIONS.all}
    return known.get(number, REVISIONS.latest).tuning.usual_snakes
