"""`snake-tui scores`, `export` and `replay`."""

import os
from argparse import Namespace
from contextlib import closing
from sqlite3 import Connection
from typing import TypeVar

from snake_tui.cli.output import print_file, print_json, print_table, say, show
from snake_tui.errors import InputError
from snake_tui.play.replay_file import dump_replay, load_replay, verify
from snake_tui.storage import runs
from snake_tui.storage.database import UNUSABLE, Database, Job, NewerDatabaseError
from snake_tui.storage.places import Places
from snake_tui.storage.runs import StoredRun
from snake_tui.storage.scores import tables, top
from snake_tui.text import reason

T = TypeVar("T")

_COUNTS = ("score", "max_length", "growth", "poison", "gates")
_JSON_KEYS = ("id", "mode", "title", "speed", "standing", "name", *_COUNTS)
_MORE_JSON_KEYS = ("stage", "ending", "ticks", "time_ms")


def scores(arguments: Namespace) -> int:
    def listing(db: Connection) -> list[tuple[str, list[StoredRun]]]:
        if arguments.all:
            return [("All runs", found)] if (found := runs.history(db)) else []
        return [(title, top(db, table)) for table, title in tables(db).items()]

    found = _read(listing)
    if arguments.json:
        print_json([_as_json(run) for _, table in found for run in table])
        return 0
    if not found:
        print("No scores yet.")
    for number, (title, table) in enumerate(found):
        if number:
            print()
        show(title)
        rows = [
            (
                f"{run.title} ({run.standing})" if arguments.all else rank,
                run.name,
                *(getattr(run, count) for count in _COUNTS),
                run.local_date,
                run.id,
            )
            for rank, run in enumerate(table, 1)
        ]
        first = "Game" if arguments.all else "#"
        print_table(
            (first, "Name", "Score", "Length", "Growth", "Poison", "Gates", "Date", "ID"), rows
        )
    return 0


def export(arguments: Namespace) -> int:
    def replay_text(db: Connection) -> str:
        run = runs.by_id(db, arguments.id)
        if run is None:
            raise InputError(f"there is no run {arguments.id}; `snake-tui scores --all` lists them")
        return dump_replay(runs.load(db, run)[0], run.name)

    print_file(_read(replay_text))
    return 0


def replay(arguments: Namespace) -> int:
    loaded = load_replay(arguments.file)
    if not arguments.verify:
        from snake_tui.cli.screens import watch_replay

        return watch_replay(loaded)
    result, wrong = verify(loaded)
    print_json({"verified": not wrong, **result, "differs": wrong})
    if wrong:
        say(f"{arguments.file}: playing it again gives another {', '.join(wrong)}")
    return 1 if wrong else 0


def _as_json(run: StoredRun) -> dict[str, object]:
    values = {key: getattr(run, key) for key in (*_JSON_KEYS, *_MORE_JSON_KEYS)}
    return values | {"date": run.saved_at}


def _read(query: Job[T]) -> T:
    database = Database(Places.find().database, say)
    if not os.path.lexists(database.path):
        with closing(database.in_memory()) as empty:
            return query(empty)
    try:
        return database.run(query)
    except NewerDatabaseError:
        raise
    except UNUSABLE as error:
        raise InputError(f"cannot be read ({reason(error)})", source=str(database.path)) from None
