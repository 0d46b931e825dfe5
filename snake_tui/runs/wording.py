"""Times and stars in words, for screens and for the command line."""

from typing import NamedTuple

from snake_tui.engine import Cause
from snake_tui.runs.options import RunKind, Speed
from snake_tui.translation import tr, tr_noop


def clock(time_ms: float) -> str:
    minutes, seconds = divmod(int(time_ms // 1000), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def exact(time_ms: int) -> str:
    """A time with hundredths."""
    if time_ms < 60_000:
        return tr("{seconds:.2f} s", seconds=time_ms // 10 / 100)
    return f"{clock(time_ms)}.{time_ms % 1000 // 10:02}"


def against(time_ms: int, best_ms: int) -> str:
    """The seconds by which a time is under or over another."""
    return f"{'−' if time_ms < best_ms else '+'}{abs(time_ms - best_ms) // 10 / 100:.2f}"


def stars(earned: int, most: int) -> str:
    return "★" * earned + "☆" * (most - earned)


WON, QUIT = "won", "quit"


class EndingWords(NamedTuple):
    """The words for one ending: a label for a table, and for a death a sentence."""

    label: str
    sentence: str = ""


ENDINGS: dict[str | None, EndingWords] = {
    Cause.WALL: EndingWords(tr_noop("Wall"), tr_noop("You hit a wall.")),
    Cause.SELF: EndingWords(tr_noop("Own body"), tr_noop("You ran into yourself.")),
    Cause.POISON: EndingWords(tr_noop("Poison"), tr_noop("Poison left you too short.")),
    Cause.REVERSED: EndingWords(tr_noop("Turned back"), tr_noop("You turned straight back.")),
    Cause.PATROL: EndingWords(tr_noop("Patrol"), tr_noop("A patrol caught you.")),
    Cause.TIME: EndingWords(tr_noop("Out of time"), tr_noop("Time ran out.")),
    Cause.BODY: EndingWords(tr_noop("Rival"), tr_noop("Another snake got you.")),
    Cause.STARVED: EndingWords(tr_noop("Hunger"), tr_noop("Hunger left you too short.")),
    Cause.HUNTED: EndingWords(tr_noop("Hunter"), tr_noop("The hunter caught you.")),
    Cause.DROWNED: EndingWords(tr_noop("Water"), tr_noop("The water got you.")),
    Cause.BURNED: EndingWords(tr_noop("Fire"), tr_noop("The fire got you.")),
    Cause.GNAWED: EndingWords(tr_noop("Beetles"), tr_noop("The beetles left you too short.")),
    WON: EndingWords(tr_noop("Won")),
    QUIT: EndingWords(tr_noop("Gave up")),
    None: EndingWords(tr_noop("Unfinished")),
}


SPEEDS = {Speed.SLOW: tr_noop("slow"), Speed.NORMAL: tr_noop("normal"), Speed.FAST: tr_noop("fast")}


RUN_KINDS = {
    RunKind.RANKED: tr_noop("ranked"),
    RunKind.UNRANKED: tr_noop("unranked"),
    RunKind.PRACTICE: tr_noop("practice"),
}


def with_speed(title: str, speed: str) -> str:
    if speed == Speed.NORMAL:
        return title
    return tr("{title}, {speed}", title=title, speed=tr(SPEEDS[Speed(speed)]))
