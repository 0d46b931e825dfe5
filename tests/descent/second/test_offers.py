from collections import Counter
from dataclasses import replace

import pytest

from snake_tui.descent.editions import latest, parse_plan, parse_seed, seed_text, unmarked_plan
from snake_tui.descent.room import MOVE_FOR_CARD
from snake_tui.descent.second.charms import Family, Rarity
from snake_tui.descent.second.contents import SECOND
from snake_tui.descent.second.extra_rules import Flares
from snake_tui.descent.second.offers import Wager
from snake_tui.descent.unlocks import FEATS, STARS, Unlocks
from snake_tui.engine import Status
from snake_tui.errors import InputError
from tests.descent.second.staging import entered, hand_of, leave, play

FIVE = "spit", "spark", "greed", "pips", "smoke"


def offered(label=Family.STORM, *cards, length=30, **more):
    return leave(entered(length=length, hand=hand_of(*cards), **more), label)


def take(room, card):
    room.offer = (card,)
    room.play(MOVE_FOR_CARD[0])


def test_two_cards_are_of_the_family_on_the_label_and_one_costs_its_price():
    room = offered()
    assert (
        len(set(room.offer)) == 3 and [card.family for card in room.offer[:2]] == [Family.STORM] * 2
    )
    card, before = room.offer[1], room.length
    play(room, "U")
    after = room.following()
    assert (after.cards, after.length) == ({card: 1}, before - SECOND.offers.price_of(card) - 1)


def test_a_card_that_is_taken_again_rises_a_level_and_is_not_offered_past_the_top():
    take(room := offered(Family.STORM, *FIVE), SECOND.card_named("spark"))
    assert list(room.following().cards.values()) == [1, 2, 1, 1, 1]
    rooms = (offered(Family.STORM, "spark 3", seed=seed) for seed in range(20))
    assert all(card.name != "spark" for room in rooms for card in room.offer)


@pytest.mark.parametrize("slot", range(5))
def test_with_a_full_hand_the_next_move_names_the_card_to_give_up(slot):
    take(room := offered(Family.STORM, *FIVE), SECOND.card_named("arc"))
    assert room.status is Status.PLAYING and room.waiting
    play(room, "URDL."[slot])
    assert [card.name for card in room.following().cards] == [
        *FIVE[:slot],
        *FIVE[slot + 1 :],
        "arc",
    ]


@pytest.mark.parametrize("length", [3, 7, 11, 12, 20])
@pytest.mark.parametrize("label", [Family.GOLD, Wager.SHOP, Wager.ELITE])
def test_every_offer_has_a_card_that_is_safe_to_take(length, label):
    room = offered(label, length=length)
    assert any(not room.price(card) or not room.is_risky(card) for card in room.offer)


def test_a_reroll_costs_ever_more_and_never_kills():
    room = offered(length=9)
    lengths, seen = [room.length], {room.offer}
    for _ in range(3):
        play(room, "A")
        lengths.append(room.length)
        seen.add(room.offer)
    assert (lengths, len(seen)) == ([9, 7, 4, 4], 3)


def test_a_boss_and_a_curse_give_a_free_rare_card_and_the_curse_stays():
    for label in (Wager.TREASURE, Wager.CURSE):
        room = offered(label)
        assert {(card.rarity, room.price(card)) for card in room.offer} == {(Rarity.RARE, 0)}
    play(room, "L")
    play(later := leave(room.following(), Family.GOLD), "D")
    assert later.following().extra_rules == (room.next_curse,)


def test_an_elite_room_has_an_elite_rule_and_then_a_free_card_of_two_levels():
    play(room := offered(Wager.ELITE), "D")
    assert room.following().extra_rules == (room.next_elite_rule,)
    play(elite := offered(Wager.REST, elite_rule=Flares()), "L")
    after = elite.following()
    assert (list(after.cards.values()), after.length, after.extra_rules) == ([2], 40, ())


def test_a_shop_can_still_be_left_after_a_reroll_that_leaves_nothing_to_afford():
    play(shop := offered(Wager.SHOP, length=16), "LAAAD")
    assert shop.status is Status.WON and shop.following().length >= 3


def test_a_shop_sells_until_it_is_left_and_a_rest_has_no_offer():
    play(shop := offered(Wager.SHOP), "LLD")
    prices = [SECOND.offers.price_of(card) for card in shop.taken]
    assert len(prices) == 2 and shop.paid == sum((price + 1) // 2 for price in prices)
    rest = offered(Wager.REST)
    assert (rest.status, rest.following().length) == (Status.WON, 40)


@pytest.mark.parametrize("side", [0, 1])
def test_no_kind_of_room_comes_more_than_twice_and_the_exits_differ(side):
    for seed in range(200):
        path = [SECOND.first_rooms[seed % 3]]
        while len(path) < SECOND.room_count:
            both = SECOND.exits(seed, path, ())
            assert both[0] != both[1]
            path.append(both[side].room)
        counts = Counter(path)
        assert counts.pop(SECOND.boss_room) == 3 and max(counts.values()) <= 2


def test_a_seeds_text_gives_the_very_same_plan():
    with_locks = replace(unmarked_plan(), pool=Unlocks().cards_in(SECOND))
    for plan in (unmarked_plan(), unmarked_plan(3, 4), with_locks):
        assert parse_seed(seed_text(plan, -77)) == (plan, -77)
        assert parse_plan(str(plan)) == plan
    assert seed_text(with_locks, 5) == "5-10fff"


@pytest.mark.parametrize(
    "text", ["", "x", "5-", "5-900", "5-190", "5-10" + "f" * 16, "9" * 30, "5-r", "5-r2-213f"]
)
def test_what_is_no_seed_is_refused(text):
    with pytest.raises(InputError, match="not a seed"):
        parse_seed(text)


def test_what_the_first_edition_unlocked_is_open():
    assert [snake.name for snake in Unlocks().snakes] == ["adder"]
    everything = Unlocks(max(STARS.values()), frozenset(FEATS))
    assert (everything.cards, everything.snakes) == (latest().cards, latest().snakes)
    names = {card.name for card in Unlocks(6, frozenset(["leech", "midas"])).cards}
    assert names - {card.name for card in Unlocks().cards} == {"leech", "midas", "cold-blood"}
