"""What a server keeps on disk: its guests' accounts and folders, its tables and its matches."""

import os
import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from msgspec import Struct

from snake_tui.errors import InputError, naming, reason
from snake_tui.formats.match_file import match_text, result_of
from snake_tui.matches.match import Match, MatchRecord
from snake_tui.runs.modes import MODES
from snake_tui.runs.race import RunResult
from snake_tui.runs.shared_run import TableKey
from snake_tui.server import limits
from snake_tui.server.messages import Row
from snake_tui.server.names import folded, plain_name
from snake_tui.server.tables import Tables
from snake_tui.storage.backlog import Backlog
from snake_tui.system.documents import (
    MAX_BYTES,
    dump_document,
    not_ours,
    parse_document,
    read_document,
)
from snake_tui.system.files import read_text, save_file
from snake_tui.system.locks import Lock
from snake_tui.text import printable
from snake_tui.translation import tr

FORMAT = 1
HOST_ACCOUNT = "host"  # In the place of a key.


@dataclass(frozen=True)
class Account:
    """A guest's account. `proof` shows which password its key gave, and does not reveal it.

    `login` is the name that ssh gave for it the last time.
    """

    name: str
    proof: str = ""
    login: str = ""


class _StoredRow(Struct):
    """A name, the fields of a `TableKey` and of a `RunResult`, and a code."""

    name: str
    mode: str
    board: str
    stored_title: str
    first_stage: int
    last_stage: int
    is_won: bool
    time_ms: int
    score: int
    code: str


class _ServerFile(Struct):
    format: int
    accounts: dict[str, Account]
    runs: list[_StoredRow]


class ServerFolder:
    """One server at a time may use it. Writes never wait for the disk; `log` hears of failures."""

    def __init__(self, path: Path, log: Callable[[str], None]) -> None:
        self.path, self._file, self._temporary = path, path / "server.json", path / "temporary"
        self.accounts: dict[str, Account] = {}
        self.tables = Tables()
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
        if os.path.lexists(self._file):
            with naming(self._file):
                self._read()
        shutil.rmtree(self._temporary, ignore_errors=True)  # Left by a server that was killed.

    def close(self) -> None:
        is_written = self._backlog.close()
        self._lock.release()
        if not is_written and self._backlog.failure:
            raise self._backlog.failure

    def guest_folder(self, key: str | None) -> Path:
        """A guest's own folder. One who has no key gets a new one, to be discarded."""
        folder = self.path / "guests" / key if key else self._temporary
        folder.mkdir(parents=True, exist_ok=True)
        return folder if key else Path(tempfile.mkdtemp(dir=folder))

    def discard(self, folder: Path) -> None:
        self._backlog.add(folder, partial(shutil.rmtree, folder, ignore_errors=True))

    def knows_login(self, login: str) -> bool:
        """Whether a guest's account has come under this login name, or is called so."""
        return any(
            login == account.login or folded(plain_name(login)) == folded(account.name)
            for key, account in self.accounts.items()
            if key != HOST_ACCOUNT
        )

    def register(self, key: str, account: Account) -> None:
        if self.accounts.get(key) != account:
            self.accounts[key] = account
            self.tables.rename(key, account.name)
            self._save()

    def enter(self, row: Row) -> None:
        if self.tables.enter(row):
            self._save()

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

    def _save(self) -> None:
        self._backlog.add(
            self._file, partial(self._write, dict(self.accounts), self.tables.since(0))
        )

    def _write(self, accounts: dict[str, Account], rows: list[Row]) -> None:
        runs = [_StoredRow(row.name, *row.table_key, *row.result, row.code) for row in rows]
        save_file(self._file, dump_document(_ServerFile(FORMAT, accounts, runs), indent=1))

    def _read(self) -> None:
        document = parse_document(read_text(self._file, limit=MAX_BYTES))  # A host may edit it.
        file = read_document(document, _ServerFile, FORMAT)
        for key, account in file.accounts.items():
            self.accounts[key] = replace(account, name=printable(account.name))
        keys = {account.name: key for key, account in self.accounts.items()}
        for run in file.runs:
            if run.mode not in MODES:
                raise not_ours("runs")
            table = TableKey(run.mode, run.board, run.stored_title, run.first_stage, run.last_stage)
            result = RunResult(run.is_won, run.time_ms, run.score)
            self.tables.enter(Row(table, result, run.code, run.name, keys.get(run.name, "")))
