"""The venom cards. Venom hurts again and again, until its victim is beaten."""

from dataclasses import replace

from snake_tui.descent import cells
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
from snake_tui.translation import tr_noop


class VenomCard(Card):
    family = Family.VENOM


class Spit(VenomCard):
    id, name, mark = 12, "spit", "Sp"
    title = tr_noop("Spit")
    line = tr_noop("Spits {n} venom at the nearest foe, every second or so")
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
    id, name, mark = 13, "bad-breath", "Bb"
    title = tr_noop("Bad Breath")
    line = tr_noop("A meal gives {n} venom to every foe near it")
    by_level = (3, 5, 9)
    cue, makes = Cue.MEAL, (Cue.VENOM, Cue.KILL)
    reach = 5

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        sick = poison(world, foes_near(world, trigger.cell, self.reach), state.n, self.name)
        return cells.around(trigger.cell, self.reach) if sick else None


class Plague(VenomCard):
    id, name, mark = 14, "plague", "Pl"
    title = tr_noop("Plague")
    line = tr_noop("A beaten foe passes {n} venom to the {targets:word} nearest")
    rarity = Rarity.UNCOMMON
    by_level = (2, 3, 6)
    cue, makes = Cue.KILL, (Cue.VENOM,)
    reach, targets = 6, 2

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        near = foes_near(world, trigger.cell, self.reach)[: self.targets]
        return bolts(trigger.cell, poison(world, near, state.n, self.name))


class Fangs(VenomCard):
    id, name, mark = 15, "fangs", "Fa"
    title = tr_noop("Fangs")
    line = tr_noop("Every hit also gives {n} venom")
    by_level = (1, 2, 3)
    cue, makes = Cue.HIT, (Cue.VENOM, Cue.KILL)

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        return poison(world, foes_in(world, [trigger.cell]), state.n, self.name)


class Nibble(VenomCard):
    id, name, mark = 0, "nibble", "Nb"
    title = tr_noop("Nibble")
    line = tr_noop("{more_poison:Word} more poison apples, and each feeds you {n}")
    by_level = (2, 3, 4)
    makes = (Cue.MEAL,)
    more_poison = 2

    def adjust(self, settings: RoomSettings, state: CharmState) -> RoomSettings:
        feeds = {**settings.feeds, AppleKind.POISON: state.n}
        return replace(settings, feeds=feeds, poison=settings.poison + self.more_poison)


class Leech(VenomCard):
    id, name, mark = 1, "leech", "Le"
    title = tr_noop("Leech")
    line = tr_noop("You grow by {segments} for every {n} foes that are poisoned")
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


class BitterHarvest(VenomCard):
    id, name, mark = 2, "bitter-harvest", "Bh"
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
    line = tr_noop("A poisoned beetle cannot gnaw, and a poisoned patrol can be eaten")

    def adjust(self, settings: RoomSettings, state: CharmState) -> RoomSettings:
        return replace(settings, venom_numbs=True)
