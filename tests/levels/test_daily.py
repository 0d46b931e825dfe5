import hashlib
from datetime import date, timedelta

from snake_tui.levels import dump_level
from snake_tui.levels.checks import check_level
from snake_tui.levels.daily import daily_level
from snake_tui.levels.daily.version2 import WEEK
from snake_tui.levels.reader import read_level
from snake_tui.ui.board.layout import choose_layout
from snake_tui.ui.look.tiles import SQUARE

MONDAY = date(2027, 1, 4)
LEVELS = [daily_level(MONDAY + timedelta(days)) for days in range(70)]


def test_each_is_sound_fits_80x24_and_differs_from_the_rest():
    for level in LEVELS:
        assert check_level(level) == [] and read_level(dump_level(level)) == level
        assert choose_layout((80, 23), (level.width, level.height))[:2] == (SQUARE, "beside")
        assert not level.mission.poison
    assert len({dump_level(level).partition("map =")[2] for level in LEVELS}) == len(LEVELS)


def test_each_weekday_has_its_idea_and_the_week_speeds_up():
    garden, numbers, keys, gates, patrols, dark, bats = LEVELS[:7]
    assert garden.wrap and numbers.numbered and keys.keys and gates.drawn_gates
    assert patrols.patrols and dark.sight and bats.sight and bats.patrols
    assert [it.tick_ms for it in WEEK] == sorted((it.tick_ms for it in WEEK), reverse=True)


def test_generator_2_never_changes():
    assert (
        hashlib.sha256("".join(map(dump_level, LEVELS)).encode()).hexdigest()[:16]
        == "5dde5177e97c62a1"
    )
