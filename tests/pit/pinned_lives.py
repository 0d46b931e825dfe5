"""Plays the lives that `pit-lives.json` and `pit-lives-2.json` pin, and hashes every tick of them.

A life alone is its stored `moves`. A hosted one is a server's world, in which `people` says how
many are there from each tick on, and `STYLES` how they play.
"""

import hashlib
import json
from pathlib import Path

from snake_tui.engine.chance import Chance
from snake_tui.engine.geometry import DIRECTIONS, distance, moved
from snake_tui.pit import spawning
from snake_tui.pit.crowd import SEATS, crowd_of
from snake_tui.pit.field import GATES
from snake_tui.pit.life import Life
from snake_tui.pit.rules import open_pit
from snake_tui.runs.record import MOVE_OF

PINS = [
    pin
    for name in ("pit-lives.json", "pit-lives-2.json")
    for pin in json.loads((Path(__file__).parents[1] / "fixtures" / name).read_text())
]
TICKS_PER_HASH = 50  # Each hash covers every tick before it too.
STYLES = "dropped", "gate runner", "wanderer"  # People take these in turn, as they join.


def played(pin, tuning):
    """The pin's world after each of its ticks."""
    return _alone(pin, tuning) if "moves" in pin else _hosted(pin, tuning)


def _alone(pin, tuning):
    life = Life(pin["seed"], pin["snakes"], tuning)
    for letter in pin["moves"]:
        if not life.world.is_over:
            life.make(MOVE_OF[letter])
            yield life.world


def _hosted(pin, tuning):
    world, chance = open_pit(pin["seed"], pin["snakes"], tuning), Chance(f"people/{pin['seed']}")
    seats, people_from = [], dict(pin["people"])
    while world.tick < pin["ticks"]:
        wanted = people_from.get(world.tick, len(seats))
        while len(seats) < wanted:
            seats.append(spawning.join(world))
        while len(seats) > wanted:
            spawning.leave(world, seats.pop())
        ways = [None] * SEATS
        for number, seat in enumerate(seats):
            ways[seat] = _play_person(world, seat, STYLES[number % len(STYLES)], chance)
        world.step(ways)
        if "first_person_length" in pin:  # To eat that much would take thousands of ticks.
            first = world.contestants[seats[0]]
            if crowd_of(world).occupants[first.seat].born_at == world.tick:
                first.owed = pin["first_person_length"] - 1
        yield world


def _play_person(world, seat, style, chance):
    """Ask to come back or to dash, as a person's keys would, and give their turn."""
    who, occupant = world.contestants[seat], crowd_of(world).occupants[seat]
    if who.out:
        occupant.returns_at = world.tick
        return None
    occupant.is_steered = style != "dropped"
    occupant.wants_dash = occupant.is_steered and chance.below(12) == 0
    if style == "wanderer":
        return chance.choice(DIRECTIONS) if chance.below(3) == 0 else None
    head = who.snake.head
    gate = min(GATES, key=lambda gate: distance(gate, head))
    return min(DIRECTIONS, key=lambda way: distance(moved(head, way), gate))


def hashes(worlds):
    """A running hash of these states, given every so many ticks and at the end."""
    digest = hashlib.sha256()
    for world in worlds:
        digest.update(json.dumps(_state(world)).encode())
        if world.tick % TICKS_PER_HASH == 0:
            yield digest.hexdigest()[:12]
    yield digest.hexdigest()[:12]


def _state(world):
    crowd = crowd_of(world)
    snakes = [
        (who.seat, who.snake.head, who.snake.tail, who.snake.heading, who.owed, who.length)
        for who in world.alive
    ]
    counts = [  # Of the dead too, who may score on the tick that they die.
        (who.score, who.max_length, who.growth, who.poison, who.gates) for who in world.contestants
    ]
    apples = [(cell, apple.kind) for cell, apple in world.apples.items()]
    field = crowd.bounds, crowd.safe_bounds, crowd.crown, crowd.happening
    return world.time_ms, world.is_over, snakes, counts, world.just_out, apples, field


def has_changed(pin, tuning):
    """Whether a pinned life goes differently by this tuning. It stops at the first difference."""
    found = hashes(played(pin, tuning))
    return any(next(found, None) != pinned for pinned in pin["hashes"])
