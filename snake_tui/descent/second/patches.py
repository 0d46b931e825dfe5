"""The second edition's revisions. To retune it, append a patch. Never change a released one."""

from datetime import date

from snake_tui.descent.second.charms import Rarity
from snake_tui.descent.second.contents import SECOND
from snake_tui.descent.second.edition import SecondEdition
from snake_tui.revisions import Patch, Revisions


def _second(old: SecondEdition) -> SecondEdition:
    """Slots open floor by floor, a chain is hard to keep, and bosses keep their bodies."""
    new = (
        old.retuned("offers", restocks=False)
        .with_settings(fuses=True, multiples_a_level=4)
        .with_settings(cards_keep_chain=False, longest_chain=6, chain_ticks=22, ticks_less_a_link=2)
        .with_settings(1, slots=3, boss_health=110)
        .with_settings(2, slots=4, new_card_level=2, toughness=5, boss_health=260)
        .with_settings(3, new_card_level=2, toughness=9, boss_health=760)
        # These keep the snakes and the families level with each other.
        .retuned("spray", strength=2)
        .retuned("racer", length=10)
        .retuned("spark", by_level=(3, 5, 9))
        .retuned("arc", by_level=(2, 4, 7))
        .retuned("dynamo", by_level=(2, 4, 7))
        .retuned("midas", by_level=(13, 9, 6))
        .retuned("grounding", chain=3)
        .retuned("omnivore", every=6)
        .retuned("spines", by_level=(2, 5, 8))
        .retuned("pips", by_level=(5, 8, 13))
        .retuned("fireworks", by_level=(4, 7, 13))
    )
    # With only six rare cards, the same few came from every boss.
    for card in ("static", "greed", "appetite", "flourish"):
        new = new.retuned(card, rarity=Rarity.RARE)
    lengths = {"Gobble": 20, "Mortar": 22, "Piston": 26, "Furnace": 28, "Shade": 34, "Queen": 38}
    for boss, length in lengths.items():
        new = new.retuned(boss, length=length, keeps_body=True, bitten_ticks=26)
    return new


REVISIONS = Revisions(SECOND, Patch(_second, released=date(2027, 1, 4), begins_tables=True))
