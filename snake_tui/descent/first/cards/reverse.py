"""The reverse cards. Two give new ways to reverse, and two reward any reversal."""

from dataclasses import replace

from snake_tui.descent import body, cells
from snake_tui.descent.events import Blocked
from snake_tui.descent.first import food, rivals
from snake_tui.descent.first.cards.card import (
    COSTLY_RESCUE,
    FREE_RESCUE,
    AffectedCells,
    Card,
    Family,
)
from snake_tui.descent.first.settings import RoomSettings
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Event, Fate, Reversed
from snake_tui.engine.rule_settings import UTurn
from snake_tui.engine.world import World
from snake_tui.translation import tr_noop


class ReverseCard(Card):
    family = Family.REVERSE


class AboutFace(ReverseCard):
    id, name, price = 0, "about-face", 3
    title = tr_noop("About Face")
    line = tr_noop("Steer backward or into yourself to reverse, {uses} times a room")
    priority = FREE_RESCUE
    uses = 3

    @classmethod
    def adjust(cls, settings: RoomSettings) -> RoomSettings:
        return replace(settings, u_turn=UTurn.MADE)

    def react(self, world: World, player: Contestant, event: Event) -> AffectedCells:
        snake = player.snake
        if not (isinstance(event, Blocked) and event.fate is Fate.SELF):
            return None
        if not self.uses:
            if snake.heading is snake.joints(snake.head)[1]:
                body.straighten(player)
            return None
        self.uses -= 1
        body.reverse(world, player)
        return [snake.head]


class Bounce(ReverseCard):
    id, name, price = 3, "bounce", 14
    title = tr_noop("Bounce")
    line = tr_noop("The first crash of each room only reverses you")
    priority = COSTLY_RESCUE
    _is_used = False

    def react(self, world: World, player: Contestant, event: Event) -> AffectedCells:
        if not isinstance(event, Blocked) or self._is_used or body.is_safe(world, player):
            return None
        self._is_used = True
        body.reverse(world, player)
        return [event.cell]


class SecondWind(ReverseCard):
    id, name, price = 20, "second-wind", 5
    title = tr_noop("Second Wind")
    line = tr_noop("Each time that you reverse, you grow by {gain}")
    gain = 3

    def react(self, world: World, player: Contestant, event: Event) -> AffectedCells:
        if isinstance(event, Reversed):
            body.grow(world, player, self.gain)
            return player.snake
        return None


class TailWhip(ReverseCard):
    id, name, price = 21, "tail-whip", 6
    title = tr_noop("Tail Whip")
    line = tr_noop("Reversing eats and strikes all that is near your ends")
    reach, damage = 5, 8

    def react(self, world: World, player: Contestant, event: Event) -> AffectedCells:
        if not isinstance(event, Reversed):
            return None
        ends = player.snake.head, player.snake.tail
        near = sorted({cell for end in ends for cell in cells.around(end, self.reach)})
        food.devour(world, near)
        rivals.strike(world, near, self.damage)
        return near
