"""`snake-tui match` and `snake-tui bot`."""

import asyncio
import sys
from argparse import Namespace
from contextlib import redirect_stdout
from functools import partial
from typing import Any

from snake_tui.cli.boards import open_and_explain
from snake_tui.cli.output import (
    is_standard_output,
    print_file,
    print_json,
    print_line,
    print_note,
    print_table,
    with_progress,
)
from snake_tui.cli.screens import open_screen
from snake_tui.engine import Level
from snake_tui.engine.battlesnake import STANDARD
from snake_tui.engine.party import PARTY
from snake_tui.engine.world import Ruleset
from snake_tui.errors import InputError, naming, reason
from snake_tui.files import check_writable, save_file
from snake_tui.levels import arenas
from snake_tui.play.lineup import RULES, Lineup, SeatKind, parse_seats
from snake_tui.play.match_file import dump_match
from snake_tui.play.series import MatchRecord
from snake_tui.play.setup import new_seed
from snake_tui.translation import tr, tr_n, tr_noop
from snake_tui.ui import routes
from snake_tui.versus.batch import Tally, play_matches
from snake_tui.versus.log import dump_log
from snake_tui.versus.options import MatchOptions
from snake_tui.versus.protocol import LARGEST_SIDE
from snake_tui.versus.rivals import USUAL_THINK_MS


def run(arguments: Namespace) -> int:
    lineup = _lineup(arguments)
    _check_outputs(arguments)
    if lineup.has_bots:
        from snake_tui.versus.bots import greeted

        lineup = asyncio.run(greeted(lineup))
    if lineup.people or arguments.watch:
        return _on_screen(lineup, arguments)
    lineups = [lineup.again(lineup.seed + game) for game in range(arguments.games)]
    results = play_matches(
        lineups, arguments.think or USUAL_THINK_MS, is_sequential=arguments.sequential
    )
    tally = Tally(lineup)
    for number, result in enumerate(with_progress(results, tr("Playing"), len(lineups)), 1):
        tally.add(result)
        if arguments.losses and result.winner not in (0, None):
            name = f"game-{number}-seed-{result.record.lineup.seed}.json"
            save_file(arguments.losses / name, dump_match(result.record))
    if arguments.json:
        print_json(tally.summary())
    else:  # A file on standard output has it to itself.
        is_taken = any(map(is_standard_output, (arguments.output, arguments.log)))
        with redirect_stdout(sys.stderr if is_taken else sys.stdout):
            _print_summary(tally.summary())
    _write(result.record, arguments)
    return 0


def _lineup(arguments: Namespace) -> Lineup:
    seats = parse_seats(arguments.seats)
    rules = RULES.get(arguments.rules) or (STANDARD if any(it.url for it in seats) else PARTY)
    is_watched = arguments.watch or any(seat.kind is SeatKind.HUMAN for seat in seats)
    clashes = {
        "--level": (arguments.level and rules.is_battlesnake, f"--rules {rules.name}"),
        "--arena": (arguments.arena and rules.is_battlesnake, f"--rules {rules.name}"),
        "--log": (arguments.log and not rules.is_battlesnake, f"--rules {rules.name}"),
        "--json": (arguments.json and is_watched, tr("a match on screen")),
        "--games": (arguments.games > 1 and is_watched, tr("a match on screen")),
        "--losses": (arguments.losses and is_watched, tr("a match on screen")),
    }
    for option, (is_clash, other) in clashes.items():
        if is_clash:
            raise InputError(tr("{option} does not go with {other}", option=option, other=other))
    seed = new_seed() if arguments.seed is None else arguments.seed
    return Lineup(rules, _board(arguments, rules), seats, seed, arguments.timeout).checked()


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


def _on_screen(lineup: Lineup, arguments: Namespace) -> int:
    played: list[MatchRecord] = []
    status = open_screen(
        routes.MATCH(lineup, MatchOptions(arguments.think, arguments.sequential, played.append))
    )
    if played:
        _write(played[-1], arguments)
    return status


def _check_outputs(arguments: Namespace) -> None:
    """Before any game is played."""
    first_loss = arguments.losses and arguments.losses / "game"
    for path in (arguments.output, arguments.log, first_loss):
        if path and not is_standard_output(path):
            check_writable(path)
    output, log = arguments.output, arguments.log
    if output and log and not output.is_char_device() and output.resolve() == log.resolve():
        raise InputError(tr("--output and --log name the same file"))


def _write(record: MatchRecord, arguments: Namespace) -> None:
    for path, dump in ((arguments.output, dump_match), (arguments.log, dump_log)):
        if path:
            with naming(path):
                (print_file if is_standard_output(path) else partial(save_file, path))(dump(record))


def _print_summary(summary: dict[str, Any]) -> None:
    games = tr_n("{count:,} game", "{count:,} games", summary["games"])
    draws = tr_n("{count:,} draw", "{count:,} draws", summary["draws"])
    line = tr_noop("{games} by {rules} rules from seed {seed}: {draws}, {turns} turns on average")
    rules, seed, turns = summary["rules"], summary["seed"], summary["mean_turns"]
    print_line(tr(line, games=games, rules=rules, seed=seed, draws=draws, turns=turns))
    replies = tr("Late"), tr("Errors"), tr("ms p50/95/99")
    headings = tr("Name"), tr("Wins"), tr("Interval (95%)"), *replies, tr("Deaths")
    rows = [
        (
            *(seat["name"], seat["wins"], "{:.0%}-{:.0%}".format(*seat["win_interval"])),
            *(seat["late"], seat["errors"], "/".join(map(str, seat["latency_ms"].values()))),
            ", ".join(f"{count} {fate}" for fate, count in seat["deaths"].items()) or tr("none"),
        )
        for seat in summary["seats"]
    ]
    print_table(headings, rows)


def serve(arguments: Namespace) -> int:
    from snake_tui.versus.server import Server

    def announce(port: int) -> None:
        host = f"[{arguments.host}]" if ":" in arguments.host else arguments.host
        url = f"http://{host}:{port}"
        print_note(tr("{rival} is at {url}; Ctrl+C stops it", rival=arguments.rival, url=url))

    try:
        asyncio.run(Server(SeatKind(arguments.rival)).run(arguments.host, arguments.port, announce))
    except (OSError, UnicodeError) as error:
        raise InputError(reason(error), source=f"{arguments.host}:{arguments.port}") from None
    return 0
