"""Faults in a level that reads well but may not play well."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from snake_tui.engine import AppleKind, Cell, Level
from snake_tui.engine.game import MIN_LENGTH
from snake_tui.engine.geometry import DIRECTIONS, rectangle
from snake_tui.errors import describe_place
from snake_tui.translation import tr, tr_n, tr_noop

_UNREACHABLE = {
    AppleKind.GROWTH: tr_noop("this growth apple cannot be reached"),
    AppleKind.POISON: tr_noop("this poison apple cannot be reached"),
    AppleKind.GOLDEN: tr_noop("this golden apple cannot be reached"),
    AppleKind.REVERSE: tr_noop("this reverse apple cannot be reached"),
}


class Problem(NamedTuple):
    """`is_fatal` problems make a level unplayable. A `place` is a cell, or a key of the file."""

    is_fatal: bool
    place: Cell | str
    cause: str
    others: Sequence[Cell] = ()

    @property
    def cells(self) -> list[Cell]:
        """All that it is about."""
        return [] if isinstance(self.place, str) else [self.place, *self.others]

    def __str__(self) -> str:
        place = self.place if isinstance(self.place, str) else describe_place(cell=self.place)
        if self.is_fatal:
            return tr("error: {place}: {cause}", place=place, cause=self.cause)
        return tr("warning: {place}: {cause}", place=place, cause=self.cause)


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
        yield Problem(True, head, tr("the start faces a wall and has no way out"))
    elif level.heading not in open_ways:
        yield Problem(False, head, tr("the start faces a wall: the first key must be a turn"))


def _out_of_reach(level: Level) -> Iterator[Problem]:
    terrain = level.terrain
    sealed = [
        cell
        for cell in rectangle(level.width, level.height)
        if terrain.is_floor(cell) and cell not in terrain.reachable
    ]
    if sealed:
        cause = tr_n(
            "{count:,} floor cell cannot be reached, starting here",
            "{count:,} floor cells cannot be reached, starting here",
            len(sealed),
        )
        yield Problem(False, sealed[0], cause, sealed[1:])
    for cell, kind in level.drawn_apples:
        if cell not in terrain.reachable:
            yield Problem(False, cell, tr(_UNREACHABLE[kind]))


def _supplies(level: Level) -> Iterator[Problem]:
    if level.gates and len(level.terrain.gate_sites) < 2:
        yield Problem(
            False, "gates", tr("none can open: they need two plain walls (#) beside floor")
        )
    if not (level.apples or level.drawn_apples or level.mission):
        yield Problem(False, "apples", tr("there are none, so there is nothing to eat"))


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
    few_apples = tr_noop("asks for {need}, but the apples allow only {most}")
    little_floor = tr_noop("asks for {need}, but the floor allows only {most}")
    short = tr_noop("asks for {need}, but the apples and the snake's length allow only {most}")
    limits = (
        ("length", mission.length, fed_length, few_apples),
        ("length", mission.length, len(terrain.reachable), little_floor),
        ("growth", mission.growth, growth, few_apples),
        ("poison", mission.poison, poison, short),
    )
    for goal, need, most, cause in limits:
        if need > most:
            yield Problem(True, f"mission.{goal}", tr(cause, need=need, most=int(most)))
    if mission.gates and not has_gates:
        cause = tr("asks for gates, but none can appear or be reached")
        yield Problem(True, "mission.gates", cause)


def _most(level: Level, kind: AppleKind) -> float:
    """How many apples of a kind a game could ever offer."""
    drawn = sum(k is kind and cell in level.terrain.reachable for cell, k in level.drawn_apples)
    rules = level.apples
    if rules is None or not level.offers(kind):
        return drawn
    return inf if rules.refill_at_once or rules.life_ms else drawn + rules.count
