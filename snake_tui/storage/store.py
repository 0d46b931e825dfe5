"""The way into the database. Writes never wait for the disk, and are retried until they hold."""

import time
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from sqlite3 import Connection
from threading import Lock as ThreadLock
from typing import Concatenate, ParamSpec, TypeVar

from snake_tui.engine import Status
from snake_tui.errors import InputError
from snake_tui.play.attempt import Attempt, Standing
from snake_tui.play.setup import Mode
from snake_tui.storage import runs, scores
from snake_tui.storage.database import UNUSABLE, Database, Job, NewerDatabaseError
from snake_tui.storage.locks import Lock, is_busy
from snake_tui.storage.places import Places
from snake_tui.storage.runs import Snapshot, StoredRun
from snake_tui.text import reason

P = ParamSpec("P")
T = TypeVar("T")

CLOSING_PATIENCE_S = 20.0


class Store:
    """One thread does all the work, in order. `tell` gets news for the player, on that thread."""

    def __init__(self, places: Places, tell: Callable[[str], None]) -> None:
        self._places = places
        self._tell = tell
        self._database = Database(places.database, tell)
        self._worker = ThreadPoolExecutor(1, "storage")
        self._unsaved: dict[Hashable, Job[None]] = {}
        self._unsaved_guard = ThreadLock()
        self._is_flush_queued = False
        self._claims: dict[str, Lock] = {}
        self.failure: Exception | None = None

    def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """The answer takes in every earlier write, even one that the disk has refused."""
        return self._worker.submit(self._read, lambda db: query(db, *args, **kwargs)).result()

    def keep(self, attempt: Attempt, name: str, *, give_up: bool = False) -> None:
        """Store an attempt as it stands. Until it is released, no other game may continue it."""
        if attempt.run.ticks == 0:
            return
        uid, game = attempt.uid, attempt.run.game
        if uid not in self._claims:
            self._claims[uid] = self._lock(uid)
            self._worker.submit(self._claims[uid].acquire)
        self._write(uid, Snapshot(attempt, name, give_up=give_up).save)
        counts = attempt.setup.mode is Mode.CAMPAIGN and attempt.terms.standing != Standing.PRACTICE
        if counts and game.status is Status.WON and game.level.mission:
            clear = scores.Clear(game.level.mission.stars(game.time_ms), game.time_ms)
            self._write((uid, game.stage), lambda db: scores.note_clear(db, game.stage, clear))

    def release(self, uid: str, *, for_good: bool) -> None:
        if claim := self._claims.pop(uid, None):
            self._worker.submit(claim.discard if for_good else claim.release)

    def rename(self, uid: str, name: str) -> None:
        self._write((uid, "name"), lambda db: runs.rename(db, uid, name))

    def delete(self, run: StoredRun) -> None:
        if run.ending is None:
            self._claim(run.uid)
        self._write((run.uid, "delete"), lambda db: runs.delete(db, run.uid))
        self.release(run.uid, for_good=True)

    def continuable(self) -> list[StoredRun]:
        """Unfinished runs that no open game is playing, the latest first."""
        return [run for run in self.read(runs.unfinished) if self._lock(run.uid).is_free()]

    def resume(self, uid: str) -> Attempt:
        self._claim(uid)
        try:
            # Read only now: another game may have played on since the run was listed.
            run = self.read(runs.by_uid, uid)
            if run is None or run.ending is not None:
                raise InputError("That run has been finished in another window.")
            record, terms = self.read(runs.load, run)
        except InputError:
            self.release(uid, for_good=False)
            raise
        return Attempt(record.setup, terms, moves=record.moves, uid=uid)

    def close(self) -> bool:
        """Finish writing, and say whether everything is on disk."""
        self._worker.shutdown()
        deadline = time.monotonic() + CLOSING_PATIENCE_S
        self._flush()
        while self._unsaved and self.failure and is_busy(self.failure):
            if time.monotonic() > deadline:
                break
            self._flush()
        for claim in self._claims.values():
            claim.release()
        return not self._unsaved

    def _lock(self, uid: str) -> Lock:
        return Lock(self._places.locks / "".join(filter(str.isalnum, uid)))

    def _claim(self, uid: str) -> None:
        claim = self._lock(uid)
        if not self._worker.submit(claim.acquire).result():
            raise InputError("That run is being played in another window.")
        self._claims[uid] = claim

    def _write(self, key: Hashable, job: Job[None]) -> None:
        """A later job replaces an earlier one with the same key."""
        with self._unsaved_guard:
            self._unsaved[key] = job
            if not self._is_flush_queued:
                self._is_flush_queued = True
                self._worker.submit(self._flush)

    def _flush(self) -> None:
        with self._unsaved_guard:
            self._is_flush_queued = False
            batch = dict(self._unsaved)
        if not batch:
            return
        try:
            self._database.run(lambda db: [job(db) for job in batch.values()], writes=True)
        except UNUSABLE as error:
            self._fail(error)
            return
        self.failure = None
        with self._unsaved_guard:
            self._unsaved = {k: job for k, job in self._unsaved.items() if batch.get(k) is not job}

    def _read(self, query: Job[T]) -> T:
        self._flush()
        if not self._unsaved:
            try:
                return self._database.run(query)
            except UNUSABLE as error:
                self._fail(error)
        with closing(self._database.in_memory()) as memory:
            for job in list(self._unsaved.values()):
                job(memory)
            return query(memory)

    def _fail(self, error: Exception) -> None:
        if self.failure is None:
            why = f"{self._database.path}: {reason(error)}"
            why = str(error) if isinstance(error, NewerDatabaseError) else why
            self._tell(f"Cannot save scores. {why}.")
        self.failure = error
