"""Arrows on the floor, which steer the snake."""

from snake_tui.engine import steps
from snake_tui.engine.geometry import DIRECTIONS, OPPOSITE, Cell, Direction
from snake_tui.engine.level import Level
from snake_tui.engine.twists.twist import Twist, clearings, fed_at, tr_noop, with_step
from snake_tui.engine.world import Layer, Marker, Ruleset, World

APART = 4


class Arrows(Twist):
    """An arrow that is met head on, or that an apple hid, does nothing."""

    name, title = "arrows", tr_noop("Arrows")
    line = tr_noop("An arrow turns you its way. Each apple turns the arrows.")
    shows = ("arrow",)

    def __init__(self, level: Level) -> None:
        self.first_ways: dict[Cell, int] = {}
        self._quarters = 0

    @classmethod
    def change_rules(cls, rules: Ruleset) -> Ruleset:
        return with_step(rules, _follow_arrow, before=steps.aim)

    def way_at(self, cell: Cell) -> Direction:
        return DIRECTIONS[(self.first_ways[cell] + self._quarters) % 4]

    def update(self, world: World) -> None:
        if not world.tick:
            self.first_ways = {cell: world.chance.below(4) for cell in clearings(world, 1, APART)}
        elif world.latest.events and fed_at(world):
            self._quarters += 1

    def markers(self, world: World) -> dict[Cell, Marker]:
        return {
            cell: Marker("arrow", self.way_at(cell), layer=Layer.UNDER_APPLES)
            for cell in self.first_ways
        }


def _follow_arrow(world: World) -> None:
    arrows, own = world.piece(Arrows), world.contestants[0]
    if arrows and own.snake.head in arrows.first_ways and not own.meal:
        way = arrows.way_at(own.snake.head)
        if way is not OPPOSITE[own.snake.heading]:
            world.moves = (way,)
