"""The trick cards: more actions, and more from each."""

from dataclasses import replace

from snake_tui.descent import cells
from snake_tui.descent.parts import PLAYER
from snake_tui.descent.second import combat, food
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
from snake_tui.descent.second.combat import bolts, foes_near, hit
from snake_tui.descent.second.food import Food
from snake_tui.descent.second.hand import Hand, cue, set_off
from snake_tui.descent.second.power import Power
from snake_tui.descent.second.settings import RoomSettings
from snake_tui.engine.world import World
from snake_tui.translation import tr_noop


class TrickCard(Card):
    family = Family.TRICK


class QuickWits(TrickCard):
    id, name, mark = 36, "quick-wits", "Qw"
    title = tr_noop("Quick Wits")
    line = tr_noop("Your action is ready {n} moves sooner")
    by_level = (12, 20, 28)
    makes = (Cue.ACTION,)

    def adjust(self, settings: RoomSettings, state: CharmState) -> RoomSettings:
        return replace(settings, recharge=settings.recharge - state.n)


class Fireworks(TrickCard):
    id, name, mark = 37, "fireworks", "Fw"
    title = tr_noop("Fireworks")
    line = tr_noop("Your action hits the {targets:word} nearest foes, for {n}")
    by_level = (4, 8, 16)
    cue, makes = Cue.ACTION, (Cue.HIT, Cue.KILL)
    reach, targets = 9, 3

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        seat = state.seat(world)
        return bolts(
            seat, hit(world, foes_near(world, seat, self.reach)[: self.targets], state.n, self.name)
        )


class Momentum(TrickCard):
    id, name, mark = 38, "momentum", "Mo"
    title = tr_noop("Momentum")
    line = tr_noop("Each foe that you beat brings your action {n} moves nearer")
    rarity = Rarity.UNCOMMON
    by_level = (4, 7, 12)
    cue, makes = Cue.KILL, (Cue.ACTION,)

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        Power.of(world).ready_at -= state.n
        return [state.seat(world)]


class Smoke(TrickCard):
    id, name, mark = 39, "smoke", "Sm"
    title = tr_noop("Smoke")
    line = tr_noop("Your action dazes all that is near for {n} moves")
    by_level = (20, 32, 50)
    cue = Cue.ACTION
    reach = 6

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        combat.daze(world, foes_near(world, trigger.cell, self.reach), state.n)
        return cells.around(trigger.cell, self.reach)


class SecondWind(TrickCard):
    id, name, mark = 40, "second-wind", "Sw"
    title = tr_noop("Second Wind")
    line = tr_noop("One action in {n} is a meal, if a foe is near")
    rarity = Rarity.UNCOMMON
    by_level = (3, 2, 1)
    cue, makes = Cue.ACTION, (Cue.MEAL,)
    reach = 6
    segments = 1

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        if foes_near(world, trigger.cell, self.reach):
            state.store += 1
        if state.store < state.n or not Food.of(world).is_in_season(world):
            return None
        state.store = 0
        food.meal(world, trigger.cell, self.segments, self.name)
        return [state.seat(world)]


class Flourish(TrickCard):
    id, name, mark = 11, "flourish", "Fo"
    title = tr_noop("Flourish")
    line = tr_noop("Multiplier +{n} for {ticks} moves after your action")
    rarity = Rarity.UNCOMMON
    by_level = (6, 14, 30)
    cue = Cue.ACTION
    ticks = 20

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        state.lasts_until = world.tick + self.ticks
        return [state.seat(world)]

    def multiplier(self, world: World, state: CharmState) -> int:
        return state.n if world.tick < state.lasts_until else 0


class Echo(TrickCard):
    id, name, mark = 41, "echo", "Ec"
    title = tr_noop("Echo")
    line = tr_noop("Your action sets off each card that hits, ×{n}")
    rarity = Rarity.RARE
    by_level = (1, 2, 3)
    cue, makes = Cue.ACTION, (Cue.HIT, Cue.KILL)

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        others = (other for other in Hand.of(world).card_states if other is not state)
        hitters = [other for other in others if other.charm.does_harm()]
        for hitter in hitters * state.n:
            set_off(world, hitter, trigger)
        return [hitter.seat(world) for hitter in hitters]


class Sleight(Bonus):
    family = Family.TRICK
    name, title = "sleight", tr_noop("Sleight")
    line = tr_noop("Every meal counts as your action for your cards")
    cue = Cue.MEAL

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        cue(world, Cue.ACTION, head := world.contestants[PLAYER].snake.head, self.name)
        return [head]
