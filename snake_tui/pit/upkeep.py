"""The steps that follow the moves: seats, the edge, the crown, happenings and new apples."""

from math import ceil, isqrt

from snake_tui.engine.geometry import Cell, distance
from snake_tui.engine.level import AppleKind
from snake_tui.engine.world import World
from snake_tui.pit import spawning
from snake_tui.pit.apple_index import apple_index_of
from snake_tui.pit.crowd import SEATS, by_place, crowd_of
from snake_tui.pit.events import Began, Crowned, Happening
from snake_tui.pit.field import GATES, MOST_REACH, Bounds
from snake_tui.pit.settings import settings_of, tuning_of
from snake_tui.pit.tuning import PitTuning


def fill_seats(world: World) -> None:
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


def _wanted_snakes(world: World) -> int:
    settings = settings_of(world)
    if settings.is_one_life:
        return settings.crowd
    least = crowd_of(world).people + settings.tuning.least_rivals
    return min(SEATS, max(settings.crowd, least))


def reach_for(snakes: int, tuning: PitTuning) -> int:
    """The reach that gives each snake its share of the floor."""
    # The floor is 2 reaches high and 10/3 of a reach wide, so its area is 20/3 of the square.
    reach = isqrt(snakes * tuning.cells_per_snake * 3 // 20)
    return min(MOST_REACH, max(tuning.least_reach, reach))


def move_edge(world: World) -> None:
    """Move the edge a row toward where the crowd needs it: out soon, but in after a warning."""
    crowd, tuning = crowd_of(world), tuning_of(world)
    wanted = reach_for(len(crowd.occupants), tuning)
    if crowd.closes_at is not None:
        if world.tick >= crowd.closes_at:
            crowd.open_to(crowd.reach - 1)
            for cell in [cell for cell in world.apples if not crowd.bounds.holds(cell)]:
                apple_index_of(world).take(world, cell)
    elif wanted > crowd.reach and world.tick % tuning.opens_every == 0:
        crowd.open_to(crowd.reach + 1)
    elif wanted < crowd.reach - tuning.spare_reach:
        crowd.safe_bounds = Bounds.of(crowd.reach - 1)
        crowd.closes_at = world.tick + tuning.closing_warning_ticks


def award_crown(world: World) -> None:
    """Crown the longest snake. It needs a clear lead, so that the crown does not flicker."""
    crowd, lead = crowd_of(world), tuning_of(world).crown_lead
    longest = max(world.alive, key=lambda who: who.length, default=None)
    wearer = None if crowd.crown is None else world.contestants[crowd.crown]
    if longest is None:
        crowd.crown = None
    elif wearer is None or wearer.out or longest.length >= wearer.length + lead:
        crowd.crown = longest.seat
        crowd.occupants[longest.seat].crowns += 1
        world.tell(Crowned(longest.seat))
    _note_places(world)


def _note_places(world: World) -> None:
    crowd = crowd_of(world)
    if crowd.crown is not None:
        crowd.occupants[crowd.crown].crowned_ticks += 1
    for place, who in enumerate(by_place(world), 1):
        occupant = crowd.occupants[who.seat]
        occupant.best_place = min(occupant.best_place, place)


def run_happening(world: World) -> None:
    """Begin, continue or end a happening. Its place is marked before its apples fall."""
    crowd, tuning = crowd_of(world), tuning_of(world)
    number, age = divmod(world.tick - tuning.first_happening_at, tuning.happening_every)
    if age == 0 and number >= 0:
        what = tuning.happenings[number % len(tuning.happenings)]
        area = Bounds.of(crowd.reach * tuning.happening_reach_percent // 100)
        crowd.happening = what, area.random_cell(world.chance)
        world.tell(Began(-1, what))
    if crowd.happening is None or age >= tuning.happening_ticks:
        crowd.happening = None
        return
    what, mark = crowd.happening
    if what is Happening.BOUNTY:
        if crowd.crown is not None:
            crowd.happening = what, world.contestants[crowd.crown].snake.head
    elif age >= tuning.apples_fall_after:
        if what is Happening.SHOWER:
            kind, every = AppleKind.GOLDEN, tuning.shower_apple_every
        else:
            kind, every = AppleKind.GROWTH, tuning.harvest_apple_every
        if (age + 1) % every == 0:
            _drop_apple_near(world, mark, kind)


def _drop_apple_near(world: World, mark: Cell, kind: AppleKind) -> None:
    spread = tuning_of(world).apples_fall_within
    x = mark[0] + world.chance.between(-spread, spread)
    y = mark[1] + world.chance.between(-spread, spread)
    _drop_apple(world, (x, y), kind)


def sow_apples(world: World) -> None:
    """Drop a few apples at random, while there are too few for the crowd."""
    crowd, tuning = crowd_of(world), tuning_of(world)
    snakes = len(crowd.occupants)
    for _ in range(1 + snakes // tuning.snakes_per_extra_sowing):
        if len(world.apples) < tuning.apples_per_snake * snakes:
            cell = crowd.safe_bounds.random_cell(world.chance, tuning.sowing_margin)
            _drop_apple(world, cell, world.chance.weighted(tuning.apple_odds))


def sow_evenly(world: World) -> None:
    """Drop apples on patches that are bare, however many lie in heaps elsewhere."""
    crowd, tuning = crowd_of(world), tuning_of(world)
    for _ in range(ceil(tuning.even_sowings * len(crowd.occupants) / tuning.usual_snakes)):
        cell = crowd.safe_bounds.random_cell(world.chance, tuning.sowing_margin)
        if apple_index_of(world).count_in_patch(world, cell) < tuning.apples_per_patch:
            _drop_apple(world, cell, world.chance.weighted(tuning.apple_odds))


def _drop_apple(world: World, cell: Cell, kind: AppleKind) -> None:
    """Put an apple in a cell, unless the cell is taken, or it is harmful and a head is near."""
    crowd, clearance = crowd_of(world), tuning_of(world).harmful_apple_clearance
    is_taken = cell in crowd.owners or cell in world.apples or cell in world.level.walls
    if is_taken or cell in GATES or not crowd.safe_bounds.holds(cell):
        return
    if kind.is_harmful and any(distance(who.snake.head, cell) < clearance for who in world.alive):
        return
    apple_index_of(world).put(world, cell, kind)


def end_life(world: World) -> None:
    """End a single life when its player is out. A server's Pit never ends."""
    world.is_over = settings_of(world).is_one_life and world.contestants[0].out is not None
