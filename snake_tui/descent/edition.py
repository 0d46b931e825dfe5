"""A version of Descent as a value: all that decides a run, besides its plan and its seed.

A released edition never changes, as stored runs are played by it. A later one is
`replace(SECOND, ...)`, and a card, room or boss that behaves differently is a new class.
"""

from dataclasses import dataclass

from snake_tui.descent.bosses import Boss
from snake_tui.descent.card import CardKind
from snake_tui.descent.layouts import Layout
from snake_tui.engine.chance import Chance
from snake_tui.engine.world import Piece, RuleStep
from snake_tui.translation import tr


@dataclass(frozen=True)
class Floor:
    """A few rooms, the last of which has one of the `bosses`."""

    scenery: str
    bosses: tuple[type[Boss], ...]


@dataclass(frozen=True)
class Depth:
    """What one depth adds to those before it. Its numbers fill the fields of its `line`."""

    line: str

    @property
    def text(self) -> str:
        return tr(self.line, **vars(self))


@dataclass(frozen=True, kw_only=True)
class Starter:
    """A snake to begin a run with."""

    length: int


@dataclass(frozen=True, kw_only=True)
class Edition:
    """One version of Descent. Rooms, floors and depths count from 1.

    `title` and `weekly_title` name its tables, and have a field for the `depth` or the `week`.
    """

    version: int
    title: str
    weekly_title: str
    cards: tuple[CardKind, ...]
    layouts: tuple[Layout, ...]
    first_layouts: tuple[Layout, ...]
    floors: tuple[Floor, ...]
    rooms_a_floor: int
    snakes: tuple[Starter, ...]
    depths: tuple[Depth, ...]
    steps: tuple[RuleStep, ...]
    pieces: tuple[type[Piece], ...]  # Those that every room has. They are updated before its goal.
    endless_rooms: int = 0  # The most that an endless run can have.

    @property
    def room_count(self) -> int:
        return len(self.floors) * self.rooms_a_floor

    def card_named(self, name: str) -> CardKind:
        return next(card for card in self.cards if card.name == name)

    def feeds(self, one: CardKind, other: CardKind) -> bool:
        """Whether one card makes more of the other."""
        raise NotImplementedError

    def partners(self, card: CardKind) -> list[CardKind]:
        others = (other for other in self.cards if other is not card)
        return [other for other in others if self.feeds(card, other) or self.feeds(other, card)]

    def floor_at(self, number: int) -> Floor:
        """Past the last floor, they come round again."""
        return self.floors[(number - 1) % len(self.floors)]

    def floor_of(self, room: int) -> int:
        return (room - 1) // self.rooms_a_floor + 1

    def is_boss_room(self, room: int) -> bool:
        return room % self.rooms_a_floor == 0

    def boss_of(self, seed: int, floor: int) -> type[Boss]:
        return Chance(f"descent/{seed}/boss/{floor}").choice(self.floor_at(floor).bosses)

    def layout_of(self, seed: int, room: int) -> Layout:
        """A room's walls. A boss has its own, and no others come again until all have come."""
        if self.is_boss_room(room):
            return self.boss_of(seed, self.floor_of(room)).layout
        chance = Chance(f"descent/{seed}/layouts")
        first = chance.choice(self.first_layouts)
        later = [layout for layout in chance.shuffled(self.layouts) if layout is not first]
        earlier_rooms = room - self.floor_of(room)  # Without those of the bosses.
        return (first, *later)[earlier_rooms % len(self.layouts)]
