"""Ways over the floor, for the twists that have to find one. They are searched on a bitboard."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from snake_tui.engine.bitboard import Bitboard
from snake_tui.engine.geometry import DIRECTIONS, Cell
from snake_tui.engine.terrain import Terrain


@lru_cache(4)
def board_of(terrain: Terrain) -> Bitboard:
    """A terrain as bits, with the gates that are drawn on its map."""
    gates = terrain.drawn_gates
    entries = ((terrain.ahead(gate, way.opposite), way) for gate in gates for way in DIRECTIONS)
    passages = tuple((cell, way, terrain.landing(cell, way, gates)[0]) for cell, way in entries)
    return Bitboard((terrain.width, terrain.height), terrain.wrap, terrain.solid, passages)


def rings_between(board: Bitboard, start: Cell, end: Cell, blocked: Iterable[Cell]) -> list[int]:
    """The floor within no moves of `start`, within one, and so on until it has `end` in it.

    If there is no way, the last ring is all that can be reached. Gates are left out.
    """
    rings, goal = [], board.bit(end)
    for ring in board.rings(board.bit(start), board.floor & ~board.bits(blocked)):
        rings.append(ring)
        if ring & goal:
            break
    return rings


def rings_with_gates(board: Bitboard, start: int, floor: int) -> Iterator[int]:
    """The area within no moves of `start`, within one, and so on for as long as it grows.

    Each has the one before in it, so the greatest is all that can be reached.
    """
    before = 0
    while start != before:
        yield start
        before, start = start, start | board.spread_with_gates(start) & floor


@lru_cache(128)
def islands(terrain: Terrain, flooded: range) -> tuple[int, ...]:
    """The parts into which some flooded rows cut the floor that a snake can reach."""
    board, found = board_of(terrain), []
    reachable = max(rings_with_gates(board, board.bit(terrain.start[0]), board.floor))
    dry = reachable & ~board.rows(flooded)
    while dry:
        found.append(max(rings_with_gates(board, dry & -dry, dry)))
        dry &= ~found[-1]
    return tuple(found)
