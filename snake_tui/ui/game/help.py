"""The Help of a run on a level."""

from snake_tui.controls.keys import Keys
from snake_tui.runs.race import Race
from snake_tui.runs.run import Run
from snake_tui.ui.board import guide
from snake_tui.ui.board.guide import Guide
from snake_tui.ui.board.legend import kinds_in
from snake_tui.ui.board.widget import Board
from snake_tui.ui.look.kinds import Kind


def guide_to(run: Run, race: Race | None, keys: Keys, board: Board) -> Guide:
    level, mode, settings = run.game.level, run.setup.mode, run.game.world.rules.settings
    applies = {
        "Mission": level.mission,
        "Stars": level.mission and level.mission.challenge,
        "Classic": mode.is_about_filling,
        "Gates": level.gates,
        "Backward": level.reverse_is_fatal,
    }
    fades = {Kind.GATE: level.gates, Kind.GROWTH: level.apples and level.apples.life_ms}
    kinds = kinds_in(level, has_ghost=bool(race))
    usable = {action: bound for action, bound in keys.items() if action != "action"}
    return Guide(
        run.setup.stage_info(run.game.stage).title,
        guide.pieces(kinds, settings, fading=filter(fades.get, fades)),
        guide.single_keys(usable),
        guide.twist_rules(level.twists, run.game.twist_tuning)
        | guide.rules(filter(applies.get, applies), settings),
        board.scenery,
        board.cell_size,
        guide.rules(["Steering"], settings),
    )
