import json
import shutil
import subprocess
from datetime import date

import pytest

from snake_tui.levels import load_level, parse_level
from snake_tui.levels.daily.version3 import recipe_of
from tests.helpers import AS_MODULE, FIXTURES, level_text

LEVEL = FIXTURES / "level-1.toml"


@pytest.fixture
def stored(home):
    home.mkdir()
    shutil.copy(FIXTURES / "database-1.db", home / "snake.db")


def test_simulate_prints_the_state_and_stops_when_the_game_ends(cli, tmp_path):
    (tmp_path / "level").write_text(level_text("oo@*.x G....G"))
    status, out, err = cli("simulate", tmp_path / "level", "--moves", "R.UUUU")
    assert (status, err) == (0, "")
    assert json.loads(out) == {
        "tick": 3,
        "time_ms": 450,
        "status": "dead",
        "cause": "wall",
        "head": [4, 0],
        "heading": "up",
        "body": [[4, 0], [3, 0], [2, 0], [1, 0]],
        "length": 4,
        "max_length": 4,
        "growth": 1,
        "poison": 0,
        "gates": 0,
        "score": 10,
        "apples": [{"kind": "poison", "at": [5, 0]}],
        "gate_cells": [[0, 1], [5, 1]],
        "keys": [],
        "patrols": [],
    }


@pytest.mark.parametrize(
    ("argv", "message"),
    [
        (["simulate", LEVEL, "--moves", "RX"], "--moves: letter 2: 'X' is not a move"),
        (["simulate", "no-such-file"], "no-such-file: cannot be read"),
        (["play", "classic", "--size", "1x1"], "--size: a Classic board is from"),
        (["play", "--size", "big"], "not a size"),
        (["play", "--stage", "13"], "from 1 to 12"),
        (["play", "--tick", "0"], "--tick"),
        (["play", "original", "--stage", "2"], "--stage does not go with original"),
        (["autoplay", "--level", LEVEL, "--wrap"], "--wrap does not go with --level"),
        (["autoplay", "--games", "0"], "--games"),
        (["export", "99"], "no run 99"),
        (["level"], "required"),
        (["dance"], "invalid choice"),
    ],
)
def test_bad_arguments_get_one_line_and_status_2(cli, argv, message):
    status, out, err = cli(*argv)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


@pytest.mark.parametrize("argv", [[], ["play", "classic"], ["level", "edit"]])
def test_without_a_terminal_it_says_so(argv):
    done = subprocess.run(
        [*AS_MODULE, *argv], stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (2, "")
    assert "needs a terminal" in done.stderr


def test_scores_with_none_stored_creates_nothing(cli, home):
    assert cli("scores", "--json") == (0, "[]\n", "")
    assert cli("scores")[1] == "No scores yet.\n"
    assert not home.exists()


def test_scores(cli, stored):
    listed = json.loads(cli("scores", "--json")[1])
    assert [(run["id"], run["mode"], run["name"]) for run in listed] == [
        (1, "classic", "Ann"),
        (2, "custom", "[/]"),
    ]
    assert {"score", "max_length", "growth", "poison", "gates"} <= listed[0].keys()
    assert all(words in cli("scores")[1] for words in ("Classic 20x14", "Two Rooms", "[/]"))
    assert "김뱀" in cli("scores", "--all")[1]


@pytest.mark.parametrize("run_id", [1, 2, 3])
def test_an_exported_run_verifies_with_its_stored_score(cli, stored, tmp_path, run_id):
    (tmp_path / "run.json").write_text(cli("export", run_id)[1])
    status, out, _ = cli("replay", tmp_path / "run.json", "--verify")
    [run] = [run for run in json.loads(cli("scores", "--all", "--json")[1]) if run["id"] == run_id]
    assert (status, json.loads(out)["score"]) == (0, run["score"])


def test_level_check_gives_a_verdict(cli, tmp_path):
    status, out, _ = cli("level", "check", LEVEL)
    assert status == 0 and "of 20 games" in out and out.endswith("Two Rooms is playable.\n")
    (tmp_path / "level").write_text(level_text("oo@*..", tables="[mission]\ngates = 1"))
    status, out, _ = cli("level", "check", tmp_path / "level")
    assert status == 1 and "error: mission.gates: asks for gates" in out
    assert cli("level", "check", tmp_path / "missing")[0] == 2


def test_level_import_prints_our_format_and_explains_on_stderr(cli, tmp_path):
    (tmp_path / "grid.txt").write_text(grid := "2111112\n1443001\n2111112\n")
    status, out, err = cli("level", "import", tmp_path / "grid.txt")
    assert (status, parse_level(out)) == (0, load_level(tmp_path / "grid.txt"))
    assert out.startswith("format = 1") and "are the snake" in err
    assert (tmp_path / "grid.txt").read_text() == grid


def test_twists_are_listed_chosen_and_reported(cli):
    listed = json.loads(cli("level", "twists", "--json")[1])
    assert len(listed) >= 10 and {tuple(twist) for twist in listed} == {("name", "title", "line")}
    status, _, err = cli("autoplay", "--twist", "ice", "--twist", "fog")
    assert status == 2 and "--twist: 'fog' is not one of" in err
    assert "--twist does not go with daily" in cli("autoplay", "daily", "--twist", "ice")[2]
    [stage] = json.loads(cli("autoplay", "daily", "--date", "2026-01-05", "--json")[1])["stages"]
    recipe = recipe_of(date(2026, 1, 5))
    assert (stage["goal"], stage["twists"], stage["won"]) == (recipe.goal, [*recipe.twists], 1)
