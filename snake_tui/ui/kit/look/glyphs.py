"""The three sets of characters that the board can be drawn in."""

from collections.abc import Mapping
from typing import NamedTuple

from snake_tui.ui.kit.look.tiles import Kind, Mood, Tile

_HEADINGS = ("up", "right", "down", "left")
_JOINTS = ("lr", "du", "dr", "dl", "ru", "lu", "u", "r", "d", "l")


class Glyphs(NamedTuple):
    """A kind's second character, where it has one, is for its last two seconds."""

    kinds: Mapping[Kind, str]
    heads: str
    joints: str
    heat: str

    def of(self, tile: Tile) -> str:
        if tile.kind is Kind.HEAD:
            return self.heads[_HEADINGS.index(tile.shape)]
        if tile.kind is Kind.BODY:
            return self.joints[_JOINTS.index(tile.shape) if tile.shape in _JOINTS else 0]
        if tile.kind is Kind.HEAT:
            return self.heat[int(tile.shape) - 1]
        return self.kinds[tile.kind][-1 if tile.mood is Mood.FADING else 0]


def _kinds(characters: str) -> dict[Kind, str]:
    kinds = (Kind.FLOOR, Kind.PATH, Kind.GHOST, Kind.WALL, Kind.IMMUNE, Kind.CRASH)
    fading_kinds = (Kind.GROWTH, Kind.POISON, Kind.GOLDEN, Kind.REVERSE, Kind.GATE)
    return dict(zip((*kinds, *fading_kinds), characters.split(), strict=True))


GLYPHS = {
    "default": Glyphs(_kinds("· ∙ ░ █ ▒ X ●○ ✘× ★☆ ⇄~ ◈◇"), "▲►▼◄", "━┃┏┓┗┛╹╺╻╸", "◦•●◉"),
    "course": Glyphs(_kinds("· ∙ o ■ □ X ★☆ ◎○ ♣♧ §~ ♡◇"), "@@@@", "O" * 10, "◦•●◉"),
    "ascii": Glyphs(_kinds(". : % # + X *' x, $s ~- Gg"), "^>v<", "o" * 10, "=&%@"),
}

# The default glyphs, drawn out for cells of 4x2 characters.
LARGE_SPRITES = {
    "●": ("▟██▙", "▜██▛"),
    "○": ("╭──╮", "╰──╯"),
    "✘": ("▀▄▄▀", "▄▀▀▄"),
    "×": (" ╲╱ ", " ╱╲ "),
    "★": ("▗▟▙▖", "▝▜▛▘"),
    "☆": (" ╱╲ ", " ╲╱ "),
    "⇄": ("━━━►", "◄━━━"),
    "◈": ("╔══╗", "╚══╝"),
    "◇": ("┌╌╌┐", "└╌╌┘"),
    "X": (" ╲╱ ", " ╱╲ "),
    "▲": ("●  ●", "    "),
    "►": ("  ● ", "  ● "),
    "▼": ("    ", "●  ●"),
    "◄": (" ●  ", " ●  "),
}
