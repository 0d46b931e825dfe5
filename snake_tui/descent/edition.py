"""A version of Descent as a value: all that decides a run, besides its plan and its seed.

A released one never changes, as stored runs are played by it. A patch makes a revision of it.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from snake_tui.descent.bosses import BossKind
from snake_tui.descent.card import CardKind
from snake_tui.descent.layouts import Layout
from snake_tui.descent.readouts import AnyBonus
from snake_tui.descent.tuned import Tuned
from snake_tui.engine.chance import Chance
from snake_tui.engine.world import Piece, RuleStep
from snake_tui.translation import tr


class Floor(Tuned):
    """A few rooms, the last of which has one of the `bosses`. Its `name` is that of its scenery."""

    bosses: tuple[BossKind, ...]


class Depth(Tuned):
    """What one depth adds to those before it. Its numbers fill the fields of its `line`."""

    line = ""

    @property
    def text(self) -> str:
        return tr(self.line, **self.fields())


class Starter(Tuned):
    """A snake to begin a run with. Where there is no choice, it has no `name` or `title`."""

    title = ""
    length: int


@dataclass(frozen=True, kw_only=True)
class Edition:
    """One version of Descent. Rooms, floors and depths count from 1.

    `legend` names the looks of the things that Help explains.
    """

    version: int
    legend: tuple[str, ...]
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
    feats_for_a_boss: tuple[str, ...] = ()  # Besides those that every edition awards.

    @property
    def room_count(self) -> int:
        return len(self.floors) * self.rooms_a_floor

    def card_named(self, name: str) -> CardKind:
        return next(card for card in self.cards if card.name == name)

    def feeds(self, one: CardKind, other: CardKind) -> bool:
        """Whether one card sets the other off, or gives it more to work with."""
        raise NotImplementedError

    def partners(self, card: CardKind) -> list[CardKind]:
        others = (other for other in self.cards if other.name != card.name)
        return [other for other in others if self.feeds(card, other) or self.feeds(other, card)]

    def bonuses_for(self, cards: Iterable[CardKind]) -> tuple[AnyBonus, ...]:
        """The bonuses that holding these cards gives."""
        return ()

    def floor_at(self, number: int) -> Floor:
        """The floor of this number. Past the last one, they come round again."""
        return self.floors[(number - 1) % len(self.floors)]

    def floor_of(self, room: int) -> int:
        return (room - 1) // self.rooms_a_floor + 1

    def is_boss_room(self, room: int) -> bool:
        return room % self.rooms_a_floor == 0

    def boss_of(self, seed: int, floor: int) -> BossKind:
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
