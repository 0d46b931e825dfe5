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
from snake_tui.pit.crowd import Occupant, crowd_of
from snake_tui.pit.events import Caught, Happening
from snake_tui.pit.field import GATES
from snake_tui.pit.settings import settings_of, tuning_of


def move(world: World) -> None:
    """Move every snake once, and then each that is dashing again."""
    occupants, turned = crowd_of(world).occupants, set()
    for who in world.alive:
        occupant, heading = occupants[who.seat], who.snake.heading
        if occupant.temper is None and occupant.is_steered:
            way = world.moves[who.seat]
        else:
            way = rivals.steer(world, who, occupant, world.chance)
        if way and way is not heading and way is not heading.opposite:
            who.snake.heading = way
            turned.add(who.seat)
        if occupant.wants_dash:
            _try_to_dash(world, who, occupant)
    _step(world, world.alive, turned)
    _step_dashers(world)


def _try_to_dash(world: World, who: Contestant, occupant: Occupant) -> None:
    tuning = tuning_of(world)
    occupant.wants_dash = False
    is_rested = world.tick >= occupant.dashed_at + tuning.dash_every
    if is_rested and who.length >= tuning.least_length_to_dash:
        occupant.dashed_at = world.tick
        shed(world, who, tuning.dash_cost - tuning.dash_waste, AppleKind.GROWTH)
        shed(world, who, tuning.dash_waste)


def _step_dashers(world: World) -> None:
    """Make the second move of a dash. A rival stops short of a crash, as it could not turn."""
    occupants, dash_ticks = crowd_of(world).occupants, tuning_of(world).dash_ticks
    dashers = []
    for who in world.alive:
        occupant = occupants[who.seat]
        if world.tick < occupant.dashed_at + dash_ticks and not who.is_held:
            _aim(world, who)
            if not (occupant.temper and _obstacle(world, who)):
                dashers.append(who)
    if dashers:
        _step(world, dashers, turned=set())


def _step(world: World, movers: list[Contestant], turned: set[int]) -> None:
    """Move these snakes by one cell, all at once. `turned` has the seats that have just turned."""
    occupants = crowd_of(world).occupants
    for who in world.alive:
        who.is_held = True
    for who in movers:
        _aim(world, who)
        if occupants[who.seat].safe_until >= world.tick and _obstacle(world, who):
            _swerve(world, who)
    _resolve_crashes(world, movers, turned)
    _advance(world, [who for who in movers if not who.is_held])


def _aim(world: World, who: Contestant) -> None:
    way = who.heading_there = who.snake.heading
    target = moved(who.snake.head, way)
    who.through_gate = target in GATES and crowd_of(world).bounds.holds(target)
    who.target = moved(GATES[target], way) if who.through_gate else target
    apple = world.apples.get(who.target)
    who.meal = apple.kind if apple else None
    who.grows = who.owed > 0


def _obstacle(world: World, who: Contestant) -> Fate | None:
    """How a snake would die at its target, if something is there."""
    crowd, target = crowd_of(world), who.target
    if target in world.level.walls or not crowd.bounds.holds(target):
        return Fate.WALL
    if (owner := crowd.owners.get(target)) == who.seat:
        return Fate.SELF if who.will_cover(target) else None
    return None if owner is None else Fate.BODY


def _swerve(world: World, who: Contestant) -> None:
    """Turn a snake to a clear side, if it has one."""
    ahead = who.snake.heading
    for way in (ahead.clockwise, ahead.counter_clockwise, ahead):
        who.snake.heading = way
        _aim(world, who)
        if not _obstacle(world, who):
            return


def _resolve_crashes(world: World, movers: list[Contestant], turned: set[int]) -> None:
    """Hold each snake that is blocked, and kill those of them that may not wait."""
    heads_at, crashes = Counter(who.target for who in movers), []
    for who in movers:
        fate = _obstacle(world, who) or (Fate.BODY if heads_at[who.target] > 1 else None)
        who.is_held = fate is not None
        if who.is_held:
            world.latest.changed.append(who.snake.head)  # It may have turned.
        if fate is None or _is_safe(world, who):
            continue
        occupant = crowd_of(world).occupants[who.seat]
        if occupant.temper is None and who.seat not in turned:
            # A person who is going straight on waits, as their turn may only be late.
            late_ticks = tuning_of(world).late_turn_ticks
            if occupant.spared_at < world.tick - late_ticks:
                occupant.spared_at = world.tick
            if world.tick < occupant.spared_at + late_ticks:
                continue
        crashes.append((who, fate, _killer(world, who, movers) if fate is Fate.BODY else None))
    for who, fate, killer in crashes:
        if killer:
            _reward_catch(world, killer, who)
        spawning.kill(world, who, fate, killer)


def _reward_catch(world: World, killer: Contestant, victim: Contestant) -> None:
    """Score a catch, unless the killer is only circling."""
    crowd, score_before = crowd_of(world), killer.score
    if killer.seat not in crowd.circlers:
        _score(world, killer, _worth(world, victim))
        crowd.occupants[killer.seat].catches += 1
        world.tell(Caught(killer.seat, victim.seat, killer.score - score_before))


def _is_safe(world: World, who: Contestant) -> bool:
    """Whether a snake cannot crash now: it is new, has just jumped, or cannot see past a gate."""
    is_at_a_blind_gate = who.through_gate and who.target not in who.snake
    return is_at_a_blind_gate or crowd_of(world).occupants[who.seat].safe_until >= world.tick


def _killer(world: World, victim: Contestant, movers: list[Contestant]) -> Contestant:
    """The snake that is in the victim's target, or else one that is moving there too."""
    if (seat := crowd_of(world).owners.get(victim.target)) is not None:
        return world.contestants[seat]
    return next(other for other in movers if other is not victim and other.target == victim.target)


def _advance(world: World, movers: list[Contestant]) -> None:
    crowd = crowd_of(world)
    for who in movers:
        if not who.grows:
            del crowd.owners[who.snake.tail]
        crowd.owners[who.target] = who.seat
    steps.advance(world)
    for who in movers:
        if who.through_gate:
            _protect_after_jump(world, who)
        if who.meal:
            _eat(world, who, who.meal)


def _protect_after_jump(world: World, who: Contestant) -> None:
    """Make a snake safe for a moment, unless it is only going round through a gate."""
    crowd, tuning = crowd_of(world), tuning_of(world)
    occupant, until = crowd.occupants[who.seat], world.tick + tuning.safe_ticks_after_jump
    if who.seat not in crowd.circlers:
        occupant.safe_until = max(until, occupant.safe_until) if tuning.jump_keeps_safety else until


def _eat(world: World, who: Contestant, kind: AppleKind) -> None:
    settings, tuning = settings_of(world), tuning_of(world)
    apple_index_of(world).take(world, who.target)
    if kind is AppleKind.POISON:
        who.poison += 1
        shed(world, who, min(tuning.poison_cost, who.length - settings.least_length))
    elif kind is AppleKind.REVERSE:
        who.snake.reverse()
        world.latest.changed.append(who.snake.head)
        _protect_after_jump(world, who)
    else:
        if who.length < tuning.longest_of(crowd_of(world).occupants[who.seat].temper):
            who.owed += settings.growth[kind]
        who.growth += 1
        who.max_length = max(who.max_length, who.length)
        _score(world, who, settings.apple_points[kind])


def shed(world: World, who: Contestant, segments: int, as_apples: AppleKind | None = None) -> None:
    """Take segments off the tail. Those that are still coiled go first, and leave nothing."""
    coiled, crowd = min(segments, who.owed), crowd_of(world)
    who.owed -= coiled
    for _ in range(segments - coiled):
        tail = who.snake.tail
        del crowd.owners[tail]
        who.snake.shrink()
        world.latest.changed += tail, who.snake.tail
        if as_apples and crowd.bounds.holds(tail):
            apple_index_of(world).put(world, tail, as_apples)


def _worth(world: World, victim: Contestant) -> int:
    """The points for catching a snake."""
    crowd, tuning = crowd_of(world), tuning_of(world)
    points = tuning.points_per_segment * victim.length
    if victim.seat != crowd.crown:
        return points
    has_bounty = crowd.happening is not None and crowd.happening[0] is Happening.BOUNTY
    return points * (tuning.bounty_worth_factor if has_bounty else tuning.crown_worth_factor)


def _score(world: World, who: Contestant, points: int) -> None:
    """Give a snake points, multiplied if it wears the crown."""
    if who.seat == crowd_of(world).crown:
        points *= tuning_of(world).crown_score_factor
    who.score += points
    world.tell(Scored(who.seat, points))
