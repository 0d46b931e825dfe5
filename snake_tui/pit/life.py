"""One life in the Pit, alone with rivals, and the autopilot for it."""

from snake_tui.autopilot.batch import Outcome, ending_of
from snake_tui.engine import Direction, Game, Status
from snake_tui.engine.chance import Chance
from snake_tui.engine.events import Tick
from snake_tui.pit import rivals
from snake_tui.pit.crowd import Occupant, crowd_of
from snake_tui.pit.rules import open_pit
from snake_tui.pit.tuning import PitTuning

MOST_TICKS = 20_000  # After which a batch gives a life up as `stuck`.


class Life(Game):
    """A game in the Pit. The player has seat 0, and the action key dashes."""

    def __init__(
        self, seed: int, snakes: int | None = None, tuning: PitTuning | None = None
    ) -> None:
        world = open_pit(seed, snakes, tuning, is_one_life=True)
        self._begin(world, world.rules.version)

    def play(self, turn: Direction | None) -> Tick:
        tick = super().play(turn)
        self.snake = self._own.snake  # The first move lays a new one.
        return tick

    def act(self) -> Tick:
        crowd_of(self.world).occupants[0].wants_dash = True
        return self.play(None)


class PitPilot:
    """The Pit's autopilot. It steers by the `stand_in` habits of the life's own tuning.

    It has its own stream of chance, so that its moves replay without it.
    """

    def __init__(self, seed: int) -> None:
        self._occupant, self._chance = Occupant(), Chance(f"pit/pilot/{seed}")

    def choose(self, life: Game) -> Direction | None:
        way = rivals.steer(life.world, life.world.contestants[0], self._occupant, self._chance)
        return None if way is life.snake.heading else way


def play_life(snakes: int, seed: int, tuning: PitTuning | None = None) -> Outcome:
    """Let the autopilot play one life, by the latest tuning unless another is given."""
    life, pilot = Life(seed, snakes, tuning), PitPilot(seed)
    while life.status is Status.PLAYING and life.tick < MOST_TICKS:
        life.play(pilot.choose(life))
    return Outcome(seed, ending_of(life), life.tick, life.score, life.max_length)
