"""In the latest revision a boss keeps its body."""

import pytest

from snake_tui.descent.editions import latest, new_plan
from snake_tui.descent.events import Crashed
from snake_tui.descent.parts import boss_of
from snake_tui.descent.pilot.pilots import BestPilot
from snake_tui.descent.second.critters import Critters
from tests.descent.first.staging import of_kind
from tests.descent.second.staging import lair, lay, play

BOSSES = [boss for floor in latest().floors for boss in floor.bosses]


def beside_its_flank():
    """The boss lies still along a row, and the player comes down on the middle of it."""
    room = lair(latest().part_named("Mortar"), plan=new_plan())
    world, (player, boss) = room.world, room.world.contestants
    lay(player, [(12, 18), *[(12, 17)] * 9], world)
    lay(boss, [(x, 19) for x in range(1, 23)], world)
    Critters.of(world).at.clear()
    world.apples.clear()
    world.tick, room.boss.dazed_until = 30, 999
    return room


def test_a_bitten_boss_keeps_its_length_and_is_faded_for_a_while():
    room = beside_its_flank()
    bite = room.settings.bite * room.boss.kind.dazed_damage
    assert not of_kind(play(room, "DRRR"), Crashed)
    assert (room.boss.lost, len(boss_of(room.world).snake)) == (bite, 22)
    assert room.boss.pose(room.world).is_faded
    room.world.tick += room.boss.kind.bitten_ticks
    assert not room.boss.pose(room.world).is_faded
    play(room, "R")
    assert room.boss.lost > bite


def test_the_front_of_a_faded_boss_is_still_a_crash():
    assert [crash.cell for crash in of_kind(play(beside_its_flank(), "D" + "L" * 9), Crashed)] == [
        (3, 19)
    ]


def test_each_boss_is_longer_than_those_before_it():
    lengths = [boss.length for boss in BOSSES]
    assert lengths == sorted(set(lengths))


@pytest.mark.parametrize("boss", BOSSES, ids=lambda boss: boss.name)
def test_a_boss_has_nearly_all_its_body_for_most_of_a_fight(boss):
    room, pilot, lengths = lair(boss, plan=new_plan(), length=30), BestPilot(0), []
    while (snake := boss_of(room.world)) and not room.cause and room.tick < 200:
        lengths.append(len(snake.snake))
        room.make(pilot.choose(room))
    uncoiled = sorted(lengths[boss.length :])
    assert room.boss.lost and uncoiled[len(uncoiled) // 4] >= 0.9 * boss.length


@pytest.mark.parametrize(
    ("player_at", "head", "length"), [((20, 5), (8, 2), 13), ((9, 3), (1, 1), 12)]
)
@pytest.mark.parametrize("facing", [(2, 1), (0, 1)], ids=["itself", "a wall"])
def test_a_boss_that_has_shut_itself_in_turns_round_unless_the_player_is_at_its_tail(
    player_at, head, length, facing
):
    room = lair(latest().part_named("Gobble"), plan=new_plan())
    world, (player, boss) = room.world, room.world.contestants
    lay(player, [player_at] * 9, world)
    lay(
        boss,
        [(1, 1), (2, 1), (2, 2), (1, 2), (1, 3), (2, 3), (3, 3), *((x, 2) for x in range(3, 9))],
        world,
    )
    world.tick, room.boss.route = 30, (facing,)
    play(room, "D")
    assert len(boss.snake) == length and boss.snake.head == head
