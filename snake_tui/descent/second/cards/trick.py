"""The trick cards: more actions, and more from each."""

from dataclasses import replace

from snake_tui.descent import cells
from snake_tui.descent.parts import PLAYER
from snake_tui.descent.second import combat, food
from snake_tui.descent.second.charms import (
    AffectedCells,
    Bonus,
    Card,
    Cue,
    Family,
    Hand,
    Rarity,
    Trigger,
    cue,
    set_off,
)
from snake_tui.descent.second.combat import bolts, foes_near, hit
from snake_tui.descent.second.food import Food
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

    def adjust(self, settings: RoomSettings) -> RoomSettings:
        return replace(settings, recharge=settings.recharge - self.n)


class Fireworks(TrickCard):
    id, name, mark = 37, "fireworks", "Fw"
    title = tr_noop("Fireworks")
    line = tr_noop("Your action hits the three nearest foes, for {n}")
    by_level = (4, 8, 16)
    cue, makes = Cue.ACTION, (Cue.HIT, Cue.KILL)

    def act(self, world: World, trigger: Trigger) -> AffectedCells:
        seat = self.seat(world)
        return bolts(seat, hit(world, foes_near(world, seat, 9)[:3], self.n, self.name))


class Momentum(TrickCard):
    id, name, mark = 38, "momentum", "Mo"
    title = tr_noop("Momentum")
    line = tr_noop("Each foe that you beat brings your action {n} moves nearer")
    rarity, by_level = Rarity.UNCOMMON, (4, 7, 12)
    cue, makes = Cue.KILL, (Cue.ACTION,)

    def act(self, world: World, trigger: Trigger) -> AffectedCells:
        Power.of(world).ready_at -= self.n
        return [self.seat(world)]


class Smoke(TrickCard):
    id, name, mark = 39, "smoke", "Sm"
    title = tr_noop("Smoke")
    line = tr_noop("Your action dazes all that is near for {n} moves")
    by_level = (20, 32, 50)
    cue = Cue.ACTION

    def act(self, world: World, trigger: Trigger) -> AffectedCells:
        combat.daze(world, foes_near(world, trigger.cell, 6), self.n)
        return cells.around(trigger.cell, 6)


class SecondWind(TrickCard):
    id, name, mark = 40, "second-wind", "Sw"
    title = tr_noop("Second Wind")
    line = tr_noop("One action in {n} is a meal, if a foe is near")
    rarity, by_level = Rarity.UNCOMMON, (3, 2, 1)
    cue, makes = Cue.ACTION, (Cue.MEAL,)

    def act(self, world: World, trigger: Trigger) -> AffectedCells:
        self.store += bool(foes_near(world, trigger.cell, 6))
        if self.store < self.n or not Food.of(world).is_in_season(world):
            return None
        self.store = 0
        food.meal(world, trigger.cell, 1, self.name)
        return [self.seat(world)]


class Flourish(TrickCard):
    id, name, mark = 11, "flourish", "Fo"
    title = tr_noop("Flourish")
    line = tr_noop("Multiplier +{n} for 20 moves after your action")
    rarity, by_level = Rarity.UNCOMMON, (6, 14, 30)
    cue = Cue.ACTION
    _until = 0

    def act(self, world: World, trigger: Trigger) -> AffectedCells:
        self._until = world.tick + 20
        return [self.seat(world)]

    def multiplier(self, world: World) -> int:
        return self.n if world.tick < self._until else 0


class Echo(TrickCard):
    id, name, mark = 41, "echo", "Ec"
    title = tr_noop("Echo")
    line = tr_noop("Your action sets off each card that hits, ×{n}")
    rarity, by_level = Rarity.RARE, (1, 2, 3)
    cue, makes = Cue.ACTION, (Cue.HIT, Cue.KILL)

    def act(self, world: World, trigger: Trigger) -> AffectedCells:
        hitters = [card for card in Hand.of(world).cards if card is not self and card.does_harm()]
        for card in hitters * self.n:
            set_off(world, card, trigger)
        return [card.seat(world) for card in hitters]


class Sleight(Bonus):
    name, title = "sleight", tr_noop("Sleight")
    line = tr_noop("Every meal counts as your action for your cards")
    cue = Cue.MEAL

    def act(self, world: World, trigger: Trigger) -> AffectedCells:
        cue(world, Cue.ACTION, head := world.contestants[PLAYER].snake.head, self.name)
        return [head]
