import json
from dataclasses import replace

from snake_tui.levels import packs
from snake_tui.runs.modes.campaign import CAMPAIGN
from tests.helpers import autoplayed, crashed
from tests.ui.player import store

ORCHARD = replace(CAMPAIGN.setup(1, packs.built_in("orchard")), seed=5)


def test_a_shared_run_verifies_as_its_replay_does(cli, tmp_path):
    store(crashed(autoplayed(ORCHARD, 230)))
    line, path = cli("share", 1)[1], tmp_path / "replay.json"
    path.write_text(cli("export", 1)[1], encoding="utf-8")
    wanted = json.loads(cli("replay", path, "--verify")[1]) | {"name": "Ann"}
    (tmp_path / "chat.txt").write_text(line, encoding="utf-16")
    assert line.startswith("Ann scored ") and " in Orchard. Beat it: " in line
    for words in (line.split()[-1:], line.split(), [tmp_path / "chat.txt"], [path]):
        assert json.loads(cli("race", *words, "--verify")[1]) == wanted


def test_one_stage_is_shared_and_several_codes_verify_as_a_list(cli):
    store(crashed(autoplayed(ORCHARD, 230)))
    first, second = (cli("share", 1, "--stage", n)[1] for n in (1, 2))
    assert first.startswith("Ann cleared Orchard 1 in 23.75 s ★★★. ")
    results = json.loads(cli("race", first, second, "--verify")[1])
    assert [result["stage"] for result in results] == [1, 2]
    assert cli("race", first, second[:-9], "--verify")[0] == 1


def test_bad_input_gets_one_clear_line(cli):
    store(crashed(autoplayed(ORCHARD, 30)))
    for words, cause in (
        (("share", 9), "there is no run 9"),
        (("share", 1, "--stage", 7), "no moves on stage 7"),
        (("race", "missing.txt"), "no challenge code"),
        (("play", "daily", "--date", "2999-01-01"), "not out yet"),
        (("play", "daily", "--date", "yesterday"), "not a date"),
        (("play", "classic", "--date", "2026-01-01"), "does not go with"),
    ):
        status, _, error = cli(*words)
        assert status == 2 and cause in error
