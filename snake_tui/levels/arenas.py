"""The boards that matches are played on."""

from dataclasses import replace
from functools import cache

from snake_tui.engine import AppleKind, AppleRules, Level
from snake_tui.levels import builtin
from snake_tui.translation import tr_noop

ARENAS = {
    "meadow": tr_noop("Meadow"),
    "pinwheel": tr_noop("Pinwheel"),
    "portals": tr_noop("Portals"),
    "doughnut": tr_noop("Doughnut"),
    "open-sea": tr_noop("No Shores"),
    "bad-harvest": tr_noop("Bad Harvest"),
}
OFFICIAL_SIZE, OFFICIAL_TICK_MS = (11, 11), 220
_APPLES = AppleRules(count=4, min_growth=3, odds=((AppleKind.GROWTH, 2), (AppleKind.GOLDEN, 1)))


@cache
def arena(name: str) -> Level:
    return builtin.read(f"arenas/{name}")


def as_arena(level: Level) -> Level:
    """A level made into an arena.

    Only its walls, gates, apples and speed count. Its doors stand open.
    """
    return Level(
        name=level.name,
        width=level.width,
        height=level.height,
        snake=level.snake,
        walls=level.walls,
        immune_walls=level.immune_walls,
        drawn_apples=level.drawn_apples,
        drawn_gates=level.drawn_gates,
        tick_ms=level.tick_ms,
        wrap=level.wrap,
        solid_tail=level.solid_tail,
        apples=level.apples or _APPLES,
        gates=level.gates,
    )


def empty_arena(size: tuple[int, int]) -> Level:
    return replace(builtin.classic(size), name="{}x{}".format(*size), apples=_APPLES)


def official_board(size: tuple[int, int], *, wrap: bool) -> Level:
    """Battlesnake's board, with a wall drawn round it unless it wraps."""
    edge = 0 if wrap else 1
    width, height = size[0] + 2 * edge, size[1] + 2 * edge
    border = {(x, y) for x in range(width) for y in (0, height - 1)}
    border |= {(x, y) for x in (0, width - 1) for y in range(height)}
    return Level(
        name="{}x{}".format(*size),
        width=width,
        height=height,
        snake=((edge, edge),),
        walls=frozenset(() if wrap else border),
        tick_ms=OFFICIAL_TICK_MS,
        wrap=wrap,
    )
