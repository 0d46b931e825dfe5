"""The three sets of single characters, and how one is spread over a larger cell."""

from collections.abc import Sequence
from typing import NamedTuple

from snake_tui.ui.look.kinds import KEY_MARKS, LOOKS, Kind
from snake_tui.ui.look.snakes import BOSS_NAMES
from snake_tui.ui.look.tiles import LARGE, CellSize

HEADINGS = ("up", "right", "down", "left")
_JOINTS = ("lr", "du", "dr", "dl", "ru", "lu", "u", "r", "d", "l")
_ARROWS = "^>v<"
_FILLING = (
    Kind.WALL,
    Kind.IMMUNE,
    Kind.DARK,
    Kind.HAZARD,
    Kind.VENOM,
    Kind.ICE,
    Kind.WATER,
    Kind.FIRE,
)


class Glyphs(NamedTuple):
    """A set's characters for the kinds that have several shapes. `Look.glyphs` has the rest."""

    column: int
    heads: str
    joints: str
    ghost: str
    heat: str
    arrows: str
    signposts: str = "↑→↓←"
    route: str = "△▷▽◁"
    bosses: str = "◙◚╬▦Ω♦"

    def of(self, kind: Kind) -> dict[str, str]:
        """A kind's glyphs, by shape. A second character is for when it fades."""
        by_kind: dict[Kind, tuple[Sequence[str], Sequence[str]]] = {
            Kind.HEAD: (HEADINGS, self.heads),
            Kind.BODY: (_JOINTS, self.joints),
            Kind.GHOST: (_JOINTS, self.ghost),
            Kind.PATH: (HEADINGS, self.arrows),
            Kind.ARROW: (HEADINGS, self.signposts),
            Kind.ROUTE: (HEADINGS, self.route),
            Kind.BOSS: (BOSS_NAMES, [head + "z" for head in self.bosses]),
            Kind.HEAT: (tuple("1234"), self.heat),
            Kind.NUMBER: (tuple("123456789"), "123456789"),
            Kind.KEY: (tuple(KEY_MARKS), "abc"),
            Kind.DOOR: (tuple(KEY_MARKS), "ABC"),
        }
        shapes, glyphs = by_kind.get(kind, ((), ""))
        usual = LOOKS[kind].glyphs.split()[self.column] if LOOKS[kind].glyphs else glyphs[0]
        return {"": usual, **dict(zip(shapes, glyphs, strict=True))}


DRAWN = Glyphs(0, "▲►▼◄", "━┃┏┓┗┛╹╺╻╸", "─│╭╮╰╯╵╶╷╴", "◦•●◉", "↑→↓←")
GLYPHS = {
    "pictures": DRAWN,
    "default": DRAWN,
    "course": Glyphs(1, "@@@@", "O" * 10, "o" * 10, "◦•●◉", "↑→↓←"),
    "ascii": Glyphs(
        2,
        _ARROWS,
        "o" * 10,
        '"' * 10,
        "=&%@",
        _ARROWS,
        signposts="URDL",
        route="````",
        bosses="OJINSV",
    ),
}


def spread(glyph: str, kind: Kind, shape: str, is_fading: bool, size: CellSize) -> list[str]:
    """The rows of a whole cell."""
    width = size.columns
    if kind is Kind.DOOR:
        return [(glyph * 2)[:width].center(width)] * size.rows
    if kind in (Kind.KEY, Kind.NUMBER):
        mark = "-" if kind is Kind.KEY else " " if is_fading else "!"
        return [(glyph + mark)[:width].center(width), " " * width][: size.rows]
    if kind in _FILLING and glyph not in "■□":
        return [glyph * width] * size.rows
    if glyph in DRAWN.joints + DRAWN.ghost:
        return _spine(glyph, shape, size, "━┃" if kind is Kind.BODY else "─│")
    if kind in (Kind.FLOOR, Kind.PATH, Kind.ROUTE, Kind.TRACK):
        return [(" " * ((width - 1) // 2) + glyph).ljust(width), " " * width][: size.rows]
    if kind is Kind.HEAD and glyph == "@" and width > 1 and shape:
        arrow = _ARROWS[HEADINGS.index(shape)]
        glyph = arrow + glyph if shape == "left" else glyph + arrow
    is_doubled = width % 2 == 0 and (
        glyph.isascii() or kind in (Kind.HEAD, Kind.ARROW, Kind.BOSS) or size == LARGE
    )
    return [((glyph * 2)[:2] if is_doubled else glyph).center(width)] * size.rows


def _spine(glyph: str, joints: str, size: CellSize, lines: str) -> list[str]:
    """A line along the body, which shows its windings where it lies against itself."""
    across, down = lines[0], lines[1]
    before, after = (size.columns - 1) // 2, size.columns // 2
    left, right = (across if way in joints else " " for way in "lr")
    below = " " * before + (down if "d" in joints else " ") + " " * after
    return [left * before + glyph + right * after, below][: size.rows]
