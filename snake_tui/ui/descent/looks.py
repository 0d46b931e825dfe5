"""What Descent's cards and snakes look like."""

from collections.abc import Iterable

from rich.text import Text

from snake_tui.descent.cards.card import Card, Family
from snake_tui.descent.room import Room
from snake_tui.translation import tr
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Skin
from snake_tui.ui.look.tiles import example

KIND_OF = {
    Family.POISON: Kind.POISON,
    Family.GATES: Kind.GATE,
    Family.GOLDEN: Kind.GOLDEN,
    Family.REVERSE: Kind.REVERSE,
    Family.BODY: Kind.BODY,
}


def snake_looks(room: Room) -> tuple[str, ...]:
    """The skin of each seat. The player's is left to the settings."""
    return ("", room.boss.look) if room.boss else ("",)


def card_names(cards: Iterable[type[Card]], skin: Skin) -> Text:
    return Text(", ").join(Text(tr(card.title), skin.ink(KIND_OF[card.family])) for card in cards)


def card_title(card: type[Card], skin: Skin) -> Text:
    """A card's title, after its family's picture."""
    kind = Kind.HEAD if card.family is Family.BODY else KIND_OF[card.family]
    return Text.assemble(*skin.sample(example(kind)), " ", (tr(card.title), "bold"))
