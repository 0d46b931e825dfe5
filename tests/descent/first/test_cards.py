from collections import Counter
from math import inf

import pytest

from snake_tui.descent import body as snakes
from snake_tui.descent.body import Safety
from snake_tui.descent.events import BeatPatrol, Crashed, Grew
from snake_tui.descent.first import food
from snake_tui.descent.first.cards.card import LONGEST_CHAIN, Card
from snake_tui.descent.first.contents import FIRST
from snake_tui.descent.first.food import Food
from snake_tui.descent.first.rivals import Venom
from snake_tui.engine import AppleKind, Status
from snake_tui.engine.geometry import LEFT, RIGHT, UP
from tests.descent.first.staging import ROW, acted, of_kind, play, staged, towards, with_gates

AHEAD, THROUGH_THE_GATE = (16, 10), "." * 9
BOSS_AHEAD = towards(UP, (21, 8), 8) + [(21, 15)] * 12


def holding(*names, **things):
    return staged(*map(FIRST.card_named, names), **things)


def boss_length(room):
    return room.world.contestants[1].length


def kinds(room):
    return Counter(apple.kind for apple in room.apples.values())


def test_there_are_enough_cards_in_each_family_and_about_half_are_there_at_first():
    names, ids = ({getattr(card, key) for card in FIRST.cards} for key in ("name", "id"))
    assert len(names) == len(ids) == len(FIRST.cards) >= 24
    assert max(len(card.text()) for card in FIRST.cards) <= 58


# A card, the room, the moves, and the length afterwards with the card and without.
@pytest.mark.parametrize(
    ("name", "things", "moves", "with_it", "without"),
    [
        ("venom-trail", {"poison": [AHEAD]}, ".", 16, 12),
        ("nibble", {"poison": [(17, 11)]}, ".", 16, 14),
        ("bitter-harvest", {"growth": [AHEAD]}, ".", 16, 15),
        ("toll", {}, THROUGH_THE_GATE, 16, 14),
        ("ward", {"walls": [(3, 4)]}, THROUGH_THE_GATE + "..", 14, 10),
        ("slipstream", {"growth": [(20, 6)], "golden": [(9, 1)]}, THROUGH_THE_GATE, 19, 14),
        ("burrow", {}, "U" * 10, 14, 10),
        ("tuck", {"walls": [(3, 4)]}, THROUGH_THE_GATE + "..", 14, 10),
        ("star-power", {"golden": [AHEAD], "walls": [(19, 10)]}, "....", 16, 11),
        ("greed", {"golden": [AHEAD]}, ".", 19, 16),
        ("greed", {"golden": [(3, 3)]}, "RRRUUUULLLLLDDDDDDDDDDDDRRRRRRUUUUUUUUUU", 11, 14),
        ("bounce", {"walls": [AHEAD]}, ".", 14, 10),
        ("bounce", {"patrol": AHEAD}, ".", 14, 10),
        ("second-wind", {"reverse": [AHEAD]}, ".", 17, 14),
        ("tail-whip", {"reverse": [AHEAD], "growth": [(17, 7), (3, 13)]}, ".", 18, 14),
        ("lasso", {"growth": [(14, 9)]}, "UULLD", 16, 14),
        ("long-tongue", {"growth": [(17, 12)], "poison": [(17, 9)]}, ".", 15, 14),
        ("hard-head", {"walls": [AHEAD]}, "..", 14, 10),
        ("spare-skin", {"body": ROW[:4], "poison": [AHEAD]}, ".", 25, 2),
    ],
)
def test_a_card_changes_the_length_and_shows_that_it_acted(name, things, moves, with_it, without):
    for names, length in (([name], with_it), ([], without)):
        room = with_gates(holding(*names, **things))
        assert (set(acted(play(room, moves))), room.length) == (set(names), length)


@pytest.mark.parametrize(
    ("name", "things", "moves"),
    [
        ("spit", {}, "."),
        ("flash", {"golden": [AHEAD]}, "."),
        ("tail-whip", {"reverse": [AHEAD]}, "."),
    ],
)
def test_a_card_strikes_the_boss_and_beats_a_patrol(name, things, moves):
    room = holding(name, boss=BOSS_AHEAD, **things)
    assert acted(play(room, moves)) == [name] and boss_length(room) < 20
    room = holding(name, patrol=(19, 10), **things)
    assert of_kind(play(room, moves), BeatPatrol) and (19, 10) in Food.of(room.world).scraps


def test_spit_needs_a_meal_to_reload():
    room = holding("spit", boss=BOSS_AHEAD + BOSS_AHEAD[-1:] * 9, growth=[(17, 10)])
    assert [acted(play(room, ".")) for _ in range(4)] == [["spit"], [], ["spit"], []]


def test_venom_hurts_a_boss_that_crosses_it_and_dries_up():
    room = holding("venom-trail", poison=[AHEAD], boss=towards(UP, (3, 15), 5) + [(3, 19)] * 10)
    room.boss.route = tuple((3, y) for y in range(14, 9, -1))
    play(room, ".....")
    assert boss_length(room) == 13 and Venom.of(room.world).drops
    room.world.tick += 80
    play(room, ".")
    assert not Venom.of(room.world).drops


def test_thorns_beat_a_patrol_that_the_body_covers_and_sting_a_boss():
    assert of_kind(play(holding("thorns", patrol=(10, 10)), "."), BeatPatrol)
    room = holding("thorns", boss=towards(UP, (10, 11), 8) + [(10, 18)] * 12)
    room.boss.route = ((10, 10),)
    play(room, ".")
    assert boss_length(room) == 20 - 6 - 6


def test_gold_rush_brings_a_golden_apple_after_two_meals():
    for names, golden in ((["gold-rush"], 1), ([], 0)):
        room = holding(*names, growth=[AHEAD, (17, 10)])
        Food.of(room.world).stock = {AppleKind.GROWTH: 2}
        play(room, "..")
        assert kinds(room)[AppleKind.GOLDEN] == golden


def test_greed_never_ends_a_run():
    room = holding("greed", body=ROW[:4], golden=[(3, 3)])
    room.world.tick = 39
    assert (acted(play(room, ".")), room.length, room.status) == (["greed"], 3, Status.PLAYING)


def test_midas_turns_poison_into_gold_that_stays():
    room = holding("midas", golden=[AHEAD], poison=[(2, 2), (18, 14)])
    play(room, ".")
    assert room.apples == dict.fromkeys([(2, 2), (18, 14)], ("golden", inf))


def test_about_face_reverses_three_times_and_then_the_key_does_nothing():
    room = holding("about-face", body=towards(RIGHT, (14, 10), 5))
    headings = [(play(room, key), room.snake.heading)[1] for key in "LRLR"]
    assert (headings, room.length) == ([LEFT, RIGHT, LEFT, LEFT], 5)


def test_about_face_also_saves_a_snake_from_biting_itself():
    room = holding("about-face")
    assert (acted(play(room, "ULD")), room.length) == (["about-face"], 14)


def test_shed_leaves_the_tail_as_apples_that_score_nothing_and_set_off_no_card():
    room = holding("shed", "bitter-harvest")
    assert not of_kind(play(room, "ULD"), Crashed)
    assert room.length + len(room.apples) == 14
    assert (acted(play(room, "L")), room.length, room.score) == ([], 5, 0)


def test_loose_scales_drop_half_of_a_crash():
    room = holding("loose-scales", walls=[AHEAD])
    play(room, ".")
    assert (room.length, len(Food.of(room.world).scraps)) == (10, 2)


def test_a_spare_skin_serves_once_in_a_run():
    room = holding("spare-skin", body=ROW[:4], poison=[AHEAD])
    play(room, ".")
    assert (room.status, room.cards) == (Status.PLAYING, {})


def test_cold_blood_slows_the_game_and_halves_the_score():
    slow, usual = holding("cold-blood", growth=[AHEAD]), holding(growth=[AHEAD])
    assert acted(play(slow, "....") + play(usual, "....")) == ["cold-blood"]
    assert (slow.level.tick_ms / usual.level.tick_ms, slow.score / usual.score) == (1.2, 0.5)


def eat_what_was_sown(room):
    play(room, ".")
    for cell in list(room.apples):
        food.eat(room.world, room.world.contestants[0], cell)
    return room.length


def brush_past_what_was_sown(room):
    play(room, ".")
    for cell in list(room.apples):
        food.put(room.world, (18, 11), food.remove(room.world, cell))
    play(room, ".")
    return room.length


def drops_after(moves):
    return lambda room: (play(room, moves), len(Venom.of(room.world).drops))[1]


def length_after(moves):
    return lambda room: (play(with_gates(room), moves), room.length)[1]


# For each pair: a room, and a figure that is higher with both than with either.
TOGETHER = {
    ("bitter-harvest", "venom-trail"): ({"growth": [AHEAD]}, eat_what_was_sown),
    ("bitter-harvest", "nibble"): ({"growth": [AHEAD]}, brush_past_what_was_sown),
    ("bitter-harvest", "midas"): (
        {"growth": [AHEAD], "golden": [(17, 10)]},
        lambda room: (play(room, ".."), kinds(room)[AppleKind.GOLDEN])[1],
    ),
    ("nibble", "venom-trail"): ({"poison": [(17, 11)]}, drops_after(".")),
    ("long-tongue", "venom-trail"): ({"poison": [(17, 12)]}, drops_after(".")),
    ("spit", "leech"): ({"patrol": (20, 10)}, length_after(".")),
    ("burrow", "toll"): ({}, length_after("U" * 10)),
    ("slipstream", "star-power"): (
        {"golden": [(20, 2)]},
        lambda room: (play(with_gates(room), THROUGH_THE_GATE), Safety.of(room.world).until[0])[1],
    ),
    ("bounce", "second-wind"): ({"walls": [AHEAD]}, length_after(".")),
    ("about-face", "tail-whip"): ({"growth": [(16, 7)]}, length_after("L")),
}


@pytest.mark.parametrize("pair", FIRST.pairs, ids="+".join)
def test_a_pair_does_what_neither_card_does_alone(pair):
    things, figure = TOGETHER[pair]
    alone = [figure(holding(name, **things)) for name in pair]
    assert figure(holding(*pair, **things)) > max(alone)


def test_cards_act_in_one_order_however_they_were_taken():
    names = ["second-wind", "tail-whip", "bounce"]
    orders = [acted(play(holding(*order, walls=[AHEAD]), ".")) for order in (names, names[::-1])]
    assert orders == [["bounce", "second-wind", "tail-whip"]] * 2


def test_a_chain_of_cards_is_cut_short():
    class Echo(Card):
        name = "echo"

        def react(self, world, own, event):
            if isinstance(event, Grew):
                snakes.grow(world, own, 1)

    room = holding(growth=[AHEAD])
    room.world.pieces.append(Echo(room.level))
    play(room, ".")
    assert room.length == 15 + LONGEST_CHAIN
