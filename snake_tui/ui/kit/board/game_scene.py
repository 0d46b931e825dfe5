"""A game as it stands, with its ghost and its hint."""

from collections.abc import Iterable, Mapping, Sequence

from snake_tui.engine import AppleKind, Cell, Game, Level, Status, Step
from snake_tui.engine.apples import Apple
from snake_tui.engine.geometry import rectangle
from snake_tui.engine.snake import Snake
from snake_tui.ui.kit.board.figure import JOINTS, Figure
from snake_tui.ui.kit.board.scenes import wall_tiles
from snake_tui.ui.kit.look.tiles import FLOOR, FULL_GLOW, Kind, Mood, Tile

FADING_MS = 2000
GATE_SIGHT = 8  # From so many cells away, a gate straight ahead shows where it leads.

_PATH, _DARK = Tile(Kind.PATH), Tile(Kind.DARK)


class GameScene:
    """Whatever changes it gives the cells to draw again."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.width, self.height = game.level.width, game.level.height
        self.figure = Figure(game.snake)
        self.figure.mood = Mood.DEAD if game.status is Status.DEAD else Mood.PLAIN
        self._walls = wall_tiles(game.level)
        self._floor = {cell: Tile(Kind.TRACK) for it in game.patrols for cell in it.route}
        self._lasting_apples = not game.level.apples
        self._lit = self._find_lit()
        self._patrols = self._find_patrols()
        self._passing = self._find_passing()
        self._ghost: Game | None = None
        self._path: set[Cell] = set()

    @property
    def focus(self) -> Cell:
        return self.game.snake.head

    @property
    def crash(self) -> Cell | None:
        """Where the fatal cell is off the board, the head is marked."""
        cell = self.game.fatal_cell
        return cell if cell is None or self.game.level.terrain.contains(cell) else self.focus

    def tile(self, cell: Cell) -> Tile:
        game = self.game
        if game.fatal_cell and cell == self.crash:
            return Tile(Kind.CRASH)
        is_dark = self._lit is not None and cell not in self._lit
        if tile := (not is_dark and self._patrols.get(cell)) or self.figure.tile(cell):
            return tile
        if is_dark:
            return _DARK
        if tile := self._passing.get(cell) or self._walls.get(cell):
            return tile
        if cell in game.apples:
            return Tile(Kind(game.apples[cell].kind))
        if self._ghost and cell in self._ghost.snake:
            return Tile(Kind.GHOST, JOINTS[self._ghost.snake.joints(cell)])
        return _PATH if cell in self._path else self._floor.get(cell, FLOOR)

    def advance(self, step: Step) -> set[Cell]:
        before, self._passing = self._passing, self._find_passing()
        changed = {*step.changed, *(cell for cell, _ in before.items() ^ self._passing.items())}
        if self.game.level.is_extended:
            changed |= self._move_patrols_and_light()
        if step.cause:
            self.figure.mood = Mood.DEAD
        if step.cause or step.ate is AppleKind.REVERSE:
            return changed | self.figure.renumber()
        return changed | self.figure.follow(Tile(Kind(step.ate)) if step.ate else FLOOR)

    def glide(self, progress: float) -> set[Cell]:
        return self.figure.glide(progress)

    def show_ghost(self, ghost: Game | None, moved: Iterable[Cell] = ()) -> set[Cell]:
        """`moved` is what the ghost's last step changed."""
        before, self._ghost = self._ghost, ghost
        if ghost is before:
            return set(moved) if ghost else set()
        return {*moved, *(cell for game in (before, ghost) if game for cell in game.snake)}

    def show_path(self, cells: Iterable[Cell]) -> set[Cell]:
        before, self._path = self._path, set(cells)
        return before ^ self._path

    def _move_patrols_and_light(self) -> set[Cell]:
        patrols, lit = self._patrols, self._lit
        self._patrols, self._lit = self._find_patrols(), self._find_lit()
        if lit is not None and self._lit is None:
            return set(rectangle(self.width, self.height))
        return (patrols.keys() ^ self._patrols.keys()) | ((lit or set()) ^ (self._lit or set()))

    def _find_lit(self) -> set[Cell] | None:
        """The lights go up at the end."""
        return self.game.lit_cells() if self.game.status is Status.PLAYING else None

    def _find_patrols(self) -> dict[Cell, Tile]:
        return {patrol.at(self.game.tick): Tile(Kind.PATROL) for patrol in self.game.patrols}

    def _find_passing(self) -> dict[Cell, Tile]:
        """The tiles that can change without the snake's touching them."""
        game = self.game
        tiles = {} if self._lasting_apples else fading_apples(game.apples, game.time_ms)
        tiles |= gate_tiles(game.gate_cells, game.gates_due_ms - game.time_ms)
        tiles |= _task_tiles(game) if game.level.set_cells else {}
        signs = gate_sign(game.level, game.snake, game.gate_cells)
        return {cell: sign for cell, sign in signs.items() if cell not in game.apples} | tiles


def _task_tiles(game: Game) -> dict[Cell, Tile]:
    level, tasks = game.level, game.tasks
    tiles = {cell: Tile(Kind.KEY, key) for cell, key in tasks.keys_lying.items()}
    tiles |= {cell: Tile(Kind.DOOR, key) for cell, key in level.doors if key not in tasks.keys}
    for number, cell in enumerate(level.numbered[tasks.numbers :], tasks.numbers + 1):
        tiles[cell] = Tile(
            Kind.NUMBER, str(number), Mood.PLAIN if cell in game.apples else Mood.FADING
        )
    if level.exit:
        tiles[level.exit] = Tile(Kind.EXIT, mood=Mood.PLAIN if game.is_exit_open else Mood.FADING)
    return tiles


def fading_apples(apples: Mapping[Cell, Apple], now_ms: int) -> dict[Cell, Tile]:
    return {
        cell: Tile(Kind(apple.kind), mood=Mood.FADING)
        for cell, apple in apples.items()
        if apple.expires_ms <= now_ms + FADING_MS
    }


def gate_tiles(gates: Sequence[Cell], left_ms: float) -> dict[Cell, Tile]:
    mood = Mood.FADING if left_ms <= FADING_MS else Mood.PLAIN
    return dict.fromkeys(gates, Tile(Kind.GATE, mood=mood))


def gate_sign(level: Level, snake: Snake, gates: Sequence[Cell]) -> dict[Cell, Tile]:
    """An arrow where the snake would come out, if it is making for a gate."""
    cell = snake.head
    for _ in range(GATE_SIGHT if gates else 0):
        cell, heading, is_through = level.terrain.landing(cell, snake.heading, gates)
        if not level.terrain.is_floor(cell):
            break
        if is_through:
            return {cell: Tile(Kind.PATH, heading, tint=Kind.GATE, glow=FULL_GLOW)}
    return {}
