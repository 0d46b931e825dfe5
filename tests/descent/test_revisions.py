"""A revision of the second edition: what it changes, and what it must leave as it was."""

import json
from dataclasses import replace
from datetime import date

import pytest

from snake_tui.cli.arguments import parse_arguments
from snake_tui.cli.boards import chosen_setup
from snake_tui.descent.editions import new_plan, parse_plan, parse_seed, seed_text, unmarked_plan
from snake_tui.descent.events import Crashed
from snake_tui.descent.readouts import TAUGHT
from snake_tui.descent.second import combat
from snake_tui.descent.second.charms import Card, Cue, Family
from snake_tui.descent.second.edition import Breed, RuledDepth
from snake_tui.descent.second.power import Gulp
from snake_tui.errors import InputError, NewerVersionError
from snake_tui.formats.replay_file import parse_replay, result_of, verify
from snake_tui.runs.modes.descent import DESCENT, WEEKLY
from snake_tui.runs.playback import Playback
from tests.descent.first.staging import of_kind
from tests.descent.pins import state
from tests.descent.second.soundness import check_round_trips
from tests.descent.second.staging import entered, leave, play, staged
from tests.helpers import FIXTURES, descended

COBRA = Breed(name="cobra", title="Cobra", length=40, action=Gulp(), cards=("comet",))


class Comet(Card):
    id, name, family = 63, "comet", Family.STORM
    title, line = "Comet", "A meal hits the farthest foe, for {n}"
    by_level = (5, 10, 20)
    cue, makes = Cue.MEAL, (Cue.HIT, Cue.KILL)

    def act(self, world, trigger, state):
        return combat.hit(world, combat.foes_near(world, trigger.cell, 99)[-1:], state.n, self.name)


def spring(old):
    return old.retuned("spit", price=9).retuned("grounding", chain=2).adding(cards=Comet())


def short_run(setup):
    return descended(lambda room: room.stage == 2 and room.tick == 40, setup)


def typed(*words):
    return chosen_setup(parse_arguments(["play", "descent", *words]))


def test_a_revision_round_trips_as_a_file_a_code_and_a_seed_and_older_runs_still_verify(patched):
    before = short_run(DESCENT.setup(seed=4711))
    patched(spring)
    after = short_run(DESCENT.planned(replace(new_plan(), pool=(Comet(),)), 4711))
    assert list(after.run.game.cards) == [Comet()]
    check_round_trips(after)
    assert DESCENT.planned(*parse_seed(seed_text(after.run.game.plan, 4711))) == after.setup
    check_round_trips(before)
    assert verify(parse_replay((FIXTURES / "replay-3.json").read_text()))[1] == []


def test_a_repriced_card_costs_its_new_price(patched):
    patched(spring)
    rooms = [
        leave(entered(plan=plan, length=30), Family.VENOM) for plan in (unmarked_plan(), new_plan())
    ]
    assert [room.price(room.edition.card_named("spit")) for room in rooms] == [3 + 1, 9 + 1]


def test_a_retuned_bonus_fires_with_its_new_number_and_says_so(patched):
    patched(spring)
    for plan, chain, cost in ((unmarked_plan(), 4, 5), (new_plan(), 2, 0)):
        room = staged("static", "arc", "flash", plan=plan, growth=[(16, 10)], walls=[(17, 10)])
        assert [crash.cost for crash in of_kind(play(room, ".."), Crashed)] == [cost]
        assert room.help_rules()["Grounding"].startswith(f"With a chain of {chain} or more")


@pytest.mark.parametrize(
    ("name", "numbers", "words"),
    [
        (
            "pips",
            {"targets": 5, "by_level": (7,)},
            "A meal hits the five nearest foes within 9 cells for 7",
        ),
        ("burp", {"every": 4}, "Every fourth meal hits all foes within 6 cells for 6"),
        ("flourish", {"ticks": 35}, "Multiplier +6 for 35 moves after your action"),
        ("garrison", {"more_patrols": 2}, "Two more patrols"),
        ("brittle", {"share": 2}, "A crash takes half of your length"),
        ("cramped", {"slots": 3}, "You have at most three slots for cards"),
    ],
)
def test_text_shows_the_new_number(patched, name, numbers, words):
    revision = patched(lambda old: old.retuned(name, **numbers))
    assert revision.tuning.part_named(name).text() == words


def test_help_and_lessons_show_the_new_numbers(patched):
    patched(
        lambda old: replace(old, cards_for_a_bonus=2).with_settings(
            multiples_a_level=3, least_length=2
        )
    )
    play(room := staged(plan=new_plan(), walls=[(16, 10)]), ".")
    assert "Two of a family" in room.help_rules()["Builds"]
    assert "three times its level" in room.help_rules()["Builds"]
    assert room.lessons("Space")[0].text == "Below length 2, the run is over"


def test_a_seed_with_no_mark_gives_the_run_that_it_gave(patched):
    before = [typed("--seed", "4711"), typed("--seed", "4711-213f")]
    played = short_run(before[0])
    patched(spring)
    assert [typed("--seed", "4711"), typed("--seed", "4711-213f")] == before
    assert [DESCENT.planned(*parse_seed(text)) for text in ("4711", "4711-213f")] == before
    assert result_of(short_run(typed("--seed", "4711")).run) == result_of(played.run)
    assert typed("--seed", "4711", "--depth", "2").mode_data == "v2 d2 c3ffffffffff"


def test_the_mark_goes_last_in_a_plan_and_in_a_seed(patched):
    patched(spring)
    plan = replace(new_plan(2, 1), pool=new_plan().pool[:-1], is_endless=True)
    assert str(plan) == "v2 d2 c3ffffffffff s1 endless r2" and parse_plan(str(plan)) == plan
    assert seed_text(new_plan(), 4711) == "4711-r2"
    assert (text := seed_text(plan, 4711)) == "4711-218000000000000000-r2"
    assert parse_plan(typed("--seed", text).mode_data) == replace(plan, is_endless=False)
    chosen = typed("--seed", "4711-R2", "--depth", "3", "--snake", "boa")
    assert (chosen.seed, parse_plan(chosen.mode_data)) == (4711, new_plan(3, 2))
    assert parse_plan(typed().mode_data).revision.number == 2


@pytest.mark.parametrize("words", [("--snake", "cobra"), ("--depth", "6")])
def test_an_older_seed_does_not_go_with_a_newer_snake_or_depth(patched, words):
    patched(lambda old: spring(old).adding(snakes=COBRA, depths=RuledDepth(line="Deeper")))
    assert typed("--seed", "4711-r2", *words).seed == 4711
    with pytest.raises(InputError, match=f"{' '.join(words)} does not go with --seed 4711"):
        typed("--seed", "4711", *words)


@pytest.mark.parametrize(("parse", "text"), [(parse_seed, "1-r3"), (parse_plan, "v2 d1 c1 r3")])
def test_a_later_mark_asks_for_a_newer_version(patched, parse, text):
    patched(spring)
    with pytest.raises(NewerVersionError, match="revision 3"):
        parse(text)


def test_tables_go_on_or_begin_anew_as_the_patch_says(patched):
    def table(setup):
        return setup.score_table, setup.table_info.title

    patched(spring, begins_tables=False)
    assert table(DESCENT.setup()) == ("1 v2", "Descent, depth 1")
    patched(lambda old: old.with_settings(bite=20), begins_tables=True)
    patched(lambda old: old.with_settings(bite=21), begins_tables=False)
    assert table(DESCENT.setup()) == ("1 v2 r3", "Descent, depth 1")
    endless = DESCENT.endless(DESCENT.setup(2))
    assert table(endless) == ("2 v2 endless r3", "Descent, depth 2, endless")
    assert table(typed("--seed", "1-r2")) == ("1 v2", "Descent, depth 1, version 2")
    patched(lambda old: old.with_settings(bite=22), begins_tables=True)
    assert table(typed("--seed", "1-r4")) == ("1 v2 r3", "Descent, depth 1, version 2.3")


def test_a_table_finds_the_titles_of_cards_that_came_or_went(patched):
    patched(spring)
    patched(lambda old: replace(old, cards=old.cards[1:]))
    for key in ("1 v2", "1 v2 endless r2", "1 v2 r99"):
        assert DESCENT.deck.titles(key, "spit comet") == ["Spit", "Comet"]


def test_the_weeks_run_is_unchanged_until_the_next_monday(patched):
    monday, sunday, next_monday = date(2027, 2, 1), date(2027, 2, 7), date(2027, 2, 8)
    before = WEEKLY.of(monday)
    patched(lambda old: spring(old).adding(snakes=COBRA))  # On the Wednesday.
    assert WEEKLY.of(sunday) == before and before.score_table == "2027-W05 v2"
    after = WEEKLY.of(next_monday)
    assert parse_plan(after.mode_data) == new_plan(snake=202706 % 6, week="2027-W06")
    assert after.score_table == "2027-W06 v2 r2"
    assert after.table_info.title == "Weekly 2027-W06"
    by_an_older_game = WEEKLY.planned(replace(unmarked_plan(), week="2027-W06"), after.seed)
    assert by_an_older_game.table_info.title == "Weekly 2027-W06, version 2"


def test_a_new_try_gets_the_latest_revision_but_a_seed_and_an_endless_run_keep_theirs(patched):
    old, week = DESCENT.setup(2, seed=5, snake=1), WEEKLY.of(date(2027, 2, 1))
    patched(spring)
    assert DESCENT.retries.next_try(old, 1).mode_data == "v2 d2 c0 s1 r2"
    assert WEEKLY.retries.next_try(week, 1) == week
    assert DESCENT.endless(old).mode_data == f"{old.mode_data} endless"
    assert DESCENT.retries.with_same_seed(DESCENT.endless(old), 13) == old


def test_a_run_of_an_older_revision_still_teaches_and_can_be_searched(patched):
    attempt = descended(lambda room: room.stage == 5 and room.tick == 99, typed("--seed", "1"))
    patched(spring)
    assert TAUGHT in DESCENT.deck.feats(attempt.record.play().game)
    playback = Playback(attempt.record)
    while not playback.is_surveyed:
        playback.survey(10_000)
    playback.seek(playback.length)
    assert state(playback.run.game) == state(attempt.run.game)
    assert seed_text(playback.run.game.plan, 1) == "1"


def test_autoplay_reports_on_the_revision_that_it_played(patched, cli, monkeypatch):
    monkeypatch.setattr("snake_tui.cli.autoplay.in_processes", map)
    patched(lambda old: replace(spring(old), floors=old.floors[:1], rooms_a_floor=2))
    new, old = (
        json.loads(cli("autoplay", "descent", "--json", "--cards", "none", *seed)[1])
        for seed in ((), ("--seed", "0"))
    )
    assert (len(new["reached"]), new["cards"][-1]["name"]) == (2, "comet")
    assert (len(old["reached"]), old["cards"][-1]["name"]) == (12, "echo")
