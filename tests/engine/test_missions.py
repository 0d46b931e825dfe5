import pytest

from snake_tui.engine import Game, Mission
from tests.helpers import make_level, play, played


def test_a_mission_is_clear_when_every_goal_has_been_reached():
    goals = "[mission]\nlength = 5\npoison = 1"
    assert played("oo@**x..", "..", tables=goals).status == "playing"
    game = played("oo@**x..", "...", tables=goals)
    assert (game.status, len(game.snake)) == ("won", 4)  # The length goal stayed ticked.


def test_a_clear_scores_for_the_stage_and_each_whole_second_under_par():
    level = make_level("oo@*..", tables="[mission]\ngrowth = 1\npar_s = 10")
    assert play(Game(level, stage=3), ".").score == 10 + 300 + 5 * 9


def test_apples_stop_scoring_once_par_has_passed():
    game = played("oo@***..", "...", "tick_ms = 1000", "[mission]\ngrowth = 3\npar_s = 2")
    assert game.score == 20 + 100


def test_fatal_poison_beats_a_finished_mission():
    assert played("oo@x.", ".", tables="[mission]\npoison = 1").status == "dead"


@pytest.mark.parametrize(("time_ms", "stars"), [(10_000, 3), (10_001, 2), (15_000, 2), (15_001, 1)])
def test_stars(time_ms, stars):
    assert Mission(growth=1, par_ms=10_000).stars(time_ms) == stars
