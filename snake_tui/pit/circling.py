"""Finding the people who only go round and round, so that waiting wins nothing."""

from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Ate
from snake_tui.engine.geometry import Cell, distance
from snake_tui.engine.world import World
from snake_tui.pit import moves
from snake_tui.pit.crowd import Occupant, crowd_of
from snake_tui.pit.field import GATES
from snake_tui.pit.settings import tuning_of


def find_circlers(world: World) -> None:
    """List the circlers, and wear them down: no hunter could get into a ring that has no gap."""
    crowd, tuning = crowd_of(world), tuning_of(world)
    fed = {event.seat for event in world.latest.events if isinstance(event, Ate)}
    circlers = []
    for who in world.alive:
        if (occupant := crowd.occupants[who.seat]).temper:
            continue
        _follow(world, who, occupant, has_eaten=who.seat in fed)
        overdue = world.tick - occupant.stays_since - tuning.circling_ticks
        if overdue >= 0:
            circlers.append(who.seat)
            is_due = (overdue + 1) % tuning.circler_shrinks_every == 0
            if is_due and who.length > tuning.least_length:
                moves.shed(world, who, 1)
    crowd.circlers = tuple(circlers)


def _follow(world: World, who: Contestant, occupant: Occupant, *, has_eaten: bool) -> None:
    """Note where a person is staying. One who feeds there is busy, and not waiting."""
    tuning, head = tuning_of(world), who.snake.head
    if not (
        occupant.stays_near and _is_within(tuning.circling_distance, head, occupant.stays_near)
    ):
        occupant.stays_near, occupant.stays_since = head, world.tick
    elif has_eaten:
        occupant.stays_since = min(world.tick, occupant.stays_since + tuning.circling_credit)


def _is_within(reach: int, one: Cell, other: Cell) -> bool:
    """Whether two cells are so near, directly or through a gate."""
    by_gates = (distance(one, gate) + distance(twin, other) for gate, twin in GATES.items())
    return distance(one, other) <= reach or min(by_gates) <= reach
