"""What the main menu offers."""

from collections.abc import Mapping
from typing import NamedTuple

from snake_tui.system import guest
from snake_tui.translation import tr
from snake_tui.ui import routes
from snake_tui.ui.kit.destination import Destination


class MenuLine(NamedTuple):
    """A line of a menu. More and Back have no destination.

    Its `note` is always beside it, and `about` is shown only while it is highlighted.
    `mode` is the key of what the player has earned there.
    """

    name: str
    about: str
    destination: Destination | None
    mode: str = ""
    note: str = ""


class PlayerProgress(NamedTuple):
    main: MenuLine
    earned: Mapping[str, str] = {}
    daily_note: str = ""
    races: tuple[MenuLine, ...] = ()


def first_page(progress: PlayerProgress, *, is_linked: bool) -> list[MenuLine]:
    """The menu's first page. On a server the Pit leads, and no friend's challenge is shown."""
    pit = MenuLine(tr("The Pit"), tr("Outgrow 30 rivals"), routes.PIT(), "pit")
    shared_pit = pit._replace(about=tr("With whoever is here"))
    rooms = MenuLine(tr("Versus"), tr("Rooms to join, open or watch"), routes.ROOMS())
    lobby = MenuLine(tr("Versus"), tr("Friends, rivals and bots"), routes.LOBBY())
    campaign = MenuLine(
        tr("Campaign"),
        tr("Three worlds, The Course"),
        routes.CAMPAIGN(),
        "campaign",
        tr("missions, course game"),
    )
    daily = MenuLine(
        tr("Daily"), tr("One stage for everyone"), routes.DAILY(), "daily", progress.daily_note
    )
    return [
        *([shared_pit] if is_linked else []),
        progress.main,
        campaign,
        MenuLine(tr("Descent"), tr("Cards and bosses"), routes.DESCENT(), "descent"),
        *([] if is_linked else [pit]),
        daily,
        rooms if is_linked else lobby,
        MenuLine(tr("Classic"), tr("Plain, or with twists"), routes.CLASSIC(), "classic"),
        MenuLine(tr("Records"), tr("Scores and statistics"), routes.RECORDS(None, "")),
        MenuLine(tr("More"), tr("Settings, levels, Original"), None),
        *(() if is_linked else progress.races),
    ]


def more_page() -> list[MenuLine]:
    watch = tr("The autopilot at play") if guest.is_on() else tr("The autopilot, or a replay file")
    puzzle = tr("Trace it") if guest.is_on() else tr("Trace it, or check your solution")
    original = MenuLine(
        tr("Original"),
        tr("The endless course game"),
        routes.ORIGINAL(),
        "original",
        tr("course game"),
    )
    return [
        MenuLine(tr("Settings"), tr("Name, skin, speed and keys"), routes.SETTINGS("skin")),
        MenuLine(tr("Levels"), tr("Play, draw and import your own"), routes.LEVELS()),
        original,
        MenuLine(tr("Watch"), watch, routes.WATCH()),
        MenuLine(tr("Baekjoon 3190"), puzzle, routes.PUZZLE_INPUT()),
        MenuLine(tr("Help"), tr("What each line is for"), routes.TITLE_HELP()),
        MenuLine(tr("Back"), "", None),
    ]
