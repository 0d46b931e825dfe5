"""The gold cards: golden apples, points and savings."""

from snake_tui.descent import body
from snake_tui.descent.parts import PLAYER, Deed, Deeds
from snake_tui.descent.second import food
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
from snake_tui.engine.level import AppleKind
from snake_tui.engine.world import World
from snake_tui.translation import tr_n, tr_noop


class GoldCard(Card):
    family = Family.GOLD


class GoldRush(GoldCard):
    id, name = 21, "gold-rush"
    title = tr_noop("Gold Rush")
    line = tr_noop("A golden apple appears every {n} moves")
    by_level = (120, 85, 55)
    cue, makes = Cue.BEAT, (Cue.GOLD, Cue.MEAL)

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        if world.tick % state.n or not Food.of(world).is_in_season(world):
            return None
        return bolts(state.seat(world), food.place(world, AppleKind.GOLDEN))

    def deed(self, times: int) -> str:
        return tr_n("{count:,} golden apple", "{count:,} golden apples", times)


class Midas(GoldCard):
    id, name = 5, "midas"
    title = tr_noop("Midas")
    line = tr_noop("Every {n} foes that you beat leave a golden apple")
    rarity = Rarity.UNCOMMON
    by_level = (10, 7, 4)
    cue, makes = Cue.KILL, (Cue.GOLD, Cue.MEAL)

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        state.store += 1
        if state.store < state.n:
            return None
        state.store = 0
        return food.drop(world, AppleKind.GOLDEN, trigger.cell)

    def deed(self, times: int) -> str:
        return tr_n("{count:,} golden apple", "{count:,} golden apples", times)


class Greed(GoldCard):
    id, name = 6, "greed"
    title = tr_noop("Greed")
    line = tr_noop("All that scores is worth {n} points more")
    rarity = Rarity.UNCOMMON
    by_level = (6, 14, 30)
    cue = Cue.HIT

    def points(self, world: World, state: CharmState) -> int:
        return state.n

    def gains_from(self, other: Card) -> bool:
        return False


class StarPower(GoldCard):
    id, name = 22, "star-power"
    title = tr_noop("Star Power")
    line = tr_noop("After a golden apple, only hunger can hurt you for {n} moves")
    rarity = Rarity.UNCOMMON
    by_level = (20, 32, 50)
    cue = Cue.GOLD

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        body.keep_safe(world, player := world.contestants[PLAYER], state.n)
        return player.snake

    def deed(self, times: int) -> str:
        return tr_n("{count:,} safe spell", "{count:,} safe spells", times)


class CoinToss(GoldCard):
    id, name = 23, "coin-toss"
    title = tr_noop("Coin Toss")
    line = tr_noop(
        "A golden apple hits the {targets:word} nearest foes within {reach} cells for {n}"
    )
    by_level = (8, 16, 32)
    cue, makes = Cue.GOLD, (Cue.HIT, Cue.KILL)
    reach, targets = 12, 4

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        seat = state.seat(world)
        return bolts(
            seat, hit(world, foes_near(world, seat, self.reach)[: self.targets], state.n, self.name)
        )


class HeavyPurse(GoldCard):
    id, name = 24, "heavy-purse"
    title = tr_noop("Heavy Purse")
    line = tr_noop(
        "Every {every} moves, hits a foe within {reach} cells for {n} per golden apple of this room"
    )
    by_level = (3, 6, 10)
    cue, every = Cue.BEAT, 20
    makes = (Cue.HIT, Cue.KILL)
    reach, targets = 6, 1

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        seat = state.seat(world)
        damage = state.n * Deeds.of(world).counts[Deed.GOLDEN]
        foes = foes_near(world, seat, self.reach)[: self.targets] if damage else []
        return bolts(seat, hit(world, foes, damage, self.name))

    def gains_from(self, other: Card) -> bool:
        return Cue.GOLD in other.gives()


class Hoard(GoldCard):
    id, name = 25, "hoard"
    title = tr_noop("Hoard")
    line = tr_noop(
        "Every {every:nth} golden apple of a room adds {n} to your multiplier, for the whole run"
    )
    rarity = Rarity.RARE
    by_level = (1, 2, 3)
    cue, every = Cue.GOLD, 2

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        state.store += state.n
        return [state.seat(world)]

    def multiplier(self, world: World, state: CharmState) -> int:
        return state.store


class Magnet(Bonus):
    family = Family.GOLD
    name, title = "magnet", tr_noop("Magnet")
    line = tr_noop("Golden apples fly to you from across the room")
    cue, every = Cue.BEAT, 10
    apples = 1  # At a time.

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        golden = [at for at, apple in world.apples.items() if apple.kind is AppleKind.GOLDEN]
        return bolts(trigger.cell, food.eat_all(world, golden[: self.apples], self.name))
