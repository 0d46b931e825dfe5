import pytest

from snake_tui.levels import LevelError, builtin
from snake_tui.levels.checks import check_level
from snake_tui.levels.stage_words import PACKS


@pytest.mark.parametrize(
    "level", [builtin.stage(1), builtin.original()], ids=lambda level: level.name
)
def test_the_first_map_is_the_course_games(level):
    assert (level.width, level.height, level.tick_ms) == (46, 23, 150)
    assert level.snake == ((10, 10), (9, 10), (8, 10))
    assert level.immune_walls == {(0, 0), (45, 0), (0, 22), (45, 22)}
    inner = {(x, y) for x, y in level.walls if 0 < x < 45 and 0 < y < 22}
    assert inner == {(23, y) for y in range(6, 17)}
    assert (level.apples.from_ms, level.apples.life_ms, level.gates.life_ms) == (5000, 7000, 10_000)


def test_the_first_mission_is_the_course_games():
    stage = builtin.stage(1)
    mission = stage.mission
    assert (mission.length, mission.growth, mission.poison, mission.gates) == (4, 2, 1, 1)
    assert stage.gates.from_ms == 10_000


def test_the_stages_are_sound_distinct_and_ever_faster():
    stages = builtin.campaign()
    assert [check_level(stage) for stage in stages] == [[]] * 12
    assert {(stage.width, stage.height, len(stage.snake)) for stage in stages} == {(46, 23, 3)}
    assert len({stage.walls for stage in stages}) == 12
    assert [stage.name for stage in stages] == [words.name for words in PACKS["course"].stages]
    speeds = [stage.tick_ms for stage in stages]
    assert speeds == sorted(set(speeds), reverse=True)


def test_a_classic_size_counts_floor():
    for wrap in (False, True):
        assert len(builtin.classic((7, 5), wrap=wrap).terrain.reachable) == 35
    with pytest.raises(LevelError, match="from 4x3 to 198x98"):
        builtin.classic((199, 10))
