"""The table from a kind, its state and a cell size to a sprite.

A sprite names its colours by letters, which `Palette.paint` turns into a theme's:
# the thing's own colour, l lighter, d darker, s stronger, f ; : ever fainter; . the floor, q and t
barely off it; W the walls; w white, k black, g green and y gold.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from snake_tui.ui.look.glyphs import DRAWN, GLYPHS, Glyphs, spread
from snake_tui.ui.look.kinds import GEMS, KEY_MARKS, LOOKS, Kind
from snake_tui.ui.look.scenery import SCENERIES, VARIANTS, Scenery
from snake_tui.ui.look.tiles import LARGE, NARROW, NUMBERED, SQUARE, CellSize

SIZES = NARROW, SQUARE, NUMBERED, LARGE
_QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"  # By bits: top left, top right, bottom left, bottom right.

_BEHIND_EMOJI = {Kind.PATROL: "f", Kind.PORTAL: "f", Kind.PLATE: "f"} | dict.fromkeys(
    (Kind.GATE, Kind.FLOWER, Kind.EGG, Kind.NEST, Kind.KEY, Kind.DOOR, Kind.EXIT, Kind.CRASH), ";"
)
# These keep their emoji while they rest. What is behind it tells the two states apart.
_ALWAYS_PICTURED = {Kind.BEETLE: "#:"} | dict.fromkeys(GEMS, "#f")


class Stroke(NamedTuple):
    text: str
    ink: str
    paper: str


class State(NamedTuple):
    """A tile's `shape`, and whether it is fading. Every kind has the shape "", to fall back on."""

    shape: str = ""
    is_fading: bool = False


Sprite = tuple[tuple[Stroke, ...], ...]
Place = tuple[Kind, State, CellSize]
_Entries = Iterator[tuple[Place, Sprite]]


@cache
def sprite_table(glyph_set: str, scenery: str, *, is_filled: bool) -> dict[Place, Sprite]:
    """Every sprite of a look.

    Each layer replaces some of the one before. `is_filled` needs colours that can be blended.
    """
    table = dict(_glyph_layer(GLYPHS[glyph_set], is_filled))
    if GLYPHS[glyph_set] is DRAWN:
        table.update(_drawn_layer(is_filled))
    if is_filled:
        table.update(_ground_layer(SCENERIES.get(scenery)))
    if glyph_set == "pictures":
        table.update(_emoji_layer(SCENERIES.get(scenery), is_filled))
    return table


def plain(rows: Sequence[str], paints: str) -> Sprite:
    return tuple((Stroke(row, *paints),) for row in rows)


def _paints(kind: Kind, is_fading: bool, is_filled: bool) -> str:
    if not is_filled:  # A glyph covers less than a filled cell, so it needs a stronger colour.
        is_ground = kind in (Kind.WALL, Kind.IMMUNE, Kind.DARK)
        return "q." if kind is Kind.FLOOR else "s." if is_ground else "#."
    paints = LOOKS[kind].paints
    if kind in GEMS:  # One fades while its card rests, and is lit when it acts.
        return paints if is_fading else "kl"
    if is_fading and kind is Kind.NUMBER:  # So that the next one stands out.
        return "s."
    if is_fading and kind in (Kind.WATER, Kind.FIRE):  # A warning.
        return "#:"
    return "#;" if is_fading and paints == ".#" else paints


def _states(glyphs: Glyphs) -> Iterator[tuple[Kind, State, str]]:
    for kind, is_fading in product(Kind, (False, True)):
        for shape, glyph in glyphs.of(kind).items():
            yield kind, State(shape, is_fading), glyph[-1 if is_fading else 0]


def _glyph_layer(glyphs: Glyphs, is_filled: bool) -> _Entries:
    for (kind, state, glyph), size in product(_states(glyphs), SIZES):
        rows = spread(glyph, kind, *state, size)
        yield (kind, state, size), plain(rows, _paints(kind, state.is_fading, is_filled))


def _drawn_layer(is_filled: bool) -> _Entries:
    for kind, state, _ in _states(DRAWN):
        look, is_fading = LOOKS[kind], state.is_fading
        label = KEY_MARKS.get(shape := state.shape or look.shape, shape)
        if look.wide:
            row = look.wide[-1 if is_fading else 0].format(label)
            yield (kind, state, SQUARE), plain([row], _paints(kind, is_fading, is_filled))
        if look.pixels:
            top, (a, b, *rest) = _from_pixels(look.pixels, is_fading, is_filled)
            b = (
                Stroke(label, *(("#f" if is_filled else "#.") if is_fading else ".#"))
                if label
                else b
            )
            yield (kind, state, LARGE), (top, (a, b, *rest))


def _from_pixels(pixels: str, is_fading: bool, is_filled: bool) -> Sprite:
    """Without colours it is a silhouette. One that fades is pale, or loses every other pixel."""
    rows = pixels.split()

    def pixel(x: int, y: int) -> str:
        if is_filled:
            return "f" if is_fading and rows[y][x] not in ".k" else "." if is_fading else rows[y][x]
        return "." if rows[y][x] in ".kd" or (is_fading and (x + y) % 2) else "#"

    def mark(x: int, y: int) -> Stroke:
        four = [pixel(x + dx, y + dy) for dy in (0, 1) for dx in (0, 1)]
        ink = next((paint for paint in four if paint != "."), "#")
        [paper] = set(four) - {ink} or {"."}
        bits = sum(1 << n for n, paint in enumerate(four) if paint == ink)
        return Stroke(_QUADRANTS[bits], ink, paper)

    return tuple(tuple(mark(x, y) for x in range(0, 8, 2)) for y in (0, 2))


def _ground_layer(scenery: Scenery | None) -> _Entries:
    """Walls and darkness are filled cells, and a world gives its walls and floor a texture."""
    fills = {Kind.WALL: " ", Kind.DARK: " ", Kind.IMMUNE: "░"}
    for size in SIZES:
        for kind, char in fills.items():
            rows = [char * size.columns] * size.rows
            yield (kind, State(), size), plain(rows, LOOKS[kind].paints)
        for n, variant in enumerate(("", *VARIANTS), -1) if scenery else ():
            assert scenery is not None
            walls = "".join(scenery.walls[n:] + scenery.walls[:n])
            rows = [walls[: size.columns], walls[4:]][: size.rows]
            yield (Kind.WALL, State(variant), size), plain(rows, scenery.wall_ink + "#")
            if variant and size != NARROW:
                rows = [scenery.floors[n].ljust(size.columns), "    "][: size.rows]
                yield (Kind.FLOOR, State(variant), size), plain(rows, "t.")


def _emoji_layer(scenery: Scenery | None, is_filled: bool) -> _Entries:
    """An emoji cannot fade, so what is fading stays drawn unless it has a second one."""
    for kind, state, _ in _states(DRAWN):
        emoji = LOOKS[kind].emoji
        if scenery and kind is Kind.PATROL:
            emoji = scenery.patrol or emoji
        if kind in _ALWAYS_PICTURED:
            paper = _ALWAYS_PICTURED[kind][1 if state.is_fading else 0] if is_filled else "."
            yield (kind, state, SQUARE), plain([emoji], "#" + paper)
            continue
        which = 1 if state.is_fading else 0
        if which < len(emoji):
            paper = _BEHIND_EMOJI.get(kind, ".") if is_filled else "."
            yield (kind, state, SQUARE), plain([emoji[which]], "#" + paper)
    # An emoji leaves no room for a key's mark, so the floor beside it has that.
    for letter, mark in KEY_MARKS.items():
        for side, row in (("<", mark + " "), (">", " " + mark)):
            yield (Kind.FLOOR, State(letter + side), SQUARE), plain([row], "#.")
