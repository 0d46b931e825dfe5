"""Crashes, by one rule for the player and the boss. A crash stops a snake, and costs segments."""

from snake_tui.descent import body
from snake_tui.descent.body import Safety
from snake_tui.descent.events import Crashed
from snake_tui.descent.first.rivals import Guards
from snake_tui.descent.first.settings import RoomSettings, settings_of
from snake_tui.descent.parts import PLAYER, Deed, count
from snake_tui.engine import steps
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Fate
from snake_tui.engine.world import World

Hits = list[tuple[Contestant, Fate]]


def crash_cost(settings: RoomSettings, length: int) -> int:
    cost = settings.crash_cost + length // settings.length_a_crash_segment
    return min(cost, length - settings.least_length) if length >= settings.safe_length else cost


def is_fatal(settings: RoomSettings, length: int) -> bool:
    return length - crash_cost(settings, length) < settings.least_length


def obstacle(world: World, who: Contestant) -> Fate | None:
    """What is in the way of its move. Another snake's tail is, as that snake may be stopped."""
    target = who.target
    if not world.terrain.is_floor(target):
        return Fate.WALL
    if who.will_cover(target):
        return Fate.SELF
    for other in world.alive:
        if other is not who and (target in other.snake or target == other.target):
            return Fate.BODY
    return None


def danger(world: World, who: Contestant) -> Fate | None:
    """What it would crash into. A patrol minds only the player, and stops nobody."""
    fate = obstacle(world, who)
    return fate or (Guards.of(world).catches(world, who) if who.seat == PLAYER else None)


def aim_again(world: World) -> None:
    world.moves = [None] * len(world.contestants)
    steps.aim(world)


def judge(world: World) -> Hits:
    """Let the safe snakes swerve, hold those that are still blocked, and say who has crashed."""
    for who in world.alive:
        if body.is_safe(world, who) and obstacle(world, who):
            body.straighten(who)
            who.snake.heading = body.make_way(world, who)
            aim_again(world)
    hits = []
    for who in world.alive:
        fate = danger(world, who)
        who.is_held = fate not in (None, Fate.PATROL)
        if fate and not body.is_safe(world, who):
            hits.append((who, fate))
    return hits


def crash(world: World, who: Contestant, fate: Fate) -> None:
    """Take the cost of a crash from a snake. It is then safe for a while, with room to go on."""
    settings, safety = settings_of(world), Safety.of(world)
    cost = crash_cost(settings, who.length)
    if who.seat == PLAYER:
        count(world, Deed.CRASHES)
        if safety.has_shield:
            cost = 0
        safety.has_shield = False
    world.tell(Crashed(who.seat, who.target, fate, cost))
    if cost:
        body.hurt(world, who, cost, fate)
    body.keep_safe(world, who, settings.safe_ticks[who.seat])
    body.straighten(who)
    if who.length >= settings.least_length:
        body.make_way(world, who)
