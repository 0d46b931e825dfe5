"""The recipes for adding to Descent, each done as a patch from outside the package."""

from datetime import date

import pytest

from snake_tui.descent import layouts
from snake_tui.descent.editions import first_room, new_plan, parse_plan, unmarked_plan
from snake_tui.descent.events import Crashed
from snake_tui.descent.parts import PLAYER
from snake_tui.descent.second import combat, critters, power
from snake_tui.descent.second.bosses import Wanderer
from snake_tui.descent.second.charms import Card, Charm, Cue, Family
from snake_tui.descent.second.contents import SECOND
from snake_tui.descent.second.critters import Critters
from snake_tui.descent.second.edition import Breed, RuledDepth
from snake_tui.descent.second.goals import RoomTask
from snake_tui.descent.second.offers import Wager
from snake_tui.descent.second.species import Species
from snake_tui.descent.unlocks import Unlocks
from snake_tui.engine.world import Marker
from snake_tui.errors import InputError
from snake_tui.runs.modes.descent import DESCENT, WEEKLY
from tests.descent.first.staging import of_kind, whole_plan
from tests.descent.second.soundness import check_round_trips
from tests.descent.second.staging import entered, healths, lair, leave, play, staged
from tests.helpers import descended


class Glare(Card):
    id, name, family = 63, "glare", Family.STORM
    title, line = "Glare", "Every {every:nth} move hits all within {reach} cells, for {n}"
    by_level = (9, 20, 40)
    cue, every = Cue.BEAT, 3
    makes = (Cue.HIT,)
    reach = 30

    def act(self, world, trigger, state):
        foes = combat.foes_near(world, trigger.cell, self.reach)
        return combat.hit(world, foes, state.n, self.name)


class Corners(RoomTask):
    name, title, line = "corners", "Corners", "Touch {need} corners"
    need = 2
    corners = ((2, 2), (22, 18))

    def count_deeds(self, world, goal):
        if world.contestants[PLAYER].snake.head == self.corners[goal.done]:
            goal.done += 1

    def markers(self, world, goal):
        return dict.fromkeys(self.targets(world, goal), Marker("key", "a"))

    def targets(self, world, goal):
        return list(self.corners[goal.done : goal.done + 1])


class Hen(Wanderer):
    name, look = "Hen", "piston"
    layout = staticmethod(layouts.pillars)
    habit, advice = "Lays pots", "Bite it"
    cries = "One", "Two"
    attack_every = (30, 20)

    def attack(self, world, boss, phase):
        critters.scatter(world, Species.POT, phase)


class Litter(Charm):
    name, title, line = "litter", "Litter", "Every {every:nth} move leaves a pot"
    cue, every = Cue.BEAT, 2

    def act(self, world, trigger, state):
        critters.scatter(world, Species.POT, 1)
        return [trigger.cell]


def test_a_card(patched):
    patched(lambda old: old.adding(cards=Glare()))
    play(room := staged("glare 2", plan=new_plan(), number=9, nest=[(3, 3)]), "...")
    assert healths(room) == {(3, 3): 42 - 20}
    assert Glare().text(2) == "Every third move hits all within 30 cells, for 20"
    offers = (leave(entered(plan=new_plan(), seed=seed), Family.STORM).offer for seed in range(30))
    assert any(Glare() in offer for offer in offers) and Glare() in Unlocks().cards


def test_other_numbers_for_a_card(patched):
    patched(lambda old: old.retuned("thunder", by_level=(30, 31, 32, 33), reach=12))
    for plan, health in ((unmarked_plan(), 42), (new_plan(), 12)):
        play(room := staged("thunder", plan=plan, number=9, nest=[(5, 5)]), "A")
        assert healths(room) == {(5, 5): health}
    [(card, _)] = first_room(new_plan(snake=4), 1).cards.items()
    assert (card.text(), card.top_level()) == (
        "Your action hits all foes within 12 cells for 30",
        4,
    )


def test_other_numbers_for_the_rules_of_one_floor_or_of_all(patched):
    patched(lambda old: old.with_settings(least_crash_cost=7).with_settings(2, toughness=9))
    rooms = [staged(plan=new_plan(), number=n, beetle=[(5, 5)], walls=[(16, 10)]) for n in (2, 5)]
    assert [healths(room)[5, 5] for room in rooms] == [2, 9]
    assert [of_kind(play(room, "."), Crashed)[0].cost for room in rooms] == [7, 7]
    assert rooms[0].help_rules()["Crashes"] == "A crash takes 1/4 of you, at least 7"


def test_other_numbers_for_the_offers(patched):
    patched(lambda old: old.retuned("offers", rest_segments=4, shop_share=3))
    rest = leave(entered(plan=new_plan(), length=20), Wager.REST)
    assert rest.following().length == 24 and "but 4 segments" in rest.exit_text(Wager.REST)
    shop = leave(entered(plan=new_plan(), length=30), Wager.SHOP)
    assert shop.price(SECOND.card_named("echo")) == (8 + 1) // 3
    assert "at a third of the price" in shop.exit_text(Wager.SHOP)


def test_a_kind_of_room(patched):
    patched(lambda old: old.adding(rooms=Corners(), first_rooms=Corners()))
    seed = next(seed for seed in range(99) if first_room(new_plan(), seed).kind == Corners())
    attempt = descended(lambda room: room.goal.is_met, DESCENT.planned(new_plan(), seed))
    assert attempt.run.game.words == ("Corners", "Touch 2 corners")
    assert attempt.run.game.snake.head == (22, 18)
    check_round_trips(attempt)


def test_a_boss(patched):
    patched(lambda old: old.retuned("orchard", bosses=(*old.floors[0].bosses, Hen())))
    room = lair(Hen(), plan=new_plan(), length=30)
    Critters.of(room.world).at.clear()
    play(room, "." * 21)
    assert len(Critters.of(room.world).cells_of(Species.POT)) == 1
    assert room.boss.suffer(room.world, 999) == 45 and room.boss.kind.cry(room.boss.phase) == "Two"


def test_a_starting_snake(patched):
    gulp = power.Gulp(name="long-gulp", reach=9)
    cobra = Breed(name="cobra", title="Cobra", length=40, action=gulp, cards=("spark", "arc"))
    patched(lambda old: old.adding(snakes=cobra))
    room = first_room(new_plan(snake=5), 1)
    assert (room.length, [card.name for card in room.cards]) == (40, ["spark", "arc"])
    play(room := staged(plan=new_plan(snake=5), growth=[(15, 2)]), "A")
    assert room.length == 15 and cobra in Unlocks().snakes


@pytest.mark.parametrize(
    ("listed", "wager"), [("elite_rules", Wager.ELITE), ("curses", Wager.CURSE)]
)
def test_an_elite_rule_or_a_curse(patched, listed, wager):
    patched(lambda old: old.adding(**{listed: Litter()}))
    rooms = (entered(plan=new_plan(), seed=seed) for seed in range(99))
    room = next(room for room in rooms if "second move leaves a pot" in room.exit_text(wager))
    play(leave(room, wager), "D")
    Critters.of((after := room.following()).world).at.clear()
    play(after, "....")
    assert len(Critters.of(after.world).cells_of(Species.POT)) >= 2
    assert after.help_rules()["Litter"] == "Every second move leaves a pot"


def test_a_depth_and_its_rule(patched):
    patched(lambda old: old.adding(depths=RuledDepth(rule=Litter())))
    play(room := staged(plan=parse_plan(str(new_plan(6)))), "....")
    assert len(healths(room)) == 2
    assert room.edition.depths[5].text == "Every second move leaves a pot"


def test_new_behaviour_for_an_old_card(patched):
    patched(lambda old: old.swapped(Glare(id=16, name="spark")))
    play(room := staged("spark", plan=new_plan(), number=9, nest=[(3, 3)]), "...")
    assert healths(room) == {(3, 3): 42 - 9} and len(room.edition.cards) == len(SECOND.cards)


def test_a_patch_cannot_name_what_is_not_there_or_change_a_released_tuning():
    with pytest.raises(LookupError, match="nothing named 'spot'"):
        SECOND.retuned("spot", reach=3)
    with pytest.raises(LookupError, match="no floor 4"):
        SECOND.with_settings(4, bite=1)
    with pytest.raises(TypeError, match="Spit has no field raech"):
        SECOND.retuned("spit", raech=3)
    with pytest.raises(AttributeError, match="frozen"):
        SECOND.card_named("spit").reach = 3


def test_a_part_is_retuned_wherever_it_is_listed():
    tuning = SECOND.retuned("hunt", need=5).retuned("Queen", hardness=1).retuned("dash", aside=1)
    assert (tuning.first_rooms[1].need, tuning.rooms[2].need, SECOND.rooms[2].need) == (5, 5, 13)
    assert (tuning.floors[2].bosses[1].hardness, tuning.snakes[1].action.aside) == (1, 1)


def test_each_edition_has_its_own_tables_and_titles():
    setups = [DESCENT.planned(plan, 0) for plan in (whole_plan(), unmarked_plan())]
    assert [setup.score_table for setup in setups] == ["1", "1 v2"]
    titles = [setup.stage_info().title for setup in setups]
    assert titles == ["Descent, depth 1, version 1", "Descent, depth 1, version 2"]
    weekly = WEEKLY.of(date(2026, 12, 28))
    assert (weekly.score_table, weekly.table_info.title) == ("2026-W53 v2", "Weekly 2026-W53")


@pytest.mark.parametrize(
    "text",
    [
        *("v1 d1 c1 s1", "v2 d1 c1 s5", "v2 d1 c1 s0", "v1 d1 c10000000000", "v1 d1 c1 endless"),
        *("v2 d1 c1 r0", "v2 d1 c1 r1", "v2 d1 c1 r1 endless"),
    ],
)
def test_a_plan_cannot_name_what_its_edition_lacks(text):
    with pytest.raises(InputError, match="not in the form"):
        parse_plan(text)
