"""The storm cards: lightning, and the chain."""

from dataclasses import replace

from snake_tui.descent import cells
from snake_tui.descent.parts import PLAYER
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
from snake_tui.descent.second.scoring import Tally
from snake_tui.descent.second.settings import RoomSettings
from snake_tui.engine.world import World
from snake_tui.translation import tr_noop


class StormCard(Card):
    family = Family.STORM


class Spark(StormCard):
    id, name = 16, "spark"
    title = tr_noop("Spark")
    line = tr_noop("Every {every} moves, hits the nearest foe within {reach} cells for {n}")
    by_level = (2, 4, 8)
    cue, every = Cue.BEAT, 12
    makes = (Cue.HIT, Cue.KILL)
    reach, targets = 5, 1

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        seat = state.seat(world)
        return bolts(
            seat, hit(world, foes_near(world, seat, self.reach)[: self.targets], state.n, self.name)
        )


class Arc(StormCard):
    id, name = 17, "arc"
    title = tr_noop("Arc")
    line = tr_noop("Every hit jumps to another foe within {reach} cells, for {n}")
    rarity = Rarity.UNCOMMON
    by_level = (2, 3, 6)
    cue, makes = Cue.HIT, (Cue.HIT, Cue.KILL)
    reach, targets = 5, 1

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        near = foes_near(world, trigger.cell, self.reach)
        others = [cell for cell in near if cell != trigger.cell]
        return bolts(trigger.cell, hit(world, others[: self.targets], state.n, self.name))


class TailWhip(StormCard):
    id, name = 3, "tail-whip"
    title = tr_noop("Tail Whip")
    line = tr_noop("Every {every} moves, hits all foes within {reach} cells of your tail for {n}")
    by_level = (4, 7, 14)
    cue, every = Cue.BEAT, 14
    makes = (Cue.HIT, Cue.KILL)
    reach = 3

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        tail = world.contestants[PLAYER].snake.tail
        struck = hit(world, foes_near(world, tail, self.reach), state.n, self.name)
        return cells.around(tail, self.reach) if struck else None


class Thunder(StormCard):
    id, name = 18, "thunder"
    title = tr_noop("Thunder")
    line = tr_noop("Your action hits all foes within {reach} cells for {n}")
    by_level = (4, 8, 16)
    cue, makes = Cue.ACTION, (Cue.HIT, Cue.KILL)
    reach = 5

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        hit(world, foes_near(world, trigger.cell, self.reach), state.n, self.name)
        return cells.around(trigger.cell, self.reach)


class Flash(StormCard):
    id, name = 19, "flash"
    title = tr_noop("Flash")
    line = tr_noop("A golden apple hits every foe in the room, for {n}")
    rarity = Rarity.UNCOMMON
    by_level = (4, 8, 16)
    cue, makes = Cue.GOLD, (Cue.HIT, Cue.KILL)

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        foes = foes_near(world, trigger.cell, cells.WIDTH + cells.HEIGHT)
        return bolts(trigger.cell, hit(world, foes, state.n, self.name))


class Static(StormCard):
    id, name = 4, "static"
    title = tr_noop("Static")
    line = tr_noop("Each link of your chain adds {n} points to all that scores")
    rarity = Rarity.UNCOMMON
    by_level = (2, 4, 8)
    cue = Cue.HIT

    def points(self, world: World, state: CharmState) -> int:
        return state.n * Tally.of(world).chain

    def gains_from(self, other: Card) -> bool:
        return bool({Cue.LONGER_CHAIN, Cue.MEAL} & other.gives())  # A meal adds a link.


class Dynamo(StormCard):
    id, name = 20, "dynamo"
    title = tr_noop("Dynamo")
    line = tr_noop("Your chain can grow {n} links longer, and lasts {chain_ticks_percent}% as long")
    rarity = Rarity.RARE
    by_level = (3, 7, 14)
    cue = Cue.KILL
    chain_ticks_percent = 150

    def adjust(self, settings: RoomSettings, state: CharmState) -> RoomSettings:
        percent = self.chain_ticks_percent
        return replace(
            settings, chain_card=self.name, more_links=state.n, chain_time_percent=percent
        )

    def gains_from(self, other: Card) -> bool:
        return False

    def gives(self) -> set[Cue]:
        return super().gives() | {Cue.LONGER_CHAIN}


class Grounding(Bonus):
    family = Family.STORM
    name, title = "grounding", tr_noop("Grounding")
    line = tr_noop("With a chain of {chain} or more, a crash costs only the chain")
    chain = 4

    def adjust(self, settings: RoomSettings, state: CharmState) -> RoomSettings:
        return replace(settings, shielding_chain=self.chain)
