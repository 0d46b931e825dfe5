"""Textual's real Windows driver, in Wine's console. `tests/windows/run` runs these, from Linux."""

import os
from pathlib import Path

import pytest

from tests.helpers import level_text
from tests.terminal import DOWN, RIGHT, Terminal, set_off, stored_runs

PYTHON, TYPIST = os.environ["SNAKE_TUI_WINDOWS_PYTHON"], Path(__file__).with_name("typist.py")
BREAK, STICK, NOTIFY = "\ue000\ue001\ue002"
KITTY_ESCAPE, KITTY_CTRL_C, DOWN_WITH_NUM_LOCK = "\x1b[27u", "\x1b[99;5u", "\x1b[1;129B"


class Console(Terminal):
    def __init__(self, folder, *arguments, redirection=()):
        self._keys, self._drawn = folder / "keys", folder / "drawn"
        self._keys.touch()
        self._drawn.touch()
        python = ("cmd", "/c", "python") if redirection else (PYTHON,)
        super().__init__("wine", *python, TYPIST, self._keys, self._drawn, *arguments, *redirection)

    def send(self, keys):
        with self._keys.open("ab") as file:
            file.write(keys.encode())

    def read(self, timeout_s):
        chunk = super().read(timeout_s)
        self.output = self._drawn.read_bytes()
        return chunk


@pytest.fixture
def game(tmp_path):
    """It eats one apple and then runs on for ever."""
    level = tmp_path / "endless.toml"
    level.write_text(level_text("oo@*......" + " .........." * 4, "wrap = true"))
    return lambda **options: Console(tmp_path, "play", "--level", level, **options)


@pytest.mark.parametrize(
    ("down", "escape", "ctrl_c"),
    [(DOWN, "\x1b", "\x03"), (DOWN_WITH_NUM_LOCK, KITTY_ESCAPE, KITTY_CTRL_C)],
    ids=["plain keys", "kitty keys"],
)
def test_steer_pause_escape_and_ctrl_c_keep_the_score(game, cli, down, escape, ctrl_c):
    with game() as console:
        set_off(console)
        console.send(down)
        console.wait_for_clock(2)
        console.send("p")
        console.wait_for("Paused")
        console.send(escape)
        console.wait_for_clock(3)
        console.send(ctrl_c)
        assert console.wait_for_exit() == 0 and b"\x1b[>" not in console.output
    [run] = stored_runs()
    assert run["score"] == 10 and "D" in cli("export", run["id"])[1].partition('"moves"')[2][:40]


def test_with_standard_output_redirected_it_draws_on_the_console(game, tmp_path):
    with game(redirection=(">", f"Z:{tmp_path / 'file'}".replace("/", "\\"))) as console:
        set_off(console)
        console.send("\x03")
        assert console.wait_for_exit() == 0 and (tmp_path / "file").read_bytes() == b""


@pytest.mark.parametrize("events", [[BREAK], [STICK, "\x03"]], ids=["Ctrl+Break", "a stuck screen"])
def test_the_run_is_kept_after(game, events):
    with game() as console:
        set_off(console)
        for event in events:
            console.send(event)
            console.listen(0.5)
        assert console.wait_for_exit() == 0
    assert stored_runs()[0]["score"] == 10


def test_many_notices_do_not_stop_the_game(game):
    with game() as console:
        console.wait_for("Steer to start")
        console.send(NOTIFY)
        console.wait_for("Notice")
        console.send(RIGHT)
        console.listen(4)
        console.send("\x03")
        assert console.wait_for_exit() == 0
    assert stored_runs()[0]["ticks"] > 3


def test_the_pit_scrolls_and_keeps_its_rows_of_words(tmp_path):
    with Console(tmp_path, "play", "pit", "--seed", "1-r2") as console:
        console.wait_for("Steer to start")
        for key, code in ((RIGHT, b"\x1b[2P"), (DOWN, b"\x1b[1M")):
            console.send(key)
            console.wait_until(lambda code=code: code in console.output)
        console.send("p")
        console.wait_for("Paused")
        assert "Place" in console.text.split("\n")[0]
