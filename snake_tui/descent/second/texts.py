"""What the screens say of this edition's rules, with the numbers of a run's own tuning."""

from snake_tui.descent.card import ExitLabel
from snake_tui.descent.second.charms import Charm
from snake_tui.descent.second.edition import SecondEdition
from snake_tui.descent.second.offers import Offers, Wager
from snake_tui.descent.second.settings import RoomSettings
from snake_tui.descent.wording import CardCount, times
from snake_tui.number_words import Spelled
from snake_tui.translation import tr


def crash_rule(settings: RoomSettings) -> str:
    share, least = settings.length_a_crash_segment, settings.least_crash_cost
    return tr("A crash takes 1/{share} of you, at least {least}", share=share, least=least)


def general_rules(edition: SecondEdition, settings: RoomSettings) -> dict[str, str]:
    """The rules that every run has, by their headings in Help."""
    return {
        tr("Crashes"): crash_rule(settings),
        tr("Score"): tr(
            "Each meal and hit scores points times your multiplier times your chain. Every "
            "{segments} segments add one to the multiplier. Quick meals and kills make the chain "
            "longer.",
            segments=settings.length_a_multiple,
        ),
        tr("Builds"): tr(
            "You can hold {slots} cards. Taking one again raises its level. {cards:Word} of a "
            "family give a bonus, and then each card adds {times} its level to the multiplier.",
            slots=settings.slots,
            cards=CardCount(edition.cards_for_a_bonus),
            times=times(settings.multiples_a_level),
        ),
    }


def exit_text(label: ExitLabel, offers: Offers, elite_rule: Charm, curse: Charm) -> str:
    """What a wager gives, and what it asks. A family of cards needs no words."""
    match label:
        case Wager.ELITE:
            return tr(
                "{rule}. Win a free card of {levels:word} levels",
                rule=elite_rule.text(),
                levels=Spelled(offers.elite_levels),
            )
        case Wager.CURSE:
            return tr("A free rare card, but for good: {curse}", curse=curse.text())
        case Wager.SHOP if offers.shop_share == 2:
            return tr("As many cards as you like, at half price")
        case Wager.SHOP:
            share = Spelled(offers.shop_share)
            return tr("As many cards as you like, at {share:part} of the price", share=share)
        case Wager.REST:
            return tr("No card, but {count} segments", count=offers.rest_segments)
    return ""
