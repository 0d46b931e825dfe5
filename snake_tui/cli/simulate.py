"""`snake-tui simulate`."""

from argparse import Namespace

from snake_tui.cli.boards import open_and_explain, with_seed
from snake_tui.cli.output import print_json
from snake_tui.cli.values import FullSeed, does_not_go_with
from snake_tui.engine import Level
from snake_tui.errors import InputError
from snake_tui.levels.builtin import CLASSIC_SIZE
from snake_tui.levels.packs import BUILTIN_NAMES, builtin_level
from snake_tui.runs.limits import MAX_TICKS
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.runs.record import TURN_OF, Record
from snake_tui.system.files import read_text
from snake_tui.translation import tr


def run(arguments: Namespace) -> int:
    moves, seed = _moves(arguments.moves), 0 if arguments.seed is None else arguments.seed
    if isinstance(seed, FullSeed) and seed.names_a_plan:
        raise does_not_go_with(f"--seed {seed.text}", "simulate")
    record = Record(with_seed(CUSTOM.setup(_level(arguments)), seed), moves)
    played = record.play()
    if arguments.watch:
        from snake_tui.cli.screens import open_screen, take_keys_from_terminal
        from snake_tui.ui import routes

        take_keys_from_terminal()
        return open_screen(routes.REPLAY(Record(record.setup, moves[: played.ticks]), tr("Agent")))
    game = played.game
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


def _moves(given: str) -> str:
    letters = "".join(read_text(None, limit=MAX_TICKS).split()) if given == "-" else given
    for position, letter in enumerate(letters, 1):
        if letter.upper() not in TURN_OF:
            cause = tr("{text} is not a move; use U, D, L, R, or . for no key", text=repr(letter))
            raise InputError(
                cause, source="--moves", place=tr("letter {position}", position=position)
            )
    return letters.upper()


def _level(arguments: Namespace) -> Level:
    """A file comes before a built-in level of the same name."""
    path = arguments.level
    if str(path) not in BUILTIN_NAMES or path.is_file():
        return open_and_explain(path, arguments.stage).level
    size = arguments.size or CLASSIC_SIZE
    return builtin_level(str(path), arguments.stage, size=size, wrap=arguments.wrap)
