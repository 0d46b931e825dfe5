import pytest

from snake_tui.descent.events import Acted, Crashed, Gnawed
from snake_tui.descent.pilot.pilots import BestPilot
from snake_tui.descent.second import combat
from snake_tui.descent.second.charms import Family, Rarity
from snake_tui.descent.second.contents import SECOND
from snake_tui.descent.second.hand import Hand
from snake_tui.descent.unlocks import Unlocks
from snake_tui.engine import Status
from tests.descent.first.staging import of_kind
from tests.descent.second.staging import (
    FEAST,
    LAIR,
    ROW,
    entered,
    hand_of,
    healths,
    leave,
    play,
    set_waking,
    staged,
)

NEST = (17, 12)  # Of health 42 on the third floor, and near the head and the riders.


def test_the_cards_are_distinct_and_every_family_can_be_built_from_the_start():
    for key in ("name", "id"):
        assert len({getattr(card, key) for card in SECOND.cards}) == len(SECOND.cards) == 42
    assert {card.rarity for card in SECOND.cards} == set(Rarity)
    assert all(sum(card.family is family for card in Unlocks().cards) >= 3 for family in Family)
    assert sum(bool(SECOND.partners(card)) for card in SECOND.cards) > 30


def test_cards_ride_behind_the_head_in_the_order_of_their_slots():
    room = staged("spark", "greed 2")
    riders = Hand.of(room.world).markers(room.world)
    assert {cell: marker.kind for cell, marker in riders.items()} == {
        ROW[2]: "storm-gem",
        ROW[3]: "gold-gem",
    }


@pytest.mark.parametrize(
    ("card", "moves", "things", "damages"),
    [
        ("spark", "DDDRRRUULLUU", {}, (2, 4, 8)),
        ("thunder", "A", {}, (4, 8, 16)),
        ("fireworks", "A", {}, (4, 8, 16)),
        ("flash", ".", {"golden": [(16, 10)]}, (4, 8, 16)),
        ("coin-toss", ".", {"golden": [(16, 10)]}, (8, 16, 32)),
        ("pips", ".", {"growth": [(16, 10)]}, (3, 6, 12)),
        ("burp", "...", {"growth": [(16, 10), (17, 10), (18, 10)]}, (6, 12, 24)),
        ("arc", ".", {"beetle": [(16, 10)]}, (2, 3, 6)),
        ("thorns", ".", {"poison": [(16, 10)]}, (4, 8, 16)),
        ("spines", "DRRRRRRR", {}, (2, 4, 8)),
    ],
)
def test_a_card_hits_for_the_number_of_its_level(card, moves, things, damages):
    for level, damage in enumerate(damages, 1):
        room = staged(f"{card} {level}", number=9, nest=[NEST], **things)
        acts = of_kind(play(room, moves), Acted)
        assert (healths(room), [act.card for act in acts]) == ({NEST: 42 - damage}, [card])
        assert str(damage) in SECOND.card_named(card).text(level)


def test_venom_works_on_and_cards_feed_each_other():
    room = staged("pips", "fangs 3", "bitter-harvest", number=9, nest=[NEST], growth=[(16, 10)])
    play(room, "." * 6)
    assert healths(room) == {NEST: 42 - 3 - 3} and room.score_parts["bitter-harvest"] == (0, 3)


def test_cards_that_feed_each_other_come_to_an_end():
    room = staged("arc 3", "fangs", "echo 3", "thunder", number=40, nest=[NEST, (18, 12)])
    assert 0 < len(of_kind(play(room, "A"), Acted)) < 100


def test_the_points_of_the_cards_add_up_to_what_they_brought():
    bare, rich = (staged(*hand, growth=[(16, 10)]) for hand in ((), ("greed", "big-belly")))
    play(bare, "."), play(rich, ".")
    assert rich.tally.latest == (16, 4, 2)
    assert sum(worth.points for worth in rich.worths.values()) == rich.score - bare.score


def test_savings_go_on_to_the_next_room():
    room = staged("hoard 2", "cold-blood", golden=[(16, 10), (17, 10)])
    play(room, "..")
    play(leave(room, Family.GOLD), "D")
    assert room.following().score_parts == {"hoard": (0, 2), "cold-blood": (0, 3)}


def test_a_spare_skin_saves_once_and_frees_its_slot():
    room = staged("spare-skin", body=ROW[:5], walls=[(16, 10)])
    play(room, ".")
    assert (room.status, room.length, room.cards) == (Status.PLAYING, 12, {})
    assert room.worths["spare-skin"].segments == 11


def test_three_of_a_family_break_a_rule_and_raise_the_multiplier():
    venom = set_waking(staged("leech", "nibble 2", "plague", beetle=[(9, 11)], number=9), 0)
    combat.poison(venom.world, [(9, 11)], 1)
    assert not of_kind(play(venom, "...."), Gnawed) and venom.multiplier == 2 + 2 * 4

    meals = [(16, 10), (17, 10), (18, 10)]
    storm = staged("static", "arc", "flash", growth=meals, walls=[(19, 10)])
    assert [crash.cost for crash in of_kind(play(storm, "...."), Crashed)] == [0]

    gold = staged("greed", "midas", "gold-rush", body=ROW[:5], golden=[(3, 3)])
    play(gold, "DDDDDDDDLL")
    assert gold.length == 7

    feast = staged("windfall", "cheese", "appetite", beetle=[(x, 10) for x in range(16, 21)])
    play(feast, ".....")
    assert feast.length == 15

    scale = staged("cold-blood", "spare-skin", "lasso", walls=[(16, 10)])
    assert [crash.cost for crash in of_kind(play(scale, "."), Crashed)] == [
        0
    ] and not scale.has_shield

    trick = staged("fireworks", "momentum", "flourish", growth=[(16, 10)], beetle=[NEST])
    play(trick, ".")
    assert healths(trick) == {}


@pytest.mark.parametrize(
    "card", [card for card in SECOND.cards if card.name != "spare-skin"], ids=lambda card: card.name
)
@pytest.mark.slow
def test_every_card_makes_a_difference_and_so_does_its_level(card):
    def outcome(seed, *names):
        hand = hand_of(
            *names,
            "spit" if card.name != "spit" else "spark",
            "pips" if card.name != "pips" else "burp",
        )
        room = entered(*((9, FEAST), (12, LAIR))[seed % 2], seed=seed, length=30, hand=hand)
        pilot = BestPilot(seed)
        while room.status is Status.PLAYING and not room.is_choosing:
            room.make(pilot.choose(room))
        return room.score, room.length, room.tick, room.multiplier

    hands = (), (f"{card.name} 1",), (f"{card.name} 3",)
    assert any(len({outcome(seed, *hand) for hand in hands}) == 3 for seed in range(12))


def test_a_cards_deed_counts_its_attacks_or_its_catches():
    room = staged("pips", "fangs", growth=[(16, 10)], nest=[(14, 5)])
    play(room, "R")
    assert [room.worths[name].deed for name in ("pips", "fangs")] == ["1 attack", ""]
    assert SECOND.card_named("lasso").deed(2) == "2 catches"


def test_a_rest_is_told_of_only_before_the_rooms_first_move():
    room = entered(has_rested=True)
    assert room.opening_lines() == ["You have rested, and grown by 10"]
    room.make(None)
    assert room.opening_lines() == []
