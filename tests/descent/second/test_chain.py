"""The latest revision's chain, and the credit for a longer one."""

import pytest

from snake_tui.descent.editions import new_plan, unmarked_plan
from snake_tui.descent.second import combat, scoring
from snake_tui.descent.second.scoring import award
from tests.descent.second.staging import play, staged

ROUND = "DDDDLLLLUUUURRRR"


def with_chain(links, *cards):
    room = staged(*cards, plan=new_plan(), body=[(15, 10), (14, 10), (13, 10)])
    for _ in range(links - 1):
        room.world.tick += 1
        scoring.keep_chain(room.world, adds_link=True)
    return room


def moves_until_it_slips(room):
    links, start = room.chain.links, room.tick
    while room.chain.links == links:
        play(room, ROUND[(room.tick - start) % len(ROUND)])
    return room.tick - start


def test_the_longer_a_chain_is_the_sooner_it_slips():
    assert [moves_until_it_slips(with_chain(links)) for links in (2, 4, 6)] == [20, 16, 12]
    assert with_chain(9).chain.links == 6


def test_the_chain_says_how_much_of_its_time_is_left():
    play(room := with_chain(4), ROUND[:4])
    assert (room.chain.time_left, with_chain(1).chain.time_left) == (0.75, 0)


@pytest.mark.parametrize(
    ("plan", "by", "links"),
    [(new_plan(), "", 2), (new_plan(), "spark", 1), (unmarked_plan(), "spark", 2)],
)
def test_only_the_players_own_kill_adds_a_link(plan, by, links):
    play(room := staged("spark", plan=plan, beetle=[(3, 3)]), ".")
    combat.hit(room.world, [(3, 3)], 99, by)
    assert room.chain.links == links


@pytest.mark.parametrize("plan", [unmarked_plan(), new_plan()], ids=["first", "latest"])
@pytest.mark.parametrize("others", [(), ("greed", "pips")])
def test_dynamos_points_are_what_the_run_would_have_lacked_without_it(plan, others):
    def played(*cards):
        meals = [(x, 10) for x in range(16, 24)]
        room = staged(*others, *cards, plan=plan, growth=meals, nest=[(20, 13)], number=9)
        play(room, "." * 8)
        return room

    plain, longer = played(), played("dynamo")
    assert longer.worths["dynamo"].points == longer.score - plain.score > 0
    assert [longer.worths[name] for name in others] == [plain.worths[name] for name in others]


@pytest.mark.parametrize("order", [1, -1])
def test_venoms_points_are_shared_by_dose_and_it_never_keeps_the_chain(order):
    room = staged("spit", "fangs", plan=new_plan(), number=9, nest=[(3, 3)])
    for by, venom in [("spit", 30), ("fangs", 10), ("", 40)][::order]:
        combat.poison(room.world, [(3, 3)], venom, by)
    play(room, "." * room.settings.venom_beat)
    points = [room.worths[name].points for name in ("spit", "fangs")]
    assert points == [room.score * 3 // 8, room.score // 8] and room.score > 100
    assert room.chain.links == 1


def test_added_points_and_an_added_multiplier_share_what_they_make_together():
    room = staged("greed", "big-belly 2")  # An odd multiplier.
    greed, belly, base = room.score_parts["greed"], room.score_parts["big-belly"], 2
    award(room.world, 10)
    together = greed.points * belly.multiplier
    assert room.score == (10 + greed.points) * (base + belly.multiplier) and together
    assert room.worths["greed"].points == greed.points * base + together // 2
    assert room.worths["big-belly"].points == 10 * belly.multiplier + together // 2
