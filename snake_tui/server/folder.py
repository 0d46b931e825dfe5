"""What a server keeps on disk: its guests' accounts and folders, its tables and its matches."""

import json
import os
import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from snake_tui.errors import InputError, naming, reason
from snake_tui.formats.documents import MAX_BYTES, parse_document
from snake_tui.formats.match_file import match_text, result_of
from snake_tui.matches.match import Match, MatchRecord
from snake_tui.server import limits
from snake_tui.server.messages import Row
from snake_tui.server.names import folded, plain_name
from snake_tui.server.tables import Tables, dump_row, read_row
from snake_tui.storage.backlog import Backlog
from snake_tui.system.files import read_text, save_file
from snake_tui.system.locks import Lock
from snake_tui.text import printable, quoted
from snake_tui.translation import tr, tr_noop

FORMAT = 1
HOST_ACCOUNT = "host"  # In the place of a key.


class Account(NamedTuple):
    """`proof` shows which password its key has given, and does not reveal it.

    `login` is the name that ssh gave for it the last time.
    """

    name: str
    proof: str = ""
    login: str = ""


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
        """With no key, a new one, to be discarded."""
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
            files = sorted(folder.glob("*.json"), key=lambda it: it.stat().st_mtime)
            for old in files[: -limits.KEPT_MATCHES]:
                old.unlink()

    def _save(self) -> None:
        self._backlog.add(
            self._file, partial(self._write, dict(self.accounts), self.tables.since(0))
        )

    def _write(self, accounts: dict[str, Account], rows: list[Row]) -> None:
        document = {
            "format": FORMAT,
            "accounts": {key: it._asdict() for key, it in accounts.items()},
            "runs": list(map(dump_row, rows)),
        }
        save_file(self._file, json.dumps(document, indent=1) + "\n")

    def _read(self) -> None:
        document = parse_document(read_text(self._file, limit=MAX_BYTES))
        if (found := document.field("format", int)) != FORMAT:
            cause = tr_noop("this is format {found}; this snake-tui reads format {known}")
            raise InputError(tr(cause, found=quoted(found), known=FORMAT))
        with document.reading("accounts"):
            for key, values in document.field("accounts", dict).items():
                name, proof = printable(values["name"]), str(values["proof"])
                self.accounts[key] = Account(name, proof, str(values.get("login", "")))
        keys = {account.name: key for key, account in self.accounts.items()}
        with document.reading("runs"):
            rows = map(read_row, document.field("runs", list))
            self.tables = Tables(row._replace(key=keys.get(row.name, "")) for row in rows)
