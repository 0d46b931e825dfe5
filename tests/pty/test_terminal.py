"""The installed command in a real terminal."""

import json
import re
import shutil
import signal
import subprocess
import sys
import time

import pytest

from snake_tui.puzzle.examples import EXAMPLES
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes.descent import DESCENT
from snake_tui.runs.options import PlayOptions
from tests.helpers import FIXTURES, descended, level_text
from tests.terminal import COMMAND, DOWN, END, RIGHT, UP, Terminal, set_off, stored_runs
from tests.ui.player import store


@pytest.mark.slow
def test_every_screen_opens_from_any_folder(tmp_path, monkeypatch):
    """Between them these load every style sheet and built-in level."""
    monkeypatch.chdir(tmp_path)
    visits = {
        "Campaign": [("The Course", "\r"), ("Steer to start", "")],
        "Daily": [("Streak", "")],
        "Original": [("Steer to start", "")],
        "Levels": [("No levels", "n"), ("No problems", "")],
        "Records": [("No runs yet", RIGHT), ("Nothing to count", "")],
        "Settings": [("Reset the keys", "")],
        "Descent": [("Steer to start", DOWN + "p"), ("Paused", "")],
    }
    for entry, steps in (*visits.items(), ("Descent", [("Collection", "")])):
        with Terminal(COMMAND) as terminal:
            terminal.choose(entry)
            for words, keys in steps:
                terminal.wait_for(words)
                terminal.send(keys)
            terminal.send("\x03")
            assert (terminal.wait_for_exit(), terminal.is_restored) == (0, True)


def test_a_death_is_in_the_scores(tmp_path):
    (tmp_path / "level.toml").write_text(level_text("..*. oo@."))
    with Terminal(COMMAND, "play", "--level", tmp_path / "level.toml") as terminal:
        terminal.wait_for("Steer to start")
        terminal.send("ㅈ")  # W on a Korean keyboard.
        terminal.wait_for("You hit a wall.")
        [run] = json.loads(subprocess.check_output([COMMAND, "scores", "--json"]))
        assert (run["mode"], run["score"], run["ticks"]) == ("custom", 10, 2)


@pytest.mark.slow
@pytest.mark.parametrize("how", ["ctrl+c", "SIGTERM", "SIGHUP", "SIGINT"])
def test_being_told_to_stop_restores_the_terminal_and_keeps_the_run(endless, how):
    with Terminal(*endless) as terminal:
        set_off(terminal)
        if how == "ctrl+c":
            terminal.send("\x03")
        else:
            terminal.process.send_signal(getattr(signal, how))
        assert (terminal.wait_for_exit(), terminal.is_restored) == (0, True)
    [run] = stored_runs()
    assert (run["score"], run["ending"]) == (10, None) and run["ticks"] >= 20


@pytest.mark.slow
@pytest.mark.parametrize("controls", [True, False], ids=["with SIGHUP", "without"])
def test_a_closed_terminal_leaves_no_process_and_keeps_the_run(endless, controls):
    with Terminal(*endless, controls=controls) as terminal:
        set_off(terminal)
        terminal.hang_up()
        terminal.process.wait(20)
    assert stored_runs()[0]["ticks"] >= 20


@pytest.mark.slow
def test_a_terminal_that_closes_in_the_middle_of_a_frame_leaves_no_process(endless):
    for _ in range(4):
        with Terminal(*endless, "--tick", 1) as terminal:
            set_off(terminal)
            time.sleep(0.5)  # Unread, the output backs up until a write is under way.
            terminal.hang_up()
            terminal.process.wait(20)
    assert [run["score"] for run in stored_runs()] == [10] * 4


def test_after_kill_9_the_run_continues_from_its_last_save(endless):
    with Terminal(*endless) as terminal:
        set_off(terminal)
        terminal.wait_for_clock(4)
        terminal.process.kill()
    assert stored_runs()[0]["time_ms"] >= 2000
    with Terminal(COMMAND) as terminal:
        terminal.wait_for("Continue")
        terminal.send("\r")
        terminal.wait_for("Paused")


@pytest.mark.slow
def test_after_kill_9_on_the_card_screen_a_descent_continues_there():
    runs = (descended(lambda room: room.is_choosing, DESCENT.setup(seed=n)) for n in range(99))
    whole = next(run for run in runs if run.record.moves.endswith(".."))  # It needs no last turn.
    moves = whole.record.moves
    store(Attempt(whole.setup, PlayOptions(), moves=moves[:-1]))
    for is_first in (True, False):
        with Terminal(COMMAND) as terminal:
            terminal.wait_for("Continue")
            terminal.send("\r")
            if is_first:
                terminal.wait_for("Paused")
                terminal.send("p")
            terminal.wait_for("Take a card")
            for card in whole.run.game.offer:
                terminal.wait_for(card.title)
            terminal.wait_until(lambda: stored_runs()[0]["ticks"] == len(moves))
            terminal.process.kill()


def test_a_resize_pauses_and_too_small_says_what_it_needs(endless):
    with Terminal(*endless, env={"COLUMNS": "80", "LINES": "24"}) as terminal:
        set_off(terminal)
        terminal.resize(40, 12)
        terminal.wait_for("Snake needs 50×15")
        terminal.resize(100, 30)
        terminal.wait_for("Paused")
        terminal.send("p")
        terminal.wait_for_clock(3)


def test_a_byte_that_is_not_utf_8_does_no_harm(endless):
    with Terminal(*endless) as terminal:
        set_off(terminal)
        terminal.send("ㅈ".encode("cp949"))
        terminal.wait_for_clock(2)
        terminal.send("p")
        terminal.wait_for("Paused")


def test_the_puzzle_viewer_takes_keys_after_reading_standard_input(tmp_path):
    (tmp_path / "input").write_text(EXAMPLES["Example 3: into itself"])
    with (
        (tmp_path / "input").open() as file,
        Terminal(COMMAND, "solve", "--watch", stdin=file) as terminal,
    ):
        terminal.wait_for("Second 0")
        terminal.send(END)
        terminal.wait_for("The answer is 13")
        terminal.send("\x1b")
        assert (terminal.wait_for_exit(), terminal.is_restored) == (0, True)


def test_a_replay_file_plays():
    with Terminal(COMMAND, "replay", FIXTURES / "replay-1.json") as terminal:
        terminal.wait_for("Two Rooms")
        terminal.wait_for_clock(1)


@pytest.mark.slow
def test_a_closed_terminal_leaves_a_draft_to_recover(tmp_path):
    edit = COMMAND, "level", "edit", tmp_path / "new.toml"
    with Terminal(*edit) as terminal:
        terminal.wait_for("No problems")
        terminal.send(UP + " ")
        terminal.wait_for("unsaved")
        terminal.hang_up()
        terminal.process.wait(20)
    with Terminal(*edit) as terminal:
        terminal.wait_for("Recover it")
        terminal.send("r")
        terminal.wait_for("No problems")
        terminal.send("s")
        terminal.wait_for("Saved")
    assert "#.....#...." in (tmp_path / "new.toml").read_text()


def test_ascii_mode_sends_nothing_but_ascii(home):
    home.mkdir()
    (home / "settings.toml").write_text('glyphs = "ascii"')
    with Terminal(COMMAND) as terminal:
        for keys, words in (
            ("", "Quit"),
            (DOWN + "\r", "Clockwork"),
            ("\r", "Steer to start"),
            (UP, "You hit a wall."),
        ):
            terminal.send(keys)
            terminal.wait_for(words)
        assert terminal.output.isascii()


def test_no_color_sends_no_colour_and_marks_the_chosen_entry():
    with Terminal(COMMAND, env={"NO_COLOR": "1"}) as terminal:
        terminal.wait_for("Quit")
        assert terminal.is_reversed("Play") and not terminal.is_reversed("Classic")
        terminal.send(DOWN + "\r")
        terminal.wait_for("Clockwork")
        assert not re.search(
            rb"\x1b\[[0-9;]*\b([34][0-8]|9[0-7]|10[0-7])\b[0-9;]*m", terminal.output
        )


@pytest.mark.slow
def test_autoplay_shows_progress_on_a_terminal():
    with Terminal(COMMAND, "autoplay", "--size", "6x6", "--games", 4) as terminal:
        assert terminal.wait_for_exit() == 0
        assert b"Playing" in terminal.output and "Mean ticks" in terminal.text


def test_every_screen_can_be_korean_so_the_catalogue_is_installed():
    with Terminal(COMMAND, env={"LANGUAGE": "ko"}) as terminal:
        terminal.wait_until(lambda: "캠페인".encode() in terminal.output)
        assert b"Campaign" not in terminal.output


@pytest.mark.slow
def test_a_check_shows_progress_and_then_the_failing_input():
    with Terminal(COMMAND, "solve", "--check", "echo 9", "--watch") as terminal:
        terminal.wait_for("The game ends here")
        terminal.send("\x03")
        assert terminal.wait_for_exit() == 1 and b"Checking" in terminal.output


def test_an_agents_moves_are_watched_from_a_pipe(tmp_path):
    (tmp_path / "moves").write_text("d" * 30)
    command = COMMAND, "simulate", "classic", "--moves", "-", "--watch"
    with (tmp_path / "moves").open() as moves, Terminal(*command, stdin=moves) as terminal:
        terminal.wait_for("Replay: Agent")
        terminal.send("+")
        terminal.wait_for("2×")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "doing"),
    [
        (["solve", "input.txt"], "Solving"),
        (["replay", FIXTURES / "replay-1.json", "--verify"], "Verifying"),
        (["position", "games"], "Reading"),
    ],
)
def test_slow_work_shows_its_progress(tmp_path, monkeypatch, words, doing):
    """Each report is held up until a file says that the bar has been seen."""
    code = """
import os, sys, time
from snake_tui.cli import main, progress_bar
def report(bar, done, total):
    while bar._doing == sys.argv[1] and not os.path.exists("seen"):
        time.sleep(0.01)
progress_bar._Bar.report = report
exit(main(sys.argv[2:]))"""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "input.txt").write_text(next(iter(EXAMPLES.values())))
    (tmp_path / "games").mkdir()
    shutil.copy(FIXTURES / "match-1-royale.json", tmp_path / "games")
    with Terminal(sys.executable, "-c", code, doing, *words) as terminal:
        terminal.wait_for(doing)
        (tmp_path / "seen").touch()
        assert terminal.wait_for_exit() == 0 and doing not in terminal.text
