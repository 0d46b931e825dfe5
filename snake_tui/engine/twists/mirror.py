"""A twin on the opposite side of the board. It is worked out from the snake, and has no state."""

from snake_tui.engine import steps
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Fate
from snake_tui.engine.geometry import OPPOSITE, Cell
from snake_tui.engine.level import Level
from snake_tui.engine.twists.tuning import TwistTuning
from snake_tui.engine.twists.twist import Twist, tr_noop, with_step
from snake_tui.engine.world import Layer, Marker, Ruleset, World


class Mirror(Twist):
    name, title = "mirror", tr_noop("Mirror")
    line = tr_noop("A twin copies you on the far side. It eats for you, but do not touch it.")

    def __init__(self, level: Level, tuning: TwistTuning) -> None:
        super().__init__(level, tuning)
        self._right, self._bottom = level.width - 1, level.height - 1
        self._parted_at = len(level.snake)  # A snake may start on top of its twin.

    @classmethod
    def change_rules(cls, rules: Ruleset) -> Ruleset:
        return with_step(rules, _let_twin_eat, before=steps.judge)

    def image(self, cell: Cell) -> Cell:
        return self._right - cell[0], self._bottom - cell[1]

    def catches(self, world: World, contestant: Contestant) -> Fate | None:
        is_met = contestant.will_cover(self.image(contestant.target))
        return Fate.SELF if is_met and world.tick > self._parted_at else None

    def markers(self, world: World) -> dict[Cell, Marker]:
        snake, markers = world.contestants[0].snake, {}
        for cell in snake:
            joints = "".join(sorted(OPPOSITE[way][0] for way in snake.joints(cell) if way))
            markers[self.image(cell)] = Marker(
                "body", joints, layer=Layer.UNDER_APPLES, snake="twin"
            )
        head = Marker("head", OPPOSITE[snake.heading], layer=Layer.UNDER_APPLES, snake="twin")
        return markers | {self.image(snake.head): head}


def _let_twin_eat(world: World) -> None:
    """Bring a random apple that the twin is about to reach under the snake's own mouth."""
    own, supply = world.contestants[0], world.supply
    image = world.level.width - 1 - own.target[0], world.level.height - 1 - own.target[1]
    if image not in supply.apples or own.meal or supply.apples[image].kind.is_harmful:
        return
    if image in supply.random_cells and world.is_free(own.target):
        supply.move(image, own.target)
        world.latest.changed.append(image)
        own.meal, own.grows = supply.apples[own.target].kind, True
