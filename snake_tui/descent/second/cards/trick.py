"""The trick cards: more actions, and more from each."""

from collections.abc import Sequence
from dataclasses import replace

from snake_tui.descent import cells
from snake_tui.descent.parts import PLAYER, Deed, Deeds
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
from snake_tui.translation import tr, tr_n, tr_noop


class TrickCard(Card):
    family = Family.TRICK


class QuickWits(TrickCard):
    id, name = 36, "quick-wits"
    title = tr_noop("Quick Wits")
    line = tr_noop("Your action is ready {n} moves sooner")
    by_level = (12, 20, 28)
    makes = (Cue.ACTION,)

    def adjust(self, settings: RoomSettings, state: CharmState) -> RoomSettings:
        return replace(settings, recharge=settings.recharge - state.n)

    def uses(self, world: World, state: CharmState) -> int:
        return Deeds.of(world).counts[Deed.ACTIONS]

    def deed(self, times: int) -> str:
        return tr_n("{count:,} quick recharge", "{count:,} quick recharges", times)


class Fireworks(TrickCard):
    id, name = 37, "fireworks"
    title = tr_noop("Fireworks")
    line = tr_noop("Your action hits the {targets:word} nearest foes within {reach} cells for {n}")
    by_level = (4, 8, 16)
    cue, makes = Cue.ACTION, (Cue.HIT, Cue.KILL)
    reach, targets = 9, 3

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        seat = state.seat(world)
        return bolts(
            seat, hit(world, foes_near(world, seat, self.reach)[: self.targets], state.n, self.name)
        )


class Momentum(TrickCard):
    id, name = 38, "momentum"
    title = tr_noop("Momentum")
    line = tr_noop("Each foe that you beat brings your action {n} moves nearer")
    rarity = Rarity.UNCOMMON
    by_level = (4, 7, 12)
    cue, makes = Cue.KILL, (Cue.ACTION,)

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        Power.of(world).ready_at -= state.n
        return [state.seat(world)]

    def deed(self, times: int) -> str:
        return tr_n("{count:,} speed-up", "{count:,} speed-ups", times)


class Smoke(TrickCard):
    id, name = 39, "smoke"
    title = tr_noop("Smoke")
    line = tr_noop(
        "Your action dazes all foes within {reach} cells for {n} moves, but a boss only briefly"
    )
    by_level = (20, 32, 50)
    cue = Cue.ACTION
    reach = 6

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        combat.daze(world, foes_near(world, trigger.cell, self.reach), state.n, self.name)
        return cells.around(trigger.cell, self.reach)

    def deed(self, times: int) -> str:
        return tr_n("{count:,} daze", "{count:,} dazes", times)

    def is_aimed(self) -> bool:
        return True


class SecondWind(TrickCard):
    id, name = 40, "second-wind"
    title = tr_noop("Second Wind")
    line = tr_noop("One action in {n} is a meal, if a foe is within {reach} cells")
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
    id, name = 11, "flourish"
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
    id, name = 41, "echo"
    title = tr_noop("Echo")
    line = tr_noop("Your action sets off each of your cards that attacks, ×{n}")
    rarity = Rarity.RARE
    by_level = (1, 2, 3)
    cue, makes = Cue.ACTION, (Cue.HIT, Cue.KILL)

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        others = (other for other in Hand.of(world).card_states if other is not state)
        hitters = [other for other in others if other.charm.does_harm()]
        for hitter in hitters * state.n:
            set_off(world, hitter, trigger)
        return [hitter.seat(world) for hitter in hitters]

    def deed(self, times: int) -> str:
        return tr_n("{count:,} echo", "{count:,} echoes", times)

    def gives(self) -> set[Cue]:
        return set()  # Only the cards that it sets off do.

    def gains_from(self, other: Card) -> bool:
        return other.attacks() or super().gains_from(other)

    def lack(self, others: Sequence[Card], *, has_own_venom: bool) -> str:
        return "" if any(other.attacks() for other in others) else tr("a card that attacks")


class Sleight(Bonus):
    family = Family.TRICK
    name, title = "sleight", tr_noop("Sleight")
    line = tr_noop("Every meal counts as your action for your cards")
    cue = Cue.MEAL

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        cue(world, Cue.ACTION, head := world.contestants[PLAYER].snake.head, self.name)
        return [head]

    def deed(self, times: int) -> str:
        return tr_n("{count:,} free action", "{count:,} free actions", times)
