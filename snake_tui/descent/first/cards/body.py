"""The body cards."""

from dataclasses import replace

from snake_tui.descent import body, cells
from snake_tui.descent.events import Blocked, Dying, Lost, Moved
from snake_tui.descent.first import food, rivals
from snake_tui.descent.first.cards.card import (
    COSTLY_RESCUE,
    FREE_RESCUE,
    AffectedCells,
    Card,
    Family,
)
from snake_tui.descent.first.settings import RoomSettings, settings_of
from snake_tui.descent.parts import PLAYER
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Event, Fate
from snake_tui.engine.world import World
from snake_tui.translation import tr_noop


class BodyCard(Card):
    family = Family.BODY


class Lasso(BodyCard):
    id, name, price = 22, "lasso", 8
    title = tr_noop("Lasso")
    line = tr_noop("Enclose apples and rivals with your body to eat them")
    damage = 6
    _inside = 0

    def react(self, world: World, player: Contestant, event: Event) -> AffectedCells:
        if not isinstance(event, Moved):
            return None
        floor = cells.floor_of(world.terrain) & ~cells.bits(player.snake)
        before, self._inside = self._inside, cells.enclosed(floor)
        if not (closed := self._inside & ~before) or closed.bit_count() > floor.bit_count() // 2:
            return None
        inside = cells.cells_in(closed)
        caught = food.devour(world, inside)
        return inside if rivals.strike(world, inside, self.damage) or caught else None


class Shed(BodyCard):
    id, name, price = 4, "shed", 2
    title = tr_noop("Shed")
    line = tr_noop("Biting yourself is no crash: the tail falls as apples")
    priority = COSTLY_RESCUE

    def react(self, world: World, player: Contestant, event: Event) -> AffectedCells:
        if not (isinstance(event, Blocked) and event.fate is Fate.SELF):
            return None
        kept = list(player.snake).index(event.cell)
        if kept < 3 or body.is_safe(world, player):
            return None
        tail = body.cut(world, player, len(player.snake) - kept)
        food.drop_scraps(world, tail)
        return tail


class LongTongue(BodyCard):
    id, name, price = 23, "long-tongue", 5
    title = tr_noop("Long Tongue")
    line = tr_noop("Eat apples from two cells away")

    def react(self, world: World, player: Contestant, event: Event) -> AffectedCells:
        if isinstance(event, Moved):
            feeds, apples = settings_of(world).feeds, world.apples
            near = [cell for cell in cells.around(player.snake.head, 2) if cell in apples]
            good = [cell for cell in near if feeds.get(apples[cell].kind, 0) > 0]
            for cell in good:
                food.eat(world, player, cell)
            return good
        return None


class HardHead(BodyCard):
    id, name, price = 1, "hard-head", 7
    title = tr_noop("Hard Head")
    line = tr_noop("Smash through the walls inside a room")
    priority = FREE_RESCUE

    def react(self, world: World, player: Contestant, event: Event) -> AffectedCells:
        if not (isinstance(event, Blocked) and event.fate is Fate.WALL):
            return None
        if cells.is_border(event.cell):
            return None
        world.terrain = replace(world.terrain, walls=world.terrain.walls - {event.cell})
        world.latest.changed.append(event.cell)
        return [event.cell]


class LooseScales(BodyCard):
    id, name, price = 24, "loose-scales", 10
    title = tr_noop("Loose Scales")
    line = tr_noop("Half of what a crash takes falls as apples")

    def react(self, world: World, player: Contestant, event: Event) -> AffectedCells:
        if not (isinstance(event, Lost) and event.seat == PLAYER):
            return None
        if event.fate in (Fate.POISON, Fate.STARVED):
            return None
        return food.drop_scraps(world, event.cells[::2])


class SpareSkin(BodyCard):
    id, name, price = 25, "spare-skin", 7
    title = tr_noop("Spare Skin")
    line = tr_noop("Once, when the run would end, live on at length {length}")
    length = 25

    def react(self, world: World, player: Contestant, event: Event) -> AffectedCells:
        if isinstance(event, Dying) and not self.is_spent:
            self.is_spent = True
            body.grow(world, player, self.length - player.length)
            return cells.around(player.snake.head, 3)
        return None


class ColdBlood(BodyCard):
    id, name, price = 26, "cold-blood", 11
    title = tr_noop("Cold Blood")
    line = tr_noop("Time runs a sixth slower, but you score half")

    @classmethod
    def adjust(cls, settings: RoomSettings) -> RoomSettings:
        return replace(settings, tick_ms=settings.tick_ms * 6 // 5, points_percent=50)

    def react(self, world: World, player: Contestant, event: Event) -> AffectedCells:
        return player.snake if isinstance(event, Moved) and world.tick == 4 else None
