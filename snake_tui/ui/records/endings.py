"""How a run ended, in a word or two."""

from snake_tui.engine import Cause
from snake_tui.storage.runs import QUIT, WON
from snake_tui.translation import tr_noop

ENDINGS: dict[str | None, str] = {
    Cause.WALL: tr_noop("Wall"),
    Cause.SELF: tr_noop("Own body"),
    Cause.POISON: tr_noop("Poison"),
    Cause.REVERSED: tr_noop("Turned back"),
    Cause.PATROL: tr_noop("Patrol"),
    Cause.TIME: tr_noop("Out of time"),
    WON: tr_noop("Won"),
    QUIT: tr_noop("Gave up"),
    None: tr_noop("Unfinished"),
}
