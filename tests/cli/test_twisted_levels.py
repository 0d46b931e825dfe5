"""A seed names the revision of a level's twists, in every command that takes one."""

import json
from dataclasses import replace

import pytest

from snake_tui.autopilot.batch import play_out
from snake_tui.engine import Game, Mission
from snake_tui.levels import builtin, dump_level, twist_tuning
from snake_tui.runs.modes.custom import CUSTOM
from tests.helpers import autoplayed

LEVEL = replace(builtin.classic((12, 10)), twists=("tide",), mission=Mission(growth=8))


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "tidal.toml").write_text(dump_level(LEVEL))
    return str(path)


@pytest.mark.parametrize(
    ("seed", "revision"), [((), 2), (("--seed", "0"), 1), (("--seed", "0-r2"), 2)]
)
def test_autoplay(cli, file, seed, revision):
    report = json.loads(cli("autoplay", "--level", file, "--games", "1", "--json", *seed)[1])
    ticks = play_out(LEVEL, 0, twist_tuning=twist_tuning(revision)).ticks
    assert (report["revision"], report["mean_ticks"]) == (revision, ticks)


def test_simulate_agrees_with_the_library(cli, file):
    def status(*seed):
        return json.loads(cli("simulate", file, "--moves", moves, *seed)[1])["status"]

    moves = autoplayed(replace(CUSTOM.setup(LEVEL), seed=1), 999).record.moves
    assert Game(LEVEL).twist_tuning == twist_tuning(1)
    assert status("--seed", "1-r2") == "won" != status("--seed", "1")
    assert "does not go with simulate" in cli("simulate", file, "--moves", ".", "--seed", "0-a1")[2]


def test_a_bare_seed_says_that_it_has_older_twists(cli, file):
    def note(*options):
        return cli("autoplay", "--games", "1", *options)[2]

    assert "--seed 3-r2" in note("--level", file, "--seed", "3")
    assert note("--level", file, "--seed", "3-r2") == ""
    assert note("--size", "6x6", "--twist", "plenty", "--seed", "3") == ""


def test_an_unknown_revision_is_refused_on_a_level_with_no_twists(cli):
    assert "revision 9" in cli("simulate", "classic", "--moves", "R", "--seed", "1-r9")[2]
