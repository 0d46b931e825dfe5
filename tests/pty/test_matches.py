import json
import sqlite3
from contextlib import closing

from tests.helpers import children_of, wait_for_end
from tests.terminal import COMMAND, Terminal


def test_kill_9_loses_no_finished_round_and_leaves_no_thinker(home):
    seats = "Ann=human", "hard", "normal"
    # With this seed, both rivals outlive Ann.
    with Terminal(COMMAND, "match", *seats, "--size", "9x9", "--seed", 1) as terminal:
        terminal.wait_for("Skip to the end")
        terminal.send("\r")
        terminal.wait_for("takes the round")
        terminal.wait_for("Slow replay")
        thinkers = children_of(terminal.process.pid)
        terminal.process.kill()
    assert len(thinkers) == 2 and all(map(wait_for_end, thinkers))
    with closing(sqlite3.connect(home / "snake.db")) as db:
        [(replay,)] = db.execute("SELECT replay FROM matches")
    assert len(json.loads(replay)["rounds"]) == 1


def test_a_watched_match_is_written_when_the_screen_closes(tmp_path):
    with Terminal(
        COMMAND,
        "match",
        "easy",
        "easy",
        "--watch",
        "--rules",
        "standard",
        "--seed",
        1,
        "--log",
        tmp_path / "log",
    ) as terminal:
        terminal.wait_for("━  9")  # A health that has begun to fall.
        terminal.send("\x03")
        assert (terminal.wait_for_exit(), terminal.is_restored) == (0, True)
    with Terminal(COMMAND, "replay", tmp_path / "log") as terminal:
        terminal.wait_for("Noodle 2")
