"""The body cards."""

from collections.abc import Iterator
from dataclasses import replace

from snake_tui.descent import body, cells, food, rivals
from snake_tui.descent.cards.card import Card, Touched
from snake_tui.descent.events import Blocked, Dying, Lost, Moved
from snake_tui.descent.kinds import Family
from snake_tui.descent.parts import PLAYER
from snake_tui.descent.settings import RoomSettings, settings_of
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Event, Fate
from snake_tui.engine.world import World
from snake_tui.translation import tr_noop


class BodyCard(Card):
    family = Family.BODY


class Lasso(BodyCard):
    name, title, price = "lasso", tr_noop("Lasso"), 8
    line = tr_noop("Enclose apples and rivals with your body to eat them")
    _inside = 0

    def react(self, world: World, own: Contestant, event: Event) -> Touched:
        if not isinstance(event, Moved):
            return None
        floor = cells.floor_of(world.terrain) & ~cells.bits(own.snake)
        before, self._inside = self._inside, floor & ~max(_areas(floor), key=int.bit_count)
        if not (closed := self._inside & ~before) or closed.bit_count() > floor.bit_count() // 2:
            return None
        inside = cells.cells_in(closed)
        caught = food.devour(world, inside)
        return inside if rivals.strike(world, inside, 6) or caught else None


def _areas(floor: int) -> Iterator[int]:
    while floor:
        *_, area = cells.rings(floor & -floor, floor)
        floor &= ~area
        yield area


class Shed(BodyCard):
    name, title, price = "shed", tr_noop("Shed"), 2
    line = tr_noop("Biting yourself is no crash: the tail falls as apples")

    def react(self, world: World, own: Contestant, event: Event) -> Touched:
        if not (isinstance(event, Blocked) and event.fate is Fate.SELF):
            return None
        kept = list(own.snake).index(event.cell)
        if kept < 3 or body.is_safe(world, own):
            return None
        tail = body.cut(world, own, len(own.snake) - kept)
        food.drop_scraps(world, tail)
        return tail


class LongTongue(BodyCard):
    name, title, price = "long-tongue", tr_noop("Long Tongue"), 5
    line = tr_noop("Eat apples from two cells away")

    def react(self, world: World, own: Contestant, event: Event) -> Touched:
        if isinstance(event, Moved):
            feeds, apples = settings_of(world).feeds, world.apples
            near = [cell for cell in cells.around(own.snake.head, 2) if cell in apples]
            good = [cell for cell in near if feeds.get(apples[cell].kind, 0) > 0]
            for cell in good:
                food.eat(world, own, cell)
            return good
        return None


class HardHead(BodyCard):
    name, title, price = "hard-head", tr_noop("Hard Head"), 7
    line = tr_noop("Smash through the walls inside a room")

    def react(self, world: World, own: Contestant, event: Event) -> Touched:
        if not (isinstance(event, Blocked) and event.fate is Fate.WALL):
            return None
        if cells.is_border(event.cell):
            return None
        world.terrain = replace(world.terrain, walls=world.terrain.walls - {event.cell})
        world.latest.changed.append(event.cell)
        return [event.cell]


class LooseScales(BodyCard):
    name, title, price = "loose-scales", tr_noop("Loose Scales"), 10
    line = tr_noop("Half of what a crash takes falls as apples")

    def react(self, world: World, own: Contestant, event: Event) -> Touched:
        if not (isinstance(event, Lost) and event.seat == PLAYER):
            return None
        if event.fate in (Fate.POISON, Fate.STARVED):
            return None
        return food.drop_scraps(world, event.cells[::2])


class SpareSkin(BodyCard):
    name, title, price = "spare-skin", tr_noop("Spare Skin"), 7
    line = tr_noop("Once, when the run would end, live on at length 25")

    def react(self, world: World, own: Contestant, event: Event) -> Touched:
        if isinstance(event, Dying) and not self.is_spent:
            self.is_spent = True
            body.grow(world, own, 25 - own.length)
            return cells.around(own.snake.head, 3)
        return None


class ColdBlood(BodyCard):
    name, title, price = "cold-blood", tr_noop("Cold Blood"), 11
    line = tr_noop("Time runs a sixth slower, but you score half")
    is_bargain = True

    @classmethod
    def adjust(cls, settings: RoomSettings) -> RoomSettings:
        return replace(settings, tick_ms=settings.tick_ms * 6 // 5, points_percent=50)

    def react(self, world: World, own: Contestant, event: Event) -> Touched:
        return own.snake if isinstance(event, Moved) and world.tick == 4 else None
