"""Matches with no screen: the command, its files, and the rivals."""

import json
import os
import signal
from functools import partial

import pytest
from hypothesis import given

from snake_tui.battlesnake import protocol
from snake_tui.battlesnake.logs.writing import dump_log
from snake_tui.engine import Direction, Game
from snake_tui.engine.battlesnake import VARIANTS, hazards_in
from snake_tui.errors import InputError
from snake_tui.formats.match_file import read_match, verify_match
from snake_tui.levels import arenas
from snake_tui.matches import rivals
from snake_tui.matches.history import RecordedMatch
from snake_tui.matches.lineup import RULES, Lineup, SeatKind, parse_seats
from snake_tui.matches.rivals.thinker import Thinker
from snake_tui.matches.rivals.view import grid_for, view_of
from snake_tui.system.documents import parse_document
from snake_tui.system.processes.native import native
from snake_tui.workbench.batch import play_match
from snake_tui.workbench.tally import wilson_interval
from tests.helpers import FIXTURES, children_of, log_of, make_level, mangled, posix_only

SAMPLE = (FIXTURES / "match-1.json").read_text()


def official(rules, seats, seed=0):
    board = arenas.official_board((7, 7), wrap=RULES[rules].settings.wraps)
    return play_match(Lineup(RULES[rules], board, parse_seats(seats), seed), 1).record


def test_a_batch_reports_each_seat_in_order_and_its_last_match_verifies(cli, tmp_path):
    status, out, _ = cli(
        "match",
        "Ann=normal",
        "easy",
        "easy",
        "--games",
        3,
        "--seed",
        2,
        "--json",
        "--output",
        tmp_path / "m",
    )
    result = json.loads(out)
    assert [seat["name"] for seat in result["seats"]] == ["Ann", "easy 1", "easy 2"]
    assert (status, result["games"]) == (
        0,
        result["draws"] + sum(seat["wins"] for seat in result["seats"]),
    )
    status, out, _ = cli("replay", tmp_path / "m", "--verify")
    assert (status, max(json.loads(out)["wins"])) == (0, 3)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("easy genius", "unknown seat 'genius'"),
        ("easy ftp://host", "unknown seat"),
        ("easy", "2 to 6 snakes, not 1"),
        ("easy " * 7, "2 to 6 snakes, not 7"),
        ("human " * 5, "4 people at most"),
        ("easy easy --size 5x4", "no room for 2 snakes"),
        ("easy easy --log file", "--log does not go with --rules party"),
        ("easy http://127.0.0.1:1 --rules party", "not by party rules"),
    ],
)
def test_a_match_that_cannot_be_played_says_why(cli, options, message):
    status, _, err = cli("match", *options.split())
    assert status == 2 and message in err


def test_a_format_1_match_verifies_and_a_false_claim_does_not(cli, tmp_path):
    assert cli("replay", FIXTURES / "match-1.json", "--verify")[0] == 0
    (tmp_path / "m").write_text(json.dumps(json.loads(SAMPLE) | {"wins": [9, 9]}))
    status, out, _ = cli("replay", tmp_path / "m", "--verify")
    assert (status, json.loads(out)["differs"]) == (1, ["wins"])


@given(mangled(SAMPLE))
def test_a_mangled_match_gives_a_verdict_or_our_own_error(text):
    try:
        replay = read_match(parse_document(text))
    except InputError as error:
        assert error.cause
    else:
        assert verify_match(replay)[0]["turns"] <= RecordedMatch(replay.record).length


@pytest.mark.parametrize("rules", [variant.name for variant in VARIANTS])
def test_a_log_shows_the_boards_moves_and_deaths_of_its_game(rules):
    def seen(history, turn):
        history.seek(turn)
        world = history.moment.world
        living = [n for n, contestant in enumerate(world.contestants) if not contestant.out]
        bodies = [(world.contestants[n].body, history.moment.before[n].move) for n in living]
        return living, bodies, world.apples, hazards_in(world)

    record = official(rules, ["normal", "easy", "easy"])
    log, truth = log_of(dump_log(record)), RecordedMatch(record)
    assert (log.length, log.marks, log.note) == (truth.length, truth.marks, "")
    assert all(seen(log, turn) == seen(truth, turn) for turn in range(log.length + 1))
    for inferred, real in zip(
        log.moment.world.contestants, truth.moment.world.contestants, strict=True
    ):
        assert not real.out or inferred.out.is_guess or inferred.out.fate == real.out.fate


LOG = dump_log(official("standard", ["easy", "easy"], 3))


def test_a_log_cut_short_opens_as_far_as_it_goes():
    log = log_of(LOG[: LOG.index('"turn":4') + 30])
    assert log.length == 3 and "Line 6" in log.note


@given(mangled("".join(LOG.splitlines(True)[:4])))
def test_a_mangled_log_opens_or_gives_our_own_error(text):
    try:
        log = log_of(text)
    except InputError as error:
        assert error.cause
    else:
        assert [log.moment_at(n).world.level for n in range(log.length + 1)] == [
            log.lineup.level
        ] * (log.length + 1)


def view(*bodies, food=""):
    def points(text):
        return [{"x": int(pair[0]), "y": int(pair[1])} for pair in text.split()]

    board = {"width": 7, "height": 7, "food": points(food)}
    snakes = [{"body": points(body), "health": 90} for body in bodies]
    return view_of(protocol.world_in(board, RULES["standard"], 9, snakes), 0)


def test_easy_walks_into_a_pocket_for_an_apple_and_the_others_do_not():
    pocket = view("20 21 11 01 02 03 04 05", "66 65 64", food="10")
    moves = [
        rivals.choose(kind, pocket, "1", 0.05)
        for kind in (SeatKind.EASY, SeatKind.NORMAL, SeatKind.HARD)
    ]
    assert moves == ["left", "right", "right"]


def test_hard_cuts_off_a_snake_that_is_running_along_the_wall():
    assert (
        rivals.choose(SeatKind.HARD, view("41 31 21 11 01 02", "30 20 10", food="42"), "", 5)
        == "down"
    )


def test_hard_takes_a_gate_to_an_apple_that_is_far_on_foot():
    level = make_level("########### #*..#.....# G...#.....# #...#.oo@.# #...#.....G ###########")
    world = Game(level).world
    own = view_of(world, 0).snakes[0]._replace(cells=((6, 1), (6, 2), (6, 3)), heading=Direction.UP)
    other = own._replace(cells=((3, 4),))
    seen = view_of(world, 0)._replace(snakes=(own, other), food=((1, 1),), harmful=())
    assert rivals.choose(SeatKind.HARD, seen, "", 0.2) == "right"
    grid = grid_for(seen)
    assert grid.spread_with_gates(grid.bit((9, 4))) & grid.bit((1, 2))


def test_wilsons_interval():
    assert (wilson_interval(75, 100), wilson_interval(0, 10)) == ((0.657, 0.825), (0, 0.278))


@posix_only
async def test_a_thinker_that_dies_is_replaced_and_none_is_left():
    thinker, question = Thinker(), (SeatKind.NORMAL, view("06 05 04", "66 65 64"), "", 0, 20)
    before = children_of(os.getpid())
    await thinker.start()
    [first] = children_of(os.getpid()) - before
    os.kill(first, signal.SIGTERM)
    assert [await thinker.ask(*question) for _ in range(2)] == [None, Direction.RIGHT]
    await thinker.close()
    assert children_of(os.getpid()) == before


async def test_a_thinker_imports_the_rivals_before_it_gives_up_its_priority(tmp_path, monkeypatch):
    """At the lowest priority, importing them on a busy machine takes longer than a start may."""
    imported = tmp_path / "imported"
    note_modules = "import sys; path.write_text(' '.join(sys.modules))"
    monkeypatch.setattr(native, "lower_priority", partial(exec, note_modules, {"path": imported}))
    thinker = Thinker()
    await thinker.start()
    await thinker.close()
    assert rivals.__name__ in imported.read_text().split()
