"""What a stored Descent is held to: a hash of every tick.

`digest_of` is the hash in descents-1.json and descents-2.json. `strict_digest` sees much more of
the second edition, and is the hash in descents-2-strict.json.
"""

import hashlib
import json
import re
from typing import NamedTuple

from snake_tui.formats.codes.contents import decode
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes.descent import DESCENT
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.record import MOVE_OF, Record
from snake_tui.runs.setup import Setup
from tests.descent import pin_source as source
from tests.helpers import FIXTURES

STRICT_PINS = FIXTURES / "descents-2-strict.json"

# JSON refuses all but plain values, so the name of a class cannot get into a strict hash.
_as_text = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def state(room):
    world = room.world
    snakes = [
        (list(who.snake), who.snake.heading, who.owed, who.score) for who in world.contestants
    ]
    markers = [
        sorted(
            (cell, *source.plain_marker(marker)) for cell, marker in piece.markers(world).items()
        )
        for piece in world.pieces
    ]
    return repr((snakes, sorted(world.apples.items()), world.gates.cells, markers))


def digest_of(record):
    """The hash of the `state` after every tick."""
    attempt, digest = Attempt(record.setup, PlayOptions()), hashlib.sha256()
    for turn in map(MOVE_OF.get, record.moves):
        attempt.step(turn)
        digest.update(state(attempt.run.game).encode())
    return digest.hexdigest()[:16]


class Pin(NamedTuple):
    record: Record
    digest: str


def strict_pins():
    """The runs of descents-2.json and those that the recorder added, with their strict hashes."""
    stored = json.loads(STRICT_PINS.read_text())
    older = json.loads((FIXTURES / "descents-2.json").read_text())
    pins = [Pin(decode(code).record, stored["older"][digest]) for code, digest in older.items()]
    for run in stored["runs"]:
        setup = Setup(DESCENT, (), run["seed"], mode_data=run["plan"])
        moves = re.sub("[0-9]+", lambda count: "." * int(count[0]), run["moves"])
        pins.append(Pin(Record(setup, moves), run["hash"]))
    return pins


def add_pins(records):
    """Store more runs after those that are stored. A row of dots is written as its length."""
    stored = json.loads(STRICT_PINS.read_text())
    for record in records:
        stored["runs"].append(
            {
                "plan": record.setup.mode_data,
                "seed": record.setup.seed,
                "hash": strict_digest(replayed(record)),
                "moves": re.sub(r"\.+", lambda dots: str(len(dots[0])), record.moves),
            }
        )
    STRICT_PINS.write_text(json.dumps(stored, indent=1) + "\n")


def outcome(room):
    """What the latest move has brought about. Nothing in it changes just by holding a charm."""
    events = source.plain_events(room.world.latest)
    found = [events, room.score, room.length, source.foes(room), source.timers(room)]
    if room.world.is_over:
        offer = [(card.name, room.price(card), room.level_after(card)) for card in room.offer]
        cards = [(card.name, level) for card, level in room.cards.items()]
        found += [offer, cards, room.is_choosing, bool(room.waiting)]
    return _as_text(found)


def _board_and_gauges(room):
    world = room.world
    snakes = [(list(who.snake), who.snake.heading.name, who.owed) for who in world.contestants]
    apples = sorted((cell, apple.kind, apple.expires_ms) for cell, apple in room.apples.items())
    markers = sorted(
        (cell, source.plain_marker(marker)[0], marker.is_pending)
        for piece in world.pieces
        for cell, marker in piece.markers(world).items()
    )
    gauges = room.multiplier, source.chain(room), room.crash_cost, room.goal.progress(world)
    found = [snakes, apples, markers, gauges]
    if room.tick == 1 or world.is_over:
        found += [sorted(room.terrain.walls), room.level.tick_ms, room.status]
        found += [source.exits(room), source.worth(room)]
    return _as_text(found)


class PlayedRoom:
    """A room and the moves that are made in it, with what each of them has led to."""

    def __init__(self, room):
        self.room, self.cards_at_door = room, dict(room.cards)
        self.moves, self.events, self.outcomes = [], [], []
        self.has_waited_for_a_slot = False
        self.digest = hashlib.sha256()

    def note(self, move):
        """Take note of a move that has just been made."""
        self.moves.append(move)
        self.events.append(self.room.world.latest.events)
        self.outcomes.append(outcome(self.room))
        if self.room.waiting:
            self.has_waited_for_a_slot = True
        self.digest.update((self.outcomes[-1] + _board_and_gauges(self.room)).encode())


def replayed(record):
    """The rooms of a run, as far as its moves go or until it ends."""
    run = Record(record.setup, "").play()
    rooms = [PlayedRoom(run.game)]
    for move in map(MOVE_OF.get, record.moves):
        if run.is_over:
            break
        if run.is_between_stages:
            run.next_stage()
            rooms.append(PlayedRoom(run.game))
        run.step(move)
        rooms[-1].note(move)
    return rooms


def strict_digest(rooms):
    return hashlib.sha256(b"".join(room.digest.digest() for room in rooms)).hexdigest()[:16]
