"""The shapes that authors hold, through `position`, `explain` and the viewer's history."""

import json

import pytest
from hypothesis import given

from snake_tui.errors import InputError
from snake_tui.formats.match_file import dump_match
from snake_tui.formats.recordings import ReadOptions, load_recording, logs_in
from tests.helpers import FIXTURES, log_of, mangled
from tests.workbench.games import (
    BOARDS,
    GAME,
    REQUESTS,
    SERIES,
    SHAPES,
    frames,
    in_capitals,
    lines,
    played,
    position,
)

pytestmark = pytest.mark.usefixtures("short_searches")

ALL = SHAPES | {"a match file": dump_match(SERIES.record)}
CROWD = position("55 54 53", "11 12 13", "99 98 97")


@pytest.fixture
def saved(tmp_path):
    def save(text, name="game.txt"):
        (tmp_path / "games").mkdir(exist_ok=True)
        (path := tmp_path / "games" / name).write_text(text, encoding="utf-8")
        return path

    return save


def explained(cli, *words):
    status, out, err = cli("explain", *words, "--json")
    assert status == 0, err
    return json.loads(out)


@pytest.mark.parametrize("shape", ALL)
def test_every_shape_gives_the_same_request_and_the_same_lost_turn(cli, saved, shape):
    path = saved(ALL[shape])
    body = json.loads(cli("position", path, "--turn", 1, "--you", "ann")[1])
    assert (body["turn"], body["you"]["name"], body["board"]["width"]) == (1, "Ann", 11)
    assert {key: int(value) for key, value in body["you"]["body"][0].items()} == {"x": 2, "y": 0}
    assert json.loads(cli("position", path)[1])["turn"] == 3
    [loss] = explained(cli, path)
    told = [loss[key] for key in ("snake", "verdict", "turn", "played", "safe", "death_turn")]
    assert told == ["Ann", "avoidable", 1, "left", ["right"], 4]


def test_a_request_is_printed_as_it_was_and_a_frame_gets_every_field(cli, saved):
    assert json.loads(cli("position", saved(SHAPES["own log"]), "--turn", 2)[1]) == REQUESTS[2]
    body = json.loads(cli("position", saved(SHAPES["a download"]), "--you", "Bo")[1])
    assert body["you"].keys() == REQUESTS[0]["you"].keys() and body["you"]["name"] == "Bo"
    settings = body["game"]["ruleset"]["settings"]
    assert settings == REQUESTS[0]["game"]["ruleset"]["settings"] | {"foodSpawnChance": 15}


def test_one_request_is_a_position_with_its_own_snake_chosen(cli, saved):
    old = {**BOARDS[1][1], "game": {"id": "old", "ruleset": {"name": "standard"}}}
    game = load_recording(saved(json.dumps(old, indent=1)))
    assert (game.length, game.you, game.note, game.moment.world.tick) == (0, 1, "", 1)
    [found] = explained(cli, saved(json.dumps(REQUESTS[1])))
    assert (found["safe"], found["played"], found["death_turn"]) == (["right"], None, None)


@pytest.mark.parametrize(
    ("shape", "move", "is_timed", "cause"),
    [
        ("a download", "left", True, "wall-collision"),
        ("own log with start and end", "left", True, "wall-collision"),
        ("own log", None, False, "unknown"),
    ],
)
def test_only_what_the_file_states_is_a_fact(cli, saved, shape, move, is_timed, cause):
    reply = log_of(SHAPES[shape]).moment_at(3).replies[0]
    assert (reply.move, reply.is_timed, reply.is_guess) == (move, is_timed, False)
    assert explained(cli, saved(SHAPES[shape]))[0]["cause"] == cause


def test_a_fatal_move_that_is_not_in_the_file_is_a_guess_with_no_time():
    game = log_of(lines(seats[1] for seats in BOARDS))
    reply = game.moment_at(3).replies[0]
    assert (reply.is_guess, reply.is_timed, game.loss_of(0).out.is_guess) == (True, False, True)


def test_an_own_log_that_may_have_ended_in_a_win_is_no_loss(cli, saved):
    assert explained(cli, saved(lines(seats[1] for seats in BOARDS[:-1]))) == []


def test_an_own_log_ends_in_a_death_only_if_its_snake_was_in_danger(cli, saved):
    boards, _ = played(CROWD, "up up", "down right", "left left")
    assert explained(cli, saved(lines(seats[0] for seats in boards))) == []
    beside_a_wall = saved(lines(seats[1] for seats in boards))
    assert "is assumed to be on turn 3" in cli("explain", beside_a_wall)[1]


def test_the_size_of_bare_frames_is_given_assumed_or_known_from_a_crash(cli, saved):
    def width(path, *options):
        _, out, err = cli("position", path, *options)
        return json.loads(out)["board"]["width"], "x" in err.partition("gives no size")[2]

    page = saved(SHAPES["a page"])
    assert (width(page), width(page, "--size", "19x19")) == ((11, True), (19, False))
    small = frames(*played(position("65 55 45", "11 12 13", side=7), "right", "down"))
    assert width(saved(json.dumps(small), "small"))[0] == 7
    assert "outside the board" in cli("position", page, "--size", "5x9")[2]


def test_several_games_in_a_file_or_a_folder_are_told_apart_and_pages_are_joined(cli, saved):
    other = [body | {"game": body["game"] | {"id": "game-b"}} for body in REQUESTS[:-1]]
    mixed = saved(lines(body for pair in zip(REQUESTS, other, strict=False) for body in pair))
    assert [game.length for game in load_recording(mixed)] == [3, 3]
    assert json.loads(cli("position", mixed, "--game", 2)[1])["game"]["id"] == "game-b"
    for name, text in {
        "page-10.json": json.dumps({"frames": frames()[2:]}),
        "page-2.json": json.dumps({"frames": frames()[:2]}),
        "size.json": json.dumps(GAME | {"Width": 12}),
        "notes.txt": "to do",
    }.items():
        saved(text, name)
    status, out, err = cli("explain", mixed.parent)
    assert (status, "3 losses in 3 games" in out, "left out" in err) == (0, True, True)
    assert [line.split() for line in out.splitlines() if line.startswith(("unk", "wall"))] == [
        ["unknown", "2", "2", "0", "0", "0"],
        ["wall-collision", "1", "1", "0", "0", "0"],
    ]
    assert load_recording(mixed.parent, ReadOptions())[-1].lineup.level.name == "12x11"


@pytest.mark.parametrize("shout", ['Bob\'s "None"', "it's\xa0\U000e0067", "{'True': 1} \\x41 뱀"])
@pytest.mark.parametrize("write", [str, json.dumps])
def test_a_printed_request_keeps_its_texts(cli, saved, shout, write):
    body = REQUESTS[1] | {"you": REQUESTS[1]["you"] | {"shout": shout}, "extra": None}
    path = saved(f"settings: {{'debug': True}}\n{write(body)}\n")
    assert json.loads(cli("position", path)[1]) == body


@pytest.mark.parametrize("name", ["null", '""'])
def test_a_snake_with_no_name_goes_by_its_id(name):
    game = log_of(json.dumps(REQUESTS[1]).replace('"Ann"', name))
    assert game.lineup.seats[0].name[:8] == REQUESTS[1]["you"]["id"][:8]


def test_a_download_that_is_cut_short_opens_as_far_as_it_goes():
    text = SHAPES["a download in capitals"]
    game = log_of(text[: text.index('"Turn": 3') + 20])
    assert game.length == 2 and "cannot be read" in game.note and "assumed" not in game.note


def test_a_request_is_printed_with_hazards_off_the_board_and_keys_as_they_were(cli, saved):
    hazards = [{"x": 5, "y": 5}, {"x": 5, "y": 5}, {"x": 5, "y": 16}]
    body = REQUESTS[1] | {"board": REQUESTS[1]["board"] | {"hazards": hazards}}
    for stored in (body, json.loads(in_capitals(body))):
        assert json.loads(cli("position", saved(json.dumps(stored)))[1]) == stored
        assert explained(cli, saved(json.dumps(stored)))[0]["safe"] == ["right"]


@pytest.mark.parametrize(
    ("bodies", "verdict", "safe", "least_risky"),
    [
        (["55 54 53"], "safe", ["up", "right", "left"], []),
        (["05 04 03"], "avoidable", ["up", "right"], []),
        (["00 01 02", "20 30 40 50"], "gamble", [], ["right"]),
        (["10 11 01 02 03 04 05 06", "30 20 21 22 23 24 25"], "doomed", [], []),
    ],
)
def test_a_lone_request_has_the_verdict_that_its_moves_earn(
    cli, saved, bodies, verdict, safe, least_risky
):
    [[request, *_]], _ = played(position(*bodies), *[""] * len(bodies))
    [found] = explained(cli, saved(json.dumps(request)))
    assert (found["verdict"], found["safe"], found["least_risky"]) == (verdict, safe, least_risky)


@pytest.mark.parametrize("turns", [(0, 1), (0, 2), (0, 1, 3)])
def test_loose_requests_of_one_game_are_positions_and_no_death_is_invented(cli, saved, turns):
    boards, _ = played(CROWD, "up up left", "down right right", "left left left")
    found = explained(cli, saved(lines(boards[turn][0] for turn in turns)))
    assert [(row["turn"], row["death_turn"]) for row in found] == [(turn, None) for turn in turns]


def test_a_safe_move_onto_a_leaving_tail_is_marked(cli, saved):
    [[request]], _ = played(position("00 01 11 10"), "")
    assert "0 @ + . " in cli("explain", saved(json.dumps(request)))[1]


def test_a_turn_with_two_fatal_choices_is_no_gamble(cli, saved):
    """Ann is in a closed pocket from the first board on."""
    lineup = position("10 11 21 31 30 40 41 42 32 22 12 02 03 04 05", "88 87 86")
    game = frames(*played(lineup, "left up up", "left left left"))
    [found] = explained(cli, saved(json.dumps(game)))
    assert (found["verdict"], found["turn"], found["least_risky"]) == ("doomed", 0, [])


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        (SHAPES["own log"], ["--you", "Zed"], "no snake has that name; there are Ann, Bo"),
        (SHAPES["a download"], ["--turn", 4], "no request to Ann on turn 4; they go from 0 to 3"),
        (SHAPES["a download"], ["--game", 2], "from 1 to 1"),
        ("{'turn': 1}", [], "not valid JSON"),
        ("Traceback", [], "holds no Battlesnake game"),
        ('{"game": {}, "turn": 1, "board": {"sna', [], "not valid JSON, or cut short"),
        (
            json.dumps(REQUESTS[0]).replace('"health"', '"hp"'),
            [],
            "board.snakes[0].health: is missing",
        ),
        (json.dumps(REQUESTS[0]).replace('"x": 8', '"x": 8.5'), [], "'8.5' is not a whole number"),
        ('{"a":' * 50 + "[" + "1," * 200_000, [], "line 1: not valid JSON, or cut short"),
        ('{"a' * 9000, [], "broken objects"),
        ((FIXTURES / "match-1.json").read_text(), [], "no game by Battlesnake's rules"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_what_cannot_be_used_is_refused_with_its_cause(cli, saved, text, options, words):
    status, out, err = cli("position", saved(text), *options)
    assert (status, out) == (2, "") and words in err


@given(mangled(SHAPES["a download in capitals"]))
def test_mangled_frames_open_whole_or_give_our_own_error(text):
    try:
        games = logs_in(text)
    except InputError as error:
        assert error.cause
        return
    for game in games:
        seats = range(len(game.lineup.seats))
        assert all(game.moment_at(n).world.contestants for n in range(game.length + 1))
        assert all(loss.position <= game.length for seat in seats if (loss := game.loss_of(seat)))
