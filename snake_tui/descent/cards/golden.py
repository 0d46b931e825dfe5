"""The golden cards."""

from dataclasses import replace

from snake_tui.descent import body, cells, food, rivals
from snake_tui.descent.cards.card import Card, Touched
from snake_tui.descent.events import Fed, MissedGolden
from snake_tui.descent.food import Food
from snake_tui.descent.kinds import Family
from snake_tui.descent.settings import RoomSettings
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Event, Fate
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import AppleKind
from snake_tui.engine.world import World
from snake_tui.translation import tr_noop


class GoldenCard(Card):
    family = Family.GOLDEN

    def react(self, world: World, own: Contestant, event: Event) -> Touched:
        if isinstance(event, Fed) and event.kind is AppleKind.GOLDEN:
            return self.after_golden(world, own, event.cell)
        return None

    def after_golden(self, world: World, own: Contestant, cell: Cell) -> Touched:
        return [cell]


class GoldRush(GoldenCard):
    name, title, price = "gold-rush", tr_noop("Gold Rush"), 5
    line = tr_noop("Golden apples come twice as often")

    @classmethod
    def adjust(cls, settings: RoomSettings) -> RoomSettings:
        return replace(settings, golden_every=settings.golden_every // 2)


class Midas(GoldenCard):
    name, title, price = "midas", tr_noop("Midas"), 3
    line = tr_noop("A golden apple turns the nearest poison to gold")

    def after_golden(self, world: World, own: Contestant, cell: Cell) -> Touched:
        supply = Food.of(world)
        poison = [at for at, kind in supply.fresh(world).items() if kind is AppleKind.POISON]
        if not poison:
            return None
        nearest = min(poison, key=lambda at: cells.distance(at, cell))
        supply.use_up(AppleKind.POISON)
        food.put(world, nearest, AppleKind.GOLDEN)
        return [nearest]


class StarPower(GoldenCard):
    name, title, price = "star-power", tr_noop("Star Power"), 5
    line = tr_noop("After a golden apple, you cannot crash for a while")

    def after_golden(self, world: World, own: Contestant, cell: Cell) -> Touched:
        body.keep_safe(world, own, 50)
        return own.snake


class Flash(GoldenCard):
    name, title, price = "flash", tr_noop("Flash"), 3
    line = tr_noop("A golden apple strikes every rival near it")

    def after_golden(self, world: World, own: Contestant, cell: Cell) -> Touched:
        lit = cells.around(cell, 8)
        rivals.strike(world, lit, 8)
        return lit


class Greed(GoldenCard):
    name, title, price = "greed", tr_noop("Greed"), 4
    line = tr_noop("Golden apples give 4, but each that you miss costs 3")
    is_bargain = True

    @classmethod
    def adjust(cls, settings: RoomSettings) -> RoomSettings:
        return replace(settings, feeds={**settings.feeds, AppleKind.GOLDEN: 4})

    def react(self, world: World, own: Contestant, event: Event) -> Touched:
        if isinstance(event, MissedGolden):
            spare = own.length - world.rules.settings.least_length
            body.hurt(world, own, max(0, min(3, spare)), Fate.STARVED)
            return [event.cell]
        return super().react(world, own, event)
