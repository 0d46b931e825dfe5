"""Moving, crashing and eating in the Pit."""

from collections import Counter

from snake_tui.engine import steps
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Fate, Scored
from snake_tui.engine.geometry import moved
from snake_tui.engine.level import AppleKind
from snake_tui.engine.world import World
from snake_tui.pit import rivals, spawning
from snake_tui.pit.apple_index import apple_index_of
from snake_tui.pit.crowd import crowd_of
from snake_tui.pit.events import Happening
from snake_tui.pit.field import GATES

DASH_TICKS, DASH_COST, DASH_EVERY, LEAST_TO_DASH = 5, 2, 10, 6
GAINS = {AppleKind.GROWTH: 1, AppleKind.GOLDEN: 2}
POISON_COST, LONGEST_RIVAL, LONGEST = 2, 90, 400
POINTS_A_SEGMENT = 10  # Of a snake that runs into you.
SAFE_AFTER_A_JUMP = 6


def move(world: World) -> None:
    """Every snake moves once, and then each that is dashing moves again."""
    crowd, turned = crowd_of(world), set()
    for who in world.alive:
        occupant, heading = crowd.occupants[who.seat], who.snake.heading
        is_own = occupant.temper is None and occupant.is_steered
        way = world.moves[who.seat] if is_own else rivals.think(world, who, occupant, world.chance)
        if way and way is not heading and way is not heading.opposite:
            who.snake.heading = way
            turned.add(who.seat)
        is_ready = world.tick >= occupant.dashed_at + DASH_EVERY and who.length >= LEAST_TO_DASH
        if occupant.wants_dash and is_ready:
            occupant.dashed_at = world.tick
            _shed(world, who, DASH_COST, AppleKind.GROWTH)
        occupant.wants_dash = False
    _step(world, world.alive, turned)
    occupants = crowd.occupants
    dashing = (it for it in world.alive if world.tick < occupants[it.seat].dashed_at + DASH_TICKS)
    # A rival would have seen what is in its way, and has no second chance to turn.
    if again := [who for who in dashing if not (who.is_held or _is_rival_blocked(world, who))]:
        _step(world, again, set())


def _is_rival_blocked(world: World, who: Contestant) -> bool:
    _aim(world, who)
    return crowd_of(world).occupants[who.seat].temper is not None and bool(_obstacle(world, who))


def _step(world: World, movers: list[Contestant], turned: set[int]) -> None:
    crowd = crowd_of(world)
    for who in world.alive:
        who.is_held = True
    for who in movers:
        _aim(world, who)
        if crowd.occupants[who.seat].safe_until >= world.tick and _obstacle(world, who):
            _swerve(world, who)
    wanted, crashes = Counter(who.target for who in movers), []
    for who in movers:
        fate = _obstacle(world, who) or (Fate.BODY if wanted[who.target] > 1 else None)
        who.is_held = fate is not None
        if fate and not _is_spared(world, who, who.seat in turned):
            meeting = (it.seat for it in movers if it is not who and it.target == who.target)
            crashes.append((who, fate, crowd.owners.get(who.target, next(meeting, who.seat))))
    for who, fate, seat in crashes:
        killer = world.contestants[seat] if fate is Fate.BODY else None
        if killer:
            _score(world, killer, POINTS_A_SEGMENT * who.length * _worth(world, who))
        spawning.kill(world, who, fate, killer)
    movers = [who for who in movers if not who.is_held]
    for who in movers:
        if not who.grows:
            del crowd.owners[who.snake.tail]
        crowd.owners[who.target] = who.seat
    steps.advance(world)
    for who in movers:
        if who.through_gate:
            crowd.occupants[who.seat].safe_until = world.tick + SAFE_AFTER_A_JUMP
        if who.meal:
            _eat(world, who, who.meal)


def _aim(world: World, who: Contestant) -> None:
    way = who.heading_there = who.snake.heading
    target = moved(who.snake.head, way)
    who.through_gate = target in GATES and crowd_of(world).bounds.holds(target)
    who.target = moved(GATES[target], way) if who.through_gate else target
    apple = world.apples.get(who.target)
    who.meal, who.grows = apple.kind if apple else None, who.owed > 0


def _obstacle(world: World, who: Contestant) -> Fate | None:
    crowd, target = crowd_of(world), who.target
    if target in world.level.walls or not crowd.bounds.holds(target):
        return Fate.WALL
    if (owner := crowd.owners.get(target)) == who.seat:
        return Fate.SELF if who.will_cover(target) else None
    return None if owner is None else Fate.BODY


def _swerve(world: World, who: Contestant) -> None:
    ahead = who.snake.heading
    for way in (ahead.clockwise, ahead.counter_clockwise, ahead):
        who.snake.heading = way
        _aim(world, who)
        if not _obstacle(world, who):
            return


def _is_spared(world: World, who: Contestant, has_turned: bool) -> bool:
    """A snake that is safe waits, and so does one at a gate whose far side it cannot see.

    A person who is going straight on waits for one tick, as their turn may only be late.
    """
    occupant = crowd_of(world).occupants[who.seat]
    if occupant.safe_until >= world.tick or (who.through_gate and who.target not in who.snake):
        return True
    if occupant.temper or has_turned or occupant.spared_at >= world.tick - 1:
        return False
    occupant.spared_at = world.tick
    return True


def _eat(world: World, who: Contestant, kind: AppleKind) -> None:
    occupant = crowd_of(world).occupants[who.seat]
    apple_index_of(world).take(world, who.target)
    if kind is AppleKind.POISON:
        who.poison += 1
        _shed(world, who, min(POISON_COST, who.length - world.rules.settings.least_length))
    elif kind is AppleKind.REVERSE:
        who.snake.reverse()
        world.latest.changed.append(who.snake.head)
        occupant.safe_until = world.tick + SAFE_AFTER_A_JUMP
    else:
        who.owed += GAINS[kind] * (who.length < (LONGEST_RIVAL if occupant.temper else LONGEST))
        who.growth, who.max_length = who.growth + 1, max(who.max_length, who.length)
        _score(world, who, world.rules.settings.apple_points[kind])


def _shed(world: World, who: Contestant, segments: int, as_apples: AppleKind | None = None) -> None:
    """Take segments off the tail. Those that are still coiled go first, and leave nothing."""
    coiled, crowd = min(segments, who.owed), crowd_of(world)
    who.owed -= coiled
    for _ in range(segments - coiled):
        del crowd.owners[tail := who.snake.tail]
        who.snake.shrink()
        world.latest.changed += tail, who.snake.tail
        if as_apples and crowd.bounds.holds(tail):
            apple_index_of(world).put(world, tail, as_apples)


def _worth(world: World, victim: Contestant) -> int:
    crowd = crowd_of(world)
    has_bounty = crowd.happening is not None and crowd.happening[0] is Happening.BOUNTY
    return (5 if has_bounty else 3) if victim.seat == crowd.crown else 1


def _score(world: World, who: Contestant, points: int) -> None:
    """The crown doubles what its wearer scores."""
    who.score += (points := points * (1 + (who.seat == crowd_of(world).crown)))
    world.tell(Scored(who.seat, points))
