"""How to open each screen that is reached from another feature or from the command line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from snake_tui.ui.kit.destination import Route

if TYPE_CHECKING:
    from pathlib import Path

    from snake_tui.formats.codes.messages import Found
    from snake_tui.formats.recordings import Recording
    from snake_tui.matches.history import History
    from snake_tui.matches.lineup import Lineup
    from snake_tui.matches.match import MatchOptions, MatchRecord
    from snake_tui.puzzle.checker.report import Remark
    from snake_tui.puzzle.problem import Puzzle
    from snake_tui.runs.options import PlayOptions
    from snake_tui.runs.record import Record
    from snake_tui.runs.setup import Setup
    from snake_tui.runs.tables import TableKey
    from snake_tui.ui.board.guide import Guide

MAIN_ACTION: Route[[]] = Route("home.modes:open_main_action")
ORIGINAL: Route[[]] = Route("game.opening:play_original")
CAMPAIGN: Route[[]] = Route("campaign.screen:open_campaign")
PACK: Route[[Path]] = Route("campaign.screen:open_pack")
CLASSIC: Route[[]] = Route("classic.screen:ClassicScreen")
DAILY: Route[[]] = Route("daily.screen:DailyScreen")
DESCENT: Route[[]] = Route("descent.menu:open_descent")
PIT: Route[[]] = Route("pit.opening:open_pit")
WATCH: Route[[]] = Route("home.modes:WatchDialog")

PLAY: Route[[Setup, PlayOptions]] = Route("game.opening:play")
RACE: Route[[Found | str]] = Route("race:race")
RACE_UNBEATEN: Route[[TableKey]] = Route("race:race_the_best")
SHARE: Route[[Record, str, PlayOptions, int | None]] = Route("race:share")
RESUME: Route[[str]] = Route("game.opening:resume")
TAKE_OVER: Route[[Record]] = Route("game.opening:take_over")
PLAY_TEST: Route[[Record]] = Route("game.opening:play_test")

REPLAY: Route[[Record, str]] = Route("game.replay:ReplayScreen")
AUTOPILOT: Route[[Setup]] = Route("game.autopilot:AutopilotScreen")
DESCENT_PILOT: Route[[Setup, str, str]] = Route("descent.autopilot:DescentPilotScreen")
PIT_PILOT: Route[[Setup]] = Route("pit.alone:PitPilotScreen")
AUTOPILOT_TEST: Route[[Setup]] = Route("game.autopilot:AutopilotTestScreen")

RECORDING: Route[[Recording]] = Route("game.replay:open_recording")
LOBBY: Route[[]] = Route("versus.lobby:open_lobby")
INVITE: Route[[str]] = Route("versus.rooms:invite")
ROOMS: Route[[]] = Route("versus.rooms:open_rooms")
ROOM: Route[[]] = Route("versus.room:open_room")
MATCH: Route[[Lineup, MatchOptions]] = Route("versus.opening:play")
MATCH_REPLAY: Route[[MatchRecord | History]] = Route("versus.opening:watch")
GAMES: Route[[list[History]]] = Route("versus.game_list:GameList")
LEVELS: Route[[]] = Route("editor.levels:LevelsScreen")
PASTE: Route[[str]] = Route("editor.pasting:receive")
KEEP_LEVELS: Route[[Setup]] = Route("editor.pasting:keep_levels")
EDITOR: Route[[Path | None]] = Route("editor.opening:edit")
RECOVER_DRAFT: Route[[]] = Route("editor.opening:recover")

PUZZLE_INPUT: Route[[]] = Route("puzzle.input:PuzzleInputScreen")
PUZZLE: Route[[Puzzle, Remark | None]] = Route("puzzle.viewer:PuzzleScreen")

RECORDS: Route[[TableKey | None, str]] = Route("records.screen:RecordsScreen")
SETTINGS: Route[[str]] = Route("settings.screen:open_settings")
WELCOME: Route[[]] = Route("settings.guest_name:welcome")
HELP: Route[[Guide]] = Route("help:HelpScreen")
TITLE_HELP: Route[[]] = Route("home.help:TitleHelp")

# The modes that are not played on the plain game screen, by name.
SCREEN_OF_MODE = {
    **dict.fromkeys(("descent", "weekly"), "snake_tui.ui.descent.screen:DescentScreen"),
    "pit": "snake_tui.ui.pit.alone:PitScreen",
}
