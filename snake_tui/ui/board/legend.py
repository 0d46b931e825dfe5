"""The pieces that a level has, drawn as the board draws them, with their names."""

from collections.abc import Iterable

from snake_tui.engine import AppleKind, Level
from snake_tui.engine.twists import TWISTS
from snake_tui.levels.things import SORTS, draw_things
from snake_tui.translation import tr
from snake_tui.ui.kit.widgets.lines import DIM, flowed, padded, width_of
from snake_tui.ui.look.kinds import APPLES, LOOKS, Kind
from snake_tui.ui.look.skin import Line, Skin
from snake_tui.ui.look.tiles import CellSize, example


def kinds_in(level: Level, *, has_ghost: bool = False) -> list[Kind]:
    drawn = {Kind(kind) for _, kind in level.drawn_apples}
    letters = set(draw_things(level).values())
    pieces = {sort.kind for sort in SORTS if letters.intersection(sort.letters)}
    present = {
        **{kind: kind in drawn or level.offers(AppleKind(kind)) for kind in APPLES},
        **{kind: True for kind, look in LOOKS.items() if look.meaning and kind in pieces},
        **{Kind(kind): True for name in level.twists for kind in TWISTS[name].shows},
        Kind.GATE: level.gates or level.drawn_gates,
        Kind.GHOST: has_ghost,
        Kind.DARK: level.sight,
        Kind.WALL: level.walls or (level.immune_walls and not level.gates),
        Kind.IMMUNE: level.gates and level.immune_walls,
    }
    return [kind for kind, is_present in present.items() if is_present]


def legend(kinds: Iterable[Kind], skin: Skin, size: CellSize, width: int) -> list[Line]:
    """Pictures and names, as many to a line as fit. A picture may be two rows high."""
    items = []
    for kind in kinds:
        first, *rest = skin.picture(example(kind), size)
        first += ((" " + tr(LOOKS[kind].name), DIM),)
        items.append([first, *(padded(row, width_of(first)) for row in rest)])
    rows = [flowed(row, width, 12 if size.rows == 1 else 14) for row in zip(*items, strict=True)]
    return [line for lines in zip(*rows, strict=True) for line in lines]
