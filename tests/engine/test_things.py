"""What format 2 adds."""

import pytest

from snake_tui.engine import Game
from snake_tui.levels import LevelError, dump_level, load_level, parse_level
from snake_tui.levels.checks import check_level
from snake_tui.levels.draft import Draft, blank_level_text
from tests.helpers import FIXTURES, level_text, play


def level(rows, top="", tables=""):
    return parse_level(level_text(rows, top, tables).replace("format = 1", "format = 2"))


def played(rows, moves, top="", tables=""):
    return play(Game(level(rows, top, tables)), moves)


@pytest.mark.parametrize(("rows", "cause"), [("oo@aA.", None), ("oo@bA.", "wall")])
def test_a_key_opens_its_own_doors(rows, cause):
    assert played(rows, "..").cause == cause


def test_random_apples_fall_behind_a_door_only_once_it_is_open():
    def columns(moves):
        games = (play(Game(room, seed=seed), moves) for seed in range(30))
        return {x for game in games for x, _ in game.apples}

    room = level("oo@a.A... .....#...", tables="[apples]\nlife_s = 0.15")
    assert max(columns("")) < 5 < max(columns("."))


def test_numbers_are_eaten_only_in_order():
    assert played("oo@21. ......", "..").growth == 1
    assert played("oo@21. ......", "..DLLUR").status == "won"


def test_a_shut_exit_is_floor_and_an_open_one_clears():
    tables = "[mission]\ngrowth = 1"
    assert played("oo@E*. ......", "..", tables=tables).status == "playing"
    assert played("oo@E*. ......", "..DLLUR", tables=tables).status == "won"


def test_a_patrol_goes_to_and_fro_on_its_beat_or_round_a_loop():
    [line] = level("oo@... .:P:..").patrols
    assert [line.at(tick)[0] for tick in range(10)] == [2, 2, 3, 3, 2, 2, 1, 1, 2, 2]
    [loop] = level("oo@.P: ....::", "patrol_ticks = 1").patrols
    assert [loop.at(tick) for tick in range(5)] == [(4, 0), (5, 0), (5, 1), (4, 1), (4, 0)]


@pytest.mark.parametrize(
    ("rows", "moves", "cause"),
    [("oo@:P", ".", "patrol"), ("oo@::P", "..", "patrol"), ("...P.. ...:.. oo@:..", "..", None)],
    ids=["meeting", "changing places", "over the body"],
)
def test_a_patrol_harms_only_the_head(rows, moves, cause):
    assert played(rows, moves, "patrol_ticks = 1").cause == cause


@pytest.mark.parametrize(
    ("rows", "mission", "ticks", "ending"),
    [
        ("oo@*.$x..", "clear = true", 3, "won"),
        ("oo@......", "survive_s = 1", 4, "won"),
        ("oo@**xx..", "growth = 2\nshort = 3", 4, "won"),
        ("oo@....*.", "growth = 1\nlimit_s = 1", 4, "time"),
        ("oo@...*..", "growth = 1\nlimit_s = 1", 4, "won"),
    ],
)
def test_new_goals(rows, mission, ticks, ending):
    game = played(rows, "." * (ticks - 1), "tick_ms = 250", f"[mission]\n{mission}")
    assert game.status == "playing"
    game.step()
    assert (game.cause or game.status) == ending


@pytest.mark.parametrize(
    ("challenge", "stars"),
    [("left_turns = 0", 2), ("right_turns = 1", 3), ("turns = 1", 2), ("golden_missed = 0", 2)],
)
def test_the_third_star_is_the_challenges(challenge, stars):
    tables = f"[mission]\ngrowth = 1\npar_s = 9\n[challenge]\n{challenge}"
    assert played("oo@.$ ...*.", "DR", tables=tables).stars == stars


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("oo@13", "there is an apple 3, but no 2"),
        ("oo@aa", "a second a"),
        ("oo@P.", "needs a track"),
        ("oo@::", "has no patrol"),
        ("oo@P:P", "a second patrol"),
        ("oo@P:: ....:.", "cannot branch"),
    ],
)
def test_a_map_that_makes_no_sense_is_refused(rows, message):
    with pytest.raises(LevelError, match=message):
        level(rows)


@pytest.mark.parametrize(("rows", "top"), [("oo@E", ""), ("oo@.", "sight = 4")])
def test_format_1_cannot_hold_them(rows, top):
    with pytest.raises(LevelError, match=r"format (= )?2"):
        parse_level(level_text(rows, top))


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("oo@.A.aE", "key a lies behind its own door"),
        ("oo@bB.AaE", "key a lies behind its own door"),
        ("oo@.#E", "the exit cannot be reached"),
        ("oo@.#1", "this numbered apple cannot be reached"),
    ],
)
def test_check_finds_what_cannot_be_done(rows, cause):
    assert check_level(level(rows))[0][::2] == (True, cause)
    assert not any(problem.is_fatal for problem in check_level(level("oo@bBaA1E")))


def test_a_format_2_file_reads_whole_and_is_written_back():
    read = load_level(FIXTURES / "level-2.toml")
    assert (read.keys, read.exit, read.sight) == ((((6, 1), "a"),), (10, 3), 5)
    assert (len(read.numbered), read.patrols[0].beat, read.mission.challenge) == (
        2,
        3,
        ("turns", 9),
    )
    assert parse_level(dump_level(read)) == read
    assert dump_level(level("oo@*")).startswith("format = 1\n")


def test_the_editor_places_them_and_raises_the_format_only_while_they_are_there():
    draft = Draft(blank_level_text())
    for x, glyph in enumerate("111aAEaP:", 2):
        draft.paint([(x, 2)], glyph)
    draft.paint([(2, 2)], ".")
    assert draft.rows()[2].startswith("#..12.AEaP:") and draft.text().startswith("format = 2")
    draft.paint([(x, 2) for x in range(1, 20)], ".")
    assert draft.text() == blank_level_text()
