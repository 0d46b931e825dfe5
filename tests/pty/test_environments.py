"""Shells, keyboards, locales and browsers that people really have."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.terminal import COMMAND, RIGHT, UP, Terminal, set_off, stored_runs

pytestmark = pytest.mark.slow


def test_after_switching_windows_enter_works_on_the_pause_bar_and_the_menu(endless):
    with Terminal(*endless) as terminal:
        set_off(terminal)
        terminal.send("\x1b[O")
        terminal.wait_for("Paused")
        terminal.send("\x1b[I\r")
        terminal.wait_for_clock(2)
        terminal.send("p")
        terminal.wait_for("Paused")
        terminal.send("m\x1b[O")
        terminal.wait_for("Continue")
        terminal.send("\x1b[I\r")
        terminal.wait_for("Paused")


def test_a_browser_tab_gets_its_size_and_closing_it_saves(endless):
    def send(kind, payload):
        game.stdin.write(kind + len(payload).to_bytes(4) + payload)

    def wait_for(words):
        seen = b""
        while words.encode() not in seen:
            chunk = game.stdout.read(1 << 16)
            assert chunk, seen
            seen += chunk
        return seen

    # What `textual serve` sets, and the packets that it sends.
    served = {"TEXTUAL_DRIVER": "textual.drivers.web_driver:WebDriver"}
    env = os.environ | served | {"COLUMNS": "150", "ROWS": "40"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen(endless, env=env, **pipes) as game:
        assert b"\x1b[40;1H" in wait_for("Pause")
        send(b"D", RIGHT.encode())
        wait_for("0:01")
        send(b"M", json.dumps({"type": "quit"}).encode())
        game.stdout.read()
    assert stored_runs()[0]["ticks"] >= 20


@pytest.mark.parametrize("launcher", ["directly", "make", "SIGSTOP"])
def test_a_stopped_game_frees_the_shell_and_comes_back_paused(endless, tmp_path, launcher):
    command = shlex.join(map(str, endless))
    if launcher == "make":
        (tmp_path / "Makefile").write_text(f"play:\n\t@{command}\n")
        command = shlex.join(["make", "-C", str(tmp_path)])
    # Only a shell with job control lets its jobs be stopped.
    env = {"PS1": "ready> ", "HISTFILE": "", "MAKEFLAGS": ""}
    with Terminal("bash", "--norc", "--noprofile", "-i", env=env) as shell:
        shell.send(command + "\n")
        set_off(shell)
        if launcher == "SIGSTOP":
            os.killpg(os.tcgetpgrp(shell.master), signal.SIGSTOP)
        else:
            shell.send("\x1a")
        shell.wait_until(lambda: b"Stopped" in shell.output)
        is_restored = shell.output.rfind(b"\x1b[?1049l") > shell.output.rfind(b"\x1b[?1049h")
        assert is_restored or launcher == "SIGSTOP"
        shell.send("fg\n")
        shell.wait_for("Paused")
        shell.send("\x03")
        shell.wait_until(lambda: shell.output.endswith(b"ready> "))


def test_watching_pauses_when_the_window_loses_focus():
    with Terminal(COMMAND, "autoplay", "classic", "--watch") as terminal:
        terminal.wait_for("Space Pause")
        terminal.send("\x1b[O")
        terminal.wait_for("Space Play")


def test_the_kitty_keyboard_protocol_is_never_asked_for_and_russian_keys_steer():
    with Terminal(COMMAND, "play", "classic", "--size", "6x4") as terminal:
        terminal.wait_for("Steer to start")
        terminal.send("ц")  # In the place of W.
        terminal.wait_for("You hit a wall.")
        assert b"\x1b[>" not in terminal.output
    assert stored_runs()[0]["ticks"] == 3


def test_hangul_in_play_brings_a_hint(endless):
    with Terminal(*endless) as terminal:
        set_off(terminal)
        terminal.send("잉")
        terminal.wait_for("or use the arrows")


@pytest.mark.parametrize(("column", "is_ascii"), [(4, False), (7, True)])
def test_a_terminal_that_draws_ambiguous_characters_wide_gets_ascii(endless, column, is_ascii):
    with Terminal(*endless, env={"LC_ALL": "ko_KR.UTF-8", "LANGUAGE": "en"}) as terminal:
        terminal.wait_until(lambda: b"\x1b[6n" in terminal.output)
        terminal.send(f"\x1b[1;{column}R")
        terminal.wait_for("Steer to start")
        assert terminal.output.partition(b"\x1b[6n")[2].isascii() == is_ascii


@pytest.mark.parametrize(
    "env", [{"LC_ALL": "C"}, {"LC_ALL": "en_US.ISO-8859-1"}, {"PYTHONIOENCODING": "ascii"}], ids=str
)
def test_a_locale_that_is_not_utf_8_gets_ascii(env):
    with Terminal(COMMAND, "play", "original", env=env) as terminal:
        terminal.wait_for("Steer to start")
        terminal.wait_for("####+")
        assert terminal.output.isascii() and b"\\u" not in terminal.output


def test_an_empty_no_color_means_colour():
    with Terminal(COMMAND, env={"NO_COLOR": ""}) as terminal:
        terminal.wait_for("Quit")
        assert b"38;2;" in terminal.output


def test_with_standard_output_redirected_the_size_follows_the_terminal():
    with Terminal("sh", "-c", 'exec "$0" > /dev/null', COMMAND, size=(44, 12)) as terminal:
        terminal.wait_for("This is 44×12")
        terminal.resize(46, 13)
        terminal.wait_for("This is 46×13")


def test_make_refuses_an_old_python_and_leaves_no_environment(tmp_path):
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(Path(__file__).parents[2] / name, tmp_path)
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.version_info = (3, 9, 0)")
    # Not the whole environment: the make that runs the tests hands its variables on in it.
    env = {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}", "PYTHONPATH": tmp_path}
    made = subprocess.run(["make", "play"], cwd=tmp_path, env=env, capture_output=True, text=True)
    assert made.returncode and "needs Python 3.11 or newer" in made.stderr
    assert not (tmp_path / ".venv").exists()


# Keys wait only for a read that is quick, and on a busy machine none is.
PATIENT = """
from snake_tui.cli import main
from snake_tui.ui.kit import waiting
waiting.NOTICEABLE_S = 30
main()
"""


def test_keys_typed_ahead_reach_the_screen_that_is_opening(home):
    with Terminal(sys.executable, "-c", PATIENT) as terminal:
        terminal.wait_for("More")
        terminal.click_on("More")
        terminal.wait_for("Baekjoon")
        terminal.send(terminal.click_for("Settings") + 2 * UP + "\x15Zed")
        terminal.wait_for("Zed")
    with Terminal(COMMAND, "play", "classic", "--size", "6x4") as terminal:
        terminal.wait_for("Steer to start")
        terminal.send(RIGHT)
        terminal.wait_for("N Name")
        terminal.listen(1)  # The dialog ignores keys that may have been meant for the snake.
        terminal.send("nBob\r")
        terminal.wait_until(lambda: stored_runs()[0]["name"] == "Bob")


def test_a_key_in_the_kitty_protocol_is_read_though_it_was_not_asked_for(endless):
    with Terminal(*endless, env={"TEXTUAL_DISABLE_KITTY_KEY": "1"}) as terminal:
        set_off(terminal)
        terminal.send("\x1b[27u")
        terminal.wait_for("Paused")
        terminal.send("\x1b[99;5u")
        assert terminal.wait_for_exit() == 0


def test_like_macos_terminal_it_keeps_to_256_colours_and_copies_to_a_file(home):
    with Terminal(COMMAND, env={"TERM_PROGRAM": "Apple_Terminal", "COLORTERM": ""}) as terminal:
        terminal.choose("Levels")
        terminal.wait_for("No levels")
        terminal.send("\r")
        terminal.wait_for("ms a move")
        terminal.send("c")
        terminal.wait_for("Saved as")
        assert b"38;5;" in terminal.output and b"38;2;" not in terminal.output
    assert len(list((home / "copied").iterdir())) == 1


def test_a_terminal_that_offers_in_band_resizing_is_not_taken_up_on_it():
    with Terminal(COMMAND) as terminal:
        terminal.wait_for("Quit")
        terminal.send("\x1b[?2048;2$y")  # It has the mode, which is off.
        terminal.send("\x1b[<35;9;9M?")
        terminal.wait_for("Next mission")
        terminal.resize(40, 10)
        terminal.wait_for("40×10")
        assert b"\x1b[?2048h" not in terminal.output and b"\x1b[?2048l" in terminal.output
