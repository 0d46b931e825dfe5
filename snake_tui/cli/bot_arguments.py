"""The grammar of the commands for matches and bots."""

from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path

from snake_tui.cli.values import LARGEST_INTEGER, add_seed, size, whole
from snake_tui.engine.battlesnake import MAPS
from snake_tui.levels.arenas import ARENAS
from snake_tui.matches.lineup import RULES, SETTING_LIMITS, USUAL_TIMEOUT_MS
from snake_tui.translation import tr

_MILLISECONDS = whole(1, 86_400_000)  # A day, for a bot that waits in a debugger.

AddCommand = Callable[[str, str, str], ArgumentParser]


def add_bot_commands(command: AddCommand) -> None:
    _add_match(command("match", "match:run", tr("let people, rivals and bots play each other")))

    add = command(
        "bot", "match:serve", tr("serve one of our rivals as a Battlesnake bot")
    ).add_argument
    add("rival", nargs="?", choices=("easy", "normal", "hard"), default="hard")
    add("--port", type=whole(0, 65535), default=8000, metavar="N", help=tr("default 8000"))
    add("--host", default="127.0.0.1", metavar="ADDRESS", help=tr("default 127.0.0.1"))

    position = command(
        "position", "workbench:position", tr("print the request of one turn of a game")
    )
    add = position.add_argument
    add("file", type=Path, metavar="FILE")
    add("--turn", type=whole(0, LARGEST_INTEGER), metavar="N", help=tr("default: the snake's last"))
    add(
        "--game",
        dest="number",
        type=whole(1, 10**6),
        metavar="N",
        help=tr("of several (default 1)"),
    )
    add_reading(position)

    explain = command(
        "explain", "workbench:explain_losses", tr("find the turn that lost each game")
    )
    add = explain.add_argument
    add("paths", nargs="+", type=Path, metavar="PATH", help=tr("a file of games, or a folder"))
    add("--json", action="store_true", help=tr("print one JSON list"))
    add("--save", type=Path, metavar="FOLDER", help=tr("write a test for each avoidable loss"))
    add_reading(explain)

    test = command("test", "workbench:test", tr("check a bot's moves in saved positions"))
    add = test.add_argument
    add("bot", metavar="BOT", help=tr("a rival, a bot's URL, or a command that starts a bot"))
    add("paths", nargs="*", type=Path, metavar="PATH", help=tr("default: the starter tests"))
    add("--timeout", type=_MILLISECONDS, metavar="MS", help=tr("default: that of each request"))
    add_reading(test)

    _add_compare(command("compare", "compare:run", tr("find out whether a new bot is better")))


def add_reading(parser: ArgumentParser, *, has_size: bool = False) -> None:
    parser.add_argument("--you", metavar="NAME", help=tr("your snake in a saved game"))
    if not has_size:
        parser.add_argument(
            "--size", type=size, metavar="WxH", help=tr("for frames that give none")
        )


def _add_match(parser: ArgumentParser) -> None:
    add = parser.add_argument
    seats = tr("human, easy, normal, hard, a bot's URL, or a command that starts a bot")
    add("seats", nargs="+", metavar="[NAME=]SEAT", help=seats)
    add("--games", type=whole(1, 100_000), default=1, metavar="N", help=tr("matches to play"))
    _add_rules_and_time(parser, tr("default party, or standard with a bot"))
    add("--from", dest="start", metavar="FILE[:TURN]", help=tr("start from a turn of a saved game"))
    add_reading(parser, has_size=True)
    add("--watch", action="store_true", help=tr("show one game on screen"))
    add("--output", type=Path, metavar="FILE", help=tr("write the last match as a replay file"))
    add("--log", type=Path, metavar="FILE", help=tr("write it as an official Battlesnake log"))
    add("--losses", type=Path, metavar="FOLDER", help=tr("keep the games that the first seat lost"))


def _add_compare(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("new", metavar="NEW", help=tr("a rival, a bot's URL, or a command that starts a bot"))
    add("old", metavar="OLD")
    add(
        "--against",
        nargs="+",
        default=[],
        metavar="SEAT",
        help=tr("the field that each plays in turn"),
    )
    add("--games", type=whole(2, 100_000), default=400, metavar="MAX", help=tr("default 400"))
    _add_rules_and_time(parser, tr("default standard"))


def _add_rules_and_time(parser: ArgumentParser, usual_rules: str) -> None:
    add, board = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    add("--rules", choices=RULES, help=usual_rules)
    board("--size", type=size, metavar="WxH", help=tr("the floor of an empty board"))
    board("--arena", choices=ARENAS, help=tr("a built-in board for party rules"))
    board("--level", type=Path, metavar="FILE", help=tr("a level file, or a map to import"))
    add("--map", choices=MAPS, help=tr("default standard"))
    for name, purpose in {
        "hazard_damage": tr("the health that a hazard costs (default 14)"),
        "food_chance": tr("of new food, in percent (default 15)"),
        "minimum_food": tr("the least food on the board (default 1)"),
        "shrink_every": tr("the turns between Royale's hazards (default 25)"),
    }.items():
        add(
            f"--{name}".replace("_", "-"),
            type=whole(*SETTING_LIMITS[name]),
            metavar="N",
            help=purpose,
        )
    add_seed(parser, tr("the first match's seed; each further one adds 1"))
    add("--think", type=_MILLISECONDS, metavar="MS", help=tr("the rivals' time for a move"))
    timeout = tr("the bots' time for a move")
    add("--timeout", type=_MILLISECONDS, default=USUAL_TIMEOUT_MS, metavar="MS", help=timeout)
    add(
        "--jobs",
        type=whole(1, 256),
        metavar="N",
        help=tr("games at once (default: one for each core)"),
    )
    add(
        "--sequential", action="store_true", help=tr("ask one bot at a time, in one game at a time")
    )
    add("--json", action="store_true", help=tr("print JSON instead of a table"))
