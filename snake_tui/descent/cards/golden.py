"""The golden cards."""

from dataclasses import replace

from snake_tui.descent import body, cells, rivals
from snake_tui.descent.cards.card import Card, Touched
from snake_tui.descent.events import Fed, MissedGolden
from snake_tui.descent.food import Food
from snake_tui.descent.kinds import Family
from snake_tui.descent.settings import RoomSettings
from snake_tui.engine.apples import Apple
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
    name, title, price = "gold-rush", tr_noop("Gold Rush"), 4
    line = tr_noop("Golden apples come twice as often, and stay longer")

    @classmethod
    def adjust(cls, settings: RoomSettings) -> RoomSettings:
        return replace(
            settings,
            golden_every=settings.golden_every // 2,
            golden_ticks=2 * settings.golden_ticks,
        )


class Midas(GoldenCard):
    name, title, price = "midas", tr_noop("Midas"), 4
    line = tr_noop("A golden apple turns all poison into gold that stays")

    def after_golden(self, world: World, own: Contestant, cell: Cell) -> Touched:
        supply = Food.of(world)
        poison = [at for at, kind in supply.fresh(world).items() if kind is AppleKind.POISON]
        for at in poison:
            supply.use_up(AppleKind.POISON)
            world.apples[at] = Apple(AppleKind.GOLDEN)
        world.latest.changed += poison
        return poison


class StarPower(GoldenCard):
    name, title, price = "star-power", tr_noop("Star Power"), 8
    line = tr_noop("After a golden apple, you cannot crash for a while")

    def after_golden(self, world: World, own: Contestant, cell: Cell) -> Touched:
        body.keep_safe(world, own, 50)
        return own.snake


class Flash(GoldenCard):
    name, title, price = "flash", tr_noop("Flash"), 5
    line = tr_noop("A golden apple strikes every rival in the room")

    def after_golden(self, world: World, own: Contestant, cell: Cell) -> Touched:
        lit = cells.cells_in(cells.floor_of(world.terrain))
        rivals.strike(world, lit, 7)
        return cells.around(cell, 6)


class Greed(GoldenCard):
    name, title, price = "greed", tr_noop("Greed"), 5
    line = tr_noop("Golden apples give 5, but each that you miss costs 3")
    is_bargain = True

    @classmethod
    def adjust(cls, settings: RoomSettings) -> RoomSettings:
        return replace(settings, feeds={**settings.feeds, AppleKind.GOLDEN: 5})

    def react(self, world: World, own: Contestant, event: Event) -> Touched:
        if isinstance(event, MissedGolden):
            spare = own.length - world.rules.settings.least_length
            body.hurt(world, own, max(0, min(3, spare)), Fate.STARVED)
            return [event.cell]
        return super().react(world, own, event)
