"""The poison cards."""

from dataclasses import replace

from snake_tui.descent import body, cells, food, rivals
from snake_tui.descent.cards.card import Card, Touched
from snake_tui.descent.events import BeatPatrol, Crashed, Fed, Lost, Moved
from snake_tui.descent.kinds import Family
from snake_tui.descent.parts import BOSS
from snake_tui.descent.rivals import Venom
from snake_tui.descent.settings import RoomSettings
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Event, Fate
from snake_tui.engine.level import AppleKind
from snake_tui.engine.world import World
from snake_tui.translation import tr_noop


class PoisonCard(Card):
    family = Family.POISON


class VenomTrail(PoisonCard):
    name, title, price = "venom-trail", tr_noop("Venom Trail"), 10
    line = tr_noop("Poison feeds you, and leaves a trail that hurts rivals")

    @classmethod
    def adjust(cls, settings: RoomSettings) -> RoomSettings:
        return replace(settings, feeds={**settings.feeds, AppleKind.POISON: 2})

    def react(self, world: World, own: Contestant, event: Event) -> Touched:
        if isinstance(event, Fed) and event.kind is AppleKind.POISON:
            trail = [cell for cell in own.snake if not cells.is_border(cell)][:14]
            Venom.of(world).spill(world, trail)
            return trail
        return None


class Nibble(PoisonCard):
    name, title, price = "nibble", tr_noop("Nibble"), 10
    line = tr_noop("Brush past poison to eat it safely, for 2 segments")

    def react(self, world: World, own: Contestant, event: Event) -> Touched:
        if not isinstance(event, Moved):
            return None
        near = [cell for cell in cells.around(own.snake.head, 1) if cell in world.apples]
        poison = [cell for cell in near if world.apples[cell].kind is AppleKind.POISON]
        for cell in poison:
            food.eat(world, own, cell, gain=2)
        return poison


class Spit(PoisonCard):
    name, title, price = "spit", tr_noop("Spit"), 8
    line = tr_noop("Face a rival to spit at it. An apple reloads")
    _is_loaded = True

    def react(self, world: World, own: Contestant, event: Event) -> Touched:
        self._is_loaded |= isinstance(event, Fed)
        if isinstance(event, Moved) and self._is_loaded:
            ahead = cells.lane(world.terrain, own.snake.head, own.snake.heading, 8)
            self._is_loaded = not rivals.strike(world, ahead, 4)
            return None if self._is_loaded else ahead
        return None


class Thorns(PoisonCard):
    name, title, price = "thorns", tr_noop("Thorns"), 6
    line = tr_noop("Your body beats patrols, and stings a boss that hits it")

    def react(self, world: World, own: Contestant, event: Event) -> Touched:
        match event:
            case Moved() if rivals.beat_patrols(world, own.snake):
                return own.snake
            case Crashed(seat=seat, fate=Fate.BODY) if seat == BOSS:
                body.hurt(world, world.contestants[BOSS], 6, Fate.POISON)
                return own.snake
        return None


class BitterHarvest(PoisonCard):
    name, title, price = "bitter-harvest", tr_noop("Bitter Harvest"), 11
    line = tr_noop("Apples feed you double, but each one sows poison")
    is_bargain = True

    def react(self, world: World, own: Contestant, event: Event) -> Touched:
        if isinstance(event, Fed) and event.kind is AppleKind.GROWTH:
            body.grow(world, own, 1)
            return [food.place(world, AppleKind.POISON) or event.cell]
        return None


class Leech(PoisonCard):
    name, title, price = "leech", tr_noop("Leech"), 10
    line = tr_noop("Gain a third of what a boss loses, and 3 for a patrol")

    def react(self, world: World, own: Contestant, event: Event) -> Touched:
        match event:
            case Lost(seat=seat, count=lost) if seat == BOSS and lost > 2:
                body.grow(world, own, lost // 3)
                return own.snake
            case BeatPatrol():
                body.grow(world, own, 3)
                return own.snake
        return None
