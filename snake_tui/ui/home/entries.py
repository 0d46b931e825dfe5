"""What the main menu offers."""

from typing import NamedTuple

from snake_tui import guest
from snake_tui.translation import tr
from snake_tui.ui import routes
from snake_tui.ui.kit.destination import Destination


class Entry(NamedTuple):
    """A line of a menu. `mode` is the key of its best score. More and Back have no destination."""

    name: str
    about: str
    destination: Destination | None
    mode: str = ""


class Progress(NamedTuple):
    main: Entry
    bests: dict[str, str]
    races: tuple[Entry, ...] = ()


def first_page(progress: Progress, *, is_linked: bool) -> list[Entry]:
    """On a server, Quick match has the place of a friend's challenge."""
    quick = Entry(tr("Quick match"), tr("Against whoever is here"), routes.QUICK_MATCH())
    rooms = Entry(tr("Versus"), tr("Rooms to join, open or watch"), routes.ROOMS())
    lobby = Entry(tr("Versus"), tr("Friends, rivals and bots"), routes.LOBBY())
    return [
        *[quick] * is_linked,
        progress.main,
        Entry(tr("Descent"), tr("Never the same twice"), routes.DESCENT(), "descent"),
        Entry(tr("Daily"), tr("One stage for everyone"), routes.DAILY(), "daily"),
        Entry(tr("Campaign"), tr("Three worlds and a course"), routes.CAMPAIGN(), "campaign"),
        rooms if is_linked else lobby,
        Entry(tr("Classic"), tr("Fill an empty board"), routes.CLASSIC(), "classic"),
        Entry(tr("More"), tr("Records, levels, settings, help"), None),
        *(() if is_linked else progress.races),
    ]


def more_entries() -> list[Entry]:
    watch = tr("The autopilot at play") if guest.is_on() else tr("The autopilot, or a replay file")
    puzzle = tr("Trace it") if guest.is_on() else tr("Trace it, or check your solution")
    return [
        Entry(tr("Records"), tr("High scores and statistics"), routes.RECORDS(None, "")),
        Entry(tr("Settings"), tr("Name, skin, speed and keys"), routes.SETTINGS("skin")),
        Entry(tr("Levels"), tr("Play, draw and import your own"), routes.LEVELS()),
        Entry(tr("Original"), tr("The endless course game"), routes.ORIGINAL(), "original"),
        Entry(tr("Watch"), watch, routes.WATCH()),
        Entry(tr("Baekjoon 3190"), puzzle, routes.PUZZLE_INPUT()),
        Entry(tr("Help"), tr("Rules, pieces and keys"), routes.HELP()),
        Entry(tr("Back"), "", None),
    ]
