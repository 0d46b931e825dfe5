"""What a card is, and the order in which a hand of them acts."""

import inspect
from collections.abc import Iterable, Sequence
from typing import ClassVar

from snake_tui.descent.card import ExitLabel
from snake_tui.descent.events import Acted
from snake_tui.descent.first.settings import RoomSettings
from snake_tui.descent.parts import PLAYER
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Event
from snake_tui.engine.geometry import Cell
from snake_tui.engine.world import Piece, World
from snake_tui.translation import tr, tr_noop

LONGEST_CHAIN = 4  # Of cards that act on what cards have done, within one tick.
# Priorities. Of the cards that can prevent a crash, those that cost nothing are asked first.
FREE_RESCUE, COSTLY_RESCUE, USUAL = 10, 20, 30

AffectedCells = Iterable[Cell] | None


class Family(ExitLabel):
    POISON = tr_noop("Poison cards"), "poison", tr_noop("Poison")
    GATES = tr_noop("Gate cards"), "gate", tr_noop("Gate")
    GOLDEN = tr_noop("Golden cards"), "golden", tr_noop("Golden")
    REVERSE = tr_noop("Reverse cards"), "reverse", tr_noop("Reverse")
    BODY = tr_noop("Body cards"), "body", tr_noop("Body")


class Card(Piece):
    """A card adjusts a room's settings, or reacts to its events. Each room makes its cards anew.

    Cards act by `priority`, the lowest first, and then by `id`. A card's numbers fill its `line`.
    """

    id: ClassVar[int]
    name: ClassVar[str]
    title: ClassVar[str]
    line: ClassVar[str]
    price: ClassVar[int]
    family: ClassVar[Family]
    priority = USUAL
    is_spent = False  # It leaves the hand with this room.

    @classmethod
    def top_level(cls) -> int:
        return 0

    @classmethod
    def category(cls) -> str:
        return ""

    @classmethod
    def text(cls, level: int = 1) -> str:
        numbers = inspect.getmembers(cls, lambda value: isinstance(value, int))
        return tr(cls.line, **dict(numbers))

    @classmethod
    def adjust(cls, settings: RoomSettings) -> RoomSettings:
        return settings

    def react(self, world: World, player: Contestant, event: Event) -> AffectedCells:
        """Act on an event, or not. A card that acts gives the cells on which to show that."""
        return None


def in_acting_order(cards: Iterable[type[Card]]) -> list[type[Card]]:
    return sorted(cards, key=lambda card: (card.priority, card.id))


def hand_of(world: World) -> list[Card]:
    return [piece for piece in world.pieces if isinstance(piece, Card)]


def show_to(card: Card, world: World, event: Event) -> None:
    """Let one card react to an event."""
    if touched := tuple(card.react(world, world.contestants[PLAYER], event) or ()):
        world.tell(Acted(PLAYER, card.name, touched))


def react(world: World, first: Sequence[Event]) -> None:
    """Let the hand react to `first` and this tick's events, and then to what it caused itself."""
    hand, events = hand_of(world), world.latest.events
    waiting = [*first, *events]
    for _ in range(LONGEST_CHAIN):
        heard = len(events)
        for event in waiting:
            for card in hand:
                show_to(card, world, event)
        if not (waiting := events[heard:]):
            return
