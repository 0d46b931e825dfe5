"""The modes. Each file has a `Mode`, and those of its parts that differ from the usual."""

from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.runs.modes.daily import DAILY
from snake_tui.runs.modes.descent import DESCENT, WEEKLY
from snake_tui.runs.modes.original import ORIGINAL
from snake_tui.runs.modes.pit import PIT
from snake_tui.runs.setup import Mode

__all__ = [
    "CAMPAIGN",
    "CLASSIC",
    "CUSTOM",
    "DAILY",
    "DESCENT",
    "MODES",
    "ORIGINAL",
    "PIT",
    "WEEKLY",
    "mode_named",
]

MODES = {
    mode.name: mode for mode in (CAMPAIGN, DESCENT, WEEKLY, PIT, ORIGINAL, CLASSIC, DAILY, CUSTOM)
}


def mode_named(name: str) -> Mode:
    if name not in MODES:
        raise ValueError(f"there is no mode {name!r}")
    return MODES[name]
