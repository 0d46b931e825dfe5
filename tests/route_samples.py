"""A way to open each route, and a key that its screen answers.

Usage: python -m tests.route_samples ROUTE
"""

import asyncio
import sys
from collections.abc import Callable
from typing import NamedTuple

from snake_tui.cli.screens import open_screen
from snake_tui.formats.codes.messages import read_message
from snake_tui.formats.recordings import load_recording
from snake_tui.levels import arenas, parse_level
from snake_tui.matches.lineup import RULES, Lineup, parse_seats
from snake_tui.matches.match import MatchOptions
from snake_tui.puzzle.examples import EXAMPLES
from snake_tui.puzzle.reader import parse_puzzle
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.runs.modes.descent import DESCENT
from snake_tui.runs.modes.pit import PIT
from snake_tui.runs.options import PlayOptions
from snake_tui.server import hosting
from snake_tui.storage import tables
from snake_tui.storage.places import Places
from snake_tui.storage.store import Store
from snake_tui.ui import routes
from snake_tui.ui.board.guide import Guide
from tests.helpers import FIXTURES, autoplayed, log_of
from tests.terminal import DOWN, END, RIGHT
from tests.ui.player import store
from tests.ui.sample_data import friends_lines
from tests.workbench.games import SHAPES


class Sample(NamedTuple):
    """The screen first shows `before`. After `key` it shows `after`, which it did not before."""

    before: str
    key: str
    after: str
    arguments: Callable[[], tuple] = tuple
    is_hosted: bool = False


def _record():
    return autoplayed(CLASSIC.setup(), 30).record


def _unfinished_run():
    store(attempt := autoplayed(CLASSIC.setup(), 30))
    return attempt.uid


def _friends_table():
    [run] = read_message(friends_lines()[0]).runs
    kept = Store(Places.find(), print)
    kept.write(run.uid, lambda db: tables.add_friends_run(db, run))
    kept.close()
    return run.placing.table


def _lineup():
    return Lineup(RULES["party"], arenas.arena("meadow"), parse_seats(["human", "easy"]), 1)


def _level_text():
    return (FIXTURES / "level-1.toml").read_text(encoding="utf-8")


def _custom_setup():
    return CUSTOM.setup(parse_level(_level_text()))


def _pack():
    (folder := Places.find().levels / "mine").mkdir(parents=True)
    (folder / "1.toml").write_text(_level_text(), encoding="utf-8")
    return folder


def _match():
    return load_recording(FIXTURES / "match-1-royale.json")


def _puzzle():
    return parse_puzzle(next(iter(EXAMPLES.values())))


def _abandoned_draft():
    (folder := Places.find().drafts).mkdir(parents=True)
    (folder / "left.json").write_bytes((FIXTURES / "draft-1.json").read_bytes())
    return ()


_WAITING = "Steer to start", "p", "Paused"
_BRIEFING = "Steer to start"
_AUTOPILOT = "Autopilot", "+", "2×"

SAMPLES = {
    "MAIN_ACTION": Sample(_BRIEFING, " ", "Longest"),
    "ORIGINAL": Sample(*_WAITING),
    "CAMPAIGN": Sample("The Course", "\r", _BRIEFING),
    "PACK": Sample("Two Rooms", "\r", _BRIEFING, lambda: (_pack(),)),
    "CLASSIC": Sample("walled", "p", "Steer to start"),
    "DAILY": Sample("Streak", "t", "No scores here"),
    "DESCENT": Sample(*_WAITING),
    "WATCH": Sample("autopilot plays", "2", "Take over"),
    "PLAY": Sample(*_WAITING, lambda: (CLASSIC.setup(), PlayOptions())),
    "RACE": Sample("You race Ann", " ", "Longest", lambda: (friends_lines()[0],)),
    "RACE_UNBEATEN": Sample("You race Ann", " ", "Longest", lambda: (_friends_table(),)),
    "SHARE": Sample("SNK1", "\x1b", "More", lambda: (_record(), "Ann", PlayOptions(), None)),
    "RESUME": Sample("Paused", "p", "Get ready", lambda: (_unfinished_run(),)),
    "TAKE_OVER": Sample(*_WAITING, lambda: (_record(),)),
    "PLAY_TEST": Sample(*_WAITING, lambda: (_record(),)),
    "REPLAY": Sample("Replay: Ann", "+", "2×", lambda: (_record(), "Ann")),
    "AUTOPILOT": Sample(*_AUTOPILOT, lambda: (CLASSIC.setup(),)),
    "DESCENT_PILOT": Sample(*_AUTOPILOT, lambda: (DESCENT.setup(), "best", "best")),
    "AUTOPILOT_TEST": Sample(*_AUTOPILOT, lambda: (CLASSIC.setup(),)),
    "RECORDING": Sample("1×", "+", "2×", lambda: (load_recording(FIXTURES / "replay-1.json"),)),
    "LOBBY": Sample("Start the match", "\r", "first to 3"),
    "INVITE": Sample("Friends type", "c", "Copied", lambda: ("meadow",)),
    "ROOMS": Sample("Friends type", "c", "Copied", is_hosted=True),
    "PIT": Sample("Steer to start", "p", "Resume"),
    "PIT_PILOT": Sample(*_AUTOPILOT, lambda: (PIT.setup(),)),
    # With no seat there is no room to show, and the title is left to answer.
    "ROOM": Sample("The Pit", "\r", "Place", is_hosted=True),
    "MATCH": Sample("first to 3", "p", "Paused", lambda: (_lineup(), MatchOptions())),
    "MATCH_REPLAY": Sample("Royale", "+", "2×", lambda: (_match().record,)),
    "GAMES": Sample("Ann, Bo", "\r", "1×", lambda: ([log_of(SHAPES["a download"])],)),
    "LEVELS": Sample("No levels", "n", "No problems"),
    "PASTE": Sample("Two Rooms", "e", "Play-test", lambda: (_level_text(),)),
    "KEEP_LEVELS": Sample("is among your levels", "?", "Next mission", lambda: (_custom_setup(),)),
    "EDITOR": Sample("No problems", "f", "Rules and size", lambda: (None,)),
    "RECOVER_DRAFT": Sample("Unsaved work", "r", "Play-test", _abandoned_draft),
    "PUZZLE_INPUT": Sample("Example 3", DOWN + "\r", "1×"),
    "PUZZLE": Sample("1×", END, "Second 9", lambda: (_puzzle(), None)),
    "RECORDS": Sample("No runs yet", RIGHT, "Nothing to count", lambda: (None, "")),
    "SETTINGS": Sample("Each speed", RIGHT, "Blue", lambda: ("skin",)),
    # A host is not asked for a name. The tests of a server have guests, who are.
    "WELCOME": Sample("The Pit", "?", "Next mission", is_hosted=True),
    "HELP": Sample("Legend", "\x1b", "More", lambda: (Guide("", [], {}, {}),)),
    "TITLE_HELP": Sample("Next mission", "\x1b", "Q Quit"),
}

if __name__ == "__main__":
    sample = SAMPLES[name := sys.argv[1]]
    link = asyncio.run(hosting.start_server("Ann")) if sample.is_hosted else None
    sys.exit(open_screen(getattr(routes, name)(*sample.arguments()), over_menu=True, link=link))
