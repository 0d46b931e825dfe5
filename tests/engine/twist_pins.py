"""Pinned runs of the twists: how one is played, what is hashed, and what counts as an act."""

import hashlib
import json
from dataclasses import replace

from snake_tui.engine import Game
from snake_tui.engine.events import Jumped, Reversed
from snake_tui.engine.geometry import distance
from snake_tui.engine.twists import TWISTS
from snake_tui.levels.reader import read_level
from snake_tui.levels.twist_revisions import twist_tuning
from snake_tui.runs.record import TURN_OF


def first_game(run, levels, **changes):
    """A pinned run before its first move. `changes` are to the tuning of its revision."""
    level = replace(read_level(levels[run["level"]]), twists=tuple(run["twists"]))
    tuning = replace(twist_tuning(run.get("revision", 1)), **changes)
    return Game(level, seed=run["seed"], twist_tuning=tuning)


def all_that_shows(game):
    markers = (
        (cell, marker.kind, marker.label, marker.is_pending)
        for piece in game.world.pieces
        for cell, marker in piece.markers(game.world).items()
    )
    apples = sorted((cell, apple.kind) for cell, apple in game.apples.items())
    snake = list(game.snake), game.snake.heading
    return snake, apples, sorted(markers), sorted(game.lit_cells() or ()), game.score, game.cause


def digest(game, moves):
    """A hash of all that a player could see, at the start and after each move."""
    states = [all_that_shows(game)]
    for letter in moves:
        if game.cause:
            break
        game.play(TURN_OF[letter])
        states.append(all_that_shows(game))
    return hashlib.sha256(json.dumps(states).encode()).hexdigest()[:16]


def marked(game, kind):
    """The cells in which a marker of this kind is in force, with its label."""
    return {
        cell: marker.label
        for piece in game.world.pieces
        for cell, marker in piece.markers(game.world).items()
        if marker.kind == kind and not marker.is_pending
    }


def _ate(before, after):
    return after.growth > before.growth


def _image(game, cell):
    return game.world.piece(TWISTS["mirror"]).image(cell)


def _shines_from_afar(game, cells):
    far = {cell for cell in cells if distance(cell, game.snake.head) > 2 * game.level.sight}
    return bool(far & game.lit_cells())


def _hunters_step(before, after):
    [start], [end] = marked(before, "hunter"), marked(after, "hunter")
    return start, end


def _goes_round(before, move, after):
    """Its step leads away from the head along the axis on which that is farther."""
    (start, end), head = _hunters_step(before, after), after.snake.head
    axis = 0 if abs(head[0] - start[0]) > abs(head[1] - start[1]) else 1
    return distance(start, end) == 1 and abs(head[axis] - end[axis]) > abs(head[axis] - start[axis])


# What each twist does, as a test of the game before a move, the move, and the game after it.
ACTS = {
    "plenty": {
        "an apple of several is replaced": lambda before, move, after: (
            _ate(before, after) and len(after.apples) == len(before.apples) > 2
        ),
    },
    "runaways": {
        "an apple flees": lambda before, move, after: (
            not after.world.latest.events and after.apples.keys() != before.apples.keys()
        ),
    },
    "portals": {"the head jumps": lambda before, move, after: after.world.latest.has(Jumped)},
    "stones": {
        "a stone kills": lambda before, move, after: after.fatal_cell in marked(after, "stone"),
    },
    "ice": {
        "a turn is held back": lambda before, move, after: (
            before.snake.head in marked(before, "ice") and move not in (None, after.snake.heading)
        ),
        "a held turn is made": lambda before, move, after: (
            move is None and after.snake.heading is not before.snake.heading
        ),
    },
    "arrows": {
        "an arrow steers": lambda before, move, after: (
            marked(before, "arrow").get(before.snake.head) == after.snake.heading
            and after.snake.heading not in (move, before.snake.heading)
        ),
        "an arrow is met head on": lambda before, move, after: (
            marked(before, "arrow").get(before.snake.head) == before.snake.heading.opposite
        ),
        "the arrows turn": lambda before, move, after: (
            marked(before, "arrow") != marked(after, "arrow")
        ),
    },
    "swap": {
        "the ends swap": lambda before, move, after: (
            _ate(before, after) and after.world.latest.has(Reversed)
        ),
    },
    "mirror": {
        "the twin eats": lambda before, move, after: (
            _ate(before, after) and after.snake.head not in before.apples
        ),
        "the twin kills": lambda before, move, after: (
            after.cause == "self"
            and after.fatal_cell not in after.snake
            and _image(after, after.fatal_cell) in after.snake
        ),
    },
    "night": {
        "an apple shines": lambda before, move, after: _shines_from_afar(after, after.apples),
        "a key shines": lambda before, move, after: _shines_from_afar(after, marked(after, "key")),
    },
    "hunter": {
        "the hunter catches the head": lambda before, move, after: (
            after.cause == "hunted" and after.fatal_cell not in marked(before, "hunter")
        ),
        "the head runs into the hunter": lambda before, move, after: (
            after.fatal_cell in marked(before, "hunter")
        ),
        "the hunter goes round": _goes_round,
        "the hunter crosses an edge": lambda before, move, after: (
            distance(*_hunters_step(before, after)) > 1
        ),
    },
    "tide": {
        "the water drowns at the top": lambda before, move, after: (
            after.cause == "drowned" and (0, 0) in marked(before, "water")
        ),
        "the water drowns at the bottom": lambda before, move, after: (
            after.cause == "drowned" and (0, 0) not in marked(before, "water")
        ),
        "an apple floats": lambda before, move, after: (
            not after.world.latest.events
            and before.level.apples.life_ms is None
            and after.apples.keys() != before.apples.keys()
        ),
    },
    "sparks": {
        "fire burns": lambda before, move, after: after.cause == "burned",
        "fire goes out": lambda before, move, after: (
            marked(before, "fire").keys() - marked(after, "fire").keys()
        ),
    },
}


def acts_in(game, moves):
    """The acts of a game's only twist that these moves bring about."""
    [twist] = game.level.twists
    done = set()
    for move in map(TURN_OF.get, moves):
        before = game.copy()
        game.play(move)
        done.update(act for act, is_done in ACTS[twist].items() if is_done(before, move, game))
    return done
