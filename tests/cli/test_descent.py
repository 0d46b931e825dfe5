import json

import pytest

from snake_tui.cli.arguments import parse_arguments
from snake_tui.cli.boards import chosen_setup
from snake_tui.descent.editions import parse_plan, unmarked_plan
from snake_tui.descent.second.contents import SECOND
from snake_tui.storage.database import Database
from snake_tui.storage.places import Places
from tests.helpers import DESCENT_SEED, FIXTURES, crashed, descended
from tests.ui.player import store

REPLAY = FIXTURES / "replay-3.json"


def autoplay(cli, *options):
    status, out, err = cli("autoplay", "descent", "--json", *options)
    assert (status, err) == (0, "")
    return json.loads(out)


@pytest.mark.slow
def test_autoplay_counts_rooms_and_cards_and_is_the_same_each_time(cli):
    result = autoplay(cli, "--games", 3, "--seed", 7, "--pilot", "human")
    assert result == autoplay(cli, "--games", 3, "--seed", 7, "--pilot", "human")
    assert (
        result["games"]
        == 3
        == result["reached"][0]
        == result["won"] + sum(result["losses"].values())
    )
    assert len(result["reached"]) == 12 and result["mean_ticks"] > 0
    assert [card["name"] for card in result["cards"]] == [card.name for card in SECOND.cards]
    assert all(card["won"] <= card["taken"] <= card["offered"] for card in result["cards"])
    assert sum(room["entered"] for room in result["rooms"]) == sum(result["reached"])
    assert sum(boss["met"] for boss in result["bosses"]) == sum(result["reached"][3::4])
    assert all((boss["median_ticks"] is None) == (not boss["beaten"]) for boss in result["bosses"])
    assert any(card["taken"] for card in result["cards"])
    assert any(card["acted"] for card in result["cards"])
    assert not any(card["acted"] for card in result["cards"] if not card["taken"])
    assert [room["kind"] for room in result["rooms"][:2]] == ["feast", "gold"]


def test_autoplay_gives_the_room_of_a_wins_last_new_card(cli):
    story = descended().run.game.story
    held, last = set(), None
    for number, visit in enumerate(story.path, 1):
        last = last if held.issuperset(visit.taken) else number
        held.update(visit.taken)
    result = autoplay(cli, "--seed", f"{DESCENT_SEED}-r2", "--cards", "best")
    assert result["median_last_new_card"] == last >= 8
    assert autoplay(cli, "--cards", "none")["median_last_new_card"] is None


def test_autoplay_can_take_no_cards_and_print_a_table(cli):
    assert not any(card["taken"] for card in autoplay(cli, "--cards", "none")["cards"])
    assert "Runs that entered each room: 1, 1" in cli("autoplay", "descent")[1]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("play descent --weekly --seed 1", "--seed does not go with --weekly"),
        ("play descent --weekly --depth 2", "--depth does not go with --weekly"),
        ("play descent --depth 6", "from 1 to 5"),
        ("play descent --snake worm", "there are adder, racer, boa, rattler, twinhead"),
        ("play descent --weekly --snake boa", "--snake does not go with --weekly"),
        ("play descent --seed 5-21ff --depth 1", "--depth does not go with --seed 5-21ff"),
        ("play descent --seed 5-91ff", "is not a seed"),
        ("play descent --seed 5-r999", "--seed: revision 999 of the rules needs a newer"),
        ("play descent --seed 5-21ff-r1 --snake boa", "--snake does not go with --seed 5-21ff-r1"),
        ("play classic --seed 5-21ff", "--seed 5-21ff does not go with classic"),
        ("play classic --depth 2", "--depth does not go with classic"),
        ("play descent --stage 2", "--stage does not go with descent"),
        ("autoplay daily --pilot human", "--pilot does not go with daily"),
    ],
)
def test_options_that_do_not_go_together(cli, words, cause):
    status, _, err = cli(*words.split())
    assert status == 2 and cause in err


def test_drafting_with_a_chosen_snake_scores_more_than_no_cards(cli):
    drafted, bare = (
        autoplay(cli, "--snake", "Boa", "--cards", cards) for cards in ("best", "none")
    )
    assert drafted["snake"] == "boa" and drafted["median_score"] > 3 * bare["median_score"]


def test_a_seed_from_an_end_screen_names_the_depth_the_snake_and_the_locked_cards():
    setup = chosen_setup(parse_arguments(["play", "--seed", "4-321"]))
    plan = parse_plan(setup.mode_data)
    assert (setup.seed, plan.depth, plan.snake) == (4, 3, 2)
    assert [card.id for card in SECOND.cards if card not in plan.pool] == [0]


def test_a_chosen_seed_has_all_the_cards():
    setup = chosen_setup(parse_arguments(["play", "descent", "--seed", "4", "--depth", "3"]))
    assert (setup.seed, parse_plan(setup.mode_data)) == (4, unmarked_plan(3))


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
        ({"options": "v3 of another form"}, 2, "version 3; this snake-tui plays up to 2"),
        ({"options": "v2 d1 c1 r999"}, 2, "options: revision 999 of the rules needs a newer"),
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
