"""The Pit's apples. They are also kept by patch, so that a snake looks only at those near it."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heappop, heappush

from snake_tui.engine.apples import Apple
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import AppleKind, Level
from snake_tui.engine.world import Piece, World
from snake_tui.pit.settings import tuning_of


class AppleIndex(Piece):
    """Puts and takes the world's apples, and removes each when its time is up."""

    def __init__(self, level: Level) -> None:
        self._patches: dict[Cell, dict[Cell, AppleKind]] = {}
        self._by_end: list[tuple[float, Cell]] = []  # A heap.

    def __copy__(self) -> AppleIndex:
        twin = AppleIndex.__new__(AppleIndex)
        patches = {place: dict(apples) for place, apples in self._patches.items()}
        vars(twin).update(_patches=patches, _by_end=self._by_end.copy())
        return twin

    def put(self, world: World, cell: Cell, kind: AppleKind, life_ticks: int = 0) -> None:
        """Put an apple down, for `life_ticks` or else for the usual time."""
        expires_at = world.tick + (life_ticks or tuning_of(world).apple_life_ticks)
        apple = Apple(kind, expires_at * world.level.tick_ms)
        world.apples[cell] = apple
        self._patches.setdefault(_patch_of(world, cell), {})[cell] = kind
        heappush(self._by_end, (apple.expires_ms, cell))
        world.latest.changed.append(cell)

    def take(self, world: World, cell: Cell) -> None:
        del world.apples[cell], self._patches[_patch_of(world, cell)][cell]
        world.latest.changed.append(cell)

    def count_in_patch(self, world: World, cell: Cell) -> int:
        return len(self._patches.get(_patch_of(world, cell), ()))

    def near(self, world: World, cell: Cell) -> Iterator[tuple[Cell, AppleKind]]:
        """The apples in a cell's patch, and in the eight round it."""
        x, y = _patch_of(world, cell)
        for dx in (-1, 0, 1):
            for dy in (-1, 0, 1):
                if patch := self._patches.get((x + dx, y + dy)):
                    yield from patch.items()

    def update(self, world: World) -> None:
        while self._by_end and self._by_end[0][0] <= world.time_ms:
            expires_ms, cell = heappop(self._by_end)
            if cell in world.apples and world.apples[cell].expires_ms == expires_ms:
                self.take(world, cell)


def apple_index_of(world: World) -> AppleIndex:
    apple_index = world.pieces[1]
    assert isinstance(apple_index, AppleIndex)
    return apple_index


def _patch_of(world: World, cell: Cell) -> Cell:
    size = tuning_of(world).apple_patch_size
    return cell[0] // size, cell[1] // size
