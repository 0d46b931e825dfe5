import json

import pytest

from snake_tui.cli.arguments import parse_arguments
from snake_tui.cli.boards import chosen_setup
from snake_tui.descent.first.contents import FIRST
from snake_tui.descent.plan import Plan
from snake_tui.storage.database import Database
from snake_tui.storage.places import Places
from tests.helpers import FIXTURES, crashed, descended
from tests.ui.player import store

REPLAY = FIXTURES / "replay-3.json"


def autoplay(cli, *options):
    status, out, err = cli("autoplay", "descent", "--json", *options)
    assert (status, err) == (0, "")
    return json.loads(out)


def test_autoplay_counts_rooms_and_cards_and_is_the_same_each_time(cli):
    result = autoplay(cli, "--games", 3, "--seed", 7, "--pilot", "human")
    assert result == autoplay(cli, "--games", 3, "--seed", 7, "--pilot", "human")
    assert (
        result["games"]
        == 3
        == result["reached"][0]
        == result["won"] + sum(result["losses"].values())
    )
    assert len(result["reached"]) == 9 and result["mean_ticks"] > 0
    assert [card["name"] for card in result["cards"]] == [card.name for card in FIRST.cards]
    assert all(card["won"] <= card["taken"] <= card["offered"] for card in result["cards"])
    assert sum(card["offered"] for card in result["cards"]) == 3 * sum(result["reached"][1:])
    assert any(card["taken"] for card in result["cards"])


def test_autoplay_can_take_no_cards_and_print_a_table(cli):
    assert not any(card["taken"] for card in autoplay(cli, "--cards", "none")["cards"])
    assert "Runs that entered each room: 1, 1" in cli("autoplay", "descent")[1]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("play descent --weekly --seed 1", "--seed does not go with --weekly"),
        ("play descent --weekly --depth 2", "--depth does not go with --weekly"),
        ("play descent --depth 6", "from 1 to 5"),
        ("play classic --depth 2", "--depth does not go with classic"),
        ("play descent --stage 2", "--stage does not go with descent"),
        ("autoplay daily --pilot human", "--pilot does not go with daily"),
    ],
)
def test_options_that_do_not_go_together(cli, words, cause):
    status, _, err = cli(*words.split())
    assert status == 2 and cause in err


def test_a_chosen_seed_has_all_the_cards():
    setup = chosen_setup(parse_arguments(["play", "descent", "--seed", "4", "--depth", "3"]))
    assert (setup.seed, Plan.parse(setup.mode_data)) == (4, Plan(FIRST, 3, FIRST.cards))


def test_a_stored_descent_is_listed_exported_verified_and_shared_whole(cli, tmp_path):
    store(attempt := crashed(descended(lambda room: room.stage == 3)))
    [listed] = json.loads(cli("scores", "--json")[1])
    assert (listed["mode"], listed["stage"], listed["score"]) == ("descent", 3, attempt.run.score)
    (tmp_path / "run").write_text(cli("export", 1)[1])
    verified = json.loads(cli("replay", tmp_path / "run", "--verify")[1])
    raced = json.loads(cli("race", cli("share", 1)[1], "--verify")[1])
    assert verified["verified"] and raced["checksum"] == verified["checksum"]
    assert "only be shared whole" in cli("share", 1, "--stage", 2)[2]


@pytest.mark.parametrize(
    ("change", "status", "words"),
    [
        ({}, 0, ""),
        ({"options": "v1 d2 c7ffffff"}, 1, "gives another"),
        ({"options": "v2 of another form"}, 2, "version 2; this snake-tui plays up to 1"),
        ({"options": "v1 d9 c7ffffff"}, 2, "options"),
        ({"options": "v1 d1 cffffffffff"}, 2, "options"),
        ({"options": 1}, 2, "must be text"),
        ({"mode": "weekly"}, 2, "options"),
        ({"first_stage": 2}, 2, "first_stage"),
    ],
)
def test_a_replay_file_of_format_3(cli, tmp_path, change, status, words):
    (tmp_path / "run").write_text(json.dumps(json.loads(REPLAY.read_text()) | change))
    found, _, err = cli("replay", tmp_path / "run", "--verify")
    assert found == status and words in err


@pytest.mark.parametrize(("options", "words"), [("v7 x", "version 7"), (None, "is damaged")])
def test_a_stored_descent_that_cannot_be_played_says_why(cli, options, words):
    store(descended(lambda room: room.tick == 5))
    change = "UPDATE records SET options = ?", (options,)
    Database(Places.find().database, print).run(lambda db: db.execute(*change), writes=True)
    status, _, err = cli("export", 1)
    assert status == 2 and words in err
