"""One life in the Pit, alone with rivals, and the autopilot for it."""

from snake_tui.autopilot.batch import Outcome, ending_of
from snake_tui.engine import Direction, Game, Status
from snake_tui.engine.chance import Chance
from snake_tui.engine.events import Tick
from snake_tui.pit import rivals
from snake_tui.pit.crowd import Occupant, crowd_of
from snake_tui.pit.rules import USUAL_SNAKES, VERSION, open_pit

MOST_TICKS = 20_000  # After which a batch gives a life up as `stuck`.


class Life(Game):
    """The player has seat 0, and the action key dashes."""

    def __init__(self, seed: int, snakes: int = USUAL_SNAKES) -> None:
        self._begin(open_pit(seed, snakes, is_one_life=True), VERSION)

    def act(self) -> Tick:
        crowd_of(self.world).occupants[0].wants_dash = True
        return self.play(None)


class PitPilot:
    """It steers as the game does for a person who has dropped. The world's chance is left alone."""

    def __init__(self, seed: int) -> None:
        self._mind, self._chance = Occupant(), Chance(f"pit/pilot/{seed}")

    def choose(self, life: Game) -> Direction | None:
        way = rivals.think(life.world, life.world.contestants[0], self._mind, self._chance)
        return None if way is life.snake.heading else way


def play_life(snakes: int, seed: int) -> Outcome:
    life, pilot = Life(seed, snakes), PitPilot(seed)
    while life.status is Status.PLAYING and life.tick < MOST_TICKS:
        life.play(pilot.choose(life))
    return Outcome(seed, ending_of(life), life.tick, life.score, life.max_length)
