"""Runs in and out of the database."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from operator import index
from sqlite3 import Connection
from typing import Any, NamedTuple, get_type_hints

from snake_tui.engine import Status
from snake_tui.engine.solo import RULES_VERSION
from snake_tui.errors import InputError, NewerVersionError
from snake_tui.levels import dump_level
from snake_tui.levels.reader import read_level
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes import checked_name, mode_named
from snake_tui.runs.options import Opponent, PlayOptions, RunKind, Speed
from snake_tui.runs.record import MOVE_OF, Record
from snake_tui.runs.run import Run
from snake_tui.runs.setup import Setup
from snake_tui.runs.table_info import TableInfo
from snake_tui.runs.wording import QUIT, WON
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop


class StoredRun(NamedTuple):
    """A row of `runs`. `ending` is `won`, `quit`, a cause of death, or `None` if unfinished."""

    id: int
    uid: str
    mode: str
    board: str
    speed: str
    title: str
    standing: str
    name: str
    started_at: str
    saved_at: str
    ending: str | None
    stage: int
    score: int
    max_length: int
    growth: int
    poison: int
    gates: int
    ticks: int
    time_ms: int

    @property
    def table_info(self) -> TableInfo:
        return mode_named(self.mode).table_info(self.board, self.title)

    @property
    def local_date(self) -> str:
        return local_date(self.saved_at)

    def agrees_with(self, replayed: Run) -> bool:
        """Whether this unfinished run's moves, played again, have led to what was stored."""
        # Not the stage or the longest length, which may be those of a stage with no move yet.
        figures = ("score", "growth", "poison", "gates", "ticks", "time_ms")
        return not replayed.is_over and all(
            getattr(self, name) == getattr(replayed.totals, name) for name in figures
        )


def local_date(stored_time: str) -> str:
    return datetime.fromisoformat(stored_time).astimezone().date().isoformat()


_TYPES = tuple(get_type_hints(StoredRun).values())


def checked(row: Sequence[Any]) -> StoredRun:
    """A row as a run. Raises `ValueError` for one that we cannot have written."""
    run = StoredRun(*row)
    checked_name(run.mode), Speed(run.speed), RunKind(run.standing)
    if not (all(map(isinstance, run, _TYPES)) and run.local_date):
        raise ValueError("a value has the wrong type")
    return run


class Snapshot:
    """An attempt as it stands, taken quickly so that another thread can store it."""

    def __init__(self, attempt: Attempt, name: str, *, give_up: bool = False) -> None:
        game = attempt.run.game
        ending = QUIT if give_up else None
        if attempt.run.is_over:
            ending = WON if game.status is Status.WON else game.cause
        self._record, self._options = attempt.record, attempt.options
        self._cards = attempt.run.card_names
        goes_on_to_next_stage = attempt.run.is_between_stages and not give_up
        self._row = {
            **attempt.run.totals._asdict(),
            **dict(zip(("head_x", "head_y"), game.snake.head, strict=True)),
            "uid": attempt.uid,
            "name": name,
            "standing": attempt.placing.kind,
            "saved_at": now(),
            "ending": ending,
            "stage": game.stage + 1 if goes_on_to_next_stage else game.stage,
        }

    def save(self, db: Connection) -> None:
        changes = ", ".join(f"{column} = :{column}" for column in self._row)
        if db.execute(f"UPDATE runs SET {changes} WHERE uid = :uid", self._row).rowcount:
            db.execute(
                """UPDATE records SET moves = ?, has_hint = ?, cards = ?
                WHERE run_id = (SELECT id FROM runs WHERE uid = ?)""",
                (self._record.moves, self._options.has_hint, self._cards, self._row["uid"]),
            )
        else:
            self._insert(db)

    def _insert(self, db: Connection) -> None:
        setup, options = self._record.setup, self._options
        row = self._row | {
            "mode": setup.mode.name,
            "board": setup.score_table,
            "speed": options.speed,
            "title": setup.title,
            "started_at": self._row["saved_at"],
        }
        values = ", ".join(f":{column}" for column in row)
        run_id = db.execute(f"INSERT INTO runs ({', '.join(row)}) VALUES ({values})", row).lastrowid
        texts = json.dumps([dump_level(level) for level in setup.levels])
        digest = hashlib.sha256(texts.encode()).hexdigest()
        db.execute("INSERT OR IGNORE INTO level_sets VALUES (?, ?)", (digest, texts))
        start = (run_id, setup.rules, digest, setup.seed, setup.first_stage)
        db.execute(
            "INSERT INTO records VALUES (?, ?, ?, ?, ?, ?, NULL, ?, ?, ?, ?, ?, ?)",
            (
                *start,
                options.real_tick_ms,
                self._record.moves,
                json.dumps(options.ghosts),
                setup.mode_data,
                options.has_hint,
                self._cards,
                options.has_chosen_seed,
            ),
        )


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


def select(db: Connection, clause: str, values: Sequence[object] = ()) -> list[StoredRun]:
    rows = db.execute(f"SELECT {', '.join(StoredRun._fields)} FROM runs {clause}", values)
    return list(map(checked, rows))


def by_uid(db: Connection, uid: str) -> StoredRun | None:
    return next(iter(select(db, "WHERE uid = ?", (uid,))), None)


def by_id(db: Connection, run_id: int) -> StoredRun | None:
    return next(iter(select(db, "WHERE id = ?", (run_id,))), None)


def unfinished(db: Connection, skip: int) -> list[StoredRun]:
    """One run at most, counting back from the one most lately played. Practice comes last."""
    order = "ORDER BY standing = 'practice', saved_at DESC"
    return select(db, f"WHERE ending IS NULL {order} LIMIT 1 OFFSET ?", (skip,))


def count_unfinished(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM runs WHERE ending IS NULL").fetchone()[0])


def history(
    db: Connection, order: str = "id", descending: bool = True, limit: int = -1, skip: int = 0
) -> list[StoredRun]:
    if order not in StoredRun._fields:
        raise ValueError(f"runs have no {order}")
    way = "DESC" if descending else "ASC"
    return select(db, f"ORDER BY {order} {way}, id DESC LIMIT ? OFFSET ?", (limit, skip))


def load(db: Connection, run: StoredRun) -> tuple[Record, PlayOptions]:
    row = db.execute(
        """SELECT rules, texts_json, seed, first_stage, real_tick_ms, ghost_moves, moves, ghosts,
        has_hint, has_chosen_seed, options FROM records JOIN level_sets ON digest = levels_digest
        WHERE run_id = ?""",
        (run.id,),
    ).fetchone()
    place = tr("run {id}", id=run.id)
    if row is None:
        raise InputError(tr("it is no longer stored"), place=place)
    rules, texts, seed, first_stage, real_tick_ms, ghost_moves, moves, stored_ghosts = row[:-3]
    has_hint, has_chosen_seed, mode_data = row[-3:]
    if isinstance(rules, int) and rules > RULES_VERSION:
        cause = tr_noop("it has rules version {found}; this snake-tui plays up to {known}")
        raise InputError(tr(cause, found=rules, known=RULES_VERSION), place=place)
    try:
        levels = tuple(map(read_level, json.loads(texts)))
        setup = Setup(
            mode_named(run.mode), levels, seed, first_stage, rules, mode_data=mode_data or ""
        )
        listed = [("", seed, ghost_moves)] if ghost_moves else json.loads(stored_ghosts or "[]")
        ghosts = tuple(
            Opponent(printable(name), index(own_seed), turns) for name, own_seed, turns in listed
        )
        is_sound = (
            MOVE_OF.keys() >= set(moves + "".join(ghost.moves for ghost in ghosts))
            and {type(rules), type(seed), type(first_stage), type(real_tick_ms or 1)} == {int}
            and min(rules, first_stage, run.stage, real_tick_ms or 1) >= 1
            and max(first_stage, run.stage) <= setup.last_stage
        )
        if not is_sound:
            raise ValueError
        setup = setup.mode.storing.from_store(setup, run.board)
        options = PlayOptions(
            speed=Speed(run.speed),
            kind=RunKind(run.standing),
            real_tick_ms=real_tick_ms,
            has_hint=bool(has_hint),
            has_chosen_seed=bool(has_chosen_seed),
            ghosts=ghosts,
        )
    except NewerVersionError as error:
        raise InputError(error.cause, place=place) from None
    except (ValueError, TypeError, RecursionError, InputError):
        raise InputError(tr("its record is damaged"), place=place) from None
    return Record(setup, moves), options


def load_by_uid(db: Connection, uid: str) -> tuple[Record, PlayOptions]:
    if (run := by_uid(db, uid)) is None:
        raise InputError(tr("it is no longer stored"))
    return load(db, run)


def cards_of(db: Connection, run: StoredRun) -> str:
    """The names of a Descent's cards. One from version 1.2 is played again to find them."""
    if not mode_named(run.mode).deck:
        return ""
    for (cards,) in db.execute("SELECT cards FROM records WHERE run_id = ?", (run.id,)):
        if isinstance(cards, str):
            return cards
    with suppress(InputError):
        return _cards_played(load(db, run)[0])
    return ""


@lru_cache(64)
def _cards_played(record: Record) -> str:
    return record.play().card_names


def rename(db: Connection, uid: str, name: str) -> None:
    db.execute("UPDATE runs SET name = ? WHERE uid = ?", (name, uid))


def delete(db: Connection, uid: str) -> None:
    db.execute("DELETE FROM records WHERE run_id = (SELECT id FROM runs WHERE uid = ?)", (uid,))
    db.execute("DELETE FROM splits WHERE run_uid = ?", (uid,))
    db.execute("DELETE FROM lives WHERE uid = ?", (uid,))
    db.execute("DELETE FROM runs WHERE uid = ?", (uid,))
