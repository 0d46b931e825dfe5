"""Patrols, which go round their tracks on a fixed beat. They harm only the head."""

from collections.abc import Iterable
from typing import NamedTuple

from snake_tui.engine.geometry import Cell


class Patrol(NamedTuple):
    """`route` is one whole round, from where it starts. It moves a cell every `beat` ticks."""

    route: tuple[Cell, ...]
    beat: int

    def at(self, tick: int) -> Cell:
        return self.route[tick // self.beat % len(self.route)]


def is_caught(patrols: Iterable[Patrol], start: Cell, end: Cell, tick: int) -> bool:
    """Whether a head that moves on this tick meets a patrol, or would change places with one."""
    for patrol in patrols:
        now = patrol.at(tick)
        if now == end or (now == start and patrol.at(tick - 1) == end):
            return True
    return False
