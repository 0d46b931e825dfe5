"""The venom cards. Venom hurts again and again, until its victim is beaten."""

from dataclasses import replace

from snake_tui.descent import cells
from snake_tui.descent.parts import Deed, Deeds
from snake_tui.descent.second import combat, scoring
from snake_tui.descent.second.charms import (
    AffectedCells,
    Bonus,
    Card,
    CharmState,
    Cue,
    Family,
    Rarity,
    Trigger,
)
from snake_tui.descent.second.combat import bolts, foes_in, foes_near, poison
from snake_tui.descent.second.food import Food
from snake_tui.descent.second.settings import RoomSettings
from snake_tui.engine.level import AppleKind
from snake_tui.engine.world import World
from snake_tui.translation import tr_n, tr_noop


class VenomCard(Card):
    family = Family.VENOM


class Spit(VenomCard):
    id, name = 12, "spit"
    title = tr_noop("Spit")
    line = tr_noop("Every {every} moves, gives {n} venom to the nearest foe within {reach} cells")
    by_level = (2, 3, 6)
    cue, every = Cue.BEAT, 12
    makes = (Cue.VENOM, Cue.KILL)
    reach, targets = 6, 1

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        seat = state.seat(world)
        return bolts(
            seat,
            poison(world, foes_near(world, seat, self.reach)[: self.targets], state.n, self.name),
        )


class BadBreath(VenomCard):
    id, name = 13, "bad-breath"
    title = tr_noop("Bad Breath")
    line = tr_noop("A meal gives {n} venom to all foes within {reach} cells")
    by_level = (3, 5, 9)
    cue, makes = Cue.MEAL, (Cue.VENOM, Cue.KILL)
    reach = 5

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        sick = poison(world, foes_near(world, trigger.cell, self.reach), state.n, self.name)
        return cells.around(trigger.cell, self.reach) if sick else None


class Plague(VenomCard):
    id, name = 14, "plague"
    title = tr_noop("Plague")
    line = tr_noop(
        "A beaten foe passes {n} venom to the {targets:word} nearest within {reach} cells"
    )
    rarity = Rarity.UNCOMMON
    by_level = (2, 3, 6)
    cue, makes = Cue.KILL, (Cue.VENOM,)
    reach, targets = 6, 2

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        near = foes_near(world, trigger.cell, self.reach)[: self.targets]
        return bolts(trigger.cell, poison(world, near, state.n, self.name))


class Fangs(VenomCard):
    id, name = 15, "fangs"
    title = tr_noop("Fangs")
    line = tr_noop("Every hit also gives {n} venom")
    by_level = (1, 2, 3)
    cue, makes = Cue.HIT, (Cue.VENOM, Cue.KILL)

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        return poison(world, foes_in(world, [trigger.cell]), state.n, self.name)

    def attacks(self) -> bool:
        return False

    def gains_from(self, other: Card) -> bool:
        """What the head runs over is beaten at once, so such a hit leaves nothing to poison."""
        return other.does_harm() and super().gains_from(other)


class Nibble(VenomCard):
    id, name = 0, "nibble"
    title = tr_noop("Nibble")
    line = tr_noop("Poison apples feed you {n}, and each room has {more_poison:word} more")
    by_level = (2, 3, 4)
    makes = (Cue.MEAL,)
    more_poison = 2

    def adjust(self, settings: RoomSettings, state: CharmState) -> RoomSettings:
        feeds = {**settings.feeds, AppleKind.POISON: state.n}
        return replace(settings, feeds=feeds, poison=settings.poison + self.more_poison)

    def uses(self, world: World, state: CharmState) -> int:
        return Deeds.of(world).counts[Deed.POISON]

    def deed(self, times: int) -> str:
        return tr_n("{count:,} poison meal", "{count:,} poison meals", times)


class Leech(VenomCard):
    id, name = 1, "leech"
    title = tr_noop("Leech")
    line = tr_noop("You grow by {segments} for every {n} times that you give venom")
    rarity = Rarity.UNCOMMON
    by_level = (6, 4, 2)
    cue = Cue.VENOM
    segments = 1

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        state.store += 1
        if state.store < state.n or not Food.of(world).is_in_season(world):
            return None
        state.store = 0
        scoring.grow(world, self.segments, self.name)
        return cells.line(trigger.cell, state.seat(world))

    def gives(self) -> set[Cue]:
        return super().gives() | {Cue.GROWTH}


class BitterHarvest(VenomCard):
    id, name = 2, "bitter-harvest"
    title = tr_noop("Bitter Harvest")
    line = tr_noop("Multiplier +{n} for each foe that has venom in it")
    rarity = Rarity.RARE
    by_level = (3, 6, 12)
    cue = Cue.VENOM

    def multiplier(self, world: World, state: CharmState) -> int:
        return state.n * combat.poisoned(world)


class Numbness(Bonus):
    family = Family.VENOM
    name, title = "numbness", tr_noop("Numbness")
    line = tr_noop("A beetle with venom in it cannot gnaw, and such a patrol can be eaten")

    def adjust(self, settings: RoomSettings, state: CharmState) -> RoomSettings:
        return replace(settings, venom_numbs=True)

    def uses(self, world: World, state: CharmState) -> int:
        return Deeds.of(world).counts[Deed.NUMBED_GNAWS]

    def deed(self, times: int) -> str:
        return tr_n("{count:,} try foiled", "{count:,} tries foiled", times)
