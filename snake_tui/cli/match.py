"""`snake-tui match` and `snake-tui bot`."""

import asyncio
import sys
from argparse import Namespace
from contextlib import redirect_stdout
from dataclasses import replace
from functools import partial
from typing import Any

from snake_tui.battlesnake.logs.writing import dump_log
from snake_tui.cli.lineups import lineup_of, refuse_clashes
from snake_tui.cli.match_report import print_seats, warn_of_errors
from snake_tui.cli.output import (
    is_standard_output,
    print_file,
    print_json,
    print_line,
    print_note,
)
from snake_tui.cli.progress_bar import with_progress
from snake_tui.cli.screens import open_screen
from snake_tui.cli.seats import greeted, seated
from snake_tui.engine.battlesnake import STANDARD
from snake_tui.engine.party import PARTY
from snake_tui.errors import InputError, naming, reason
from snake_tui.formats.match_file import dump_match
from snake_tui.matches.lineup import Lineup, SeatKind
from snake_tui.matches.match import MatchOptions, MatchRecord
from snake_tui.matches.rivals import USUAL_THINK_MS
from snake_tui.system.files import check_writable, save_file
from snake_tui.translation import tr, tr_n, tr_noop
from snake_tui.ui import routes
from snake_tui.workbench.batch import play_matches
from snake_tui.workbench.tally import MatchTally


def run(arguments: Namespace) -> int:
    with seated(arguments.seats) as seats:
        lineup = lineup_of(arguments, seats, STANDARD if any(seat.url for seat in seats) else PARTY)
        is_watched, on_screen = arguments.watch or lineup.people, tr("a match on screen")
        refuse_clashes(
            {
                "--log": (
                    arguments.log and not lineup.rules.is_battlesnake,
                    f"--rules {lineup.rules.name}",
                ),
                "--json": (arguments.json and is_watched, on_screen),
                "--games": (arguments.games > 1 and is_watched, on_screen),
                "--losses": (arguments.losses and is_watched, on_screen),
            }
        )
        _check_outputs(arguments)
        lineup = replace(lineup, seats=greeted(seats))
        return (_on_screen if is_watched else _as_batch)(lineup, arguments)


def _as_batch(lineup: Lineup, arguments: Namespace) -> int:
    """Play the matches with no screen. After Ctrl+C, it still prints what has been played."""
    lineups = [lineup.again(lineup.seed + game) for game in range(arguments.games)]
    think_ms, tally = arguments.think or USUAL_THINK_MS, MatchTally(lineup)
    results = play_matches(lineups, think_ms, arguments.jobs, is_sequential=arguments.sequential)
    try:
        for result in with_progress(results, tr("Playing"), len(lineups)):
            tally.add(result)
            if arguments.losses and (result.places[0] > 1 or lineup.is_solo):
                name = f"game-{tally.games}-seed-{result.record.lineup.seed}.json"
                save_file(arguments.losses / name, dump_match(result.record))
    finally:
        if tally.games:
            _report(tally, arguments, is_solo=lineup.is_solo)
    _write(result.record, arguments)
    return 0


def _report(tally: MatchTally, arguments: Namespace, *, is_solo: bool) -> None:
    if arguments.json:
        print_json(tally.summary())
    else:  # A file on standard output has it to itself.
        is_taken = any(map(is_standard_output, (arguments.output, arguments.log)))
        with redirect_stdout(sys.stderr if is_taken else sys.stdout):
            _print_heading(tally.summary())
            print_seats(tally.seats, is_solo=is_solo)
    warn_of_errors(tally.seats)


def _on_screen(lineup: Lineup, arguments: Namespace) -> int:
    played: list[MatchRecord] = []
    status = open_screen(
        routes.MATCH(lineup, MatchOptions(arguments.think, arguments.sequential, played.append))
    )
    if played:
        _write(played[-1], arguments)
    return status


def _check_outputs(arguments: Namespace) -> None:
    """Refuse, before any game is played, a file that could not be written."""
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


def _print_heading(summary: dict[str, Any]) -> None:
    games = tr_n("{count:,} game", "{count:,} games", summary["games"])
    draws = tr_n("{count:,} draw", "{count:,} draws", summary["draws"])
    line = tr_noop("{games} by {rules} rules from seed {seed}: {draws}, {turns} turns on average")
    rules, seed, turns = summary["rules"], summary["seed"], summary["mean_turns"]
    print_line(tr(line, games=games, rules=rules, seed=seed, draws=draws, turns=turns))


def serve(arguments: Namespace) -> int:
    from snake_tui.battlesnake.server import Server

    def announce(port: int) -> None:
        host = f"[{arguments.host}]" if ":" in arguments.host else arguments.host
        url = f"http://{host}:{port}"
        print_note(tr("{rival} is at {url}; Ctrl+C stops it", rival=arguments.rival, url=url))

    try:
        asyncio.run(Server(SeatKind(arguments.rival)).run(arguments.host, arguments.port, announce))
    except (OSError, UnicodeError) as error:
        raise InputError(reason(error), source=f"{arguments.host}:{arguments.port}") from None
    return 0
