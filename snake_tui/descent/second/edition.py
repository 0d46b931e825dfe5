"""What this edition has, besides what all have."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from snake_tui.descent.card import CardKind
from snake_tui.descent.edition import Depth, Edition, Starter
from snake_tui.descent.second.charms import FOR_A_BONUS, Bonus, Card, Charm, Cue, Family
from snake_tui.descent.second.goals import RoomGoal
from snake_tui.descent.second.power import Skill
from snake_tui.descent.second.settings import RoomSettings


@dataclass(frozen=True, kw_only=True)
class Breed(Starter):
    """One of the snakes to choose from. `name` is for commands."""

    name: str
    title: str
    action: type[Skill]
    cards: tuple[type[Card], ...] = ()


@dataclass(frozen=True)
class TwistedDepth(Depth):
    twists: tuple[type[Charm], ...] = ()


@dataclass(frozen=True, kw_only=True)
class SecondEdition(Edition):
    """`first_rooms` need no explaining. An elite room has one of the `twists`."""

    cards: tuple[type[Card], ...]
    snakes: tuple[Breed, ...]
    depths: tuple[TwistedDepth, ...]
    bonuses: Mapping[Family, type[Bonus]]
    rooms: tuple[type[RoomGoal], ...]
    first_rooms: tuple[type[RoomGoal], ...]
    boss_room: type[RoomGoal]
    twists: tuple[type[Charm], ...]
    curses: tuple[type[Charm], ...]
    floor_settings: tuple[RoomSettings, ...]

    def feeds(self, one: CardKind, other: CardKind) -> bool:
        """Hits and kills are left out, as nearly every card makes those."""
        assert issubclass(one, Card) and issubclass(other, Card)
        is_common = other.cue in (Cue.HIT, Cue.KILL) and one.family is not other.family
        return other.cue in one.makes and not is_common

    def bonuses_for(self, cards: Iterable[type[Card]]) -> list[type[Bonus]]:
        families = [card.family for card in cards]
        return [it for family, it in self.bonuses.items() if families.count(family) >= FOR_A_BONUS]

    def settings_for(self, room: int) -> RoomSettings:
        """A room's numbers, before any charm. Past the last floor, foes double with each floor."""
        floor, count = self.floor_of(room), len(self.floors)
        settings, beyond = self.floor_settings[min(floor, count) - 1], max(0, floor - count)
        if room == 1:  # It teaches only the apples, the mice and the pots.
            return replace(settings, brood=0, patrols=0, poison=0)
        return replace(
            settings,
            toughness=settings.toughness << beyond,
            boss_health=settings.boss_health << beyond,
            gnaw=settings.gnaw + beyond,
        )
