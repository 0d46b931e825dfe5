import json
from dataclasses import replace

import pytest

from snake_tui.autopilot.batch import play_out
from snake_tui.autopilot.games import Autopilot
from snake_tui.engine import AppleKind, Direction, Game
from snake_tui.formats.replay_file import dump_replay, parse_replay, verify
from snake_tui.levels import LevelError, packs
from snake_tui.levels.checks import check_level
from snake_tui.levels.stage_words import PACKS
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.ui.board.layout import choose_layout
from snake_tui.ui.look.tiles import SQUARE
from tests.benchmarks.worlds import STAGES
from tests.helpers import FIXTURES, autoplayed, level_text, play

WITNESSES = json.loads((FIXTURES / "challenges.json").read_text())


@pytest.mark.parametrize(("world", "stage"), STAGES)
def test_a_stage_is_sound_square_winnable_and_its_challenge_can_be_met(world, stage):
    level, way = STAGES[world, stage], WITNESSES[f"{world}/{stage}"]
    assert (check_level(level), level.name) == ([], PACKS[world].stages[stage - 1].name)
    assert choose_layout((80, 23), (level.width, level.height))[:2] == (SQUARE, "beside")
    floor = level.open_terrain.reachable
    dead_ends = {
        at for at in floor if sum(level.terrain.ahead(at, way) in floor for way in Direction) < 2
    }
    assert not level.apples or dead_ends <= level.set_cells  # An apple there would be a trap.
    assert play_out(level, 0, stage).is_won
    game = play(Game(level, seed=way["seed"], stage=stage), way["moves"])
    assert game.status == "won" and game.meets_challenge


def test_the_first_minute_is_kind():
    level = STAGES["orchard", 1]
    game = play(Game(level), "R" + "." * (10_000 // level.tick_ms))
    assert game.status == "playing" and game.growth and not level.offers("poison")


def test_in_the_dark_the_autopilot_does_not_know_what_it_has_not_seen():
    def first_moves(level):
        game = Game(level)
        autopilot = Autopilot(game)
        return [game.step(autopilot.choose()) and game.snake.head for _ in range(5)]

    dark = replace(STAGES["caverns", 4], walls=frozenset(), immune_walls=frozenset(), sight=3)
    one, other = (replace(dark, drawn_apples=(((3, y), AppleKind.GROWTH),)) for y in (0, 16))
    assert first_moves(one) == first_moves(other)
    assert first_moves(replace(one, sight=None)) != first_moves(replace(other, sight=None))


def test_the_human_model_is_repeatable_and_suffers_from_speed():
    def wins(tick_ms):
        level = replace(STAGES["orchard", 4], tick_ms=tick_ms)
        return [play_out(level, seed, is_human=True).is_won for seed in range(6)]

    assert wins(400) == [True] * 6 and sum(wins(40)) < 3 and wins(110) == wins(110)


def test_level_packs_lists_the_first_world_first(cli):
    listed = json.loads(cli("level", "packs", "--json")[1])
    assert [(pack["name"], len(pack["stages"])) for pack in listed] == [
        *((world, 8) for world in ("orchard", "clockwork", "caverns")),
        ("course", 12),
    ]
    assert {"name": "First Bite", "width": 23, "height": 17}.items() <= listed[0]["stages"][
        0
    ].items()


def test_a_folder_is_a_pack_and_a_broken_file_is_named(cli, tmp_path):
    for name in ("10", "2"):
        text = level_text("oo@*.", tables="[mission]\ngrowth = 1").replace("Test", name)
        (tmp_path / f"{name}.toml").write_text(text)
    (tmp_path / "5.toml").write_text("format = 1")
    status, out, err = cli("autoplay", "--pack", tmp_path, "--json")
    assert [stage["name"] for stage in json.loads(out)["stages"]] == ["2", "10"]
    assert status == 0 and "5.toml" in err


@pytest.mark.parametrize(
    ("options", "message"),
    [(["--pack", "moon"], "nor one of orchard"), (["--pack", "orchard", "--stage", 9], "1 to 8")],
)
def test_a_pack_or_stage_that_is_not_there(cli, options, message):
    status, _, err = cli("autoplay", *options)
    assert status == 2 and message in err


def test_a_worlds_replay_keeps_its_pack():
    record = autoplayed(CAMPAIGN.setup(8, packs.built_in("caverns")), 60).record
    assert parse_replay(dump_replay(record, "Ann")).record == record
    stored = parse_replay((FIXTURES / "replay-2.json").read_text())
    assert (stored.record.setup.pack, verify(stored)[1]) == ("clockwork", [])


def test_backups_and_notes_are_no_stages_and_a_bare_name_comes_first(tmp_path):
    for name in ("Level (10).toml", "Level.toml", "Level (2).toml", "1.toml.bak", "1.toml~"):
        (tmp_path / name).write_text(level_text("oo@*.").replace("Test", name))
    (tmp_path / "scores.txt").write_text("1200\n1100\n1000\n")
    names = [level.name for level in packs.from_folder(tmp_path).levels]
    assert names == ["Level.toml", "Level (2).toml", "Level (10).toml"]


def test_only_levels_count_towards_the_limit(tmp_path):
    for name in (*range(100), "README.md", "notes.txt"):
        (tmp_path / str(name)).write_text(level_text("oo@*.") if name in range(100) else "Hello.")
    assert len(packs.from_folder(tmp_path).levels) == 100
    (tmp_path / "more").write_text(level_text("oo@*."))
    with pytest.raises(LevelError, match="100 levels at most"):
        packs.from_folder(tmp_path)


def test_progress_stays_with_a_level_when_its_place_in_the_pack_changes(tmp_path):
    (tmp_path / "2.toml").write_text(level_text("oo@*."))
    (tmp_path / "1.toml").write_text(level_text("oo@.*"))
    before = CAMPAIGN.setup(1, packs.from_folder(tmp_path)).progress_key(2)
    (tmp_path / "1.toml").rename(tmp_path / "1.toml.bak")
    assert CAMPAIGN.setup(1, packs.from_folder(tmp_path)).progress_key(1) == before
