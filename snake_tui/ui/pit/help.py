"""The Help of the Pit."""

from snake_tui.controls.keys import Keys
from snake_tui.engine import AppleKind
from snake_tui.pit import wording
from snake_tui.pit.settings import PitSettings
from snake_tui.pit.tuning import PitTuning
from snake_tui.translation import tr
from snake_tui.ui.board import guide
from snake_tui.ui.board.guide import Guide
from snake_tui.ui.look.kinds import APPLES, Kind
from snake_tui.ui.look.tiles import CellSize
from snake_tui.ui.pit.ground import SCENERY


def guide_to(keys: Keys, tuning: PitTuning, cell_size: CellSize) -> Guide:
    meanings = {
        Kind.GROWTH: wording.apple_text(tuning.apple_growth, tuning.apple_points),
        Kind.GOLDEN: wording.apple_text(tuning.golden_growth, tuning.golden_points),
        Kind.POISON: tr("Makes you shorter."),
        Kind.GATE: tr("Takes you to the other side of the field."),
    }
    usable = {action: bound for action, bound in keys.items() if action != "hint"}
    rules = {tr("The Pit"): wording.rules_text(tuning)}
    if "find_circlers" in tuning.steps:
        rules[tr("Circling")] = tr("Stay in one place, and you shrink while the hunters come.")
    apples = [kind for kind in APPLES if AppleKind(kind) in dict(tuning.apple_odds)]
    pieces = guide.pieces([*apples, Kind.GATE, Kind.WALL], PitSettings.of(tuning), meanings)
    return Guide(tr("The Pit"), pieces, guide.single_keys(usable), rules, SCENERY, cell_size)
