"""How a run ended, in words."""

from typing import NamedTuple

from snake_tui.engine import Cause
from snake_tui.translation import tr_noop

WON, QUIT = "won", "quit"


class Ending(NamedTuple):
    """The words for one ending: a label for a table, and for a death a sentence."""

    label: str
    sentence: str = ""


ENDINGS: dict[str | None, Ending] = {
    Cause.WALL: Ending(tr_noop("Wall"), tr_noop("You hit a wall.")),
    Cause.SELF: Ending(tr_noop("Own body"), tr_noop("You ran into yourself.")),
    Cause.POISON: Ending(tr_noop("Poison"), tr_noop("Poison left you too short.")),
    Cause.REVERSED: Ending(tr_noop("Turned back"), tr_noop("You turned straight back.")),
    Cause.PATROL: Ending(tr_noop("Patrol"), tr_noop("A patrol caught you.")),
    Cause.TIME: Ending(tr_noop("Out of time"), tr_noop("Time ran out.")),
    Cause.BODY: Ending(tr_noop("Boss"), tr_noop("The boss got you.")),
    Cause.STARVED: Ending(tr_noop("Hunger"), tr_noop("Hunger left you too short.")),
    WON: Ending(tr_noop("Won")),
    QUIT: Ending(tr_noop("Gave up")),
    None: Ending(tr_noop("Unfinished")),
}
