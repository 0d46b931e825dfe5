import pytest

from snake_tui.controls.phases import Phase, Phases

BRIEFING, WAITING, RUNNING, PAUSED, COUNTDOWN, HELD, FINALE, OVER = Phase


def heard(first, *events, has_moved=False):
    """Each phase after the first, with a countdown as its numbers."""
    seen = []
    phases = Phases(lambda phase: seen.append(phases.count or phase))
    phases.begin(first, has_moved=has_moved)
    for event in events:
        getattr(phases, event)()
    return seen[1:]


def test_a_stage_from_its_briefing_to_its_end():
    events = "proceed steer pause proceed count_down count_down count_down show_finale end"
    assert heard(BRIEFING, *events.split()) == [
        WAITING,
        RUNNING,
        PAUSED,
        3,
        2,
        1,
        RUNNING,
        FINALE,
        OVER,
    ]


def test_only_a_snake_that_has_moved_gets_a_countdown():
    assert heard(WAITING, "pause", "proceed") == [PAUSED, WAITING]
    assert heard(PAUSED, "proceed", has_moved=True) == [3]


def test_nothing_interrupts_a_game_that_is_held_for_a_retry():
    assert heard(RUNNING, "hold", "interrupt", "pause", "steer", "show_finale") == [HELD]


def test_a_pause_in_a_countdown_starts_it_again():
    events = "proceed", "count_down", "interrupt", "proceed"
    assert heard(PAUSED, *events, has_moved=True) == [3, 2, PAUSED, 3]


@pytest.mark.parametrize(
    ("phase", "ignored"),
    [
        (BRIEFING, "steer pause interrupt count_down"),
        (WAITING, "proceed interrupt count_down"),
        (RUNNING, "proceed steer count_down"),
        (PAUSED, "steer pause interrupt count_down"),
        (COUNTDOWN, "proceed steer"),
        (FINALE, "proceed steer pause interrupt count_down show_finale"),
        (OVER, "proceed steer pause interrupt count_down end"),
    ],
)
def test_late_keys_and_timers_change_nothing(phase, ignored):
    assert heard(phase, *ignored.split()) == []
