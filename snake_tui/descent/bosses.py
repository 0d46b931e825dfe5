"""The habits of bosses. Each picks a route, shows it, and follows it without looking again.

A pick is at most one search of the floor, so a fight is the same on every machine.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from snake_tui.descent import body, cells, layouts
from snake_tui.descent.events import Crashed
from snake_tui.descent.generator import apple_places
from snake_tui.descent.layouts import Layout
from snake_tui.descent.parts import BOSS, PLAYER, boss_of
from snake_tui.descent.readouts import Pose
from snake_tui.descent.tuned import Tuned
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Fate
from snake_tui.engine.geometry import DIRECTIONS, Cell, Direction, direction_between, moved
from snake_tui.engine.world import Layer, Marker, Piece, World
from snake_tui.translation import tr_noop


class BossKind(Tuned):
    """A boss as an edition lists it: its words, its room's walls, and how it picks a route."""

    habit: str
    advice: str
    look: str  # The name of its skin.
    layout: Layout
    minds_poison = True
    longest_route = 99

    def pick(self, world: World, mind: Boss, boss: Contestant) -> list[Cell]:
        """The cells that it will enter next. If there are none, it takes the roomiest way."""
        raise NotImplementedError

    def has_lost_interest(self, mind: Boss) -> bool:
        """Whether it picks again before the end of its route."""
        return False

    def follow_through(self, world: World, mind: Boss) -> None:
        """Act once the snakes have moved or crashed."""

    def route_markers(self, mind: Boss) -> dict[Cell, Marker]:
        return {
            cell: Marker("route", way, layer=Layer.UNDER_APPLES)
            for cell, way in zip(mind.route, _ways_along(mind.route), strict=True)
        }

    def cry(self, phase: int) -> str:
        """What is announced when it begins a phase, if it has phases."""
        return ""

    def route_to(self, world: World, boss: Contestant, goal: int, most: int) -> list[Cell]:
        """A route round all that is there now. It is empty if it ends in too small a space."""
        free, snake = body.free_floor(world), boss.snake
        if self.minds_poison:
            free &= ~cells.bits(at for at, apple in world.apples.items() if apple.kind.is_harmful)
        found = cells.route(snake.head, snake.heading, goal, free)[:most]
        after, enough = [*reversed(found), *snake][: len(snake) + len(found)], boss.length
        free &= ~cells.bits(found)
        is_roomy = found and cells.space(found[-1], free, after, boss.owed, enough) == enough
        return found if is_roomy else []

    def wander(self, world: World, boss: Contestant, most: int) -> list[Cell]:
        place = world.chance.choice(apple_places(world.level.terrain))
        return self.route_to(world, boss, cells.bit(place), most)

    def chase(self, world: World, boss: Contestant, goal: int) -> list[Cell]:
        """A route to a goal, or else to anywhere."""
        most = self.longest_route
        return self.route_to(world, boss, goal, most) or self.wander(world, boss, most)


class Boss(Piece):
    """The mind of the snake in the boss's seat. `route` is the cells that it will enter next."""

    def __init__(self, kind: BossKind) -> None:
        self.kind = kind
        self.route: tuple[Cell, ...] = ()
        self.is_charging = False
        self.resting_since = 0

    @property
    def name(self) -> str:
        return self.kind.name

    def pose(self, world: World) -> Pose | None:
        """How it looks, unless it is drawn as any other snake."""
        return None

    def follow_through(self, world: World) -> None:
        self.kind.follow_through(world, self)

    def steer(self, world: World) -> None:
        if (boss := boss_of(world)) and self.route:
            boss.snake.heading = direction_between(boss.snake.head, self.route[0])

    def update(self, world: World) -> None:
        if (boss := boss_of(world)) is None:
            self.route = ()
            return
        self.route = self.route[1:] if self.route[:1] == (boss.snake.head,) else ()
        if not self.route or self.kind.has_lost_interest(self):
            picked = self.kind.pick(world, self, boss)
            self.route = tuple(
                picked or [moved(boss.snake.head, body.roomiest_way(world, boss)[0])]
            )

    def markers(self, world: World) -> dict[Cell, Marker]:
        return self.kind.route_markers(self)


class PistonHabit(BossKind):
    """A boss that rests, lines itself up with the player's head, and charges."""

    name, look = tr_noop("Piston"), "piston"
    layout = staticmethod(layouts.pillars)
    habit = tr_noop("Charges when you are in line, wall or no wall")
    advice = tr_noop("Keep a pillar between you")
    shortest_charge, longest_charge = 3, 14
    damage = 4
    rest_ticks = 34
    looks_ahead = 2  # Along its route, while it rests.

    def has_lost_interest(self, mind: Boss) -> bool:
        return not mind.is_charging

    def follow_through(self, world: World, mind: Boss) -> None:
        player = world.contestants[PLAYER]
        if not mind.is_charging:
            return
        for event in list(world.latest.events):
            is_hit = isinstance(event, Crashed) and event.seat == BOSS and event.fate is Fate.BODY
            if is_hit and not body.is_safe(world, player):
                body.hurt(world, player, self.damage, Fate.BODY)

    def pick(self, world: World, mind: Boss, boss: Contestant) -> list[Cell]:
        if mind.is_charging:
            mind.is_charging, mind.resting_since = False, world.tick
        head, prey = boss.snake.head, world.contestants[PLAYER].snake.head
        if world.tick < mind.resting_since + self.rest_ticks:
            rest = list(mind.route)
            is_clear = _is_clear(world, rest[: self.looks_ahead])
            return rest if is_clear else self.wander(world, boss, self.rest_ticks)
        for way in DIRECTIONS:
            clear = cells.lane(world.terrain, head, way, self.longest_charge)
            if (
                prey in self._line(head, way)
                and clear
                and not any(cell in boss.snake for cell in clear)
            ):
                mind.is_charging = True
                return [*clear, moved(clear[-1], way)][: self.longest_charge]
        lines = cells.bits(cell for way in DIRECTIONS for cell in self._line(prey, way))
        return self.route_to(world, boss, lines, 1)

    def _line(self, start: Cell, way: Direction) -> list[Cell]:
        reach = range(self.shortest_charge, self.longest_charge)
        return [moved(start, way, steps) for steps in reach]

    def route_markers(self, mind: Boss) -> dict[Cell, Marker]:
        warning = Marker("hazard", is_pending=True, layer=Layer.UNDER_APPLES)
        return dict.fromkeys(mind.route if mind.is_charging else (), warning)


class ShadeHabit(BossKind):
    """A boss that makes for the cell that is `lead` ahead of the player."""

    name, look = tr_noop("Shade"), "shade"
    layout = staticmethod(layouts.brackets)
    habit = tr_noop("Cuts in ahead of you, and cannot see poison")
    advice = tr_noop("Turn across its path, or lead it to poison")
    minds_poison = False
    lead = 4
    longest_route = 5

    def pick(self, world: World, mind: Boss, boss: Contestant) -> list[Cell]:
        snake = world.contestants[PLAYER].snake
        ahead = cells.lane(world.terrain, snake.head, snake.heading, self.lead)
        return self.chase(world, boss, cells.bits(ahead[-1:]))


def mind_of(world: World) -> Boss | None:
    return next((piece for piece in world.pieces if isinstance(piece, Boss)), None)


def _is_clear(world: World, places: list[Cell]) -> bool:
    return bool(places) and not cells.bits(places) & ~body.free_floor(world)


def _ways_along(route: Sequence[Cell]) -> list[str]:
    """The way onward from each cell. The last goes straight on, and a lone one has none."""
    ways: list[str] = [direction_between(*pair) for pair in pairwise(route)]
    return ways + ways[-1:] if ways else [""] * len(route)
