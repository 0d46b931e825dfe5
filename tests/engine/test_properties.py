from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snake_tui.engine import Direction, Game, Status
from tests.helpers import levels

games = st.builds(Game, levels(), seed=st.integers(0, 999))
whims = st.lists(st.integers(0, 3), min_size=60, max_size=60)


def wander(game, whims):
    """Steps that avoid death while they can, so that games get somewhere."""
    for whim in whims:
        if game.status is not Status.PLAYING:
            return
        safe = [way for way in Direction if not game.copy().step(way).cause] or [None]
        yield game.step(safe[whim % len(safe)])


def state(game):
    return list(game.snake), game.snake.heading, dict(game.apples), game.gate_cells, game.score


@given(games, whims)
def test_the_body_is_connected_on_floor_and_never_overlaps(game, whims):
    terrain = game.level.terrain
    for _ in wander(game, whims):
        body = list(game.snake)
        assert len(set(body)) == len(body) == len(game.snake)
        assert set(body) <= terrain.reachable
        for front, back in pairwise(body):
            ways = (
                terrain.ahead(front, game.snake.joints(front)[1]),
                terrain.ahead(back, game.snake.joints(back)[0]),
            )
            assert ways == (back, front) or set(ways) == set(game.gate_cells)


@given(games, whims)
def test_apples_lie_on_free_reachable_floor(game, whims):
    drawn = dict(game.level.drawn_apples)
    for _ in wander(game, whims):
        assert not any(cell in game.snake for cell in game.apples)
        assert set(game.apples) - set(drawn) <= game.level.terrain.reachable
        assert len(set(game.apples) - set(drawn)) <= game.level.apples.count


@given(levels(), st.integers(), whims)
@pytest.mark.slow
def test_a_seed_replays_alike(level, seed, whims):
    one, other = Game(level, seed=seed), Game(level, seed=seed)
    assert list(wander(one, whims)) == list(wander(other, whims))
    assert state(one) == state(other)


@given(games, whims)
def test_a_copy_goes_on_alike_and_leaves_the_original_alone(game, whims):
    list(wander(game, whims[:10]))
    before, twin = state(game), game.copy()
    steps = list(wander(twin, whims))
    assert state(game) == before
    assert list(wander(game, whims)) == steps
