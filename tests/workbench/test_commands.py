"""`explain --save`, `test` and `compare`, and the walk through them in the docs."""

import json
import os
import random
import re
import shlex
import signal
import socket
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snake_tui.system.processes.native import native
from snake_tui.workbench.evidence import Evidence
from tests.helpers import AS_MODULE, FIXTURES, command_line, dying_after, posix_only
from tests.workbench.games import REQUESTS, SHAPES, frames, played, position

PAGE = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
QUICK = "--size", "7x7", "--seed", 1, "--jobs", 1


def going(move):
    return lambda *_: json.dumps({"move": move}).encode()


def test_a_loss_becomes_a_test_that_fails_until_the_bot_is_fixed(cli, serve, tmp_path):
    (game := tmp_path / "game.json").write_text(SHAPES["a download"])
    for _ in range(2):
        assert "Saved as" in cli("explain", game, "--save", tmp_path / "tests")[1]
    [test] = (tmp_path / "tests").iterdir()
    assert json.loads(test.read_text())["allowed"] == ["right"]
    wrong, right = serve(going("left")), serve(going("right"))
    status, out, _ = cli("test", wrong.url, tmp_path / "tests")
    assert status == 1 and "Its answer: left. Allowed: right." in out and "0 . ! @ + ." in out
    assert [path for path, _, _ in wrong.heard] == ["/start", "/move", "/end"]
    assert wrong.heard[1][1] == json.loads(test.read_text())["request"]
    for bot, path in ((right.url, test), ("hard", test), (right.url, game)):
        assert cli("test", bot, path)[:2] == (0, "1 of 1 test passed.\n")


def test_a_head_on_fifty_fifty_is_a_gamble_and_gives_no_test(cli, tmp_path):
    lineup = position("10 00 01", "21 22 23 24 25", "99 98 97")
    (game := tmp_path / "game").write_text(
        json.dumps(frames(*played(lineup, "right", "down", "left")))
    )
    [loss] = json.loads(cli("explain", game, "--json", "--save", tmp_path / "tests")[1])
    assert (loss["verdict"], loss["played"], loss["safe"], loss["test"]) == (
        "gamble",
        "right",
        [],
        None,
    )


def test_a_test_of_format_1_and_one_written_by_hand_are_read(cli, tmp_path):
    (own := tmp_path / "own").write_text(json.dumps({"request": REQUESTS[1], "allowed": "Right"}))
    assert cli("test", "normal", own, FIXTURES / "test-1.json")[1] == "2 of 2 tests passed.\n"


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"allowed": ["north"]}, "allowed: 'north' is not one of"),
        ({"allowed": []}, "allowed"),
        ({"request": 5}, "request: must be an object"),
        ({"request": {}}, "request: must be a request"),
        ({"format": 2}, "this is format '2'; this snake-tui reads format 1"),
    ],
)
def test_a_broken_test_is_an_error_and_never_a_pass(cli, tmp_path, change, words):
    document = json.loads((FIXTURES / "test-1.json").read_text()) | change
    (tmp_path / "test.json").write_text(json.dumps(document))
    status, _, err = cli("test", "easy", tmp_path)
    assert status == 2 and words in err and "test.json" in err


def test_the_starters_catch_a_careless_bot_and_an_absent_bot_is_an_error(cli):
    status, out, _ = cli("test", "easy")
    assert status == 1 and "Failed: food-in-a-pocket" in out and re.search(r"of 3\d tests", out)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        url = f"http://127.0.0.1:{probe.getsockname()[1]}"
    assert cli("test", url)[0] == 2


def compared(cli, *words):
    status, out, err = cli("compare", *words, "--json")
    return status, json.loads(out), err


@pytest.mark.parametrize("field", [(), ("--against", "normal", "easy", "normal")])
def test_compare_stops_as_soon_as_it_knows_and_exits_1_for_worse(cli, field):
    status, better, _ = compared(cli, "normal", "easy", *QUICK, *field)
    assert (status, better["verdict"], better["rules"]) == (0, "better", "standard")
    assert better["games"] < 200 and 0.5 <= better["interval"][0] < better["score"]
    assert better["seats"][0]["mean_place"] < better["seats"][1]["mean_place"]
    assert sum(better["seats"][0]["places"]) == better["games"] // (2 if field else 1)
    status, worse, _ = compared(cli, "easy", "normal", *QUICK, *field)
    assert (status, worse["verdict"]) == (1, "worse")


def test_a_pair_has_one_seed_and_swaps_the_seats(cli, serve):
    one, other = serve(), serve()
    status, result, _ = compared(cli, f"A={one.url}", f"B={other.url}", "--games", 5, *QUICK)
    assert (status, result["verdict"], result["games"], result["score"]) == (0, "undecided", 4, 0.5)
    ones, others = (
        [request["you"]["head"] for path, request, _ in bot.heard if path == "/start"]
        for bot in (one, other)
    )
    assert ones[:2] == others[1::-1] and ones[0] != ones[1]


def weighed(scores, means=None):
    evidence = Evidence(means)
    for score in scores:
        evidence.add(score)
        if evidence.is_decided:
            return evidence
    evidence.take_last_look()
    return evidence


@pytest.mark.parametrize("pairs", [9, 15, 200])
@pytest.mark.parametrize("scores", [(0, 1), (0, 0.5, 0.5, 1), (0.45, 0.45, 0.45, 0.65)])
def test_equal_bots_get_a_verdict_at_most_5_times_in_100(scores, pairs):
    chance, trials = random.Random(0), 40_000 // pairs
    false = sum(weighed(chance.choices(scores, k=pairs), [0.5]).is_decided for _ in range(trials))
    assert false <= 0.05 * trials


@pytest.mark.parametrize("won", range(4))
def test_6_games_to_24_is_worse_however_they_are_paired(won):
    split = 6 - 2 * won
    evidence = weighed([1] * won + [0.5] * split + [0] * (15 - won - split))
    assert evidence.is_decided and evidence.interval[1] < 0.5


@given(st.lists(st.sampled_from([0, 0.5, 1, 1]), min_size=1, max_size=30))
def test_the_interval_has_the_score_and_agrees_with_the_verdict(scores):
    evidence = weighed(scores)
    low, high = evidence.interval
    assert low <= evidence.mean <= high and (low <= 0.5 <= high) != evidence.is_decided


def test_a_bot_that_dies_stops_compare_with_no_verdict_but_match_plays_on(cli, serve):
    bot = serve(dying_after(9))
    status, out, err = cli("compare", bot.url, "normal", *QUICK)
    assert (status, out) == (2, "") and bot.url in err
    bot = serve(dying_after(2))
    status, _, err = cli("match", bot.url, "normal", "--games", 3, *QUICK)
    assert status == 0 and re.search(rf"{bot.url} could not be reached .*: 1-3\n", err)
    assert "first error, in game 1 on turn 0: the connection failed" in err


def test_compare_warns_of_late_replies(cli, serve):
    slow = serve(lambda *_: time.sleep(0.5))
    assert (
        "late replies may have decided"
        in compared(cli, slow.url, "normal", "--games", 2, "--timeout", 20, *QUICK)[2]
    )


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("./no-such-bot", "cannot be started"),
        (f"{native.quote(sys.executable)} -c \"exit('no module')\"", "status 1: no module"),
        ("hardest", "unknown seat"),
        ("DEPTH=2 python bot.py", 'write: "env DEPTH=2 python bot.py"'),
        ("cd new && python main.py", native.in_shell("cd new && python main.py")),
        ("./no-such-bot --level=hard", "cannot be started"),
    ],
)
def test_a_command_that_does_not_start_a_bot_says_why(cli, command, words):
    status, _, err = cli("match", command, "easy")
    assert status == 2 and words in err


CRASHING_BOT = """
import json, os
from http.server import BaseHTTPRequestHandler, HTTPServer

class Bot(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(b'{"move": "up"}')

    def do_POST(self):
        turn = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["turn"]
        print("thinking on turn", turn)
        if self.path == "/move" and turn == 1:
            {}["first"]
        self.do_GET()

HTTPServer(("127.0.0.1", int(os.environ["PORT"])), Bot).serve_forever()
"""


def test_a_started_bots_first_failure_shows_its_words_and_its_command(cli, tmp_path, home):
    (tmp_path / "bot.py").write_text(CRASHING_BOT)
    command = command_line([sys.executable, tmp_path / "bot.py"])
    status, _, err = cli("match", command, "easy", "--games", 3, "--timeout", 20_000, *QUICK)
    shown = [line for line in err.splitlines() if line.startswith("  | ")]
    assert status == 0 and "KeyError: 'first'" in shown[-2] and "127.0.0.1:" not in err
    assert f"{command}'s first error, in game 1 on turn 1" in err
    [output] = (home / "bot-output").iterdir()
    assert str(output) in err and "thinking on turn 2" in output.read_text()


@pytest.mark.skipif(not hasattr(socket, "TCP_QUICKACK"), reason="this system cannot be told")
def test_headers_that_come_before_their_body_are_acknowledged_at_once(cli, serve, monkeypatch):
    def answer(handler, _):
        handler.send_response(200)
        handler.send_header("Content-Length", 14)
        handler.end_headers()
        was_acknowledged.append(acknowledged.wait(10))
        acknowledged.clear()
        handler.wfile.write(b'{"move": "up"}')

    def set_option(self, *option, set_option=socket.socket.setsockopt):
        set_option(self, *option)
        if option == (socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1):
            acknowledged.set()

    acknowledged, was_acknowledged = threading.Event(), []
    monkeypatch.setattr(socket.socket, "setsockopt", set_option)
    cli("match", serve(answer).url, "easy", "--timeout", 20_000, *QUICK)
    assert was_acknowledged and all(was_acknowledged)


def test_a_guest_cannot_start_a_command(cli):
    assert "runs no commands" in cli("--guest", "compare", "./bot", "easy")[2]


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_a_started_bot_never_outlives_us_and_ctrl_c_prints_the_table_so_far(tmp_path, how):
    import psutil

    bot = f"sh -c '{shlex.join(AS_MODULE)} bot easy --port $PORT & wait'"
    command = *AS_MODULE, "match", bot, "normal", "--games", "9999", "--losses", tmp_path / "lost"
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as match:
        while not list((tmp_path / "lost").glob("*.json")):
            assert match.poll() is None
            time.sleep(0.05)
        started = psutil.Process(match.pid).children(recursive=True)
        match.send_signal(signal.Signals[how])
        out = match.stdout.read()
    deadline = time.monotonic() + 30
    while any(
        process.is_running() and process.status() != psutil.STATUS_ZOMBIE for process in started
    ):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    assert len(started) >= 3
    assert how == "SIGKILL" or (match.returncode == 130 and "Bot 1" in out and "Mean place" in out)


@pytest.mark.slow
@posix_only
def test_the_walk_through_the_docs_works_as_written(tmp_path):
    """Each block is run in turn. A comment gives the status of a command that is not to be 0."""
    walk = PAGE[: PAGE.index("\n## Files")]
    path = os.pathsep.join((str(Path(sys.executable).parent), os.environ["PATH"]))
    said = []
    for kind, block in re.findall(r"(?s)```(python|sh)\n(.*?)```", walk):
        if kind == "python" and block.startswith("import"):
            (tmp_path / "bot.py").write_text(block)
        elif kind == "python":
            code = (tmp_path / "bot.py").read_text()
            (tmp_path / "bot.py").write_text(
                re.sub(r"(?s)def cost.*?\n(?=\n\nclass)", lambda _, text=block: text, code)
            )
        for line in block.splitlines() if kind == "sh" else ():
            if "# on screen" not in line:
                done = subprocess.run(
                    line,
                    shell=True,
                    cwd=tmp_path,
                    env=os.environ | {"PATH": path},
                    capture_output=True,
                    text=True,
                )
                assert done.returncode == ("# exits 1" in line), (line, done.stdout, done.stderr)
                said.append(done.stdout)
    assert "avoidable" in said[1] and "new is better than old." in said[-1]
