"""`snake-tui scores`, `export` and `replay`."""

import os
from argparse import Namespace
from contextlib import closing
from sqlite3 import Connection
from typing import TypeVar

from snake_tui.cli.games import reading_of
from snake_tui.cli.output import print_file, print_json, print_line, print_note, print_table
from snake_tui.cli.progress_bar import progress_bar
from snake_tui.cli.screens import open_screen
from snake_tui.errors import InputError
from snake_tui.formats.match_file import verify_match
from snake_tui.formats.recordings import load_recording
from snake_tui.formats.replay_file import Replay, dump_replay, verify
from snake_tui.matches.history import History
from snake_tui.runs.options import RunKind
from snake_tui.runs.wording import RUN_KINDS
from snake_tui.storage import runs
from snake_tui.storage.database import Database, Job
from snake_tui.storage.places import Places
from snake_tui.storage.runs import StoredRun
from snake_tui.storage.scores import stored_titles, top
from snake_tui.storage.tables import titled
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes

T = TypeVar("T")

_COUNTS = ("score", "max_length", "growth", "poison", "gates")
_JSON_KEYS = ("id", "mode", "title", "speed", "standing", "name", *_COUNTS)
_MORE_JSON_KEYS = ("stage", "ending", "ticks", "time_ms")


def scores(arguments: Namespace) -> int:
    def listing(db: Connection) -> list[tuple[str, list[StoredRun]]]:
        if arguments.all:
            return [(tr("All runs"), found)] if (found := runs.history(db)) else []
        return [(title, top(db, table)) for table, title in titled(stored_titles(db)).items()]

    found = read_database(listing)
    if arguments.json:
        print_json([_as_json(run) for _, table in found for run in table])
        return 0
    if not found:
        print_line(tr("No scores yet."))
    for number, (title, table) in enumerate(found):
        if number:
            print()
        print_line(title)
        rows = [
            (
                _game_and_standing(run) if arguments.all else rank,
                run.name,
                *(getattr(run, count) for count in _COUNTS),
                run.local_date,
                run.id,
            )
            for rank, run in enumerate(table, 1)
        ]
        first = tr("Game") if arguments.all else "#"
        counts = tr("Score"), tr("Length"), tr("Growth"), tr("Poison"), tr("Gates")
        print_table((first, tr("Name"), *counts, tr("Date"), tr("ID")), rows)
    return 0


def export(arguments: Namespace) -> int:
    def replay_text(db: Connection) -> str:
        run = stored_run(db, arguments.id)
        return dump_replay(runs.load(db, run)[0], run.name)

    print_file(read_database(replay_text))
    return 0


def replay(arguments: Namespace) -> int:
    with reading_of(arguments) as reading:
        loaded = load_recording(
            arguments.file, reading._replace(you=None) if arguments.verify else reading
        )
    if not arguments.verify:
        return open_screen(routes.RECORDING(loaded))
    if isinstance(loaded, History | list):
        cause = tr("a Battlesnake log has no moves or seed, so it can be watched but not verified")
        raise InputError(cause, source=str(arguments.file))
    with progress_bar(tr("Verifying")) as report:
        if isinstance(loaded, Replay):
            result, wrong = verify(loaded, report)
        else:
            result, wrong = verify_match(loaded, report)
    print_json({"verified": not wrong, **result, "differs": wrong})
    if wrong:
        news = tr_noop("{path}: playing it again gives another {keys}")
        print_note(tr(news, path=arguments.file, keys=", ".join(wrong)))
    return 1 if wrong else 0


def stored_run(db: Connection, run_id: int) -> StoredRun:
    if (run := runs.by_id(db, run_id)) is None:
        raise InputError(tr("there is no run {id}; `snake-tui scores --all` lists them", id=run_id))
    return run


def _game_and_standing(run: StoredRun) -> str:
    title = run.table_info.full_title
    return f"{title} ({tr(RUN_KINDS[RunKind(run.standing)])})"


def _as_json(run: StoredRun) -> dict[str, object]:
    values = {key: getattr(run, key) for key in (*_JSON_KEYS, *_MORE_JSON_KEYS)}
    return values | {"date": run.saved_at, "pack": run.table_info.pack}


def read_database(query: Job[T]) -> T:
    database = Database(Places.find().database, print_note)
    if not os.path.lexists(database.path):
        with closing(database.in_memory()) as empty:
            return query(empty)
    return database.run(query)
