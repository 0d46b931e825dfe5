"""What the board writes to the terminal by itself."""

import pytest

from tests.helpers import level_text
from tests.terminal import COMMAND, PATIENCE_S, RIGHT, Terminal


def test_the_snake_glides_and_its_effects_leave_nothing_behind(tmp_path):
    rows = "#........# #oooo@**.# #........# ##########"
    (tmp_path / "level.toml").write_text(level_text(rows, "tick_ms = 200"))
    with Terminal(COMMAND, "play", "--level", tmp_path / "level.toml") as terminal:
        terminal.wait_for("Steer to start")
        terminal.send(RIGHT)
        terminal.wait_for("::")
        assert any(eighth.encode() in terminal.output for eighth in "▁▄")
        terminal.wait_for("Game over")
        assert b"+1" in terminal.output and "+1" not in terminal.text and "•" not in terminal.text


def test_rows_with_emoji_stay_aligned_as_the_snake_eats(tmp_path):
    rows = "########### #oo@*$*x..# #.*.$.x.~.# ###########"
    (tmp_path / "level.toml").write_text(level_text(rows, "tick_ms = 120"))
    (tmp_path / "settings.toml").write_text('cell_size = "2x1"')
    command = COMMAND, "play", "--level", tmp_path / "level.toml"
    with Terminal(*command, env={"SNAKE_TUI_HOME": str(tmp_path)}) as terminal:
        terminal.answer_position(columns=2)
        terminal.wait_for("🍎⭐🍎💀")
        terminal.wait_for("Steer to start")
        row = next(y for y, line in enumerate(terminal.text.split("\n")) if "🍎⭐" in line)

        def emoji_and_walls():
            cells = terminal.screen.buffer[row]
            found = {(x, cell.data) for x, cell in cells.items() if cell.data in ("🍎", "⭐", "💀")}
            return found, [x for x in range(first, first + 24) if cells[x].bg == wall]

        first = min(x for x, cell in terminal.screen.buffer[row].items() if cell.data == "🍎") - 8
        wall = terminal.screen.buffer[row][first].bg
        terminal.wait_until(lambda: len(emoji_and_walls()[1]) == 4)  # The row may be half drawn.
        (emoji, walls), counts = emoji_and_walls(), set()
        terminal.send(RIGHT)
        while "💥" not in terminal.text:
            left, walls_now = emoji_and_walls()
            assert left <= emoji and walls_now == walls
            counts.add(len(left))
            assert terminal.read(PATIENCE_S)
        assert len(walls) == 4 and max(counts) == 4 and min(counts) == 0


@pytest.mark.parametrize("columns", [None, 1], ids=["silent", "narrow"])
def test_a_terminal_that_does_not_say_two_columns_gets_the_drawn_set(columns):
    with Terminal(COMMAND) as terminal:
        if columns:
            terminal.answer_position(columns)
        terminal.wait_for("◖◗")
        assert "🍎" not in terminal.text
        terminal.send("e")
        terminal.wait_for("🍎")


def test_the_linux_console_is_not_asked_about_emoji():
    with Terminal(COMMAND, env={"TERM": "linux"}) as terminal:
        terminal.wait_for("◖◗")
        assert b"\x1b[6n" not in terminal.output


def test_the_tests_can_read_a_frame_that_has_covered_half_of_an_emoji():
    with Terminal("printf", r"🍎 apple\rA") as terminal:
        terminal.wait_for_exit()
        assert terminal.text.split() == ["A", "apple"]


def test_a_board_that_shrinks_as_it_opens_leaves_its_panels_border_straight():
    with Terminal(COMMAND, size=(120, 35)) as terminal:
        terminal.wait_for("Daily")
        terminal.choose("Daily")
        terminal.wait_for("Par ")
        terminal.listen(0.5)
        rows = terminal.screen.buffer.values()
        edges = [[x for x in row if row[x].data == "│"] for row in rows]
        assert len({max(xs) for xs in edges if xs}) == 1
