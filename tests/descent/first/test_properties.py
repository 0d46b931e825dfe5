import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from snake_tui.descent import body
from snake_tui.descent.events import Crashed
from snake_tui.descent.first.contents import FIRST
from snake_tui.descent.first.room_kinds import BossRoom
from snake_tui.engine import Direction, Status
from snake_tui.formats.codes.contents import decode
from tests.descent.first.soundness import faults_of
from tests.descent.first.staging import entered, of_kind
from tests.descent.pins import digest_of, state
from tests.helpers import FIXTURES

SEEDS, DEPTHS = st.integers(0, 2**32), st.integers(1, 5)
HANDS = st.sets(st.sampled_from(FIRST.cards)).map(
    lambda held: tuple(card for card in FIRST.cards if card in held)
)


def careless(seed, slips):
    """So many moves in a hundred are random. The others are toward the most room."""
    chance = random.Random(seed)

    def choose(room):
        if room.is_choosing or chance.randrange(100) < slips:
            return chance.choice([None, *Direction])
        return body.roomiest_way(room.world, room.world.contestants[0])[0]

    return choose


@given(
    SEEDS,
    HANDS,
    st.integers(1, FIRST.room_count),
    st.sampled_from(FIRST.rooms),
    st.sampled_from([15, 100]),
)
@pytest.mark.slow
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
        taken = [cell for who in world.alive for cell in who.snake]
        assert len(taken) == len(set(taken)) and world.apples.keys() & taken <= {
            *room.level.numbered
        }
        assert all(who.owed >= 0 and who.length >= 3 for who in world.alive)
        if any(crash.seat == 0 for crash in of_kind(world.latest.events, Crashed)):
            assert room.tick - crashed_at > 16
            crashed_at = room.tick
        held = (held + 1) * own.is_held
        assert held <= 3 or world.is_over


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
    assert {layout for run in runs for layout in run} == {*FIRST.layouts, *of_bosses}
    assert len({layout for run in runs for layout in run}) == 10


PINNED = json.loads((FIXTURES / "descents-1.json").read_text())


@pytest.mark.parametrize("code", PINNED, ids=PINNED.get)
def test_a_stored_descent_plays_as_it_did(code):
    assert digest_of(decode(code).record) == PINNED[code]


def test_the_pinned_descents_hold_every_card():
    taken = {
        card
        for code in PINNED
        for visit in decode(code).played[0].game.story.path
        for card in visit.taken
    }
    assert taken >= set(FIRST.cards)
