"""What the walls, floor and patrols of each place look like."""

from typing import NamedTuple


class Scenery(NamedTuple):
    """A place's look.

    `walls` and `floors` are textures of two characters, which vary from cell to cell.
    """

    hues: str  # Of the walls, in the order of `Look.hues`. The floor takes a little of it.
    walls: tuple[str, ...]
    wall_ink: str
    floors: tuple[str, ...]
    patrol: str = ""  # Its emoji, if not the usual one.


VARIANTS = "0123"  # The shapes of wall and floor tiles that pick a texture.
_GRASS, _PEBBLES = (",,", " ,", '" ', "' "), (". ", " .", ".:", ". ")
_BRICKS, _PLANKS = ("┴┬", "┬┴", "┴─", "┬─"), ("──", "─╴", "╶─", "─·")
SCENERIES = {
    # The worlds, and the other modes
    "orchard": Scenery(
        "#008700 #5f875f #5f875f green", ("▚▗", "▘▞", "▖▝", "▞▖"), "d", _GRASS, "🐝"
    ),
    "clockwork": Scenery(
        "#005f87 #005f87 #5f8787 blue",
        ("══", "╪═", "═╪", "□═"),
        "l",
        ("+ ", " +", "- ", " -"),
        "🤖",
    ),
    "caverns": Scenery(
        "#875f87 #875faf #875f87 magenta", ("◢▄", "◤ ", "▂◣", " ◥"), "d", _PEBBLES, "🦇"
    ),
    "course": Scenery("#875f3f #af875f #87755f yellow", _BRICKS, "d", _GRASS),
    "original": Scenery(
        "#5f5faf #5f5faf #5f5faf blue", ("01", "10", "11", "00"), "l", ("_ ", " .", "; ", " _")
    ),
    "classic": Scenery("#87754f #87754f #87754f yellow", _PLANKS, "d", _GRASS),
    # The arenas
    "meadow": Scenery("#5f7537 #5f7537 #5f7537 green", ("╫─", "─╫", "╫╫", "──"), "d", _GRASS),
    "fair": Scenery("#875f75 #875f75 #875f75 magenta", ("▌▌",) * 4, "l", ("· ", " °", "* ", " ·")),
    "space": Scenery(
        "#4f5f9f #4f5f9f #4f5f9f blue", ("▪ ", " ▫", "▫▪", "──"), "l", ("· ", " +", ". ", " *")
    ),
    "bakery": Scenery(
        "#9f6f4f #9f6f4f #9f6f4f yellow", ("╱ ", " ╲", "- ", " •"), "l", ("- ", " /", ". ", " '")
    ),
    "sea": Scenery(
        "#00758f #00758f #00758f cyan", ("▚▗", "▘▞", "▖▝", "▞▖"), "d", ("~~", " ~", "~ ", "≈ ")
    ),
    "swamp": Scenery("#6f6f4f #6f6f4f #6f6f4f white", ("╱╲", "╲╲", "╱╱", "╲╱"), "d", _PEBBLES),
    "stadium": Scenery("#5f6f7f #5f6f7f #5f6f7f white", _BRICKS, "d", ("  ",) * 4),
}
_OF_ARENAS = {
    "Meadow": "meadow",
    "Pinwheel": "fair",
    "Portals": "space",
    "Doughnut": "bakery",
    "No Shores": "sea",
    "Bad Harvest": "swamp",
}


def of_arena(level_name: str) -> str:
    return _OF_ARENAS.get(level_name, "stadium")


# In a fight a dark bat is easily missed.
SCENERIES["mines"] = SCENERIES["caverns"]._replace(patrol=SCENERIES["clockwork"].patrol)
