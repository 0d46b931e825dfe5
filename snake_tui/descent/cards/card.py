"""What a card is, and the order in which a hand of them acts."""

from collections.abc import Iterable, Sequence

from snake_tui.descent.events import Acted
from snake_tui.descent.kinds import Family
from snake_tui.descent.parts import PLAYER
from snake_tui.descent.settings import RoomSettings
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Event
from snake_tui.engine.geometry import Cell
from snake_tui.engine.world import Piece, World

LONGEST_CHAIN = 4  # Of cards that act on what cards have done, within one tick.

Touched = Iterable[Cell] | None


class Card(Piece):
    """It adjusts the settings, or reacts to events. Each room makes its cards anew."""

    name: str  # For JSON.
    title: str
    line: str
    family: Family
    price: int
    is_bargain = False  # It has a drawback.
    is_spent = False  # It leaves the hand with this room.

    @classmethod
    def adjust(cls, settings: RoomSettings) -> RoomSettings:
        return settings

    def react(self, world: World, own: Contestant, event: Event) -> Touched:
        """If it acts, it gives the cells on which that is to be shown."""
        return None


def hand_of(world: World) -> list[Card]:
    return [piece for piece in world.pieces if isinstance(piece, Card)]


def show_to(card: Card, world: World, event: Event) -> bool:
    """Says whether it acted."""
    touched = tuple(card.react(world, world.contestants[PLAYER], event) or ())
    if touched:
        world.tell(Acted(PLAYER, card.name, touched))
    return bool(touched)


def react(world: World, first: Sequence[Event]) -> None:
    """To `first` and this tick's events, and then to those that the cards themselves cause."""
    hand, events = hand_of(world), world.latest.events
    waiting = [*first, *events]
    for _ in range(LONGEST_CHAIN):
        heard = len(events)
        for event in waiting:
            for card in hand:
                show_to(card, world, event)
        if not (waiting := events[heard:]):
            return
