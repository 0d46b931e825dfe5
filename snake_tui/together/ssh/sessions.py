"""A guest's session, from its request to the parting words: who may play, and as whom."""

import asyncio
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from snake_tui.errors import InputError, reason
from snake_tui.together import limits
from snake_tui.together.folder import Account, ServerFolder
from snake_tui.together.hub import Hub
from snake_tui.together.messages import Welcome
from snake_tui.together.names import unused_name
from snake_tui.together.ssh.connection import Connection
from snake_tui.together.ssh.passwords import Password
from snake_tui.translation import tr

assert sys.platform != "win32"

from snake_tui.together.ssh.game_process import GameProcess  # noqa: E402
from snake_tui.together.ssh.prompt import ask_for_password  # noqa: E402
from snake_tui.together.ssh.relay import Session, is_too_large, relay, size_of  # noqa: E402

PARTING_S = 2.0


class _Guest(NamedTuple):
    name: str
    connection: Connection
    has_left: asyncio.Event


class Sessions:
    """`game_command` starts a guest's game."""

    def __init__(
        self,
        folder: ServerFolder,
        hub: Hub,
        password: Password,
        game_command: Sequence[str],
        most_guests: int,
        log: Callable[[str], None],
    ) -> None:
        self._folder, self._hub, self._password, self._log = folder, hub, password, log
        self._game_command, self._most_guests = game_command, most_guests
        self._guests: dict[str, _Guest] = {}
        self.running: set[asyncio.Task[None]] = set()

    def open(self, session: Session) -> None:
        """In a task of our own: asyncssh's would be cancelled before the game had been stopped."""
        connection = Connection.of(session.get_extra_info("connection"))
        if connection.has_session or connection.ending.done():
            session.exit(1)
            return
        connection.has_session = True
        self.running.add(task := asyncio.create_task(self._run(session, connection)))
        task.add_done_callback(self.running.discard)

    async def _run(self, session: Session, connection: Connection) -> None:
        try:
            _check_request(session)
            await self._check_password(session, connection)
            status, words = 0, await self._play(session, connection)
        except InputError as refusal:
            status, words = 1, str(refusal)
            self._log(tr("Refused {address}: {why}", address=connection.address, why=words))
        with suppress(OSError):
            stream = session.stdout if session.term_type is not None else session.stderr
            stream.write(f"{words}\r\n".encode() if words else b"")
            session.exit(status)
        with suppress(TimeoutError):  # A client that reads hangs up by itself.
            await asyncio.wait_for(connection.ssh.wait_closed(), PARTING_S)
        connection.abort()

    async def _check_password(self, session: Session, connection: Connection) -> None:
        password, key = self._password, connection.key
        account = self._folder.accounts.get(key or "")
        is_known = key and account and account.proof == password.proof(key)
        if not password.text or connection.gave_password or is_known:
            return
        await ask_for_password(session, connection, password, self._log)

    async def _play(self, session: Session, connection: Connection) -> str:
        key, address = connection.key, connection.address
        wanted = session.get_extra_info("username")
        await self._make_way(key or self._keyless_identity(wanted, address))
        if len(self._guests) >= self._most_guests:
            raise InputError(
                tr("The server is full: its limit is {limit}.", limit=self._most_guests)
            )
        name = self._name(key, wanted)
        identity = key or self._keyless_identity(name, address)
        guest = self._guests[identity] = _Guest(name, connection, asyncio.Event())
        connection.is_logged_in = True
        self._log(tr("{name} came from {address}", name=name, address=address))
        try:
            is_orderly = await self._run_game(session, guest, identity)
        except OSError as error:
            raise InputError(tr("The game could not start: {why}", why=reason(error))) from None
        finally:
            del self._guests[identity]
            guest.has_left.set()
            self._log(tr("{name} left. {why}", name=name, why=connection.why_ended).strip())
        if not is_orderly:
            raise InputError(tr("The game has crashed. Connect again to go on."))
        return connection.why_ended

    async def _make_way(self, identity: str) -> None:
        """Somebody who returns may still be here, over a link that has died."""
        while (it := self._guests.get(identity)) and (it.connection.key or it.connection.is_silent):
            it.connection.end(tr("You have joined again from elsewhere."))
            await it.has_left.wait()

    def _keyless_identity(self, name: str, address: str) -> str:
        return f"{unused_name(name, (it.name for it in self._folder.accounts.values()))} {address}"

    def _name(self, key: str | None, wanted: str) -> str:
        accounts = self._folder.accounts
        if key and key not in accounts and len(accounts) >= limits.ACCOUNTS:
            raise InputError(
                tr(
                    "The server has all its {limit} accounts. To play with none, add {option}",
                    limit=limits.ACCOUNTS,
                    option="-o PubkeyAuthentication=no",
                )
            )
        account = accounts.get(key or "") or Account(self.unused_name(wanted))
        if key:
            proof = self._password.proof(key) if self._password.text else account.proof
            self._folder.register(key, account._replace(proof=proof))
        return account.name

    def unused_name(self, wanted: str) -> str:
        taken = [it.name for it in self._folder.accounts.values()]
        return unused_name(wanted, [*taken, *(it.name for it in self._guests.values())])

    async def _run_game(self, session: Session, guest: _Guest, identity: str) -> bool:
        key, hub = guest.connection.key, self._hub
        folder = self._folder.guest_folder(key)
        sent = {"TERM": session.term_type or "", **_variables(session)}
        try:
            game = await GameProcess.start(self._game_command, folder, sent, size_of(session))
            linked = asyncio.create_task(
                hub.serve(game.link, Welcome(guest.name, is_kept=bool(key)), identity)
            )
            watching = asyncio.create_task(self._watch_for_silence(guest.connection, identity))
            is_orderly = await relay(session, guest.connection, game, hub, identity)
            watching.cancel()
            await linked
            return is_orderly
        finally:
            if not key:
                self._folder.discard(folder)

    async def _watch_for_silence(self, connection: Connection, identity: str) -> None:
        while True:
            await asyncio.sleep(limits.SILENT_S / 4)
            if connection.is_silent:
                self._hub.stand_in_for(identity)


def _check_request(session: Session) -> None:
    if session.command is not None or session.subsystem is not None:
        raise InputError(tr("This server runs no commands. It only has the game."))
    if session.term_type is None:
        raise InputError(tr("The game needs a terminal. Add -t to the ssh command."))
    if is_too_large(size_of(session)):
        size = f"{limits.COLUMNS}×{limits.ROWS}"
        raise InputError(tr("This server draws no more than {size}.", size=size))


def _variables(session: Session) -> dict[str, str]:
    """asyncssh has kept only those that the server accepts."""
    sent = session.channel.get_environment_bytes()
    return {name.decode(): value.decode(errors="replace") for name, value in sent.items()}
