"""The command line's grammar. `handler` names the module and function that run a command."""

import os
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from snake_tui import __version__
from snake_tui.cli.bot_arguments import add_bot_commands, add_reading
from snake_tui.cli.values import (
    LARGEST_INTEGER,
    add_any_seed,
    day,
    depth,
    line,
    seconds,
    size,
    snake,
    whole,
)
from snake_tui.errors import InputError
from snake_tui.translation import tr

MODES = ["campaign", "original", "classic", "daily", "descent", "pit"]


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(tr("{message} (see {command} --help)", message=message, command=self.prog))


def _add_board(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("mode", nargs="?", choices=MODES, help=tr("campaign unless the options say otherwise"))
    add("--level", type=Path, metavar="FILE", help=tr("a level file, or a map to import"))
    add(
        "--pack", metavar="NAME", help=tr("from `level packs`, a folder or a file (default course)")
    )
    add("--stage", type=whole(1, 9999), metavar="N", help=tr("the stage of the pack"))
    add("--size", type=size, metavar="WxH", help=tr("the floor of a Classic board"))
    add("--wrap", action="store_true", help=tr("a Classic board without walls"))
    twist = tr("for Classic, up to twice; from `level twists`")
    add("--twist", action="append", metavar="NAME", help=twist)
    add("--date", type=day, metavar="YYYY-MM-DD", help=tr("the Daily of an earlier day"))
    add(
        "--depth",
        type=depth,
        metavar="N",
        help=tr("of a Descent (default 1)"),
    )
    add("--snake", type=snake, metavar="NAME", help=tr("of a Descent (default adder)"))
    add("--weekly", action="store_true", help=tr("this week's Descent, the same for everyone"))


def _add_serve(parser: ArgumentParser) -> None:
    add, either = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    address = os.environ.get("SNAKE_TUI_ADDRESS", "")  # Invite has no options, and obeys this.
    where = tr("to listen on (default: all of IPv4)")
    add("--host", default=address, metavar="ADDRESS", help=where)
    add("--port", type=whole(0, 65535), default=2222, metavar="N", help=tr("default 2222"))
    once = tr("for this run only; other users of this computer can see it")
    either("--password", type=line, metavar="TEXT", help=once)
    either("--new-password", action="store_true", help=tr("change the kept password, and exit"))
    either("--accounts", action="store_true", help=tr("list the guests' accounts, and exit"))
    either("--forget", type=line, metavar="NAME", help=tr("remove a guest's account, and exit"))
    either("--open", action="store_true", help=tr("ask for no password"))
    add("--guests", type=whole(1, 200), default=40, metavar="N", help=tr("at once (default 40)"))
    add("--link", help=SUPPRESS)  # From a game that invites: its socket, and its player's name.


def _access_options() -> ArgumentParser:
    parser = _Parser(prog="snake-tui", add_help=False, allow_abbrev=False)
    add = parser.add_mutually_exclusive_group().add_argument
    guest = tr("allow no commands, no URLs, and no files outside the game's own folder")
    add("--guest", action="store_true", help=guest)
    add("--trusted", action="store_true", help=tr("turn guest mode off under `textual serve`"))
    return parser


def parse_arguments(argv: Sequence[str] | None) -> Namespace:
    access, about = _access_options(), tr("Snake for the terminal. Run alone for the menu.")
    root = _Parser(prog="snake-tui", description=about, parents=[access])
    root.add_argument("--version", action="version", version=f"snake-tui {__version__}")
    root.set_defaults(handler="screens:menu")
    commands = root.add_subparsers(title=tr("commands"), metavar="COMMAND")

    def command(name: str, handler: str, purpose: str) -> ArgumentParser:
        parser = commands.add_parser(name, help=purpose, description=purpose)
        parser.set_defaults(handler=handler)
        return parser

    play = command("play", "screens:play", tr("start a run"))
    _add_board(play)
    add_any_seed(play, tr("fix the apples and gates; the run is not ranked"))
    faster = tr("a Classic board on which the speed rises with the length")
    play.add_argument("--accelerate", action="store_true", help=faster)
    play.add_argument(
        "--tick", type=whole(1, 3_600_000), metavar="MS", help=tr("time between moves; not ranked")
    )

    simulate = command("simulate", "simulate:run", tr("play moves with no screen; print the state"))
    add, which = simulate.add_argument, tr("a file, classic, original, or a built-in pack")
    add("level", type=Path, metavar="LEVEL", help=which)
    letters = tr("a letter a tick: U D L R, or . for no key; - reads them from standard input")
    add("--moves", default="", help=letters)
    add("--stage", type=whole(1, 9999), default=1, metavar="N", help=tr("the stage of the pack"))
    add("--size", type=size, metavar="WxH", help=tr("the floor of a Classic board"))
    add("--wrap", action="store_true", help=tr("a Classic board without walls"))
    add_any_seed(simulate, tr("fix the apples and gates (default 0)"))
    add("--watch", action="store_true", help=tr("step through it on screen"))

    scores = command("scores", "runs:scores", tr("print the high-score tables"))
    scores.add_argument("--json", action="store_true", help=tr("print one JSON list"))
    scores.add_argument("--all", action="store_true", help=tr("every stored run, ranked or not"))

    solve = command("solve", "solve:run", tr("solve Baekjoon problem 3190"))
    solve.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help=tr("default: standard input")
    )
    how = solve.add_mutually_exclusive_group()
    how.add_argument("--trace", action="store_true", help=tr("print a line for each second"))
    how.add_argument("--watch", action="store_true", help=tr("step through it on screen"))
    add = solve.add_argument
    add("--check", metavar="COMMAND", help=tr("find an input on which your own program is wrong"))
    add("--time-limit", type=seconds, metavar="S", help=tr("for each run of it (default 5)"))
    add("--json", action="store_true", help=tr("print the check's verdict as JSON"))

    export = command("export", "runs:export", tr("print a stored run as a replay file"))
    export.add_argument("id", type=whole(0, LARGEST_INTEGER), metavar="ID", help=tr("from scores"))

    share = command("share", "races:share", tr("print a stored run as a line to send to friends"))
    share.add_argument("id", type=whole(0, LARGEST_INTEGER), metavar="ID", help=tr("from scores"))
    share.add_argument(
        "--stage", type=whole(1, 9999), metavar="N", help=tr("only this stage of it")
    )

    race = command("race", "races:race", tr("race the runs that friends have sent"))
    race.add_argument(
        "codes", nargs="+", metavar="CODE", help=tr("a code, a file, or - for standard input")
    )
    race.add_argument(
        "--verify", action="store_true", help=tr("print each run's result, with no screen")
    )

    replay = command(
        "replay", "runs:replay", tr("watch a replay or saved games, or verify a replay")
    )
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument(
        "--verify", action="store_true", help=tr("check its claims, with no screen")
    )
    add_reading(replay)

    autoplay = command("autoplay", "autoplay:run", tr("let the autopilot play"))
    _add_board(autoplay)
    autoplay.add_argument(
        "--games", type=whole(1, 100_000), default=1, metavar="N", help=tr("games on each stage")
    )
    add_any_seed(autoplay, tr("the first game's seed; each further game adds 1 (default 0)"))
    add = autoplay.add_argument
    add("--pilot", choices=("best", "human"), help=tr("who plays a Descent (default best)"))
    add(
        "--cards",
        choices=("random", "best", "none"),
        help=tr("what it takes there (default random)"),
    )
    add(
        "--snakes", type=whole(1, 64), metavar="N", help=tr("in the Pit, with its own (default 31)")
    )
    how = autoplay.add_mutually_exclusive_group()
    how.add_argument("--json", action="store_true", help=tr("print JSON instead of a table"))
    how.add_argument("--watch", action="store_true", help=tr("show one game on screen"))

    _add_serve(command("serve", "serve:run", tr("let friends join with ssh")))
    add_bot_commands(command)
    level = command("level", "", tr("check, import or edit a level, or list packs and twists"))
    tasks = level.add_subparsers(title=tr("commands"), metavar="COMMAND", required=True)
    for name, handler, purpose in (
        ("check", "levels:check", tr("name the problems of a level, a pack or a folder")),
        ("import", "levels:convert", tr("print another kind of map as a level file")),
        ("edit", "screens:edit", tr("open the editor")),
    ):
        task = tasks.add_parser(name, help=purpose, description=purpose)
        task.add_argument("file", type=Path, metavar="FILE", nargs="?" if name == "edit" else None)
        task.set_defaults(handler=handler)
        if name != "edit":
            meanings = tr("what a grid's symbols mean, as in 0=wall,1=floor")
            task.add_argument("--legend", default="", metavar="LIST", help=meanings)
            which = tr("which map, of a file with several (default 1)")
            task.add_argument("--stage", type=whole(1, 9999), metavar="N", help=which)
    for name, purpose in (
        ("packs", tr("list the built-in packs and their stages")),
        ("twists", tr("list the twists")),
    ):
        task = tasks.add_parser(name, help=purpose, description=purpose)
        task.add_argument("--json", action="store_true", help=tr("print one JSON list"))
        task.set_defaults(handler=f"levels:list_{name}")
    # These two may also follow a command, where they must not make `--g` or `--t` ambiguous.
    arguments, rest = root.parse_known_args(argv)
    return access.parse_args(rest, arguments)
