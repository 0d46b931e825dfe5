"""The Pit's ruleset, and the steps that keep it filled, fed and eventful."""

from dataclasses import dataclass
from typing import cast

from snake_tui.engine import steps
from snake_tui.engine.events import Tick
from snake_tui.engine.geometry import Cell, distance
from snake_tui.engine.level import AppleKind, Level
from snake_tui.engine.rule_settings import RuleSettings, UTurn
from snake_tui.engine.world import Ruleset, Start, World
from snake_tui.pit import field, moves, spawning
from snake_tui.pit.apple_index import AppleIndex, apple_index_of
from snake_tui.pit.crowd import SEATS, Crowd, Occupant, crowd_of
from snake_tui.pit.events import Began, Crowned, Happening
from snake_tui.pit.field import GATES, Bounds

VERSION = 1
USUAL_SNAKES, LEAST_RIVALS = 31, 4
APPLES_A_SNAKE, HEAD_START = 4, 32
_APPLE_ODDS = (
    (AppleKind.GROWTH, 88),
    (AppleKind.POISON, 7),
    (AppleKind.GOLDEN, 4),
    (AppleKind.REVERSE, 1),
)
OPENING_TICKS, WARNING_TICKS = 4, 32  # For the edge to move by one row.
HAPPENS_EVERY, FIRST_HAPPENS_AT, HAPPENS_FOR, APPLES_FALL_AFTER = 440, 160, 150, 40
SHOWER_REACH, LEAD_FOR_THE_CROWN = 6, 2


@dataclass(frozen=True, kw_only=True)
class PitSettings(RuleSettings):
    """Rivals make the crowd up to `crowd`. If it `is_one_life`, the world ends with seat 0's."""

    crowd: int
    is_one_life: bool
    snakes: range = range(1, SEATS + 1)
    u_turn: UTurn = UTurn.IGNORED


def open_pit(seed: int, crowd: int = USUAL_SNAKES, *, is_one_life: bool = False) -> World:
    settings = PitSettings(crowd=crowd, is_one_life=is_one_life)
    rules = Ruleset(
        name="pit",
        version=VERSION,
        settings=settings,
        starts=_empty_seats,
        setup=(_fill,),
        steps=(
            moves.move,
            steps.update_pieces,
            _mind_the_crowd,
            _move_the_edge,
            _crown,
            _stir,
            _sow,
            _end,
        ),
        pieces=(Crowd, AppleIndex),
        streams="pit-",
    )
    return rules.open_round(field.level(), SEATS, seed, 1)


def _settings(world: World) -> PitSettings:
    return cast(PitSettings, world.rules.settings)


def _empty_seats(level: Level, snakes: int, seed: int, number: int) -> Start:
    return Start([spawning.nobody() for _ in range(snakes)])


def _wanted_snakes(world: World) -> int:
    people, wanted = crowd_of(world).people, _settings(world).crowd
    return (
        wanted if _settings(world).is_one_life else min(SEATS, max(wanted, people + LEAST_RIVALS))
    )


def _fill(world: World) -> None:
    """The rivals have been at it for a while when the first person comes."""
    crowd = crowd_of(world)
    crowd.reach = field.reach_for(_settings(world).crowd)
    crowd.bounds = crowd.safe_bounds = Bounds.of(crowd.reach)
    world.tick, is_one_life = -HEAD_START, _settings(world).is_one_life
    if is_one_life:
        crowd.occupants[0] = Occupant(returns_at=None)
    for _ in range(SEATS):
        _mind_the_crowd(world)
        _sow(world)
    while world.tick < 0:
        world.tick += 1
        for step in world.rules.steps:
            step(world)
    while is_one_life and world.contestants[0].out:
        spawning.let_in(world, 0)
    world.latest = Tick([], [])
    _end(world)


def _mind_the_crowd(world: World) -> None:
    """Let in those who are due. A rival too many does not come back from its next death."""
    crowd, wanted = crowd_of(world), _wanted_snakes(world)
    if len(crowd.occupants) < wanted:
        spawning.add_rival(world)
    for seat, occupant in list(crowd.occupants.items()):
        if occupant.returns_at is None or occupant.returns_at > world.tick:
            continue
        if occupant.temper and len(crowd.occupants) > wanted:
            spawning.leave(world, seat)
        else:
            spawning.let_in(world, seat)


def _move_the_edge(world: World) -> None:
    """The edge moves out soon, but in only after a warning."""
    crowd = crowd_of(world)
    wanted = field.reach_for(len(crowd.occupants))
    if crowd.closes_at:
        if world.tick >= crowd.closes_at:
            crowd.reach, crowd.bounds, crowd.closes_at = crowd.reach - 1, crowd.safe_bounds, 0
            for cell in [cell for cell in world.apples if not crowd.bounds.holds(cell)]:
                apple_index_of(world).take(world, cell)
    elif wanted > crowd.reach and world.tick % OPENING_TICKS == 0:
        crowd.reach += 1
        crowd.bounds = crowd.safe_bounds = Bounds.of(crowd.reach)
    elif wanted < crowd.reach - 1:
        crowd.safe_bounds, crowd.closes_at = Bounds.of(crowd.reach - 1), world.tick + WARNING_TICKS


def _crown(world: World) -> None:
    """It takes a clear lead to win the crown, so that it does not flicker between two."""
    crowd, longest = crowd_of(world), max(world.alive, key=lambda who: who.length, default=None)
    wearer = None if crowd.crown is None else world.contestants[crowd.crown]
    if longest is None:
        crowd.crown = None
    elif wearer is None or wearer.out or longest.length >= wearer.length + LEAD_FOR_THE_CROWN:
        crowd.crown = longest.seat
        world.tell(Crowned(longest.seat))


def _stir(world: World) -> None:
    """Make something happen every minute or so. It is marked before its apples fall."""
    crowd, chance = crowd_of(world), world.chance
    number, age = divmod(world.tick + HAPPENS_EVERY - FIRST_HAPPENS_AT, HAPPENS_EVERY)
    if age == 0:
        what = (Happening.BOUNTY, Happening.SHOWER, Happening.HARVEST, Happening.SHOWER)[number % 4]
        crowd.happening = what, Bounds.of(crowd.reach * 2 // 3).draw(chance)
        world.tell(Began(-1, what))
    if crowd.happening is None or age >= HAPPENS_FOR:
        crowd.happening = None
        return
    what, (x, y) = crowd.happening
    if what is Happening.BOUNTY:
        if crowd.crown is not None:
            crowd.happening = what, world.contestants[crowd.crown].snake.head
    elif age >= APPLES_FALL_AFTER and (what is Happening.HARVEST or age % 2):
        dx, dy = (chance.between(-SHOWER_REACH, SHOWER_REACH) for _ in range(2))
        _drop(
            world,
            (x + dx, y + dy),
            AppleKind.GOLDEN if what is Happening.SHOWER else AppleKind.GROWTH,
        )


def _sow(world: World) -> None:
    crowd, chance = crowd_of(world), world.chance
    for _ in range(1 + len(crowd.occupants) // 16):
        if len(world.apples) < APPLES_A_SNAKE * len(crowd.occupants):
            _drop(world, crowd.safe_bounds.draw(chance, 1), chance.weighted(_APPLE_ODDS))


def _drop(world: World, cell: Cell, kind: AppleKind) -> None:
    """An apple, unless the cell is taken, or a harmful one would take a snake by surprise."""
    crowd = crowd_of(world)
    is_taken = cell in crowd.owners or cell in world.apples or cell in world.level.walls
    if is_taken or cell in GATES or not crowd.safe_bounds.holds(cell):
        return
    if not (kind.is_harmful and any(distance(who.snake.head, cell) < 5 for who in world.alive)):
        apple_index_of(world).put(world, cell, kind)


def _end(world: World) -> None:
    world.is_over = _settings(world).is_one_life and world.contestants[0].out is not None
