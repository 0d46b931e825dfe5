"""What a stored Descent is held to: a hash of every tick."""

import hashlib

from snake_tui.runs.attempt import Attempt
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.record import MOVE_OF


def state(room):
    world = room.world
    snakes = [(list(it.snake), it.snake.heading, it.owed, it.score) for it in world.contestants]
    markers = [
        sorted((at, *it[:3]) for at, it in piece.markers(world).items()) for piece in world.pieces
    ]
    return repr((snakes, sorted(world.apples.items()), world.gates.cells, markers))


def digest_of(record):
    """Of every tick."""
    attempt, digest = Attempt(record.setup, PlayOptions()), hashlib.sha256()
    for turn in map(MOVE_OF.get, record.moves):
        attempt.step(turn)
        digest.update(state(attempt.run.game).encode())
    return digest.hexdigest()[:16]
