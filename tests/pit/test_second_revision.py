"""What revision 2 brings: a body, food, trails, friends close by, and hunters for circlers."""

import statistics
from functools import partial
from itertools import cycle

import pytest

from snake_tui.engine import AppleKind, Status
from snake_tui.engine.events import PassedGate
from snake_tui.engine.geometry import DIRECTIONS, LEFT, distance, moved
from snake_tui.pit import spawning
from snake_tui.pit.crowd import SEATS, crowd_of
from snake_tui.pit.field import GATES
from snake_tui.pit.life import Life, PitPilot
from snake_tui.pit.rules import open_pit
from snake_tui.pit.tuning import REVISIONS
from snake_tui.runs.pit_figures import LifeFigures, feats_of, records
from snake_tui.runs.pit_recap import recap_of
from tests.helpers import apples_in_view
from tests.pit.test_rules import X, Y, row, staged, step

SECOND = REVISIONS.all[1].tuning


def circling(life):
    """Steer round a ring of six cells, which a new snake fills. Yields after each tick."""
    for turns in cycle((True, False, True)):
        if life.status is not Status.PLAYING:
            return
        life.play(life.snake.heading.clockwise if turns else None)
        yield


@pytest.mark.parametrize("way", DIRECTIONS)
def test_a_life_begins_with_a_whole_body_behind_its_first_move_whichever_way_that_is(way):
    life = Life(5, tuning=SECOND)
    start = life.snake.head
    assert list(life.snake) == row(start, 6, life.snake.heading)
    life.play(way)
    assert list(life.snake) == row(moved(start, way), 6, way)
    owners = crowd_of(life.world).owners
    assert {cell for cell in owners if owners[cell] == 0} == set(life.snake)


def test_a_dead_snake_leaves_a_whole_trail_with_gold_in_it_which_goes_from_the_head_on():
    body = row((X, Y), 10)
    life = staged(row((X, Y + 2), 12), body, tuning=SECOND)
    world, crowd = life.world, crowd_of(life.world)
    crowd.occupants[0].safe_until = 10**6
    spawning.retire(world, world.contestants[1])
    kinds = [world.apples[cell].kind for cell in body]
    assert kinds == [*[AppleKind.GROWTH] * 4, AppleKind.GOLDEN] * 2
    for _ in range(SECOND.trail_ticks + 3):
        step(life, life.snake.heading.clockwise if world.tick % 2 else None)
    assert [cell for cell in body if cell in world.apples] == body[3:]


def test_a_view_of_80x24_mostly_has_a_dozen_apples_to_go_for():
    counts = []
    for seed in range(3):
        life, pilot = Life(seed, tuning=SECOND), PitPilot(seed)
        while life.status is Status.PLAYING and life.tick < 240:
            life.play(pilot.choose(life))
            counts.append(apples_in_view(life))
    assert statistics.median(counts) >= 12


@pytest.mark.parametrize("seed", range(3))
def test_the_hunters_find_a_snake_that_only_circles(seed):
    life = Life(seed, tuning=SECOND)
    for _ in circling(life):
        assert life.time_ms < 60_000
    assert life.cause == "rival" and life.score <= 100


def test_a_circler_shrinks_and_wins_nothing_by_a_catch_until_it_moves_on():
    life = staged(row((X, Y), 6), tuning=SECOND)
    world, crowd, ticks = life.world, crowd_of(life.world), circling(life)
    for _ in range(SECOND.circling_ticks + 2 * SECOND.circler_shrinks_every + 1):
        next(ticks)
    assert crowd.circlers == (0,) and len(life.snake) == 4
    crowd.occupants[0].stays_near = (0, 0)
    step(life)
    assert crowd.circlers == ()
    for circlers, score in (((0,), 0), ((), 30)):
        life = staged(row((X, Y), 6), row((X - 1, Y - 1), 3), tuning=SECOND)
        world, crowd = life.world, crowd_of(life.world)
        crowd.circlers = circlers
        step(life, None, life.snake.heading.clockwise)
        assert world.contestants[1].out.by == 0
        assert (life.score, crowd.occupants[0].catches) == (score, 1 if score else 0)


def test_a_person_comes_in_near_another_and_facing_the_way_that_they_ask():
    for seed, way in enumerate(DIRECTIONS):
        world = open_pit(seed, tuning=SECOND)
        first = spawning.join(world)
        world.step([None] * SEATS)
        second = spawning.join(world)
        crowd_of(world).occupants[second].returns_facing = way
        while world.contestants[second].out:
            world.step([None] * SEATS)
        one, other = (world.contestants[seat].snake for seat in (first, second))
        assert distance(one.head, other.head) <= 3 * SECOND.friend_distance + 1
        assert list(other) == row(other.head, 6, way)


def test_a_recap_counts_catches_places_and_the_crown_and_names_the_killer():
    life = staged(row((X, Y), 8), row((X - 1, Y - 1), 3), row((X + 4, Y + 1), 6), tuning=SECOND)
    step(life, None, life.snake.heading.clockwise)
    step(life)
    step(life, life.snake.heading.clockwise)
    figures, death = recap_of(life.world, 0, {2: "Bo"})
    assert (death.cause, death.killer) == ("rival", "Bo")
    assert figures == LifeFigures(30, 0, 3, 375, 6, 1, catches=1, crowns=1, crowned_ms=250)


def test_a_record_must_beat_every_earlier_life_and_a_feat_needs_its_whole_figure():
    bests = LifeFigures(500, 9, 952, 119_000, 40, 3, catches=2, crowns=1, crowned_ms=19_875)
    assert records(bests, None) == records(bests, bests) == feats_of(bests) == set()
    better = bests._replace(score=10, best_place=2, catches=3, crowned_ms=20_000)
    assert records(better, bests) == {"best_place", "catches", "crowned_ms"}
    assert feats_of(better) == {"pit-catches", "pit-crown"}


def test_a_dash_leaves_less_than_it_costs_so_that_nobody_can_live_on_their_own():
    life = staged(row((X, Y), 9), tuning=SECOND)
    life.act()
    assert (len(life.snake), len(life.apples)) == (7, 1)


def test_going_round_through_a_gate_is_circling_too_and_gives_no_safety():
    gate = min(GATES, key=partial(distance, (X, Y)))
    life = staged(row(moved(gate, LEFT), 3), tuning=SECOND)
    crowd, jumps = crowd_of(life.world), 0
    while life.tick < SECOND.circling_ticks + 20:
        head, heading = life.snake.head, life.snake.heading
        ways = [way for way in DIRECTIONS if way is not heading.opposite]
        life.play(min(ways, key=lambda way: min(distance(moved(head, way), at) for at in GATES)))
        jumps += life.world.latest.has(PassedGate)
    assert jumps > 20 and crowd.circlers == (0,)
    assert crowd.occupants[0].safe_until < life.tick
