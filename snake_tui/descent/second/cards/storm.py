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
    id, name, mark = 16, "spark", "Sk"
    title = tr_noop("Spark")
    line = tr_noop("Hits the nearest foe for {n}, every second or so")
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
    id, name, mark = 17, "arc", "Ar"
    title = tr_noop("Arc")
    line = tr_noop("Every hit jumps on to another foe, for {n}")
    rarity = Rarity.UNCOMMON
    by_level = (2, 3, 6)
    cue, makes = Cue.HIT, (Cue.HIT, Cue.KILL)
    reach, targets = 5, 1

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        near = foes_near(world, trigger.cell, self.reach)
        others = [cell for cell in near if cell != trigger.cell]
        return bolts(trigger.cell, hit(world, others[: self.targets], state.n, self.name))


class TailWhip(StormCard):
    id, name, mark = 3, "tail-whip", "Tw"
    title = tr_noop("Tail Whip")
    line = tr_noop("Your tail hits all that is near it, for {n}")
    by_level = (4, 7, 14)
    cue, every = Cue.BEAT, 14
    makes = (Cue.HIT, Cue.KILL)
    reach = 3

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        tail = world.contestants[PLAYER].snake.tail
        struck = hit(world, foes_near(world, tail, self.reach), state.n, self.name)
        return cells.around(tail, self.reach) if struck else None


class Thunder(StormCard):
    id, name, mark = 18, "thunder", "Th"
    title = tr_noop("Thunder")
    line = tr_noop("Your action hits all round your head, for {n}")
    by_level = (4, 8, 16)
    cue, makes = Cue.ACTION, (Cue.HIT, Cue.KILL)
    reach = 5

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        hit(world, foes_near(world, trigger.cell, self.reach), state.n, self.name)
        return cells.around(trigger.cell, self.reach)


class Flash(StormCard):
    id, name, mark = 19, "flash", "Fl"
    title = tr_noop("Flash")
    line = tr_noop("A golden apple hits every foe in the room, for {n}")
    rarity = Rarity.UNCOMMON
    by_level = (4, 8, 16)
    cue, makes = Cue.GOLD, (Cue.HIT, Cue.KILL)

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        foes = foes_near(world, trigger.cell, cells.WIDTH + cells.HEIGHT)
        return bolts(trigger.cell, hit(world, foes, state.n, self.name))


class Static(StormCard):
    id, name, mark = 4, "static", "St"
    title = tr_noop("Static")
    line = tr_noop("Each link of your chain adds {n} points to all that scores")
    rarity = Rarity.UNCOMMON
    by_level = (2, 4, 8)
    cue = Cue.HIT

    def points(self, world: World, state: CharmState) -> int:
        return state.n * Tally.of(world).chain


class Dynamo(StormCard):
    id, name, mark = 20, "dynamo", "Dy"
    title = tr_noop("Dynamo")
    line = tr_noop("Your chain slips later, and can grow {n} longer")
    rarity = Rarity.RARE
    by_level = (3, 7, 14)
    cue = Cue.KILL
    chain_ticks_percent = 150

    def adjust(self, settings: RoomSettings, state: CharmState) -> RoomSettings:
        ticks = settings.chain_ticks * self.chain_ticks_percent // 100
        return replace(settings, longest_chain=settings.longest_chain + state.n, chain_ticks=ticks)


class Grounding(Bonus):
    family = Family.STORM
    name, title = "grounding", tr_noop("Grounding")
    line = tr_noop("With a chain of {chain} or more, a crash costs only the chain")
    chain = 4

    def adjust(self, settings: RoomSettings, state: CharmState) -> RoomSettings:
        return replace(settings, shielding_chain=self.chain)
