"""Each state of each screen, and the way to it from the title."""

from snake_tui.puzzle.examples import EXAMPLES
from snake_tui.puzzle.reader import parse_puzzle
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.runs.modes.descent import DESCENT
from snake_tui.runs.modes.pit import PIT
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.record import Record
from snake_tui.ui import routes
from snake_tui.ui.board.guide import Guide
from tests.helpers import log_of
from tests.ui.sweep import steps
from tests.ui.sweep.offers import UNUSED_KEY
from tests.ui.sweep.steps import click, last_move_of, paste, until_dialog, until_running, wait
from tests.ui.sweep.visitor import Open
from tests.workbench.games import SHAPES

# Who comes to a scene, and with what in their data folder. Everybody comes to each screen that they
# can reach. A scene is opened again for each key that leaves it, which takes time, so only one
# comes to a further state of a screen.
EVERYBODY = "empty-player", "full-player", "empty-guest", "full-guest"
PLAYERS = "empty-player", "full-player"
FULL = "full-player", "full-guest"
GUESTS = "empty-guest", "full-guest"
EMPTY_PLAYER, FULL_PLAYER = ("empty-player",), ("full-player",)
EMPTY_GUEST, FULL_GUEST = ("empty-guest",), ("full-guest",)
HOST = ("full-host",)


class Scene:
    """Each step is a key, or a function of the visitor. They lead to a screen of that class.

    `help_keys` open the Help that lists this scene's keys, if there is one.
    """

    def __init__(self, screen, *steps, visits=EVERYBODY, help_keys=()):
        self.screen, self.steps, self.visits, self.help_keys = screen, steps, visits, help_keys


BY_PAUSE = "p", "question_mark"
SKIP_THE_TALLY = UNUSED_KEY  # Any key does that, and so would seem to work.

classic = Open(routes.PLAY, lambda: (CLASSIC.setup(), PlayOptions()))
descent = Open(routes.PLAY, lambda: (DESCENT.setup(), PlayOptions()))
lone_pit = Open(routes.PLAY, lambda: (PIT.setup(), PlayOptions()))
game_over = last_move_of(steps.lost_run), until_dialog
records = Open(routes.RECORDS, lambda: (None, ""))
friends_table = Open(routes.RECORDS, lambda: (steps.friends_table(), ""))
replay = Open(routes.REPLAY, lambda: (steps.lost_run().record, "Ann"))
match = Open(routes.MATCH, lambda: steps.small_match("human", "easy"))
duel = Open(routes.MATCH, steps.duel)
match_viewer = Open(routes.MATCH_REPLAY, lambda: (steps.MATCH.record,))
levels, lobby, rooms = Open(routes.LEVELS), Open(routes.LOBBY), Open(routes.ROOMS)
editor = Open(routes.EDITOR, lambda: (steps.own_file("level.toml", steps.LEVEL),))
puzzle_input = Open(routes.PUZZLE_INPUT)
puzzle = Open(routes.PUZZLE, lambda: (parse_puzzle(next(iter(EXAMPLES.values()))), None))
settings = Open(routes.SETTINGS, lambda: ("skin",))
room = steps.bo_opens_a_room, rooms, "enter"

SCENES = {
    # The title, and what is close to it
    "title": Scene("MenuScreen"),
    "more": Scene("MenuScreen", click("More"), visits=FULL_GUEST),
    "help": Scene("HelpScreen", Open(routes.HELP, lambda: (Guide("", [], {}, {}),))),
    "title's help": Scene("TitleHelp", Open(routes.TITLE_HELP)),
    "watch": Scene("WatchDialog", Open(routes.WATCH)),
    "path of a file": Scene("FilePicker", Open(routes.WATCH), "o", visits=EMPTY_PLAYER),
    "list of files": Scene("FilePicker", Open(routes.WATCH), "o", "down", visits=FULL_PLAYER),
    "settings": Scene("SettingsScreen", settings),
    "own name": Scene("SettingsScreen", settings, "up", "up", "end", visits=EMPTY_PLAYER),
    "list of skins": Scene("SettingsScreen", settings, "enter", visits=FULL_PLAYER),
    "key to bind": Scene("KeyDialog", Open(routes.SETTINGS, lambda: ("pause",)), "enter"),
    "guest's name": Scene("GuestName", steps.be_new, Open(routes.WELCOME), "end", visits=GUESTS),
    # Choosing a game
    "campaign": Scene("CampaignScreen", Open(routes.CAMPAIGN)),
    "own campaign": Scene(
        "CampaignScreen", Open(routes.PACK, lambda: (steps.own_pack(),)), visits=FULL_PLAYER
    ),
    "classic": Scene("ClassicScreen", Open(routes.CLASSIC)),
    "daily": Scene("DailyScreen", Open(routes.DAILY)),
    "descent's page": Scene("DescentPage", Open(routes.DESCENT), visits=FULL),
    "descent's snake": Scene("DescentPage", Open(routes.DESCENT), "right", visits=FULL_GUEST),
    "seed": Scene("Question", Open(routes.DESCENT), click("Play a seed"), visits=FULL_GUEST),
    "collection": Scene("CollectionScreen", Open(routes.DESCENT), "end", "enter", visits=FULL),
    # A run
    "briefing": Scene("Briefing", Open(routes.MAIN_ACTION), visits=EMPTY_GUEST),
    "course's briefing": Scene(
        "Briefing", Open(routes.PLAY, lambda: (CAMPAIGN.setup(), PlayOptions()))
    ),
    "waiting": Scene("GameScreen", Open(routes.ORIGINAL)),
    "running": Scene("GameScreen", classic, "space", help_keys=BY_PAUSE),
    "pause": Scene("PauseBar", Open(routes.RESUME, lambda: (steps.short_run().uid,)), visits=FULL),
    "pause of a first run": Scene(
        "PauseBar", classic, "up", "p", visits=(*EMPTY_PLAYER, *EMPTY_GUEST)
    ),
    "countdown": Scene("GameScreen", classic, "up", "p", "p", visits=EMPTY_PLAYER),
    "hint": Scene("Dialog", classic, "i"),
    "finale": Scene("GameScreen", last_move_of(steps.lost_run), visits=EMPTY_PLAYER),
    "game over": Scene("GameOver", *game_over),
    "naming a run": Scene("GameOver", *game_over, "n", "end", visits=EMPTY_PLAYER),
    "stage cleared": Scene(
        "MissionComplete", last_move_of(steps.cleared_stage), until_dialog, SKIP_THE_TALLY
    ),
    "world complete": Scene(
        "PackComplete", last_move_of(steps.cleared_stage, 8), until_dialog, SKIP_THE_TALLY
    ),
    "taken over": Scene(
        "GameScreen",
        Open(routes.TAKE_OVER, lambda: (steps.short_run().record,)),
        visits=EMPTY_PLAYER,
    ),
    "play-test": Scene(
        "PauseBar",
        Open(routes.PLAY_TEST, lambda: (Record(CUSTOM.setup(steps.own_level()), ""),)),
        "p",
        visits=FULL_GUEST,
    ),
    "race": Scene(
        "GameScreen", Open(routes.RACE, lambda: (steps.friends()[0],)), "up", visits=FULL_GUEST
    ),
    "challenge": Scene(
        "Briefing", Open(routes.RACE_UNBEATEN, lambda: (steps.friends_table(),)), visits=FULL_PLAYER
    ),
    "share": Scene(
        "ShareScreen",
        Open(routes.SHARE, lambda: (steps.lost_run().record, "Ann", PlayOptions(), None)),
    ),
    # Descent
    "descent, waiting": Scene("DescentScreen", descent, visits=EMPTY_PLAYER),
    "descent, running": Scene("DescentScreen", descent, "space", help_keys=BY_PAUSE),
    "descent, pause": Scene("PauseBar", descent, "p", visits=FULL_GUEST),
    "offer": Scene("Offer", last_move_of(steps.first_offer), until_dialog),
    "full hand": Scene(
        "GiveUp",
        *(last_move_of(steps.offer_to_a_full_hand), until_dialog, "1"),
    ),
    "descent over": Scene(
        "DescentOver", last_move_of(steps.lost_descent), until_dialog, SKIP_THE_TALLY
    ),
    # The Pit
    "pit, waiting": Scene("PitScreen", Open(routes.PIT), visits=EMPTY_PLAYER),
    "pit, running": Scene("PitScreen", lone_pit, "space", wait(2), help_keys=BY_PAUSE),
    "life over": Scene("LifeOver", last_move_of(steps.lost_life), until_dialog),
    "server's pit": Scene(
        "HostedPitScreen",
        Open(routes.PIT),
        steps.come_into_the_pit,
        visits=GUESTS,
        help_keys=["question_mark"],
    ),
    "server's pit, dead": Scene(
        "HostedPitScreen", Open(routes.PIT), steps.die_in_the_pit, wait(5), visits=EMPTY_GUEST
    ),
    "server's pit, watching": Scene(
        "HostedPitScreen",
        *(steps.fill_the_pit, Open(routes.PIT)),
        visits=FULL_GUEST,
        help_keys=["question_mark"],
    ),
    "server's pit, table": Scene(
        "RecordsScreen", Open(routes.PIT), steps.die_in_the_pit, "t", visits=GUESTS
    ),
    # Watching
    "replay": Scene("ReplayScreen", replay, wait(5)),
    "replay, ended": Scene(
        "ReplayScreen", *(Open(routes.RECORDING, lambda: (steps.REPLAY,)), "end"), visits=FULL_GUEST
    ),
    "autopilot": Scene(
        "AutopilotScreen", Open(routes.AUTOPILOT, lambda: (CLASSIC.setup(),)), wait(5)
    ),
    "autopilot, ended": Scene(
        "AutopilotTestScreen",
        Open(routes.AUTOPILOT_TEST, lambda: (CUSTOM.setup(steps.own_level()),)),
        wait(1000),
    ),
    "descent's pilot": Scene(
        "DescentPilotScreen",
        *(Open(routes.DESCENT_PILOT, lambda: (DESCENT.setup(), "best", "best")), wait(2)),
    ),
    "pit's pilot": Scene("PitPilotScreen", Open(routes.PIT_PILOT, lambda: (PIT.setup(),)), wait(2)),
    # Records
    "overview": Scene("RecordsScreen", records),
    "latest runs": Scene("RecordsScreen", records, "tab", visits=FULL_GUEST),
    "best runs": Scene("RecordsScreen", records, click("Best")),
    "list of tables": Scene("RecordsScreen", records, click("Best"), "t", visits=FULL_GUEST),
    "friend's run": Scene("RecordsScreen", friends_table, visits=FULL_GUEST),
    "delete an entry": Scene("Dialog", friends_table, "delete", visits=FULL_GUEST),
    "rename a run": Scene("Question", records, click("Best"), "n", visits=FULL_PLAYER),
    "server's table": Scene(
        "RecordsScreen", steps.bo_enters_the_daily, rooms, click("Tables"), visits=EMPTY_GUEST
    ),
    "statistics": Scene("RecordsScreen", records, "right"),
    "history": Scene("RecordsScreen", records, "left"),
    "delete a run": Scene("Dialog", records, "left", "delete", visits=FULL_PLAYER),
    "matches": Scene("RecordsScreen", records, "left", "left"),
    "delete a match": Scene("Dialog", records, "left", "left", "delete", visits=FULL_GUEST),
    # Versus
    "lobby": Scene("LobbyScreen", lobby),
    "lobby's seat": Scene("LobbyScreen", lobby, "down", visits=FULL_GUEST),
    "keys for matches": Scene("KeysScreen", lobby, click("Change the keys")),
    "match, countdown": Scene("MatchScreen", match, visits=EMPTY_PLAYER),
    "match, running": Scene("MatchScreen", match, until_running, help_keys=BY_PAUSE),
    "match, pause": Scene("PauseBar", match, "p", visits=EMPTY_PLAYER),
    "match's help": Scene("HelpScreen", match, *BY_PAUSE, visits=FULL_PLAYER),
    "match of rivals": Scene(
        "MatchScreen",
        Open(routes.MATCH, lambda: steps.small_match("easy", "easy")),
        until_running,
        visits=FULL_GUEST,
    ),
    "match, finale": Scene("MatchScreen", duel, steps.until_finale, visits=FULL_GUEST),
    "podium": Scene("MatchOver", duel, steps.until_finale, "space"),
    "match viewer": Scene("MatchViewer", match_viewer, wait(2)),
    "match viewer, ended": Scene("MatchViewer", match_viewer, "end", visits=FULL_GUEST),
    "viewer's more": Scene("Dialog", match_viewer, "m"),
    "go to a turn": Scene("Question", match_viewer, "g"),
    "bot's address": Scene("Question", match_viewer, "a", visits=EMPTY_PLAYER),
    "list of games": Scene(
        "GameList", Open(routes.GAMES, lambda: ([log_of(SHAPES["a download"])] * 2,))
    ),
    # A server's rooms
    "rooms": Scene("RoomsScreen", rooms, visits=GUESTS),
    "a room to join": Scene("RoomsScreen", steps.bo_opens_a_room, rooms, "down", visits=FULL_GUEST),
    "invitation": Scene("RoomsScreen", Open(routes.INVITE, lambda: ("meadow",)), visits=HOST),
    "stop hosting": Scene("Dialog", rooms, click("Stop hosting"), visits=HOST),
    "arena of a room": Scene("Dialog", rooms, click("Open a room"), visits=EMPTY_GUEST),
    "room, countdown": Scene("RoomScreen", *room, Open(routes.ROOM), visits=EMPTY_GUEST),
    "room, running": Scene("RoomScreen", *room, until_running, visits=(*FULL_GUEST, *HOST)),
    "room, watching": Scene(
        "RoomScreen", steps.bo_opens_a_room, rooms, "down", "v", visits=FULL_GUEST
    ),
    "leaving a room": Scene("Dialog", *room, "escape", visits=EMPTY_GUEST),
    "room's podium": Scene(
        "MatchOver", steps.shorten_matches, *room, steps.finish_the_match, visits=FULL_GUEST
    ),
    # Levels
    "levels": Scene("LevelsScreen", levels),
    "pasted level": Scene(
        "LevelsScreen", Open(routes.PASTE, lambda: (steps.LEVEL,)), visits=EMPTY_GUEST
    ),
    "pack": Scene("PackScreen", levels, "e", visits=FULL),
    "stage to copy": Scene("StagePicker", levels, "f"),
    "more for levels": Scene("Dialog", levels, "m", visits=FULL_GUEST),
    "delete a level": Scene(
        "Dialog",
        *(Open(routes.KEEP_LEVELS, lambda: (CUSTOM.setup(steps.own_level()),)), levels, "x"),
        visits=EMPTY_PLAYER,
    ),
    "pack to move to": Scene("PackPicker", levels, "end", "t", visits=FULL),
    "pasting": Scene("PasteScreen", levels, "v"),
    "import": Scene("ImportScreen", levels, paste(steps.GRID)),
    "unsaved work": Scene(
        "Dialog", Open(routes.RECOVER_DRAFT, steps.abandon_a_draft), visits=FULL_GUEST
    ),
    "broken level": Scene(
        "MendScreen",
        Open(routes.EDITOR, lambda: (steps.own_file("bad.toml", "format = 1\nmap ="),)),
    ),
    "editor": Scene("EditorScreen", editor),
    "level's rules": Scene("LevelForm", editor, "f", "end"),
    "unsaved changes": Scene("Dialog", editor, "r", "escape", visits=EMPTY_PLAYER),
    "changed file": Scene("Dialog", editor, "m", steps.change_the_file, "s", visits=FULL_GUEST),
    # The puzzle
    "puzzle's examples": Scene("PuzzleInputScreen", puzzle_input),
    "puzzle's own input": Scene(
        "PuzzleInputScreen", puzzle_input, "end", "enter", visits=EMPTY_PLAYER
    ),
    "puzzle": Scene("PuzzleScreen", puzzle),
    "check": Scene("CheckScreen", puzzle_input, "ctrl+r", visits=PLAYERS),
}
