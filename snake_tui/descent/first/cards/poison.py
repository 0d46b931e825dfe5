"""The poison cards."""

from dataclasses import replace

from snake_tui.descent import body, cells
from snake_tui.descent.events import BeatPatrol, Crashed, Fed, Lost, Moved
from snake_tui.descent.first import food, rivals
from snake_tui.descent.first.cards.card import AffectedCells, Card, Family
from snake_tui.descent.first.rivals import Venom
from snake_tui.descent.first.settings import RoomSettings
from snake_tui.descent.parts import BOSS
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Event, Fate
from snake_tui.engine.level import AppleKind
from snake_tui.engine.world import World
from snake_tui.translation import tr_noop


class PoisonCard(Card):
    family = Family.POISON


class VenomTrail(PoisonCard):
    id, name, price = 6, "venom-trail", 10
    title = tr_noop("Venom Trail")
    line = tr_noop("Poison feeds you, and leaves a trail that hurts rivals")
    gain, trail_length = 2, 14

    @classmethod
    def adjust(cls, settings: RoomSettings) -> RoomSettings:
        return replace(settings, feeds={**settings.feeds, AppleKind.POISON: cls.gain})

    def react(self, world: World, player: Contestant, event: Event) -> AffectedCells:
        if isinstance(event, Fed) and event.kind is AppleKind.POISON:
            inside = [cell for cell in player.snake if not cells.is_border(cell)]
            trail = inside[: self.trail_length]
            Venom.of(world).spill(world, trail)
            return trail
        return None


class Nibble(PoisonCard):
    id, name, price = 5, "nibble", 10
    title = tr_noop("Nibble")
    line = tr_noop("Brush past poison to eat it safely, for {gain} segments")
    gain = 2

    def react(self, world: World, player: Contestant, event: Event) -> AffectedCells:
        if not isinstance(event, Moved):
            return None
        near = [cell for cell in cells.around(player.snake.head, 1) if cell in world.apples]
        poison = [cell for cell in near if world.apples[cell].kind is AppleKind.POISON]
        for cell in poison:
            food.eat(world, player, cell, self.gain)
        return poison


class Spit(PoisonCard):
    id, name, price = 7, "spit", 8
    title = tr_noop("Spit")
    line = tr_noop("Face a rival to spit at it. An apple reloads")
    reach, damage = 8, 4
    _is_loaded = True

    def react(self, world: World, player: Contestant, event: Event) -> AffectedCells:
        if isinstance(event, Fed):
            self._is_loaded = True
        if isinstance(event, Moved) and self._is_loaded:
            ahead = cells.lane(world.terrain, player.snake.head, player.snake.heading, self.reach)
            self._is_loaded = not rivals.strike(world, ahead, self.damage)
            return None if self._is_loaded else ahead
        return None


class Thorns(PoisonCard):
    id, name, price = 8, "thorns", 6
    title = tr_noop("Thorns")
    line = tr_noop("Your body beats patrols, and stings a boss that hits it")
    damage = 6

    def react(self, world: World, player: Contestant, event: Event) -> AffectedCells:
        match event:
            case Moved() if rivals.beat_patrols(world, player.snake):
                return player.snake
            case Crashed(seat=seat, fate=Fate.BODY) if seat == BOSS:
                body.hurt(world, world.contestants[BOSS], self.damage, Fate.POISON)
                return player.snake
        return None


class BitterHarvest(PoisonCard):
    id, name, price = 9, "bitter-harvest", 11
    title = tr_noop("Bitter Harvest")
    line = tr_noop("Apples feed you double, but each one sows poison")

    def react(self, world: World, player: Contestant, event: Event) -> AffectedCells:
        if isinstance(event, Fed) and event.kind is AppleKind.GROWTH:
            body.grow(world, player, 1)
            return [food.place(world, AppleKind.POISON) or event.cell]
        return None


class Leech(PoisonCard):
    id, name, price = 10, "leech", 10
    title = tr_noop("Leech")
    line = tr_noop("Gain a third of what a boss loses, and {gain} for a patrol")
    gain = 3

    def react(self, world: World, player: Contestant, event: Event) -> AffectedCells:
        match event:
            case Lost(seat=seat, count=lost) if seat == BOSS and lost > 2:
                body.grow(world, player, lost // 3)
                return player.snake
            case BeatPatrol():
                body.grow(world, player, self.gain)
                return player.snake
        return None
