"""Wording that several screens share, so that they agree. Widths are in terminal columns."""

from rich.cells import cell_len, set_cell_size
from textual.content import Content

from snake_tui.engine import Cause, Mission
from snake_tui.storage.runs import QUIT, WON
from snake_tui.translation import tr, tr_n, tr_noop

ENDINGS: dict[str | None, str] = {
    Cause.WALL: tr_noop("Wall"),
    Cause.SELF: tr_noop("Own body"),
    Cause.POISON: tr_noop("Poison"),
    Cause.REVERSED: tr_noop("Turned back"),
    WON: tr_noop("Won"),
    QUIT: tr_noop("Gave up"),
    None: tr_noop("Unfinished"),
}
ACTIONS = {
    "up": tr_noop("Up"),
    "down": tr_noop("Down"),
    "left": tr_noop("Left"),
    "right": tr_noop("Right"),
    "pause": tr_noop("Pause"),
    "hint": tr_noop("Hint"),
}


def clock(time_ms: float) -> str:
    minutes, seconds = divmod(int(time_ms // 1000), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def stars(earned: int) -> str:
    return "★" * earned + "☆" * (3 - earned)


def goals(mission: Mission) -> list[str]:
    growth, poison, gates = mission.growth, mission.poison, mission.gates
    asked = (
        (mission.length, tr("Reach length {length}", length=mission.length)),
        (growth, tr_n("Eat {count:,} growth apple", "Eat {count:,} growth apples", growth)),
        (poison, tr_n("Eat {count:,} poison apple", "Eat {count:,} poison apples", poison)),
        (gates, tr_n("Pass {count:,} gate", "Pass {count:,} gates", gates)),
    )
    return [words for need, words in asked if need]


def par_note(mission: Mission) -> str:
    return "" if mission.par_ms is None else tr("Par {time} for ★★★", time=clock(mission.par_ms))


def emphasised(sentence: str, part: str, style: str) -> Content:
    before, found, after = sentence.partition(part)
    return Content.assemble(before, (found, style), after)


def fitted(text: str, width: int) -> str:
    """Text padded or cut to a width."""
    if cell_len(text) > width:
        return set_cell_size(text, width - 1) + "…"
    return set_cell_size(text, width)


def left(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))


def right(text: str, width: int) -> str:
    return " " * (width - cell_len(text)) + text


def centred(text: str, width: int) -> str:
    return left(" " * ((width - cell_len(text)) // 2) + text, width)


def apart(name: str, value: str, width: int) -> str:
    """The name at one end, and the value at the other."""
    return name + right(value, width - cell_len(name))
