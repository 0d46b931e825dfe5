"""The names that stand beside the snakes during a countdown."""

from collections.abc import Mapping

from rich.cells import cell_len, chop_cells

from snake_tui.ui.kit.board.animated import WorldBoard
from snake_tui.ui.kit.look.kinds import Kind
from snake_tui.ui.kit.look.tiles import FULL_GLOW, Tile
from snake_tui.ui.kit.words import left


def label_snakes(board: WorldBoard, labels: Mapping[int, str]) -> None:
    """Each seat's words go toward the middle of the board, on the row where they hide least."""
    scene, columns = board.world_scene, board.cell_size.columns
    scene.labels = {}
    for seat, words in labels.items() if board.cell_size.stack == 1 else ():
        snake = scene.world.contestants[seat].snake
        (x, y), ys = snake.head, [y for _, y in snake]
        parts = [left(it, columns) for it in chop_cells(words, columns) if cell_len(it) <= columns]
        first = max(0, min(x - len(parts) // 2, scene.width - len(parts)))
        inward = [max(ys) + n if 2 * y < scene.height else min(ys) - n for n in (1, 2, 3)]
        xs = range(first, first + len(parts))
        hidden = {
            row: sum(scene.tile((x, row)).kind is not Kind.FLOOR for x in xs) for row in inward
        }
        row = min(hidden, key=hidden.__getitem__)
        for n, part in enumerate(parts):
            scene.labels[first + n, row] = Tile(
                Kind.FLOOR, text=part, tint=Kind.KEY, glow=FULL_GLOW
            )
    board.refresh()
