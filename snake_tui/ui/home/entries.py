"""What the main menu offers."""

from typing import NamedTuple

from snake_tui.system import guest
from snake_tui.translation import tr
from snake_tui.ui import routes
from snake_tui.ui.kit.destination import Destination


class MenuLine(NamedTuple):
    """A line of a menu. `mode` is the key of its best score. More and Back have no destination."""

    name: str
    about: str
    destination: Destination | None
    mode: str = ""


class PlayerProgress(NamedTuple):
    main: MenuLine
    bests: dict[str, str]
    races: tuple[MenuLine, ...] = ()


def first_page(progress: PlayerProgress, *, is_linked: bool) -> list[MenuLine]:
    """The menu's first page. On a server the Pit leads, and no friend's challenge is shown."""
    about_pit = tr("With whoever is here") if is_linked else tr("Outgrow 30 rivals")
    pit = MenuLine(tr("The Pit"), about_pit, routes.PIT(), "pit")
    rooms = MenuLine(tr("Versus"), tr("Rooms to join, open or watch"), routes.ROOMS())
    lobby = MenuLine(tr("Versus"), tr("Friends, rivals and bots"), routes.LOBBY())
    return [
        *([pit] if is_linked else []),
        progress.main,
        MenuLine(tr("Descent"), tr("Cards and bosses"), routes.DESCENT(), "descent"),
        *([] if is_linked else [pit]),
        MenuLine(tr("Daily"), tr("One stage for everyone"), routes.DAILY(), "daily"),
        MenuLine(tr("Campaign"), tr("Three worlds, a course"), routes.CAMPAIGN(), "campaign"),
        rooms if is_linked else lobby,
        MenuLine(tr("Classic"), tr("Plain, or with twists"), routes.CLASSIC(), "classic"),
        MenuLine(tr("More"), tr("Records, levels, settings, help"), None),
        *(() if is_linked else progress.races),
    ]


def more_entries() -> list[MenuLine]:
    watch = tr("The autopilot at play") if guest.is_on() else tr("The autopilot, or a replay file")
    puzzle = tr("Trace it") if guest.is_on() else tr("Trace it, or check your solution")
    return [
        MenuLine(tr("Records"), tr("High scores and statistics"), routes.RECORDS(None, "")),
        MenuLine(tr("Settings"), tr("Name, skin, speed and keys"), routes.SETTINGS("skin")),
        MenuLine(tr("Levels"), tr("Play, draw and import your own"), routes.LEVELS()),
        MenuLine(tr("Original"), tr("The endless course game"), routes.ORIGINAL(), "original"),
        MenuLine(tr("Watch"), watch, routes.WATCH()),
        MenuLine(tr("Baekjoon 3190"), puzzle, routes.PUZZLE_INPUT()),
        MenuLine(tr("Help"), tr("Rules, pieces and keys"), routes.HELP(None)),
        MenuLine(tr("Back"), "", None),
    ]
