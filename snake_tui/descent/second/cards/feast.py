"""The feast cards: more meals, and more from each."""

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
    Rarity,
    Trigger,
)
from snake_tui.descent.second.combat import bolts, foes_near, hit
from snake_tui.descent.second.food import Food
from snake_tui.descent.second.settings import RoomSettings
from snake_tui.engine.geometry import moved
from snake_tui.engine.level import AppleKind
from snake_tui.engine.world import World
from snake_tui.translation import tr_noop


class FeastCard(Card):
    family = Family.FEAST


class LongTongue(FeastCard):
    id, name, mark = 26, "long-tongue", "Lt"
    title = tr_noop("Long Tongue")
    line = tr_noop("You eat apples and mice from {n} cells away")
    by_level = (2, 3, 4)
    cue, makes = Cue.BEAT, (Cue.MEAL, Cue.GOLD)

    def act(self, world: World, trigger: Trigger) -> AffectedCells:
        return bolts(trigger.cell, combat.gulp(world, trigger.cell, self.n, self.name))


class Pips(FeastCard):
    id, name, mark = 27, "pips", "Pi"
    title = tr_noop("Pips")
    line = tr_noop("A meal hits the two nearest foes, for {n}")
    by_level = (3, 6, 12)
    cue, makes = Cue.MEAL, (Cue.HIT, Cue.KILL)

    def act(self, world: World, trigger: Trigger) -> AffectedCells:
        seat = self.seat(world)
        return bolts(seat, hit(world, foes_near(world, seat, 9)[:2], self.n, self.name))


class Windfall(FeastCard):
    id, name, mark = 28, "windfall", "Wf"
    title = tr_noop("Windfall")
    line = tr_noop("An apple drops near you every {n} moves")
    by_level = (70, 50, 32)
    cue, makes = Cue.BEAT, (Cue.MEAL, Cue.GOLD)

    def act(self, world: World, trigger: Trigger) -> AffectedCells:
        if world.tick % self.n or not Food.of(world).is_in_season(world):
            return None
        snake = world.contestants[PLAYER].snake
        dropped = food.drop(world, AppleKind.GROWTH, moved(snake.head, snake.heading, 3))
        return bolts(self.seat(world), dropped)


class Burp(FeastCard):
    id, name, mark = 29, "burp", "Bu"
    title = tr_noop("Burp")
    line = tr_noop("Every third meal hits all round your head, for {n}")
    rarity, by_level = Rarity.UNCOMMON, (6, 12, 24)
    cue, every, makes = Cue.MEAL, 3, (Cue.HIT, Cue.KILL)

    def act(self, world: World, trigger: Trigger) -> AffectedCells:
        head = world.contestants[PLAYER].snake.head
        hit(world, foes_near(world, head, 6), self.n, self.name)
        return cells.around(head, 6)


class Cheese(FeastCard):
    id, name, mark = 30, "cheese", "Ch"
    title = tr_noop("Cheese")
    line = tr_noop("Every room has {n} more mice")
    by_level = (2, 3, 5)
    makes = (Cue.MEAL, Cue.KILL)

    def adjust(self, settings: RoomSettings) -> RoomSettings:
        return replace(settings, mice=settings.mice + self.n)


class Appetite(FeastCard):
    id, name, mark = 31, "appetite", "Ap"
    title = tr_noop("Appetite")
    line = tr_noop("Each meal adds {n} to your multiplier, until the room ends")
    rarity, by_level = Rarity.UNCOMMON, (1, 2, 4)
    cue = Cue.MEAL
    _meals = 0

    def act(self, world: World, trigger: Trigger) -> AffectedCells:
        self._meals += 1
        return [self.seat(world)]

    def multiplier(self, world: World) -> int:
        return self.n * self._meals


class BigBelly(FeastCard):
    id, name, mark = 32, "big-belly", "Be"
    title = tr_noop("Big Belly")
    line = tr_noop("Multiplier +{n} for every 10 segments")
    rarity, by_level = Rarity.RARE, (2, 5, 10)
    cue = Cue.MEAL

    def multiplier(self, world: World) -> int:
        return self.n * (world.contestants[PLAYER].length // 10)


class Omnivore(Bonus):
    name, title = "omnivore", tr_noop("Omnivore")
    line = tr_noop("Every fifth foe that you beat is a meal")
    cue, every = Cue.KILL, 5

    def act(self, world: World, trigger: Trigger) -> AffectedCells:
        food.meal(world, trigger.cell, 1, self.name)
        return [trigger.cell]
