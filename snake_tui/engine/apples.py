"""The apples on the board, and when each is replaced."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable
from math import inf
from typing import NamedTuple

from snake_tui.engine.chance import Chance
from snake_tui.engine.floor import FreeFloor
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import AppleKind, AppleRules, Level
from snake_tui.engine.snake import Snake
from snake_tui.engine.terrain import Terrain

FAIR_DISTANCE = 3


class Apple(NamedTuple):
    kind: AppleKind
    expires_ms: float = inf


class _Slot(NamedTuple):
    """One of the level's `count` random apples: where it is, and when it is next placed."""

    cell: Cell | None
    due_ms: float


class AppleSupply:
    def __init__(self, level: Level, chance: Chance) -> None:
        self.apples = {cell: Apple(kind) for cell, kind in level.drawn_apples}
        self.apples |= dict.fromkeys(level.numbered[:1], Apple(AppleKind.GROWTH))
        self._rules = level.apples or AppleRules(count=0)
        self._tick_ms = level.tick_ms
        self._chance: Chance | None = chance
        self._slots = [_Slot(None, self._rules.from_ms)] * self._rules.count
        self.due_ms: float = self._rules.from_ms if self._slots else inf
        # A level without random apples never pays for listing its floor.
        self.floor: FreeFloor | None = None
        if self._slots:
            self.floor = FreeFloor(
                level.terrain.reachable - {*level.snake, *self.apples, *level.set_cells}
            )

    def eat(self, cell: Cell, now_ms: int) -> None:
        del self.apples[cell]
        for number, slot in enumerate(self._slots):
            if slot.cell == cell:
                due_ms = now_ms if self._rules.refill_at_once else slot.due_ms
                self._slots[number] = _Slot(None, due_ms)
                self.due_ms = min(self.due_ms, due_ms)

    @property
    def random_cells(self) -> list[Cell]:
        """Where the apples are that were not drawn on the map."""
        return [slot.cell for slot in self._slots if slot.cell and slot.cell in self.apples]

    def remove(self, cell: Cell, now_ms: int) -> None:
        """Take an apple away as if it had been eaten, and leave its cell free."""
        self.eat(cell, now_ms)
        if self.floor:
            self.floor.add(cell)

    def move(self, old: Cell, new: Cell) -> None:
        self.apples[new] = self.apples.pop(old)
        self._slots = [
            _Slot(new, slot.due_ms) if slot.cell == old else slot for slot in self._slots
        ]
        if self.floor:
            self.floor.add(old)
            self.floor.discard(new)

    def renew(self, now_ms: int, unfair_cells: Callable[[], set[Cell]]) -> list[Cell]:
        """Expire and place what is due, and return the cells that changed."""
        if self.floor is None or self._chance is None:
            return self._expire(now_ms)
        changed = []
        for number, (old, due_ms) in enumerate(self._slots):
            if due_ms > now_ms:
                continue
            avoid = set()
            if old is not None:
                del self.apples[old]
                self.floor.add(old)
                avoid.add(old)
                changed.append(old)
            kind = AppleKind.GROWTH
            if number >= self._rules.min_growth:
                kind = self._chance.weighted(self._rules.odds)
            if kind.is_harmful:
                avoid |= unfair_cells()
            cell = self.floor.take(self._chance, avoid)
            if cell is not None:
                due_ms = next_due(due_ms, now_ms, self._rules.life_ms or inf, self._tick_ms)
                self.apples[cell] = Apple(kind, due_ms)
                changed.append(cell)
            self._slots[number] = _Slot(cell, due_ms)
        self.due_ms = min(slot.due_ms for slot in self._slots)
        return changed

    def copy(self) -> AppleSupply:
        twin = copy.copy(self)
        twin.apples = self.apples.copy()
        twin.floor = self.floor.copy() if self.floor else None
        twin._slots = self._slots.copy()
        twin._chance = self._chance and self._chance.copy()
        return twin

    def imagined(self) -> AppleSupply:
        """A supply whose apples expire, and are not replaced. Copy it before it is changed."""
        twin = copy.copy(self)
        twin.floor = twin._chance = None
        return twin

    def _expire(self, now_ms: int) -> list[Cell]:
        gone = [cell for cell, apple in self.apples.items() if apple.expires_ms <= now_ms]
        for cell in gone:
            del self.apples[cell]
        self.due_ms = min((apple.expires_ms for apple in self.apples.values()), default=inf)
        return gone


def next_due(due_ms: float, now_ms: int, life_ms: float, tick_ms: int) -> float:
    """When something placed now ends. On time it keeps the beat; held up, it gets a whole life."""
    return (due_ms if now_ms - due_ms < tick_ms else now_ms) + life_ms


def unfair_cells(terrain: Terrain, gates: Iterable[Cell], snakes: Iterable[Snake]) -> set[Cell]:
    """The cells where a harmful apple would give a player no time to react."""
    cells = {beside for gate in gates for beside in terrain.exits(gate)}
    for snake in snakes:
        cell = snake.head
        for _ in range(FAIR_DISTANCE):
            cell = terrain.ahead(cell, snake.heading)
            cells.add(cell)
    return cells
