"""A room's goal, and the exits that open when it is met."""

from dataclasses import replace

from snake_tui.descent import body, cells, food, gates
from snake_tui.descent.events import Cleared
from snake_tui.descent.food import Food
from snake_tui.descent.generator import EXITS
from snake_tui.descent.kinds import RoomKind
from snake_tui.descent.parts import PLAYER, Deed, Deeds, RoomPiece, count, score
from snake_tui.descent.settings import settings_of
from snake_tui.engine.events import Unlocked
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import AppleKind, Level
from snake_tui.engine.world import Marker, World

ROOM_POINTS, BOSS_POINTS, KEY_POINTS, TICKS_A_POINT = 50, 200, 10, 4


class Goal(RoomPiece):
    """It sets out what the goal needs, for as long as it is unmet. `left_by` is the exit taken."""

    def __init__(self, level: Level) -> None:
        self.kind, self.is_last = RoomKind.FEAST, False
        self.is_met = False
        self.key: Cell | None = None
        self.left_by: int | None = None

    def progress(self, world: World) -> int:
        task = self.kind.value
        return min(task.need, Deeds.of(world).counts[task.deed])

    def update(self, world: World) -> None:
        own = world.contestants[PLAYER]
        if self.is_met:
            self.left_by = next((n for n, it in enumerate(EXITS) if own.snake.head in it), None)
            return
        if self.kind is RoomKind.NUMBERS:
            self._follow_numbers(world)
        elif self.key == own.snake.head:
            self.key = None
            count(world, Deed.KEYS)
            score(world, KEY_POINTS)
            world.tell(Unlocked(PLAYER, own.snake.head, ()))
        if self.progress(world) == self.kind.value.need:
            self._clear(world)
        else:
            self._supply(world)

    def markers(self, world: World) -> dict[Cell, Marker]:
        if self.is_met and not self.is_last:
            return {cell: Marker("exit") for opening in EXITS for cell in opening}
        left = list(enumerate(world.level.numbered, 1))[self.progress(world) :]
        numbers = {cell: Marker("number", str(n), cell not in world.apples) for n, cell in left}
        return numbers | ({self.key: Marker("key", "a")} if self.key else {})

    def _follow_numbers(self, world: World) -> None:
        numbered, eaten = world.level.numbered, self.progress(world)
        if numbered[eaten] not in world.apples:
            count(world, Deed.NUMBERS)
            world.add_food(numbered[eaten + 1 : eaten + 2])

    def _supply(self, world: World) -> None:
        supply = Food.of(world)
        if self.kind is RoomKind.KEYS and self.key is None:
            self.key = _guarded_place(world)
        elif self.kind is RoomKind.GOLD and AppleKind.GOLDEN not in supply.fresh(world).values():
            food.place(world, AppleKind.GOLDEN)
        elif self.kind is RoomKind.GATES and supply.stock[AppleKind.GROWTH] <= 0:
            gates.open_gates(world)  # No apple is left that could open them.

    def _clear(self, world: World) -> None:
        self.is_met, Food.of(world).stock = True, {}
        for cell in [cell for cell, apple in world.apples.items() if apple.kind.is_harmful]:
            food.remove(world, cell)
        if not Deeds.of(world).counts[Deed.CRASHES]:
            count(world, Deed.CLEAN_ROOMS)
        for_speed = max(0, settings_of(world).hunger_from - world.tick) // TICKS_A_POINT
        score(world, (BOSS_POINTS if self.kind is RoomKind.BOSS else ROOM_POINTS) + for_speed)
        world.tell(Cleared(PLAYER))
        if not self.is_last:
            openings = {cell for opening in EXITS for cell in opening}
            world.terrain = replace(world.terrain, walls=world.terrain.walls - openings)


def _guarded_place(world: World) -> Cell | None:
    """On a patrol's track, as far from the head as most of them allow."""
    head, free = world.contestants[PLAYER].snake.head, body.free_floor(world)
    tracks = sorted({cell for patrol in world.level.patrols for cell in patrol.route})
    places = [cell for cell in tracks if cells.bit(cell) & free and cell not in world.apples]
    places.sort(key=lambda cell: cells.distance(cell, head))
    return world.chance.choice(places[2 * len(places) // 3 :]) if places else None
