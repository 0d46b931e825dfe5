"""A second edition, defined wholly outside the package."""

from dataclasses import replace
from datetime import date

import pytest

from snake_tui.descent import body, cells, layouts
from snake_tui.descent.bosses import Boss
from snake_tui.descent.cards import gates, golden, reverse
from snake_tui.descent.cards.card import Card, Family
from snake_tui.descent.edition import Floor, Starter
from snake_tui.descent.editions import EDITIONS
from snake_tui.descent.editions.first import FIRST
from snake_tui.descent.events import Blocked
from snake_tui.descent.goals import RoomGoal
from snake_tui.descent.parts import PLAYER, Deed, count
from snake_tui.descent.plan import Plan
from snake_tui.descent.room import Room
from snake_tui.engine import Status
from snake_tui.engine.world import Marker
from snake_tui.errors import InputError
from snake_tui.formats.codes.contents import decode, encode
from snake_tui.formats.replay_file import dump_replay, parse_replay, result_of, verify
from snake_tui.runs.modes import DESCENT, WEEKLY
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.shared_run import SharedRun
from tests.descent.staging import acted, play, staged
from tests.descent.test_properties import PINNED, digest_of
from tests.helpers import descended


class BigToll(gates.Toll):
    price, gain = 3, 7


class Flinch(Card):
    id, name, price = 40, "flinch", 1
    title, line = "Flinch", "Swerve from a crash, and be safe for {safe_ticks} ticks"
    family, priority, safe_ticks = Family.BODY, 0, 3

    def react(self, world, player, event):
        if isinstance(event, Blocked):
            body.keep_safe(world, player, self.safe_ticks)
            player.snake.heading = body.way_out(world, player)
            return [event.cell]
        return None


class Corners(RoomGoal):
    title, line = "Corners", "Touch {need} corners"
    deed, need, apples = Deed.KEYS, 2, 3
    left = ((2, 2), (22, 18))

    def count_deeds(self, world):
        if (head := world.contestants[PLAYER].snake.head) in self.left:
            self.left = tuple(cell for cell in self.left if cell != head)
            count(world, Deed.KEYS)

    def goal_markers(self, world):
        return dict.fromkeys(self.left, Marker("key", "a"))

    def targets(self, world):
        return list(self.left)


class Ram(Boss):
    name, look, layout = "Ram", "piston", layouts.pillars
    habit, advice = "Runs at you", "Turn aside"

    def pick(self, world, boss, player):
        ahead = cells.lane(world.terrain, player.snake.head, player.snake.heading, 3)
        return self.route_to(world, boss, cells.bits(ahead[-1:]), 8) or self.wander(world, boss)


SECOND = replace(
    FIRST,
    version=2,
    title="Descent II, depth {depth}",
    weekly_title="Descent II, week {week}",
    cards=(Flinch, *(BigToll if card is gates.Toll else card for card in FIRST.cards)),
    rooms=(Corners, *FIRST.rooms),
    first_rooms=(Corners,),
    floors=(*FIRST.floors, Floor("orchard", (Ram,), FIRST.floors[0].settings)),
    snakes=(*FIRST.snakes, Starter(length=40, cards=(Flinch, golden.Flash, BigToll))),
)


@pytest.fixture
def second(monkeypatch):
    monkeypatch.setitem(EDITIONS, SECOND.version, SECOND)
    return replace(DESCENT.setup(seed=1), mode_data=str(replace(Plan.new(), snake=1)))


def test_a_run_of_it_has_all_that_is_new_and_round_trips_as_a_file_and_as_a_code(second):
    attempt = descended(setup=second)
    room, result = attempt.run.game, result_of(attempt.run)
    assert (room.status, room.stage, type(room.boss)) == (Status.WON, 12, Ram)
    assert room.path[0].kind is Corners and room.cards[:3] == SECOND.snakes[1].cards
    assert verify(parse_replay(dump_replay(attempt.record, "Ann"))) == (result, [])
    shared = decode(encode(SharedRun.of(attempt.record, "Ann", PlayOptions())))
    assert result_of(shared.played[0]) == result


def test_runs_of_the_first_edition_play_as_they_did(second):
    assert {code: digest_of(decode(code).record) for code in PINNED} == PINNED


def test_a_repriced_card_keeps_its_id_and_its_pairs_and_says_its_new_numbers(second):
    assert Plan.parse(str(Plan(SECOND, 1, (BigToll,)))).pool == (BigToll,)
    assert Plan.parse(str(Plan(FIRST, 1, (BigToll,)))).pool == (gates.Toll,)
    assert Room.first(Plan.parse(second.mode_data), 0).price(BigToll) == 3 + 1
    assert SECOND.partners(BigToll) == [gates.Burrow]
    assert (BigToll.text(), gates.Toll.text()) == tuple(
        f"Each gate that you pass adds {gain} segments" for gain in (7, 2)
    )


def test_a_card_with_a_late_id_can_act_first():
    room = staged(reverse.Bounce, Flinch, walls=[(16, 10)])
    assert acted(play(room, ".")) == ["flinch"]


def test_each_edition_has_its_own_tables_and_titles(second):
    first = replace(second, mode_data=str(Plan(FIRST, 1, FIRST.cards)))
    titles = [DESCENT.title(setup.score_table, "") for setup in (first, second)]
    assert titles == ["Descent, depth 1", "Descent II, depth 1"]
    weekly = WEEKLY.of(date(2027, 2, 1))
    assert weekly.score_table == "2027-W05 v2"
    assert WEEKLY.title(weekly.score_table, "") == "Descent II, week 2027-W05"


@pytest.mark.parametrize(
    "text", ["v1 d1 c1 s1", "v2 d1 c1 s2", "v2 d1 c1 s0", "v1 d1 c10000000000"]
)
def test_a_plan_cannot_name_what_its_edition_lacks(second, text):
    with pytest.raises(InputError, match="not in the form"):
        Plan.parse(text)
