"""What each world's walls, floor and patrols look like."""

from typing import NamedTuple


class Scenery(NamedTuple):
    """A world's look.

    `walls` and `floors` are textures of two characters, which vary from cell to cell.
    """

    hues: str  # Of the walls, in the order of `Look.hues`. The floor takes a little of it.
    walls: tuple[str, ...]
    wall_ink: str
    floors: tuple[str, ...]
    patrol: str


VARIANTS = "0123"  # The shapes of wall and floor tiles that pick a texture.
SCENERIES = {
    "orchard": Scenery(
        "#008700 #5f875f #5f875f green",
        ("▚▗", "▘▞", "▖▝", "▞▖"),
        "d",
        (",,", " ,", '" ', "' "),
        "🐝",
    ),
    "clockwork": Scenery(
        "#005f87 #005f87 #5f8787 blue",
        ("══", "╪═", "═╪", "□═"),
        "l",
        ("+ ", " +", "- ", " -"),
        "🤖",
    ),
    "caverns": Scenery(
        "#875f87 #875faf #875f87 magenta",
        *(("◢▄", "◤ ", "▂◣", " ◥"), "d", (". ", " .", ".:", ". "), "🦇"),
    ),
}
