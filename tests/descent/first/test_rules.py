from collections import Counter

import pytest

from snake_tui.descent import body
from snake_tui.descent.bosses import ShadeHabit
from snake_tui.descent.events import Crashed, Lost
from snake_tui.descent.first import food
from snake_tui.descent.first.contents import FIRST
from snake_tui.descent.first.room_kinds import BossRoom, Feast, Vault
from snake_tui.descent.generator import DOOR, EXITS
from snake_tui.engine import AppleKind, Cause, Status
from snake_tui.engine.events import Fate
from snake_tui.engine.geometry import DOWN, LEFT, RIGHT, UP
from tests.descent.first.staging import (
    ROW,
    entered,
    of_kind,
    play,
    staged,
    towards,
    whole_plan,
    with_gates,
)
from tests.helpers import first_descent


def test_the_snake_comes_in_through_the_door_cell_by_cell_and_keeps_its_length():
    room = entered(length=30)
    for shown in range(2, 7):
        assert (len(room.snake), room.snake.tail, room.length) == (shown, DOOR, 30)
        room.step()


def test_a_crash_stops_the_snake_and_costs_what_the_floor_and_the_length_say():
    for floor, cost in ((1, 2 + 2), (2, 8 + 2)):
        room = staged(walls=[(16, 10)], floor=floor)
        [crash] = of_kind(play(room, "."), Crashed)
        assert (crash.cost, crash.cell, room.length) == (cost, (16, 10), 14 - cost)
        assert (room.status, room.snake.head) == (Status.PLAYING, (15, 10))


def test_from_length_12_no_single_crash_is_fatal_and_below_3_the_run_is_over():
    room = staged(body=ROW[:12], walls=[(16, 10)], floor=3)
    play(room, ".")
    assert (room.length, room.status) == (3, Status.PLAYING)
    room = staged(body=ROW[:11], walls=[(16, 10)], floor=3)
    play(room, ".")
    assert (room.status, room.cause) == (Status.DEAD, Cause.WALL)


@pytest.mark.parametrize("keys", ["." * 10, "R" * 10, "UUUUUUUUUU"])
def test_one_mistake_costs_once_whatever_is_pressed_next(keys):
    room = staged(body=towards(RIGHT, (23, 2), 14))
    events = play(room, "." + keys)
    assert len(of_kind(events, Lost)) == 1 and room.snake.head != (23, 2)


def test_a_turn_that_came_too_late_still_happens():
    room = staged(walls=[(16, 10)])
    play(room, ".D")
    assert room.snake.head == (15, 11)


def test_after_turning_into_a_wall_the_other_way_can_be_taken():
    room = staged(walls=[(15, 9)])
    play(room, "UD")
    assert room.snake.head == (15, 11)


def test_a_snake_that_is_shut_in_coils_up_and_leaves_the_way_that_it_came():
    room = staged(walls=[(16, 10), *((x, y) for x in range(8, 17) for y in (9, 11))])
    events = play(room, ".")
    assert (len(room.snake), room.length) == (1, 10)
    events += play(room, "." * 9)
    assert room.snake.head == (6, 10) and len(of_kind(events, Lost)) == 1


def test_a_patrol_costs_a_crash_but_does_not_stop_the_snake():
    room = staged(patrol=(16, 10))
    [crash] = of_kind(play(room, ".."), Crashed)
    assert (crash.fate, room.snake.head, room.length) == (Fate.PATROL, (17, 10), 10)


def test_apples_feed_and_the_length_multiplies_the_score():
    room = staged(growth=[(16, 10)], golden=[(17, 10)], poison=[(18, 10)])
    assert [(play(room, ".") and room.length, room.score) for _ in range(3)] == [
        (15, 20),
        (17, 80),
        (15, 80),
    ]
    long = staged(body=ROW + ROW[-1:] * 30, growth=[(16, 10)])
    play(long, ".")
    assert long.score == 50


def test_a_meal_opens_gates_and_they_shut_behind_the_snake():
    room = staged(growth=[(16, 10)])
    play(room, ".")
    assert sorted(x for x, _ in room.gate_cells) == [0, 24]
    play(with_gates(room), "." * 8)
    assert (room.snake.head, room.gates, room.gate_cells) == ((1, 4), 1, ())


def test_gates_open_beside_a_track_if_there_is_no_other_place():
    room = staged(growth=[(16, 10)])
    vars(room.level)["set_cells"] = frozenset((2, y) for y in range(21))
    play(room, ".")
    assert len(room.gate_cells) == 2


def test_a_reverse_apple_in_the_doorway_does_not_trap_the_snake():
    room = entered(length=30)
    food.put(room.world, (12, 3), AppleKind.REVERSE)
    assert not of_kind(play(room, "." * 5), Lost) and room.length == 30
    assert room.snake.head != DOOR


def test_no_reverse_apple_appears_until_the_snake_is_in():
    room = entered(2, length=5)
    counts = [
        (play(room, "."), [apple.kind for apple in room.apples.values()].count("reverse"))[1]
        for _ in range(4)
    ]
    assert counts == [0, 0, 0, 1]


def test_the_boss_crashes_by_the_same_rule_and_heads_that_meet_both_pay():
    room = staged(boss=towards(UP, (10, 11), 8) + [(10, 18)] * 6)
    room.boss.route = ((10, 10),)
    [crash] = of_kind(play(room, "."), Crashed)
    assert (crash.seat, crash.cost, room.length) == (1, 4, 14)
    room = staged(boss=towards(LEFT, (17, 10), 7))
    room.boss.route = ((16, 10),)
    assert [crash.seat for crash in of_kind(play(room, "."), Crashed)] == [0, 1]


def test_two_safe_snakes_that_want_one_cell_do_not_block_each_other():
    room = staged(boss=towards(LEFT, (17, 10), 7) + [(23, 10)] * 9)
    room.boss.route = ((16, 10),)
    play(room, "..")
    assert not any(who.is_held for who in room.world.alive)


def test_gobble_keeps_to_its_path_when_the_player_lies_across_it():
    room = staged(boss=towards(UP, (18, 16), 4) + [(18, 19)] * 9, growth=[(18, 3)])
    assert room.boss.route[-1] == (18, 3)
    [crash] = of_kind(play(room, "." * 6), Crashed)
    assert (crash.seat, crash.cell) == (1, (18, 10))


@pytest.mark.parametrize(("walls", "hurt"), [([(16, 13)], [1]), ([], [1, 0])])
def test_piston_charges_along_a_line_and_a_pillar_takes_the_blow(walls, hurt):
    room = staged(boss=towards(UP, (16, 17), 3) + [(16, 19)] * 40, walls=walls, floor=2)
    room.world.tick = 100
    room.boss.route = ((16, 16),)
    assert [loss.seat for loss in of_kind(play(room, "." * 7), Lost)] == hurt


def test_shade_goes_over_poison_that_gobble_goes_round():
    for floor, eaten in ((1, 0), (3, 1)):
        boss = towards(UP, (19, 16), 4) + [(19, 19)] * 30
        room = staged(boss=boss, floor=floor, poison=[(19, 14)], growth=[(19, 4)])
        assert [loss.fate for loss in of_kind(play(room, "..."), Lost)] == [Fate.POISON] * eaten


def test_each_floor_ends_with_its_boss_and_the_last_has_no_exits():
    rooms = first_descent().run.game
    assert [visit.kind is BossRoom for visit in rooms.story.path] == [False, False, True] * 3
    assert (rooms.status, type(rooms.boss.kind), rooms.exits) == (Status.WON, ShadeHabit, ())
    assert rooms.story.longest >= 40


def at_an_exit(length=20, number=1, **more):
    room = entered(length=length, **more)
    for _ in range(Feast.need):
        food.put(room.world, (1, 1), AppleKind.GROWTH)
        food.eat(room.world, room.world.contestants[0], (1, 1), gain=0)
    assert not room.world.terrain.is_floor(EXITS[number][1])
    room.step()
    own, (x, y) = room.world.contestants[0], EXITS[number][1]
    body.coil(room.world, own)
    own.snake.advance((x, y - 1), DOWN, DOWN, through_gate=False, grow=False)
    room.step()
    return room


@pytest.mark.parametrize("number", [0, 1])
def test_an_exit_leads_to_the_room_and_the_cards_that_it_is_marked_with(number):
    room = at_an_exit(number=number)
    assert room.is_choosing and len(set(room.offer)) == 3 and room.exits[0] != room.exits[1]
    assert Counter(card.family for card in room.offer)[room.exits[number].label] == 2
    card = room.offer[1]
    room.step(UP)
    after = room.following()
    assert (after.kind, after.cards) == (room.exits[number].room, {card: 1})
    assert after.length == 20 - room.price(card)


@pytest.mark.parametrize(("length", "move"), [(20, None), (20, DOWN), (4, LEFT)])
def test_no_card_is_taken_if_none_is_chosen_or_it_is_too_dear(length, move):
    room = at_an_exit(length)
    room.step(move)
    assert (room.following().cards, room.following().length) == ({}, length)


def test_only_cards_of_the_pool_that_are_not_yet_held_are_offered():
    room = at_an_exit(plan=whole_plan(cards=FIRST.cards[-3:]), cards=FIRST.cards[-1:])
    assert set(room.offer) == set(FIRST.cards[-3:-1])


def test_waiting_gains_nothing_and_hunger_ends_it():
    room = staged(body=[(5, 5), (4, 5), (3, 5), (2, 5)])
    round_and_round = "RRRDDDDLLLUUUU" * 99
    play(room, round_and_round[: room.settings.hunger_from - 1])
    assert (room.length, room.score, room.apples) == (4, 0, {})
    play(room, round_and_round[room.tick :][: 1 + room.settings.hunger_every])
    assert (room.status, room.cause) == (Status.DEAD, Cause.STARVED)


def test_a_rooms_apples_run_out():
    room = entered(4, Vault)
    own, eaten = room.world.contestants[0], 0
    while ripe := [at for at, apple in room.apples.items() if apple.kind is AppleKind.GROWTH]:
        food.eat(room.world, own, ripe[0])
        food.Food.of(room.world).update(room.world)
        eaten += 1
    assert eaten == Vault.apples


def test_each_depth_is_harder_than_the_one_before():
    def hardness(depth):
        settings = entered(6, BossRoom, plan=whole_plan(depth)).settings
        return (
            settings.patrols,
            settings.crash_cost,
            settings.boss_length,
            settings.surcharge,
            -settings.tick_ms,
        )

    for depth in range(1, 5):
        pairs = list(zip(hardness(depth), hardness(depth + 1), strict=True))
        assert all(a <= b for a, b in pairs) and any(a < b for a, b in pairs)
