"""What a server keeps on disk: its guests' accounts and folders, its tables and its matches."""

import asyncio
import shutil
import tempfile
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path

from snake_tui.errors import InputError, reason
from snake_tui.formats.match_file import match_text, result_of
from snake_tui.matches.match import Match, MatchRecord
from snake_tui.server import limits, records
from snake_tui.server.names import folded, plain_name
from snake_tui.server.records import Account
from snake_tui.server.tables import Tables
from snake_tui.storage import entries
from snake_tui.storage.backlog import Backlog
from snake_tui.storage.database import Database, Job
from snake_tui.storage.entries import Entry
from snake_tui.system.files import save_file
from snake_tui.system.locks import Lock
from snake_tui.translation import tr

HOST_ACCOUNT = "host"  # In the place of a key.


class ServerFolder:
    """A server's data folder, which one server at a time may use.

    Writes never wait for the disk. Their failures go to `log`.
    """

    def __init__(self, path: Path, log: Callable[[str], None]) -> None:
        self.path = path
        self._temporary = path / "temporary"
        self._database = Database(path / records.DATABASE, log)
        self._lock = Lock(path / "lock")
        self._backlog = Backlog[Callable[[], object]](
            lambda jobs: [job() for job in jobs], lambda error: log(str(error))
        )
        try:
            path.mkdir(0o700, parents=True, exist_ok=True)
        except OSError as error:
            cause = tr("cannot be saved ({reason})", reason=reason(error))
            raise InputError(cause, source=str(path)) from None
        if not self._lock.acquire():
            raise InputError(tr("a server is already running from this folder"), source=str(path))
        try:
            records.take_in_older_file(path, self._database, log)
            self.accounts = self._database.run(records.accounts)
            self.tables = Tables(self._database.run(entries.select))
        except InputError:
            self._lock.release()
            raise
        shutil.rmtree(self._temporary, ignore_errors=True)  # Left by a server that was killed.

    def close(self) -> None:
        is_written = self._backlog.close()
        self._lock.release()
        if not is_written and self._backlog.failure:
            raise self._backlog.failure

    @asynccontextmanager
    async def guest_folder(self, key: str | None) -> AsyncIterator[Path]:
        """A guest's own folder, for one visit.

        A new one is removed afterward, unless the guest then has an account. Leaving the block
        waits for that, as the same key may be about to ask for the folder again.
        """
        if key:
            folder = self.path / "guests" / key
            is_new = not folder.exists()
            folder.mkdir(parents=True, exist_ok=True)
        else:
            self._temporary.mkdir(exist_ok=True)
            folder = Path(tempfile.mkdtemp(dir=self._temporary))
            is_new = True
        try:
            yield folder
        finally:
            if is_new and key not in self.accounts:
                await asyncio.to_thread(shutil.rmtree, folder, ignore_errors=True)

    def knows_login(self, login: str) -> bool:
        """Whether a guest's account last came with this login name, or has it as its name."""
        return any(
            login == account.login or folded(plain_name(login)) == folded(account.name)
            for key, account in self.accounts.items()
            if key != HOST_ACCOUNT
        )

    def register(self, key: str, account: Account) -> None:
        if self.accounts.get(key) != account:
            self.accounts[key] = account
            self.tables.rename(key, account.name)
            self._write(key, lambda db: records.register(db, key, account))
            self._save_tables()

    def forget(self, name: str) -> bool:
        """Remove the account of this name, its entries and its folder, and say if there was one."""
        names = {key: folded(account.name) for key, account in self.accounts.items()}
        keys = [key for key in names if names[key] == folded(name)]
        for key in keys:
            del self.accounts[key]
            self._write(key, partial(records.forget, key=key))
            shutil.rmtree(self.path / "guests" / key, ignore_errors=True)
        return bool(keys)

    def enter(self, entry: Entry) -> bool:
        """Enter a run in its table, and say whether it has taken a place there."""
        if is_placed := self.tables.enter(entry):
            self._save_tables()
        return is_placed

    def keep_match(self, match: Match) -> None:
        job = partial(self._write_match, match.record, result_of(match))
        self._backlog.add(match.lineup.id, job)

    def _write_match(self, record: MatchRecord, result: dict[str, object]) -> None:
        folder = self.path / "matches"
        save_file(folder / f"{record.lineup.id}.json", match_text(record, result))
        with suppress(OSError):
            files = sorted(folder.glob("*.json"), key=lambda path: path.stat().st_mtime)
            for old in files[: -limits.KEPT_MATCHES]:
                old.unlink()

    def _save_tables(self) -> None:
        self._write(Tables, partial(records.keep_only, wanted=self.tables.since(0)))

    def _write(self, what: object, job: Job[None]) -> None:
        self._backlog.add(what, partial(self._database.run, job, writes=True))
