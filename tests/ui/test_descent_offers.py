"""Descent's offers on screen, and the choice of a card to give up."""

import re

import pytest

from snake_tui.controls.steering import KeyGuard
from snake_tui.descent.editions import latest, new_plan, parse_seed
from snake_tui.descent.first.contents import FIRST
from snake_tui.descent.room import MOVE_FOR_CARD
from snake_tui.descent.second import slots
from snake_tui.descent.second.charms import Family
from snake_tui.descent.second.contents import SECOND
from snake_tui.descent.second.ledger import Credit
from snake_tui.descent.second.offers import Wager
from snake_tui.runs.modes.descent import DESCENT
from snake_tui.ui.descent.give_up import GiveUp
from snake_tui.ui.descent.offer import Offer
from snake_tui.ui.descent.widgets.card_button import CardButton
from tests.descent.second.staging import entered, hand_of, leave
from tests.helpers import descended
from tests.ui.descent_steps import continued
from tests.ui.player import CLOCK, playing, store
from tests.ui.tours import needs_a_slot, show_descent


def at_the_cards():
    return descended(lambda room: room.is_choosing)


@pytest.mark.parametrize(("how", "place"), [("2", 1), ("click", 2), ("enter", 0), ("n", None)])
async def test_a_run_continues_on_the_card_screen_where_a_key_or_a_click_chooses(how, place):
    store(attempt := at_the_cards())
    room = attempt.run.game
    async with playing() as player:
        screen = await continued(player)
        player.sees("Take a card", *(card.title for card in room.offer))
        await (player.click(room.offer[2].title) if how == "click" else player.press(how))
        taken = () if place is None else (room.offer[place],)
        assert (screen.room.stage, tuple(screen.room.cards)) == (2, taken)
        assert screen.room.length == room.length - sum(map(room.price, taken))
        player.sees("Steer to start", *(card.title for card in taken))
    async with playing() as player:
        assert tuple((await continued(player)).room.cards) == taken


async def test_escape_on_the_card_screen_keeps_the_offer():
    store(at_the_cards())
    async with playing() as player:
        await continued(player)
        await player.press("escape")
        await continued(player)
        player.sees("Take a card")


async def test_a_key_meant_for_the_snake_takes_no_card():
    async with playing() as player:
        await show_descent(player, lambda room: room.is_choosing)
        player.screen.phases.end()
        await player.settle()
        await player.pilot.press("enter")
        player.sees("Take a card")


async def test_a_card_that_cannot_be_paid_for_cannot_be_taken_and_a_risky_one_says_so():
    store(at_the_cards())
    async with playing() as player:
        screen = await continued(player)
        await player.app.pop_screen()
        own = screen.world.contestants[0]
        while own.length > 8:
            own.owed = 0
            own.snake.shrink()
        screen.room.offer = SECOND.card_named("echo"), SECOND.card_named("spit")
        screen.show(screen.phases.phase)
        await player.settle()
        player.sees("Costs 9: too much", "Costs 4, leaves 4", "One crash is then")
        await player.press("1")
        assert [button.disabled for button in player.screen.query(CardButton)] == [True, False]


async def test_a_full_hand_asks_what_to_give_up():
    store(descended(needs_a_slot))
    async with playing() as player:
        room = (screen := await continued(player)).room
        hand, length = list(room.cards), room.length
        key, card = next(
            (n, card) for n, card in enumerate(room.offer, 1) if room.needs_a_slot(card)
        )
        await player.press(str(key), "escape")
        assert (list(room.cards), room.length) == (hand, length)
        await player.press(str(key), "2")
        assert list(screen.room.cards) == [hand[0], *hand[2:], card]


async def test_a_double_press_gives_up_nothing():
    store(descended(needs_a_slot))
    async with playing() as player:
        room = (await continued(player)).room
        player.sees("Raise two cards to their top level")
        key = str(1 + list(map(room.needs_a_slot, room.offer)).index(True))
        await player.press(key)
        CLOCK.now += 0.2
        await player.pilot.press("enter")
        CLOCK.now += 0.1
        await player.pilot.press(key)
        await player.settle()
        player.sees("Give up which card")
        assert room.taken == ()


@pytest.mark.parametrize("key", ["r", "R", "ㄱ", "к"])
async def test_a_held_key_rerolls_once(key):
    store(attempt := at_the_cards())
    async with playing() as player:
        room = (await continued(player)).room
        await player.press(key)
        for gap_s in (0.5, *[0.03] * 20):
            CLOCK.now += gap_s
            await player.pilot.press(key)
        assert room.length == attempt.run.game.length - 2
        await player.press(key)
        assert room.length == attempt.run.game.length - 2 - 3


async def test_a_reroll_is_paid_for():
    store(attempt := at_the_cards())
    async with playing() as player:
        room = (await continued(player)).room
        await player.click("Reroll")
        player.sees(f"You have {attempt.run.game.length - 2}.", "Reroll for 3")
        assert room.offer != attempt.run.game.offer


def test_no_card_puts_a_plural_after_one():
    cards = (card for edition in (FIRST, latest()) for card in edition.cards)
    texts = [card.text(level) for card in cards for level in range(1, max(1, card.top_level()) + 1)]
    plural = r"\b(1|one) (more )?(apple|cell|foe|move|point|segment|time)s\b"
    assert [text for text in texts if re.search(plural, text)] == []


def offering(offer, *hand, number=6, label=Family.STORM):
    cards = hand_of(*hand, edition=latest())
    room = leave(entered(number, plan=new_plan(), length=40, hand=cards), label)
    room.offer = tuple(map(latest().card_named, offer))
    return room


async def shown(player, dialog):
    """Open a dialog, and give the words of each card's button."""
    await player.app.push_screen(dialog)
    await player.settle()
    return [button.label.plain for button in dialog.query(CardButton)]


async def test_a_card_that_would_do_nothing_says_so_and_is_not_chosen_at_first():
    async with playing(DESCENT.planned(*parse_seed("203496179-10fff"))) as player:
        room = leave(player.screen.room, player.screen.room.exits[0].label)
        assert room.offer[0].name == "echo"
        echo, second, _ = await shown(player, Offer(room, KeyGuard()))
        assert "Does nothing yet: needs a card that attacks" in echo
        assert player.screen.focused.label.plain == second


async def test_an_offer_names_or_counts_every_card_that_one_pairs_with_and_those_that_fuse():
    room = offering(
        ("echo", "flash", "greed"), "spit 3", "pips 3", "spark", "gold-rush", "burp", number=9
    )
    async with playing() as player:
        echo, flash, greed = await shown(player, Offer(room, KeyGuard()))
        assert "Pairs with Spit, Pips, Spark, Burp" in echo and "Pairs with Gold Rush" in flash
        assert "Pairs" not in greed
        player.sees("Slots: 5 of 5.", "Spit and Pips fuse into one slot", "Trick cards, rare")


async def test_partners_are_named_where_there_is_room():
    room = offering(("echo",), "bad-breath", "heavy-purse", "tail-whip", "fireworks", number=9)
    async with playing() as player:
        [echo] = await shown(player, Offer(room, KeyGuard()))
        assert "Pairs with Bad Breath, Heavy Purse, Tail Whip, Fireworks" in echo


async def test_the_offer_after_a_boss_says_that_a_slot_is_new():
    store(descended(lambda room: room.stage == 4 and room.is_choosing))
    async with playing() as player:
        await continued(player)
        player.sees("of 4. One is new!")


async def test_a_shop_keeps_each_card_in_its_place_and_a_second_press_buys_nothing():
    store(descended(lambda room: room.is_choosing and room.deal.is_shop and room.length > 30))
    async with playing() as player:
        room = (await continued(player)).room
        stock = room.offer
        key = next(n for n, card in enumerate(stock, 1) if not room.needs_a_slot(card))
        await player.press(str(key), str(key))
        player.sees("Sold", "Go on", *(card.title for card in stock))
        assert room.taken == (stock[key - 1],) and "Reroll" not in player.text


@pytest.mark.parametrize(("top_scorer", "advised"), [("spit", "Greed"), ("greed", "Pips")])
async def test_giving_up_shows_both_texts_and_begins_on_a_weak_card(top_scorer, advised):
    room = offering(("arc",), "spit 3", "pips 2", "greed", number=3)
    room.tally.credit(top_scorer, Credit(points=10**6))
    async with playing() as player:
        await shown(player, GiveUp(room, room.offer[0], KeyGuard()))
        player.sees(room.offer[0].text(), *(card.text(level) for card, level in room.cards.items()))
        assert advised in player.screen.focused.label.plain


async def test_partners_are_counted_where_their_names_would_be_cut_off():
    hand = "gold-rush", "long-tongue", "windfall", "midas", "quick-wits"
    room = offering(("heavy-purse", "smoke", "hoard"), *hand, number=9)
    room.paid = room.length - 12
    async with playing() as player:
        await shown(player, Offer(room, KeyGuard()))
        player.sees("One crash is then", "Pairs with 4 cards")


async def test_giving_up_spares_the_cards_of_the_bonus_that_the_new_one_would_bring():
    room = offering(("spark",), "thunder", "arc", "greed 3", number=3)
    room.tally.credit("arc", Credit(points=10**6))
    async with playing() as player:
        thunder, arc, greed = await shown(player, GiveUp(room, room.offer[0], KeyGuard()))
        assert "Needed for Grounding" in thunder and "Needed for Grounding" in arc
        assert player.screen.focused.label.plain == greed and "Needed" not in greed


async def test_giving_up_does_not_begin_on_a_card_that_was_just_bought():
    room = offering(("spark",), "spit", "pips 2", "greed 3", number=3)
    room.taken = (latest().card_named("spit"),)
    async with playing() as player:
        await shown(player, GiveUp(room, room.offer[0], KeyGuard()))
        assert "Pips" in player.screen.focused.label.plain


async def test_in_a_fused_slot_the_warning_is_on_the_card_that_the_bonus_needs():
    hand = slots.fused(hand_of("spit 3", "thunder 3", "arc", "greed", edition=latest()))
    room = entered(3, plan=new_plan(), hand=hand)
    async with playing() as player:
        fused, _, _ = await shown(player, GiveUp(room, latest().card_named("spark"), KeyGuard()))
        [warned] = (line for line in fused.splitlines() if "Needed for Grounding" in line)
        assert "Thunder" in warned


async def test_one_partner_is_counted_too_where_its_name_would_be_cut_off():
    room = offering(("heavy-purse", "smoke", "hoard"), "greed", "hoard", "long-tongue", number=9)
    room.paid = room.length - 12
    async with playing() as player:
        await shown(player, Offer(room, KeyGuard()))
        player.sees("Pairs with 1 card ")


def test_a_shop_after_an_elite_room_says_that_only_the_first_card_is_the_prize():
    room = entered(6, plan=new_plan(), length=40, elite_rule=latest().elite_rules[0])
    leave(room, Wager.SHOP)
    assert room.offer_heading() == "Shop: your first card is the elite prize"
    room.make(MOVE_FOR_CARD[0])
    assert room.is_choosing and room.offer_heading() == "Shop"
