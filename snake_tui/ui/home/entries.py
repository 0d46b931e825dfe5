"""What the main menu offers."""

from typing import NamedTuple

from snake_tui.translation import tr
from snake_tui.ui import routes
from snake_tui.ui.kit.destination import Destination


class Entry(NamedTuple):
    """A line of a menu. `mode` is the key of its best score."""

    name: str
    about: str
    destination: Destination
    mode: str = ""


class Progress(NamedTuple):
    main: Entry
    bests: dict[str, str]


def groups() -> dict[str, list[Entry]]:
    return {
        tr("Games"): [
            Entry(tr("Campaign"), tr("Three worlds and a course"), routes.CAMPAIGN(), "campaign"),
            Entry(tr("Versus"), tr("Friends, rivals and bots"), routes.LOBBY()),
            Entry(tr("Daily"), tr("One stage for everyone"), routes.DAILY(), "daily"),
            Entry(tr("Classic"), tr("Fill an empty board"), routes.CLASSIC(), "classic"),
            Entry(tr("Original"), tr("The endless course game"), routes.ORIGINAL(), "original"),
        ],
        tr("Make and learn"): [
            Entry(tr("Levels"), tr("Play, draw and import your own"), routes.LEVELS()),
            Entry(tr("Puzzle"), tr("Baekjoon 3190: step or check"), routes.PUZZLE_INPUT()),
            Entry(tr("Watch"), tr("The autopilot, or a replay file"), routes.WATCH()),
        ],
        tr("You"): [
            Entry(tr("High scores"), tr("The top ten of every mode"), routes.SCORES(None, "")),
            Entry(tr("Statistics"), tr("Totals, deaths and every run"), routes.STATISTICS()),
            Entry(tr("Settings"), tr("Name, speed, looks and keys"), routes.SETTINGS()),
            Entry(tr("Help"), tr("Rules, legend and keys"), routes.HELP()),
        ],
    }
