"""Tiles as styled characters: a table of sprites, painted in one theme's colours."""

from __future__ import annotations

import copy
from functools import cache, cached_property, lru_cache
from typing import Any

from rich.cells import cell_len, set_cell_size
from rich.style import Style
from textual.color import Color
from textual.theme import Theme

from snake_tui.ui.look.blocks import Block, blocks
from snake_tui.ui.look.glyphs import DRAWN, GLYPHS
from snake_tui.ui.look.kinds import EMOJI_COLOURS, GEMS, LOOKS, Kind
from snake_tui.ui.look.palette import Palette
from snake_tui.ui.look.snakes import CHOICES, SKINS, USUAL
from snake_tui.ui.look.sprites import Sprite, State, Stroke, plain, sprite_table
from snake_tui.ui.look.tiles import (
    FLOOR,
    FULL_GLOW,
    HALF,
    LARGE,
    NARROW,
    SQUARE,
    TAPER_CELLS,
    WHOLE,
    CellSize,
    Mood,
    Taper,
    Tile,
    owner_mark,
)

Span = tuple[str, Style]
Line = tuple[Span, ...]

# Colour alone cannot tell so many kinds apart, so these take that of one with a like effect.
IN_HALF_BLOCKS = {
    Kind.VENOM: Kind.PATH,
    Kind.STONE: Kind.WALL,
    Kind.PORTAL: Kind.GROWTH,
    Kind.ICE: Kind.GHOST,
    Kind.BOSS: Kind.CRASH,
    Kind.SIGN: Kind.WALL,
    **dict.fromkeys((Kind.MOUSE, Kind.POT), Kind.GROWTH),
    **dict.fromkeys((Kind.BEETLE, Kind.NEST), Kind.REVERSE),
    **dict.fromkeys((Kind.PLATE, Kind.FLOWER, Kind.EGG), Kind.KEY),
    **dict.fromkeys((Kind.ROUTE, Kind.ARROW), Kind.TRACK),
    **dict.fromkeys((Kind.HUNTER, Kind.WATER, Kind.FIRE), Kind.PATROL),
}
_FLAT = (Kind.FLOOR, Kind.ROUTE, Kind.CRASH)  # They do not fill a cell.
_IMPORTANCE = {kind: rank for rank, kind in enumerate(Kind)}


class Skin:
    """A way to draw tiles. With colour the snake is solid; without, each kind has its own shape."""

    def __init__(
        self,
        theme: Theme,
        glyph_set: str,
        *,
        has_colour: bool = True,
        scenery: str = "",
        snake: str = USUAL,
    ) -> None:
        own: dict[str, Any] = {"has_colour": has_colour, "scenery": scenery, "snake": snake}
        own["glyph_set"] = self.glyph_set = glyph_set
        self.changed = cache(lambda **changes: Skin(theme, **own | changes))
        self.palette = Palette(theme, scenery, snake)
        self.ink = cache(self._ink)
        self.allows_half_blocks = has_colour and glyph_set != "ascii"
        self._is_drawn = GLYPHS[glyph_set] is DRAWN
        self.has_solid_snake = has_colour and self._is_drawn
        self._is_filled = self.has_solid_snake and self.palette.can_blend
        self._has_colour, self.snake = has_colour, snake
        self._table = sprite_table(glyph_set, scenery, is_filled=self._is_filled)
        self.lay_floor(self.palette.floor, is_dotted=True)

    @property
    def without_emoji(self) -> Skin:
        return self.changed(glyph_set="default") if self.glyph_set == "pictures" else self

    @cached_property
    def chequers(self) -> tuple[Skin, Skin]:
        """This skin for the two kinds of square of a chequered floor, if it can have one."""
        if not self._is_filled:
            return self, self
        one, other, palette = copy.copy(self), copy.copy(self), self.palette
        one.lay_floor(palette.floor, is_dotted=False)
        other.lay_floor(palette.faint(palette.of[Kind.WALL], 0.09), is_dotted=False)
        return one, other

    def _ink(self, kind: Kind, snake: str = "") -> Style:
        """A kind's colour, for text about it."""
        return Style(color=self.palette.colour(Tile(kind, "1", snake=snake or USUAL)).rich_color)

    def sample(self, tile: Tile, size: CellSize = SQUARE) -> Line:
        """Two columns that stand for a tile in a line of text."""
        return self.picture(tile, SQUARE if size == LARGE else size)[0]

    def picture(self, tile: Tile, size: CellSize) -> tuple[Line, ...]:
        """A tile as a board of that size draws it, in at least two columns."""
        if size == HALF:
            return (self.halves(tile, tile) * 2,)
        if size == NARROW:
            return ((*self.sprite(tile, NARROW)[0], (" ", Style())),)
        return self.sprite(tile, size)

    def snake_sample(self, snake: str, owner: int = 0, length: int = 4) -> Line:
        tiles = [Tile(Kind.BODY, "lr", owner=owner, snake=snake, band=n) for n in range(length - 1)]
        for n, tile in enumerate(tiles[:TAPER_CELLS]):
            tiles[n] = tile._replace(taper=Taper("right", n * WHOLE))
        tiles.append(Tile(Kind.HEAD, "right", owner=owner, snake=snake))
        return tuple(span for tile in tiles for span in self.sample(tile))

    def lay_floor(self, floor: Color, *, is_dotted: bool) -> None:
        self._floor, self._is_dotted = floor, is_dotted
        self.sprite = lru_cache(8192)(self.make_sprite)
        self.halves = lru_cache(4096)(self._make_halves)

    def make_sprite(self, tile: Tile, size: CellSize) -> tuple[Line, ...]:
        """A line for each row of the cell. `sprite` gives the same, and keeps it."""
        if tile.is_dim:
            return self._dim(tile._replace(is_dim=False), size)
        if tile.pixels and self._is_filled and size in (SQUARE, LARGE):
            return self._pixels(tile, size)
        is_head = tile.kind is Kind.HEAD and self._is_drawn
        if is_head or (self.has_solid_snake and tile.kind is Kind.BODY):
            return self._solid(tile, size)
        rows = self._look_up(tile, size)
        return tuple(tuple(self._painted(mark, tile) for mark in row) for row in rows)

    def _pixels(self, tile: Tile, size: CellSize) -> tuple[Line, ...]:
        behind = self._floor if tile.kind in _FLAT else self.palette.colour(tile)
        a, b, c, d = (Color.parse(pixel) if pixel else behind for pixel in tile.pixels)
        if size == SQUARE:
            return ((("▄", _style(c, a)), ("▄", _style(d, b))),)
        return tuple(tuple(("  ", _style(None, hue)) for hue in row) for row in ((a, b), (c, d)))

    def _dim(self, tile: Tile, size: CellSize) -> tuple[Line, ...]:
        """A tile out of the light. The floor is bare there, which needs no colour to be seen."""
        if tile.kind is Kind.FLOOR:
            floor = self.palette.dimmed(self.palette.floor) if self._is_filled else self._floor
            return (((" " * size.columns, _style(None, floor)),),) * size.rows
        skin = self.without_emoji if LOOKS[tile.kind].emoji else self  # An emoji cannot be dimmed.
        lit = skin.sprite(tile, size)
        return tuple(tuple((text, self._dimmed(style)) for text, style in line) for line in lit)

    def _dimmed(self, style: Style) -> Style:
        if not self._is_filled:
            return style + Style(dim=True)
        ink, paper = (Color.from_rich_color(hue) for hue in (style.color, style.bgcolor))
        return _style(self.palette.dimmed(ink) if style.color else None, self.palette.dimmed(paper))

    def _look_up(self, tile: Tile, size: CellSize) -> Sprite:
        kind, state, width = tile.kind, State(tile.shape, tile.mood is Mood.FADING), size.columns
        usual = self._table[kind, state._replace(shape=""), size]
        sprite = self._table.get((kind, state, size), usual)
        blank = [" " * width] * size.rows
        if text := tile.text or (
            owner_mark(tile.owner) if kind is Kind.HEAD and tile.owner else ""
        ):
            paper = self._table[kind, state._replace(shape=""), NARROW][0][0].paper
            row = set_cell_size(" " * ((width - cell_len(text)) // 2) + text, width)
            if not tile.text and width > 1:  # The head's arrow, and its number.
                arrow = self._table[kind, state, NARROW][0][0].text
                row = (arrow + text if tile.shape == "left" else text + arrow).center(width)
            return plain([row, *blank[1:]], ".#" if paper == "#" else "#" + paper)
        if kind is Kind.BODY and (tile.owner or tile.snake not in ("", *CHOICES)):
            glyph = SKINS[tile.snake or USUAL].glyphs[-1 if self.glyph_set == "ascii" else 0]
            return plain([glyph * width] * size.rows, "#.")
        if kind is Kind.GHOST and tile.snake and self._is_filled:  # A friend's is easier to see.
            return plain([row[0].text for row in sprite], "#;")
        is_bare = kind is Kind.FLOOR and sprite is usual and not self._is_dotted
        return plain(blank, "q.") if is_bare else sprite

    def _painted(self, mark: Stroke, tile: Tile) -> Span:
        palette, floor, kind = self.palette, self._floor, tile.kind
        if tile.mood is Mood.FAULTY and palette.can_blend:
            floor = floor.blend(palette.of[Kind.CRASH], 0.35)
        if kind is Kind.FLOOR and tile.tint and not tile.text and palette.can_blend:
            floor = floor.blend(palette.of[tile.tint], 0.4 * tile.glow / FULL_GLOW)
        own = palette.colour(tile)
        ink, paper = palette.paint(mark.ink, own, floor), palette.paint(mark.paper, own, floor)
        if mark.text in EMOJI_COLOURS and palette.can_blend:
            paper = palette.behind(Color.parse(EMOJI_COLOURS[mark.text]), paper, own)
        is_stark = kind is Kind.CRASH or tile.mood is Mood.FAULTY
        reverse = tile.mood is Mood.CURSOR or (is_stark and not self._is_filled)
        if tile.mood is Mood.CURSOR and palette.can_blend:
            ink, paper = palette.of[Kind.GOLDEN], own if kind in (Kind.WALL, Kind.IMMUNE) else floor
        elif mark.ink == "." and not palette.can_blend:
            ink, paper, reverse = paper, ink, not reverse  # The terminal's background is no ink.
        # Names and sparks on the floor move all the time, and bold costs bytes at each move.
        is_moving = kind is Kind.FLOOR and (tile.snake or not any(map(str.isalnum, tile.text)))
        is_lettered = kind in (Kind.NUMBER, Kind.KEY, Kind.DOOR, Kind.ARROW)
        is_bold = is_lettered or bool(tile.text and not is_moving)
        style = _style(ink, paper, reverse, is_bold)
        if not (reverse or mark.text.strip()):
            style = _style(None, paper)  # Fewer bytes.
        if mark.ink == "q" and not (self._has_colour or tile.mood):
            style += Style(dim=True)
        return mark.text, style

    def _solid(self, tile: Tile, size: CellSize) -> tuple[Line, ...]:
        colour, floor = self.palette.colour(tile), self._floor
        under = tile.slide.under if tile.slide else FLOOR
        if tile.mood in (Mood.CURSOR, Mood.FAULTY):
            colour = self.palette.of[Kind.GOLDEN if tile.mood is Mood.CURSOR else Kind.CRASH]
        beneath = self.sprite(under, size)
        if tile.slide and cell_len(beneath[0][0][0]) > len(beneath[0][0][0]):
            # Half an emoji cannot be drawn. It stays whole until the head is half way in.
            if tile.slide.parts < WHOLE // 2 and tile.mood is not Mood.NECK:
                return beneath
            under, beneath = FLOOR, self.sprite(FLOOR, size)
        mark = SKINS[tile.snake or self.snake].mark
        bare = [[(char, style) for text, style in line for char in text] for line in beneath]

        def span(block: Block) -> Span:
            # What the head is gliding over shows in the part of a character that is left.
            is_eighth = tile.slide and under.kind is not Kind.FLOOR and "▁" <= block.char <= "▏"
            rest = self.palette.colour(under) if is_eighth else floor
            if block.is_cut_out and self.palette.can_blend:
                ink = self.palette.mix(colour, floor, 0.6) if block.char == mark else rest
                return block.char, _style(None if block.char == " " else ink, colour)
            # The terminal's own background can be a foreground only by reversal.
            return block.char, _style(colour, rest, block.is_cut_out)

        grid = blocks(tile, size, mark)
        return tuple(
            tuple(span(block) if block else below for block, below in zip(*rows, strict=True))
            for rows in zip(grid, bare, strict=True)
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
        if tile.is_dim and tile.kind is Kind.FLOOR and not palette.can_blend:
            return palette.of[Kind.DARK]  # Of 16 colours, none lies between light and dark.
        if tile.is_dim:
            return palette.dimmed(self.half_colour(tile._replace(is_dim=False)))
        if tile.mood is Mood.CURSOR:
            return palette.of[Kind.GOLDEN]
        if tile.kind is Kind.FLOOR:
            tint = Kind.CRASH if tile.mood is Mood.FAULTY else tile.tint
            share = 0.4 * tile.glow / FULL_GLOW if tile.tint else 0.35
            return palette.mix(self._floor, palette.of[tint], share) if tint else self._floor
        if tile.kind in GEMS:  # In its own colour, it would pass for something else.
            return palette.colour(Tile(Kind.BODY))
        is_warning = tile.mood is Mood.FADING and tile.kind in (Kind.WATER, Kind.FIRE)
        tile = tile._replace(
            kind=Kind.TRACK if is_warning else IN_HALF_BLOCKS.get(tile.kind, tile.kind)
        )
        colour = palette.colour(tile)
        return palette.faint(colour, 0.6) if tile.kind in (Kind.PATH, Kind.TRACK) else colour


@cache
def _style(ink: Color | None, paper: Color, reverse: bool = False, bold: bool = False) -> Style:
    """Equal styles are one object, so that the board can merge neighbours by identity."""
    colours = {"color": ink.rich_color if ink else None, "bgcolor": paper.rich_color}
    return Style.from_color(**colours) + Style(reverse=reverse or None, bold=bold or None)
