"""The second generator of the Daily: an idea for each weekday, harder as the week goes on."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from snake_tui.engine import AppleRules, Level, Mission
from snake_tui.engine.chance import Chance
from snake_tui.levels.daily.sketch import HEIGHT, WHOLE, WIDTH, Area, Sketch
from snake_tui.levels.stage_words import StageWords
from snake_tui.levels.things import EXIT, NUMBERS
from snake_tui.translation import tr_noop

_RIGHT, _BOTTOM = WIDTH - 2, HEIGHT - 2


def _garden(sketch: Sketch) -> None:
    sketch.open_edges()
    sketch.decorate(sketch.chance.between(1, 2))
    sketch.scatter("$$")


def _numbers(sketch: Sketch) -> None:
    sketch.decorate(sketch.chance.between(2, 3))
    sketch.chain(NUMBERS + EXIT, [WHOLE], step=21)
    sketch.scatter("xxxx", apart=8)


def _locked_rooms(sketch: Sketch) -> None:
    """Four rooms round a cross. Each has the key to the next."""
    between = sketch.chance.between
    x, y = between(11, 14), between(8, 12)
    sketch.fill((x, 1, x, _BOTTOM))
    sketch.fill((1, y, _RIGHT, y))
    upper, lower, left, right = (
        between(2, y - 4),
        between(y + 2, _BOTTOM - 3),
        between(2, x - 4),
        between(x + 2, _RIGHT - 3),
    )
    rooms = [(1, 1, x, y), (x, 1, _RIGHT, y), (x, y, _RIGHT, _BOTTOM), (1, y, x, _BOTTOM)]
    doors = [
        (x, upper, x, upper + 2),
        (right, y, right + 2, y),
        (x, lower, x, lower + 2),
        (left, y, left + 2, y),
    ]
    if sketch.chance.below(2):
        rooms, doors = [rooms[0], *rooms[:0:-1]], doors[::-1]
    for door, letter in zip(doors, "ABC", strict=False):
        sketch.fill(door, letter)
    for room, char in zip(rooms, "abc" + EXIT, strict=True):
        sketch.scatter(char + "**", room, apart=6)


def _halves(sketch: Sketch) -> None:
    """A wall with no way through, and a gate in the far border of each half."""
    between, thick = sketch.chance.between, sketch.chance.below(2)
    halves: list[Area]
    if sketch.chance.below(2):
        sketch.fill((WIDTH // 2 - thick, 1, WIDTH // 2 + thick, _BOTTOM))
        halves = [(WIDTH // 2, 1, _RIGHT, _BOTTOM), (1, 1, WIDTH // 2, _BOTTOM)]
        gates = (0, between(6, 14)), (WIDTH - 1, between(6, 14))
    else:
        sketch.fill((1, HEIGHT // 2 - thick, _RIGHT, HEIGHT // 2 + thick))
        halves = [(1, HEIGHT // 2, _RIGHT, _BOTTOM), (1, 1, _RIGHT, HEIGHT // 2)]
        gates = (between(11, 18), 0), (between(6, 18), HEIGHT - 1)
    sketch.chars |= dict.fromkeys(gates, "G")
    sketch.decorate(1)
    sketch.chain(NUMBERS + EXIT, halves, step=16)


def _traffic(sketch: Sketch) -> None:
    between = sketch.chance.between
    inset, gap = between(4, 6), between(4, 5)
    layouts: tuple[list[Area], ...] = (
        [(inset, 5, WIDTH - 1 - inset, 15), (inset + 3, 10, WIDTH - 4 - inset, 10)],
        [(inset - 2, y, WIDTH + 1 - inset, y) for y in (10 - gap, 10, 10 + gap)],
        [(x, 5, x, 15) for x in (11 - gap, 12, 13 + gap)],
        [(3, 10 - gap, 10, 10 + gap), (14, 10 - gap, 21, 10 + gap)],
    )
    for track in sketch.chance.choice(layouts):
        sketch.patrol(track)
    sketch.decorate(1)


def _cave(sketch: Sketch) -> None:
    sketch.decorate(sketch.chance.between(3, 4))
    sketch.chain(NUMBERS + EXIT, [WHOLE], step=31)


def _bat_cave(sketch: Sketch) -> None:
    _traffic(sketch)
    sketch.chain(NUMBERS + EXIT, [WHOLE], step=31)


class Idea(NamedTuple):
    words: StageWords
    scenery: str
    draw: Callable[[Sketch], None]
    tick_ms: int
    par_s: int
    growth: int = 0  # Apples to eat. Random ones appear if there is such a goal.
    sight: int | None = None


WEEK = (
    Idea(
        StageWords(
            tr_noop("Apple Day"),
            tr_noop("Eat apples. The gaps in the hedge lead to the other side."),
        ),
        "orchard",
        _garden,
        185,
        par_s=55,
        growth=17,
    ),
    Idea(
        StageWords(
            tr_noop("Number Day"), tr_noop("Eat the numbers in order, and then reach the exit.")
        ),
        "orchard",
        _numbers,
        165,
        par_s=50,
    ),
    Idea(
        StageWords(tr_noop("Key Day"), tr_noop("Each room has the key to the next.")),
        "clockwork",
        _locked_rooms,
        160,
        par_s=60,
        growth=18,
    ),
    Idea(
        StageWords(
            tr_noop("Gate Day"), tr_noop("The gates are the only way from one half to the other.")
        ),
        "orchard",
        _halves,
        155,
        par_s=60,
        growth=11,
    ),
    Idea(
        StageWords(
            tr_noop("Patrol Day"), tr_noop("Eat apples, and keep your head away from the patrols.")
        ),
        "clockwork",
        _traffic,
        125,
        par_s=55,
        growth=20,
    ),
    Idea(
        StageWords(
            tr_noop("Dark Day"),
            tr_noop("The next number shines through the dark. The rocks do not."),
        ),
        "caverns",
        _cave,
        120,
        par_s=50,
        sight=5,
    ),
    Idea(
        StageWords(
            tr_noop("Bat Day"), tr_noop("Find the numbers in the dark, while bats fly past.")
        ),
        "caverns",
        _bat_cave,
        100,
        par_s=55,
        growth=17,
        sight=4,
    ),
)


@lru_cache(64)
def daily_level(day: date) -> Level:
    idea, sketch = WEEK[day.weekday()], Sketch(Chance(f"daily/2/{day.isoformat()}"))
    idea.draw(sketch)
    return replace(
        sketch.finish(f"Daily {day.isoformat()}"),
        tick_ms=idea.tick_ms,
        sight=idea.sight,
        apples=AppleRules() if idea.growth else None,
        mission=Mission(growth=idea.growth, par_ms=idea.par_s * 1000),
    )
