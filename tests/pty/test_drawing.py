"""What the board writes to the terminal by itself."""

from tests.helpers import level_text
from tests.terminal import COMMAND, RIGHT, Terminal


def test_the_snake_glides_and_its_effects_leave_nothing_behind(tmp_path):
    rows = "#........# #oooo@**.# #........# ##########"
    (tmp_path / "level.toml").write_text(level_text(rows, "tick_ms = 60"))
    with Terminal(COMMAND, "play", "--level", tmp_path / "level.toml") as terminal:
        terminal.wait_for("Steer to start")
        terminal.send(RIGHT)
        terminal.wait_for("::")
        assert any(eighth.encode() in terminal.output for eighth in "▏▎▍▌▋▉")
        terminal.wait_for("Game over")
        assert b"+1" in terminal.output and "+1" not in terminal.text and "►" not in terminal.text
