import hashlib
import json
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from snake_tui.descent.editions.first import FIRST
from snake_tui.descent.events import Crashed
from snake_tui.descent.pilot.pilots import BestPilot
from snake_tui.descent.plan import Plan
from snake_tui.descent.room_kinds import BossRoom
from snake_tui.engine import Direction, Status
from snake_tui.formats.codes.contents import decode, encode
from snake_tui.formats.replay_file import dump_replay, parse_replay, result_of, verify
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes import DESCENT
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.playback import Playback
from snake_tui.runs.record import TURN_OF
from snake_tui.runs.shared_run import SharedRun
from tests.descent.soundness import faults_of
from tests.descent.staging import entered, of_kind
from tests.helpers import FIXTURES, descended

SEEDS, DEPTHS = st.integers(0, 2**32), st.integers(1, 5)
HANDS = st.sets(st.sampled_from(FIRST.cards)).map(
    lambda held: tuple(it for it in FIRST.cards if it in held)
)


def state(room):
    world = room.world
    snakes = [(list(it.snake), it.snake.heading, it.owed, it.score) for it in world.contestants]
    markers = [
        sorted((at, *it[:3]) for at, it in piece.markers(world).items()) for piece in world.pieces
    ]
    return repr((snakes, sorted(world.apples.items()), world.gates.cells, markers))


def careless(seed, slips):
    """A pilot of which so many moves in a hundred are random."""
    chance, pilot = random.Random(seed), BestPilot(seed)

    def choose(room):
        is_slip = room.is_choosing or chance.randrange(100) < slips
        return chance.choice([None, *Direction]) if is_slip else pilot.choose(room)

    return choose


@given(
    SEEDS,
    HANDS,
    st.integers(1, FIRST.room_count),
    st.sampled_from(FIRST.rooms),
    st.sampled_from([15, 100]),
)
def test_any_hand_and_any_moves_keep_a_room_sound_and_play_the_same_again(
    seed, hand, number, kind, slips
):
    kind = BossRoom if number % 3 == 0 else kind
    room, again = (entered(number, kind, seed=seed, cards=hand, length=90) for _ in range(2))
    choose, crashed_at, held = careless(seed, slips), -99, 0
    while room.status is Status.PLAYING and room.tick < 250:
        room.step(move := choose(room))
        again = again.copy() if room.tick % 50 == 0 else again
        again.step(move)
        assert state(room) == state(again)
        world, own = room.world, room.world.contestants[0]
        taken = [cell for each in world.alive for cell in each.snake]
        assert len(taken) == len(set(taken)) and world.apples.keys() & taken <= {
            *room.level.numbered
        }
        assert all(each.owed >= 0 and each.length >= 3 for each in world.alive)
        if any(it.seat == 0 for it in of_kind(world.latest.events, Crashed)):
            assert room.tick - crashed_at > 16
            crashed_at = room.tick
        held = (held + 1) * own.is_held
        assert held <= 3 or world.is_over


@settings(max_examples=20)
@given(SEEDS, DEPTHS, HANDS, st.sampled_from([2, 10, 100]))
def test_every_record_replays_to_the_same_hash_as_a_file_and_as_a_code(seed, depth, pool, slips):
    setup = replace(DESCENT.setup(seed=seed), mode_data=str(Plan(FIRST, depth, pool)))
    attempt, choose = Attempt(setup, PlayOptions()), careless(seed, slips)
    while not attempt.run.is_over and attempt.run.ticks < 700:
        if attempt.run.is_between_stages:
            attempt.next_stage()
        attempt.step(choose(attempt.run.game))
    result = result_of(attempt.run)
    assert verify(parse_replay(dump_replay(attempt.record, "Ann"))) == (result, [])
    shared = decode(encode(SharedRun.of(attempt.record, "Ann", PlayOptions())))
    assert result_of(shared.played[0]) == result


@settings(max_examples=10)
@given(SEEDS, DEPTHS)
def test_every_room_of_a_seed_can_be_won(seed, depth):
    assert faults_of(seed, depth) == []


def test_there_are_ten_kinds_of_layout_and_none_comes_twice_in_a_run():
    runs = [
        [FIRST.layout_of(seed, number) for number in range(1, FIRST.room_count + 1)]
        for seed in range(20)
    ]
    of_bosses = [boss.layout for floor in FIRST.floors for boss in floor.bosses]
    assert all(len(set(run)) == FIRST.room_count for run in runs)
    assert {it for run in runs for it in run} == {*FIRST.layouts, *of_bosses}
    assert len({it for run in runs for it in run}) == 10


def test_a_replay_can_be_searched_through_its_choices():
    record = descended().record
    playback = Playback(record)
    while not playback.is_surveyed:
        playback.survey(10_000)
    for tick in (playback.length, 1500, 299, 2000):
        playback.seek(tick)
        assert state(playback.run.game) == state(
            replace(record, moves=record.moves[:tick]).play().game
        )


def digest_of(record):
    """Of every tick."""
    attempt, digest = Attempt(record.setup, PlayOptions()), hashlib.sha256()
    for turn in map(TURN_OF.get, record.moves):
        attempt.step(turn)
        digest.update(state(attempt.run.game).encode())
    return digest.hexdigest()[:16]


PINNED = json.loads((FIXTURES / "descents-1.json").read_text())


@pytest.mark.parametrize("code", PINNED, ids=PINNED.get)
def test_a_stored_descent_plays_as_it_did(code):
    assert digest_of(decode(code).record) == PINNED[code]


def test_the_pinned_descents_hold_every_card():
    taken = {visit.taken for code in PINNED for visit in decode(code).played[0].game.path}
    assert taken >= set(FIRST.cards)
