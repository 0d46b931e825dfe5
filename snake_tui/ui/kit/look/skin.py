"""Tiles as styled characters, for one theme and one set of glyphs."""

from __future__ import annotations

import copy
from functools import cache, cached_property, lru_cache

from rich.style import Style
from textual.color import Color
from textual.theme import Theme

from snake_tui.ui.kit.look.blocks import Block, blocks
from snake_tui.ui.kit.look.glyphs import GLYPHS
from snake_tui.ui.kit.look.kinds import APPLES, LOOKS, Kind
from snake_tui.ui.kit.look.palette import Palette
from snake_tui.ui.kit.look.tiles import (
    FLOOR,
    FULL_GLOW,
    LARGE,
    NARROW,
    SQUARE,
    CellSize,
    Mood,
    Tile,
)

Span = tuple[str, Style]
Line = tuple[Span, ...]

_WALLS = (Kind.WALL, Kind.IMMUNE)
_IMPORTANCE = {kind: rank for rank, kind in enumerate(Kind)}


class Skin:
    """A way to draw tiles. With colour the snake is solid; without, each kind has its own shape."""

    def __init__(
        self, theme: Theme, glyph_set: str, *, has_colour: bool = True, scenery: str = ""
    ) -> None:
        self.glyphs = GLYPHS[glyph_set]
        self.palette = Palette(theme, scenery)
        self.in_scenery = cache(
            lambda name: Skin(theme, glyph_set, has_colour=has_colour, scenery=name)
        )
        self.allows_half_blocks = has_colour and glyph_set != "ascii"
        self.has_solid_snake = has_colour and glyph_set == "default"
        self._is_filled = self.has_solid_snake and self.palette.can_blend
        self._has_colour = has_colour
        self.lay_floor(self.palette.floor, is_dotted=True)

    @cached_property
    def chequers(self) -> tuple[Skin, Skin]:
        """This skin for the two kinds of square of a chequered floor, if it can have one."""
        if not self._is_filled:
            return self, self
        one, other, palette = copy.copy(self), copy.copy(self), self.palette
        one.lay_floor(palette.floor, is_dotted=False)
        other.lay_floor(palette.faint(palette.of[Kind.WALL], 0.09), is_dotted=False)
        return one, other

    def ink(self, kind: Kind, owner: int = 0) -> Style:
        """A kind's colour, for text about it."""
        return Style(color=self.palette.colour(Tile(kind, "1", owner=owner)).rich_color)

    def sample(self, tile: Tile) -> Line:
        """For a legend."""
        return self.sprite(tile, SQUARE)[0]

    def lay_floor(self, floor: Color, *, is_dotted: bool) -> None:
        self._floor, self._is_dotted = floor, is_dotted
        self.sprite = lru_cache(4096)(self._make_sprite)
        self.halves = lru_cache(4096)(self._make_halves)

    def _make_sprite(self, tile: Tile, size: CellSize) -> tuple[Line, ...]:
        """A line for each row of the cell."""
        if self.has_solid_snake and tile.kind in (Kind.HEAD, Kind.BODY):
            return self._solid(tile, size)
        rows, (ink, paper) = self.glyphs.rows(tile, size), self._inks(tile, size)
        is_blank = tile.kind in (Kind.WALL, Kind.DARK) or (
            tile.kind is Kind.FLOOR and not self._is_dotted
        )
        if self._is_filled and (is_blank or tile.kind is Kind.IMMUNE) and not tile.text:
            rows = [(" " if is_blank else "░") * size.columns] * size.rows
        is_stark = tile.kind is Kind.CRASH or tile.mood is Mood.FAULTY
        reverse = tile.mood is Mood.CURSOR or (is_stark and not self._is_filled)
        style = _style(
            ink,
            paper,
            reverse,
            bold=bool(tile.text) or tile.kind in (Kind.NUMBER, Kind.KEY, Kind.DOOR),
        )
        if not (reverse or "".join(rows).strip()):
            style = _style(None, paper)  # Fewer bytes.
        if tile == FLOOR and not self._has_colour:
            style += Style(dim=True)
        return tuple(((row, style),) for row in rows)

    def _inks(self, tile: Tile, size: CellSize) -> tuple[Color, Color]:
        palette, kind, floor = self.palette, tile.kind, self._floor
        colour = palette.colour(tile)
        if tile.mood is Mood.FAULTY and palette.can_blend:
            floor = floor.blend(palette.of[Kind.CRASH], 0.35)
        if tile.mood is Mood.CURSOR and palette.can_blend:
            return palette.of[Kind.GOLDEN], colour if kind in _WALLS else floor
        if kind is Kind.FLOOR and tile.text:
            return colour, floor
        if kind is Kind.FLOOR:
            if tile.tint and palette.can_blend:
                floor = floor.blend(palette.of[tile.tint], 0.4 * tile.glow / FULL_GLOW)
            return palette.faint(palette.of[Kind.IMMUNE], 0.7), floor
        if not self._is_filled:
            # A glyph covers less than a filled cell, so it needs a stronger colour.
            is_weak = kind in (*_WALLS, Kind.DARK) and palette.can_blend
            return floor.inverse.blend(colour, 0.6) if is_weak else colour, floor
        if kind is Kind.IMMUNE:
            return palette.of[Kind.WALL], colour
        if tile.mood is Mood.FADING and LOOKS[kind].is_filled:
            return colour, palette.faint(colour, 0.3)
        if kind in (Kind.KEY, Kind.HAZARD) or (kind in APPLES and size != LARGE and not tile.mood):
            return colour, palette.faint(colour, 0.22)  # A glyph alone is easy to miss.
        return (floor, colour) if LOOKS[kind].is_filled else (colour, floor)

    def _solid(self, tile: Tile, size: CellSize) -> tuple[Line, ...]:
        colour, floor = self.palette.colour(tile), self._floor
        under = tile.slide.under if tile.slide else FLOOR
        if tile.mood in (Mood.CURSOR, Mood.FAULTY):
            colour = self.palette.of[Kind.GOLDEN if tile.mood is Mood.CURSOR else Kind.CRASH]
        beneath = [
            [(char, style) for text, style in line for char in text]
            for line in self.sprite(under, size)
        ]

        def span(block: Block) -> Span:
            # What the head is gliding over shows in the part of a character that is left.
            is_eighth = tile.slide and under.kind is not Kind.FLOOR and "▁" <= block.char <= "▏"
            rest = self.palette.colour(under) if is_eighth else floor
            if block.is_cut_out and self.palette.can_blend:
                return block.char, _style(None if block.char == " " else rest, colour)
            # The terminal's own background can be a foreground only by reversal.
            return block.char, _style(colour, rest, block.is_cut_out)

        return tuple(
            tuple(span(block) if block else bare for block, bare in zip(*rows, strict=True))
            for rows in zip(blocks(tile, size), beneath, strict=True)
        )

    def _make_halves(self, upper: Tile, lower: Tile) -> Line:
        """Two cells in one character. Without colour, that is the more important one's glyph."""
        if not self.allows_half_blocks:
            return self.sprite(max(upper, lower, key=lambda t: _IMPORTANCE[t.kind]), NARROW)[0]
        top, bottom = map(self.half_colour, (upper, lower))
        if top == bottom:
            return ((" ", _style(top, top)),)
        # The terminal's own background can only be a background.
        return (("▄", _style(bottom, top)) if top == self._floor else ("▀", _style(top, bottom)),)

    def half_colour(self, tile: Tile) -> Color:
        palette = self.palette
        if tile.mood is Mood.CURSOR:
            return palette.of[Kind.GOLDEN]
        if tile.kind is Kind.FLOOR:
            return self._inks(tile._replace(text=""), NARROW)[1]
        colour = palette.colour(tile)
        return palette.faint(colour, 0.6) if tile.kind in (Kind.PATH, Kind.TRACK) else colour


@cache
def _style(ink: Color | None, paper: Color, reverse: bool = False, bold: bool = False) -> Style:
    """Equal styles are one object, so that the board can merge neighbours by identity."""
    colours = {"color": ink.rich_color if ink else None, "bgcolor": paper.rich_color}
    return Style.from_color(**colours) + Style(reverse=reverse or None, bold=bold or None)
