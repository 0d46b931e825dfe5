"""Tests as authors keep them. On turn 1 of the game that they use, only right is safe."""

import json

import pytest

from tests.workbench.games import GAME, REQUESTS, frames, in_capitals, lines

REQUEST = REQUESTS[1]
FRAMES = {"game": GAME, "frames": frames(), "frameToTest": 1, "snakeToTest": 0}


def shapes(move):
    others = [way for way in ("up", "down", "left", "right") if way != move]
    return {
        "a list": json.dumps([{"payload": REQUEST, "allowed_moves": [move], "comment": "why"}]),
        "under a key": json.dumps({"cases": [{"state": REQUEST, "acceptedMoves": [move]}]}),
        "a line each": lines([{"request": json.dumps(REQUEST), "expected": {"move": move}}]),
        "inside the request": json.dumps(REQUEST | {"expectedMove": move.title()}),
        "forbidden moves": json.dumps({"body": REQUEST, "not_allowed": others}),
        "in capitals": in_capitals({"request": REQUEST, "allowed": [move]}),
        "frames": json.dumps(FRAMES | {"expectedResult": [move.title()]}),
        "numbers as text": json.dumps(FRAMES | {"frameToTest": "1", "expectedResult": move}),
        "a named snake": json.dumps(FRAMES | {"snakeToTest": "Ann", "expectedResult": move}),
    }


@pytest.fixture
def run(cli, tmp_path):
    def run(text, bot="normal"):
        (tmp_path / "test.json").write_text(text)
        return cli("test", bot, tmp_path / "test.json")

    return run


@pytest.mark.parametrize("shape", shapes("up"))
def test_the_files_own_moves_decide(run, shape):
    status, out, err = run(shapes("right")[shape])
    assert (status, out) == (0, "1 of 1 test passed.\n") and "the file's own: 1" in err
    status, out, _ = run(shapes("up")[shape])
    assert status == 1 and "Allowed: up.\nThe file allows those." in out


def test_with_no_moves_of_its_own_a_request_is_judged_by_the_search_and_says_so(run):
    status, _, err = run(json.dumps(REQUEST))
    assert status == 0 and "our search finds safe: 1" in err


def test_a_bot_is_sent_the_protocols_own_keys(run, serve):
    bot = serve()
    run(shapes("up")["in capitals"], bot.url)
    assert bot.heard[1][1]["you"]["body"] == REQUEST["you"]["body"]


def test_a_request_with_no_moves_among_tests_is_named(run):
    _, out, err = run(json.dumps([{"request": REQUEST, "allowed": "right"}, {"request": REQUEST}]))
    assert "1 of 1" in out and "with no moves are left out: 1" in err


def test_the_frame_to_test_is_a_turn_even_if_the_first_frames_are_missing(run):
    late = FRAMES | {"frames": frames()[1:], "expectedResult": "Right"}
    assert run(json.dumps(late))[:2] == (0, "1 of 1 test passed.\n")
    status, _, err = run(json.dumps(late | {"frameToTest": 0}))
    assert status == 2 and "'0' is not the turn of a frame; they are 1-4" in err


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (shapes("up")["a list"].replace('"why"', '"why",'), "not valid JSON"),
        (
            lines([{"request": REQUEST, "allowed": way} for way in ("up", "north")]),
            "test 2, allowed",
        ),
        (json.dumps(FRAMES | {"frameToTest": 9, "expected": "up"}), "frameToTest: '9' is not"),
        (json.dumps(FRAMES | {"frameToTest": 4, "expected": "up"}), "not alive in that frame"),
    ],
    ids=["comma", "move", "frame", "snake"],
)
def test_a_broken_test_is_named(run, text, words):
    status, _, err = run(text)
    assert status == 2 and words in err
