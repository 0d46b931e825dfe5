"""The pair of gates, and when it moves."""

from __future__ import annotations

import copy
from math import inf

from snake_tui.engine.apples import next_due
from snake_tui.engine.chance import Chance
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import Level
from snake_tui.engine.snake import Snake

HOLD_DISTANCE = 3


class Gates:
    def __init__(self, level: Level, chance: Chance) -> None:
        self.cells = level.drawn_gates
        self.passed = False
        self.due_ms = inf
        if level.gates and len(level.terrain.gate_sites) >= 2:
            self.due_ms = level.gates.from_ms
        self._level = level
        self._chance: Chance | None = chance

    def renew(self, now_ms: int, *snakes: Snake) -> list[Cell]:
        """Move the pair unless a snake holds it, and return the cells that changed."""
        assert self._level.gates is not None
        if any(snake.links_in_gates or self._is_approached(snake) for snake in snakes):
            return []
        old = self.cells
        if self._chance is None:
            self.shut()
            return [*old]
        sites = list(self._level.terrain.gate_sites)
        if len(sites) >= 4:
            sites = [site for site in sites if site not in old]
        first = sites.pop(self._chance.below(len(sites)))
        self.cells = (first, self._chance.choice(sites))
        self.passed = self.passed and set(old) == set(self.cells)
        self.due_ms = next_due(self.due_ms, now_ms, self._level.gates.life_ms, self._level.tick_ms)
        return [*old, *self.cells]

    def shut(self) -> None:
        self.cells, self.due_ms = (), inf

    def _is_approached(self, snake: Snake) -> bool:
        terrain, cell = self._level.terrain, snake.head
        for _ in range(HOLD_DISTANCE):
            cell = terrain.ahead(cell, snake.heading)
            if not terrain.is_floor(cell):
                break
        return cell in self.cells

    def copy(self) -> Gates:
        twin = copy.copy(self)
        twin._chance = self._chance and self._chance.copy()
        return twin

    def imagined(self) -> Gates:
        """Gates that shut when these would move."""
        twin = copy.copy(self)
        twin._chance = None
        return twin
