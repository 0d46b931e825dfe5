"""What the board shows: a tile for each cell."""

from collections.abc import Iterable, Mapping
from typing import Protocol

from snake_tui.engine import Cell, Direction, Game, Level, Status, Step
from snake_tui.ui.kit.look.tiles import Kind, Mood, Tile

FADING_MS = 2000
FLASH_TICKS = 2

FLOOR = Tile(Kind.FLOOR)
_GHOST, _PATH = Tile(Kind.GHOST), Tile(Kind.PATH)
_WAYS = (None, *Direction)
BODY_TILES = {
    (a, b): Tile(Kind.BODY, "".join(sorted({way[0] for way in (a, b) if way})))
    for a in _WAYS
    for b in _WAYS
}


class Scene(Protocol):
    width: int
    height: int

    @property
    def focus(self) -> Cell:
        """The cell that stays in view when the map is too large to show."""
        ...

    def tile(self, cell: Cell) -> Tile: ...


class StillScene:
    def __init__(self, size: tuple[int, int], tiles: Mapping[Cell, Tile], focus: Cell) -> None:
        self.width, self.height = size
        self.tiles = tiles
        self.focus = focus

    def tile(self, cell: Cell) -> Tile:
        return self.tiles.get(cell, FLOOR)


def wall_tiles(level: Level) -> dict[Cell, Tile]:
    return (
        dict.fromkeys(level.walls, Tile(Kind.WALL))
        | dict.fromkeys(level.immune_walls, Tile(Kind.IMMUNE))
        | dict.fromkeys(level.drawn_gates, Tile(Kind.GATE))
    )


class GameScene:
    """A game as it stands, with its overlays. `advance` says which cells to draw again."""

    def __init__(self, game: Game, *, flashes: bool = False) -> None:
        self.game = game
        self.width, self.height = game.level.width, game.level.height
        self.heading: Direction | None = None  # Shown in place of the snake's own, if set.
        self._walls = wall_tiles(game.level)
        self._flashes = flashes
        self._lit: set[Cell] = set()
        self._lit_until = 0
        self._fading = self._find_fading()
        self._ghost: Game | None = None
        self._path: set[Cell] = set()

    @property
    def focus(self) -> Cell:
        return self.game.snake.head

    def tile(self, cell: Cell) -> Tile:
        game = self.game
        if cell == game.fatal_cell:
            return Tile(Kind.CRASH)
        if cell in game.snake:
            return self._snake_tile(cell)
        if cell in game.apples:
            mood = Mood.FADING if cell in self._fading else Mood.PLAIN
            return Tile(Kind(game.apples[cell].kind), "", mood)
        if cell in game.gate_cells:
            mood = Mood.FADING if cell in self._fading else Mood.PLAIN
            return Tile(Kind.GATE, "", Mood.LIT if cell in self._lit else mood)
        if cell in self._walls:
            return self._walls[cell]
        if self._ghost and cell in self._ghost.snake:
            return _GHOST
        return _PATH if cell in self._path else FLOOR

    def advance(self, step: Step) -> set[Cell]:
        game, fading = self.game, self._find_fading()
        changed = {*step.changed, *(fading ^ self._fading), *self._lit}
        self._fading = fading
        if self._flashes and (step.ate or step.through_gate):
            self._lit = {game.snake.head, *(game.gate_cells if step.through_gate else ())}
            self._lit_until = game.tick + FLASH_TICKS
        elif game.tick >= self._lit_until:
            self._lit = set()
        if step.cause:
            changed.update(game.snake)
        return changed | self._lit

    def show_ghost(self, ghost: Game | None, moved: Iterable[Cell] = ()) -> set[Cell]:
        """`moved` is what the ghost's last step changed. Returns the cells to draw again."""
        before, self._ghost = self._ghost, ghost
        if ghost is before:
            return set(moved) if ghost else set()
        return {*moved, *(cell for game in (before, ghost) if game for cell in game.snake)}

    def show_path(self, cells: Iterable[Cell]) -> set[Cell]:
        before, self._path = self._path, set(cells)
        return before ^ self._path

    def _snake_tile(self, cell: Cell) -> Tile:
        game = self.game
        if cell != game.snake.head:
            tile = BODY_TILES[game.snake.joints(cell)]
        elif game.fatal_cell and not game.level.terrain.contains(game.fatal_cell):
            return Tile(Kind.CRASH)  # The fatal cell is off the board, so the head is marked.
        else:
            tile = Tile(Kind.HEAD, self.heading or game.snake.heading)
        if game.status is Status.DEAD:
            return tile._replace(mood=Mood.DEAD)
        return tile._replace(mood=Mood.LIT) if cell in self._lit else tile

    def _find_fading(self) -> set[Cell]:
        game = self.game
        soon_ms = game.time_ms + FADING_MS
        fading = set(game.gate_cells if game.gates_due_ms <= soon_ms else ())
        if game.level.apples:
            fading.update(at for at, apple in game.apples.items() if apple.expires_ms <= soon_ms)
        return fading
