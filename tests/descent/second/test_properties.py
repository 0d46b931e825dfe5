import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from snake_tui.descent.editions import new_plan
from snake_tui.descent.second.charms import Held
from snake_tui.descent.second.contents import SECOND
from snake_tui.descent.second.patches import REVISIONS
from snake_tui.engine import Status
from snake_tui.formats.codes.contents import decode
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes.descent import DESCENT
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.playback import Playback
from tests.descent.pins import digest_of, state
from tests.descent.second.soundness import careless, check_a_careless_run, check_room, faults_of
from tests.descent.second.staging import LAIR, entered
from tests.helpers import FIXTURES, descended

SEEDS, DEPTHS, SNAKES = st.integers(0, 2**32), st.integers(1, 5), st.integers(0, 4)
HELD = st.builds(Held, st.sampled_from(SECOND.cards), st.integers(1, 3), is_fused=st.just(False))
HANDS = st.lists(HELD, max_size=3, unique_by=lambda held: held.card).map(tuple)
PINNED = json.loads((FIXTURES / "descents-2.json").read_text())


@settings(max_examples=40)
@given(
    SEEDS,
    HANDS,
    st.integers(1, 20),
    st.sampled_from(SECOND.rooms),
    SNAKES,
    DEPTHS,
    st.sampled_from([15, 100]),
    st.sampled_from(REVISIONS.all),
)
def test_any_hand_and_any_moves_keep_a_room_sound_and_a_copy_plays_the_same(
    seed, hand, number, kind, snake, depth, slips, revision
):
    plan = replace(new_plan(depth, snake, revision=revision), is_endless=True)
    kind, choose = LAIR if SECOND.is_boss_room(number) else kind, careless(seed, slips)
    room, again = (entered(number, kind, seed=seed, plan=plan, hand=hand, length=90) for _ in "ab")
    while room.status is Status.PLAYING and not room.is_choosing and room.tick < 200:
        room.make(move := choose(room))
        if room.tick % 50 == 0:
            again, left = again.copy(), again
            left.make(None)  # What happens to the one must not reach the other.
        again.make(move)
        assert state(room) == state(again)
        check_room(room)


@settings(max_examples=10)
@given(SEEDS, st.sampled_from([1, 10, 100]), SNAKES, DEPTHS)
@pytest.mark.slow
def test_every_record_replays_to_the_same_hash(seed, slips, snake, depth):
    check_a_careless_run(seed, slips, 900, snake, depth)


@settings(max_examples=10)
@given(SEEDS)
def test_every_map_of_a_seed_can_be_won(seed):
    assert faults_of(seed) == []


def test_a_replay_can_be_searched_through_its_choices():
    record = descended(lambda room: room.stage == 6).record
    playback = Playback(record)
    while not playback.is_surveyed:
        playback.survey(10_000)
    for tick in (playback.length, 1300, 299, 900):
        playback.seek(tick)
        assert state(playback.run.game) == state(
            replace(record, moves=record.moves[:tick]).play().game
        )


def test_an_endless_run_is_the_won_one_with_exits_and_a_table_of_its_own():
    won = descended()
    deeper = Attempt(DESCENT.endless(won.setup), PlayOptions(), moves=won.record.moves).run
    assert won.run.game.is_won and not deeper.is_over and len(deeper.game.exits) == 2
    assert deeper.score == won.run.score
    assert deeper.setup.stage_info().title == "Descent, depth 1, endless"
    lost = descended(setup=deeper.setup).run.game
    assert lost.stage > SECOND.room_count and lost.cause


@pytest.mark.parametrize("code", PINNED, ids=PINNED.get)
def test_a_stored_descent_plays_as_it_did(code):
    assert digest_of(decode(code).record) == PINNED[code]


@pytest.mark.slow
def test_the_pinned_descents_hold_every_card_snake_room_and_boss():
    rooms = [decode(code).played[0].game for code in PINNED]
    visits = [visit for room in rooms for visit in room.story.path]
    assert {card for visit in visits for card in visit.taken} == set(SECOND.cards)
    assert {visit.kind for visit in visits} >= set(SECOND.rooms)
    assert {room.breed for room in rooms} == set(SECOND.snakes)
    met = {
        SECOND.boss_of(room.seed, floor)
        for room in rooms
        for floor in range(1, room.stage // 4 + 1)
    }
    assert len(met) == 6
