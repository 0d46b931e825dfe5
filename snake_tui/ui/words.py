"""Wording that several screens share, so that they agree."""

from rich.cells import cell_len, set_cell_size

from snake_tui.engine import Cause, Mission
from snake_tui.text import counted

DEATHS = {
    Cause.WALL: "You hit a wall.",
    Cause.SELF: "You ran into yourself.",
    Cause.POISON: "Poison left you too short.",
    Cause.REVERSED: "You turned straight back.",
}
ENDINGS: dict[str | None, str] = {
    Cause.WALL: "Wall",
    Cause.SELF: "Own body",
    Cause.POISON: "Poison",
    Cause.REVERSED: "Turned back",
    "won": "Won",
    "quit": "Gave up",
    None: "Unfinished",
}


def clock(time_ms: float) -> str:
    minutes, seconds = divmod(int(time_ms // 1000), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def stars(earned: int) -> str:
    return "★" * earned + "☆" * (3 - earned)


def goals(mission: Mission) -> list[str]:
    asked = (
        (mission.length, f"Reach length {mission.length}"),
        (mission.growth, f"Eat {counted(mission.growth, 'growth apple')}"),
        (mission.poison, f"Eat {counted(mission.poison, 'poison apple')}"),
        (mission.gates, f"Pass {counted(mission.gates, 'gate')}"),
    )
    return [words for need, words in asked if need]


def par_note(mission: Mission) -> str:
    if mission.par_ms is None:
        return ""
    return f"Par {clock(mission.par_ms)} for ★★★"


def fitted(text: str, width: int) -> str:
    """Text padded or cut to a width in terminal columns."""
    if cell_len(text) > width:
        return set_cell_size(text, width - 1) + "…"
    return set_cell_size(text, width)
