"""The signs beside a room's exits. They are in the wall, where nothing can cover them."""

from snake_tui.descent.cells import WIDTH
from snake_tui.descent.generator import EXITS
from snake_tui.descent.room import Room
from snake_tui.engine import Cell
from snake_tui.translation import tr
from snake_tui.ui.descent.looks import kind_of
from snake_tui.ui.kit.words import in_cells
from snake_tui.ui.look.kinds import GEMS, Kind
from snake_tui.ui.look.tiles import FULL_GLOW, Mood, Tile


def exit_signs(room: Room, columns: int) -> dict[Cell, Tile]:
    """What each exit gives, on its outer side, and its room, on its inner side.

    `columns` is the width of a cell. Words that do not fit whole are left to the scoreboard.
    """
    signs: dict[Cell, Tile] = {}
    for way_out, opening in zip(room.exits, EXITS, strict=False):
        (first, y), last = opening[0], opening[-1][0]
        is_left = last < WIDTH // 2
        before = range(0 if is_left else WIDTH // 2 + 1, first)
        after = range(last + 1, WIDTH // 2 if is_left else WIDTH)
        kind = kind_of(way_out.label)
        reward = _tiles(tr(way_out.label.short_title), kind, columns)
        if kind in GEMS:
            gem = Tile(kind, mood=Mood.FADING)
            reward = [gem, *reward] if len(reward) < len(before if is_left else after) else [gem]
        place = _tiles(room.words_behind(way_out).title, Kind.SIGN, columns, Mood.FADING)
        left, right = (reward, place) if is_left else (place, reward)
        if len(left) <= len(before):
            signs |= {(x, y): tile for x, tile in zip(before[-len(left) :], left, strict=True)}
        if len(right) <= len(after):
            signs |= {(x, y): tile for x, tile in zip(after, right, strict=False)}
    return signs


def _tiles(words: str, tint: Kind, columns: int, mood: Mood = Mood.PLAIN) -> list[Tile]:
    parts = in_cells(words, columns)
    return [Tile(Kind.SIGN, mood=mood, text=part, tint=tint, glow=FULL_GLOW) for part in parts]
