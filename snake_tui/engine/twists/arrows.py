"""Arrows on the floor, which steer the snake."""

from snake_tui.engine import steps
from snake_tui.engine.geometry import DIRECTIONS, OPPOSITE, Cell, Direction
from snake_tui.engine.level import Level
from snake_tui.engine.twists.tuning import TwistTuning
from snake_tui.engine.twists.twist import Twist, clearings, fed_at, tr_noop, with_step
from snake_tui.engine.world import Layer, Marker, Ruleset, World


class Arrows(Twist):
    """An arrow that is met head on, or that an apple hid, does nothing."""

    name, title = "arrows", tr_noop("Arrows")
    line = tr_noop("An arrow turns you its way. Each apple turns the arrows.")
    shows = ("arrow",)

    def __init__(self, level: Level, tuning: TwistTuning) -> None:
        super().__init__(level, tuning)
        self.first_ways: dict[Cell, int] = {}
        self._quarters = 0

    @classmethod
    def change_rules(cls, rules: Ruleset) -> Ruleset:
        return with_step(rules, _follow_arrow, before=steps.aim)

    def way_at(self, cell: Cell) -> Direction:
        return DIRECTIONS[(self.first_ways[cell] + self._quarters) % len(DIRECTIONS)]

    def update(self, world: World) -> None:
        if not world.tick:
            self._set_out(world)
        elif world.latest.events and fed_at(world):
            self._quarters += self.tuning.arrows_quarter_turns

    def markers(self, world: World) -> dict[Cell, Marker]:
        return {
            cell: Marker("arrow", self.way_at(cell), layer=Layer.UNDER_APPLES)
            for cell in self.first_ways
        }

    def _set_out(self, world: World) -> None:
        tuning = self.tuning
        cells = clearings(
            world,
            reach=tuning.arrows_margin,
            apart=tuning.arrows_apart,
            start_margin=tuning.arrows_start_margin,
        )
        self.first_ways = {cell: world.chance.below(len(DIRECTIONS)) for cell in cells}


def _follow_arrow(world: World) -> None:
    arrows, own = world.piece(Arrows), world.contestants[0]
    if arrows and own.snake.head in arrows.first_ways and not own.meal:
        way = arrows.way_at(own.snake.head)
        if way is not OPPOSITE[own.snake.heading]:
            world.moves = (way,)
