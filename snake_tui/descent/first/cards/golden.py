"""The golden cards."""

from dataclasses import replace

from snake_tui.descent import body, cells
from snake_tui.descent.events import Fed, MissedGolden
from snake_tui.descent.first import rivals
from snake_tui.descent.first.cards.card import AffectedCells, Card, Family
from snake_tui.descent.first.food import Food
from snake_tui.descent.first.settings import RoomSettings
from snake_tui.engine.apples import Apple
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Event, Fate
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import AppleKind
from snake_tui.engine.world import World
from snake_tui.translation import tr_noop


class GoldenCard(Card):
    family = Family.GOLDEN

    def react(self, world: World, player: Contestant, event: Event) -> AffectedCells:
        if isinstance(event, Fed) and event.kind is AppleKind.GOLDEN:
            return self.after_golden(world, player, event.cell)
        return None

    def after_golden(self, world: World, player: Contestant, cell: Cell) -> AffectedCells:
        return [cell]


class GoldRush(GoldenCard):
    id, name, price = 15, "gold-rush", 4
    title = tr_noop("Gold Rush")
    line = tr_noop("Golden apples come twice as often, and stay longer")

    @classmethod
    def adjust(cls, settings: RoomSettings) -> RoomSettings:
        return replace(
            settings,
            golden_every=settings.golden_every // 2,
            golden_ticks=2 * settings.golden_ticks,
        )


class Midas(GoldenCard):
    id, name, price = 16, "midas", 4
    title = tr_noop("Midas")
    line = tr_noop("A golden apple turns all poison into gold that stays")

    def after_golden(self, world: World, player: Contestant, cell: Cell) -> AffectedCells:
        supply = Food.of(world)
        poison = [at for at, kind in supply.fresh(world).items() if kind is AppleKind.POISON]
        for at in poison:
            supply.use_up(AppleKind.POISON)
            world.apples[at] = Apple(AppleKind.GOLDEN)
        world.latest.changed += poison
        return poison


class StarPower(GoldenCard):
    id, name, price = 17, "star-power", 8
    title = tr_noop("Star Power")
    line = tr_noop("After a golden apple, you cannot crash for a while")
    safe_ticks = 50

    def after_golden(self, world: World, player: Contestant, cell: Cell) -> AffectedCells:
        body.keep_safe(world, player, self.safe_ticks)
        return player.snake


class Flash(GoldenCard):
    id, name, price = 18, "flash", 5
    title = tr_noop("Flash")
    line = tr_noop("A golden apple strikes every rival in the room")
    damage = 7

    def after_golden(self, world: World, player: Contestant, cell: Cell) -> AffectedCells:
        lit = cells.cells_in(cells.floor_of(world.terrain))
        rivals.strike(world, lit, self.damage)
        return cells.around(cell, 6)


class Greed(GoldenCard):
    id, name, price = 19, "greed", 5
    title = tr_noop("Greed")
    line = tr_noop("Golden apples give {gain}, but each that you miss costs {loss}")
    gain, loss = 5, 3

    @classmethod
    def adjust(cls, settings: RoomSettings) -> RoomSettings:
        return replace(settings, feeds={**settings.feeds, AppleKind.GOLDEN: cls.gain})

    def react(self, world: World, player: Contestant, event: Event) -> AffectedCells:
        if isinstance(event, MissedGolden):
            spare = player.length - world.rules.settings.least_length
            body.hurt(world, player, max(0, min(self.loss, spare)), Fate.STARVED)
            return [event.cell]
        return super().react(world, player, event)
