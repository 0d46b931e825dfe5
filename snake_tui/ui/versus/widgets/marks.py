"""What the viewer writes on a Battlesnake board: the protocol's coordinates, and safe moves."""

from collections.abc import Iterable

from snake_tui.engine import Cell, Direction
from snake_tui.engine.starts import official_area
from snake_tui.engine.world import World
from snake_tui.ui.kit.look.kinds import Kind
from snake_tui.ui.kit.look.tiles import FULL_GLOW, CellSize, Tile


def coordinates(world: World, size: CellSize) -> dict[Cell, Tile]:
    """In the left and the bottom wall. A number is left out where it has no room."""
    edge, width, height = official_area(world.level)
    if not edge or size.stack > 1:
        return {}
    is_crowded = width > 11 and size.columns < 3
    numbers = {(edge + x, edge + height): x for x in range(0, width, 1 + is_crowded)}
    numbers |= {(0, height - y): y for y in range(height)}
    return {
        cell: Tile(Kind.WALL, text=str(number))
        for cell, number in numbers.items()
        if len(str(number)) <= size.columns
    }


def arrows(world: World, seat: int, moves: Iterable[Direction]) -> dict[Cell, Tile]:
    head = world.contestants[seat].snake.head
    return {
        world.terrain.ahead(head, way): Tile(Kind.PATH, way, tint=Kind.EXIT, glow=FULL_GLOW)
        for way in moves
    }
