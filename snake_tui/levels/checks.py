"""Faults in a level that reads well but may not play well."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from snake_tui.engine import AppleKind, Cell, Level
from snake_tui.engine.geometry import DIRECTIONS, rectangle
from snake_tui.engine.solo import SOLO
from snake_tui.engine.twists import as_played
from snake_tui.errors import describe_place
from snake_tui.translation import tr, tr_n, tr_noop

_UNREACHABLE = {
    AppleKind.GROWTH: tr_noop("this growth apple cannot be reached"),
    AppleKind.POISON: tr_noop("this poison apple cannot be reached"),
    AppleKind.GOLDEN: tr_noop("this golden apple cannot be reached"),
    AppleKind.REVERSE: tr_noop("this reverse apple cannot be reached"),
}


class Problem(NamedTuple):
    """A fault of a level, at a cell or a key of its file. One that `is_fatal` prevents play."""

    is_fatal: bool
    place: Cell | str
    cause: str
    others: Sequence[Cell] = ()

    @property
    def cells(self) -> list[Cell]:
        """Every cell that the problem is about."""
        return [] if isinstance(self.place, str) else [self.place, *self.others]

    def __str__(self) -> str:
        place = self.place if isinstance(self.place, str) else describe_place(cell=self.place)
        if self.is_fatal:
            return tr("error: {place}: {cause}", place=place, cause=self.cause)
        return tr("warning: {place}: {cause}", place=place, cause=self.cause)


def check_level(level: Level) -> list[Problem]:
    """Every problem, the fatal ones first."""
    level = as_played(level)
    checks = _start, _out_of_reach, _supplies, _things, _mission
    problems = [problem for check in checks for problem in check(level)]
    return sorted(problems, key=lambda problem: not problem.is_fatal)


def stage_warning(level: Level) -> Problem | None:
    """The problem that an endless level has once it is a stage of a pack."""
    if level.mission:
        return None
    cause = tr("{name} has no goal, so a run of its pack gets stuck there.", name=level.name)
    return Problem(False, "mission", cause)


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


def _things(level: Level) -> Iterator[Problem]:
    reachable, keys = level.open_terrain.reachable, {key for _, key in level.keys}
    for cell, key in level.keys:
        own_doors = [at for at, its_key in level.doors if its_key == key]
        others = frozenset(key for at, key in level.keys if at in reachable)
        if cell not in reachable and cell in level.terrain_with(others | {key}).reachable:
            yield Problem(True, cell, tr("key {key} lies behind its own door", key=key), own_doors)
        elif cell not in reachable:
            yield Problem(True, cell, tr("key {key} cannot be reached", key=key))
        elif not own_doors:
            yield Problem(False, cell, tr("key {key} opens no door", key=key))
    for key in sorted({key for _, key in level.doors} - keys):
        first, *rest = (at for at, its_key in level.doors if its_key == key)
        yield Problem(False, first, tr("door {door} has no key", door=key.upper()), rest)
    for cell in level.numbered:
        if cell not in reachable:
            yield Problem(True, cell, tr("this numbered apple cannot be reached"))
    if level.exit and level.exit not in reachable:
        yield Problem(True, level.exit, tr("the exit cannot be reached"))
    tracks = {cell for patrol in level.patrols for cell in patrol.route}
    for gate in level.drawn_gates:
        if level.terrain.exits(gate) & tracks:
            yield Problem(False, gate, tr("this gate leads straight onto a patrol's track"))


def _out_of_reach(level: Level) -> Iterator[Problem]:
    terrain = level.open_terrain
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
    mission, terrain = level.mission, level.open_terrain
    if mission is None:
        return
    growth = _most(level, AppleKind.GROWTH) + _most(level, AppleKind.GOLDEN)
    fed_length = len(level.snake) + growth + _most(level, AppleKind.GOLDEN)
    poison = min(_most(level, AppleKind.POISON), max(0, fed_length - SOLO.settings.least_length))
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
    food = [cell for cell, kind in level.drawn_apples if not kind.is_harmful]
    if mission.clear and not terrain.reachable.issuperset(food):
        yield Problem(True, "mission.clear", tr("asks for every apple, but some cannot be reached"))
    if (mission.survive_ms or 0) > (mission.limit_ms or inf):
        yield Problem(
            True, "mission.limit_s", tr("the time limit is shorter than the time to survive")
        )
    to_clear = len(food) if mission.clear else 0
    least_length = len(level.snake) + max(mission.growth, len(level.numbered), to_clear)
    if (
        0
        < mission.short
        < max(
            min(least_length, SOLO.settings.least_length),
            least_length - _most(level, AppleKind.POISON),
        )
    ):
        yield Problem(True, "mission.short", tr("there is not enough poison to get so short"))
    if mission.gates and not has_gates:
        cause = tr("asks for gates, but none can appear or be reached")
        yield Problem(True, "mission.gates", cause)


def _most(level: Level, kind: AppleKind) -> float:
    """How many apples of a kind a game could ever offer."""
    reachable = level.open_terrain.reachable
    drawn = sum(k is kind and cell in reachable for cell, k in level.drawn_apples)
    if kind is AppleKind.GROWTH:
        drawn += len(level.numbered)
    rules = level.apples
    if rules is None or not level.offers(kind):
        return drawn
    return inf if rules.refill_at_once or rules.life_ms else drawn + rules.count
