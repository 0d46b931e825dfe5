"""The latest revision's slots, fusions, shop and warnings."""

from dataclasses import replace

import pytest

from snake_tui.descent.editions import latest, new_plan, unmarked_plan
from snake_tui.descent.room import MOVE_FOR_CARD
from snake_tui.descent.second.charms import Family
from snake_tui.descent.second.hand import Hand
from snake_tui.descent.second.offers import Wager
from snake_tui.engine import Status
from tests.descent.second.staging import entered, hand_of, leave, play


def offered(number, *cards, label=Family.STORM, plan=None):
    hand = hand_of(*cards, edition=latest())
    return leave(entered(number, plan=plan or new_plan(), length=40, hand=hand), label)


def take(room, name):
    room.offer = (latest().card_named(name),)
    room.play(MOVE_FOR_CARD[0])
    return room


def names(room):
    return [" ".join(card.name for card in slot) for slot in room.slots]


@pytest.mark.parametrize(
    ("depth", "counts"),
    [(1, [3, 3, 4, 4, 5, 5]), (5, [3, 3, 4, 4, 4, 4])],
    ids=["usual", "cramped"],
)
def test_the_offer_after_each_of_the_first_two_bosses_has_a_new_slot(depth, counts):
    rooms = [entered(number, plan=new_plan(depth)) for number in (1, 3, 4, 7, 8, 12)]
    assert [room.slot_count for room in rooms] == counts
    assert [room.stage for room in rooms if room.gains_a_slot] == [4, 8][: counts[-1] - 3]


@pytest.mark.parametrize(("number", "new", "held"), [(3, 1, 2), (4, 2, 2), (10, 2, 2)])
def test_a_new_card_for_a_lower_floor_comes_a_level_higher(number, new, held):
    room = offered(number, "spark")
    assert [room.level_after(latest().card_named(name)) for name in ("arc", "spark")] == [new, held]


def test_in_a_full_hand_two_top_level_cards_fuse_to_make_room():
    room = offered(6, "spit 3", "greed", "spark 3", "pips 3")
    assert room.would_fuse(latest().card_named("greed")) == ()
    after = take(room, "arc").following()
    assert names(after) == ["spit spark", "greed", "pips", "arc"]
    assert list(after.cards.values()) == [3, 3, 1, 3, 2]
    assert [state.slot for state in Hand.of(after.world).card_states] == [0, 0, 1, 2, 3]


@pytest.mark.parametrize(
    ("cards", "plan"),
    [
        (("spit 3", "greed", "spark 2", "pips", "smoke"), new_plan()),
        (("spit 3", "greed", "spark 3", "pips", "smoke"), unmarked_plan()),
    ],
    ids=["one at the top", "first revision"],
)
def test_otherwise_a_card_must_be_given_up(cards, plan):
    assert take(offered(9, *cards, plan=plan), "arc").waiting


def test_a_fused_pair_does_not_fuse_again_and_is_given_up_as_one():
    after = take(offered(5, "spit 3", "spark 3", "greed", "pips 3"), "arc").following()
    play(take(leave(after, Family.GOLD), "midas"), "U")
    assert names(after.following()) == ["greed", "pips", "arc", "midas"]


def test_a_spare_skin_that_is_spent_leaves_its_partner_alone_in_the_slot():
    room = take(offered(5, "greed", "spare-skin 3", "spark 3", "pips"), "arc").following()
    Hand.of(room.world).states[1].is_spent = True
    assert names(room) == ["greed", "spark", "pips", "arc"]


def test_a_shop_sells_each_card_of_its_stock_once_and_has_no_reroll():
    shop = offered(5, label=Wager.SHOP)
    stock = shop.offer
    play(shop, "AL")
    assert (shop.offer, shop.reroll_price, shop.paid) == (stock, None, shop.price(stock[0]))
    assert [shop.can_take(card) for card in stock] == [False, True, True]
    play(shop, "RU")
    assert shop.status is Status.WON and set(shop.following().cards) == set(stock)


def test_the_key_of_a_sold_card_does_not_buy_it_again():
    play(shop := offered(5, label=Wager.SHOP), "LL")
    assert list(shop.following().cards.values()) == [2]


def test_cold_blood_is_idle_before_the_last_room_unless_the_run_is_endless():
    card, endless = latest().card_named("cold-blood"), replace(new_plan(), is_endless=True)
    assert "only one room is left" in offered(11).why_idle(card)
    assert offered(10).why_idle(card) == offered(11, plan=endless).why_idle(card) == ""


def test_a_shop_stays_open_while_anything_in_it_can_be_paid_for():
    shop = leave(entered(5, plan=new_plan(), length=12), Wager.SHOP)
    shop.offer = tuple(map(latest().card_named, ("echo", "spit", "spark")))
    play(shop, "L")
    assert shop.is_choosing and all(map(shop.is_risky, shop.offer[1:]))
