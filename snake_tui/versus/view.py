"""All that a rival may know: the board as it stands."""

from typing import NamedTuple

from snake_tui.engine import Cell, Direction
from snake_tui.engine.match import Match


class SnakeView(NamedTuple):
    """`cells` run from the head. `owed` is how many more moves its tail will stay."""

    cells: tuple[Cell, ...]
    heading: Direction
    owed: int
    health: int

    @property
    def length(self) -> int:
        return len(self.cells) + self.owed


class View(NamedTuple):
    """The first snake is the rival's own. `passages` say where a move into a gate ends.

    `closing` cells become walls in `closing_in` ticks. `hazards` give each cell's damage.
    """

    size: tuple[int, int]
    wraps: bool
    walls: frozenset[Cell]
    passages: tuple[tuple[Cell, Direction, Cell], ...]
    snakes: tuple[SnakeView, ...]
    food: tuple[Cell, ...]
    harmful: tuple[Cell, ...]
    hazards: dict[Cell, int]
    closing: frozenset[Cell]
    closing_in: int
    rules: str
    is_tail_solid: bool
    tick: int


def view_of(match: Match, seat: int) -> View:
    level, own, gates = match.level, match.contestants[seat], match.gates.cells
    terrain = level.terrain
    entries = [(terrain.ahead(gate, way.opposite), way) for gate in gates for way in Direction]
    return View(
        size=(level.width, level.height),
        wraps=level.wrap,
        walls=terrain.solid | match.closed if match.closed else terrain.solid,
        passages=tuple(
            (at, way, terrain.landing(at, way, gates)[0])
            for at, way in entries
            if terrain.is_floor(at)
        ),
        snakes=tuple(
            SnakeView(tuple(each.snake), each.snake.heading, each.owed, each.health)
            for each in (own, *(other for other in match.alive if other is not own))
        ),
        food=tuple(at for at, apple in match.apples.items() if not apple.kind.is_harmful),
        harmful=tuple(at for at, apple in match.apples.items() if apple.kind.is_harmful),
        hazards={at: count * match.rules.hazard_damage for at, count in match.hazards.items()},
        closing=match.closing,
        closing_in=match.closing_tick - match.tick,
        rules=match.rules.name,
        is_tail_solid=level.solid_tail,
        tick=match.tick,
    )
