"""The scale cards: the body as a weapon, and less harm to it."""

from dataclasses import replace

from snake_tui.descent import cells
from snake_tui.descent.parts import PLAYER, Deed, Deeds
from snake_tui.descent.second import combat, food, scoring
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
from snake_tui.descent.second.combat import foes_in, foes_near, hit
from snake_tui.descent.second.food import Food
from snake_tui.descent.second.settings import RoomSettings
from snake_tui.engine.level import AppleKind
from snake_tui.engine.world import World
from snake_tui.translation import tr_n, tr_noop


class ScaleCard(Card):
    family = Family.SCALE


class Spines(ScaleCard):
    id, name = 33, "spines"
    title = tr_noop("Spines")
    line = tr_noop("Every {every} moves, hits all foes that touch your body for {n}")
    by_level = (2, 4, 8)
    cue, every = Cue.BEAT, 8
    makes = (Cue.HIT, Cue.KILL)

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        return hit(world, combat.foes_beside(world), state.n, self.name)


class Thorns(ScaleCard):
    id, name = 34, "thorns"
    title = tr_noop("Thorns")
    line = tr_noop("A crash, a gnaw or a poison apple hits all foes within {reach} cells for {n}")
    by_level = (4, 8, 16)
    cue, makes = Cue.LOSS, (Cue.HIT, Cue.KILL)
    reach = 4

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        struck = hit(world, foes_near(world, trigger.cell, self.reach), state.n, self.name)
        return cells.around(trigger.cell, self.reach) if struck else None


class Lasso(ScaleCard):
    id, name = 35, "lasso"
    title = tr_noop("Lasso")
    line = tr_noop("What your body closes in is eaten, or hit for {n}")
    rarity = Rarity.UNCOMMON
    by_level = (12, 24, 48)
    cue, makes = Cue.BEAT, (Cue.HIT, Cue.KILL, Cue.MEAL)

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        free = cells.floor_of(world.terrain) & ~cells.bits(world.contestants[PLAYER].snake)
        before = state.enclosed
        state.enclosed = cells.enclosed(free)
        if not (closed := state.enclosed & ~before):
            return None
        inside = cells.cells_in(closed)
        struck = hit(world, foes_in(world, inside), state.n, self.name)
        return inside if food.eat_all(world, inside, self.name) or struck else None

    def attacks(self) -> bool:
        return False

    def deed(self, times: int) -> str:
        return tr_n("{count:,} catch", "{count:,} catches", times)

    def gives(self) -> set[Cue]:
        return super().gives() | {Cue.GOLD}


class HardHead(ScaleCard):
    id, name = 7, "hard-head"
    title = tr_noop("Hard Head")
    line = tr_noop("You smash inner walls and patrols, and bite bosses for {n} more")
    by_level = (8, 16, 32)
    makes = (Cue.KILL,)

    def adjust(self, settings: RoomSettings, state: CharmState) -> RoomSettings:
        return replace(settings, bite=settings.bite + state.n, smashes=True)

    def uses(self, world: World, state: CharmState) -> int:
        return Deeds.of(world).counts[Deed.SMASHES] + Deeds.of(world).counts[Deed.BITES]

    def deed(self, times: int) -> str:
        return tr_n("{count:,} hard blow", "{count:,} hard blows", times)

    def gives(self) -> set[Cue]:
        return super().gives() | {Cue.HIT}


class LooseScales(ScaleCard):
    id, name = 8, "loose-scales"
    title = tr_noop("Loose Scales")
    line = tr_noop("One in {n} crashes, gnaws and poison apples drops an apple")
    by_level = (3, 2, 1)
    cue, makes = Cue.LOSS, (Cue.MEAL,)

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        state.store += 1
        if state.store < state.n or not Food.of(world).is_in_season(world):
            return None
        state.store = 0
        return food.drop(world, AppleKind.GROWTH, trigger.cell)

    def deed(self, times: int) -> str:
        return tr_n("{count:,} apple", "{count:,} apples", times)

    def gives(self) -> set[Cue]:
        return super().gives() | {Cue.GOLD}  # Its apples count toward the next golden one.


class SpareSkin(ScaleCard):
    id, name = 9, "spare-skin"
    title = tr_noop("Spare Skin")
    line = tr_noop("Once, when the run would end, you live on at length {n}")
    rarity = Rarity.UNCOMMON
    by_level = (12, 22, 36)
    cue = Cue.DYING

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        if state.is_spent:
            return None
        state.is_spent = True
        scoring.grow(world, state.n - world.contestants[PLAYER].length, self.name)
        return cells.around(trigger.cell, 3)

    def gives(self) -> set[Cue]:
        return super().gives() | {Cue.GROWTH}


class ColdBlood(ScaleCard):
    id, name = 10, "cold-blood"
    title = tr_noop("Cold Blood")
    line = tr_noop("Each room with no crash adds {n} to your multiplier, for the whole run")
    rarity = Rarity.RARE
    by_level = (3, 6, 10)
    cue = Cue.CLEAR

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        if Deeds.of(world).counts[Deed.CRASHES]:
            return None
        state.store += state.n
        return world.contestants[PLAYER].snake

    def multiplier(self, world: World, state: CharmState) -> int:
        return state.store


class Armour(Bonus):
    family = Family.SCALE
    name, title = "armour", tr_noop("Armour")
    line = tr_noop(
        "The first crash in each room costs no length, nor does one gnaw in {free_gnaw_every:word}"
    )
    free_gnaw_every = 2

    def adjust(self, settings: RoomSettings, state: CharmState) -> RoomSettings:
        return replace(settings, starts_shielded=True, free_gnaw_every=self.free_gnaw_every)
