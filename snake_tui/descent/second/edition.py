"""The second edition's tuning: what it has besides what all have, and how a patch changes it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self, cast

from snake_tui.descent.card import CardKind
from snake_tui.descent.edition import Depth, Edition, Starter
from snake_tui.descent.goals import RoomKind
from snake_tui.descent.room import Exit
from snake_tui.descent.second.charms import Bonus, Card, Charm, Held
from snake_tui.descent.second.goals import RoomTask
from snake_tui.descent.second.offers import Offers, Wager
from snake_tui.descent.second.power import Skill
from snake_tui.descent.second.settings import RoomSettings
from snake_tui.descent.tuned import Tuned, parts_in, with_part
from snake_tui.engine.chance import Chance


class Breed(Starter):
    """One of the snakes to choose from. `name` is for commands, and `cards` names its first."""

    action: Skill
    cards: tuple[str, ...] = ()


class RuledDepth(Depth):
    """A depth that adds a rule to every room. One that adds none has a `line`."""

    rule: Charm | None = None

    @property
    def text(self) -> str:
        return self.rule.text() if self.rule else super().text


@dataclass(frozen=True, kw_only=True)
class SecondEdition(Edition):
    """The numbers and lists of the rules. The order of each list decides play too."""

    cards: tuple[Card, ...]
    snakes: tuple[Breed, ...]
    depths: tuple[RuledDepth, ...]
    bonuses: tuple[Bonus, ...]  # One for each family.
    cards_for_a_bonus: int
    offers: Offers
    rooms: tuple[RoomTask, ...]
    first_rooms: tuple[RoomTask, ...]  # Those that need no explaining.
    boss_room: RoomTask
    elite_rules: tuple[Charm, ...]
    curses: tuple[Charm, ...]
    floor_settings: tuple[RoomSettings, ...]
    first_room_settings: Mapping[str, Any]  # What differs in the first room of a run.
    endless_growth: int  # Each floor past the last multiplies the foes' health by this.
    endless_gnaw: int  # And adds this to a gnaw.

    def card_named(self, name: str) -> Card:
        return next(card for card in self.cards if card.name == name)

    def feeds(self, one: CardKind, other: CardKind) -> bool:
        return cast(Card, other).gains_from(cast(Card, one))

    def bonuses_for(self, cards: Iterable[CardKind]) -> tuple[Bonus, ...]:
        held, enough = [card.family for card in cards], self.cards_for_a_bonus
        return tuple(bonus for bonus in self.bonuses if held.count(bonus.family) >= enough)

    def settings_for(self, room: int) -> RoomSettings:
        """A room's numbers, before any charm."""
        floor, count = self.floor_of(room), len(self.floors)
        settings = self.floor_settings[min(floor, count) - 1]
        if room == 1:
            return replace(settings, **self.first_room_settings)
        beyond = max(0, floor - count)
        return replace(
            settings,
            toughness=settings.toughness * self.endless_growth**beyond,
            boss_health=settings.boss_health * self.endless_growth**beyond,
            gnaw=settings.gnaw + self.endless_gnaw * beyond,
        )

    def exits(self, seed: int, path: Sequence[RoomKind], hand: Sequence[Held]) -> tuple[Exit, Exit]:
        """The exits of the last room of a path."""
        number = len(path)
        chance = Chance(f"descent/{seed}/exits/{number}")
        recent = path[number - number % self.room_count :]  # An endless run begins anew.
        rooms = [kind for kind in chance.shuffled(self.rooms) if kind != path[-1]]
        rooms.sort(key=recent.count)  # The least visited, so that none comes more than twice.
        if is_before_boss := self.is_boss_room(number + 1):
            rooms = [self.boss_room] * 2
        if self.is_boss_room(number):
            return Exit(rooms[0], Wager.TREASURE), Exit(rooms[1], Wager.TREASURE)
        families = [bonus.family for bonus in self.bonuses]
        labels = self.offers.labels(chance, families, hand, number, is_before_boss=is_before_boss)
        left, right = chance.shuffled(map(Exit, rooms, labels))
        return left, right

    # For patches

    def part_named(self, name: str) -> Tuned:
        """A card, bonus, rule, kind of room, floor, boss, snake or skill, or the `offers`."""
        parts = {part.name: part for part in parts_in(tuple(vars(self).values())) if part.name}
        if name not in parts:
            raise LookupError(f"Descent has nothing named {name!r}, but has {', '.join(parts)}")
        return parts[name]

    def swapped(self, new: Tuned) -> Self:
        """This tuning with a part in the place of the one of its name, wherever that is listed."""
        self.part_named(new.name)
        return replace(self, **{name: with_part(old, new) for name, old in vars(self).items()})

    def retuned(self, name: str, /, **fields: object) -> Self:
        """This tuning with other values in the fields of one part."""
        return self.swapped(self.part_named(name).changed(**fields))

    def adding(self, **parts: Tuned) -> Self:
        """This tuning with one more at the end of some lists, as in `adding(cards=Comet())`."""
        longer: dict[str, Any] = {key: (*getattr(self, key), new) for key, new in parts.items()}
        return replace(self, **longer)

    def with_settings(self, floor: int | None = None, **fields: Any) -> Self:
        """This tuning with other `RoomSettings` on one floor, or on all."""
        if floor is not None and not 1 <= floor <= len(self.floor_settings):
            raise LookupError(f"Descent has no floor {floor}")
        settings = (
            replace(old, **fields) if floor in (None, number) else old
            for number, old in enumerate(self.floor_settings, 1)
        )
        return replace(self, floor_settings=tuple(settings))
