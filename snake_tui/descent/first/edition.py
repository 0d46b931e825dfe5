"""What this edition has, besides what all have."""

from dataclasses import dataclass, replace

from snake_tui.descent.card import CardKind
from snake_tui.descent.edition import Depth, Edition
from snake_tui.descent.first.cards.card import Card
from snake_tui.descent.first.goals import RoomGoal
from snake_tui.descent.first.settings import RoomSettings


class FirstDepth(Depth):
    patrols: int = 0
    crash_cost: int = 0
    boss_length_a_floor: int = 0
    surcharge: int = 0
    tick_ms: int = 0

    def adjust(self, settings: RoomSettings, floor: int) -> RoomSettings:
        return replace(
            settings,
            patrols=settings.patrols + self.patrols,
            crash_cost=settings.crash_cost + self.crash_cost,
            boss_length=settings.boss_length + self.boss_length_a_floor * floor,
            surcharge=settings.surcharge + self.surcharge,
            tick_ms=settings.tick_ms + self.tick_ms,
        )


@dataclass(frozen=True, kw_only=True)
class FirstEdition(Edition):
    """`pairs` names the cards that do together what neither does alone."""

    cards: tuple[type[Card], ...]
    pairs: tuple[tuple[str, str], ...]
    rooms: tuple[type[RoomGoal], ...]
    first_rooms: tuple[type[RoomGoal], ...]  # Those that need no explaining.
    boss_room: type[RoomGoal]
    floor_settings: tuple[RoomSettings, ...]
    depths: tuple[FirstDepth, ...]

    def feeds(self, one: CardKind, other: CardKind) -> bool:
        return (one.name, other.name) in self.pairs

    def settings_for(self, depth: int, floor: int) -> RoomSettings:
        """The numbers of a room, before any card has adjusted them."""
        settings = self.floor_settings[floor - 1]
        for step_down in self.depths[:depth]:
            settings = step_down.adjust(settings, floor)
        return settings
