"""Haste, load and faults: the game neither crashes nor freezes."""

import random
import signal
import sys
import termios
import time
import tty
from itertools import product

import pytest

from tests import storm
from tests.terminal import COMMAND, Terminal, set_off, stored_runs

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("seed", range(len(storm.STARTS)), ids=list(storm.STARTS))
def test_a_quick_storm(seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(storm, "EVENTS", 30)
    assert storm.storm(seed) is None


def test_every_start_has_storms_with_an_empty_folder_and_with_a_full_one():
    starts = [storm.start_of(seed) for seed in range(2 * len(storm.STARTS))]
    assert set(starts) == set(product(storm.STARTS, (True, False)))
    first_lap = [is_empty for _, is_empty in starts[: len(storm.STARTS)]]
    assert abs(first_lap.count(True) - first_lap.count(False)) <= 1


def test_resizing_around_a_pause_leaves_the_game_answering(endless):
    with Terminal(*endless) as terminal:
        set_off(terminal)
        events = ["p", (60, 18), "p", (120, 40), "p", (70, 20), (90, 30)] * 6
        storm.send_events(terminal, events, random.Random(1))
        terminal.send("\x03")
        assert storm.fault_at_exit(terminal) is None


def escapes(terminal):
    """Whether that led to the menu. One may come so soon that it is still the menu's own."""
    # Alone, Escape would be held back in case it began a sequence.
    terminal.send(storm.ESCAPE + storm.FOCUS_IN)
    terminal.listen(0.5)
    return "Campaign" in terminal.text


@pytest.mark.parametrize("entry", ["Settings", "Records", "Baekjoon 3190", "Levels"])
def test_escape_while_a_screen_is_opening(entry):
    with Terminal(COMMAND) as terminal:
        terminal.wait_for("Quit")
        for delay_s in (0, 0.01, 0.03):
            terminal.choose(entry)
            terminal.listen(delay_s)
            terminal.wait_until(lambda: escapes(terminal))
        terminal.send("\x03")
        assert storm.fault_at_exit(terminal) is None


STUCK_ON_HINT = """
from snake_tui.cli import main
from snake_tui.ui.game.screen import GameScreen
def spin(_):
    print("spinning", file=open("/dev/tty", "w"), flush=True)
    while True: pass
GameScreen.action_hint = spin
main()
"""


@pytest.mark.parametrize("how", ["ctrl+c", "SIGTERM"])
def test_a_stuck_loop_still_saves_and_exits(endless, how):
    with Terminal(sys.executable, "-c", STUCK_ON_HINT, *endless[1:]) as terminal:
        set_off(terminal)
        terminal.send("i")
        terminal.wait_until(lambda: b"spinning" in terminal.output)
        if how == "ctrl+c":
            terminal.send("\x03")
        else:
            terminal.process.send_signal(signal.SIGTERM)
        assert (terminal.wait_for_exit(), terminal.is_restored) == (0, True)
        assert b"stopped answering" in terminal.output
    assert stored_runs()[0]["ticks"] >= 20


INTERRUPTED_IMPORT = """
import os, signal, sys
class Interrupter:
    def find_spec(self, name, *_):
        if name == sys.argv[1]:
            os.kill(os.getpid(), signal.SIGINT)
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.meta_path.insert(0, Interrupter())
from snake_tui.cli import main
sys.exit(main([]))
"""


@pytest.mark.parametrize("module", ["snake_tui.cli.interrupts", "pkgutil", "tomllib", "textual"])
def test_ctrl_c_while_loading_prints_nothing(module):
    with Terminal(sys.executable, "-c", INTERRUPTED_IMPORT, module) as terminal:
        assert (terminal.wait_for_exit(), terminal.output) == (130, b"")


@pytest.mark.parametrize("delay_s", [0, 0.01, 0.03, 0.06])
def test_a_signal_while_a_screen_is_opening_ends_cleanly(delay_s):
    with Terminal(COMMAND, "level", "edit") as terminal:
        terminal.wait_until(lambda: b"\x1b[?1049h" in terminal.output)
        time.sleep(delay_s)
        terminal.process.terminate()
        assert storm.fault_at_exit(terminal) is None


def hold_ctrl_c(terminal):
    """The exit status, with the key repeating until the very end."""

    def has_ended():
        terminal.send("\x03")
        terminal.listen(0.001)
        return terminal.process.poll() is not None

    terminal.wait_until(has_ended)
    return terminal.wait_for_exit()


def test_ctrl_c_again_and_again_ends_a_game_as_one_press_does(endless):
    with Terminal(*endless) as terminal:
        set_off(terminal)
        assert (hold_ctrl_c(terminal), terminal.is_restored) == (0, True)
        assert b"Interrupt" not in terminal.output
    assert stored_runs()[0]["ticks"] >= 20


def test_no_key_can_discard_the_closing_codes_while_they_wait():
    with Terminal(COMMAND) as terminal:
        terminal.wait_for("Quit")
        termios.tcflow(terminal.slave, termios.TCOOFF)
        terminal.send("\x03")
        time.sleep(0.7)
        assert not termios.tcgetattr(terminal.slave)[tty.LFLAG] & termios.ISIG
        terminal.send("\x03\x13")
        termios.tcflow(terminal.slave, termios.TCOON)
        assert (terminal.wait_for_exit(), terminal.is_restored) == (0, True)


@pytest.mark.parametrize(
    ("words", "arguments"),
    [
        ("Playing", ("autoplay", "--games", 500)),
        ("Playing", ("match", "hard", "hard", "--games", 50)),
        ("Playing", ("match", "hard", "hard", "--games", 2, "--sequential", "--think", 300)),
        ("Checking", ("solve", "--check", "sleep 4")),
        ("http://", ("bot", "normal", "--port", 0)),
    ],
    ids=["autoplay", "match", "sequential match", "solve", "bot"],
)
def test_ctrl_c_again_and_again_ends_a_command_quietly(words, arguments):
    with Terminal(COMMAND, *arguments) as terminal:
        terminal.wait_for(words)
        terminal.listen(0.5)
        assert hold_ctrl_c(terminal) == 130
        assert b"Interrupt" not in terminal.output and b"Traceback" not in terminal.output
