"""A room as a pilot sees it at one moment. It has nothing that is not on the screen."""

from __future__ import annotations

from typing import NamedTuple

from snake_tui.descent import cells
from snake_tui.descent.generator import EXITS
from snake_tui.descent.parts import boss_of
from snake_tui.descent.second import food
from snake_tui.descent.second.critters import Critters
from snake_tui.descent.second.fighter import fighter_of
from snake_tui.descent.second.flames import Flames
from snake_tui.descent.second.room import SecondRoom
from snake_tui.descent.second.species import Species
from snake_tui.engine import Cell, Direction
from snake_tui.engine.geometry import moved

HURRY_TICKS = 120  # So long before hunger begins, a pilot leaves all but the goal alone.
SOON = 9  # Ticks. A pilot still crosses floor that catches fire later than this.


class RoomView(NamedTuple):
    """What a pilot sees. Sets of cells are bits.

    `extras` are worth a short detour, `solid` would be a crash, and `route` is the boss's.
    """

    floor: int
    body: tuple[Cell, ...]
    heading: Direction
    owed: int
    wanted: int
    extras: int
    unwanted: int
    burning: int
    solid: int
    route: tuple[Cell, ...]
    is_charged_at: bool

    def after(self, turn: Direction | None) -> RoomView:
        """What one move should lead to, if nothing new turns up."""
        way = turn if turn and turn is not self.heading.opposite else self.heading
        head = moved(self.body[0], way)
        if not (reached := cells.bit(head) & self.floor):
            return self
        return self._replace(
            body=(head, *(self.body if self.owed else self.body[:-1])),
            heading=way,
            owed=max(0, self.owed - 1),
            wanted=self.wanted & ~reached,
            extras=self.extras & ~reached,
            solid=self.solid | cells.bits(self.route[:1]),
            route=self.route[1:],
        )


def view_of(room: SecondRoom, exit_number: int) -> RoomView:
    world, goal, boss = room.world, room.goal, boss_of(room.world)
    mind = fighter_of(world) if boss else None
    herd, good = Critters.of(world), food.good_apples(world)
    patrols = cells.bits(herd.cells_of(Species.PATROL))
    unwanted = cells.bits(world.apples) & ~cells.bits(good) | cells.spread(patrols)
    wanted = cells.bits(EXITS[exit_number] if goal.is_met else goal.kind.targets(world, goal))
    extras = cells.bits(good) | cells.bits(herd.at) & ~patrols
    is_close = cells.spread(cells.spread(cells.bit(room.snake.head))) & wanted
    if is_close or world.tick > room.settings.hunger_from - HURRY_TICKS:
        extras = 0
    unwanted |= cells.bits(goal.kind.kept_clear(goal))
    flames = Flames.of(world).lit.items()
    return RoomView(
        cells.floor_of(world.terrain),
        tuple(room.snake),
        room.snake.heading,
        room.owed_growth,
        wanted,
        extras,
        unwanted & ~wanted,
        cells.bits(cell for cell, ticks in flames if ticks.start - world.tick <= SOON),
        patrols | (cells.bits(mind.armour(boss)) if mind and boss else 0),
        mind.route if mind else (),
        bool(mind and mind.is_charging),
    )
