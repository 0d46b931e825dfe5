"""A room's apples. The stock is limited, so waiting gains nothing."""

from collections.abc import Iterable
from math import inf

from snake_tui.descent.parts import PLAYER, Deed, RoomPiece, count
from snake_tui.descent.second import critters
from snake_tui.descent.second.charms import Cue
from snake_tui.descent.second.hand import cue
from snake_tui.descent.second.scoring import award, grow, keep_chain
from snake_tui.descent.second.settings import settings_of
from snake_tui.engine.apples import Apple
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import AppleKind, Level
from snake_tui.engine.world import World

_DEEDS = {
    AppleKind.GROWTH: Deed.APPLES,
    AppleKind.GOLDEN: Deed.GOLDEN,
    AppleKind.POISON: Deed.POISON,
}


class Food(RoomPiece):
    """A room's supply. `stock` is how many of each kind are still to be set out, one at a time."""

    def __init__(self, level: Level) -> None:
        self.stock: dict[AppleKind, int] = {}
        self.meals_since_golden = 0

    def update(self, world: World) -> None:
        now_ms, apples = world.time_ms, world.apples
        for cell in [cell for cell, apple in apples.items() if apple.expires_ms <= now_ms]:
            remove(world, cell)
        lying = [apple.kind for apple in apples.values()]
        for kind, left in self.stock.items():
            if left and kind not in lying and place(world, kind):
                self.stock = self.stock | {kind: left - 1}
        if self.stock and self.meals_since_golden >= settings_of(world).golden_every:
            self.meals_since_golden = 0
            place(world, AppleKind.GOLDEN)

    def is_in_season(self, world: World) -> bool:
        """Whether cards may still make food. Were that endless, a room could be too."""
        return bool(self.stock) and world.tick < settings_of(world).hunger_from


def good_apples(world: World) -> list[Cell]:
    feeds = settings_of(world).feeds
    return [cell for cell, apple in world.apples.items() if feeds[apple.kind] > 0]


def place(world: World, kind: AppleKind) -> list[Cell]:
    cell = critters.far_place(world, settings_of(world).apple_distance)
    return put(world, kind, [cell] if cell else [])


def drop(world: World, kind: AppleKind, near: Cell, count: int = 1) -> list[Cell]:
    return put(world, kind, critters.vacant_near(world, near)[:count])


def put(world: World, kind: AppleKind, places: Iterable[Cell]) -> list[Cell]:
    life = settings_of(world).golden_ticks if kind is AppleKind.GOLDEN else inf
    new = dict.fromkeys(places, Apple(kind, (world.tick + life) * world.level.tick_ms))
    world.apples.update(new)
    world.latest.changed += new
    return list(new)


def remove(world: World, cell: Cell) -> AppleKind:
    world.latest.changed.append(cell)
    return world.apples.pop(cell).kind


def eat(world: World, cell: Cell, by: str = "") -> None:
    """Let the player eat a good apple, which need not be under the head."""
    kind, settings = remove(world, cell), settings_of(world)
    if kind is AppleKind.GROWTH:
        Food.of(world).meals_since_golden += 1
    world.contestants[PLAYER].growth += 1
    count(world, _DEEDS[kind])
    meal(world, cell, settings.feeds[kind], by)
    award(world, settings.apple_points.get(kind, settings.apple_points[AppleKind.GROWTH]), by)
    if kind is AppleKind.GOLDEN:
        cue(world, Cue.GOLD, cell, by)


def eat_all(world: World, places: Iterable[Cell], by: str = "") -> list[Cell]:
    good = good_apples(world)
    eaten = [cell for cell in places if cell in good]
    for cell in eaten:
        eat(world, cell, by)
    return eaten


def meal(world: World, cell: Cell, segments: int, by: str = "") -> None:
    grow(world, segments, by)
    keep_chain(world, adds_link=True)
    cue(world, Cue.MEAL, cell, by)
