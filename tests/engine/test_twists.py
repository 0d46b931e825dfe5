import hashlib
import json
import pickle
import random
from dataclasses import replace
from itertools import combinations_with_replacement

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snake_tui.autopilot.batch import play_out
from snake_tui.autopilot.hints import Hint
from snake_tui.engine import Direction, Game, Mission, Status
from snake_tui.engine.geometry import rectangle
from snake_tui.engine.twists import TWISTS, clash
from snake_tui.formats.codes.contents import decode, encode
from snake_tui.formats.replay_file import dump_replay, parse_replay, result_of, verify
from snake_tui.levels import LevelError, builtin, dump_level, load_level
from snake_tui.levels.reader import read_level
from snake_tui.levels.twist_names import chosen_twists
from snake_tui.levels.twist_revisions import REVISIONS
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.shared_run import SharedRun
from snake_tui.ui.board.world_scene import WorldScene
from tests.helpers import FIXTURES, levels, make_level, play

CHOICES = [
    chosen_twists(two) for two in combinations_with_replacement(TWISTS, 2) if not clash(*two)
]
ROOM = " ".join(["." * 15] * 5 + ["oo@*" + "." * 11] + ["." * 15] * 5)


def twisted(name, rows=ROOM, moves=""):
    game = Game(
        replace(make_level(rows), twists=(name,)), seed=1, twist_tuning=REVISIONS.latest.tuning
    )
    play(game, moves)
    return game


def shown(game, kind):
    markers = game.world.piece(TWISTS[game.level.twists[0]]).markers(game.world)
    return {
        cell for cell, marker in markers.items() if marker.kind == kind and not marker.is_pending
    }


def put_apple(game, cell):
    game.world.supply.move(game.world.supply.random_cells[0], cell)


def wander(attempt, seed, ticks):
    """Random moves, though mostly not fatal ones, and mostly toward an apple."""
    chance, game = random.Random(seed), attempt.run.game
    while game.status is Status.PLAYING and game.tick < ticks:
        ways = [list(Direction)[int(chance.random() * 4)] for _ in range(4)]
        x, y = min(game.apples, default=game.snake.head)
        dx, dy = x - game.snake.head[0], y - game.snake.head[1]
        if chance.random() < 0.8:
            across = "right" if dx > 0 else "left"
            along = "down" if dy > 0 else "up"
            ways.insert(0, Direction(across if dx else along))
        attempt.step(next((way for way in ways if not game.copy().step(way).cause), None))
        yield game


def test_a_stone_is_left_once_the_tail_has_passed():
    game = twisted("stones", moves="....")
    assert shown(game, "stone") == set()
    play(game, ".")
    assert shown(game, "stone") == {(3, 5)}
    play(game, "UL...D")
    assert (game.cause, game.fatal_cell) == ("wall", (3, 5))


def test_a_stone_never_touches_a_wall():
    assert shown(twisted("stones", "..#....... oo@*...... ..........", "....."), "stone") == set()


def test_a_portal_leads_to_the_other_apple_and_both_are_replaced():
    game = twisted("portals", ROOM.replace("*", "."))
    put_apple(game, (3, 5))
    other = game.world.supply.random_cells[1]
    game.step()
    assert (game.snake.head, len(game.snake), game.growth) == (other, 4, 1)
    assert len(game.apples) == 2 and (3, 5) not in game.snake


def test_a_runaway_flees_at_half_speed_until_it_is_caught():
    game = twisted("runaways", ROOM.replace("*", "."))
    put_apple(game, (7, 5))
    play(game, "....")
    assert list(game.apples) == [(9, 5)]
    play(game, ".....")
    assert game.growth == 1


def test_the_twin_eats_for_the_snake_and_is_fatal():
    game = Game(replace(builtin.classic((10, 8)), twists=("mirror",)))
    put_apple(game, (4, 4))
    game.step()
    assert (game.snake.head, game.growth) == ((7, 5), 1)
    play(game, "DLULU")
    assert game.cause == "self" and game.fatal_cell not in game.snake


@pytest.mark.parametrize(("moves", "cause"), [("..U", None), ("..UL", "self")])
def test_a_snake_that_starts_on_its_twin_has_one_move_for_each_segment_to_part(moves, cause):
    game = Game(replace(builtin.classic((4, 4), wrap=True), twists=("mirror",)), seed=1)
    play(game, moves)
    assert (game.tick, game.cause) == (len(moves), cause)


def test_an_apple_swaps_the_ends():
    game = twisted("swap", ROOM.replace("oo@*.", ".oo@*"), ".")
    assert (game.snake.head, game.snake.tail, game.snake.heading) == ((1, 5), (4, 5), "left")


def test_plenty_has_five_random_apples():
    assert len(twisted("plenty").world.supply.random_cells) == 5


def test_at_night_far_apples_shine_and_far_floor_does_not():
    lit = twisted("night", ROOM[:-1] + "*").lit_cells()
    assert (14, 10) in lit and (13, 10) not in lit and (6, 5) in lit


def test_the_hunter_catches_a_snake_that_stays_in_one_place():
    game = twisted("hunter", ROOM.replace("*", "."))
    while game.status is Status.PLAYING and game.tick < 200:
        game.step(game.snake.heading.clockwise)
    assert game.cause == "hunted"


def test_the_tide_warns_and_then_drowns():
    game = twisted("tide", moves="DDDDR..")
    assert shown(game, "water") == set()
    play(game, ".")
    assert {y for _, y in shown(game, "water")} == {10}
    play(game, "D")
    assert game.cause == "drowned"


def test_a_turn_on_ice_waits_for_the_floor():
    game = twisted("ice")
    game.world.piece(TWISTS["ice"]).cells = dict.fromkeys([(3, 5), (4, 5)])
    play(game, ".U..")
    assert game.snake.head == (5, 4)


def test_an_arrow_steers_and_an_apple_turns_it():
    game = twisted("arrows")
    game.world.piece(TWISTS["arrows"]).first_ways = {(5, 5): 1}  # It points right at first.
    play(game, "...R")
    assert game.snake.head == (5, 6)


def test_a_spark_burns_its_row_for_a_while():
    safe = twisted("sparks", moves=".U.R........U")
    assert {(0, 5), (3, 0)} <= shown(safe, "fire") and safe.cause is None
    play(safe, "LD..")
    assert safe.cause == "burned"


@given(levels() | st.just(builtin.classic((12, 10))), st.sampled_from(CHOICES), st.integers(0, 999))
def test_any_pair_plays_soundly_is_drawn_truly_and_replays(level, twists, seed):
    level = replace(level, twists=twists)
    attempt = Attempt(replace(CUSTOM.setup(level), seed=seed), PlayOptions())
    scene = WorldScene(attempt.run.game.world)
    picture = {cell: scene.tile(cell) for cell in rectangle(level.width, level.height)}
    for game in wander(attempt, seed, 80):
        body = list(game.snake)
        assert len(set(body)) == len(body) and not game.apples.keys() & set(body)
        assert all(map(game.terrain.is_floor, (*body, *game.apples)))
        picture |= {cell: scene.tile(cell) for cell in scene.advance(game.world) if cell in picture}
        assert picture == {cell: scene.tile(cell) for cell in picture}
    assert read_level(dump_level(level)) == level
    replay = parse_replay(dump_replay(attempt.record, "Ann"))
    assert verify(replay) == (result_of(pickle.loads(pickle.dumps(attempt.run))), [])


def played_digest(twists):
    setup = CLASSIC.setup(twists=twists).with_twists_at(REVISIONS.first)
    attempt = Attempt(replace(setup, seed=7), PlayOptions())
    ticks = [result_of(attempt.run)["checksum"] for _ in wander(attempt, 7, 120)]
    return hashlib.sha256("".join(ticks).encode()).hexdigest()[:12]


def test_released_twists_never_change():
    pinned = json.loads((FIXTURES / "twists-1.json").read_text())
    assert {names: played_digest(tuple(names.split())) for names in pinned} == pinned


@pytest.mark.parametrize("name", TWISTS)
def test_the_autopilot_and_the_hint_play_each_twist(name):
    level = replace(builtin.classic(), twists=(name,), mission=Mission(growth=5))
    assert play_out(level, seed=2, twist_tuning=REVISIONS.latest.tuning).is_won
    game = Game(level, seed=2, twist_tuning=REVISIONS.latest.tuning)
    path = Hint(game.level).path(game)
    assert path and game.snake.head not in path[:1]


def test_an_imagined_game_has_no_new_apple_and_leaves_the_real_one_alone():
    game = twisted("plenty")
    put_apple(game, (4, 5))
    before, imagined = dict(game.apples), game.imagined()
    play(imagined, "..")
    assert len(imagined.apples) == 4 and game.apples == before


def test_a_code_carries_the_twists():
    first = CLASSIC.setup(twists=("tide", "ice")).with_twists_at(REVISIONS.first)
    attempt = Attempt(first, PlayOptions(), moves="...")
    setup = decode(encode(SharedRun.of(attempt.record, "Ann", PlayOptions()))).record.setup
    assert (setup, setup.score_table) == (attempt.setup, "20x14 with ice+tide")


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ('["fog"]', "'fog' is not one of plenty"),
        ('["ice", "tide", "night"]', "two twists at most"),
        ('["portals", "plenty"]', "plenty does not go with portals"),
        ("[1]", "a list of names"),
    ],
)
def test_bad_twists_in_a_level_file(value, cause):
    text = (FIXTURES / "level-4.toml").read_text().replace('["ice", "hunter"]', value)
    with pytest.raises(LevelError, match=f"line 3, twists: .*{cause}"):
        read_level(text)


def test_twists_may_be_typed_in_any_case_and_order():
    text = (FIXTURES / "level-4.toml").read_text().replace('"ice", "hunter"', '"Hunter", " ICE"')
    assert read_level(text) == load_level(FIXTURES / "level-4.toml")
