"""The names that stand beside the snakes during a countdown."""

from collections.abc import Iterable, Mapping

from rich.cells import cell_len, chop_cells

from snake_tui.engine import Cell, Direction
from snake_tui.engine.starts import official_area
from snake_tui.engine.world import World
from snake_tui.ui.board.animated import WorldBoard
from snake_tui.ui.kit.words import left
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.tiles import FULL_GLOW, CellSize, Tile


def label_snakes(board: WorldBoard, labels: Mapping[int, str]) -> None:
    """Write each seat's words toward the middle of the board, on the row where they hide least.

    Words that would run into earlier ones are left out.
    """
    scene, columns = board.world_scene, board.cell_size.columns
    scene.labels = {}
    for seat, words in labels.items() if board.cell_size.stack == 1 else ():
        snake = scene.world.contestants[seat].snake
        (x, y), ys = snake.head, [y for _, y in snake]
        parts = [
            left(part, columns) for part in chop_cells(words, columns) if cell_len(part) <= columns
        ]
        first = max(0, min(x - len(parts) // 2, scene.width - len(parts)))
        inward = [max(ys) + n if 2 * y < scene.height else min(ys) - n for n in (1, 2, 3)]
        xs = range(first, first + len(parts))
        hidden = {
            row: sum(scene.tile((x, row)).kind is not Kind.FLOOR for x in xs)
            for row in inward
            if not any((x, row) in scene.labels for x in range(first - 1, xs.stop + 1))
        }
        if not hidden:
            continue
        row = min(hidden, key=hidden.__getitem__)
        for n, part in enumerate(parts):
            scene.labels[first + n, row] = Tile(
                Kind.FLOOR, text=part, tint=Kind.KEY, glow=FULL_GLOW
            )
    board.refresh()


def coordinates(world: World, size: CellSize) -> dict[Cell, Tile]:
    """Bots' coordinates, in the left and the bottom wall.

    A number is left out where it has no room.
    """
    edge, width, height = official_area(world.level)
    if not edge or size.stack > 1:
        return {}
    is_crowded = width > 11 and size.columns < 3
    numbers = {(edge + x, edge + height): x for x in range(0, width, 2 if is_crowded else 1)}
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
