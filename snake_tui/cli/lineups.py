"""From the options that `match` and `compare` share to the line-up they mean."""

import re
from argparse import Namespace
from pathlib import Path

from snake_tui.battlesnake import protocol
from snake_tui.battlesnake.protocol import LARGEST_SIDE
from snake_tui.battlesnake.requests import request_in
from snake_tui.cli.boards import open_and_explain
from snake_tui.cli.games import chosen_game, seek_turn
from snake_tui.cli.output import print_note
from snake_tui.engine import Level
from snake_tui.engine.battlesnake import MAPS, STANDARD, VARIANTS, on_map
from snake_tui.engine.party import PARTY
from snake_tui.engine.world import Ruleset, World
from snake_tui.errors import InputError, naming
from snake_tui.levels import arenas
from snake_tui.matches.lineup import RULES, SETTING_LIMITS, Lineup, Seat
from snake_tui.runs.setup import new_seed
from snake_tui.translation import tr


def refuse_clashes(clashes: dict[str, tuple[object, str]]) -> None:
    for option, (is_clash, other) in clashes.items():
        if is_clash:
            raise InputError(tr("{option} does not go with {other}", option=option, other=other))


def lineup_of(arguments: Namespace, seats: tuple[Seat, ...], usual: Ruleset) -> Lineup:
    """The `usual` rules hold unless the options say otherwise."""
    seed = new_seed() if arguments.seed is None else arguments.seed
    numbers = {
        name: value for name in SETTING_LIMITS if (value := getattr(arguments, name)) is not None
    }
    official = [f"--{name}".replace("_", "-") for name in numbers]
    if arguments.map:
        official.append("--map")
    position = _position(arguments) if getattr(arguments, "start", None) else None
    usual = position.rules if position else STANDARD if official else usual
    rules = RULES.get(arguments.rules, usual)
    named = f"--rules {rules.name}"
    refuse_clashes(
        dict.fromkeys(official, (not rules.is_battlesnake, named))
        | {
            "--level": (arguments.level and rules.is_battlesnake, named),
            "--arena": (arguments.arena and rules.is_battlesnake, named),
            "--from": (position and (arguments.rules or arguments.map), "--rules, --map"),
            f"--map {arguments.map}": (
                rules.name == "royale" and arguments.map not in (None, "standard"),
                named,
            ),
        }
    )
    rules = rules.with_settings(**numbers)
    rules = on_map(rules, arguments.map) if arguments.map else rules
    level = position.level if position else _board(arguments, rules)
    return Lineup(rules, level, seats, seed, arguments.timeout, position=position).checked()


def _position(arguments: Namespace) -> World:
    """The position to start from, with the author's snake in the first seat, and rules that a match
    file can name.
    """
    name, turn = arguments.start, None
    if (found := re.fullmatch(r"(.+):([0-9]{1,9})", name)) and not Path(name).exists():
        name, turn = found[1], int(found[2])
    game, seat = chosen_game(Path(name), arguments)
    seek_turn(game, seat, turn)
    request, theirs = request_in(game, seat), game.lineup.rules
    board, you, settings = request["board"], request["you"], theirs.settings
    ours = "royale" if (theirs.name, settings.map) == ("standard", "royale") else theirs.name
    if ours not in RULES or ours == PARTY.name or settings.map not in (*MAPS, "royale"):
        print_note(tr("its rules or its map are not among ours, so the nearest are played"))
    rules = next((rules for rules in VARIANTS if rules.name == ours), STANDARD)
    numbers = {
        name: max(low, min(getattr(settings, name), high))
        for name, (low, high) in SETTING_LIMITS.items()
    }
    rules = on_map(
        rules.with_settings(**numbers), settings.map if settings.map in MAPS else MAPS[0]
    )
    snakes = [you, *(snake for snake in board["snakes"] if snake["id"] != you["id"])]
    return protocol.world_in(board, rules, game.moment.world.tick, snakes)


def _board(arguments: Namespace, rules: Ruleset) -> Level:
    if arguments.level:
        return arenas.as_arena(open_and_explain(arguments.level).level)
    if not (rules.is_battlesnake or arguments.size):
        return arenas.arena(arguments.arena or next(iter(arenas.ARENAS)))
    size = arguments.size or arenas.OFFICIAL_SIZE
    with naming("--size"):
        if not rules.is_battlesnake:
            return arenas.empty_arena(size)
        if not all(3 <= side <= LARGEST_SIDE for side in size):
            raise InputError(tr("each side is from 3 to {most}", most=LARGEST_SIDE))
    return arenas.official_board(size, wrap=rules.settings.wraps)
