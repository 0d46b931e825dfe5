import sys
from pathlib import Path

import pytest

from snake_tui.puzzle.checker.inputs import all_inputs
from snake_tui.puzzle.reader import parse_puzzle
from tests.helpers import command_line
from tests.ui.player import playing

OWN = "5\n0\n1\n2 D\n"


async def test_a_paste_becomes_your_own_input_which_is_there_next_time():
    async with playing() as player:
        await player.choose("Baekjoon 3190")
        player.screen.query_one("TextBox").focus()
        await player.settle()
        await player.paste(OWN)
        player.sees("A 5×5 board")
        await player.press("escape", "escape")
    async with playing() as player:
        await player.choose("Baekjoon 3190")
        assert player.screen.query_one("TextBox").text == OWN


async def test_your_own_input_outlives_edits_to_an_example_and_a_stray_paste():
    async with playing() as player:
        await player.choose("Baekjoon 3190")
        box = player.screen.query_one("TextBox")
        example = box.text
        await player.paste(OWN)
        await player.click("Example 1")
        box.focus()
        await player.settle()
        await player.press("1")
        await player.paste("2")
        assert box.text == "12" + example
        await player.click("Example 2")
        await player.paste("hello")
        player.sees("Your own input stays")
    async with playing() as player:
        await player.choose("Baekjoon 3190")
        assert player.screen.query_one("TextBox").text == OWN


@pytest.mark.slow
async def test_a_long_failing_input_leaves_the_verdict_in_view_and_is_copied(home, monkeypatch):
    monkeypatch.setattr("snake_tui.puzzle.checker.check.SHRINKING_S", 0)
    solution = Path(__file__).parents[1] / "puzzle" / "solution.py"
    async with playing() as player:
        await player.choose("Baekjoon 3190")
        await player.press("ctrl+r")
        command = [sys.executable, "-S", "-E", str(solution), "caps time"]
        player.screen.query_one("Input").value = command_line(command)
        await player.press("enter")
        player.sees("Wrong answer.", "Expected: 10000", "Got: 9999")
        await player.click("Copy this input")
        player.sees("Saved as")
        [saved] = (home / "copied").iterdir()
        assert saved.read_text() == player.app.clipboard
        assert parse_puzzle(saved.read_text()).solve() == 10_000


def test_the_manual_counts_the_checkers_inputs():
    manual = (Path(__file__).parents[2] / "docs" / "puzzle.md").read_text(encoding="utf-8")
    assert f"on {len(all_inputs())} inputs" in manual
