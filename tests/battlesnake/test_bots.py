"""Other people's bots, good and bad, and ours."""

import gzip
import json
import re
import socket
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from snake_tui.battlesnake.requests import request_in
from snake_tui.formats.recordings import load_recording
from snake_tui.matches.history import RecordedMatch
from tests.helpers import AS_MODULE, dying_after

SNAKE = {
    "id",
    "name",
    "latency",
    "health",
    "body",
    "head",
    "length",
    "shout",
    "squad",
    "customizations",
}


def match(cli, *options):
    """Unless the options say otherwise, a busy machine cannot make a reply late."""
    status, out, err = cli("match", "--timeout", 20_000, *options, "--json", "--seed", 1)
    assert status == 0, err
    return json.loads(out)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def test_a_bot_hears_every_field_over_one_connection_and_a_new_id_each_game(cli, serve):
    bot = serve(lambda *_: b'{"move": "up", "shout": "hi\\u001b[2J"}')
    match(
        cli,
        f"Mine={bot.url}/snake?key=1",
        "normal",
        "--games",
        2,
        "--sequential",
        "--timeout",
        9000,
    )
    paths = [path for path, _, _ in bot.heard]
    assert (
        paths[:2] == ["/snake/start?key=1", "/snake/move?key=1"]
        and paths.count("/snake/end?key=1") == 2
    )
    assert len({(request["game"]["id"], client) for _, request, client in bot.heard}) == 2
    first, second = (request for _, request, _ in bot.heard[1:3])
    assert first["game"].keys() == {"id", "ruleset", "map", "timeout", "source"}
    assert (first["game"]["ruleset"]["name"], first["game"]["timeout"]) == ("standard", 9000)
    assert first["you"].keys() == SNAKE and first["you"] == first["board"]["snakes"][0]
    assert (first["turn"], first["you"]["latency"], first["you"]["customizations"]["color"]) == (
        0,
        "0",
        "#123456",
    )
    assert (second["you"]["head"]["y"], second["you"]["shout"]) == (
        first["you"]["head"]["y"] + 1,
        "hi[2J",
    )


def test_bots_are_asked_at_the_same_time(cli, serve):
    both = threading.Barrier(2, timeout=20)

    def answer(*_):
        both.wait()
        return b'{"move": "left"}' if _[1]["turn"] == 0 else b'{"move": "right"}'

    result = match(cli, serve(answer).url, serve(answer).url)
    assert [(seat["late"], seat["errors"]) for seat in result["seats"]] == [(0, 0)] * 2


BOMB = gzip.compress(b'{"move": "down"}' + b" " * 20_000_000)
BAD = {
    "late": lambda *_: time.sleep(3),
    "500": lambda handler, _: handler.reply(b'{"move": "down"}', 500),
    "huge": lambda *_: b'{"move": "down", "x": "%b"}' % (b"x" * 5_000_000),
    "deep": lambda *_: b"[" * 50_000,
    "no such move": lambda *_: b'{"move": "south"}',
    "gzip bomb": lambda handler, _: handler.reply(BOMB, **{"Content-Encoding": "gzip"}),
    "a list": lambda *_: b'{"move": ["down"]}',
    "not text": lambda *_: b"\xff\xfe\x00",
    "hanging up": lambda handler, _: handler.connection.shutdown(socket.SHUT_RDWR),
    "redirect": lambda handler, _: handler.reply(b"", 302, Location="/elsewhere"),
    "redirect loop": lambda handler, _: handler.reply(b"", 308, Location="/move"),
}


@pytest.mark.parametrize("fault", BAD)
def test_a_bad_reply_repeats_the_last_move_and_is_counted(cli, serve, tmp_path, fault):
    bot = serve(
        lambda handler, request: (
            BAD[fault](handler, request) if request["turn"] else b'{"move": "left"}'
        )
    )
    timeout_ms = 1500 if fault == "late" else 20_000
    result = match(
        cli, bot.url, "--size", "3x3", "--timeout", timeout_ms, "--output", tmp_path / "m.json"
    )
    [turns] = load_recording(tmp_path / "m.json").record.rounds
    seat, counted = result["seats"][0], "late" if fault == "late" else "errors"
    assert {reply.move for (reply,) in turns} == {"left"} and seat[counted] == len(turns) - 1 > 0
    assert {path for path, _, _ in bot.heard} == {"/start", "/move", "/end"}
    assert "127.0.0.1" not in (tmp_path / "m.json").read_text()


def test_an_absent_bot_is_named(cli):
    url = f"http://127.0.0.1:{free_port()}"
    status, _, err = cli("match", url, "easy")
    assert status == 2 and url in err


def test_a_bot_that_dies_does_not_stop_the_batch_and_its_losses_are_kept(cli, serve, tmp_path):
    bot = serve(dying_after(0))
    result = match(
        cli, bot.url, "normal", "--games", 3, "--sequential", "--losses", tmp_path / "lost"
    )
    assert (result["games"], result["seats"][1]["wins"]) == (3, 3)
    assert result["seats"][0]["errors"] >= 3
    assert [cli("replay", path, "--verify")[0] for path in (tmp_path / "lost").iterdir()] == [0] * 3


def test_the_viewer_knows_the_exact_request_of_each_turn(cli, serve, tmp_path):
    bot = serve()
    match(cli, "normal", bot.url, "--output", tmp_path / "m.json", "--log", tmp_path / "m.jsonl")
    sent = [request for path, request, _ in bot.heard if path == "/move"]
    replay = RecordedMatch(load_recording(tmp_path / "m.json").record)
    for history in (replay, load_recording(tmp_path / "m.jsonl")):
        assert [history.seek(turn) or request_in(history, 1) for turn in range(len(sent))] == sent
        assert not any(seat.url for seat in history.lineup.seats)


@contextmanager
def our_bot(strength):
    with subprocess.Popen(
        [*AS_MODULE, "bot", strength, "--port", "0"],
        stderr=subprocess.PIPE,
        text=True,
    ) as bot:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+", bot.stderr.readline())[0]
        finally:
            bot.terminate()
        assert "Traceback" not in bot.stderr.read()


@pytest.mark.parametrize(
    "request_text",
    [
        "nonsense\r\n\r\n",
        "POST /move HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{",
        "POST /move HTTP/1.1\r\nHost: x\r\nContent-Encoding: gzip\r\nContent-Length: 2\r\n\r\n{}",
        "POST /end HTTP/1.1\r\nHost: x\r\nContent-Length: 1\r\n\r\n[",
    ],
    ids=["not HTTP", "dropped", "false gzip", "not JSON"],
)
def test_our_bot_takes_a_broken_request_quietly(request_text):
    with our_bot("easy") as url:
        with socket.create_connection(("127.0.0.1", int(url.rpartition(":")[2]))) as client:
            client.sendall(request_text.encode())
            client.shutdown(socket.SHUT_WR)
            assert b" 500 " not in client.recv(999)
        assert json.load(build_opener(ProxyHandler({})).open(url))["apiversion"] == "1"


def test_our_bot_plays_several_games_at_once_and_refuses_nonsense(cli, serve):
    def post(body):
        try:
            return json.load(build_opener(ProxyHandler({})).open(f"{url}/move", body))["move"]
        except HTTPError as error:
            return error.code

    recorder = serve()
    match(cli, recorder.url, "easy")
    request = recorder.heard[1][1]
    request["you"]["body"] = [{"x": 0, "y": y} for y in (10, 9, 8)]
    with our_bot("hard") as url, ThreadPoolExecutor(6) as pool:
        assert list(pool.map(post, [json.dumps(request).encode()] * 6)) == ["right"] * 6
        huge = request | {"board": request["board"] | {"width": 10**9}}
        assert (
            list(map(post, (b"", b"[]", b"[" * 9999, b'{"turn": 1}', json.dumps(huge).encode())))
            == [400] * 5
        )
