"""The three sets of characters that the board can be drawn in."""

from collections.abc import Mapping
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from snake_tui.ui.kit.look.kinds import LOOKS, Kind
from snake_tui.ui.kit.look.tiles import LARGE, CellSize, Mood, Tile, owner_mark

_HEADINGS = ("up", "right", "down", "left")
_JOINTS = ("lr", "du", "dr", "dl", "ru", "lu", "u", "r", "d", "l")
_ARROWS = "^>v<"
_FILLING = (Kind.WALL, Kind.IMMUNE, Kind.DARK, Kind.HAZARD)
# A default glyph drawn out for cells of 2x1 and of 4x2 characters, so that it is in their middle.
_DRAWN_OUT = {
    "●": ("◖◗", "▟██▙", "▜██▛"),
    "○": ("()", "╭──╮", "╰──╯"),
    "✘": ("►◄", "▀▄▄▀", "▄▀▀▄"),
    "×": ("><", " ╲╱ ", " ╱╲ "),
    "★": ("◄►", "▗▟▙▖", "▝▜▛▘"),
    "☆": ("<>", " ╱╲ ", " ╲╱ "),
    "⇄": ("↓↑", "━━━►", "◄━━━"),
    "~": ("~~", "╌╌╌>", "<╌╌╌"),
    "◈": ("╣╠", "╝╔╗╚", "╗╚╝╔"),
    "◇": ("┤├", "┘┌┐└", "┐└┘┌"),
    "◘": ("╬╬", "▞██▚", "▚██▞"),
    "⌂": ("╔╗", "╔══╗", "║  ║"),
    "e": ("┌┐", "┌──┐", "│  │"),
    "X": ("╳╳", "╳╳╳╳", "╳╳╳╳"),
}


class Glyphs(NamedTuple):
    kinds: Mapping[Kind, str]
    heads: str
    joints: str
    ghost: str
    heat: str
    arrows: str
    drawn_out: Mapping[str, tuple[str, str, str]] = {}

    def of(self, tile: Tile) -> str:
        match tile.kind:
            case Kind.HEAD:
                return self.heads[_HEADINGS.index(tile.shape)]
            case Kind.BODY if tile.owner:
                return owner_mark(tile.owner)
            case Kind.BODY | Kind.GHOST:
                joints = self.joints if tile.kind is Kind.BODY else self.ghost
                return joints[_JOINTS.index(tile.shape) if tile.shape in _JOINTS else 0]
            case Kind.NUMBER | Kind.KEY:
                return tile.shape
            case Kind.DOOR:
                return tile.shape.upper()
            case Kind.HEAT:
                return self.heat[int(tile.shape) - 1]
            case Kind.PATH if tile.shape:
                return self.arrows[_HEADINGS.index(tile.shape)]
        return self.kinds[tile.kind][-1 if tile.mood is Mood.FADING else 0]

    def rows(self, tile: Tile, size: CellSize) -> list[str]:
        """The characters of a whole cell."""
        kind, glyph, width = tile.kind, self.of(tile), size.columns
        if tile.text and kind is not Kind.BODY:
            return [
                set_cell_size(" " * ((width - cell_len(tile.text)) // 2) + tile.text, width),
                *[" " * width] * (size.rows - 1),
            ]
        if kind in (Kind.NUMBER, Kind.KEY, Kind.DOOR):
            return _lettered(tile, glyph, size, is_ascii=not self.drawn_out)
        if kind in _FILLING and glyph not in "■□":
            return [glyph * width] * size.rows
        if kind in (Kind.BODY, Kind.GHOST) and self.drawn_out and not tile.owner:
            return _spine(glyph, tile.shape, size, "━┃" if kind is Kind.BODY else "─│")
        if glyph in self.drawn_out and size.columns in (2, 4):
            return list(self.drawn_out[glyph][1:] if size == LARGE else self.drawn_out[glyph][:1])
        if kind is Kind.HEAD and tile.owner and width > 1:
            glyph = self.arrows[_HEADINGS.index(tile.shape)] if glyph == "@" else glyph
        elif kind is Kind.HEAD and glyph == "@" and width > 1:
            arrow = _ARROWS[_HEADINGS.index(tile.shape)]
            glyph = arrow + glyph if tile.shape == "left" else glyph + arrow
        if kind in (Kind.FLOOR, Kind.PATH, Kind.TRACK):
            return [(" " * ((width - 1) // 2) + glyph).ljust(width), " " * width][: size.rows]
        is_doubled = width % 2 == 0 and (glyph.isascii() or kind is Kind.HEAD or size == LARGE)
        return [((glyph * 2)[:2] if is_doubled else glyph).center(width)] * size.rows


def _lettered(tile: Tile, letter: str, size: CellSize, *, is_ascii: bool) -> list[str]:
    if tile.kind is Kind.DOOR:
        return [(letter * 2)[: size.columns].center(size.columns)] * size.rows
    if tile.kind is Kind.KEY and size == LARGE and not is_ascii:
        return [f"({letter})╥", "    "]
    mark = (
        ("-" if is_ascii else "╖")
        if tile.kind is Kind.KEY
        else " "
        if tile.mood is Mood.FADING
        else "!"
    )
    return [(letter + mark)[: size.columns].center(size.columns), " " * size.columns][: size.rows]


def _spine(glyph: str, joints: str, size: CellSize, lines: str) -> list[str]:
    """A line along the body, which shows its windings where it lies against itself."""
    across, down = lines[0], lines[1]
    before, after = (size.columns - 1) // 2, size.columns // 2
    left, right = (across if way in joints else " " for way in "lr")
    below = " " * before + (down if "d" in joints else " ") + " " * after
    return [left * before + glyph + right * after, below][: size.rows]


def _column(index: int) -> dict[Kind, str]:
    return {kind: look.glyphs.split()[index] for kind, look in LOOKS.items() if look.glyphs}


GLYPHS = {
    "default": Glyphs(_column(0), "▲►▼◄", "━┃┏┓┗┛╹╺╻╸", "─│╭╮╰╯╵╶╷╴", "◦•●◉", "↑→↓←", _DRAWN_OUT),
    "course": Glyphs(_column(1), "@@@@", "O" * 10, "o" * 10, "◦•●◉", "↑→↓←"),
    "ascii": Glyphs(_column(2), _ARROWS, "o" * 10, '"' * 10, "=&%@", _ARROWS),
}
