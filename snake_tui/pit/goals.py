"""Where a rival heads: away from a crowd, for its prey, for an apple or for a happening."""

from math import inf

from snake_tui.engine.chance import Chance
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.geometry import Cell, distance, moved
from snake_tui.engine.level import AppleKind
from snake_tui.engine.world import World
from snake_tui.pit.apple_index import apple_index_of
from snake_tui.pit.crowd import Occupant, Temper, crowd_of
from snake_tui.pit.events import Happening
from snake_tui.pit.settings import tuning_of


def choose_goal(world: World, who: Contestant, occupant: Occupant, chance: Chance) -> None:
    """Set the occupant's `goal`. A hunter that is lined up on its prey also asks for a dash."""
    tuning, head = tuning_of(world), who.snake.head
    near = [
        other
        for other in world.alive
        if other is not who and distance(other.snake.head, head) <= tuning.sight
    ]
    is_crowded = len(near) >= tuning.habits_of(occupant.temper).flees_from
    if occupant.temper is Temper.HUNTER and (circler := _circler_in_reach(world, who)):
        occupant.goal = circler.snake.tail  # Its cell is about to be free, and the head comes back.
    elif is_crowded and (refuge := _refuge(world, head, near)):
        occupant.goal = refuge
    elif (prey := _prey(world, who, occupant.temper, near)) is None:
        occupant.goal = _food_goal(world, who, occupant, near, chance)
    elif occupant.temper is Temper.COILER:
        occupant.goal = _cell_round(prey.snake.head, head, tuning.coil_radius)
    else:
        _cut_off(world, who, occupant, prey)


def _circler_in_reach(world: World, hunter: Contestant) -> Contestant | None:
    reach = tuning_of(world).circler_call_distance
    circlers = (world.contestants[seat] for seat in crowd_of(world).circlers)
    in_reach = (who for who in circlers if distance(who.snake.head, hunter.snake.head) <= reach)
    return next((who for who in in_reach if not who.out), None)


def _refuge(world: World, head: Cell, near: list[Contestant]) -> Cell | None:
    """The cell straight away from these snakes, unless that is out of the field."""
    flight = tuning_of(world).flight_distance
    dx = sum(head[0] - other.snake.head[0] for other in near)
    dy = sum(head[1] - other.snake.head[1] for other in near)
    scale = max(abs(dx), abs(dy), 1)
    refuge = head[0] + dx * flight // scale, head[1] + dy * flight // scale
    return refuge if crowd_of(world).safe_bounds.holds(refuge) else None


def _prey(
    world: World, who: Contestant, temper: Temper | None, near: list[Contestant]
) -> Contestant | None:
    """The snake to attack, if this rival is hunting. A small or a safe one is not worth it."""
    if temper not in (Temper.HUNTER, Temper.COILER):
        return None
    crowd, tuning = crowd_of(world), tuning_of(world)
    hunted_for = (world.tick + tuning.hunt_offset_per_seat * who.seat) % tuning.hunt_every
    if who.length < tuning.least_length_to_hunt or hunted_for >= tuning.hunt_ticks:
        return None
    targets = [
        other
        for other in near
        if other.length >= tuning.least_prey_length
        and crowd.occupants[other.seat].safe_until < world.tick
    ]
    if temper is Temper.COILER:
        factor = tuning.coiler_size_factor
        targets = [other for other in targets if factor * other.length < who.length]

    def cost(other: Contestant) -> int:
        lure = tuning.crown_lure if other.seat == crowd.crown else 0
        return distance(other.snake.head, who.snake.head) - lure

    return min(targets, key=cost, default=None)


def _cell_round(centre: Cell, head: Cell, radius: int) -> Cell:
    """The cell an eighth of a turn further round a centre than a head is."""
    dx, dy = head[0] - centre[0], head[1] - centre[1]
    scale = max(abs(dx), abs(dy), 1)
    return centre[0] + (dx - dy) * radius // scale, centre[1] + (dx + dy) * radius // scale


def _cut_off(world: World, who: Contestant, occupant: Occupant, prey: Contestant) -> None:
    """Head for the floor in front of the prey, and dash if the way there is straight and clear."""
    crowd, tuning = crowd_of(world), tuning_of(world)
    head, heading = who.snake.head, who.snake.heading
    cut = moved(prey.snake.head, prey.snake.heading, tuning.cut_ahead)
    to_go, run_up = distance(head, cut), tuning.dash_run_up
    is_lined_up = distance(moved(head, heading, run_up), cut) == to_go - run_up
    lane = (moved(head, heading, steps) for steps in range(1, tuning.dash_lane_length + 1))
    occupant.wants_dash = is_lined_up and all(map(crowd.is_clear, lane))
    occupant.goal = moved(cut, heading) if to_go <= tuning.cut_arrival_distance else cut


def _food_goal(
    world: World, who: Contestant, occupant: Occupant, near: list[Contestant], chance: Chance
) -> Cell:
    """A very near apple, else a happening, else any apple in sight, else somewhere far off."""
    crowd, tuning, head = crowd_of(world), tuning_of(world), who.snake.head
    apple, cost = _best_apple(world, who, near)
    if crowd.happening and cost > tuning.near_apple_distance:
        what, mark = crowd.happening
        is_called = what is not Happening.BOUNTY or occupant.temper is Temper.HUNTER
        to_go = distance(mark, head)
        if is_called and tuning.happening_arrival_distance < to_go < tuning.happening_call_distance:
            return mark
    if apple:
        return apple
    if distance(occupant.goal, head) > tuning.sight and crowd.safe_bounds.holds(occupant.goal):
        return occupant.goal
    return crowd.safe_bounds.random_cell(chance, tuning.wander_margin)


def _best_apple(world: World, who: Contestant, near: list[Contestant]) -> tuple[Cell | None, float]:
    """The good apple in sight that costs least, and that cost.

    The cost is its distance: less for a golden one, and more if another snake could get it first.
    """
    crowd, tuning = crowd_of(world), tuning_of(world)
    ahead = moved(who.snake.head, who.snake.heading, tuning.apple_look_ahead)
    other_heads = [other.snake.head for other in near]
    best, least_cost = None, inf
    for cell, kind in apple_index_of(world).near(world, who.snake.head):
        if kind is AppleKind.GROWTH:
            lure = 0
        elif kind is AppleKind.GOLDEN:
            lure = tuning.golden_lure
        else:
            continue
        to_go = distance(cell, ahead)
        cost = to_go - lure
        if cost >= least_cost or not crowd.safe_bounds.holds(cell):
            continue
        if any(distance(cell, head) <= to_go + tuning.contested_margin for head in other_heads):
            cost += tuning.contested_penalty
        if cost < least_cost:
            best, least_cost = cell, cost
    return best, least_cost
