import pytest

from snake_tui.engine import Direction, Game
from tests.helpers import make_level, play, played

SQUARE = "ooo@. ....."  # Down, left and up brings the head to the cell that the tail is leaving.


def test_the_snake_moves_one_cell_a_tick():
    game = played("oo@.. .....", ".D")
    assert list(game.snake) == [(3, 1), (3, 0), (2, 0)]
    assert (game.tick, game.time_ms, game.snake.heading) == (2, 300, "down")


@pytest.mark.parametrize(
    ("rows", "fatal_cell"), [(".oo@#", (4, 0)), (".oo@+", (4, 0)), (".oo@", (4, 0))]
)
def test_walls_and_edges_are_fatal_and_the_snake_stays(rows, fatal_cell):
    game = played(rows, ".")
    assert (game.status, game.cause, game.tick) == ("dead", "wall", 1)
    assert (game.snake.head, game.fatal_cell) == ((3, 0), fatal_cell)


def test_a_wrapping_edge_leads_to_the_other_side():
    assert played("..oo@ .....", ".U", "wrap = true").snake.head == (0, 1)


def test_the_opposite_key_is_ignored_or_fatal():
    assert played("oo@..", "L").snake.head == (3, 0)
    game = played("oo@..", "L", 'reverse_key = "fatal"')
    assert (game.cause, game.snake.head) == ("reversed", (2, 0))


def test_the_cell_that_the_tail_leaves_is_free_unless_it_is_solid():
    assert played(SQUARE, "DLU").status == "playing"
    assert played(SQUARE, "DLU", 'tail = "solid"').cause == "self"


def test_the_tail_does_not_leave_while_the_snake_is_growing():
    assert played("oo@. .$..", "DLU").cause == "self"


def test_the_body_is_fatal():
    assert played("oooo@ .....", "DLU").cause == "self"


def test_a_finished_game_refuses_to_step():
    with pytest.raises(ValueError, match="over"):
        played(".oo@", "..")


def test_a_step_reports_what_happened():
    game = Game(make_level("oo@*.#"))
    step = game.step(Direction.RIGHT)
    assert (step.ate, set(step.changed), step.cause) == ("growth", {(2, 0), (3, 0)}, None)
    assert play(game, ".").step().cause == "wall"


def test_filling_the_reachable_floor_wins_unless_the_level_says_not():
    assert played("oo@*#..", ".").status == "won"
    assert played("oo@*#..", ".", "fill_wins = false").status == "playing"
