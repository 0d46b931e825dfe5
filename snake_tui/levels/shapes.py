"""The cells that the editor's tools cover."""

from collections.abc import Iterable, Sequence

from snake_tui.engine import Cell


def line(start: Cell, end: Cell) -> list[Cell]:
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    steps = max(abs(dx), abs(dy), 1)
    cells = ((x + round(dx * n / steps), y + round(dy * n / steps)) for n in range(steps + 1))
    return list(dict.fromkeys(cells))


def joined(cells: Sequence[Cell]) -> list[Cell]:
    """A line with a cell added at each diagonal step, so that something can walk along it."""
    path = list(cells[:1])
    for x, y in cells[1:]:
        if x != path[-1][0] and y != path[-1][1]:
            path.append((x, path[-1][1]))
        path.append((x, y))
    return path


def outline(start: Cell, end: Cell) -> list[Cell]:
    corners = [start, (end[0], start[1]), end, (start[0], end[1])]
    return list(dict.fromkeys(cell for n in range(4) for cell in line(corners[n - 1], corners[n])))


def block(start: Cell, end: Cell) -> list[Cell]:
    (left, right), (top, bottom) = sorted((start[0], end[0])), sorted((start[1], end[1]))
    return [(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]


def mirrored(cells: Iterable[Cell], size: tuple[int, int], across: bool, down: bool) -> list[Cell]:
    """The cells and their images in the map's middle lines."""
    width, height = size
    images = (
        (image_x, image_y)
        for x, y in cells
        for image_x in (x, width - 1 - x if across else x)
        for image_y in (y, height - 1 - y if down else y)
    )
    return list(dict.fromkeys(images))
