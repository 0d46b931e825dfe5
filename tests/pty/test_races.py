"""A run goes from one player's data folder to another's."""

import os
import subprocess

import pytest

from tests.helpers import level_text
from tests.terminal import COMMAND, RIGHT, Terminal

pytestmark = pytest.mark.slow


def test_a_line_is_shared_from_one_folder_and_raced_in_another(tmp_path):
    level = tmp_path / "level.toml"
    level.write_text(level_text("oo@..*.. ........", tables="[mission]\ngrowth = 1"))
    anns, bos = ({"SNAKE_TUI_HOME": str(tmp_path / name)} for name in ("ann", "bo"))
    with Terminal(COMMAND, "play", "--level", level, env=anns) as terminal:
        terminal.wait_for("Steer to start")
        terminal.send(RIGHT)
        terminal.wait_for("Share")
        terminal.send("\x03")
        terminal.wait_for_exit()
    level.unlink()
    line = subprocess.check_output([COMMAND, "share", "1"], env=os.environ | anns)
    (tmp_path / "chat").write_bytes(line)

    with (
        (tmp_path / "chat").open() as chat,
        Terminal(COMMAND, "race", "-", env=bos, stdin=chat) as terminal,
    ):
        terminal.wait_for("Steer to start")
        terminal.send("\x03")
        assert terminal.wait_for_exit() == 0
    with Terminal(COMMAND, env=bos) as terminal:
        terminal.wait_for("Beat Player")
        terminal.send(b"\x1b[200~" + line + b"\x1b[201~")
        terminal.wait_for("Steer to start")
        terminal.send(RIGHT)
        terminal.wait_for("Race again")
        terminal.wait_until(lambda: terminal.text.count("0.45 s") == 3)  # The clear and two places.
