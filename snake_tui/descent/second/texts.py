"""What the screens say of this edition's rules, with the numbers of a run's own tuning."""

from snake_tui.descent.bosses import Boss
from snake_tui.descent.card import ExitLabel
from snake_tui.descent.second.charms import Charm
from snake_tui.descent.second.edition import SecondEdition
from snake_tui.descent.second.fighter import Fighter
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
        tr("Score"): " ".join([_score_rule(settings), _chain_rule(settings)]),
        tr("Builds"): " ".join([_slots_rule(edition, settings), _bonus_rule(edition, settings)]),
    }


def boss_rules(boss: Boss | None) -> dict[str, str]:
    if not (isinstance(boss, Fighter) and boss.kind.keeps_body):
        return {}
    return {tr("Bites"): tr("A bitten boss fades. You slide over it until its colour is back.")}


def _score_rule(settings: RoomSettings) -> str:
    return tr(
        "Each meal and hit scores points times your multiplier times your chain. Every "
        "{segments} segments add one to the multiplier.",
        segments=settings.length_a_multiple,
    )


def _chain_rule(settings: RoomSettings) -> str:
    if settings.cards_keep_chain:
        return tr("Quick meals and kills make the chain longer.")
    return tr(
        "Quick meals make the chain longer, and so do your own kills, "
        "but not those by cards or venom."
    )


def _slots_rule(edition: SecondEdition, settings: RoomSettings) -> str:
    rules = [
        tr(
            "You have {slots} slots for cards. Taking one again raises its level.",
            slots=settings.slots,
        )
    ]
    if len({floor.slots for floor in edition.floor_settings}) > 1:
        rules.append(tr("A boss may open another slot."))
    if settings.fuses:
        rules.append(tr("In a full hand, two at their top level fuse to make room."))
    return " ".join(rules)


def _bonus_rule(edition: SecondEdition, settings: RoomSettings) -> str:
    return tr(
        "{cards:Word} of a family give a bonus, and then each card adds {times} its level to the "
        "multiplier.",
        cards=CardCount(edition.cards_for_a_bonus),
        times=times(settings.multiples_a_level),
    )


def exit_text(label: ExitLabel, offers: Offers, elite_rule: Charm, curse: Charm) -> str:
    """What a wager gives, and what it asks. A family of cards needs no words."""
    share = Spelled(offers.shop_share)
    match label:
        case Wager.ELITE:
            return tr(
                "Next room: {rule}. Prize: a free card, {levels:word} levels up.",
                rule=elite_rule.text(),
                levels=Spelled(offers.elite_levels),
            )
        case Wager.CURSE:
            return tr("Take a rare card free. Curse for this run: {curse}.", curse=curse.text())
        case Wager.SHOP if offers.restocks:
            return tr("As many cards as you like, at {share:part} of the price", share=share)
        case Wager.SHOP:
            cards = CardCount(offers.offered)
            return tr(
                "Buy up to {cards:word} cards, at {share:part} of the price",
                cards=cards,
                share=share,
            )
        case Wager.REST:
            return tr("No card, but {count} segments", count=offers.rest_segments)
    return ""
