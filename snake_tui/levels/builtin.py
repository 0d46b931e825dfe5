"""The levels that come with the game."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path

from snake_tui.engine import AppleRules, Level
from snake_tui.levels.drawing import FLOOR, HEAD, MAX_HEIGHT, MAX_WIDTH, read_map, walled_room
from snake_tui.levels.errors import LevelError
from snake_tui.levels.reader import read_level
from snake_tui.levels.stage_words import COURSE, PACKS
from snake_tui.translation import tr, tr_noop

STAGE_COUNT = len(PACKS[COURSE].stages)
CLASSIC_SIZE = (20, 14)
SMALLEST_CLASSIC = (4, 3)
LARGEST_CLASSIC = (MAX_WIDTH - 2, MAX_HEIGHT - 2)

FOLDER = Path(__file__).parent / "stages"


def read(name: str) -> Level:
    return read_level((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def stage(number: int) -> Level:
    return read(f"{number:02}")


def campaign() -> tuple[Level, ...]:
    return tuple(stage(number) for number in range(1, STAGE_COUNT + 1))


def retired() -> list[Level]:
    """Earlier forms of stages that have since changed. Challenge codes may name them."""
    return [read(path.stem) for path in sorted(FOLDER.glob("retired-*.toml"))]


def original() -> Level:
    return read("original")


def classic(size: tuple[int, int] = CLASSIC_SIZE, *, wrap: bool = False) -> Level:
    """An empty board. The size counts floor, so a walled one is two cells larger each way."""
    width, height = size
    (min_width, min_height), (max_width, max_height) = SMALLEST_CLASSIC, LARGEST_CLASSIC
    if not (min_width <= width <= max_width and min_height <= height <= max_height):
        least, most = f"{min_width}x{min_height}", f"{max_width}x{max_height}"
        cause = tr_noop("a Classic board is from {least} to {most}, not {width}x{height}")
        raise LevelError(tr(cause, least=least, most=most, width=width, height=height))
    rows = [FLOOR * width] * height if wrap else walled_room(width + 2, height + 2)
    x, y = len(rows[0]) // 2, len(rows) // 2
    rows[y] = rows[y][: x - 2] + "oo" + HEAD + rows[y][x + 1 :]
    name = f"Classic {width}x{height}" + (" wrapping" if wrap else "")
    return replace(read_map([(0, row) for row in rows], name), wrap=wrap, apples=AppleRules())


FILE = Path(__file__).parent / "stages" / "autopilot-times.json"


@cache
def _times() -> dict[str, list[int]]:
    times: dict[str, list[int]] = json.loads(FILE.read_text(encoding="utf-8"))
    return times


def autopilot_ms(pack: str, stage: int) -> int | None:
    return dict(enumerate(_times().get(pack, ()), 1)).get(stage)


def earns_medal(pack: str, stage: int, time_ms: int) -> bool:
    """A tie counts, as on some stages no way is quicker than the autopilot's."""
    return time_ms <= (autopilot_ms(pack, stage) or 0)
