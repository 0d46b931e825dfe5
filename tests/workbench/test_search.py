import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from snake_tui.engine import Direction
from snake_tui.matches.history import RecordedMatch
from snake_tui.matches.lineup import Seat, SeatKind
from snake_tui.workbench import asking, survival
from snake_tui.workbench.explain import MARGIN, LossVerdict, explain
from snake_tui.workbench.hunt import is_hunted_down
from snake_tui.workbench.prospects import proven_safe
from snake_tui.workbench.starters import starters, written
from snake_tui.workbench.survival import Work, safe_moves
from tests.workbench import brute_force
from tests.workbench.brute_force import VARIANTS, small_game
from tests.workbench.games import position

SEEDS, RULES = st.integers(0, 10**6), st.sampled_from(VARIANTS)
DEEPEST = {1: 7, 2: 3, 3: 2, 4: 1}  # By snakes: as far as brute force is quick.


@settings(max_examples=120)
@given(SEEDS, RULES, st.integers(1, 4), st.floats(0, 0.99))
def test_the_search_agrees_with_brute_force(seed, variant, snakes, when):
    game = RecordedMatch(small_game(seed, variant, snakes))
    world = game.moment_at(int(when * game.length)).world
    seat, turns = world.alive[seed % len(world.alive)].seat, DEEPEST[len(world.alive)]
    assert safe_moves(world, seat, turns, Work()) == brute_force.safe_moves(world, seat, turns)


@pytest.mark.slow
@settings(max_examples=20)
@given(SEEDS, RULES, st.integers(1, 2))
@example(145, "constrictor", 2)  # It wins in a pocket.
def test_brute_force_bears_out_what_explain_says(seed, variant, snakes):
    game = RecordedMatch(small_game(seed, variant, snakes))
    assume(loss := game.loss_of(0))
    found = explain(game, 0)
    world = game.moment_at(found.position).world
    lasting = brute_force.safe_moves(world, 0, DEEPEST[snakes])
    assert bool(found.safe) == (found.verdict is LossVerdict.AVOIDABLE)
    assert found.reply.move not in found.safe and set(found.safe) <= set(lasting)
    assert not found.safe or found.safe_until >= loss.out.tick + MARGIN
    assert bool(found.least_risky) == (found.verdict is LossVerdict.GAMBLE)
    assert all(brute_force.may_live(world, 0, move) for move in found.least_risky)


@settings(max_examples=40)
@given(SEEDS, RULES, st.integers(1, 3), st.floats(0, 0.99))
def test_a_kill_that_the_hunt_finds_is_forced(seed, variant, snakes, when):
    game = RecordedMatch(small_game(seed, variant, snakes))
    world = game.moment_at(int(when * game.length)).world
    seat = world.alive[0].seat
    safe = safe_moves(world, seat, 4, Work(10**9))
    assert not any(is_hunted_down(world, seat, move, 4) for move in safe)


def test_the_hunt_finds_a_snake_driven_along_a_wall_into_the_corner():
    world = position("10 00 01", "21 11 12 13 14").position
    assert is_hunted_down(world, 0, Direction.RIGHT, 12)
    assert not is_hunted_down(position("55 54 53", "11 12 13 14").position, 0, Direction.UP, 12)


def test_a_move_into_a_pocket_is_not_safe_however_long_it_lasts_there():
    """Its own body closes off fifteen cells."""
    body = "21 20 30 31 32 33 34 35 36 26 16 06 07 17 27 37 47 46 45 44 43 42 41 40 50 60 70 80 90"
    world = position(f"11 {body}", rules="solo").position
    assert "up" in safe_moves(world, 0, 12, Work())
    assert proven_safe(world, 0, list(Direction), 5, Work()).moves == []


@pytest.mark.slow
@settings(max_examples=30)
@given(SEEDS, RULES, st.integers(3, 4), st.floats(0, 0.99))
def test_the_short_cuts_change_no_answer_deeper_than_brute_force_can_go(
    seed, variant, snakes, when
):
    game = RecordedMatch(small_game(seed, variant, snakes, side=7))
    world = game.moment_at(int(when * game.length)).world
    seat, turns = world.alive[0].seat, 7 - len(world.alive)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(survival, "threats", lambda *given: [-1 if given[3] else 0] * given[4])
        patch.setattr(survival, "has_escape", lambda *_: False)
        plain = safe_moves(world, seat, turns, Work(10**9))
    assert safe_moves(world, seat, turns, Work()) == plain


@pytest.mark.usefixtures("short_searches")
def test_with_too_little_work_a_loss_is_unsettled_and_the_same_on_every_run():
    games = (RecordedMatch(small_game(seed, "standard", 3, 7)) for seed in range(99))
    game = next(game for game in games if game.loss_of(0) and explain(game, 0).safe)
    assert explain(game, 0, Work(5)).verdict == "unsettled"
    assert explain(game, 0) == explain(game, 0)


@pytest.mark.parametrize("case", starters(), ids=lambda case: case.name)
def test_each_starter_is_proved_and_hard_passes_it(case):
    world = case.game.moment.world
    cells = [cell for contestant in world.alive for cell in contestant.snake]
    assert len(cells) == len(set(cells)) and len(case.allowed) < 3
    assert set(safe_moves(world, 0, written()[case.name]["turns"], Work())) == set(case.allowed)
    [reply] = asking.answers(Seat("", SeatKind.HARD), [case], None)
    assert reply.move in case.allowed
