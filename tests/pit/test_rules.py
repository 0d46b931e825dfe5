import hashlib
import json
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from snake_tui.engine import AppleKind, Cause, Direction, Status
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Died
from snake_tui.engine.game import Action
from snake_tui.engine.geometry import DOWN, LEFT, RIGHT, UP, moved, rectangle
from snake_tui.errors import InputError
from snake_tui.formats.codes.contents import decode, encode
from snake_tui.formats.replay_file import dump_replay, parse_replay, result_of, verify
from snake_tui.pit import field, rules, spawning, upkeep
from snake_tui.pit.apple_index import apple_index_of
from snake_tui.pit.crowd import SEATS, Occupant, Temper, crowd_of
from snake_tui.pit.events import Began
from snake_tui.pit.field import GATES, MIDDLE_X, MIDDLE_Y
from snake_tui.pit.life import Life
from snake_tui.pit.picture import frame_of
from snake_tui.pit.settings import tuning_of
from snake_tui.pit.tuning import REVISIONS
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes.pit import PIT
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.record import MOVE_OF
from snake_tui.runs.shared_run import SharedRun
from tests.helpers import FIXTURES

TUNING = REVISIONS.first.tuning
X, Y = MIDDLE_X, MIDDLE_Y + 9  # In the bare floor round the court.


def row(head, length, way=RIGHT):
    return [moved(head, way.opposite, n) for n in range(length)]


def staged(*bodies, tuning=TUNING, **apples):
    """People's snakes in seats 0, 1 and so on, with no rival and no apple but these."""
    life = Life(1, 1, tuning)
    world, crowd = life.world, crowd_of(life.world)
    crowd.owners.clear()
    for cell in list(world.apples):
        apple_index_of(world).take(world, cell)
    for seat, body in enumerate(bodies):
        who = Contestant.along(body, world.terrain)
        if seat:
            world.contestants[seat] = who
        else:
            vars(life.snake).update(vars(who.snake))
            world.contestants[0].owed = who.owed
        crowd.occupants[seat] = Occupant(returns_at=None, spared_at=-9)
        crowd.owners |= dict.fromkeys(body, seat)
    world.seat(world.contestants)
    for kind, cells in apples.items():
        for cell in cells:
            apple_index_of(world).put(world, cell, AppleKind(kind))
    crowd.crown = None
    left_out = upkeep.sow_apples, upkeep.sow_evenly, spawning.set_off
    steps = tuple(step for step in world.rules.steps if step not in left_out)
    world.rules = replace(world.rules, steps=steps)
    return life


def step(life, *ways):
    return life.world.step([*ways, *[None] * SEATS])


def test_a_head_that_hits_a_snake_dies_and_its_body_becomes_apples():
    life = staged(
        row((X + 3, Y), 8), [*row((X + 1, Y + 1), 3, LEFT), (X + 3, Y + 2), (X + 4, Y + 2)]
    )
    [death] = (event for event in step(life, None, UP).events if isinstance(event, Died))
    assert (death.seat, death.how.by, life.score) == (1, 0, 50)
    assert set(life.apples) == {(X + 2, Y + 1), (X + 3, Y + 2)}


def test_two_heads_that_turn_into_one_cell_both_die():
    life = staged(row((X, Y - 1), 3), row((X, Y + 1), 3))
    step(life, DOWN, UP)
    assert life.world.alive == []
    assert [who.score for who in life.world.contestants[:2]] == [3 * TUNING.points_per_segment] * 2


def test_a_turn_that_is_one_tick_late_still_saves_a_person():
    for keys, status in (((None, UP), Status.PLAYING), ((None, None), Status.DEAD)):
        life = staged(row((crowd_of(Life(1, 1, TUNING).world).bounds.right, MIDDLE_Y), 4))
        for key in keys:
            life.play(key)
        assert life.status is status
    assert life.cause is Cause.WALL


def test_a_dash_is_twice_as_fast_for_five_ticks_and_its_cost_falls_behind():
    life = staged(row((X - 5, Y), 8))
    for move in (Action.KEY, Action.KEY, None, None, None, None):
        life.make(move)
    assert (life.snake.head, len(life.snake)) == ((X + 6, Y), 6)
    assert set(life.apples) == {(X - 12, Y), (X - 11, Y)}


def test_the_crown_needs_a_clear_lead_doubles_points_and_is_worth_triple_and_gold():
    life = staged(row((X, Y), 6), row((X + 3, Y + 1), 5), growth=[(X + 2, Y)])
    step(life), step(life)
    assert (crowd_of(life.world).crown, life.score) == (0, 20)
    life = staged(row((X, Y), 8), row((X + 4, Y + 1), 6))
    step(life), step(life, DOWN)
    assert life.world.contestants[1].score == 3 * 8 * 10
    assert {apple.kind for apple in life.apples.values()} == {AppleKind.GOLDEN}


def test_a_gate_crosses_the_field_and_a_snake_waits_while_its_far_side_is_taken():
    gate = MIDDLE_X + 26, MIDDLE_Y
    way_out = moved(GATES[gate], RIGHT)
    life = staged(row(moved(gate, LEFT), 4), row(moved(way_out, UP), 3, UP))
    heads = []
    for _ in range(3):
        step(life)
        heads.append(life.snake.head)
    assert heads == [moved(gate, LEFT)] * 2 + [way_out]


def test_poison_shortens_but_never_kills():
    life = staged(row((X, Y), 4), poison=[(X + 1, Y), (X + 2, Y)])
    step(life), step(life)
    assert len(life.snake) == 3 and not life.world.is_over


def test_a_snake_that_comes_out_of_a_gate_into_its_own_body_dies():
    gate = MIDDLE_X + 26, MIDDLE_Y
    life = staged(row(moved(gate, LEFT), 2))
    life.world.contestants[0].owed = 30
    # Through the gate, round below its twin, back through, and round to enter it from above.
    for way in (RIGHT, DOWN, LEFT, LEFT, UP, RIGHT, UP, LEFT):
        step(life, way)
    assert moved(GATES[gate], DOWN) in life.snake and life.snake.head == moved(gate, UP)
    crowd_of(life.world).occupants[0].safe_until = 0  # As if its last jump were long ago.
    life.play(DOWN)
    assert life.cause is Cause.SELF


def test_the_map_is_all_joined_and_its_gates_stand_free():
    level = field.level(TUNING.tick_ms)
    assert level.terrain.reachable == set(rectangle(field.WIDTH, field.HEIGHT)) - level.walls
    assert all(level.terrain.is_floor(moved(gate, way, 3)) for gate in GATES for way in Direction)


def test_rivals_make_way_for_people_and_the_field_grows_and_shrinks_with_a_warning():
    world = rules.open_pit(1, 8, TUNING)
    crowd, small = crowd_of(world), crowd_of(world).bounds
    seats = [spawning.join(world) for _ in range(SEATS + 1)]
    assert sorted(seats[:-1]) == list(range(SEATS)) and seats[-1] is None
    for _ in range(120):
        world.step([None] * SEATS)
    assert crowd.reach == field.MOST_REACH and crowd.people == SEATS
    for seat in seats[:-1]:
        spawning.leave(world, seat)
    warned_for = 0
    for _ in range(1000):
        bounds = crowd.bounds
        world.step([None] * SEATS)
        assert crowd.bounds == bounds or warned_for >= TUNING.closing_warning_ticks
        warned_for = 0 if crowd.safe_bounds == crowd.bounds else warned_for + 1
    assert crowd.bounds.top >= small.top - 1 and len(crowd.occupants) == 8


def test_rivals_of_each_temper_fight_and_something_happens_every_minute():
    world, began, killers, dashers = rules.open_pit(2, tuning=TUNING), [], set(), set()
    occupants = crowd_of(world).occupants
    for _ in range(1100):
        for event in world.step([None] * SEATS).events:
            if isinstance(event, Began):
                began.append(world.tick)
            elif isinstance(event, Died) and event.how.by is not None:
                killers.add(occupants[event.how.by].temper)
        dashers |= {rival.temper for rival in occupants.values() if rival.dashed_at == world.tick}
    assert began == [160, 600, 1040] and killers == set(Temper) and dashers == {Temper.HUNTER}


def state(world):
    snakes = [
        (who.seat, list(who.snake), who.snake.heading, who.owed, who.score) for who in world.alive
    ]
    return repr((snakes, list(world.apples.items()), crowd_of(world).bounds, crowd_of(world).crown))


def hash_of_a_brawl(seed, *, is_checked):
    """Sixty-four snakes, most of them people's, who move, dash, join and leave at random."""
    chance, world, digest = random.Random(seed), rules.open_pit(seed, SEATS), hashlib.sha256()
    crowd, people, seen = crowd_of(world), [], frame_of(world, {}, None).spots
    for _ in range(150):
        world.latest.changed.clear()
        for _ in range(chance.randrange(3)):
            if (seat := spawning.join(world)) is not None:
                people.append(seat)
        if people and chance.random() < 0.3:
            spawning.leave(world, people.pop(chance.randrange(len(people))))
        for seat in people:
            occupant = crowd.occupants[seat]
            occupant.wants_dash = chance.random() < 0.05
            occupant.is_steered = chance.random() < 0.9
            occupant.returns_at = world.tick if world.contestants[seat].out else None
        between = list(world.latest.changed)
        world.step([chance.choice([None] * 6 + list(Direction)) for _ in range(SEATS)])
        digest.update(state(world).encode())
        if is_checked:
            seen |= frame_of(world, {}, [*between, *world.latest.changed]).spots
            check(world, seen)
    return digest.hexdigest()


def check(world, seen):
    crowd, cells = crowd_of(world), [(at, who.seat) for who in world.alive for at in who.snake]
    assert len(cells) == len(crowd.owners) and dict(cells) == crowd.owners
    assert crowd.owners.keys().isdisjoint({*world.apples, *world.level.walls, *GATES})
    for who in world.contestants:
        occupant = crowd.occupants.get(who.seat)
        if occupant and who.out and who.out.tick == world.tick:
            assert world.tick > occupant.born_at + tuning_of(world).safe_ticks
        elif occupant and not who.out and occupant.born_at == world.tick:
            lane = (moved(who.snake.head, who.snake.heading, n) for n in range(1, 6))
            assert all(cell not in crowd.owners and world.terrain.is_floor(cell) for cell in lane)
    assert kinds_and_seats(seen) == kinds_and_seats(frame_of(world, {}, None).spots)


def kinds_and_seats(spots):
    return {cell: spot[:2] for cell, spot in spots.items() if spot}


@settings(max_examples=4)
@given(st.integers(0, 2**32))
@pytest.mark.slow
def test_64_snakes_share_no_cell_come_back_safely_and_play_the_same_again(seed):
    assert hash_of_a_brawl(seed, is_checked=True) == hash_of_a_brawl(seed, is_checked=False)


@settings(max_examples=5)
@given(st.integers(0, 2**32), st.integers(1, SEATS))
def test_a_life_replays_to_its_hash_as_a_file_as_a_code_and_from_a_copy(seed, snakes):
    attempt = Attempt(replace(PIT.setup(snakes), seed=seed), PlayOptions())
    chance = random.Random(seed)
    twin = attempt.run.copy()
    while not attempt.run.is_over and attempt.run.ticks < 60:
        attempt.step(chance.choice([None] * 9 + [Action.KEY, *Direction]))
    for letter in attempt.record.moves:
        twin.step(MOVE_OF[letter])
    result = result_of(attempt.run)
    assert state(twin.game.world) == state(attempt.run.game.world)
    assert verify(parse_replay(dump_replay(attempt.record, "Ann"))) == (result, [])
    assert (
        result_of(decode(encode(SharedRun.of(attempt.record, "Ann", PlayOptions()))).played[0])
        == result
    )


def test_a_stored_life_plays_as_it_did():
    replay = parse_replay((FIXTURES / "pit-1.json").read_text())
    assert verify(replay)[1] == [] and "A" in replay.record.moves


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("v2 x", "Pit of version 2"),
        ("v1 n65", "not in the form"),
        ("v1 n0", "not in the form"),
        ("v1 n31 r0", "options: is not in the form"),
        ("v1 n31 r1", "not in the form"),
        ("v1 r1 n31", "not in the form"),
    ],
)
def test_a_life_of_another_form_is_refused(options, words):
    text = json.dumps(json.loads((FIXTURES / "pit-1.json").read_text()) | {"options": options})
    with pytest.raises(InputError, match=words):
        parse_replay(text)


@pytest.mark.slow
def test_autoplay_sums_up_lives(cli):
    status, out, _ = cli("autoplay", "pit", "--games", 2, "--seed", 4, "--snakes", 64, "--json")
    result = json.loads(out)
    assert (status, result["games"], sum(result["losses"].values())) == (0, 2, 2)
    assert result["mean_ticks"] > 0 and result["mean_score"] > 0 and result["snakes"] == 64
    assert "--snakes does not go with daily" in cli("autoplay", "daily", "--snakes", 3)[2]
