import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from snake_tui.play.lineup import Seat, SeatKind
from snake_tui.versus.history import RecordedMatch
from snake_tui.workbench import asking, survival
from snake_tui.workbench.explain import Verdict, explain
from snake_tui.workbench.starters import starters, written
from snake_tui.workbench.survival import Work, safe_moves
from tests.workbench import brute_force
from tests.workbench.brute_force import VARIANTS, small_game

SEEDS, RULES = st.integers(0, 10**6), st.sampled_from(VARIANTS)
DEEPEST = {1: 7, 2: 3, 3: 2, 4: 1}  # By snakes: as far as brute force is quick.


@settings(max_examples=120)
@given(SEEDS, RULES, st.integers(1, 4), st.floats(0, 0.99))
def test_the_search_agrees_with_brute_force(seed, variant, snakes, when):
    game = RecordedMatch(small_game(seed, variant, snakes))
    world = game.moment_at(int(when * game.length)).world
    seat, turns = world.alive[seed % len(world.alive)].seat, DEEPEST[len(world.alive)]
    assert safe_moves(world, seat, turns, Work()) == brute_force.safe_moves(world, seat, turns)


@given(SEEDS, RULES, st.integers(1, 3))
def test_explain_finds_the_turn_that_brute_force_finds(seed, variant, snakes):
    game = RecordedMatch(small_game(seed, variant, snakes))
    assume(loss := game.loss_of(0))
    found = explain(game, 0)
    for position in range(loss.position, -1, -1):
        world, *_, replies = game.moment_at(position)
        turns = loss.out.tick - world.tick
        if turns > DEEPEST[len(world.alive)] + (len(world.alive) > 1):
            assert found.verdict is not Verdict.AVOIDABLE or found.turn <= world.tick
            return
        if safe := [it for it in brute_force.safe_moves(world, 0, turns) if it != replies[0].move]:
            assert (found.verdict, found.turn, found.safe) == ("avoidable", world.tick, safe)
            return
    assert (found.verdict, found.safe) == ("gamble", [])


@settings(max_examples=30)
@given(SEEDS, RULES, st.integers(3, 4), st.floats(0, 0.99))
def test_the_short_cuts_change_no_answer_deeper_than_brute_force_can_go(
    seed, variant, snakes, when
):
    game = RecordedMatch(small_game(seed, variant, snakes, side=7))
    world = game.moment_at(int(when * game.length)).world
    seat, turns = world.alive[0].seat, 7 - len(world.alive)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(survival, "threats", lambda *given: [-bool(given[3])] * given[4])
        patch.setattr(survival, "has_escape", lambda *_: False)
        plain = safe_moves(world, seat, turns, Work(10**9))
    assert safe_moves(world, seat, turns, Work()) == plain


def test_with_too_little_work_a_loss_is_unsettled_and_the_same_on_every_run():
    games = (RecordedMatch(small_game(seed, "standard", 3, 7)) for seed in range(99))
    game = next(it for it in games if it.loss_of(0) and explain(it, 0).turns > 2)
    assert explain(game, 0, Work(5)).verdict == "unsettled"
    assert explain(game, 0) == explain(game, 0)


@pytest.mark.parametrize("case", starters(), ids=lambda it: it.name)
def test_each_starter_is_proved_and_hard_passes_it(case):
    world = case.game.moment.world
    cells = [cell for each in world.alive for cell in each.snake]
    assert len(cells) == len(set(cells)) and len(case.allowed) < 3
    assert set(safe_moves(world, 0, written()[case.name]["turns"], Work())) == set(case.allowed)
    [reply] = asking.answers(Seat("", SeatKind.HARD), [case], None)
    assert reply.move in case.allowed
