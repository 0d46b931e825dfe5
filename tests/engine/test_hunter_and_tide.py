"""The hunter finds its way, and the tide leaves an apple within reach."""

from dataclasses import replace
from datetime import date
from itertools import cycle

import pytest

from snake_tui.autopilot.games import Autopilot
from snake_tui.engine import AppleKind, AppleRules, Game, Status
from snake_tui.levels import builtin
from snake_tui.levels.daily import daily_level
from snake_tui.levels.twist_revisions import twist_tuning
from tests.engine.twist_pins import marked
from tests.helpers import make_level, play

# The two pockets are open only toward the water.
POCKETS = " ".join(
    ["." * 12] * 3
    + ["oo@........."]
    + ["." * 12] * 2
    + [".####..###.."]
    + [".#..#..#.#.."] * 3
    + ["." * 12] * 2
)


def game_of(level, *twists, revision=2, seed=1):
    return Game(replace(level, twists=twists), seed=seed, twist_tuning=twist_tuning(revision))


def hunters_cells(game, moves, ticks):
    """Where the hunter goes while the snake repeats these moves."""
    cells, letters = [*marked(game, "hunter")], cycle(moves)
    while game.status is Status.PLAYING and game.tick < ticks:
        play(game, next(letters))
        cells += marked(game, "hunter").keys() - cells[-1:]
    return cells


@pytest.mark.parametrize(("revision", "cause"), [(1, None), (2, "hunted")])
def test_circling_above_a_wall_is_safe_only_from_the_first_hunter(revision, cause):
    level = replace(daily_level(date(2027, 1, 2)), apples=None)
    game = game_of(level, "hunter", revision=revision)
    hunters_cells(game, "DDRRUULL", 400)
    assert game.cause == cause


def test_the_hunter_goes_straight_for_the_gap_in_a_wall():
    game = game_of(make_level("o@...... ........ ###.#### ........"), "hunter")
    assert hunters_cells(game, "DLUR", 99)[:6] == [(7, 3), (6, 3), (5, 3), (4, 3), (3, 3), (3, 2)]


def test_the_hunter_crosses_an_edge_that_wraps():
    game = game_of(make_level("o@....... ......... ......... .........", "wrap = true"), "hunter")
    assert len(hunters_cells(game, "DLUR", 99)) <= 4 and game.cause == "hunted"


@pytest.mark.parametrize(
    ("day", "snake", "moves"),
    [
        pytest.param(3, ((20, 3), (20, 4), (21, 4)), "RDLU", id="two ways round a wall"),
        pytest.param(8, ((11, 3), (11, 4), (11, 5)), "RRRRDDLLLLUU", id="a gap in the edge"),
    ],
)
def test_a_circling_head_cannot_send_the_hunter_to_and_fro(day, snake, moves):
    game = game_of(replace(daily_level(date(2027, 1, day)), snake=snake, apples=None), "hunter")
    hunters_cells(game, moves, 400)
    assert game.cause == "hunted"


def test_a_hunter_with_no_way_comes_up_to_the_wall_and_takes_no_gate():
    game = game_of(make_level("o@.#...... ...#...... G..#.....G"), "hunter")
    cells = hunters_cells(game, "DLUR", 60)
    assert game.cause is None and min(cells)[0] == cells[-1][0] == 4


def test_the_hunter_comes_from_the_far_end_of_the_largest_board():
    game = game_of(replace(builtin.classic(builtin.LARGEST_CLASSIC), apples=None), "hunter")
    assert len(hunters_cells(game, "DLUR", 999)) < 155 and game.cause == "hunted"


def dry_floor_in_reach(game):
    water = frozenset(marked(game, "water"))
    flooded = replace(game.terrain, walls=game.terrain.walls | water, start=(game.snake.head,))
    return flooded.reachable - water


@pytest.mark.parametrize("twists", [("tide",), ("runaways", "tide"), ("portals", "tide")])
def test_every_random_apple_can_always_be_reached_dry(twists):
    apples = AppleRules(count=3, min_growth=2, odds=((AppleKind.POISON, 1),))
    game = game_of(replace(make_level(POCKETS), apples=apples), *twists)
    autopilot = Autopilot(game)
    while game.tick < 130:  # A tide from each side.
        game.play(autopilot.choose())
        assert game.apples and game.apples.keys() <= dry_floor_in_reach(game)


@pytest.mark.parametrize(("revision", "rows"), [(1, [11, 11, 11]), (2, [10, 9, 8])])
def test_an_apple_floats_a_row_ahead_of_the_warning_but_a_drawn_one_stays(revision, rows):
    level = make_level(" ".join(["o@.."] + ["...."] * 10 + ["*..."]))
    game = game_of(replace(level, apples=AppleRules()), "tide", revision=revision)
    game.world.supply.move(*game.world.supply.random_cells, (3, 11))
    play(game, "DLUR")
    for row in rows:
        assert set(game.apples) == {(0, 11), (3, row)}
        play(game, "DLUR" * 2)


def test_an_apple_with_nowhere_to_float_stays():
    game = game_of(replace(make_level("o@ .."), apples=AppleRules()), "tide")
    assert [y for _, y in game.apples] == [1]
