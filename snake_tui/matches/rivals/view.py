"""All that a rival may know: the board as it stands."""

from functools import lru_cache
from typing import NamedTuple

from snake_tui.engine import Cell, Direction
from snake_tui.engine.battlesnake import hazards_in
from snake_tui.engine.bitboard import Bitboard, Passage
from snake_tui.engine.party import ClosingWalls
from snake_tui.engine.rule_settings import RuleSettings
from snake_tui.engine.world import World


class SnakeView(NamedTuple):
    """A snake as a rival sees it, head first. `owed` is how many more moves its tail will stay."""

    cells: tuple[Cell, ...]
    heading: Direction
    owed: int
    health: int

    @property
    def length(self) -> int:
        return len(self.cells) + self.owed


class RivalView(NamedTuple):
    """The first snake is the rival's own. `passages` say where a move into a gate ends.

    `closing` cells become walls in `closing_in` ticks. `hazards` counts each cell's layers.
    """

    size: tuple[int, int]
    wraps: bool
    walls: frozenset[Cell]
    passages: tuple[Passage, ...]
    snakes: tuple[SnakeView, ...]
    food: tuple[Cell, ...]
    harmful: tuple[Cell, ...]
    hazards: dict[Cell, int]
    closing: frozenset[Cell]
    closing_in: int
    settings: RuleSettings
    is_tail_solid: bool
    tick: int


def view_of(world: World, seat: int) -> RivalView:
    level, own, gates = world.level, world.contestants[seat], world.gates.cells
    terrain, settings, walls = world.terrain, world.rules.settings, world.piece(ClosingWalls)
    entries = [(terrain.ahead(gate, way.opposite), way) for gate in gates for way in Direction]
    return RivalView(
        size=(level.width, level.height),
        wraps=level.wrap,
        walls=terrain.solid,
        passages=tuple(
            (at, way, terrain.landing(at, way, gates)[0])
            for at, way in entries
            if terrain.is_floor(at)
        ),
        snakes=tuple(
            SnakeView(tuple(who.snake), who.snake.heading, who.owed, who.health)
            for who in (own, *(other for other in world.alive if other is not own))
        ),
        food=tuple(at for at, apple in world.apples.items() if not apple.kind.is_harmful),
        harmful=tuple(at for at, apple in world.apples.items() if apple.kind.is_harmful),
        hazards=dict(hazards_in(world)),
        closing=walls.closing if walls else frozenset(),
        closing_in=(walls.closing_tick if walls else 0) - world.tick,
        settings=settings,
        is_tail_solid=level.solid_tail,
        tick=world.tick,
    )


_bitboard = lru_cache(8)(Bitboard)


def grid_for(view: RivalView) -> Bitboard:
    return _bitboard(view.size, view.wraps, view.walls, view.passages)
