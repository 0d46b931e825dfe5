"""Eaten apples turn to stone."""

from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Fate
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import Level
from snake_tui.engine.twists.tuning import TwistTuning
from snake_tui.engine.twists.twist import Twist, fed_at, square, tr_noop
from snake_tui.engine.world import Marker, World


class Stones(Twist):
    """No stone touches a wall or another stone, so that none can close off a part of the board."""

    name, title = "stones", tr_noop("Stones")
    line = tr_noop("An apple eaten in the open leaves a stone behind your tail.")
    shows = ("stone",)

    def __init__(self, level: Level, tuning: TwistTuning) -> None:
        super().__init__(level, tuning)
        self._under_snake: frozenset[Cell] = frozenset()
        self._stones: dict[Cell, Marker] = {}

    def update(self, world: World) -> None:
        if not self._under_snake.isdisjoint(world.latest.changed):
            for cell in sorted(self._under_snake.intersection(world.latest.changed)):
                if cell not in world.contestants[0].snake:
                    self._harden(world, cell)
        if world.latest.events and (meal := fed_at(world)):
            self._under_snake |= {meal}

    def catches(self, world: World, contestant: Contestant) -> Fate | None:
        return Fate.WALL if contestant.target in self._stones else None

    def blocks(self, cell: Cell) -> bool:
        return cell in self._stones

    def markers(self, world: World) -> dict[Cell, Marker]:
        return self._stones

    def _harden(self, world: World, cell: Cell) -> None:
        self._under_snake -= {cell}
        around = square(cell, self.tuning.stones_margin)
        if world.terrain.solid.isdisjoint(around) and self._stones.keys().isdisjoint(around):
            self._stones = self._stones | {cell: Marker("stone")}
            if floor := world.supply.floor:
                floor.discard(cell)
