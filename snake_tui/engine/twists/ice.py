"""Patches of floor on which the snake cannot turn."""

from snake_tui.engine import steps
from snake_tui.engine.geometry import Cell, Direction
from snake_tui.engine.level import Level
from snake_tui.engine.twists.tuning import TwistTuning
from snake_tui.engine.twists.twist import Twist, clearings, square, tr_noop, with_step
from snake_tui.engine.world import Layer, Marker, Ruleset, World


class Ice(Twist):
    """Each patch has floor all round it, so that no skid has to end in a wall."""

    name, title = "ice", tr_noop("Ice")
    line = tr_noop("You skid on ice. A turn has to wait until you are off it.")
    shows = ("ice",)

    def __init__(self, level: Level, tuning: TwistTuning) -> None:
        super().__init__(level, tuning)
        self.cells: dict[Cell, Marker] = {}
        self.waiting_turn: Direction | None = None

    @classmethod
    def change_rules(cls, rules: Ruleset) -> Ruleset:
        return with_step(rules, _skid, before=steps.aim)

    def update(self, world: World) -> None:
        if not world.tick:
            tuning = self.tuning
            middles = clearings(
                world,
                reach=tuning.ice_reach + tuning.ice_margin,
                apart=tuning.ice_apart,
                start_margin=tuning.ice_start_margin,
            )
            cells = (cell for middle in middles for cell in square(middle, tuning.ice_reach))
            self.cells = dict.fromkeys(cells, Marker("ice", layer=Layer.UNDER_APPLES))

    def markers(self, world: World) -> dict[Cell, Marker]:
        return self.cells


def _skid(world: World) -> None:
    ice, snake, move = world.piece(Ice), world.contestants[0].snake, world.moves[0]
    assert ice is not None
    turn = ice.waiting_turn if move is None or move is snake.heading else move
    if snake.head in ice.cells:
        world.moves, ice.waiting_turn = (None,), turn
    else:
        world.moves, ice.waiting_turn = (turn,), None
