"""Play that is meant to break something, for the tests and the benchmark."""

import random

from snake_tui.descent import cells
from snake_tui.descent.editions import new_plan
from snake_tui.descent.generator import BOSS_DOOR, DOOR, EXITS, RUNWAY
from snake_tui.descent.parts import boss_of
from snake_tui.descent.pilot.pilots import BestPilot
from snake_tui.descent.second.contents import SECOND
from snake_tui.descent.second.critters import Critters
from snake_tui.engine import Direction
from snake_tui.engine.game import Action
from snake_tui.engine.geometry import DOWN, UP, moved
from snake_tui.formats.codes.contents import decode, encode
from snake_tui.formats.replay_file import dump_replay, parse_replay, result_of, verify
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes.descent import DESCENT
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.shared_run import SharedRun
from tests.descent.second.staging import FEAST, LAIR, entered


def careless(seed, slips):
    """A pilot of which so many moves in a hundred are random, and all its choices."""
    chance, pilot = random.Random(seed), BestPilot(seed)

    def choose(room):
        is_slip = room.is_choosing or chance.randrange(100) < slips
        return chance.choice([None, Action.KEY, *Direction]) if is_slip else pilot.choose(room)

    return choose


def check_room(room):
    world = room.world
    snakes = [cell for who in world.alive for cell in who.snake]
    if (boss := boss_of(world)) and room.boss.kind.keeps_body:  # The player can lie across it.
        assert set(room.snake).isdisjoint(room.boss.armour(boss)), "the player is on its front"
        snakes = set(snakes)
    things = [*snakes, *Critters.of(world).at, *world.apples]
    assert len(things) == len(set(things)), "two things share a cell"
    assert all(who.owed >= 0 for who in world.alive)
    assert room.cause or room.length >= 3
    assert len(room.slots) <= (room.slot_count if world.is_over else room.settings.slots)


def check_a_careless_run(seed, slips, most_ticks, snake=0, depth=1):
    """Check that a careless run keeps every room sound, and replays as it was played."""
    attempt = Attempt(DESCENT.planned(new_plan(depth, snake), seed), PlayOptions())
    choose, run = careless(seed, slips), attempt.run
    while not run.is_over and run.ticks < most_ticks:
        if run.is_between_stages:
            attempt.next_stage()
        attempt.step(choose(run.game))
        check_room(run.game)
    check_round_trips(attempt)


def check_round_trips(attempt):
    """A run replays to its result from a file and from a code."""
    result = result_of(attempt.run)
    assert verify(parse_replay(dump_replay(attempt.record, "Ann"))) == (result, [])
    shared = decode(encode(SharedRun.of(attempt.record, "Ann", PlayOptions())))
    assert result_of(shared.played[0]) == result


def faults_of(seed):
    """What would make one of a seed's maps unwinnable."""
    faults = []
    for number in range(1, SECOND.room_count + 1):
        has_boss = SECOND.is_boss_room(number)
        terrain = entered(number, LAIR if has_boss else FEAST, seed=seed).terrain
        floor = cells.floor_of(terrain)
        squares = (
            cells.bits((x + a, y + b) for a in range(3) for b in range(3))
            for x, y in cells.cells_in(floor)
        )
        checks = {
            "floor that is cut off": not cells.enclosed(floor),
            "a wall behind the door": len(cells.lane(terrain, DOOR, DOWN)) >= RUNWAY,
            "a wall behind the boss's": len(cells.lane(terrain, BOSS_DOOR, UP)) >= RUNWAY,
            "a blocked exit": all(
                terrain.is_floor(moved(cell, UP)) for way in EXITS for cell in way
            ),
            "few places for a goal": sum(square & floor == square for square in squares) >= 30,
        }
        faults += [(seed, number, fault) for fault, is_sound in checks.items() if not is_sound]
    return faults
