"""The first generator of the Daily, which stored runs and replay files may still name."""

from dataclasses import replace
from datetime import date

from snake_tui.engine import AppleKind, AppleRules, Cell, GateRules, Level, Mission
from snake_tui.engine.chance import Chance
from snake_tui.levels.drawing import BODY, HEAD, IMMUNE, WALL, read_map, redrawn, walled_room

WIDTH, HEIGHT = 46, 23
START = {(5, 11): BODY, (6, 11): BODY, (7, 11): HEAD}
CLEAR_AHEAD = 9
GAP = 2  # Floor kept between any two walls, so that nothing is sealed or one cell wide.

# Shapes for the top left quarter. None has a pocket, so none can trap a careful snake.
_SHAPES = (
    ("#######",),
    ("#",) * 5,
    ("+#####", "#", "#", "#"),
    ("#####+", "     #", "     #"),
    ("#", "#", "+#####"),
    ("++", "++"),
    ("+##+", "+##+"),
    ("  #", "##+##", "  #"),
    ("###+###", "   #", "   #"),
    ("##+", "  +##+", "     +##"),
)
_CENTREPIECES = (
    {(22, y): IMMUNE for y in range(8, 12)},
    {(x, 11): WALL for x in range(19, 23)},
    {(x, y): IMMUNE for y in range(9, 12) for x in range(22 - 2 * (y - 9), 23)},
    {(x, 8): WALL for x in range(18, 23)},
    {(19, y): WALL for y in range(9, 12)},
)


def daily_level(day: date) -> Level:
    chance = Chance(f"daily/{day.isoformat()}")
    rows = redrawn([(0, row) for row in walled_room(WIDTH, HEIGHT)], _walls(chance) | START)
    growth, poison, gates = chance.between(9, 13), chance.between(1, 3), chance.between(2, 4)
    odds = ((AppleKind.GROWTH, 5), (AppleKind.POISON, 4), (AppleKind.GOLDEN, 1))
    return replace(
        read_map(rows, f"Daily {day.isoformat()}"),
        tick_ms=chance.choice((100, 110, 120, 130)),
        apples=AppleRules(count=3, min_growth=1, life_ms=9000, odds=odds),
        gates=GateRules(),
        mission=Mission(
            length=growth + 3 - poison,
            growth=growth,
            poison=poison,
            gates=gates,
            par_ms=(growth + poison + gates) * 4000,
        ),
    )


def _walls(chance: Chance) -> dict[Cell, str]:
    walls = _mirrored(chance.choice(_CENTREPIECES))
    runway = {(x, 11) for x in range(1, 8 + CLEAR_AHEAD)}
    shapes_left = chance.between(3, 4)
    for _ in range(200):
        left, top = chance.between(GAP + 1, 19), chance.between(GAP + 1, 8)
        shape = {
            (left + x, top + y): char
            for y, row in enumerate(chance.choice(_SHAPES))
            for x, char in enumerate(row)
            if char != " "
        }
        margin = range(-GAP, GAP + 1)
        halo = {(x + dx, y + dy) for x, y in shape for dx in margin for dy in margin}
        in_quarter = all(x <= 21 and y <= 9 for x, y in shape)
        if in_quarter and halo.isdisjoint(walls) and runway.isdisjoint(shape):
            walls |= _mirrored(shape)
            shapes_left -= 1
            if not shapes_left:
                break
    return walls


def _mirrored(shape: dict[Cell, str]) -> dict[Cell, str]:
    return {
        (across, down): char
        for (x, y), char in shape.items()
        for across in (x, WIDTH - 1 - x)
        for down in (y, HEIGHT - 1 - y)
    }
