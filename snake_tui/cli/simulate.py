"""`snake-tui simulate`."""

from argparse import Namespace

from snake_tui.cli.boards import open_and_explain
from snake_tui.cli.output import print_json
from snake_tui.errors import InputError
from snake_tui.play.modes import CUSTOM
from snake_tui.play.record import TURN_OF, Record
from snake_tui.play.setup import Setup
from snake_tui.translation import tr


def run(arguments: Namespace) -> int:
    for position, letter in enumerate(arguments.moves, 1):
        if letter.upper() not in TURN_OF:
            cause = tr("{text} is not a move; use U, D, L, R, or . for no key", text=repr(letter))
            raise InputError(
                cause, source="--moves", place=tr("letter {position}", position=position)
            )
    setup = Setup(CUSTOM, (open_and_explain(arguments.level).level,), arguments.seed or 0)
    game = Record(setup, arguments.moves.upper()).play().game
    print_json(
        {
            "tick": game.tick,
            "time_ms": game.time_ms,
            "status": game.status,
            "cause": game.cause,
            "head": game.snake.head,
            "heading": game.snake.heading,
            "body": list(game.snake),
            "length": len(game.snake),
            "max_length": game.max_length,
            "growth": game.growth,
            "poison": game.poison,
            "gates": game.gates,
            "score": game.score,
            "apples": [{"kind": a.kind, "at": cell} for cell, a in sorted(game.apples.items())],
            "gate_cells": game.gate_cells,
            "keys": sorted(game.tasks.keys),
            "patrols": [patrol.at(game.tick) for patrol in game.patrols],
        }
    )
    return 0
