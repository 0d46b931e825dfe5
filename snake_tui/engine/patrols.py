"""Patrols, which go round their tracks on a fixed beat. They harm only the head."""

from collections.abc import Iterable
from typing import NamedTuple

from snake_tui.engine.geometry import Cell


class Patrol(NamedTuple):
    """A guard that moves a cell every `beat` ticks. `route` is one whole round, from its start."""

    route: tuple[Cell, ...]
    beat: int

    def at(self, tick: int) -> Cell:
        return self.route[tick // self.beat % len(self.route)]


def is_caught(patrols: Iterable[Patrol], start: Cell, end: Cell, tick: int) -> bool:
    """Whether a head that moves on this tick meets a patrol, or would change places with one."""
    for route, beat in patrols:  # `at` is spelled out, as this runs on every tick.
        now = route[tick // beat % len(route)]
        if now == end or (now == start and route[(tick - 1) // beat % len(route)] == end):
            return True
    return False
