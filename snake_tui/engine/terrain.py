"""What follows from a map alone: where a move leads, what is reachable, where gates fit."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from snake_tui.engine.geometry import (
    DIRECTIONS,
    DOWN,
    LEFT,
    OFFSET,
    RIGHT,
    UP,
    Cell,
    Direction,
    moved,
)


@dataclass(frozen=True, kw_only=True)
class Terrain:
    width: int
    height: int
    wrap: bool
    walls: frozenset[Cell]
    immune_walls: frozenset[Cell]
    drawn_gates: tuple[Cell, ...]
    start: tuple[Cell, ...]
    doors: frozenset[Cell] = frozenset()

    @cached_property
    def solid(self) -> frozenset[Cell]:
        return self.walls | self.immune_walls | frozenset(self.drawn_gates) | self.doors

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def is_floor(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height and cell not in self.solid

    def ahead(self, cell: Cell, direction: Direction) -> Cell:
        """The next cell, which is off the board at an edge that does not wrap."""
        dx, dy = OFFSET[direction]
        if self.wrap:
            return (cell[0] + dx) % self.width, (cell[1] + dy) % self.height
        return cell[0] + dx, cell[1] + dy

    def landing(
        self, cell: Cell, direction: Direction, gates: Sequence[Cell]
    ) -> tuple[Cell, Direction, bool]:
        """Where a move ends, the heading there, and whether it went through a gate."""
        target = self.ahead(cell, direction)
        if target not in gates:
            return target, direction, False
        other = gates[1] if target == gates[0] else gates[0]
        heading = self.exit_heading(other, direction)
        return moved(other, heading), heading, True

    def exit_heading(self, gate: Cell, heading: Direction) -> Direction:
        """The heading out of `gate` for a snake that entered its twin with `heading`."""
        ways = [heading, heading.clockwise, heading.counter_clockwise, heading.opposite]
        inward = [way for way in ways if not self.contains(moved(gate, way.opposite))]
        walled = {way for way in ways if moved(gate, way) in self.solid}
        if inward:
            ways = inward
        elif not (walled & {UP, DOWN} and walled & {LEFT, RIGHT}):
            along_the_wall = heading in walled or heading.opposite in walled
            return heading.clockwise if along_the_wall else heading
        return next((way for way in ways if self.is_floor(moved(gate, way))), ways[0])

    def exits(self, gate: Cell) -> set[Cell]:
        return {moved(gate, self.exit_heading(gate, heading)) for heading in DIRECTIONS}

    @cached_property
    def reachable(self) -> frozenset[Cell]:
        """The floor joined to the start by floor, wrapping and the map's own gates."""
        seen = set(self.start)
        frontier = list(self.start)
        while frontier:
            cell = frontier.pop()
            for direction in DIRECTIONS:
                target = self.landing(cell, direction, self.drawn_gates)[0]
                if target not in seen and self.is_floor(target):
                    seen.add(target)
                    frontier.append(target)
        return frozenset(seen)

    @cached_property
    def gate_sites(self) -> tuple[Cell, ...]:
        """The plain walls that a random gate may open in."""
        return tuple(wall for wall in sorted(self.walls) if self.exits(wall) <= self.reachable)
