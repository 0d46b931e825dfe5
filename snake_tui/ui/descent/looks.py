"""What Descent's floors, rooms and cards look like, and are called."""

from collections.abc import Iterable

from rich.text import Text

from snake_tui.descent.bosses import BOSSES
from snake_tui.descent.cards import Card
from snake_tui.descent.kinds import Family, RoomKind
from snake_tui.descent.settings import floor_of_room
from snake_tui.translation import tr
from snake_tui.ui.look import snakes
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.scenery import SCENERIES
from snake_tui.ui.look.skin import Skin
from snake_tui.ui.look.tiles import example

KIND_OF = {
    Family.POISON: Kind.POISON,
    Family.GATES: Kind.GATE,
    Family.GOLDEN: Kind.GOLDEN,
    Family.REVERSE: Kind.REVERSE,
    Family.BODY: Kind.BODY,
}


def scenery(floor: int) -> str:
    return list(SCENERIES)[floor - 1]


def snake_looks(floor: int) -> tuple[str, str]:
    """By seat."""
    return "", list(snakes.OF_BOSSES)[floor - 1]


def room_title(kind: RoomKind, number: int) -> str:
    return tr(BOSSES[floor_of_room(number) - 1].name if kind is RoomKind.BOSS else kind.value.title)


def goal(kind: RoomKind, number: int) -> str:
    if kind is RoomKind.BOSS:
        return tr(BOSSES[floor_of_room(number) - 1].advice)
    return tr(kind.value.goal, need=kind.value.need)


def card_names(cards: Iterable[type[Card]], skin: Skin) -> Text:
    return Text(", ").join(Text(tr(it.title), skin.ink(KIND_OF[it.family])) for it in cards)


def card_title(card: type[Card], skin: Skin) -> Text:
    """After its family's picture."""
    kind = Kind.HEAD if card.family is Family.BODY else KIND_OF[card.family]
    return Text.assemble(*skin.sample(example(kind)), " ", (tr(card.title), "bold"))
