"""Tiles as styled characters, for one theme and one set of glyphs."""

from functools import cache

from rich.style import Style
from textual.color import Color
from textual.theme import Theme

from snake_tui.ui.kit.look.glyphs import GLYPHS, LARGE_SPRITES
from snake_tui.ui.kit.look.palette import board_colours
from snake_tui.ui.kit.look.tiles import HOTTEST, LARGE, NARROW, CellSize, Kind, Mood, Tile

Span = tuple[str, Style]

APPLES = (Kind.GROWTH, Kind.POISON, Kind.GOLDEN, Kind.REVERSE)
_WALLS = (Kind.WALL, Kind.IMMUNE)
_IMPORTANCE = {kind: rank for rank, kind in enumerate(Kind)}
_ARROWS = dict(zip(("up", "right", "down", "left"), "^>v<", strict=True))


class Skin:
    """With rich colour, cells are filled tiles. Otherwise every kind has a glyph of its own."""

    def __init__(self, theme: Theme, glyph_set: str, *, has_colour: bool = True) -> None:
        self.glyphs = GLYPHS[glyph_set]
        self.allows_half_blocks = has_colour and glyph_set != "ascii"
        self._has_colour = has_colour
        self._colours = board_colours(theme)
        self._floor = self._colours[Kind.FLOOR]
        self._can_blend = not theme.ansi
        self._is_filled = self._can_blend and glyph_set == "default"
        self._glyph_set = glyph_set
        # Equal styles become one object, so that the board can merge neighbours by identity.
        self._style = cache(self._make_style)
        self._wall_style = Style(bgcolor=self._colours[Kind.WALL].rich_color)  # Fewer bytes.
        self.sprite = cache(self._make_sprite)
        self.halves = cache(self._make_halves)

    def ink(self, kind: Kind) -> Style:
        """A kind's colour, for text about it."""
        return Style(color=self._colours[kind].rich_color)

    def _make_style(self, ink: Color, paper: Color, reverse: bool = False) -> Style:
        return Style(color=ink.rich_color, bgcolor=paper.rich_color, reverse=reverse or None)

    def _shade(self, colour: Color, strength: float) -> Color:
        return self._floor.blend(colour, strength) if self._can_blend else colour

    def _colour(self, tile: Tile) -> Color:
        colour = self._colours[tile.kind]
        if tile.mood is Mood.DEAD and self._can_blend:
            return self._shade(colour.blend(colour.monochrome, 0.75), 0.8)
        if tile.mood is Mood.LIT:
            return self._colours[Kind.GOLDEN]
        if tile.kind is Kind.HEAT:
            return self._shade(colour, 0.3 + 0.7 * int(tile.shape) / HOTTEST)
        return self._shade(colour, 0.7) if tile.mood is Mood.FADING else colour

    def _make_sprite(self, tile: Tile, size: CellSize) -> tuple[Span, ...]:
        """One span for each row of the cell."""
        ink, paper = self._inks(tile, size)
        is_stark = tile.kind is Kind.CRASH or tile.mood is Mood.LIT
        reverse = tile.mood is Mood.CURSOR or (is_stark and not self._is_filled)
        if tile.mood is Mood.CURSOR and self._can_blend:
            ink = self._colours[Kind.GOLDEN]
        style = self._style(ink, paper, reverse)
        if tile == Tile(Kind.WALL) and self._is_filled:
            style = self._wall_style
        if tile == Tile(Kind.FLOOR) and not self._has_colour:
            style += Style(dim=True)
        return tuple((row, style) for row in self._rows(tile, size))

    def _inks(self, tile: Tile, size: CellSize) -> tuple[Color, Color]:
        kind, colour, floor = tile.kind, self._colour(tile), self._floor
        if kind is Kind.FLOOR:
            return self._colours[Kind.GHOST], floor
        if kind is Kind.GHOST and not self._is_filled:
            return self._colours[Kind.IMMUNE], floor
        if kind in _WALLS and self._can_blend and not self._is_filled:
            # A glyph covers less than a filled cell, so it needs a stronger colour.
            return floor.inverse.blend(self._colours[Kind.WALL], 0.6), floor
        if kind is Kind.PATH or not self._is_filled:
            return colour, floor
        if kind in APPLES or (kind is Kind.GATE and tile.mood is Mood.FADING):
            is_bare = size == LARGE or (tile.mood is Mood.FADING and kind is not Kind.GATE)
            return colour, floor if is_bare else self._shade(colour, 0.2)
        if kind in (Kind.BODY, Kind.IMMUNE):
            return self._shade(colour, 0.7), colour
        return floor, colour

    def _rows(self, tile: Tile, size: CellSize) -> list[str]:
        kind, glyph, width = tile.kind, self.glyphs.of(tile), size.columns
        if self._is_filled and kind in (*_WALLS, Kind.GHOST):
            return [("░" if kind is Kind.IMMUNE else " ") * width] * size.rows
        if kind in (*_WALLS, Kind.GHOST) and glyph not in "■□":
            return [glyph * width] * size.rows
        if kind is Kind.BODY and self._glyph_set == "default":
            return _spine(glyph, tile.shape, size)
        if size == LARGE and self._is_filled and glyph in LARGE_SPRITES:
            return list(LARGE_SPRITES[glyph])
        if kind is Kind.HEAD and glyph == "@" and width > 1:
            arrow = _ARROWS[tile.shape]
            glyph = arrow + glyph if tile.shape == "left" else glyph + arrow
        if size.rows == 1:
            return [glyph.center(width) if width % 2 else glyph.ljust(width)]
        if kind in (Kind.FLOOR, Kind.PATH):
            return [f" {glyph}".ljust(width), " " * width]
        return [(glyph * 2)[:2].center(width)] * size.rows

    def _make_halves(self, upper: Tile, lower: Tile | None) -> Span:
        """Two cells in one character. Without colour, that is the more important one's glyph."""
        lower = lower or Tile(Kind.FLOOR)
        if not self.allows_half_blocks:
            return self.sprite(max(upper, lower, key=lambda t: _IMPORTANCE[t.kind]), NARROW)[0]
        top, bottom = (self._half_colour(tile) for tile in (upper, lower))
        if top == bottom:
            return " ", self._style(top, top)
        # The terminal's own background can only be a background.
        if top == self._floor:
            return "▄", self._style(bottom, top)
        return "▀", self._style(top, bottom)

    def _half_colour(self, tile: Tile) -> Color:
        if tile.mood is Mood.CURSOR:
            return self._colours[Kind.GOLDEN]
        return (
            self._shade(self._colour(tile), 0.4) if tile.kind is Kind.PATH else self._colour(tile)
        )


def _spine(glyph: str, joints: str, size: CellSize) -> list[str]:
    """A line along the body, which shows its windings where it lies against itself."""
    if size == LARGE:
        left, right = "l" in joints, "r" in joints
        return [
            (half if left else " ")
            + ("█" if way in joints else half) * 2
            + (half if right else " ")
            for half, way in (("▄", "u"), ("▀", "d"))
        ]
    before, after = (size.columns - 1) // 2, size.columns // 2
    return [
        ("━" if "l" in joints else " ") * before + glyph + ("━" if "r" in joints else " ") * after
    ]
