"""The reverse cards. Two give new ways to reverse, and two reward any reversal."""

from dataclasses import replace

from snake_tui.descent import body, cells, food, rivals
from snake_tui.descent.cards.card import Card, Touched
from snake_tui.descent.events import Blocked
from snake_tui.descent.kinds import Family
from snake_tui.descent.settings import RoomSettings
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Event, Fate, Reversed
from snake_tui.engine.rule_settings import UTurn
from snake_tui.engine.world import World
from snake_tui.translation import tr_noop


class ReverseCard(Card):
    family = Family.REVERSE


class AboutFace(ReverseCard):
    name, title, price = "about-face", tr_noop("About Face"), 3
    line = tr_noop("Steer backward or into yourself to reverse, 3 times a room")
    uses = 3

    @classmethod
    def adjust(cls, settings: RoomSettings) -> RoomSettings:
        return replace(settings, u_turn=UTurn.MADE)

    def react(self, world: World, own: Contestant, event: Event) -> Touched:
        snake = own.snake
        if not (isinstance(event, Blocked) and event.fate is Fate.SELF):
            return None
        if not self.uses:
            if snake.heading is snake.joints(snake.head)[1]:
                body.straighten(own)
            return None
        self.uses -= 1
        body.reverse(world, own)
        return [snake.head]


class Bounce(ReverseCard):
    name, title, price = "bounce", tr_noop("Bounce"), 14
    line = tr_noop("The first crash of each room only reverses you")
    _is_used = False

    def react(self, world: World, own: Contestant, event: Event) -> Touched:
        if not isinstance(event, Blocked) or self._is_used or body.is_safe(world, own):
            return None
        self._is_used = True
        body.reverse(world, own)
        return [event.cell]


class SecondWind(ReverseCard):
    name, title, price = "second-wind", tr_noop("Second Wind"), 5
    line = tr_noop("Each time that you reverse, you grow by 3")

    def react(self, world: World, own: Contestant, event: Event) -> Touched:
        if isinstance(event, Reversed):
            body.grow(world, own, 3)
            return own.snake
        return None


class TailWhip(ReverseCard):
    name, title, price = "tail-whip", tr_noop("Tail Whip"), 6
    line = tr_noop("Reversing eats and strikes all that is near your ends")

    def react(self, world: World, own: Contestant, event: Event) -> Touched:
        if not isinstance(event, Reversed):
            return None
        near = sorted({*cells.around(own.snake.head, 5), *cells.around(own.snake.tail, 5)})
        food.devour(world, near)
        rivals.strike(world, near, 8)
        return near
