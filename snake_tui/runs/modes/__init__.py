"""The modes. Each file has a `Mode`, and those of its parts that differ from the usual.

A mode's file is imported when first needed, so that a stage loads neither Descent nor the Pit.
"""

from functools import cache
from pkgutil import resolve_name

from snake_tui.runs.setup import Mode

# Each mode's stored name, and where it is in this package. Tables are listed in this order.
MODES = {
    "campaign": "campaign:CAMPAIGN",
    "descent": "descent:DESCENT",
    "weekly": "descent:WEEKLY",
    "pit": "pit:PIT",
    "original": "original:ORIGINAL",
    "classic": "classic:CLASSIC",
    "daily": "daily:DAILY",
    "custom": "custom:CUSTOM",
}


def checked_name(name: str) -> str:
    """A mode's stored name, as it is. Raises `ValueError` if no mode has it."""
    if name not in MODES:
        raise ValueError(f"there is no mode {name!r}")
    return name


@cache
def mode_named(name: str) -> Mode:
    mode: Mode = resolve_name(f"{__name__}.{MODES[checked_name(name)]}")
    return mode
