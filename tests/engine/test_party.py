import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snake_tui.engine import Direction
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.party import PARTY, ClosingWalls
from snake_tui.engine.starts import NoRoomError, party_starts
from snake_tui.engine.world import World
from snake_tui.levels import arenas
from snake_tui.matches.rivals import instincts
from snake_tui.matches.rivals.view import view_of
from snake_tui.runs.record import TURN_OF
from tests.helpers import levels, make_level

FIELD = "@" + "." * 11 + " ............" * 4


def lane(head, length, step):
    return [(head[0] - step * n, head[1]) for n in range(length)]


def played(bodies, moves, rows=FIELD):
    level = make_level(rows)
    world = World(level, PARTY, [Contestant.along(body, level.terrain) for body in bodies], "")
    for turn in moves.split():
        world.step([TURN_OF[letter] for letter in turn])
    return world


def fates(world):
    return [who.out and (who.out.fate, who.out.by) for who in world.contestants]


@pytest.mark.parametrize("gap", [1, 2], ids=["changing places", "in one cell"])
def test_head_to_head_the_longer_wins_and_equals_both_die(gap):
    right = lane((4 + gap, 1), 3, -1)
    assert fates(played([lane((4, 1), 4, 1), right], "..")) == [None, ("head-collision", 0)]
    draw = played([lane((4, 1), 3, 1), right], "..")
    assert (fates(draw), draw.winner) == ([("head-collision", 1), ("head-collision", 0)], None)


def test_a_body_kills_but_a_tail_that_is_leaving_does_not():
    assert fates(played([lane((5, 1), 3, 1), lane((4, 2), 3, 1)], ".U")) == [
        None,
        ("snake-collision", 0),
    ]
    assert fates(played([lane((5, 1), 3, 1), lane((3, 2), 3, 1)], ".U")) == [None, None]


def test_the_tail_of_a_snake_that_is_eating_stays():
    rows = FIELD.replace(" ............", " ......*.....", 1)
    assert fates(played([lane((5, 1), 3, 1), lane((3, 2), 3, 1)], ".U", rows))[1] == (
        "snake-collision",
        0,
    )


def test_a_dead_snake_turns_into_apples():
    world = played([lane((11, 1), 3, 1), lane((3, 2), 3, 1), lane((3, 3), 3, 1)], "...")
    assert set(world.apples) == {(9, 1), (10, 1), (11, 1)} and not world.is_over


@pytest.mark.parametrize(
    ("apple", "length", "head"), [("*", 5, 6), ("$", 6, 6), ("x", 3, 6), ("~", 4, 1)]
)
def test_the_four_apples_work_as_in_the_single_game(apple, length, head):
    rows = FIELD.replace(" ............", f" .....{apple}......", 1)
    snake = played([lane((4, 1), 4, 1), lane((3, 3), 3, 1)], ".. ..", rows).contestants[0].snake
    assert (len(snake), snake.head) == (length, (head, 1))


def careful_moves(world, chance):
    return [
        (who.out is None and instincts.normal(view_of(world, n), chance)) or None
        for n, who in enumerate(world.contestants)
    ]


@given(st.sampled_from(list(arenas.ARENAS)), st.integers(0, 999), st.permutations(range(5)))
def test_the_order_of_the_seats_never_matters(name, seed, order):
    def state(world, seats):
        snakes = [world.contestants[seat] for seat in seats]
        outs = [
            who.out and (*who.out[:3], who.out.by is not None and seats.index(who.out.by))
            for who in snakes
        ]
        return [who.body for who in snakes], outs, world.apples, world.gates.cells

    level, chance = replace(arenas.arena(name), tick_ms=1500), random.Random(seed)
    bodies = party_starts(level, 5)
    one, other = (
        World(level, PARTY, [Contestant.along(bodies[n], level.terrain) for n in seats], str(seed))
        for seats in (range(5), order)
    )
    while not one.is_over:
        moves = [
            chance.choice(list(Direction)) if chance.random() < 0.1 else move
            for move in careful_moves(one, chance)
        ]
        one.step(moves)
        other.step([moves[n] for n in order])
        assert state(one, list(range(5))) == state(other, [order.index(n) for n in range(5)])


@given(levels(), st.integers(0, 99))
def test_on_any_level_with_room_the_walls_close_with_warning_and_the_round_ends(level, seed):
    try:
        world = PARTY.open_round(arenas.as_arena(level), 2, seed, 0)
    except NoRoomError:
        return
    walls = world.piece(ClosingWalls)
    while not world.is_over:
        warned, closed = walls.closing, walls.closed
        world.step(careful_moves(world, random.Random(seed)))
        assert walls.closed - closed <= warned and world.time_ms < 50_000
        cells = [cell for who in world.alive for cell in who.snake]
        assert len(cells) == len(set(cells)) and world.apples.keys().isdisjoint(cells)


@pytest.mark.parametrize("name", arenas.ARENAS)
def test_an_arenas_starts_are_alike_and_rotate(name):
    def turned(cells):
        return {(22 - y, x) for x, y in cells}

    level = arenas.arena(name)
    assert (level.width, level.height, turned(level.walls)) == (23, 23, level.walls)
    four, six = (list(map(set, party_starts(level, count))) for count in (4, 6))
    assert [turned(body) for body in four] == four[1:] + four[:1]
    assert [turned(turned(body)) for body in six] == six[3:] + six[:3]
    heads = [PARTY.open_round(level, 3, 0, n).contestants[0].snake.head for n in range(4)]
    assert len(set(heads)) == 3 and heads[0] == heads[3]
