"""How a card reaches what it hits. Each family has a shot of its own, and a ring for an area."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from snake_tui.descent import cells
from snake_tui.engine import Cell
from snake_tui.ui.board import effects
from snake_tui.ui.board.effects import Effect, Touch, Touches
from snake_tui.ui.look.kinds import Kind

SHOT_S, RING_S = 0.36, 0.3
PAGES = 4  # Of a shot that flies.

Marks = dict[Cell, str]  # The text in each cell.
Path = Sequence[Cell]

# By the way in which they stick out. None is an arrow, as a boss's route is grey arrows.
_SPIKES = {
    (-1, -1): "◥◣",
    (0, -1): "║║",
    (1, -1): "◢◤",
    (-1, 0): "══",
    (1, 0): "══",
    (-1, 1): "◢◤",
    (0, 1): "║║",
    (1, 1): "◥◣",
}


def _bolt(path: Path) -> list[Marks]:
    """A jagged line that is there all at once, and forks on the way."""
    marks = {}
    for n, (before, cell) in enumerate(pairwise(path)):
        dx, dy = cell[0] - before[0], cell[1] - before[1]
        if dx and dy:
            marks[cell] = "▀▄" if dx == dy else "▄▀"
        else:
            marks[cell] = "▚▞" if dx else "▚▞"[n % 2] + " "
    (x, y), (dx, dy) = path[len(path) // 2], _way(path)
    for side in (-1, 1):
        fork = (dx, side) if dx and not dy else (side, dy or 1)
        marks.setdefault((x + fork[0], y + fork[1]), "╲ " if fork[0] == fork[1] else "╱ ")
    return [marks]


def _cloud(path: Path) -> list[Marks]:
    """A puff that drifts over, and spreads round its victim."""
    return [
        dict.fromkeys([*_flown(path, page), *cells.around(path[-1], 1 + page // 2)], "░░")
        for page in range(PAGES)
    ]


def _coins(path: Path) -> list[Marks]:
    """Coins that are tossed in an arc."""
    arc = [(x, y - min(n, len(path) - 1 - n, 2)) for n, (x, y) in enumerate(path)]
    return [
        {cell: "◉◐"[(n + page) % 2] for n, cell in enumerate(_flown(arc, page))}
        for page in range(PAGES)
    ]


def _hearts(path: Path) -> list[Marks]:
    return [dict.fromkeys(_flown(path, page), "♥") for page in range(PAGES)]


def _spear(path: Path) -> list[Marks]:
    """A straight shaft, and spikes that burst from its victim."""
    x, y = path[-1]
    shaft = dict.fromkeys(path, _SPIKES.get(_way(path), "══"))
    near, far = (
        {(x + a * steps, y + b * steps): spike for (a, b), spike in _SPIKES.items()}
        for steps in (1, 2)
    )
    return [shaft | near, shaft | near | far]


def _streamer(path: Path) -> list[Marks]:
    """A ribbon that winds from side to side."""
    is_level = abs(path[-1][0] - path[0][0]) >= abs(path[-1][1] - path[0][1])
    sways = [(0, 1, 0, -1)[n % 4] for n in reversed(range(len(path)))]
    wound = [
        (x, y + sway) if is_level else (x + sway, y)
        for (x, y), sway in zip(path, sways, strict=True)
    ]
    return [dict.fromkeys(_flown(wound, page), "§") for page in range(PAGES)]


class _Manner(NamedTuple):
    shot: Callable[[Path], list[Marks]]
    ring: str


_MANNERS = {
    Kind.VENOM_GEM: _Manner(_cloud, "░░"),
    Kind.STORM_GEM: _Manner(_bolt, "▚▞"),
    Kind.GOLD_GEM: _Manner(_coins, "◉"),
    Kind.FEAST_GEM: _Manner(_hearts, "♥"),
    Kind.SCALE_GEM: _Manner(_spear, "◆◆"),
    Kind.TRICK_GEM: _Manner(_streamer, "§"),
}


def shot(gem: Kind, start: Cell, end: Cell) -> Effect:
    pages = _MANNERS[gem].shot(cells.line(start, end))
    return effects.flipbook([_touches(marks, gem) for marks in pages], SHOT_S)


def ring(gem: Kind, centre: Cell, reach: int) -> Effect:
    """A ring that spreads to a card's reach."""
    radii = sorted({max(1, reach // 2), reach})
    pages = (dict.fromkeys(effects.ring(centre, radius), _MANNERS[gem].ring) for radius in radii)
    return effects.flipbook([_touches(marks, gem) for marks in pages], RING_S)


def _touches(marks: Marks, gem: Kind) -> Touches:
    return {cell: Touch(gem, text=text) for cell, text in marks.items()}


def _flown(path: Path, page: int) -> Path:
    """The part of a path that a shot covers. Its front arrives on the second page."""
    middle = len(path) // 2
    if page == 0:
        return path[: middle + 1]
    return path[middle:] if page == PAGES - 1 else path


def _way(path: Path) -> Cell:
    """The nearest of the eight directions."""
    dx, dy = path[-1][0] - path[0][0], path[-1][1] - path[0][1]
    longer = max(abs(dx), abs(dy), 1)
    return round(dx / longer), round(dy / longer)
