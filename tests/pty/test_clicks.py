"""A double click does one thing, though its first half changes what is under the pointer."""

import pytest

from tests.helpers import descended
from tests.terminal import COMMAND, DOUBLE_CLICK_S, Terminal, stored_runs
from tests.ui.player import store


def double_click(terminal, words):
    terminal.wait_for(words)
    click = terminal.click_for(words)
    terminal.send(click)
    terminal.listen(0.12)
    terminal.send(click)


def leave_with_the_snake_still_waiting(terminal):
    """A key is answered only after the clicks before it."""
    terminal.wait_for("Steer to start")
    terminal.send("p")
    terminal.wait_for("Paused")
    terminal.send("\x03")
    assert terminal.wait_for_exit() == 0


def test_on_a_classic_board():
    with Terminal(COMMAND) as terminal:
        terminal.choose("Classic")
        double_click(terminal, "Surprise")
        leave_with_the_snake_still_waiting(terminal)
    assert stored_runs() == []


@pytest.mark.slow
def test_on_a_card():
    store(attempt := descended(lambda room: room.is_choosing))
    with Terminal(COMMAND) as terminal:
        terminal.choose("Continue")
        double_click(terminal, "leaves")
        leave_with_the_snake_still_waiting(terminal)
    assert stored_runs()[0]["ticks"] == attempt.run.ticks + 1  # Taking the card is a move.


@pytest.mark.slow
def test_on_another_run():
    store(descended(lambda room: room.stage == 2 and room.tick > 3))
    with Terminal(COMMAND) as terminal:
        terminal.choose("Continue")
        terminal.wait_for("End the run")
        terminal.click_on("End the run")
        double_click(terminal, "Another run")
        leave_with_the_snake_still_waiting(terminal)
    assert len(stored_runs()) == 1


def test_on_a_line_that_turns_the_titles_page():
    with Terminal(COMMAND) as terminal:
        terminal.wait_for("More")
        terminal.click_on("More")
        terminal.wait_for("Baekjoon")
        terminal.listen(1)
        double_click(terminal, " Back   ")
        terminal.send("q")  # Only the title has that key.
        assert terminal.wait_for_exit() == 0


def test_a_later_click_in_the_same_place_steers():
    with Terminal(COMMAND) as terminal:
        terminal.choose("Classic")
        terminal.wait_for("Surprise")
        terminal.send(
            click := "\x1b[<0;31;4M\x1b[<0;31;4m"
        )  # On that line, and then over the board.
        terminal.wait_for("Steer to start")
        terminal.listen(1)
        terminal.send(click)
        terminal.wait_until(lambda: "Steer to start" not in terminal.text)


@pytest.mark.slow
def test_a_click_that_skips_the_last_slow_replay_leaves_the_podium_its_mouse():
    with Terminal(COMMAND, "match", "human", "hard", "--seed", 1) as terminal:
        for stars in ("★☆☆", "★★☆", "★★★"):
            terminal.wait_for(stars)
            terminal.wait_for("Slow replay")
            terminal.send("\x1b[<0;6;4M\x1b[<0;6;4m")
        terminal.wait_for("Rematch")
        terminal.listen(DOUBLE_CLICK_S)
        terminal.click_on("Rematch")
        terminal.wait_for("Round 1 starts")


def test_a_click_on_the_board_beside_the_goals_is_the_first_move():
    with Terminal(COMMAND) as terminal:
        terminal.wait_for("More")
        terminal.send("\r")
        terminal.wait_for("Steer to start")
        terminal.click_on("Eat 12 apples")
        terminal.listen(0.3)
        assert "Steer to start" in terminal.text
        terminal.send("\x1b[<0;11;6M\x1b[<0;11;6m")  # Above the head.
        terminal.wait_for("You hit a wall")
