"""The bosses. Each picks a route by its habit, shows it, and follows it without looking again.

A pick is at most one search of the floor, so a fight is the same on every machine.
"""

from snake_tui.descent import body, cells
from snake_tui.descent.events import Crashed
from snake_tui.descent.food import Food
from snake_tui.descent.generator import apple_places
from snake_tui.descent.parts import BOSS, PLAYER
from snake_tui.descent.rivals import boss_of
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
    minds_poison, is_charging = True, False

    def __init__(self, level: Level) -> None:
        self.route: tuple[Cell, ...] = ()

    def pick(self, world: World, own: Contestant, player: Contestant) -> list[Cell]:
        raise NotImplementedError

    def has_lost_interest(self, world: World) -> bool:
        return False

    def follow_through(self, world: World) -> None:
        """Once the snakes have moved or crashed."""

    def steer(self, world: World) -> None:
        if (own := boss_of(world)) and self.route:
            own.snake.heading = direction_between(own.snake.head, self.route[0])

    def update(self, world: World) -> None:
        if (own := boss_of(world)) is None:
            self.route = ()
            return
        self.route = self.route[1:] if self.route[:1] == (own.snake.head,) else ()
        if not self.route or self.has_lost_interest(world):
            picked = self.pick(world, own, world.contestants[PLAYER])
            self.route = tuple(picked or [moved(own.snake.head, body.roomiest_way(world, own)[0])])

    def markers(self, world: World) -> dict[Cell, Marker]:
        return dict.fromkeys(self.route, Marker("route", layer=Layer.UNDER_APPLES))

    def route_to(self, world: World, own: Contestant, goal: int, most: int = 99) -> list[Cell]:
        """Round all that is there now. It is empty if it would begin in too small a space."""
        free, snake = body.free_floor(world), own.snake
        if self.minds_poison:
            free &= ~cells.bits(at for at, it in world.apples.items() if it.kind.is_harmful)
        found = cells.route(snake.head, snake.heading, goal, free)[:most]
        after, enough = [*reversed(found), *snake][: len(snake) + len(found)], own.length
        free &= ~cells.bits(found)
        is_roomy = found and cells.space(found[-1], free, after, own.owed, enough) == enough
        return found if is_roomy else []

    def wander(self, world: World, own: Contestant, most: int = 99) -> list[Cell]:
        place = world.chance.choice(apple_places(world.level.terrain))
        return self.route_to(world, own, cells.bit(place), most)


class Gobble(Boss):
    name = tr_noop("Gobble")
    habit = tr_noop("Picks a path to an apple, and never looks up")
    advice = tr_noop("Lie across its dotted path")

    def pick(self, world: World, own: Contestant, player: Contestant) -> list[Cell]:
        lying = Food.of(world).fresh(world)
        apples = cells.bits(cell for cell, kind in lying.items() if not kind.is_harmful)
        return self.route_to(world, own, apples) or self.wander(world, own)


class Piston(Boss):
    name = tr_noop("Piston")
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
        for event in world.latest.events[:] if self.is_charging else ():
            is_hit = isinstance(event, Crashed) and event.seat == BOSS and event.fate is Fate.BODY
            if is_hit and not body.is_safe(world, player):
                body.hurt(world, player, self.DAMAGE, Fate.BODY)

    def pick(self, world: World, own: Contestant, player: Contestant) -> list[Cell]:
        if self.is_charging:
            self.is_charging, self._rested_at = False, world.tick + self.REST_TICKS
        head, prey = own.snake.head, player.snake.head
        if world.tick < self._rested_at:
            rest = list(self.route)
            return rest if _is_clear(world, rest[:2]) else self.wander(world, own, self.REST_TICKS)
        for way in DIRECTIONS:
            clear = cells.lane(world.terrain, head, way, self.CHARGE)
            if prey in self._line(head, way) and clear and not any(it in own.snake for it in clear):
                self.is_charging = True
                return [*clear, moved(clear[-1], way)][: self.CHARGE]
        lines = cells.bits(cell for way in DIRECTIONS for cell in self._line(prey, way))
        return self.route_to(world, own, lines, 1)

    def _line(self, start: Cell, way: Direction) -> list[Cell]:
        return [moved(start, way, steps) for steps in range(self.NEAREST, self.CHARGE)]

    def markers(self, world: World) -> dict[Cell, Marker]:
        warning = Marker("hazard", is_pending=True, layer=Layer.UNDER_APPLES)
        return dict.fromkeys(self.route if self.is_charging else (), warning)


class Shade(Boss):
    name = tr_noop("Shade")
    habit = tr_noop("Cuts in ahead of you, and cannot see poison")
    advice = tr_noop("Turn across its path, or lead it to poison")
    minds_poison = False
    LEAD, PICKED = 4, 5

    def pick(self, world: World, own: Contestant, player: Contestant) -> list[Cell]:
        snake = player.snake
        ahead = cells.lane(world.terrain, snake.head, snake.heading, self.LEAD)
        found = self.route_to(world, own, cells.bits(ahead[-1:]), self.PICKED)
        return found or self.wander(world, own, self.PICKED)


BOSSES = (Gobble, Piston, Shade)  # By floor.


def mind_of(world: World) -> Boss | None:
    return next((piece for piece in world.pieces if isinstance(piece, Boss)), None)


def _is_clear(world: World, places: list[Cell]) -> bool:
    return bool(places) and not cells.bits(places) & ~body.free_floor(world)
