"""The way into the database. Writes never wait for the disk; reads do."""

import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from sqlite3 import Connection
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from snake_tui.errors import InputError
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.ranking import Clear, earned_clear, earned_feats
from snake_tui.runs.record import Record
from snake_tui.runs.shared_run import SharedRun
from snake_tui.storage import entries, feats, lives, progress, runs, splits, tables
from snake_tui.storage.backlog import Backlog
from snake_tui.storage.database import BusyError, Database, Job, UnusableError
from snake_tui.storage.places import Places
from snake_tui.storage.runs import Snapshot, StoredRun
from snake_tui.system.locks import Lock
from snake_tui.translation import tr, tr_noop

P = ParamSpec("P")
T = TypeVar("T")

CLOSING_PATIENCE_S = 20.0


class Continuable(NamedTuple):
    """The latest unfinished run that no open game is playing, and how many wait behind it."""

    run: StoredRun
    older: int


class Store:
    """One thread does all the work, in order. `warn` gets news for the player, on that thread."""

    def __init__(self, places: Places, warn: Callable[[str], None]) -> None:
        self._places = places
        self._database = Database(places.database, warn)
        self._claims: dict[str, Lock] = {}
        self._refused: set[str] = set()  # Runs that would not continue, so are not offered again.
        self._backlog = Backlog[Job[None]](
            lambda jobs: self._database.run(lambda db: [job(db) for job in jobs], writes=True),
            lambda error: warn(tr("Cannot save scores. {error}.", error=error)),
        )
        self._thread = self._backlog.thread

    @property
    def failure(self) -> InputError | None:
        return self._backlog.failure

    def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """The answer takes in every earlier write, even one that the disk has refused."""
        return self._thread.submit(self._read, lambda db: query(db, *args, **kwargs)).result()

    def keep(self, attempt: Attempt, name: str, *, give_up: bool = False) -> None:
        """Store an attempt as it stands. Until it is released, no other game may continue it."""
        if attempt.run.ticks == 0:
            return
        uid, stage = attempt.uid, attempt.run.game.stage
        if uid not in self._claims:
            self._claims[uid] = self._lock(uid)
            self._thread.submit(self._claims[uid].acquire)
        self._backlog.add(uid, Snapshot(attempt, name, give_up=give_up).save)
        if clear := earned_clear(attempt.run, attempt.options):
            record = attempt.stage_record
            job = partial(_note_clear, record, clear, name, attempt.options)
            self._backlog.add((uid, stage), job)
        if times := attempt.run.splits:
            self._backlog.add((uid, "splits"), lambda db: splits.note(db, uid, times))
        if done := earned_feats(attempt.run, attempt.options):
            self._backlog.add((uid, "feats"), lambda db: feats.note(db, done, uid))
        figures = attempt.setup.mode.life_figures(attempt.run.game)
        if figures and not attempt.placing.is_practice:
            self.keep_life(lives.StoredLife(uid, attempt.setup.score_table, figures))

    def keep_life(self, life: lives.StoredLife) -> None:
        self._backlog.add((life.uid, "life"), lambda db: lives.note(db, life))

    def write(self, key: str, job: Job[None]) -> None:
        """A later job with the same key replaces one that is still waiting."""
        self._backlog.add(key, job)

    def release(self, uid: str, *, for_good: bool) -> None:
        if claim := self._claims.pop(uid, None):
            self._thread.submit(claim.discard if for_good else claim.release)

    def rename(self, uid: str, name: str) -> None:
        self._backlog.add((uid, "name"), lambda db: runs.rename(db, uid, name))
        self._backlog.add((uid, "entry"), lambda db: entries.rename(db, uid, name))

    def delete(self, run: StoredRun) -> None:
        if run.ending is None:
            self._claim(run.uid)
        self._backlog.add((run.uid, "delete"), lambda db: runs.delete(db, run.uid))
        self.release(run.uid, for_good=True)

    def continuable(self) -> Continuable | None:
        count = self.read(runs.count_unfinished)
        for skip in range(count):
            for run in self.read(runs.unfinished, skip):
                if run.uid not in self._refused and self._lock(run.uid).is_free():
                    return Continuable(run, count - skip - 1)
        return None

    def resume(self, uid: str) -> Attempt:
        """Claim an unfinished run, and play its moves again up to where it was left."""
        self._claim(uid)
        try:
            return self._replayed(uid)
        except InputError:
            self._refused.add(uid)
            self.release(uid, for_good=False)
            raise

    def close(self) -> bool:
        """Finish writing, and say whether everything is on disk."""
        deadline = time.monotonic() + CLOSING_PATIENCE_S
        while not self._backlog.close():
            if not isinstance(self.failure, BusyError) or time.monotonic() > deadline:
                break
        for claim in self._claims.values():
            claim.release()
        return not self._backlog.waiting

    def _replayed(self, uid: str) -> Attempt:
        # Read only now: another game may have played on since the run was listed.
        run = self.read(runs.by_uid, uid)
        if run is None or run.ending is not None:
            raise InputError(tr("That run has been finished in another window."))
        try:
            record, options = self.read(runs.load, run)
        except InputError as error:
            raise _cannot_continue(run, error.cause) from None
        attempt = Attempt(record.setup, options, moves=record.moves, uid=uid)
        if not run.agrees_with(attempt.run):  # The next save would replace the stored result.
            raise _cannot_continue(run, tr("its moves do not give the result that was saved"))
        return attempt

    def _lock(self, uid: str) -> Lock:
        return Lock(self._places.locks / "".join(filter(str.isalnum, uid)))

    def _claim(self, uid: str) -> None:
        claim = self._lock(uid)
        if not self._thread.submit(claim.acquire).result():
            raise InputError(tr("That run is being played in another window."))
        self._claims[uid] = claim

    def _read(self, query: Job[T]) -> T:
        self._backlog.flush()
        if not self._backlog.waiting:
            try:
                return self._database.run(query)
            except UnusableError as error:
                self._backlog.fail(error)
        with closing(self._database.in_memory()) as memory:
            for job in self._backlog.waiting:
                job(memory)
            return query(memory)


def _cannot_continue(run: StoredRun, why: str) -> InputError:
    news = tr_noop(
        "That run cannot be continued: {why}. It stays in Records, with its {score:,} points."
    )
    return InputError(tr(news, why=why, score=run.score))


def _note_clear(
    record: Record, clear: Clear, name: str, options: PlayOptions, db: Connection
) -> None:
    progress.note_clear(db, record, clear)
    tables.add_own_clear(db, SharedRun.of(record, name, options, record.setup.first_stage))
