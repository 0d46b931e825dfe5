"""One-way lanes through 2x2 blocks, and the rule that keeps a full tour possible.

Each cell has two moves: round its own block, or out through the side of the block that it guards.
A side is open if the snake went out through it and shut if the snake went past. The lanes form one
tour of the whole board exactly when the open sides join the blocks into a tree. So a snake can
always be completed to a tour while its open sides make no loop of blocks and its shut sides make no
loop of block corners, which would fence blocks off. The border counts as one corner.

Blocks and corners are both "posts" here, since the rule for them is the same: a move may reach a
post that the snake already touches only along a side that the snake has already used.
"""

from itertools import pairwise
from typing import NamedTuple

from snake_tui.autopilot.open_floor import OpenFloor
from snake_tui.engine import Cell
from snake_tui.engine.geometry import DIRECTIONS, DOWN, LEFT, RIGHT, UP, moved

BORDER = -1, -1
NO_SIDE = 0

# By a cell's place in its block: the way round the block, and the way out of it.
_WAYS = {(0, 0): (DOWN, LEFT), (0, 1): (RIGHT, DOWN), (1, 1): (UP, RIGHT), (1, 0): (LEFT, UP)}


class LaneMove(NamedTuple):
    target: int
    post: int


class Lanes:
    """A floor cut into lanes. Cells are numbered for speed, and posts and sides share numbers."""

    def __init__(self, area: OpenFloor, *, mirrored: bool) -> None:
        width, height = area.width, area.height
        places = [(x, y) for y in range(height) for x in range(width)]
        numbers: dict[object, int] = {"no side": NO_SIDE}

        def number(key: object) -> int:
            return numbers.setdefault(key, len(numbers))

        def corner(x: int, y: int) -> Cell:
            on_border = x in (0, width - 1) or y in (0, height - 1)
            return BORDER if on_border else ((x + 1) // 2, (y + 1) // 2)

        self.cells = [area.cell(x, y, False, mirrored) for x, y in places]
        self.index = {cell: index for index, cell in enumerate(self.cells)}
        self.neighbours = [
            [self.index[moved(cell, way)] for way in DIRECTIONS if moved(cell, way) in self.index]
            for cell in self.cells
        ]
        self.block = [number(("block", x // 2, y // 2)) for x, y in places]
        self.corner = [number(("corner", corner(x, y))) for x, y in places]
        self.side: list[int] = []
        self.moves: list[list[LaneMove]] = []
        for index, (x, y) in enumerate(places):
            (round_x, round_y), (out_x, out_y) = (moved((x, y), way) for way in _WAYS[x % 2, y % 2])
            onward, out = round_y * width + round_x, out_y * width + out_x
            moves, side = [LaneMove(onward, self.corner[onward])], NO_SIDE
            if 0 <= out_x < width and 0 <= out_y < height:
                moves.append(LaneMove(out, self.block[out]))
                side = number(frozenset((self.block[index], self.block[out])))
            self.moves.append(moves)
            self.side.append(side)
        self.count = len(numbers)

    def can_tour(self, body: list[int]) -> bool:
        """Whether a snake, listed from its tail, keeps the lanes and the rule."""
        touched = {NO_SIDE}
        for cell, target in pairwise(body):
            touched |= {self.block[cell], self.corner[cell]}
            move = next((move for move in self.moves[cell] if move.target == target), None)
            if move is None or (move.post in touched and self.side[cell] not in touched):
                return False
            touched.add(self.side[cell])
        return True
