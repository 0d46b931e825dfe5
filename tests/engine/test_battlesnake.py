"""Battlesnake's rules, in its own coordinates: (0, 0) is the bottom left."""

from dataclasses import replace

import pytest

from snake_tui.battlesnake import protocol
from snake_tui.engine import Direction
from snake_tui.engine.battlesnake import TURN, hazards_in
from snake_tui.levels.arenas import official_board
from snake_tui.matches.lineup import RULES


def points(text):
    return [{"x": int(pair[0]), "y": int(pair[1])} for pair in text.split()]


def turn(*snakes, food="", hazards="", rules="standard"):
    """Each snake is its body, its move and perhaps its health."""
    listed = [
        {"body": points(body), "health": health[0] if health else 50} for body, _, *health in snakes
    ]
    board = {"width": 7, "height": 7, "food": points(food), "hazards": points(hazards)}
    world = protocol.world_in(
        board, replace(RULES[rules].with_settings(ends_with_one_left=False), steps=TURN), 0, listed
    )
    world.step([Direction(move) for _, move, *_ in snakes])
    return [
        who.out.fate
        if who.out
        else (
            " ".join(
                "{x}{y}".format(**at)
                for at in (protocol.point(world.level, cell) for cell in who.body)
            ),
            who.health,
        )
        for who in world.contestants
    ]


@pytest.mark.parametrize(
    ("snakes", "board", "after"),
    [
        ([("11 11 11", "up")], {}, [("12 11 11", 49)]),
        ([("12 11 10", "up", 1)], {"food": "13"}, [("13 12 11 11", 100)]),
        ([("02 01 00", "left", 1)], {}, ["out-of-health"]),
        ([("02 01 00", "left")], {}, ["wall-collision"]),
        ([("02 01 00", "left")], {"rules": "wrapped"}, [("62 02 01", 49)]),
        ([("12 11 10", "down")], {}, ["snake-self-collision"]),
        ([("11 12 22 21", "right")], {}, [("21 11 12 22", 49)]),
        ([("11 12 22 21 21", "right")], {}, ["snake-self-collision"]),
        ([("12 11 10", "up")], {"hazards": "13 13"}, [("13 12 11", 21)]),
        ([("12 11 10", "up", 15)], {"hazards": "13"}, ["hazard"]),
        ([("12 11 10", "up", 2)], {"hazards": "13", "food": "13"}, [("13 12 11 11", 100)]),
        ([("21 11 01", "right"), ("31 41 51 61", "left")], {}, ["snake-collision"] * 2),
        ([("21 11 01", "right"), ("41 51 61", "left")], {"food": "31"}, ["head-collision"] * 2),
        (
            [("21 11 01", "right"), ("41 51 61 62", "left")],
            {},
            ["head-collision", ("31 41 51 61", 49)],
        ),
        ([("21 11 01", "up"), ("32 22 12", "up", 1)], {}, [("22 21 11", 49), "out-of-health"]),
        (
            [("21 11 01", "up"), ("32 22 12", "left")],
            {},
            ["snake-collision", "snake-self-collision"],
        ),
    ],
)
def test_one_turn(snakes, board, after):
    assert turn(*snakes, **board) == after


def circling(rules, turns, seed=0):
    world = RULES[rules].open_round(official_board((19, 19), wrap=False), 1, seed, 0)
    for tick in range(turns):
        world.contestants[0].health = 100
        world.step([list(Direction)[tick % 4]])
        yield world


def test_a_constrictor_always_grows():
    assert [world.contestants[0].length for world in circling("constrictor", 3)] == [3, 4, 5]


def test_a_royale_loses_one_line_every_25_turns():
    counts = [hazards_in(world).total() for world in circling("royale", 50)]
    assert (counts[23], counts[24], counts[48]) == (0, 19, 19) and counts[49] in (37, 38)


def test_food_comes_on_14_turns_in_100():
    added = [len([*circling("standard", 50, seed)][-1].apples) - 2 for seed in range(120)]
    assert 0.125 < sum(added) / (50 * 120) < 0.155


@pytest.mark.parametrize("seed", range(10))
def test_the_official_starts_and_first_food(seed):
    world = RULES["standard"].open_round(official_board((11, 11), wrap=False), 4, seed, 0)
    heads = {who.snake.head for who in world.contestants}
    assert heads in ({(2, 2), (2, 10), (10, 2), (10, 10)}, {(2, 6), (6, 2), (10, 6), (6, 10)})
    assert [(who.length, who.health) for who in world.contestants] == [(3, 100)] * 4
    food = set(world.apples) - {(6, 6)}
    assert len(food) == len(world.apples) - 1 == 4
    assert all(any(abs(x - a) == abs(y - b) == 1 for a, b in food) for x, y in heads)
