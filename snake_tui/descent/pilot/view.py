"""A room as a pilot sees it at one moment. It has nothing that is not on the screen."""

from __future__ import annotations

from typing import NamedTuple

from snake_tui.descent import cells, food, gates
from snake_tui.descent.cards.card import hand_of
from snake_tui.descent.generator import EXITS
from snake_tui.descent.rivals import Guards, boss_of
from snake_tui.descent.room import Room
from snake_tui.engine import Cell, Direction
from snake_tui.engine.patrols import Patrol
from snake_tui.engine.terrain import Terrain

HURRY_TICKS = 120  # So long before hunger begins, a pilot leaves all but the goal alone.


class RoomView(NamedTuple):
    """What a pilot sees. Sets of cells are bits.

    `extras` are wanted only because of a card, and `route` is the boss's.
    """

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
    hand, feeds = hand_of(world), room.settings.feeds
    harmless = {kind for kind, gain in feeds.items() if gain > 0}
    harmless.update(kind for card in hand for kind in card.makes_harmless)
    harmful = (cell for cell, apple in world.apples.items() if apple.kind not in harmless)
    wanted, extras = map(cells.bits, _wanted(room, exit_number))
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
        any(card.allows_reversing for card in hand),
    )


def _wanted(room: Room, exit_number: int) -> tuple[list[Cell], list[Cell]]:
    """The cells to head for, and the extras that are worth a short detour."""
    world, goal, cards = room.world, room.goal, room.carry.cards
    needed = list(EXITS[exit_number]) if goal.is_met else goal.targets(world)
    is_late = world.tick > room.settings.hunger_from - HURRY_TICKS
    if is_late or (not goal.is_met and goal.is_urgent(world)):
        return needed, []
    liked = {kind for card in cards for kind in card.rewards_eating}
    extras = [cell for cell, apple in world.apples.items() if apple.kind in liked]
    if any(card.rewards_gates for card in cards):
        extras += gates.usable_gates(world)
    return [*needed, *food.good_apples(world)], extras
