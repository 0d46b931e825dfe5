"""The feast cards: more meals, and more from each."""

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
from snake_tui.descent.second.settings import RoomSettings
from snake_tui.engine.geometry import moved
from snake_tui.engine.level import AppleKind
from snake_tui.engine.world import World
from snake_tui.translation import tr_n, tr_noop


class FeastCard(Card):
    family = Family.FEAST


class LongTongue(FeastCard):
    id, name = 26, "long-tongue"
    title = tr_noop("Long Tongue")
    line = tr_noop("You eat apples and mice from {n} cells away")
    by_level = (2, 3, 4)
    cue, makes = Cue.BEAT, (Cue.MEAL, Cue.GOLD)

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        return bolts(trigger.cell, combat.gulp(world, trigger.cell, state.n, self.name))

    def gives(self) -> set[Cue]:
        return super().gives() | {Cue.KILL}


class Pips(FeastCard):
    id, name = 27, "pips"
    title = tr_noop("Pips")
    line = tr_noop("A meal hits the {targets:word} nearest foes within {reach} cells for {n}")
    by_level = (3, 6, 12)
    cue, makes = Cue.MEAL, (Cue.HIT, Cue.KILL)
    reach, targets = 9, 2

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        seat = state.seat(world)
        return bolts(
            seat, hit(world, foes_near(world, seat, self.reach)[: self.targets], state.n, self.name)
        )


class Windfall(FeastCard):
    id, name = 28, "windfall"
    title = tr_noop("Windfall")
    line = tr_noop("An apple drops near you every {n} moves")
    by_level = (70, 50, 32)
    cue, makes = Cue.BEAT, (Cue.MEAL, Cue.GOLD)
    ahead = 3  # Cells from the head.

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        if world.tick % state.n or not Food.of(world).is_in_season(world):
            return None
        snake = world.contestants[PLAYER].snake
        dropped = food.drop(world, AppleKind.GROWTH, moved(snake.head, snake.heading, self.ahead))
        return bolts(state.seat(world), dropped)

    def deed(self, times: int) -> str:
        return tr_n("{count:,} apple", "{count:,} apples", times)


class Burp(FeastCard):
    id, name = 29, "burp"
    title = tr_noop("Burp")
    line = tr_noop("Every {every:nth} meal hits all foes within {reach} cells for {n}")
    rarity = Rarity.UNCOMMON
    by_level = (6, 12, 24)
    cue, every = Cue.MEAL, 3
    makes = (Cue.HIT, Cue.KILL)
    reach = 6

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        head = world.contestants[PLAYER].snake.head
        hit(world, foes_near(world, head, self.reach), state.n, self.name)
        return cells.around(head, self.reach)


class Cheese(FeastCard):
    id, name = 30, "cheese"
    title = tr_noop("Cheese")
    line = tr_noop("Every room begins with {n} more mice")
    by_level = (2, 3, 5)
    makes = (Cue.MEAL, Cue.KILL)

    def adjust(self, settings: RoomSettings, state: CharmState) -> RoomSettings:
        return replace(settings, mice=settings.mice + state.n)

    def uses(self, world: World, state: CharmState) -> int:
        return state.n

    def deed(self, times: int) -> str:
        return tr_n("{count:,} mouse", "{count:,} mice", times)

    def gives(self) -> set[Cue]:
        return super().gives() | {Cue.HIT}  # To catch a mouse with the head is a hit.


class Appetite(FeastCard):
    id, name = 31, "appetite"
    title = tr_noop("Appetite")
    line = tr_noop("Each meal adds {n} to your multiplier, until the room ends")
    rarity = Rarity.UNCOMMON
    by_level = (1, 2, 4)
    cue = Cue.MEAL

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        state.count += 1
        return [state.seat(world)]

    def multiplier(self, world: World, state: CharmState) -> int:
        return state.n * state.count


class BigBelly(FeastCard):
    id, name = 32, "big-belly"
    title = tr_noop("Big Belly")
    line = tr_noop("Multiplier +{n} for every {segments} segments")
    rarity = Rarity.RARE
    by_level = (2, 5, 10)
    cue = Cue.MEAL
    segments = 10

    def multiplier(self, world: World, state: CharmState) -> int:
        return state.n * (world.contestants[PLAYER].length // self.segments)

    def gains_from(self, other: Card) -> bool:
        return Cue.GROWTH in other.gives()


class Omnivore(Bonus):
    family = Family.FEAST
    name, title = "omnivore", tr_noop("Omnivore")
    line = tr_noop("Every {every:nth} foe that you beat is a meal")
    cue, every = Cue.KILL, 5
    segments = 1

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        food.meal(world, trigger.cell, self.segments, self.name)
        return [trigger.cell]
