"""Which files are joined into one game, and what is said of each."""

import json

import pytest

from snake_tui.formats.recordings import load_recording
from tests.helpers import FIXTURES
from tests.workbench.games import BOARDS, GAME, REQUESTS, frames, lines, played, position

pytestmark = pytest.mark.usefixtures("short_searches")


def request(*bodies, turn, seat=0, **board):
    """They all have one game id, and the same ids for their snakes."""
    [seats], _ = played(position(*bodies, side=7, **board), *[""] * len(bodies))
    return seats[seat] | {"turn": turn}


def without_you(body):
    return body | {"board": body["board"] | {"snakes": body["board"]["snakes"][1:]}}


@pytest.fixture
def folder(tmp_path):
    def fill(*values):
        (path := tmp_path / "saved").mkdir()
        for name, value in zip("abcdefgh", values, strict=False):
            (path / name).write_text(value if isinstance(value, str) else json.dumps(value))
        return path

    return fill


def explained(cli, *words):
    status, out, err = cli("explain", *words, "--json")
    assert status == 0, err
    return [(row["file"][-1], row["snake"], row["turn"], row["safe"]) for row in json.loads(out)]


UNRELATED = {
    "far apart": [request("06 05 04", turn=10), request("60 50 40", turn=30)],
    "on turns in a row": [
        request(body, turn=n) for n, body in enumerate(["06 05", "60 50", "00 10"])
    ],
    "with other food": [request("33 32 31", turn=5, health=1, food=food) for food in ("23", "43")],
    "with fewer snakes": [request("06 05 04", "61 62 63", turn=1), request("60 50 40", turn=40)],
    "for two snakes": [request("06 05 04", "60 50 40", "33 32", turn=3, seat=n) for n in (0, 1)],
    "with a shorter snake": [request("06 05 04 03", turn=1), request("60 50 40", turn=40)],
}


@pytest.mark.parametrize("kind", UNRELATED)
def test_positions_with_one_game_id_are_each_as_for_its_file_alone(cli, folder, tmp_path, kind):
    path = folder(*UNRELATED[kind])
    alone = [row for file in sorted(path.iterdir()) for row in explained(cli, file)]
    count = len(UNRELATED[kind])
    assert explained(cli, path, "--save", tmp_path / "tests") == alone and len(alone) == count
    assert len(load_recording(path)) == count
    for tested in (path, tmp_path / "tests"):
        assert f"of {count} tests passed" in cli("test", "normal", tested)[1]
    (together := tmp_path / "all").write_text(lines(UNRELATED[kind]))
    assert [row[1:] for row in explained(cli, together)] == [row[1:] for row in alone]


def test_a_request_to_a_dead_snake_gives_no_test_for_its_opponent(cli, folder):
    path = folder(request("06 05 04", turn=1), without_you(request("33 32", "60 50 40", turn=9)))
    _, out, err = cli("test", "normal", path)
    assert "of 1 test" in out and "b: Its `you` is not among the living" in err
    assert explained(cli, path / "b", "--you", "Bo") == [("b", "Bo", 9, ["up"])]


def test_a_file_for_each_turn_is_one_game_and_the_lost_turn_names_its_own(cli, folder):
    farewell = REQUESTS[4] | {"turn": 90}
    path = folder(REQUESTS[2], farewell, REQUESTS[0], REQUESTS[1], REQUESTS[3], REQUESTS[0])
    assert explained(cli, path) == [("d", "Ann", 1, ["right"])]
    _, out, err = cli("explain", path)
    [note] = [line for line in err.splitlines() if "joined with" in line]
    assert "wall-collision" in out and all(str(file) in note for file in path.iterdir())


def test_the_winners_last_board_may_come_twice(folder):
    won = [seats[1] for seats in BOARDS]
    assert load_recording(folder(*won, won[-1] | {"turn": 5})).length == 4


def test_a_position_picked_from_a_log_is_explained_beside_it(cli, folder):
    assert [row[0] for row in explained(cli, folder(lines(REQUESTS), REQUESTS[1]))] == ["a", "b"]


def test_pages_are_joined_in_any_order_but_not_across_a_gap(folder):
    pages = [{"frames": frames()[start:end]} for start, end in ((4, 5), (0, 2), (2, 4))]
    path = folder(*pages)
    assert load_recording(path).length == 4
    (path / "c").unlink()
    assert [game.length for game in load_recording(path)] == [0, 1]


def test_every_file_that_gives_no_test_is_named(cli, folder, tmp_path):
    trapped = request("00 01 11 10 20 30", turn=2)
    won = lines(seats[1] | {"game": {"id": "won"}} for seats in BOARDS)
    others = [(FIXTURES / name).read_text() for name in ("replay-1.json", "match-1.json")]
    path = folder(request("06 05 04", turn=1), trapped, won, *others, "to do", GAME)
    for command in (("test", "normal", path), ("explain", path, "--save", tmp_path / "tests")):
        err = cli(*command)[2]
        assert [file.name for file in path.iterdir() if str(file) not in err] == ["a"]
    assert f"{path / 'a'}: no snake is named 'Bo'" in cli("explain", path, "--you", "Bo")[2]


def test_printed_dicts_that_are_not_boards_do_no_harm(folder):
    requests = [seats[0] for seats in BOARDS]
    wrapped = [str({"body": json.dumps(body), "peer": ("::1", 5)}) for body in requests]
    noise = [str({"turn": turn, "head": (1, 2)}) for turn in range(3000)]
    log = load_recording(folder("\n".join(noise + wrapped)))
    assert (log.length, log.note) == (len(requests) - 1, "")


def test_the_size_and_rules_go_with_frames_on_both_sides_of_a_missing_page(folder):
    pages = frames(*played(position("11 10 00", "99 89 79"), "up " * 7, "down " * 7))
    about = {"Game": GAME | {"Width": 17, "Height": 13}}
    games = load_recording(folder({"frames": pages[:2]}, {"frames": pages[5:]}, about))
    sizes = [(game.lineup.level.width, game.lineup.level.height) for game in games]
    assert sizes == [(17 + 2, 13 + 2)] * 2  # A level has walls round the board.


def test_no_death_is_guessed_where_a_later_file_has_the_snake_alive(cli, folder):
    others = "99 89 79", "09 08 07"
    boards, _ = played(position("50 40 30", *others), "right " * 5, "down " * 5, "right " * 5)
    requests = [seats[0] for seats in boards]
    early, late = lines(requests[:3]), lines(requests[4:])
    path = folder(early, late)
    assert [row[0] for row in explained(cli, path / "a")] == ["a"]
    assert "a" not in [row[0] for row in explained(cli, path)]
