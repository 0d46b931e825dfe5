"""The tables as the player sees them: their own best runs together with other people's."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from sqlite3 import Connection

from snake_tui.errors import InputError
from snake_tui.formats.codes.contents import decode
from snake_tui.revisions import split_mark
from snake_tui.runs.modes import MODES, mode_named
from snake_tui.runs.options import RunKind, Speed
from snake_tui.runs.shared_run import SharedRun
from snake_tui.runs.tables import WHOLE_RUN, TableKey
from snake_tui.runs.wording import WON, with_speed
from snake_tui.storage import entries, runs, scores
from snake_tui.storage.entries import FRIEND, OWN, Entry
from snake_tui.translation import tr

MOST_ROWS = 100
RECENT = 20  # Of the runs that a pasted one is compared with, and the tables that the title offers.


def titles(
    db: Connection, others: Iterable[Entry] = (), even_if_empty: TableKey | None = None
) -> dict[TableKey, str]:
    """Each table that has a run, with its title. `others` are runs from elsewhere."""
    listed = entries.select(db, "GROUP BY mode, board, speed, stage")
    stored = scores.stored_titles(db) | {entry.table: entry.title for entry in (*listed, *others)}
    if even_if_empty and even_if_empty not in stored:
        stored[even_if_empty] = _title_of_empty(db, even_if_empty)
    return titled(stored)


def titled(stored_titles: dict[TableKey, str]) -> dict[TableKey, str]:
    """Tables in the order of their modes, each with its title. The newest Daily comes first."""
    modes = list(MODES)

    def place(table: TableKey) -> tuple[int, str, int]:
        is_dated = mode_named(table.mode).has_one_seed
        return modes.index(table.mode), "" if is_dated else stored_titles[table], table.stage

    tables = list(stored_titles)
    tables.sort(key=lambda table: (table.board, table.speed == Speed.NORMAL), reverse=True)
    tables.sort(key=place)
    edited = {table for table in tables if table.info().is_editable}
    full_titles = {table: table.info(stored_titles[table]).full_title for table in tables}
    versions = Counter((key.mode, key.speed, key.stage, full_titles[key]) for key in edited)
    found = {}
    for table in tables:
        title = full_titles[table]
        if table.stage:
            title += f" {table.stage}"
        if table in edited and versions[table.mode, *table[2:], full_titles[table]] > 1:
            title += f" #{split_mark(table.board)[0][-16:-12]}"
        found[table] = with_speed(title, table.speed)
    return found


def rows(db: Connection, table: TableKey, others: Iterable[Entry] = ()) -> list[Entry]:
    """A table in order. Runs that do not count come last. One that is there twice shows once."""
    own = [_entry_of(db, run) for run in scores.top(db, table)]
    found = _joined([*own, *entries.in_table(db, table)], others)
    if found and all(entry.owner != OWN for entry in found):
        found += (_entry_of(db, run) for run in scores.best_unranked(db, table))
    return sorted(found, key=lambda entry: entry.order)[:MOST_ROWS]


def rank(db: Connection, uid: str, table: TableKey, others: Iterable[Entry] = ()) -> int | None:
    """The place of a stored run in its table, if it has one there."""
    uids = [entry.uid for entry in rows(db, table, others) if entry.counts]
    return uids.index(uid) + 1 if uid in uids else None


def shared_run(db: Connection, entry: Entry) -> SharedRun:
    """The run of an entry. Raises `InputError` if it can no longer be read."""
    if entry.code:
        return replace(decode(entry.code), name=entry.name)
    if entry.owner != OWN or entry.stage != WHOLE_RUN:
        raise InputError(tr("That run was too long for the table to keep its moves."))
    record, options = runs.load_by_uid(db, entry.uid)
    return SharedRun.of(record, entry.name, options)


def add_friends_run(db: Connection, shared: SharedRun) -> None:
    """Store a friend's run once, however often it is pasted. The player's own are left out."""
    if not _is_own(db, shared):
        entries.add(db, Entry.of(shared, FRIEND))


def add_own_clear(db: Connection, shared: SharedRun) -> None:
    """Enter the clear of a stage, if it counts and is among the player's best there."""
    if not shared.placing.counts:
        return
    entries.add(db, Entry.of(shared, OWN))
    own = [entry for entry in entries.in_table(db, shared.placing.table) if entry.owner == OWN]
    for entry in own[scores.TABLE_LENGTH :]:
        entries.delete(db, entry.uid)


def unbeaten(db: Connection) -> Entry | None:
    """A friend's best clear that the player has not matched, in the latest table that has one."""
    latest = """WHERE owner = ? AND counts AND is_won
        GROUP BY mode, board, speed, stage ORDER BY max(rowid) DESC LIMIT ?"""
    for table in (entry.table for entry in entries.select(db, latest, (FRIEND, RECENT))):
        listed = rows(db, table)
        best = next((row for row in listed if row.owner == FRIEND and row.is_won), None)
        # A race is the way to answer, so an unranked run of the player's settles it too.
        results = [entry.result for entry in listed if entry.owner == OWN]
        results += (scores.result_of(run) for run in scores.best_unranked(db, table))
        if best and all(table.order(best.result) < table.order(own) for own in results):
            return best
    return None


def _title_of_empty(db: Connection, table: TableKey) -> str:
    """Only a run can name a level of the user's, and one that does not count will do."""
    tried = runs.select(db, "WHERE mode = ? AND board = ? ORDER BY id DESC LIMIT 1", table[:2])
    return tried[0].title if tried else tr(mode_named(table.mode).label)


def _joined(kept: list[Entry], hosted: Iterable[Entry]) -> list[Entry]:
    """A run that is in both takes the server's date, so that everybody sees ties in one order."""
    unmatched = {_likeness(entry): entry for entry in hosted}
    joined = []
    for entry in sorted(kept, key=lambda entry: entry.order):
        twin = unmatched.pop(_likeness(entry), None)
        joined.append(entry._replace(saved_at=twin.saved_at) if twin else entry)
    return [*joined, *unmatched.values()]


def _likeness(entry: Entry) -> tuple[object, ...]:
    return entry.owner == OWN or entry.name, entry.result, entry.max_length, entry.cards


def _entry_of(db: Connection, run: runs.StoredRun) -> Entry:
    return Entry(
        uid=run.uid,
        mode=run.mode,
        board=run.board,
        speed=run.speed,
        stage=WHOLE_RUN,
        title=run.title,
        owner=OWN,
        name=run.name,
        counts=run.standing == RunKind.RANKED,
        is_won=run.ending == WON,
        time_ms=run.time_ms,
        score=run.score,
        reached=run.stage,
        max_length=run.max_length,
        growth=run.growth,
        poison=run.poison,
        gates=run.gates,
        cards=runs.cards_of(db, run),
        saved_at=run.saved_at,
        code="",
    )


def _is_own(db: Connection, shared: SharedRun) -> bool:
    """Whether the player made this run, under whichever name."""
    table, clause = shared.placing.table, "JOIN records ON run_id = id WHERE seed = ?"
    seed = shared.record.setup.seed
    for run in runs.select(db, f"{clause} ORDER BY id DESC LIMIT ?", (seed, RECENT)):
        with suppress(InputError):
            record, options = runs.load(db, run)
            own = SharedRun.of(record, run.name, options, table.stage or None)
            is_same_board = own.placing.table[:2] == table[:2]
            is_same_revision = record.setup.revision_number == shared.record.setup.revision_number
            if is_same_board and is_same_revision and own.record.moves == shared.record.moves:
                return True
    return False
