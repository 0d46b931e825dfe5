"""A room as a pilot sees it at one moment. It has nothing that is not on the screen."""

from __future__ import annotations

from typing import NamedTuple

from snake_tui.descent import cells
from snake_tui.descent.cards import gates, poison, reverse
from snake_tui.descent.generator import EXITS
from snake_tui.descent.kinds import RoomKind
from snake_tui.descent.rivals import Guards, boss_of
from snake_tui.descent.room import Room
from snake_tui.engine import AppleKind, Cell, Direction
from snake_tui.engine.patrols import Patrol
from snake_tui.engine.terrain import Terrain

HURRY_TICKS = 120  # So long before hunger begins, a pilot leaves all but the goal alone.

_GATE_CARDS = {gates.Toll, gates.Ward, gates.Slipstream, gates.Tuck}
_REVERSE_CARDS = {reverse.SecondWind, reverse.TailWhip}


class RoomView(NamedTuple):
    """Sets of cells are bits. `extras` are wanted only by a card, and `route` is the boss's."""

    terrain: Terrain
    tick: int
    body: tuple[Cell, ...]
    heading: Direction
    owed: int
    gates: tuple[Cell, ...]
    patrols: tuple[Patrol, ...]
    wanted: int
    extras: int
    harmful: int
    rival: int
    route: tuple[Cell, ...]
    is_charged_at: bool
    can_reverse: bool

    def after(self, turn: Direction | None) -> RoomView:
        """What one move should lead to, if nothing new turns up."""
        way = turn if turn and turn is not self.heading.opposite else self.heading
        head, heading, is_through = self.terrain.landing(self.body[0], way, self.gates)
        if not self.terrain.is_floor(head):
            return self
        eaten = cells.bits((head, *(self.gates if is_through else ())))
        return self._replace(
            tick=self.tick + 1,
            body=(head, *(self.body if self.owed else self.body[:-1])),
            heading=heading,
            owed=max(0, self.owed - 1),
            wanted=self.wanted & ~eaten,
            extras=self.extras & ~eaten,
            gates=() if is_through else self.gates,
            rival=self.rival | cells.bits(self.route[:1]),
            route=self.route[1:],
        )


def view_of(room: Room, exit_number: int) -> RoomView:
    world, boss, mind = room.world, boss_of(room.world), room.boss
    cards, feeds = set(room.carry.cards), room.settings.feeds
    about_face = world.piece(reverse.AboutFace)
    harmful = (cell for cell, apple in world.apples.items() if feeds.get(apple.kind, 0) <= 0)
    wanted, extras = map(cells.bits, _wanted(room, exit_number))
    if poison.Nibble in cards:  # It is eaten before the head can reach it.
        harmful = (cell for cell, it in world.apples.items() if it.kind is AppleKind.REVERSE)
    return RoomView(
        world.terrain,
        world.tick,
        tuple(room.snake),
        room.snake.heading,
        room.owed_growth,
        world.gates.cells,
        Guards.of(world).patrols,
        wanted,
        extras,
        cells.bits(harmful) & ~extras,
        cells.bits(boss.snake) if boss else 0,
        mind.route if mind else (),
        bool(mind and mind.is_charging),
        bool(about_face and about_face.uses),
    )


def _wanted(room: Room, exit_number: int) -> tuple[list[Cell], list[Cell]]:
    world, goal, cards = room.world, room.goal, set(room.carry.cards)
    pair = world.gates.cells  # One is no use while the snake lies in front of the other.
    fronts = [world.terrain.exits(gate) for gate in reversed(pair)]
    usable = [at for at, front in zip(pair, fronts, strict=True) if front.isdisjoint(room.snake)]
    good = [cell for cell, apple in world.apples.items() if not apple.kind.is_harmful]
    needed = good
    if goal.is_met:
        needed = list(EXITS[exit_number])
    elif goal.key:
        needed = [goal.key]
    elif room.kind is RoomKind.GATES and usable:
        return usable, []
    elif room.kind is RoomKind.NUMBERS:
        needed = [cell for cell in good if cell in world.level.numbered]
    if world.tick > room.settings.hunger_from - HURRY_TICKS:
        return needed, []
    liked = {
        AppleKind.POISON: poison.VenomTrail in cards or poison.Nibble in cards,
        AppleKind.REVERSE: bool(cards & _REVERSE_CARDS),
    }
    extras = [cell for cell, apple in world.apples.items() if liked.get(apple.kind)]
    extras += usable if cards & _GATE_CARDS else ()
    return [*needed, *good], extras
