"""The habits of bosses. Each picks a route, shows it, and follows it without looking again.

A pick is at most one search of the floor, so a fight is the same on every machine.
"""

from typing import ClassVar

from snake_tui.descent import body, cells, layouts
from snake_tui.descent.events import Crashed
from snake_tui.descent.generator import apple_places
from snake_tui.descent.layouts import Layout
from snake_tui.descent.parts import BOSS, PLAYER, boss_of
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Fate
from snake_tui.engine.geometry import DIRECTIONS, Cell, Direction, direction_between, moved
from snake_tui.engine.level import Level
from snake_tui.engine.world import Layer, Marker, Piece, World
from snake_tui.translation import tr_noop


class Boss(Piece):
    """The mind of the snake in the boss's seat. `route` is the cells that it will enter next."""

    name: str
    habit: str
    advice: str
    look: str  # The name of its skin.
    layout: ClassVar[Layout]
    minds_poison, is_charging = True, False

    def __init__(self, level: Level) -> None:
        self.route: tuple[Cell, ...] = ()

    def pick(self, world: World, boss: Contestant, player: Contestant) -> list[Cell]:
        raise NotImplementedError

    def has_lost_interest(self, world: World) -> bool:
        return False

    def follow_through(self, world: World) -> None:
        """Act once the snakes have moved or crashed."""

    def steer(self, world: World) -> None:
        if (boss := boss_of(world)) and self.route:
            boss.snake.heading = direction_between(boss.snake.head, self.route[0])

    def update(self, world: World) -> None:
        if (boss := boss_of(world)) is None:
            self.route = ()
            return
        self.route = self.route[1:] if self.route[:1] == (boss.snake.head,) else ()
        if not self.route or self.has_lost_interest(world):
            picked = self.pick(world, boss, world.contestants[PLAYER])
            self.route = tuple(
                picked or [moved(boss.snake.head, body.roomiest_way(world, boss)[0])]
            )

    def markers(self, world: World) -> dict[Cell, Marker]:
        return dict.fromkeys(self.route, Marker("route", layer=Layer.UNDER_APPLES))

    def route_to(self, world: World, boss: Contestant, goal: int, most: int = 99) -> list[Cell]:
        """A route round all that is there now. It is empty if it ends in too small a space."""
        free, snake = body.free_floor(world), boss.snake
        if self.minds_poison:
            free &= ~cells.bits(at for at, apple in world.apples.items() if apple.kind.is_harmful)
        found = cells.route(snake.head, snake.heading, goal, free)[:most]
        after, enough = [*reversed(found), *snake][: len(snake) + len(found)], boss.length
        free &= ~cells.bits(found)
        is_roomy = found and cells.space(found[-1], free, after, boss.owed, enough) == enough
        return found if is_roomy else []

    def wander(self, world: World, boss: Contestant, most: int = 99) -> list[Cell]:
        place = world.chance.choice(apple_places(world.level.terrain))
        return self.route_to(world, boss, cells.bit(place), most)


class PistonHabit(Boss):
    name, look, layout = tr_noop("Piston"), "piston", layouts.pillars
    habit = tr_noop("Charges when you are in line, wall or no wall")
    advice = tr_noop("Keep a pillar between you")
    CHARGE, NEAREST, DAMAGE, REST_TICKS = 14, 3, 4, 34

    def __init__(self, level: Level) -> None:
        super().__init__(level)
        self.is_charging, self._rested_at = False, self.REST_TICKS

    def has_lost_interest(self, world: World) -> bool:
        return not self.is_charging

    def follow_through(self, world: World) -> None:
        player = world.contestants[PLAYER]
        if not self.is_charging:
            return
        for event in list(world.latest.events):
            is_hit = isinstance(event, Crashed) and event.seat == BOSS and event.fate is Fate.BODY
            if is_hit and not body.is_safe(world, player):
                body.hurt(world, player, self.DAMAGE, Fate.BODY)

    def pick(self, world: World, boss: Contestant, player: Contestant) -> list[Cell]:
        if self.is_charging:
            self.is_charging, self._rested_at = False, world.tick + self.REST_TICKS
        head, prey = boss.snake.head, player.snake.head
        if world.tick < self._rested_at:
            rest = list(self.route)
            return rest if _is_clear(world, rest[:2]) else self.wander(world, boss, self.REST_TICKS)
        for way in DIRECTIONS:
            clear = cells.lane(world.terrain, head, way, self.CHARGE)
            if (
                prey in self._line(head, way)
                and clear
                and not any(cell in boss.snake for cell in clear)
            ):
                self.is_charging = True
                return [*clear, moved(clear[-1], way)][: self.CHARGE]
        lines = cells.bits(cell for way in DIRECTIONS for cell in self._line(prey, way))
        return self.route_to(world, boss, lines, 1)

    def _line(self, start: Cell, way: Direction) -> list[Cell]:
        return [moved(start, way, steps) for steps in range(self.NEAREST, self.CHARGE)]

    def markers(self, world: World) -> dict[Cell, Marker]:
        warning = Marker("hazard", is_pending=True, layer=Layer.UNDER_APPLES)
        return dict.fromkeys(self.route if self.is_charging else (), warning)


class ShadeHabit(Boss):
    name, look, layout = tr_noop("Shade"), "shade", layouts.brackets
    habit = tr_noop("Cuts in ahead of you, and cannot see poison")
    advice = tr_noop("Turn across its path, or lead it to poison")
    minds_poison = False
    LEAD, PICKED = 4, 5

    def pick(self, world: World, boss: Contestant, player: Contestant) -> list[Cell]:
        snake = player.snake
        ahead = cells.lane(world.terrain, snake.head, snake.heading, self.LEAD)
        found = self.route_to(world, boss, cells.bits(ahead[-1:]), self.PICKED)
        return found or self.wander(world, boss, self.PICKED)


def mind_of(world: World) -> Boss | None:
    return next((piece for piece in world.pieces if isinstance(piece, Boss)), None)


def _is_clear(world: World, places: list[Cell]) -> bool:
    return bool(places) and not cells.bits(places) & ~body.free_floor(world)
