"""A boss that lies across the way of the snake on the treadmill."""

from dataclasses import replace

from snake_tui.descent.editions import new_plan
from snake_tui.descent.parts import BOSS
from snake_tui.descent.second.fighter import fighter_of
from tests.descent.second.card_texts.claims import column_room
from tests.descent.second.card_texts.treadmill import HEAD
from tests.descent.second.staging import LAIR, lay


def room_with_a_boss(*cards):
    """The next move bites the boss, whose health is too great for a blow to end a phase."""
    room = column_room(*cards, kind=LAIR, number=new_plan().edition.rooms_a_floor)
    world = room.world
    world.rules = replace(world.rules, settings=replace(room.settings, boss_health=9999))
    lay(world.contestants[BOSS], [(x, HEAD[1]) for x in range(10, 0, -1)], world)
    mind = fighter_of(world)
    mind.guarded_until, mind.route = 0, ((11, HEAD[1]),)
    return room
