"""The cards, a file for each family. Those in a hand always act in the order of `CARDS`."""

from snake_tui.descent.cards import body, gates, golden, poison, reverse
from snake_tui.descent.cards.card import Card

__all__ = ["BY_NAME", "CARDS", "PAIRS", "Card", "partners"]

# A stored run names its pool by places in this list. Of the cards that can prevent a crash, the
# ones that cost nothing come first.
CARDS: tuple[type[Card], ...] = (
    *(reverse.AboutFace, body.HardHead, gates.Burrow, reverse.Bounce, body.Shed),
    *(poison.Nibble, poison.VenomTrail, poison.Spit, poison.Thorns),
    *(poison.BitterHarvest, poison.Leech),
    *(gates.Toll, gates.Ward, gates.Slipstream, gates.Tuck),
    *(golden.GoldRush, golden.Midas, golden.StarPower, golden.Flash, golden.Greed),
    *(reverse.SecondWind, reverse.TailWhip),
    *(body.Lasso, body.LongTongue, body.LooseScales, body.SpareSkin, body.ColdBlood),
)
BY_NAME = {card.name: card for card in CARDS}

# These do together what neither does alone.
PAIRS: tuple[tuple[type[Card], type[Card]], ...] = (
    (poison.BitterHarvest, poison.VenomTrail),
    (poison.BitterHarvest, poison.Nibble),
    (poison.BitterHarvest, golden.Midas),
    (poison.Nibble, poison.VenomTrail),
    (poison.Spit, poison.Leech),
    (gates.Burrow, gates.Toll),
    (gates.Slipstream, golden.StarPower),
    (reverse.Bounce, reverse.SecondWind),
    (reverse.AboutFace, reverse.TailWhip),
    (body.LongTongue, poison.VenomTrail),
)


def partners(card: type[Card]) -> list[type[Card]]:
    return [other for pair in PAIRS if card in pair for other in pair if other is not card]
