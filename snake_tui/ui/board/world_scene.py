"""Any world as it stands, with ghosts and a hint if it has them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from snake_tui.engine import AppleKind, Cell, Level
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Ate, Elimination
from snake_tui.engine.geometry import rectangle
from snake_tui.engine.goals import lit_cells
from snake_tui.engine.snake import Snake
from snake_tui.engine.world import Layer, Marker, World
from snake_tui.ui.board.figure import JOINTS, Figure
from snake_tui.ui.board.high_water import HighWater, first_high_water
from snake_tui.ui.board.scenes import textured, wall_tiles
from snake_tui.ui.board.seen import SeenCells
from snake_tui.ui.look import snakes
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.tiles import FLOOR, FULL_GLOW, Mood, Tile, number_of

FADING_MS = 2000
GATE_SIGHT = 8  # From so many cells away, a gate straight ahead shows where it leads.

_PATH, _DARK, _CRASH, _WALL = Tile(Kind.PATH), Tile(Kind.DARK), Tile(Kind.CRASH), Tile(Kind.WALL)

_HARMLESS = (Kind.FLOOR, Kind.TRACK, Kind.ICE, Kind.ROUTE, Kind.VENOM)  # A hint may cover these.
# What stays in its place, and so is still shown in the dark once it has been seen.
_FIXED = {Kind.WALL, Kind.IMMUNE, Kind.DOOR, Kind.EXIT, Kind.STONE, Kind.ICE, Kind.ARROW}
_DIM_FLOOR = FLOOR._replace(is_dim=True)
# The tint keeps it blue in half blocks, where water has the colour of any other danger.
_COMING_WATER = Tile(Kind.WATER, mood=Mood.FADING, tint=Kind.WATER, glow=FULL_GLOW)

_Tiles = dict[Cell, Tile]


class ShownGhost(NamedTuple):
    """A ghost's snake, its look, and its name in parts that are each one cell wide."""

    snake: Snake
    look: str
    name: tuple[str, ...]


class WorldScene:
    """The tiles of a world, seen from the `followed` seat. `labels` lie over everything.

    `looks` name the look of each snake in a match, or of those beside the player's. If some
    seats are the player's `own`, the others' snakes are muted.
    In the dark, what was in sight of the cells that the head has `visited` is dim. A scene with
    `None` for those is a preview: it has the whole stage dim, and shows where the tide will come.
    Each method that changes the scene gives the cells to draw again.
    """

    def __init__(
        self,
        world: World,
        followed: int = 0,
        looks: Sequence[str] = (),
        own: Sequence[int] = (),
        visited: Iterable[Cell] | None = None,
    ) -> None:
        level, is_match = world.level, max(world.rules.settings.snakes) > 1
        looks = looks or snakes.for_seats([""] * len(world.contestants))
        self.world, self.followed = world, followed
        self.width, self.height = level.width, level.height
        self.labels: _Tiles = {}
        self.figures = {
            seat: Figure(
                contestant.snake,
                owner=number_of(seat, own) if is_match else 0,
                look=looks[seat] if is_match or seat else "",
                is_muted=bool(own) and seat not in own,
            )
            for seat, contestant in enumerate(world.contestants)
            if contestant.out is None or self._shows_corpse(contestant)
        }
        self._walls = wall_tiles(level) | dict.fromkeys(level.drawn_gates, _WALL)  # Once shut.
        if not level.gates:  # Where no gate can open, the two kinds of wall are the same.
            self._walls |= {cell: textured(Kind.WALL, cell) for cell in level.immune_walls}
        self._terrain, self._captions = level.terrain, _Tiles()
        self._marks = _key_marks(level)
        self._ghosts: Sequence[ShownGhost] = ()
        self._ghost_marks: _Tiles = {}
        self._path: set[Cell] = set()
        self._seen = None if visited is None else SeenCells(level, visited)
        self._high_water = first_high_water(world) if visited is None else HighWater()
        self._look()

    @property
    def focus(self) -> Cell:
        who = self.world.contestants[self.followed]
        return (who if who.out is None else next(iter(self.world.alive), who)).snake.head

    def crash_of(self, seat: int, how: Elimination) -> Cell:
        """The cell to mark for a death. If the fatal one is off the board, it is the head's."""
        is_inside = self.world.terrain.contains(how.cell)
        return how.cell if is_inside else self.world.contestants[seat].snake.head

    def tile(self, cell: Cell) -> Tile:
        is_dark = self._lit is not None and cell not in self._lit
        if tile := self.labels.get(cell) or (not is_dark and self._over_snakes.get(cell)):
            return tile
        if tile := self._snake_tile(cell):
            return tile
        if is_dark:
            return self._dark_tile(cell)
        if tile := self._over_apples.get(cell) or self._walls.get(cell):
            return tile
        if apple := self.world.apples.get(cell):
            return Tile(Kind(apple.kind))
        if self._ghosts and (tile := self._ghost_tile(cell)):
            return tile
        ground = self._under_apples.get(cell) or textured(Kind.FLOOR, cell)
        if cell in self._path and ground.kind in _HARMLESS:
            return _PATH
        return self._captions.get(cell) or ground

    def advance(self, world: World) -> set[Cell]:
        """Go on to the next tick: the same world stepped, or another that follows from it."""
        changed = set(world.latest.changed)
        if world is not self.world:  # A log's boards do not say what changed.
            changed |= world.apples.keys() ^ self.world.apples.keys()
        self.world, floor = world, self._under_apples
        meals = {event.seat: event.kind for event in world.latest.events if isinstance(event, Ate)}
        for seat, figure in list(self.figures.items()):
            contestant, meal = world.contestants[seat], meals.get(seat)
            figure.snake = contestant.snake
            if contestant.out or meal is AppleKind.REVERSE or not figure.has_stepped:
                changed |= figure.renumber()
            else:
                under = Tile(Kind(meal)) if meal else floor.get(contestant.snake.head, FLOOR)
                changed |= figure.follow(under)
            if contestant.out and not self._shows_corpse(contestant):
                del self.figures[seat]
        layers, lit = self._layers, self._lit
        self._look()
        for before, after in zip(layers, self._layers, strict=True):
            if before != after:
                changed.update(cell for cell, _ in before.items() ^ after.items())
        if lit is None:
            return changed
        if self._lit is None:
            return set(rectangle(self.width, self.height))
        return changed | (lit ^ self._lit)

    def glide(self, progress: float) -> set[Cell]:
        return {cell for figure in self._figures for cell in figure.glide(progress)}

    def show_ghosts(self, ghosts: Sequence[ShownGhost], moved: Iterable[Cell] = ()) -> set[Cell]:
        """Show these ghosts. `moved` is what their last steps changed."""
        before, marks, changed = self._ghosts, self._ghost_marks, set(moved)
        self._ghosts, self._ghost_marks = ghosts, {}
        for ghost in ghosts:
            (x, y), count = ghost.snake.head, len(ghost.name)
            left = max(1, min(x - count // 2, self.width - 1 - count))
            for row in (y - 1, y + 1):  # A name that has no room in either is left out.
                span = [(column, row) for column in range(left - 1, left + count + 1)]
                if 0 < row < self.height - 1 and self._ghost_marks.keys().isdisjoint(span):
                    for place, part in zip(span[1:], ghost.name, strict=False):
                        self._ghost_marks[place] = Tile(Kind.GHOST, text=part, snake=ghost.look)
                    break
        if [ghost.snake for ghost in before] != [ghost.snake for ghost in ghosts]:
            changed.update(cell for ghost in (*before, *ghosts) for cell in ghost.snake)
        return changed | {cell for cell, _ in marks.items() ^ self._ghost_marks.items()}

    def show_captions(self, captions: _Tiles) -> set[Cell]:
        """Show these tiles of text on the floor."""
        before, self._captions = self._captions, captions
        return {cell for cell, _ in before.items() ^ captions.items()}

    def show_path(self, cells: Iterable[Cell]) -> set[Cell]:
        before, self._path = self._path, set(cells)
        return before ^ self._path

    def _shows_corpse(self, contestant: Contestant) -> bool:
        """A dead snake is shown for the tick of its death, unless it is already apples."""
        world = self.world
        is_apples = world.rules.settings.dead_become_apples and not world.is_over
        return contestant.seat in world.just_out and not is_apples

    def _dark_tile(self, cell: Cell) -> Tile:
        if self._seen and cell not in self._seen.cells:
            return _DARK
        for layer in (self._over_apples, self._walls, self._under_apples):
            if (tile := layer.get(cell)) and (tile.kind in _FIXED or tile is _COMING_WATER):
                return _dimmed(tile)
        return _DIM_FLOOR

    def _ghost_tile(self, cell: Cell) -> Tile | None:
        for snake, look, _ in self._ghosts:
            if cell in snake:
                return Tile(Kind.GHOST, JOINTS[snake.joints(cell)], snake=look)
        return self._ghost_marks.get(cell)

    def _snake_tile(self, cell: Cell) -> Tile | None:
        """A snake that is in the cell comes before a tail that is sliding out of it."""
        found = None
        for figure in self._figures:
            if (tile := figure.tile(cell)) and (found is None or cell in figure.snake):
                found = tile
                if cell in figure.snake:
                    break
        if found and found.kind is Kind.HEAD and self._over_apples.get(cell) == _WALL:
            # The walls may close over a head that has just died, or the cell that it is leaving.
            neck = Tile(Kind.BODY, "dlru", owner=found.owner, snake=found.snake)
            return {Mood.NECK: neck, Mood.DEAD: _CRASH}.get(found.mood, found)
        return found

    def _look(self) -> None:
        """Find all the tiles that can change without a snake's touching them."""
        world = self.world
        if world.terrain is not self._terrain:  # A wall may have gone.
            self._terrain, solid = world.terrain, world.terrain.solid
            self._walls = {cell: tile for cell, tile in self._walls.items() if cell in solid}
        over = _apple_and_gate_tiles(world)
        layers = {Layer.UNDER_APPLES: {}, Layer.OVER_APPLES: over, Layer.OVER_SNAKES: {}}
        self._layers = list(layers.values())
        self._under_apples, self._over_apples, self._over_snakes = self._layers
        if world.tick < self._high_water.tick:
            self._under_apples |= dict.fromkeys(self._high_water.cells, _COMING_WATER)
        for piece in world.pieces:
            for cell, marker in piece.markers(world).items():
                if not marker.is_pending or cell not in layers[marker.layer]:
                    layers[marker.layer][cell] = _tile_of(marker)
        for cell, (beside, mark) in self._marks.items():
            if beside in over:
                self._under_apples[cell] = mark
        if len(world.alive) < len(world.contestants):
            for seat, how in world.just_out.items():
                (self._over_snakes if world.is_over else over)[self.crash_of(seat, how)] = _CRASH
                if seat in self.figures:
                    self.figures[seat].mood = Mood.DEAD
        self._figures = sorted(self.figures.values(), key=lambda figure: figure.mood is Mood.DEAD)
        # The lights go up at the end.
        self._lit = None if world.is_over else lit_cells(world, self.followed)
        if self._lit and self._seen:
            self._seen.look_from(world.contestants[self.followed].snake.head)


@lru_cache(256)
def _dimmed(tile: Tile) -> Tile:
    return tile._replace(is_dim=True)


@lru_cache(256)
def _tile_of(marker: Marker) -> Tile:
    mood = Mood.FADING if marker.is_pending else Mood.PLAIN
    tile = Tile(Kind(marker.kind), marker.label, mood, text=marker.text, snake=marker.snake)
    return tile._replace(tint=Kind(marker.tint), glow=FULL_GLOW) if marker.tint else tile


def _key_marks(level: Level) -> dict[Cell, tuple[Cell, Tile]]:
    """Where keys differ: the floor that shows the mark of a key or door, and the cell of that."""
    if len({letter for _, letter in (*level.keys, *level.doors)}) < 2:
        return {}
    marks, taken = {}, {*level.terrain.solid, *level.set_cells}
    for (x, y), letter in (*level.doors, *level.keys):
        beside = {(x + 1, y): "<", (x - 1, y): ">", (x, y + 1): "<", (x, y - 1): "<"}
        free = [cell for cell in beside if level.terrain.contains(cell) and cell not in taken]
        for cell in free[: 1 if ((x, y), letter) in level.keys else 2]:
            marks[cell] = (x, y), Tile(Kind.FLOOR, letter + beside[cell])
    return marks


def _apple_and_gate_tiles(world: World) -> _Tiles:
    """The apples that are fading, the gates, and for a snake alone, where a gate would lead."""
    soon_ms, gates = world.time_ms + FADING_MS, world.gates
    tiles = _gate_arrow(world) if gates.cells and not world.contestants[1:] else {}
    for cell, apple in world.apples.items() if world.level.apples else ():
        if apple.expires_ms <= soon_ms:
            tiles[cell] = Tile(Kind(apple.kind), mood=Mood.FADING)
    for cell in gates.cells:
        tiles[cell] = Tile(Kind.GATE, mood=Mood.FADING if gates.due_ms <= soon_ms else Mood.PLAIN)
    return tiles


def _gate_arrow(world: World) -> _Tiles:
    snake, terrain = world.contestants[0].snake, world.level.terrain
    cell = snake.head
    for _ in range(GATE_SIGHT):
        cell, heading, is_through = terrain.landing(cell, snake.heading, world.gates.cells)
        if not terrain.is_floor(cell) or (is_through and cell in world.apples):
            break
        if is_through:
            return {cell: Tile(Kind.PATH, heading, tint=Kind.GATE, glow=FULL_GLOW)}
    return {}
