"""The Pit's ruleset: its steps by name, and how a world is opened."""

from snake_tui.engine import steps
from snake_tui.engine.events import Tick
from snake_tui.engine.level import Level
from snake_tui.engine.world import Ruleset, RuleStep, Start, World
from snake_tui.pit import circling, field, moves, spawning, upkeep
from snake_tui.pit.apple_index import AppleIndex
from snake_tui.pit.crowd import SEATS, Crowd, Occupant, crowd_of
from snake_tui.pit.settings import PitSettings, settings_of
from snake_tui.pit.tuning import REVISIONS, PitTuning

# The steps that a tuning may list. One that a released revision lists must go on doing the same.
STEPS: dict[str, RuleStep] = {
    "set_off": spawning.set_off,
    "move": moves.move,
    "update_pieces": steps.update_pieces,
    "fill_seats": upkeep.fill_seats,
    "move_edge": upkeep.move_edge,
    "award_crown": upkeep.award_crown,
    "run_happening": upkeep.run_happening,
    "sow_apples": upkeep.sow_apples,
    "sow_evenly": upkeep.sow_evenly,
    "end_life": upkeep.end_life,
    "find_circlers": circling.find_circlers,
}


def open_pit(
    seed: int,
    crowd: int | None = None,
    tuning: PitTuning | None = None,
    *,
    is_one_life: bool = False,
) -> World:
    """A Pit at tick 0. By default it has the latest tuning, and that tuning's usual crowd."""
    tuning = tuning or REVISIONS.latest.tuning
    rules = Ruleset(
        name="pit",
        version=1,
        settings=PitSettings.of(tuning, crowd, is_one_life=is_one_life),
        starts=_empty_seats,
        setup=(_stock, _give_head_start, _let_player_in),
        steps=tuple(STEPS[name] for name in tuning.steps),
        pieces=(Crowd, AppleIndex),
        streams="pit-",
    )
    return rules.open_round(field.level(tuning.tick_ms), SEATS, seed, 1)


def _empty_seats(level: Level, snakes: int, seed: int, number: int) -> Start:
    return Start([spawning.empty_seat() for _ in range(snakes)])


def _stock(world: World) -> None:
    """Open the field for its crowd, and put the rivals and the apples in it."""
    crowd, settings = crowd_of(world), settings_of(world)
    crowd.open_to(upkeep.reach_for(settings.crowd, settings.tuning))
    world.tick = -settings.tuning.head_start_ticks
    if settings.is_one_life:
        crowd.occupants[0] = Occupant(returns_at=None)
    for _ in range(settings.tuning.stocking_rounds):
        upkeep.fill_seats(world)
        upkeep.sow_apples(world)


def _give_head_start(world: World) -> None:
    """Play the ticks before 0, so that the first person finds the rivals already moving."""
    while world.tick < 0:
        world.tick += 1
        for step in world.rules.steps:
            step(world)


def _let_player_in(world: World) -> None:
    """Seat the player of a single life, and forget the events of the head start."""
    while settings_of(world).is_one_life and world.contestants[0].out:
        spawning.let_in(world, 0)
    world.latest = Tick([], [])
    upkeep.end_life(world)
