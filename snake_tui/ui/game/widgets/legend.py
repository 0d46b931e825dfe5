"""What can be met on a level, each thing beside its picture."""

from snake_tui.engine import AppleKind, Level
from snake_tui.levels.things import SORTS, draw_things
from snake_tui.translation import tr
from snake_tui.ui.kit.look.kinds import APPLES, LOOKS, Kind
from snake_tui.ui.kit.look.skin import Line, Skin
from snake_tui.ui.kit.look.tiles import CellSize, example
from snake_tui.ui.kit.widgets.lines import DIM


def legend(level: Level, skin: Skin, size: CellSize, *, has_ghost: bool = False) -> list[Line]:
    drawn = {Kind(kind) for _, kind in level.drawn_apples}
    letters = set(draw_things(level).values())
    pieces = {sort.kind for sort in SORTS if letters.intersection(sort.letters)}
    present = {
        **{kind: kind in drawn or level.offers(AppleKind(kind)) for kind in APPLES},
        **{kind: True for kind, look in LOOKS.items() if look.meaning and kind in pieces},
        Kind.GATE: level.gates or level.drawn_gates,
        Kind.GHOST: has_ghost,
        Kind.DARK: level.sight,
        Kind.WALL: level.walls or (level.immune_walls and not level.gates),
        Kind.IMMUNE: level.gates and level.immune_walls,
    }
    return [
        (*skin.sample(example(kind), size), (" " + tr(LOOKS[kind].name), DIM))
        for kind, is_present in present.items()
        if is_present
    ]
