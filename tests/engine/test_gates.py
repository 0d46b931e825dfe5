from dataclasses import replace

import pytest

from snake_tui.engine import Direction, Game
from snake_tui.engine.geometry import moved
from snake_tui.levels import builtin
from tests.helpers import make_level, play, played

HEADINGS = ("up", "right", "down", "left")

# The exit gate, the walls beside it, and the heading out for each of the headings above.
TABLE = [
    ((6, 0), [], "down down down down"),
    ((6, 8), [], "up up up up"),
    ((0, 7), [], "right right right right"),
    ((12, 4), [], "left left left left"),
    ((9, 4), [], "up right down left"),
    ((9, 4), ["up"], "right right left left"),
    ((9, 4), ["down"], "right right left left"),
    ((9, 4), ["up", "down"], "right right left left"),
    ((9, 4), ["left"], "up down down up"),
    ((9, 4), ["right"], "up down down up"),
    ((9, 4), ["left", "right"], "up down down up"),
    ((9, 4), ["up", "left"], "right right down down"),
    ((9, 4), ["up", "right"], "left down down left"),
    ((9, 4), ["down", "right"], "up up left left"),
    ((9, 4), ["down", "left"], "up right right up"),
    ((9, 4), ["up", "left", "right"], "down down down down"),
]


@pytest.mark.parametrize("wall", "#+")
@pytest.mark.parametrize("heading", HEADINGS)
@pytest.mark.parametrize(("gate", "walls", "headings_out"), TABLE)
def test_the_heading_out(gate, walls, headings_out, heading, wall):
    behind = Direction(heading).opposite
    cells = {(3, 3): "G", gate: "G", moved((3, 3), behind): "@", moved((3, 3), behind, 2): "o"}
    cells |= {moved(gate, Direction(side)): wall for side in walls}
    game = played(
        " ".join("".join(cells.get((x, y), ".") for x in range(13)) for y in range(9)), "."
    )
    out = Direction(headings_out.split()[HEADINGS.index(heading)])
    assert (game.snake.heading, game.snake.head, game.gates) == (out, moved(gate, out), 1)


def test_the_other_gate_counts_as_a_wall():
    game = played("....... ....... oo@GG.. ....... .......", ".")
    assert (game.snake.head, game.snake.heading) == ((4, 3), "down")


def test_steering_and_collisions_work_while_the_body_follows():
    game = played("G....... ...ooo@G", ".D")
    assert list(game.snake) == [(1, 1), (1, 0), (6, 1), (5, 1)]
    assert played("Gooo@G ......", ".", 'tail = "solid"').cause == "self"


def test_only_the_first_passage_through_a_pair_scores():
    game = played("G.oo@G", "......", "fill_wins = false")
    assert (game.gates, game.score) == (2, 5)


def test_a_snake_may_reverse_while_it_runs_through_a_gate():
    game = played("G~..... ...oo@G", ".")
    assert (game.snake.head, game.snake.heading) == ((4, 1), "left")
    assert game.snake.links_in_gates == 1


def test_gates_wait_for_a_snake_that_is_heading_in_or_running_through():
    # Two plain walls only, so the one sign of a move is that its time starts again.
    level = make_level("#.oo@....#", "tick_ms = 1000", "[gates]\nlife_s = 2")
    game = Game(level)
    due = [play(game, ".").gates_due_ms for _ in range(7)]
    assert due == [2000] * 6 + [9000]


def test_random_gates_open_only_in_plain_walls_with_reachable_exits():
    level = make_level("+##+#+ #.@#.# +##+#+", tables="[gates]")
    seen = {cell for seed in range(60) for cell in Game(level, seed=seed).gate_cells}
    assert seen == {(1, 0), (2, 0), (0, 1), (1, 2), (2, 2)}


def test_a_map_with_no_room_for_gates_plays_without_them():
    assert played("oo@..#", ".", tables="[gates]").gate_cells == ()


def test_gates_do_not_depend_on_apples():
    stage = builtin.stage(2)
    assert Game(stage, seed=4).gate_cells == Game(replace(stage, apples=None), seed=4).gate_cells
