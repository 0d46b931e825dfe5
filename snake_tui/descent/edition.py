"""A version of Descent as a value: all that decides a run, besides its plan and its seed.

A released edition never changes, as stored runs are played by it. A later one is
`replace(FIRST, ...)`, and a card, room or boss that behaves differently is a new class.
"""

from dataclasses import dataclass, replace

from snake_tui.descent.bosses import Boss
from snake_tui.descent.cards.card import Card
from snake_tui.descent.goals import RoomKind
from snake_tui.descent.layouts import Layout
from snake_tui.descent.settings import RoomSettings
from snake_tui.engine.chance import Chance
from snake_tui.engine.world import Piece, RuleStep
from snake_tui.translation import tr


@dataclass(frozen=True)
class Floor:
    """A few rooms, the last of which has one of the `bosses`."""

    scenery: str
    bosses: tuple[type[Boss], ...]
    settings: RoomSettings


@dataclass(frozen=True)
class Depth:
    """What one depth adds to those before it. Its numbers fill the fields of its `line`."""

    line: str
    patrols: int = 0
    crash_cost: int = 0
    boss_length_a_floor: int = 0
    surcharge: int = 0
    tick_ms: int = 0

    @property
    def text(self) -> str:
        return tr(self.line, **vars(self))

    def adjust(self, settings: RoomSettings, floor: int) -> RoomSettings:
        return replace(
            settings,
            patrols=settings.patrols + self.patrols,
            crash_cost=settings.crash_cost + self.crash_cost,
            boss_length=settings.boss_length + self.boss_length_a_floor * floor,
            surcharge=settings.surcharge + self.surcharge,
            tick_ms=settings.tick_ms + self.tick_ms,
        )


@dataclass(frozen=True)
class Starter:
    """A snake to begin a run with."""

    length: int
    cards: tuple[type[Card], ...] = ()


@dataclass(frozen=True, kw_only=True)
class Edition:
    """One version of Descent. Rooms, floors and depths count from 1.

    `title` and `weekly_title` name its tables, and have a field for the `depth` or the `week`.
    `pairs` names the cards that do together what neither does alone.
    """

    version: int
    title: str
    weekly_title: str
    cards: tuple[type[Card], ...]
    pairs: tuple[tuple[str, str], ...]
    rooms: tuple[RoomKind, ...]
    first_rooms: tuple[RoomKind, ...]  # Those that need no explaining.
    boss_room: RoomKind
    layouts: tuple[Layout, ...]
    first_layouts: tuple[Layout, ...]
    floors: tuple[Floor, ...]
    rooms_a_floor: int
    snakes: tuple[Starter, ...]
    depths: tuple[Depth, ...]
    steps: tuple[RuleStep, ...]
    pieces: tuple[type[Piece], ...]  # Those that every room has. They are updated before its goal.

    @property
    def room_count(self) -> int:
        return len(self.floors) * self.rooms_a_floor

    def card_named(self, name: str) -> type[Card]:
        return next(card for card in self.cards if card.name == name)

    def partners(self, card: type[Card]) -> list[type[Card]]:
        """The cards that pair with this one."""
        names = [name for pair in self.pairs if card.name in pair for name in pair]
        return [self.card_named(name) for name in names if name != card.name]

    def floor_of(self, room: int) -> int:
        return (room - 1) // self.rooms_a_floor + 1

    def is_boss_room(self, room: int) -> bool:
        return room % self.rooms_a_floor == 0

    def settings_for(self, depth: int, floor: int) -> RoomSettings:
        """The numbers of a room, before any card has adjusted them."""
        settings = self.floors[floor - 1].settings
        for step_down in self.depths[:depth]:
            settings = step_down.adjust(settings, floor)
        return settings

    def boss_of(self, seed: int, floor: int) -> type[Boss]:
        return Chance(f"descent/{seed}/boss/{floor}").choice(self.floors[floor - 1].bosses)

    def layout_of(self, seed: int, room: int) -> Layout:
        """A room's walls. A boss has its own, and no others come again until all have come."""
        if self.is_boss_room(room):
            return self.boss_of(seed, self.floor_of(room)).layout
        chance = Chance(f"descent/{seed}/layouts")
        first = chance.choice(self.first_layouts)
        later = [layout for layout in chance.shuffled(self.layouts) if layout is not first]
        earlier_rooms = room - self.floor_of(room)  # Without those of the bosses.
        return (first, *later)[earlier_rooms % len(self.layouts)]
