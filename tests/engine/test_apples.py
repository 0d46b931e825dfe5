import pytest

from snake_tui.engine import Game
from snake_tui.levels import builtin
from tests.helpers import make_level, play, played

ROOM = "oo@..... ........ ........"


def circle(game, ticks):
    """Round and round a small square, giving the game after each tick."""
    for tick in range(ticks):
        yield play(game, "RDLU"[tick % 4])


def test_growth_adds_one():
    game = played("oo@*..", ".")
    assert (len(game.snake), game.growth, game.score, game.apples) == (4, 1, 10, {})


def test_golden_adds_one_now_and_one_on_the_next_tick():
    games = [played("oo@$....", moves) for moves in (".", "..", "...")]
    assert [len(game.snake) for game in games] == [4, 5, 5]
    assert (games[-1].growth, games[-1].score, games[-1].max_length) == (1, 30, 5)


def test_growth_that_is_owed_is_never_lost():
    assert len(played("oo@$$*......", "......").snake) == 8


def test_poison_takes_one_from_the_tail():
    game = played("ooo@x.", ".")
    assert list(game.snake) == [(4, 0), (3, 0), (2, 0)]
    assert (game.poison, game.max_length, game.status, game.score) == (1, 4, "playing", 0)


@pytest.mark.parametrize("rows", ["oo@x.", "o@x.", "@x."])
def test_poison_that_leaves_under_three_is_fatal(rows):
    assert Game(make_level(rows)).is_poison_fatal
    assert played(rows, ".").cause == "poison"


def test_reverse_swaps_head_and_tail():
    game = played(".oo@. ...~.", "D")
    assert list(game.snake) == [(2, 0), (3, 0), (3, 1)]
    assert game.snake.heading == "left"
    assert play(game, ".").snake.head == (1, 0)


def test_a_reversed_head_leaves_by_a_free_side_when_blocked():
    game = played("####### #.oo@.. #...... ##..~.. #######", "RDDL")
    assert (game.snake.head, game.snake.heading) == ((5, 2), "up")
    game = played("###### oo@... ...... ..~...", "DD")
    assert (game.snake.head, game.snake.heading) == ((2, 1), "right")


def test_an_apple_expires_and_is_replaced_elsewhere():
    level = make_level(ROOM, "tick_ms = 1000", "[apples]\nlife_s = 1")
    for seed in range(30):
        game = Game(level, seed=seed)
        before = set(game.apples)
        assert len(play(game, "D").apples) == 1
        assert set(game.apples) != before


def test_a_drawn_apple_never_expires():
    game = Game(make_level(ROOM + " .......*", "tick_ms = 9000"))
    assert all((7, 3) in state.apples for state in circle(game, 20))


@pytest.mark.parametrize(("refill", "apples_after"), [("at-once", 1), ("on-expiry", 0)])
def test_refill(refill, apples_after):
    game = played("oo@.", ".", "fill_wins = false", f'[apples]\nlife_s = 7\nrefill = "{refill}"')
    assert (game.growth, game.apples) == (1, {})  # With no floor free, none can be placed.
    level = make_level("oo@..", tables=f'[apples]\nlife_s = 7\nrefill = "{refill}"')
    game = next(g for seed in range(20) if (3, 0) in (g := Game(level, seed=seed)).apples)
    assert len(play(game, ".").apples) == apples_after


def test_min_growth_holds_whatever_the_odds():
    level = make_level(ROOM, tables="[apples]\ncount = 3\nmin_growth = 1\nodds = { poison = 1 }")
    assert sorted(apple.kind for apple in Game(level).apples.values()) == [
        "growth",
        *["poison"] * 2,
    ]


def test_harmful_apples_keep_off_the_cells_ahead_and_gate_exits():
    level = make_level("oo@.... G.....G", tables="[apples]\nodds = { poison = 1, reverse = 1 }")
    seen = {cell for seed in range(80) for cell in Game(level, seed=seed).apples}
    assert seen == {(2, 1), (3, 1), (4, 1)}


def test_a_harmful_apple_takes_an_unfair_cell_when_no_other_is_free():
    assert list(Game(make_level("oo@.", tables="[apples]\nodds = { poison = 1 }")).apples) == [
        (3, 0)
    ]


def test_apples_keep_out_of_sealed_rooms():
    level = make_level("oo@.#....", tables="[apples]\ncount = 3")
    assert list(Game(level).apples) == [(3, 0)]


def test_the_original_has_three_phases_on_a_steady_beat():
    arrivals, gate_moves, apples, gates = [], [], {}, ()
    for game in circle(Game(builtin.original(), seed=1), 420):
        if dict(game.apples) != apples:
            arrivals.append(game.tick)
        if game.gate_cells != gates:
            gate_moves.append(game.tick)
        apples, gates = dict(game.apples), game.gate_cells
    assert arrivals[:5] == [34, 80, 127, 174, 220]  # The first ticks at or past 5, 12, 19... s.
    assert gate_moves == [267, 334, 400]
