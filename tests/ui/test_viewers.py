import asyncio
import json
import sys
from pathlib import Path

import pytest
from rich.text import Text
from textual.widgets import Footer

from snake_tui.puzzle.problem import Puzzle
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.ui import routes
from snake_tui.ui.app import SnakeApp
from snake_tui.ui.puzzle.viewer import PuzzleScreen
from tests.helpers import FIXTURES, autoplayed, command_line, crashed
from tests.ui.player import Player, playing, store


async def test_a_replay_steps_jumps_changes_speed_and_exports(home):
    attempt = crashed(autoplayed(CAMPAIGN.setup(), 300))
    store(attempt)
    async with playing() as player:
        await player.choose("Records")
        await player.press("enter", "enter")
        screen, length = player.screen, attempt.run.ticks

        async def tick_after(*keys):
            await player.press(*keys)
            return screen.playback.run.ticks

        await player.tick(5)
        assert await tick_after("right", "right", "left") == 6
        assert (await tick_after("end"), await tick_after("home")) == (length, 0)
        assert await tick_after("l") == length - 22  # Three seconds of stage 2.
        await player.press("home", *["plus"] * 6)
        player.sees("16×")
        await player.press(*["minus"] * 8)
        assert screen.ticker.interval_s == 0.6
        await player.pilot.click("Timeline", offset=(screen.transport.timeline.size.width // 2, 0))
        assert abs(await tick_after() - length / 2) < length / 20
        await player.click("►|")
        player.sees("Pillars")
        await player.press("e")
        [file] = (home / "replays").iterdir()
        assert json.loads(file.read_text())["score"] == attempt.run.score


async def test_a_replay_file_opens_from_the_menu():
    async with playing() as player:
        await player.choose("Watch")
        await player.press("o", *"nothing", "enter")
        player.sees("cannot be read")
        player.screen.query_one("Input").value = str(FIXTURES / "replay-1.json")
        await player.press("enter")
        player.sees("Two Rooms", "Replay")


async def test_the_puzzle_says_what_happens_in_each_second():
    async with playing() as player:
        await player.choose("Baekjoon 3190")
        for words in ("Example 2", "Step through"):
            await player.click(words)
        await player.press("space")
        await player.tick(8)
        player.sees("Second 8: moved to (1, 9), then turned right", "► 10 D right", "✓  8 D")
        await player.press("left")
        player.sees("Second 7: moved to (1, 8)", "►  8 D right")
        await player.press("end")
        player.sees("hit the wall at (1, 0).", "The answer is 21")


async def test_pasted_input_shows_its_error_in_place():
    async with playing() as player:
        await player.choose("Baekjoon 3190")
        await player.paste("6\r\n0\r\n1\r\n3 [/]\x1b")
        await player.press("ctrl+s")
        player.sees("line 4: unknown turn '[/]'")
        player.screen.query_one("TextArea").load_text("6 0 1 3 D")
        await player.press("ctrl+s", "end")
        player.sees("The answer is 9")


async def test_a_large_board_follows_the_head():
    async with playing() as player:
        player.app.push_screen(PuzzleScreen(Puzzle(100, (), {90: "D"})))
        await player.press("end", "left")
        assert player.screen.board.view.contains(90, 99)
        player.sees("100 ", " 91 ", "• •")


async def test_a_table_drawn_the_moment_it_is_filled_has_whole_cells():
    store(crashed(autoplayed(CLASSIC.setup(), 60)))
    async with playing() as player:
        await player.choose("Records")
        await player.click("Best")
        table = player.screen.query_one("BestRuns")
        table.show({"name": "N"}, [{"name": Text("A long name")}])
        assert "A long name" in table.render_line(1).text
        await player.settle()
        player.sees("A long name")


async def test_the_history_sorts_pages_and_deletes_after_asking():
    best = crashed(autoplayed(CLASSIC.setup(), 60))
    store(best, *(crashed(autoplayed(CLASSIC.setup(), 0)) for _ in range(101)))
    async with playing() as player:
        await player.choose("Records")
        await player.click("History")
        await player.press("right_square_bracket")
        player.sees("Runs 101 to 102")
        await player.click("Score")
        assert player.screen.query_one("HistoryTab RunTable").chosen.uid == best.uid
        await player.press("delete", "enter")
        assert len(player.stored) == 102
        await player.press("delete", "y")
        assert len(player.stored) == 101 and best.uid not in [run.uid for run in player.stored]
        await player.press("enter")
        player.sees("Replay: Ann")


@pytest.mark.parametrize("loop_turns", range(6))
@pytest.mark.slow
async def test_leaving_while_a_tab_is_opening_ends_cleanly(loop_turns):
    app = SnakeApp(routes.RECORDS(None, ""))

    async def turn_and_leave(pilot):
        await Player(pilot).settle()
        app.screen.action_turn(-1)
        for _ in range(loop_turns):
            await asyncio.sleep(0)
        app.leave()

    await app.run_async(headless=True, auto_pilot=turn_and_leave)
    assert (app.return_code, app.context.close()) == (0, [])


async def test_the_check_runs_only_when_asked_and_opens_where_the_mistake_matters():
    solution = Path(__file__).parents[1] / "puzzle" / "solution.py"
    async with playing() as player:
        await player.choose("Baekjoon 3190")
        await player.click("Check your solution")
        player.screen.query_one("Input").value = command_line(
            [sys.executable, "-S", str(solution), "tail"]
        )
        await player.settle()
        assert "Expected" not in player.text
        await player.press("enter")
        player.sees("move the tail before")
        await player.press("enter")
        player.sees("Second 4: hit its own tail", "The tail has not moved yet")


def footer_keys(player):
    return list(player.screen.query_one(Footer).children)


async def test_stepping_rebuilds_the_footer_only_when_it_pauses():
    store(crashed(autoplayed(CAMPAIGN.setup(), 100)))
    async with playing() as player:
        await player.choose("Records")
        await player.press("enter", "enter")
        player.sees("Space Pause")
        await player.press("right")
        player.sees("Space Play")
        before = footer_keys(player)
        await player.press("right", "left")
        assert footer_keys(player) == before


async def test_the_history_offers_to_continue_an_unfinished_run_alone():
    store(autoplayed(CLASSIC.setup(), 20), crashed(autoplayed(CLASSIC.setup(), 3)))
    async with playing() as player:
        await player.choose("Records")
        await player.press("left", "down")
        player.sees("P Continue")
        await player.press("up")
        assert "Continue" not in player.text
        await player.press("s")
        player.sees("ID▲", "P Continue")


@pytest.mark.parametrize("turns", range(1, 5))
async def test_an_empty_tab_of_the_records_takes_any_click_and_key(turns):
    async with playing() as player:
        await player.choose("Records")
        await player.press(*["right"] * turns)
        before = player.text
        for table in player.app.screen.query("DataTable"):
            if table.region:
                await player.pilot.click(table, offset=(3, 0))
                await player.pilot.click(table, offset=(3, 1))
        await player.press("end", "home", "pagedown", "pageup")
        assert player.text == before
