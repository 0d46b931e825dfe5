"""The labels over a room's exits, and the cards that are offered behind them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from snake_tui.descent.card import ExitLabel
from snake_tui.descent.second.charms import Card, Held, Rarity
from snake_tui.descent.tuned import Tuned
from snake_tui.engine.chance import Chance
from snake_tui.translation import tr_noop


class Wager(ExitLabel):
    """What an exit can promise besides a family of cards."""

    ELITE = tr_noop("Elite"), "hunter"
    SHOP = tr_noop("Shop"), "key"
    REST = tr_noop("Rest"), "body"
    CURSE = tr_noop("Curse"), "crash"
    TREASURE = tr_noop("Rare card"), "golden", tr_noop("Rare")


class Deal(NamedTuple):
    """The conditions of an offer: the levels that a card gives, and what is paid for it."""

    levels: int = 1
    is_free: bool = False
    is_shop: bool = False  # Cards cost less, and any number may be bought.
    is_rare: bool = False


class Offers(Tuned):
    """The odds and the prices of what lies between two rooms. Prices are in segments."""

    name = "offers"

    # The exits
    family_pull, family_pull_power = 2, 2  # A family's odds are 1 + pull × held ** power.
    wagers_from_room = 2
    no_wager_one_in = 4
    wager_odds = ((Wager.ELITE, 3), (Wager.SHOP, 3), (Wager.REST, 2), (Wager.CURSE, 2))
    rest_segments = 10
    elite_levels = 2  # Of the card that an elite room gives.

    # The cards
    offered = 3  # At most as many as there are moves to choose one with.
    of_the_family = 2
    rarity_odds: Mapping[Rarity, int] = {Rarity.COMMON: 6, Rarity.UNCOMMON: 4, Rarity.RARE: 2}
    held_odds, kin_odds = 4, 2  # So much likelier is a card that is held, or one of its family.
    prices: Mapping[Rarity, int] = {Rarity.COMMON: 3, Rarity.UNCOMMON: 5, Rarity.RARE: 8}
    shop_share = 2  # A shop asks one part in so many.
    restocks = True  # A shop deals again after each purchase, and can be rerolled.
    first_reroll, dearer_reroll = 2, 1

    def price_of(self, card: Card) -> int:
        """What a card costs, before the floor's surcharge."""
        return self.prices[card.rarity] if card.price is None else card.price

    def labels(
        self,
        chance: Chance,
        families: Sequence[ExitLabel],
        hand: Sequence[Held],
        room: int,
        *,
        is_before_boss: bool,
    ) -> tuple[ExitLabel, ExitLabel]:
        """The labels of a room's exits. One is a family, and mostly the other is a wager."""
        plain = chance.weighted([(family, self._pull(family, hand)) for family in families])
        other = chance.choice([family for family in families if family is not plain])
        if room >= self.wagers_from_room and chance.below(self.no_wager_one_in):
            wagers = list(self.wager_odds)
            if is_before_boss:
                wagers = [(wager, odds) for wager, odds in wagers if wager is not Wager.ELITE]
            other = chance.weighted(wagers)
        return plain, other

    def draw(
        self,
        chance: Chance,
        pool: Sequence[Card],
        hand: Sequence[Held],
        label: ExitLabel,
        deal: Deal,
    ) -> tuple[Card, ...]:
        """Cards to offer, each of which would change the hand. The first are of the label."""
        levels = {held.card.name: held.level for held in hand}
        left = [card for card in pool if levels.get(card.name, 0) < card.top_level()]
        drawn: list[Card] = []
        while left and len(drawn) < self.offered:
            fitting = []
            if deal.is_rare:
                fitting = [card for card in left if card.rarity is Rarity.RARE]
            elif len(drawn) < self.of_the_family:
                fitting = [card for card in left if card.family is label]
            chosen = chance.weighted([(card, self._odds(card, hand)) for card in fitting or left])
            left.remove(chosen)
            drawn.append(chosen)
        return tuple(drawn)

    def _pull(self, family: ExitLabel, hand: Sequence[Held]) -> float:
        count = sum(held.card.family is family for held in hand)
        return 1 + self.family_pull * float(count**self.family_pull_power)

    def _odds(self, card: Card, hand: Sequence[Held]) -> int:
        odds = self.rarity_odds[card.rarity]
        if any(held.card.name == card.name for held in hand):
            return odds * self.held_odds
        has_kin = any(held.card.family is card.family for held in hand)
        return odds * self.kin_odds if has_kin else odds
