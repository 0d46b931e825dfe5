"""An open rectangle of floor, which is what the pilots that fill the board need."""

from __future__ import annotations

from typing import NamedTuple

from snake_tui.engine import AppleKind, Cell, Level


class OpenFloor(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @classmethod
    def of(cls, level: Level) -> OpenFloor | None:
        """The level's floor, if it is a plain rectangle with only growth apples to eat."""
        kinds = [kind for kind in AppleKind if level.offers(kind)]
        if kinds != [AppleKind.GROWTH] or level.drawn_apples or level.mission or level.is_extended:
            return None
        if level.apples and level.apples.life_ms:
            return None
        floor = level.terrain.reachable
        xs, ys = [x for x, _ in floor], [y for _, y in floor]
        area = cls(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
        is_open = area.width * area.height == len(floor)
        return area if is_open and min(area.width, area.height) >= 2 else None

    def cell(self, x: int, y: int, flip_x: bool, flip_y: bool) -> Cell:
        """The board's cell for a place in the area, seen in a mirror if asked."""
        return (
            self.left + (self.width - 1 - x if flip_x else x),
            self.top + (self.height - 1 - y if flip_y else y),
        )
