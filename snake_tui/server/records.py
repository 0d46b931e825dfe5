"""A server's accounts and tables in its database, and in the file that version 1.2 kept them in."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from msgspec import Struct

from snake_tui.errors import InputError, naming
from snake_tui.formats.codes.contents import decode
from snake_tui.storage import entries
from snake_tui.storage.database import Database
from snake_tui.storage.entries import Entry
from snake_tui.system.documents import MAX_BYTES, converted, parse_document, read_document
from snake_tui.system.files import read_text, unused_path
from snake_tui.text import printable
from snake_tui.translation import tr

DATABASE, OLDER_FILE, OLDER_FORMAT = "server.db", "server.json", 1


class Account(NamedTuple):
    """A guest's account. `proof` shows which password its key gave, and does not reveal it.

    `login` is the name that ssh gave for it the last time.
    """

    name: str
    proof: str = ""
    login: str = ""


def keyless_owner(name: str) -> str:
    """The owner of the runs of a guest who has no account."""
    return f"no key: {name}"


def accounts(db: Connection) -> dict[str, Account]:
    rows = db.execute("SELECT key, name, proof, login FROM accounts ORDER BY rowid")
    return {key: Account(printable(name), proof, login) for key, name, proof, login in rows}


def register(db: Connection, key: str, account: Account) -> None:
    db.execute("REPLACE INTO accounts VALUES (?, ?, ?, ?)", (key, *account))


def forget(db: Connection, key: str) -> None:
    db.execute("DELETE FROM accounts WHERE key = ?", (key,))
    db.execute("DELETE FROM entries WHERE owner = ?", (key,))


def keep_only(db: Connection, wanted: Iterable[Entry]) -> None:
    """Replace the stored entries with the wanted ones, writing only what differs."""
    stored, wanted = set(entries.select(db)), list(wanted)
    for entry in stored.difference(wanted):
        entries.delete(db, entry.uid)
    for entry in wanted:
        if entry not in stored:
            entries.add(db, entry)


class _OlderFile(Struct):
    accounts: dict[str, Any]
    runs: list[Any]


class _OlderAccount(Struct):
    name: str
    proof: str = ""
    login: str = ""


class _OlderRun(Struct):
    name: str
    code: str


def take_in_older_file(folder: Path, database: Database, log: Callable[[str], None]) -> None:
    """Move what `server.json` holds into the database, and `log` how many bad rows were left out.

    The file is then kept under another name. One that cannot be read at all raises `InputError`.
    """
    if not os.path.lexists(path := folder / OLDER_FILE):
        return
    with naming(path):
        document = parse_document(read_text(path, limit=MAX_BYTES))
        file = read_document(document, _OlderFile, OLDER_FORMAT)
    found: dict[str, Account] = {}
    runs: list[Entry] = []
    for key, values in file.accounts.items():
        with suppress(InputError):
            older = converted(values, _OlderAccount)
            found[key] = Account(printable(older.name), older.proof, older.login)
    keys = {account.name: key for key, account in found.items()}
    for values in file.runs:
        with suppress(InputError):
            run = converted(values, _OlderRun)
            name = printable(run.name)
            owner = keys.get(name) or keyless_owner(name)
            runs.append(Entry.of(replace(decode(run.code), name=name), owner))

    def store(db: Connection) -> None:
        for key, account in found.items():
            register(db, key, account)
        for entry in runs:
            entries.add(db, entry)

    database.run(store, writes=True)
    with suppress(OSError):  # Then it is taken in again, which changes nothing.
        path.rename(unused_path(folder, "server older", ".json"))
    if left_out := len(file.accounts) + len(file.runs) - len(found) - len(runs):
        log(tr("Rows of server.json that could not be read: {count}", count=left_out))
