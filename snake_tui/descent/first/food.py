"""A room's apples. The stock is limited, so waiting gains nothing."""

from collections.abc import Iterable
from math import inf

from snake_tui.descent import body, cells
from snake_tui.descent.events import Fed, MissedGolden
from snake_tui.descent.first import gates
from snake_tui.descent.first.settings import score, settings_of
from snake_tui.descent.generator import DOOR, apple_places
from snake_tui.descent.parts import PLAYER, Deed, RoomPiece, count
from snake_tui.engine.apples import Apple, unfair_cells
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Fate
from snake_tui.engine.geometry import Cell, distance
from snake_tui.engine.level import AppleKind, Level
from snake_tui.engine.world import Marker, World

FAR, TRIES = 14, 30  # A new apple is so far from the head, if that is found in so many tries.
SCRAP_TICKS = 90
_DEEDS = {
    AppleKind.GROWTH: Deed.APPLES,
    AppleKind.GOLDEN: Deed.GOLDEN,
    AppleKind.POISON: Deed.POISON,
}


class Food(RoomPiece):
    """A room's apples.

    `stock` is what the player may still eat of each kind. Scraps are fallen segments.
    """

    def __init__(self, level: Level) -> None:
        self.stock: dict[AppleKind, int] = {}
        self.scraps: frozenset[Cell] = frozenset()
        self.meals_since_golden = 0

    def update(self, world: World) -> None:
        settings, lying = settings_of(world), self.fresh(world)
        kinds = list(lying.values())
        is_entering = world.contestants[PLAYER].snake.tail == DOOR
        for kind, stock in self.stock.items():
            if kind is AppleKind.REVERSE and is_entering:  # It would turn the snake into the door.
                continue
            at_once = settings.poison_at_once if kind is AppleKind.POISON else 1
            for _ in range(min(stock, at_once) - kinds.count(kind)):
                place(world, kind)
        if self.stock and self.meals_since_golden >= settings.golden_every:
            self.meals_since_golden = 0
            place(world, AppleKind.GOLDEN)

    def fresh(self, world: World) -> dict[Cell, AppleKind]:
        """The apples on the board that are neither scraps nor numbers."""
        others = self.scraps.union(world.level.numbered)
        return {cell: apple.kind for cell, apple in world.apples.items() if cell not in others}

    def use_up(self, kind: AppleKind) -> None:
        if kind in self.stock:
            self.stock = self.stock | {kind: self.stock[kind] - 1}

    def markers(self, world: World) -> dict[Cell, Marker]:
        return dict.fromkeys(self.scraps, Marker("growth", is_pending=True))

    def expire(self, world: World) -> None:
        now_ms = world.time_ms
        for cell in [cell for cell, apple in world.apples.items() if apple.expires_ms <= now_ms]:
            if remove(world, cell) is AppleKind.GOLDEN:
                world.tell(MissedGolden(PLAYER, cell))


def place(world: World, kind: AppleKind) -> Cell | None:
    """Put an apple on free floor, and never where it would take the player by surprise."""
    snakes, places = [who.snake for who in world.alive], apple_places(world.level.terrain)
    barred = world.level.set_cells | unfair_cells(world.terrain, world.gates.cells, snakes)
    head, found = world.contestants[PLAYER].snake.head, None
    for _ in range(TRIES):
        cell = world.chance.choice(places)
        if not (cell in barred or cell in world.apples or any(cell in snake for snake in snakes)):
            found = cell
            if distance(cell, head) >= (FAR // 3 if kind.is_harmful else FAR):
                break
    if found:
        put(world, found, kind)
    return found


def put(world: World, cell: Cell, kind: AppleKind) -> None:
    life = settings_of(world).golden_ticks if kind is AppleKind.GOLDEN else inf
    world.apples[cell] = Apple(kind, (world.tick + life) * world.level.tick_ms)
    world.latest.changed.append(cell)


def remove(world: World, cell: Cell) -> AppleKind:
    Food.of(world).scraps -= {cell}
    world.latest.changed.append(cell)
    return world.apples.pop(cell).kind


def drop_scraps(world: World, places: Iterable[Cell]) -> list[Cell]:
    free = body.free_floor(world) & ~cells.bits((*world.apples, *world.level.numbered))
    dropped = [cell for cell in places if cells.bit(cell) & free and not cells.is_border(cell)]
    scrap = Apple(AppleKind.GROWTH, (world.tick + SCRAP_TICKS) * world.level.tick_ms)
    world.apples.update(dict.fromkeys(dropped, scrap))
    world.latest.changed += dropped
    Food.of(world).scraps |= frozenset(dropped)
    return dropped


def eat(world: World, who: Contestant, cell: Cell, gain: int | None = None) -> None:
    """Eat the apple in a cell, which need not be under the head. `gain` replaces what it gives."""
    is_scrap = cell in Food.of(world).scraps
    kind = remove(world, cell)
    if who.seat != PLAYER:  # A boss never grows, and no card of the player's helps it.
        if kind is AppleKind.POISON:
            body.hurt(world, who, 2, Fate.POISON)
        return
    if is_scrap:
        body.grow(world, who, 1)
        return
    gain = settings_of(world).feeds.get(kind, 0) if gain is None else gain
    if gain > 0:
        body.grow(world, who, gain)
    elif gain and not body.is_safe(world, who):
        body.hurt(world, who, -gain, Fate.POISON)
    elif kind is AppleKind.REVERSE:
        body.reverse(world, who)
    _note_meal(world, who, cell, kind)


def devour(world: World, places: Iterable[Cell]) -> list[Cell]:
    """The player eats every apple there. Each gives a segment more than usual, and at least 2."""
    feeds, apples = settings_of(world).feeds, world.apples
    eaten = [cell for cell in places if cell in apples]
    for cell in eaten:
        eat(world, world.contestants[PLAYER], cell, max(2, feeds.get(apples[cell].kind, 0) + 1))
    return eaten


def _note_meal(world: World, player: Contestant, cell: Cell, kind: AppleKind) -> None:
    food = Food.of(world)
    if cell not in world.level.numbered:
        food.use_up(kind)
    if kind is AppleKind.GROWTH:
        food.meals_since_golden += 1
    if not kind.is_harmful:
        gates.open_gates(world)
        player.growth += 1
    if kind is AppleKind.POISON:
        player.poison += 1
    if kind in _DEEDS:
        count(world, _DEEDS[kind])
    if points := settings_of(world).apple_points.get(kind):
        score(world, points)
    world.tell(Fed(PLAYER, cell, kind))
