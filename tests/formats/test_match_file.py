"""What a match writes, where it writes it, and that it can be read again."""

import json
import os
import stat
import subprocess
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest

from snake_tui.battlesnake import requests
from snake_tui.battlesnake.logs.writing import dump_log
from snake_tui.errors import InputError
from snake_tui.formats.recordings import load_recording
from snake_tui.matches import reply_errors
from snake_tui.matches.lineup import parse_seat
from snake_tui.matches.match import Match
from tests.helpers import AS_MODULE, FIXTURES, dying_after, log_of, posix_only

SHORT = "match", "easy", "easy", "--rules", "standard", "--size", "5x5", "--seed", "1"


@pytest.fixture
def lines():
    text = dump_log(load_recording(FIXTURES / "match-1-royale.json").record)
    return [json.loads(line) for line in text.splitlines()]


def as_log(lines):
    return log_of("\n".join(map(json.dumps, lines)))


def test_no_file_holds_a_bots_address(cli, serve, tmp_path):
    bot, file, log = serve(dying_after(0)), tmp_path / "m.json", tmp_path / "m.jsonl"
    assert cli("match", f"{bot.url}/s3cret", "easy", "--output", file, "--log", log)[0] == 0
    written = file.read_text() + log.read_text()
    assert "127.0.0.1" not in written and "s3cret" not in written and "Bot 1" in written
    errors = {turn[0].error for turn in load_recording(file).record.rounds[0]}
    assert "no-connection" in errors <= {"no-connection", ""}


@pytest.mark.parametrize(
    ("stored", "words"),
    [
        ("Cannot connect to host my.example:80 ssl:default", "the connection failed"),
        ("status 502", "the reply has HTTP status 502"),
        ("'DOWN' is not a move", "the reply has no move: up, down, left or right"),
    ],
)
def test_an_older_files_error_becomes_plain_words(stored, words):
    assert reply_errors.in_words(reply_errors.kind_of(stored)) == words


@pytest.mark.slow
def test_a_long_match_on_a_large_board_is_read_back(cli, tmp_path):
    path = tmp_path / "m.json"
    assert (
        cli("match", "normal", "normal", "--size", "150x75", "--seed", 1, "--output", path)[0] == 0
    )
    assert cli("replay", path, "--verify")[0] == 0


@posix_only
@pytest.mark.parametrize("option", ["--output", "--log"])
def test_a_fifo_and_a_device_stay_what_they_are(cli, tmp_path, option):
    os.mkfifo(fifo := tmp_path / "fifo")
    with ThreadPoolExecutor() as pool:
        heard = pool.submit(fifo.read_text)
        assert cli(*SHORT, option, fifo)[0] == 0
    assert "standard" in heard.result() and stat.S_ISFIFO(fifo.stat().st_mode)
    command = [*AS_MODULE, *SHORT, option, "/dev/stdout"]
    (path := tmp_path / "printed").write_bytes(subprocess.check_output(command))
    assert load_recording(path)


@pytest.mark.parametrize("option", ["--output", "--log", "--losses"])
def test_a_path_that_cannot_be_written_is_refused_before_any_game(cli, serve, tmp_path, option):
    (tmp_path / "file").touch()
    bot = serve()
    status, _, err = cli("match", bot.url, "easy", option, tmp_path / "file" / "m.json")
    assert (status, bot.heard) == (2, []) and "is a file, not a folder" in err


def test_a_file_of_empty_objects_is_refused_before_it_is_parsed(tmp_path):
    (path := tmp_path / "bulk.json").write_text("[" + "{}," * 3_000_000 + "{}]")
    tracemalloc.start()
    with pytest.raises(InputError, match="far more values"):
        load_recording(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 150_000_000  # Parsed, it would take 220 MB.


def test_two_snakes_with_one_id_are_refused_by_line(lines):
    snakes = lines[3]["board"]["snakes"]
    snakes[0]["id"] = snakes[1]["id"] = "twin"
    with pytest.raises(InputError, match=r"line 4.*two snakes have the id .twin."):
        as_log(lines)


def test_a_log_past_a_limit_names_the_limit(lines):
    board = lines[1]["board"]
    with pytest.raises(InputError, match="51"):
        as_log([lines[0], lines[1] | {"board": board | {"width": 51}}])
    crowd = [board["snakes"][0] | {"id": str(n)} for n in range(17)]
    with pytest.raises(InputError, match="17"):
        as_log([lines[0], lines[1] | {"board": board | {"snakes": crowd}}])


@pytest.mark.parametrize(
    "typed", ["localhost:8112", "127.0.0.1:8112/a?b=c", "[::1]:80", "localhost"]
)
def test_an_address_with_no_scheme_is_http(typed):
    assert parse_seat(typed).url == parse_seat(f"Mine={typed}").url == f"http://{typed}"


def test_a_log_that_is_taken_over_tells_the_bots_its_own_rules(lines):
    for line in lines:
        if "board" in line:
            line["game"]["ruleset"]["name"] = "wrapped_constrictor"
            line["game"]["ruleset"]["settings"]["hazardDamagePerTurn"] = 100
    log = as_log(lines)
    match = Match(log.lineup.taken_over(log.moment.world, log.lineup.seats))
    told = requests.request(match.lineup, match.world, match.last_turn, 0)["game"]["ruleset"]
    assert (told["name"], told["settings"]["hazardDamagePerTurn"]) == ("wrapped_constrictor", 100)
    applied = match.world.rules.settings
    assert (applied.hazard_damage, applied.wraps, applied.always_grows) == (100, True, True)
