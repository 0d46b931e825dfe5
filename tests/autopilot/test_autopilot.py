import json
from dataclasses import replace
from datetime import date
from types import SimpleNamespace

import pytest
from hypothesis import given, settings

from snake_tui.autopilot.batch import play_out
from snake_tui.autopilot.games import SPARE_TICKS, Autopilot, pilot_for
from snake_tui.autopilot.hints import Hint
from snake_tui.autopilot.seeker import Seeker
from snake_tui.engine import Game
from snake_tui.engine.geometry import direction_between
from snake_tui.levels import builtin
from snake_tui.levels.daily import daily_level, daily_seed
from tests.helpers import levels, make_level


@pytest.mark.parametrize("number", range(1, 13))
def test_it_clears_each_stage_within_par(number):
    level = builtin.stage(number)
    outcome = play_out(level, 0, number)
    assert outcome.is_won and outcome.ticks * level.tick_ms <= level.mission.par_ms


@pytest.mark.parametrize("day", [date(2027, month, 1) for month in (1, 5, 9)])
def test_it_clears_the_daily(day):
    assert play_out(daily_level(day), daily_seed(day)).is_won


@pytest.mark.parametrize("solid_tail", [False, True])
@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("size", [(4, 3), (4, 4), (5, 4), (6, 5), (6, 6), (7, 6), (10, 8)])
def test_it_fills_every_even_board(size, wrap, solid_tail):
    level = replace(builtin.classic(size, wrap=wrap), solid_tail=solid_tail)
    for start in (level, replace(level, snake=level.snake[:1])):
        assert {play_out(start, seed).max_length for seed in range(8)} == {size[0] * size[1]}


@pytest.mark.parametrize("size", [(5, 3), (5, 5), (9, 7)])
def test_on_an_odd_board_it_is_at_most_one_cell_short(size):
    for seed in range(10):
        assert play_out(builtin.classic(size), seed).max_length >= size[0] * size[1] - 1


@pytest.mark.parametrize(
    "level", [builtin.stage(6), builtin.classic((6, 6)), builtin.classic((7, 6))]
)
def test_it_needs_only_what_a_player_sees(level):
    game, pilot = Game(level), pilot_for(level)
    visible = "level snake owed_growth time_ms apples gate_cells gates_due_ms goals is_poison_fatal"
    visible += " tick terrain landmarks patrols"
    while game.status == "playing":
        game.step(
            pilot.choose(SimpleNamespace(**{name: getattr(game, name) for name in visible.split()}))
        )
    assert game.status == "won"


def test_it_takes_a_gate_that_leaves_its_whole_trail_in_the_other_room():
    rooms = " ".join(["+" * 46, *["+" + "." * 21 + "++" + "." * 21 + "+"] * 9, "+" * 46])
    rooms = rooms.replace(" +" + "." * 15, " G." + "@" + "o" * 13, 1).replace("..+ ", "..G ", 1)
    assert play_out(make_level(rooms, tables="[mission]\ngates = 1"), 0).ticks == 2


def test_it_leaves_poison_alone_unless_the_mission_asks():
    stage = builtin.stage(2)
    game = Game(replace(stage, mission=replace(stage.mission, poison=0)))
    pilot = pilot_for(game.level)
    while game.status == "playing":
        game.step(pilot.choose(game))
    assert (game.status, game.poison) == ("won", 0)


def test_it_eats_a_reverse_apple_that_bars_the_way():
    level = make_level(
        "......#... ......#... oo@...~..* ......#... ......#...", tables="[mission]\ngrowth = 1"
    )
    assert play_out(level, 0).is_won


def test_a_game_that_makes_no_progress_is_stopped_and_lost():
    outcome = play_out(make_level("oo@..#* .....#. .....#.", tables="[mission]\ngrowth = 1"), 0)
    assert (outcome.ending, outcome.is_won) == ("stuck", False)


@settings(max_examples=25)
@given(levels())
def test_every_game_ends_within_the_patience_for_its_possible_progress(level):
    game = Game(level)
    autopilot, floor = Autopilot(game), len(level.terrain.reachable)
    steps_of_progress = 1 + (sum(goal.need for goal in game.goals) or floor)
    while game.status == "playing" and not autopilot.is_stuck:
        game.step(autopilot.choose())
        assert game.tick <= steps_of_progress * (SPARE_TICKS + floor + 2)
    outcome = play_out(level, 0)
    assert (outcome.ticks, outcome.score) == (game.tick, game.score)
    assert outcome.ending == {"playing": "stuck", "won": "won", "dead": game.cause}[game.status]


def test_autoplay_prints_json_or_a_table(cli):
    status, out, err = cli(
        "autoplay", "classic", "--size", "6x6", "--games", 4, "--seed", 7, "--json"
    )
    ticks = [play_out(builtin.classic((6, 6)), seed).ticks for seed in range(7, 11)]
    result = json.loads(out)
    assert (status, err, result["games"], result["won"]) == (0, "", 4, 4)
    assert result["mean_ticks"] == round(sum(ticks) / 4, 1)
    assert cli("autoplay", "--stage", 1)[1].splitlines()[1].split()[:4] == [
        "First",
        "Steps",
        "1",
        "1",
    ]


def test_a_hint_that_is_followed_is_planned_once_for_each_apple(monkeypatch):
    plans, plan = [], Seeker.plan
    monkeypatch.setattr(Seeker, "plan", lambda *args: plans.append(1) or plan(*args))
    game = Game(builtin.classic(), seed=3)
    hint = Hint(game.level)
    while game.growth < 5:
        game.step(direction_between(game.snake.head, hint.path(game)[0]))
    assert len(plans) == 5 < game.tick
