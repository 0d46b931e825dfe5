"""What can be met on a level, each thing beside its picture."""

from snake_tui.engine import AppleKind, Level
from snake_tui.translation import tr
from snake_tui.ui.kit.look.skin import Line, Skin
from snake_tui.ui.kit.look.tiles import APPLES, KIND_NAMES, Kind, Tile
from snake_tui.ui.kit.widgets.lines import DIM


def legend(level: Level, skin: Skin, *, has_ghost: bool = False) -> list[Line]:
    drawn = {Kind(kind) for _, kind in level.drawn_apples}
    present = {
        **{kind: kind in drawn or level.offers(AppleKind(kind)) for kind in APPLES},
        Kind.GATE: level.gates or level.drawn_gates,
        Kind.WALL: level.walls,
        Kind.GHOST: has_ghost,
        Kind.IMMUNE: level.gates and level.immune_walls,
    }
    return [
        (*skin.sample(Tile(kind, "lr" * (kind is Kind.GHOST))), (" " + tr(KIND_NAMES[kind]), DIM))
        for kind, is_present in present.items()
        if is_present
    ]
