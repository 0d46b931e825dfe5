"""Faults in a level that reads well but may not play well."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from snake_tui.engine import AppleKind, Cell, Level
from snake_tui.engine.game import MIN_LENGTH
from snake_tui.engine.geometry import DIRECTIONS, rectangle
from snake_tui.text import counted


class Problem(NamedTuple):
    """`is_fatal` problems make a level unplayable; the others are warnings."""

    is_fatal: bool
    place: Cell | str
    cause: str

    def __str__(self) -> str:
        place = self.place if isinstance(self.place, str) else f"map cell {self.place}"
        return f"{'error' if self.is_fatal else 'warning'}: {place}: {self.cause}"


def check_level(level: Level) -> list[Problem]:
    """Every problem, the fatal ones first."""
    problems = [*_start(level), *_out_of_reach(level), *_supplies(level), *_mission(level)]
    return sorted(problems, key=lambda problem: not problem.is_fatal)


def _start(level: Level) -> Iterator[Problem]:
    terrain, head = level.terrain, level.snake[0]
    open_ways = [
        way
        for way in DIRECTIONS
        if way is not level.heading.opposite
        and terrain.is_floor(terrain.landing(head, way, level.drawn_gates)[0])
    ]
    if not open_ways:
        yield Problem(True, head, "the start faces a wall and has no way out")
    elif level.heading not in open_ways:
        yield Problem(False, head, "the start faces a wall: the first key must be a turn")


def _out_of_reach(level: Level) -> Iterator[Problem]:
    terrain = level.terrain
    sealed = [
        cell
        for cell in rectangle(level.width, level.height)
        if terrain.is_floor(cell) and cell not in terrain.reachable
    ]
    if sealed:
        cause = f"{counted(len(sealed), 'floor cell')} cannot be reached, starting here"
        yield Problem(False, sealed[0], cause)
    for cell, kind in level.drawn_apples:
        if cell not in terrain.reachable:
            yield Problem(False, cell, f"this {kind} apple cannot be reached")


def _supplies(level: Level) -> Iterator[Problem]:
    if level.gates and len(level.terrain.gate_sites) < 2:
        yield Problem(False, "gates", "none can open: they need two plain walls (#) beside floor")
    if not (level.apples or level.drawn_apples or level.mission):
        yield Problem(False, "apples", "there are none, so there is nothing to eat")


def _mission(level: Level) -> Iterator[Problem]:
    mission, terrain = level.mission, level.terrain
    if mission is None:
        return
    growth = _most(level, AppleKind.GROWTH) + _most(level, AppleKind.GOLDEN)
    fed_length = len(level.snake) + growth + _most(level, AppleKind.GOLDEN)
    poison = min(_most(level, AppleKind.POISON), max(0, fed_length - MIN_LENGTH))
    has_gates = (level.gates and len(terrain.gate_sites) >= 2) or any(
        terrain.ahead(gate, way) in terrain.reachable
        for gate in level.drawn_gates
        for way in DIRECTIONS
    )
    limits = (
        ("length", mission.length, fed_length, "the apples allow"),
        ("length", mission.length, len(terrain.reachable), "the floor allows"),
        ("growth", mission.growth, growth, "the apples allow"),
        ("poison", mission.poison, poison, "the apples and the snake's length allow"),
    )
    for goal, need, most, limit in limits:
        if need > most:
            yield Problem(True, f"mission.{goal}", f"asks for {need}, but {limit} only {most:.0f}")
    if mission.gates and not has_gates:
        yield Problem(True, "mission.gates", "asks for gates, but none can appear or be reached")


def _most(level: Level, kind: AppleKind) -> float:
    """How many apples of a kind a game could ever offer."""
    drawn = sum(k is kind and cell in level.terrain.reachable for cell, k in level.drawn_apples)
    rules = level.apples
    if rules is None or not level.offers(kind):
        return drawn
    return inf if rules.refill_at_once or rules.life_ms else drawn + rules.count
