"""Changes to the rules. An elite room has one, a curse keeps one, and each depth adds one."""

from dataclasses import replace

from snake_tui.descent import cells
from snake_tui.descent.parts import PLAYER
from snake_tui.descent.second import critters, flames, food
from snake_tui.descent.second.charms import AffectedCells, Charm, Cue, Trigger
from snake_tui.descent.second.critters import Critters, Species
from snake_tui.descent.second.flames import Flames
from snake_tui.descent.second.scoring import Tally
from snake_tui.descent.second.settings import RoomSettings
from snake_tui.engine.level import AppleKind
from snake_tui.engine.world import World
from snake_tui.translation import tr_noop


class Flares(Charm):
    name, title = "sparks", tr_noop("Sparks")
    line = tr_noop("Every second meal sets its row and column on fire")
    cue, every = Cue.MEAL, 2

    def act(self, world: World, trigger: Trigger) -> AffectedCells:
        x, y = trigger.cell
        Flames.of(world).light(world, flames.row(y) + flames.column(x))
        return [trigger.cell]


class Meteors(Charm):
    name, title = "meteors", tr_noop("Meteors")
    line = tr_noop("Patches of the floor catch fire")
    cue, every = Cue.BEAT, 14

    def act(self, world: World, trigger: Trigger) -> AffectedCells:
        if place := critters.far_place(world, 3):
            Flames.of(world).light(world, cells.around(place, 2), 16)
        return [place] if place else None


class Frenzy(Charm):
    name, title = "frenzy", tr_noop("Frenzy")
    line = tr_noop("Beetles are quicker, and more of them come")

    def adjust(self, settings: RoomSettings) -> RoomSettings:
        return replace(settings, beetle_beat=2, brood=settings.brood + 1)


class Garrison(Charm):
    name, title = "garrison", tr_noop("Garrison")
    line = tr_noop("Four more patrols")

    def adjust(self, settings: RoomSettings) -> RoomSettings:
        return replace(settings, patrols=settings.patrols + 4)


class Blight(Charm):
    name, title = "blight", tr_noop("Blight")
    line = tr_noop("Every third meal sows a poison apple")
    cue, every = Cue.MEAL, 3

    def act(self, world: World, trigger: Trigger) -> AffectedCells:
        return food.place(world, AppleKind.POISON)


class Famine(Charm):
    name, title = "famine", tr_noop("Famine")
    line = tr_noop("No mice or pots, unless a room is about them")

    def adjust(self, settings: RoomSettings) -> RoomSettings:
        return replace(settings, mice=0, pots=0)


class Brittle(Charm):
    name, title = "brittle", tr_noop("Brittle")
    line = tr_noop("A crash takes a third of your length")

    def adjust(self, settings: RoomSettings) -> RoomSettings:
        return replace(settings, length_a_crash_segment=3)


class Ticklish(Charm):
    name, title = "ticklish", tr_noop("Ticklish")
    line = tr_noop("Any loss of segments breaks your chain")
    cue = Cue.LOSS

    def act(self, world: World, trigger: Trigger) -> AffectedCells:
        Tally.of(world).chain = 1
        return [world.contestants[PLAYER].snake.head]


class Embers(Charm):
    name, title = "embers", tr_noop("Embers")
    line = tr_noop("What you beat leaves a fire behind")
    cue = Cue.KILL

    def act(self, world: World, trigger: Trigger) -> AffectedCells:
        Flames.of(world).light(world, [trigger.cell], 40)
        return [trigger.cell]


class Breeding(Charm):
    name, title = "breeding", tr_noop("Breeding")
    line = tr_noop("Every third gnaw breeds a beetle")
    cue, every = Cue.GNAW, 3

    def act(self, world: World, trigger: Trigger) -> AffectedCells:
        critters.hatch(world, trigger.cell, 1)
        return [trigger.cell]


class Pickets(Charm):
    name, title = "pickets", tr_noop("Pickets")
    line = tr_noop("Beaten patrols come back")
    cue, every = Cue.BEAT, 40
    _replaced = 0

    def act(self, world: World, trigger: Trigger) -> AffectedCells:
        if Critters.of(world).beaten[Species.PATROL] == self._replaced:
            return None
        self._replaced += 1
        critters.spawn(world, Species.PATROL, [place := critters.far_place(world)])
        return [place] if place else None


class Cramped(Charm):
    name, title = "cramped", tr_noop("Cramped")
    line = tr_noop("You can hold only four cards")

    def adjust(self, settings: RoomSettings) -> RoomSettings:
        return replace(settings, slots=4)
