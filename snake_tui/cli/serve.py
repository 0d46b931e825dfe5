"""The `serve` command."""

import asyncio
import os
import socket
import sys
import time
from argparse import ArgumentTypeError, Namespace
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from getpass import getpass
from pathlib import Path

from snake_tui.cli.output import print_line, print_note, print_table
from snake_tui.cli.values import line
from snake_tui.errors import InputError
from snake_tui.server import records
from snake_tui.server.folder import ServerFolder
from snake_tui.server.hosting import check_can_host
from snake_tui.server.messages import Invitation
from snake_tui.server.ssh import passwords
from snake_tui.storage import entries
from snake_tui.storage.database import Database
from snake_tui.storage.places import Places
from snake_tui.system.files import MEGABYTE, read_text
from snake_tui.translation import tr

GAME_COMMAND = sys.executable, "-P", "-m", "snake_tui.cli.visit"


def run(arguments: Namespace) -> int:
    check_can_host()
    if sys.platform == "win32":  # For the type checker: the line above has refused.
        return 2
    from snake_tui.server.ssh import server

    folder, host = Places.find().server, None
    if arguments.new_password:
        return _change_password(folder)
    if arguments.accounts:
        return _list_accounts(folder)
    if arguments.forget:
        return _forget(folder, arguments.forget)
    if arguments.link:
        number, _, name = arguments.link.partition(":")
        host = server.Host(socket.socket(fileno=int(number)), name)
    options = server.Options(
        folder=folder,
        address=arguments.host,
        port=arguments.port,
        password="" if arguments.open else arguments.password,
        most_guests=arguments.guests,
        game_command=GAME_COMMAND,
        host=host,
    )

    def announce(invitation: Invitation) -> None:
        kept_in = passwords.file_in(folder) if options.password is None else None
        printer.submit(_print, *_lines(invitation, kept_in))
        if host:  # Its game takes the end of our errors to mean that there were none.
            os.dup2(os.open(os.devnull, os.O_WRONLY), 2)

    def log(news: str) -> None:
        printer.submit(_print, f"{time.strftime('%Y-%m-%d %H:%M:%S')} {news}")

    with ThreadPoolExecutor(1) as printer:  # A terminal that is not reading must not stop a match.
        asyncio.run(server.serve(options, announce, log))
    return 0


def _list_accounts(folder: Path) -> int:
    """This needs no lock, so it works while the server runs."""
    database = Database(folder / records.DATABASE, print_note)
    records.take_in_older_file(folder, database, print_note)
    accounts = database.run(records.accounts) if database.path.exists() else {}
    owners = Counter(entry.owner for entry in database.run(entries.select)) if accounts else {}
    rows = [(one.name, one.login, key[:12], owners.get(key, 0)) for key, one in accounts.items()]
    if rows:
        print_table((tr("Name"), tr("Login"), tr("Key"), tr("Runs")), rows)
    else:
        print_line(tr("There are no accounts yet."))
    return 0


def _forget(path: Path, name: str) -> int:
    """A server that is running holds the folder's lock, and this then refuses."""
    with closing(ServerFolder(path, print_note)) as folder:
        if not folder.forget(name):
            raise InputError(tr("no account has that name; --accounts lists them"), source=name)
    print_line(tr("{name} is forgotten, with their runs and their folder.", name=name))
    return 0


def _change_password(folder: Path) -> int:
    try:
        if sys.stdin.isatty():
            typed = getpass(tr("New password, or just Enter to have one made up:") + " ").strip()
        else:
            typed = read_text(None, limit=MEGABYTE).strip()
        password = line(typed) if typed else passwords.made_up()
    except (ArgumentTypeError, EOFError) as error:
        raise InputError(str(error) or tr("nothing was typed"), place=tr("Password")) from None
    passwords.keep(folder, password)
    shown = _password_line(password, passwords.file_in(folder))
    _print(shown, tr("It holds from the next time that the server starts."))
    return 0


def _lines(invitation: Invitation, password_file: Path | None) -> list[str]:
    lines = [tr("Send your friends this line: {command}", command=invitation.command)]
    if others := ", ".join(invitation.other_addresses):
        lines.append(tr("If that address does not work, try: {addresses}", addresses=others))
    return [
        *lines,
        _password_line(invitation.password, password_file),
        tr("Fingerprint: {fingerprint}", fingerprint=invitation.fingerprint),
        tr("Ctrl+C stops the server."),
    ]


def _password_line(password: str, file: Path | None) -> str:
    """Output that is not a terminal is a log, which others may read."""
    if not password:
        return tr("There is no password.")
    if sys.stdout.isatty():
        return tr("Password: {password}", password=password)
    if file:
        return tr("The password is in {path}", path=file)
    return tr("The password is the one that was given.")


def _print(*lines: str) -> None:
    for text in lines:
        print_line(text)
    sys.stdout.flush()
