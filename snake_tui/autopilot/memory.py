"""What a pilot knows of a board that it cannot wholly see, or that it saw a moment ago."""

from dataclasses import dataclass, replace

from snake_tui.autopilot.sight import Sight
from snake_tui.engine import Cell, Game, Level
from snake_tui.engine.apples import Apple
from snake_tui.engine.geometry import rectangle
from snake_tui.engine.missions import Goal
from snake_tui.engine.patrols import Patrol
from snake_tui.engine.snake import Snake
from snake_tui.engine.terrain import Terrain

FORGET_TICKS = 120  # After which an apple may well have fallen where there was none.


@dataclass
class Recollection:
    """A `Sight` in which whatever has not been seen is floor."""

    level: Level
    snake: Snake
    owed_growth: int
    tick: int
    time_ms: int
    terrain: Terrain
    apples: dict[Cell, Apple]
    gate_cells: tuple[Cell, ...]
    gates_due_ms: float
    goals: list[Goal]
    is_poison_fatal: bool
    landmarks: list[Cell]
    patrols: tuple[Patrol, ...]
    unexplored: set[Cell]
    game: Game

    def imagined(self) -> Game:
        game = self.game.imagined()
        if (lit := game.lit_cells()) is not None:
            for cell in game.apples.keys() - lit - self.apples.keys():
                del game.world.apples[cell]
            game.world.terrain = self.terrain
        return game


class Memory:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._cells = rectangle(level.width, level.height)
        self._seen_at: dict[Cell, int] = {}
        self._apples: dict[Cell, Apple] = {}
        self._gates: set[Cell] = set()
        self._patrols: set[Patrol] = set()
        self._terrain = level.terrain

    def sight_of(self, game: Game) -> Sight:
        if self._level.sight is None:
            return game
        self.look(game)
        return self.recall(game)

    def look(self, game: Game) -> None:
        lit = game.lit_cells()
        if lit is None:
            self._apples, self._gates = dict(game.apples), set(game.gate_cells)
            return
        self._seen_at.update(dict.fromkeys(lit, game.tick))
        self._apples = {at: apple for at, apple in self._apples.items() if at not in lit}
        self._apples |= {at: apple for at, apple in game.apples.items() if at in lit}
        self._gates = (self._gates - lit) | lit.intersection(game.gate_cells)
        self._patrols.update(patrol for patrol in game.patrols if patrol.at(game.tick) in lit)

    def recall(self, game: Game) -> Recollection:
        """What is remembered, with `game`'s snake, its scores, and what it has eaten or opened."""
        seen, is_dark = self._seen_at, self._level.sight is not None
        apples = {
            at: apple
            for at, apple in self._apples.items()
            if at not in game.snake
            and at not in self._level.numbered
            and apple.expires_ms > game.time_ms
        }
        if number := game.tasks.next_number:  # It shines, as an open exit does.
            apples[number] = game.apples[number]
        terrain, unexplored = game.terrain, set()
        if is_dark:
            walls = frozenset(terrain.solid.intersection(seen))
            known = replace(terrain, walls=walls, immune_walls=frozenset(), drawn_gates=())
            terrain = self._terrain = self._terrain if known == self._terrain else known
            unexplored = {cell for cell in self._cells if cell not in seen}
            if not unexplored.intersection(terrain.reachable):
                unexplored = {at for at, tick in seen.items() if tick < game.tick - FORGET_TICKS}
        return Recollection(
            *(self._level, game.snake, game.owed_growth, game.tick, game.time_ms, terrain, apples),
            gate_cells=game.gate_cells if self._gates == set(game.gate_cells) else (),
            gates_due_ms=game.gates_due_ms,
            goals=game.goals,
            is_poison_fatal=game.is_poison_fatal,
            landmarks=[
                at for at in game.landmarks if not is_dark or at in seen or at == self._level.exit
            ],
            patrols=tuple(
                patrol for patrol in game.patrols if not is_dark or patrol in self._patrols
            ),
            unexplored=unexplored,
            game=game,
        )
