import pytest

from snake_tui.descent.cells import around
from snake_tui.descent.editions import unmarked_plan
from snake_tui.descent.events import Crashed, Gnawed, Lost, Roared, Used
from snake_tui.descent.generator import apple_places
from snake_tui.descent.second import body_rooms, bosses, combat
from snake_tui.descent.second.contents import SECOND
from snake_tui.descent.second.critters import Critters
from snake_tui.descent.second.flames import Flames
from snake_tui.descent.second.species import Species
from snake_tui.engine import Cause, Status
from snake_tui.engine.geometry import LEFT, RIGHT, UP
from tests.descent.first.staging import of_kind, towards
from tests.descent.second.staging import (
    ROW,
    entered,
    healths,
    lair,
    lay,
    play,
    set_waking,
    staged,
)

ROUND = "RRRDDDDLLLLUUUUR"  # A square that a snake of up to 16 can go round for ever.


@pytest.mark.parametrize("number", [2, 5, 9])
@pytest.mark.parametrize(("length", "cost"), [(14, 5), (23, 5), (24, 6), (60, 15)])
def test_a_crash_takes_a_quarter_and_at_least_five_on_every_floor(number, length, cost):
    room = staged(body=ROW + ROW[-1:] * (length - 14), walls=[(16, 10)], number=number)
    assert room.crash_cost == cost
    [crash] = of_kind(play(room, "." * 6), Crashed)
    assert (crash.cost, room.length, room.story.lowest) == (
        cost,
        length - cost,
        (length - cost, number),
    )


def test_below_length_3_the_run_is_over():
    room = staged(body=ROW[:7], patrol=[(16, 10)])
    play(room, ".")
    assert (room.status, room.cause) == (Status.DEAD, Cause.PATROL)


def test_the_score_is_points_times_multiplier_times_chain():
    room = staged(growth=[(16, 10), (17, 10)], golden=[(18, 10)])
    assert [play(room, ".") and room.score for _ in range(3)] == [40, 40 + 60, 100 + 240]
    assert room.tally.latest == (30, 2, 4) and room.length == 18


def test_the_chain_slips_with_time_and_breaks_in_a_crash():
    room = staged(body=ROW[:9], growth=[(16, 10), (17, 10), (18, 10)])
    assert [(play(room, ROUND), room.tally.chain)[1] for _ in range(3)] == [4, 3, 1]
    room = staged(growth=[(16, 10)], walls=[(17, 10)])
    play(room, "..")
    assert room.tally.chain == 1


def test_a_beetle_gnaws_the_body_and_then_rests_and_the_head_crushes_one():
    room = set_waking(staged(beetle=[(10, 11)]), 0)
    events = play(room, "." * 7)
    assert (len(of_kind(events, Gnawed)), room.length) == (1, 13)
    room = staged(beetle=[(16, 10)], number=9)
    assert not of_kind(play(room, "."), Lost) and healths(room) == {} and room.score > 0


def test_a_mouse_flees_and_is_a_meal():
    room = set_waking(staged(mouse=[(19, 10)]), 0)
    play(room, ".")
    assert list(healths(room)) == [(20, 10)]
    play(room := staged(mouse=[(16, 10)]), ".")
    assert room.length == 15


def test_fire_shows_first_and_then_harms_only_the_head():
    for x, crashes in ((2, 0), (3, 1)):  # Where the neck and the head start.
        room = staged(body=towards(RIGHT, (3, 10), 3) + [(1, 10)] * 11)
        Flames.of(room.world).light(room.world, [(x + room.settings.fuse_ticks, 10)])
        assert all(
            marker.is_pending for marker in Flames.of(room.world).markers(room.world).values()
        )
        assert len(of_kind(play(room, "." * 16), Crashed)) == crashes


def test_hunger_ends_any_room():
    room = staged(body=[(5, 5)] * 16)
    while room.status is Status.PLAYING:
        play(room, ROUND[room.tick % len(ROUND)])
    assert room.cause is Cause.STARVED and room.tick < room.settings.hunger_from + 200


def test_the_action_needs_time_to_be_ready_again():
    room = staged(body=[(5, 5)] * 5)
    uses = [room.tick for _ in range(60) if of_kind(play(room, "ADALAUAR"), Used)]
    assert 0 < len(uses) <= room.tick // room.settings.recharge + 1


def test_each_snake_has_its_own_action():
    play(adder := staged(nest=[(22, 11)]), "A")
    assert Critters.of(adder.world).at[22, 11].venom == 2
    play(racer := staged(snake="racer", growth=[(17, 10)], beetle=[(18, 12)]), "A")
    assert (racer.snake.head, racer.length, healths(racer)) == ((19, 10), 15, {})
    play(boa := staged(snake="boa", growth=[(15, 7)], mouse=[(15, 13)]), "A")
    assert boa.length == 16
    play(rattler := staged(snake="rattler", beetle=[(4, 11)]), "A")
    assert (len(rattler.snake), rattler.length, healths(rattler)) == (2, 14, {})
    play(twinhead := staged(snake="twinhead", beetle=[(3, 13)]), "A")
    assert (twinhead.snake.head, twinhead.snake.heading, healths(twinhead)) == ((1, 10), LEFT, {})


def test_a_dash_stops_short_of_a_wall():
    room = staged(snake="racer", walls=[(18, 10)])
    assert not of_kind(play(room, "A"), Crashed) and room.length == 14


def test_plates_count_only_when_all_are_covered_at_once():
    room = staged(kind=body_rooms.Plates(), body=ROW[:4])
    room.goal.spots = (16, 10), (19, 10)
    assert [(play(room, "."), room.goal.done)[1] for _ in range(4)] == [0, 0, 0, 1]


def test_a_flower_counts_once_it_is_closed_in():
    room = staged(kind=body_rooms.Garden())
    room.goal.spots = ((15, 9),)
    assert [(play(room, move), room.goal.done)[1] for move in "RUULLD"] == [0, 0, 0, 0, 0, 1]


def test_beetles_go_for_the_egg_and_cost_the_snake():
    room = set_waking(staged(kind=body_rooms.Egg(), beetle=[(5, 3)]), 0)
    Critters.of(room.world).bait = (7, 3)
    [gnaw] = of_kind(play(room, "." * 6), Gnawed)
    assert (gnaw.cell, room.length) == ((6, 3), 13)


def fight(body, boss_body):
    room = lair(bosses.Mortar())
    world = room.world
    for who, cells in zip(world.contestants, (body, boss_body), strict=True):
        lay(who, cells, world)
    Critters.of(world).at.clear()
    world.apples.clear()
    world.tick, room.boss.route = 30, ((boss_body[0][0], boss_body[0][1] - 1),)
    return room


def test_a_bite_hurts_a_boss_and_takes_its_tail_but_its_neck_is_a_crash():
    room = fight(towards(RIGHT, (1, 16), 1) * 14, towards(UP, (2, 12), 7))
    assert not of_kind(play(room, "R"), Crashed)
    assert room.boss_health == (80, 90) and len(room.world.contestants[1].snake) == 3
    room = fight(towards(RIGHT, (1, 13), 1) * 14, towards(UP, (2, 12), 7))
    assert [crash.seat for crash in of_kind(play(room, "R"), Crashed)] == [0]
    assert room.boss_health == (90, 90)


def test_a_boss_that_runs_into_the_player_is_dazed_and_unhurt_and_then_takes_double():
    room = fight(towards(RIGHT, (5, 11), 5) + [(1, 11)] * 9, towards(UP, (3, 12), 7))
    assert [crash.seat for crash in of_kind(play(room, "."), Crashed)] == [1]
    assert room.boss_health == (90, 90) and room.boss.suffer(room.world, 5) == 10


def test_no_blow_skips_a_phase_and_nothing_hurts_during_a_roar():
    room = fight(towards(RIGHT, (20, 3), 9), towards(UP, (2, 12), 7))
    combat.hit(room.world, [(2, 13)] * 2, 9999)
    assert room.boss_health == (60, 90)
    assert [roar.phase for roar in of_kind(room.world.latest.events, Roared)] == [2]


@pytest.mark.parametrize(
    "boss", [boss for floor in SECOND.floors for boss in floor.bosses], ids=repr
)
def test_a_boss_that_is_left_alone_loses_nothing(boss):
    assert lost_when_left_alone(boss, seed=1) == 0


def lost_when_left_alone(boss, seed, plan=None):
    """The player is a head that goes round in a corner, and never runs out of length."""
    room = lair(boss, seed=seed, plan=plan or unmarked_plan())
    own = room.world.contestants[0]
    for tick in range(1000):
        ahead = "RDLU"[tick % 4]
        lay(own, [((1, 1), (2, 1), (2, 2), (1, 2))[tick % 4]] * 99, room.world)
        boss = room.world.contestants[1].snake
        if any(x < 4 and y < 4 for x, y in boss):  # To bite it would not be to leave it alone.
            floor = apple_places(room.terrain)
            clear = next(at for at in floor if not any(near in boss for near in around(at, 2)))
            lay(own, [clear] * 99, room.world)
        play(room, ahead)
    return room.boss.lost


def test_each_depth_changes_a_rule():
    room = staged(depth=2, body=[(5, 5)] * 9, patrol=[(20, 3)])
    combat.hit(room.world, [(20, 3)], 99)
    play(room, ROUND * 3)
    assert Critters.of(room.world).cells_of(Species.PATROL)
    play(room := staged(depth=3, pot=[(16, 10)]), ".")
    assert (16, 10) in Flames.of(room.world).lit
    room = set_waking(staged(depth=4, beetle=[(8, 11), (9, 11), (10, 11)]), 0)
    play(room, "...")
    assert len(healths(room)) == 4
    assert staged(depth=5).settings.slots == 4


def test_the_first_room_has_nothing_that_bites():
    room = entered(1, length=16)
    for _ in range(100):
        play(room, ".")
        species = {critter.species for critter in Critters.of(room.world).at.values()}
        assert species <= {Species.MOUSE, Species.POT}
        if room.status is not Status.PLAYING:
            break
