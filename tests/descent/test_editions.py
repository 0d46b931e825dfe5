"""A third edition, defined wholly outside the package."""

from dataclasses import replace
from datetime import date

import pytest

from snake_tui.descent import layouts
from snake_tui.descent.edition import Floor
from snake_tui.descent.editions import EDITIONS, parse_plan
from snake_tui.descent.first.contents import FIRST
from snake_tui.descent.parts import PLAYER
from snake_tui.descent.plan import Plan
from snake_tui.descent.second import combat, critters, power
from snake_tui.descent.second.bosses import Wanderer
from snake_tui.descent.second.cards import storm
from snake_tui.descent.second.charms import Card, Cue, Family
from snake_tui.descent.second.contents import SECOND
from snake_tui.descent.second.edition import Breed
from snake_tui.descent.second.goals import RoomGoal
from snake_tui.engine.world import Marker
from snake_tui.errors import InputError
from snake_tui.formats.codes.contents import decode, encode
from snake_tui.formats.replay_file import dump_replay, parse_replay, result_of, verify
from snake_tui.runs.modes import DESCENT, WEEKLY
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.shared_run import SharedRun
from tests.helpers import descended


class BigSpark(storm.Spark):
    by_level = (30, 40, 50)


class Glare(Card):
    id, name, mark, family = 50, "glare", "Gl", Family.STORM
    title, line, by_level = "Glare", "Hits every foe for {n}", (9, 20, 40)
    cue, every, makes = Cue.BEAT, 9, (Cue.HIT,)

    def act(self, world, trigger):
        return combat.hit(world, combat.foes_near(world, trigger.cell, 99), self.n, self.name)


class Corners(RoomGoal):
    title, line, need = "Corners", "Touch {need} corners", 2
    left = ((2, 2), (22, 18))

    def count_deeds(self, world):
        self.left = tuple(it for it in self.left if it != world.contestants[PLAYER].snake.head)
        self.done = self.need - len(self.left)

    def goal_markers(self, world):
        return dict.fromkeys(self.left, Marker("key", "a"))

    def targets(self, world):
        return list(self.left)


class Hen(Wanderer):
    name, look, layout = "Hen", "piston", layouts.pillars
    habit, advice, cries = "Lays pots", "Bite it", ("One", "Two", "Three")

    def attack(self, world, boss):
        critters.scatter(world, critters.Species.POT, self.phase)


THIRD = replace(
    SECOND,
    version=3,
    title="Descent III, depth {depth}",
    weekly_title="Descent III, week {week}",
    cards=(Glare, *(BigSpark if card is storm.Spark else card for card in SECOND.cards)),
    rooms=(Corners, *SECOND.rooms),
    first_rooms=(Corners,),
    floors=(Floor("orchard", (Hen,)),),
    snakes=(
        *SECOND.snakes,
        Breed(name="cobra", title="Cobra", length=40, action=power.Gulp, cards=(Glare, BigSpark)),
    ),
)


@pytest.fixture
def third(monkeypatch):
    monkeypatch.setitem(EDITIONS, THIRD.version, THIRD)
    return DESCENT.setup(seed=1, snake=5)


def test_a_run_of_it_has_all_that_is_new_and_round_trips_as_a_file_and_as_a_code(third):
    attempt = descended(setup=third)
    room, result = attempt.run.game, result_of(attempt.run)
    assert (room.is_won, room.stage, type(room.boss)) == (True, 4, Hen)
    assert room.story.path[0].kind is Corners and room.tally.worth["glare"].points > 0
    assert verify(parse_replay(dump_replay(attempt.record, "Ann"))) == (result, [])
    shared = decode(encode(SharedRun.of(attempt.record, "Ann", PlayOptions())))
    assert result_of(shared.played[0]) == result


def test_a_card_with_other_numbers_keeps_its_id_and_the_older_edition_keeps_its_own(third):
    assert parse_plan(str(Plan(THIRD, 1, (BigSpark,)))).pool == (BigSpark,)
    assert parse_plan(str(Plan(SECOND, 1, (BigSpark,)))).pool == (storm.Spark,)
    assert "for 30" in BigSpark.text() and "for 2" in storm.Spark.text()


def test_each_edition_has_its_own_tables_and_titles(third):
    setups = [
        DESCENT.planned(Plan(edition, 1, edition.cards), 0) for edition in (FIRST, SECOND, THIRD)
    ]
    assert [setup.score_table for setup in setups] == ["1", "1 v2", "1 v3"]
    assert [setup.stage_info().title for setup in setups] == [
        f"Descent{number}, depth 1" for number in ("", " II", " III")
    ]
    weekly = WEEKLY.of(date(2027, 2, 1))
    assert weekly.score_table == "2027-W05 v3"
    assert weekly.table_info.title == "Descent III, week 2027-W05"


@pytest.mark.parametrize(
    "text", ["v1 d1 c1 s1", "v2 d1 c1 s5", "v2 d1 c1 s0", "v1 d1 c10000000000", "v1 d1 c1 endless"]
)
def test_a_plan_cannot_name_what_its_edition_lacks(text):
    with pytest.raises(InputError, match="not in the form"):
        parse_plan(text)
