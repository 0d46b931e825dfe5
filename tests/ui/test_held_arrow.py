from textual import events

from snake_tui.ui.kit.held_arrow import HeldArrow
from tests.ui.player import playing


def pressed(key, time):
    event = events.Key(key, None)
    event.time = time
    return event


def test_quick_taps_go_round_and_a_held_key_stops_at_the_end():
    for gap_s, last in ((0.12, 0), (0, 0), (1 / 30, 4)):
        arrow, at = HeldArrow(), 0
        for repeat in range(30):
            arrow.note(pressed("right", 9 + repeat * gap_s))
            at = arrow.turned(at, 1, 5)
        assert at == last


async def test_repeats_that_pile_up_are_dropped_and_keys_typed_ahead_are_not():
    async with playing() as player:
        for gap_s, moves in ((1 / 30, 1), (0, 14)):
            before = player.screen.focused.highlighted
            for repeat in range(14):
                await player.app.input_queue.put(pressed("down", 9 + repeat * gap_s + moves))
            await player.settle()
            assert player.screen.focused.highlighted == (before + moves) % 9
