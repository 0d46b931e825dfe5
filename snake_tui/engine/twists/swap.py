"""Every apple reverses the snake."""

from snake_tui.engine import steps
from snake_tui.engine.events import Reversed
from snake_tui.engine.twists.twist import Twist, fed_at, tr_noop
from snake_tui.engine.world import World


class Swap(Twist):
    name, title = "swap", tr_noop("Swap")
    line = tr_noop("Each apple swaps your head and your tail.")

    def update(self, world: World) -> None:
        if world.latest.events and world.alive and fed_at(world):
            own = world.alive[0]
            own.snake.reverse()
            steps.turn_to_open_floor(world, own)
            world.latest.changed += own.snake.head, own.snake.tail
            world.tell(Reversed(own.seat))
