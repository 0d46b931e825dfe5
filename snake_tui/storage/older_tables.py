"""Filling the tables from a database of version 4 or older, which kept their runs elsewhere."""

from contextlib import suppress
from sqlite3 import Connection

from snake_tui.errors import InputError
from snake_tui.formats.codes.contents import decode
from snake_tui.levels import packs
from snake_tui.levels.stage_words import PACKS
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.record import Record
from snake_tui.runs.shared_run import SharedRun
from snake_tui.storage import entries, progress, runs, splits, tables
from snake_tui.storage.settings import USUAL_NAME


def fill_tables(db: Connection) -> None:
    for uid, code in db.execute("SELECT uid, code FROM friends_runs ORDER BY rowid").fetchall():
        with suppress(InputError):  # It is then left where it is.
            entries.add(db, entries.Entry.of(decode(code), entries.FRIEND))
            db.execute("DELETE FROM friends_runs WHERE uid = ?", (uid,))
    for name in PACKS:
        for record in progress.best_records(db, CAMPAIGN.setup(1, packs.built_in(name))).values():
            with suppress(InputError):
                tables.add_own_clear(db, _as_played(db, record))
    long_enough = "WHERE mode = ? AND growth >= ?", (CLASSIC.name, CLASSIC.split_apples[0])
    for run in runs.select(db, *long_enough):
        with suppress(InputError):
            splits.note(db, run.uid, runs.load(db, run)[0].play().splits)


def _as_played(db: Connection, clear: Record) -> SharedRun:
    """A stage's best clear, with the name and the speed of its run, if that is still kept."""
    clause = "JOIN records ON run_id = id WHERE seed = ? AND instr(moves, ?) ORDER BY id LIMIT 1"
    name, options = USUAL_NAME, PlayOptions()
    for run in runs.select(db, clause, (clear.setup.seed, clear.moves)):
        name, options = run.name, runs.load(db, run)[1]
    return SharedRun.of(clear, name, options, clear.setup.first_stage)
