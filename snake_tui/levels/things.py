"""What format 2 adds to a map: keys and doors, numbered apples, patrols and an exit."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from snake_tui.engine import Cell, Level
from snake_tui.engine.geometry import DOWN, LEFT, RIGHT, UP, moved
from snake_tui.engine.patrols import Patrol
from snake_tui.levels.errors import LevelError
from snake_tui.translation import tr

KEYS, DOORS, NUMBERS = "abc", "ABC", "123456789"
PATROL, TRACK, EXIT = "P", ":", "E"
USUAL_BEAT = 2


class Thing(NamedTuple):
    """One sort of piece as a map has it. One that `is_single` is placed, never drawn in lines."""

    letters: str
    kind: str
    editor_key: str
    is_single: bool


SORTS = (
    Thing(NUMBERS, "number", "n", True),
    Thing(EXIT, "exit", "e", True),
    Thing(KEYS, "key", "k", True),
    Thing(DOORS, "door", "d", False),
    Thing(PATROL, "patrol", "o", True),
    Thing(TRACK, "track", "l", False),
)
THINGS = "".join(sort.letters for sort in SORTS)

_Cells = Mapping[str, list[Cell]]
_Error = Callable[[Cell, str], LevelError]


def with_things(level: Level, cells: _Cells, error: _Error) -> Level:
    """A level with its keys, numbers and other things.

    `cells` lists where each character stands.
    """
    for char in KEYS + NUMBERS + EXIT:
        if len(cells[char]) > 1:
            raise error(cells[char][1], tr("a second {char}; a map has one at most", char=char))
    numbers = [number for number in NUMBERS if cells[number]]
    for number, expected in zip(numbers, NUMBERS, strict=False):
        if number != expected:
            cause = tr(
                "there is an apple {number}, but no {missing}", number=number, missing=expected
            )
            raise error(cells[number][0], cause)
    return replace(
        level,
        keys=tuple((cell, key) for key in KEYS for cell in cells[key]),
        doors=tuple((cell, door.lower()) for door in DOORS for cell in cells[door]),
        numbered=tuple(cells[number][0] for number in numbers),
        patrols=_patrols(cells[PATROL], set(cells[TRACK]), error),
        exit=next(iter(cells[EXIT]), None),
    )


def draw_things(level: Level) -> dict[Cell, str]:
    return {
        **{cell: TRACK for patrol in level.patrols for cell in patrol.route},
        **{patrol.route[0]: PATROL for patrol in level.patrols},
        **dict(level.keys),
        **{cell: key.upper() for cell, key in level.doors},
        **dict(zip(level.numbered, NUMBERS, strict=False)),
        **({level.exit: EXIT} if level.exit else {}),
    }


def _patrols(starts: list[Cell], track: set[Cell], error: _Error) -> tuple[Patrol, ...]:
    whole = track.union(starts)

    def beside(cell: Cell) -> list[Cell]:
        found = [at for way in (RIGHT, DOWN, LEFT, UP) if (at := moved(cell, way)) in whole]
        if len(found) > 2:
            raise error(cell, tr("a patrol's track (:) cannot branch, or touch another"))
        return found

    def route(start: Cell) -> tuple[Cell, ...]:
        """A patrol's route: round a loop, or to each end of a line and back."""
        if not beside(start):
            raise error(start, tr("a patrol (P) needs a track (:) beside it"))
        cells = [start, beside(start)[0]]
        while len(cells) == 2 or cells[-2:] != cells[:2]:
            if cells[-1] not in track and cells[-1] != start:
                raise error(cells[-1], tr("a second patrol on one track"))
            onward = [cell for cell in beside(cells[-1]) if cell != cells[-2]]
            cells.append(onward[0] if onward else cells[-2])
        return tuple(cells[:-2])

    patrols = tuple(Patrol(route(start), USUAL_BEAT) for start in starts)
    if unused := track.difference(*(patrol.route for patrol in patrols)):
        raise error(min(unused), tr("this track (:) has no patrol (P)"))
    return patrols
