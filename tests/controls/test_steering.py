import pytest

from snake_tui.controls.steering import KeyGuard, Side, TurnQueue
from snake_tui.engine import Direction
from snake_tui.engine.geometry import DOWN, LEFT, RIGHT, UP


def taken(queue, now=99):
    return [queue.take(now) for _ in range(3)]


def pressing(*keys, **options):
    queue = TurnQueue(**options)
    for number, key in enumerate(keys):
        queue.press(key, RIGHT, number * 0.03)
    return queue


def test_a_fast_u_turn_takes_two_ticks_even_where_reversing_is_fatal():
    assert taken(pressing(UP, LEFT, takes_u_turns=True)) == [UP, LEFT, None]


def test_no_more_than_two_turns_wait():
    assert taken(pressing(UP, LEFT, DOWN)) == [UP, LEFT, None]


def test_a_held_key_does_not_fill_the_queue():
    assert taken(pressing(RIGHT, RIGHT, UP, UP, UP, LEFT)) == [UP, LEFT, None]


def test_the_opposite_key_takes_no_place_unless_it_is_fatal():
    assert taken(pressing(LEFT, UP, DOWN)) == [UP, None, None]
    assert taken(pressing(LEFT, takes_u_turns=True)) == [LEFT, None, None]


def test_a_gate_drops_waiting_turns_and_the_repeats_of_a_held_key():
    queue = pressing(UP, UP, UP)
    queue.redirect()
    for now in (0.09, 0.12, 0.15):
        queue.press(UP, LEFT, now)
    assert queue.take(0.15) is None
    queue.press(UP, LEFT, 0.4)  # Let go, and pressed again.
    assert queue.take(0.4) is UP


def test_the_first_repeat_after_a_gate_is_told_from_a_second_tap():
    held, tapped = pressing(UP), pressing(UP)
    for queue in (held, tapped):
        queue.redirect()
        queue.press(UP, LEFT, 0.5)
        assert queue.take(0.51) is None
    held.press(UP, LEFT, 0.53)
    assert (held.take(0.65), tapped.take(0.65)) == (None, UP)


def test_another_key_counts_at_once_after_a_gate():
    queue = pressing(UP, UP)
    queue.redirect()
    queue.press(DOWN, LEFT, 0.05)
    assert queue.take(0.05) is DOWN


@pytest.mark.parametrize(
    ("times", "admitted"),
    [([0.5, 0.54, 0.58, 0.62], []), ([0.3, 0.7], [0.7]), ([0.9], [0.9])],
    ids=["held", "tapped on", "later"],
)
def test_after_a_death_the_last_key_counts_only_once_it_has_been_let_go(times, admitted):
    guard = KeyGuard()
    guard.note("up", -0.1)
    guard.raise_at(0)
    assert [now for now in times if guard.admits("up", now)] == admitted


def test_two_taps_of_a_turning_key_make_a_u_turn_and_holding_it_turns_once():
    turns = TurnQueue()
    for now in (0, 0.12):
        turns.press(Side.LEFT, Direction.RIGHT, now)
    assert [turns.take(0.2), turns.take(0.3)] == [Direction.UP, Direction.LEFT]
    made = []
    for now in (5, 5.5, 5.53, 5.56, 5.59, 5.62):
        turns.press(Side.RIGHT, Direction.UP, now)
        made.append(turns.take(now + 0.01))
    assert made == [Direction.RIGHT, None, None, None, None, None]
