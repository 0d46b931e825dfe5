"""The charms that make a run harder: elite rules, curses, and the rules that depths add."""

from dataclasses import replace

from snake_tui.descent import cells
from snake_tui.descent.parts import PLAYER
from snake_tui.descent.second import critters, flames, food
from snake_tui.descent.second.charms import AffectedCells, Charm, CharmState, Cue, Trigger
from snake_tui.descent.second.critters import Critters
from snake_tui.descent.second.flames import Flames
from snake_tui.descent.second.scoring import Tally
from snake_tui.descent.second.settings import RoomSettings
from snake_tui.descent.second.species import Species
from snake_tui.engine.level import AppleKind
from snake_tui.engine.world import World
from snake_tui.translation import tr_noop


class Flares(Charm):
    name, title = "sparks", tr_noop("Flares")
    line = tr_noop("Every {every:nth} meal sets its row and column on fire")
    cue, every = Cue.MEAL, 2

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        x, y = trigger.cell
        Flames.of(world).light(world, flames.row(y) + flames.column(x))
        return [trigger.cell]


class Meteors(Charm):
    name, title = "meteors", tr_noop("Meteors")
    line = tr_noop("Patches of the floor catch fire")
    cue, every = Cue.BEAT, 14
    distance = 3  # From the head.
    radius = 2
    fire_ticks = 16

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        if place := critters.far_place(world, self.distance):
            Flames.of(world).light(world, cells.around(place, self.radius), self.fire_ticks)
        return [place] if place else None


class Frenzy(Charm):
    name, title = "frenzy", tr_noop("Frenzy")
    line = tr_noop("Beetles are quicker, and more of them come")
    beetle_beat = 2
    more_brood = 1

    def adjust(self, settings: RoomSettings, state: CharmState) -> RoomSettings:
        return replace(
            settings, beetle_beat=self.beetle_beat, brood=settings.brood + self.more_brood
        )


class Garrison(Charm):
    name, title = "garrison", tr_noop("Garrison")
    line = tr_noop("{more_patrols:Word} more patrols")
    more_patrols = 4

    def adjust(self, settings: RoomSettings, state: CharmState) -> RoomSettings:
        return replace(settings, patrols=settings.patrols + self.more_patrols)


class Blight(Charm):
    name, title = "blight", tr_noop("Blight")
    line = tr_noop("Every {every:nth} meal sows a poison apple")
    cue, every = Cue.MEAL, 3

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        return food.place(world, AppleKind.POISON)


class Famine(Charm):
    name, title = "famine", tr_noop("Famine")
    line = tr_noop("No mice or pots, unless a room is about them")
    mice, pots = 0, 0

    def adjust(self, settings: RoomSettings, state: CharmState) -> RoomSettings:
        return replace(settings, mice=self.mice, pots=self.pots)


class Brittle(Charm):
    name, title = "brittle", tr_noop("Brittle")
    line = tr_noop("A crash takes {share:part} of your length")
    share = 3

    def adjust(self, settings: RoomSettings, state: CharmState) -> RoomSettings:
        return replace(settings, length_a_crash_segment=self.share)


class Ticklish(Charm):
    name, title = "ticklish", tr_noop("Ticklish")
    line = tr_noop("Any loss of segments breaks your chain")
    cue = Cue.LOSS

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        Tally.of(world).break_chain()
        return [world.contestants[PLAYER].snake.head]


class Embers(Charm):
    name, title = "embers", tr_noop("Embers")
    line = tr_noop("What you beat leaves a fire behind")
    cue = Cue.KILL
    fire_ticks = 40

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        Flames.of(world).light(world, [trigger.cell], self.fire_ticks)
        return [trigger.cell]


class Breeding(Charm):
    name, title = "breeding", tr_noop("Breeding")
    line = tr_noop("Every {every:nth} gnaw breeds a beetle")
    cue, every = Cue.GNAW, 3
    beetles = 1

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        critters.hatch(world, trigger.cell, self.beetles)
        return [trigger.cell]


class Pickets(Charm):
    name, title = "pickets", tr_noop("Pickets")
    line = tr_noop("Beaten patrols come back")
    cue, every = Cue.BEAT, 40

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        if Critters.of(world).beaten[Species.PATROL] == state.count:  # All have come back.
            return None
        state.count += 1
        critters.spawn(world, Species.PATROL, [place := critters.far_place(world)])
        return [place] if place else None


class Cramped(Charm):
    name, title = "cramped", tr_noop("Cramped")
    line = tr_noop("You have at most {slots:word} slots for cards")
    slots = 4

    def adjust(self, settings: RoomSettings, state: CharmState) -> RoomSettings:
        return replace(settings, slots=min(self.slots, settings.slots))
