"""A guest's session, from its request to its last message: who may play, and as whom."""

import asyncio
import sys
from contextlib import suppress
from typing import NamedTuple

from snake_tui.errors import InputError, reason
from snake_tui.server import limits
from snake_tui.server.hosted_match import Member
from snake_tui.server.hub import Hub
from snake_tui.server.messages import KeyTrouble, Welcome
from snake_tui.server.records import Account
from snake_tui.server.ssh.connection import Connection
from snake_tui.server.ssh.login import LoginContext
from snake_tui.translation import tr

assert sys.platform != "win32"

from snake_tui.server.ssh.fork_server import ForkServer, log_errors  # noqa: E402
from snake_tui.server.ssh.game_process import GameProcess  # noqa: E402
from snake_tui.server.ssh.prompt import ask_for_password  # noqa: E402
from snake_tui.server.ssh.relay import Session, is_too_large, relay, size_of  # noqa: E402

PARTING_S = 2.0  # How long a client has to read the last message and hang up.


class _Visit(NamedTuple):
    connection: Connection
    has_ended: asyncio.Event


class Sessions:
    """Runs the guests' sessions: checks each, starts its game, and says why it ended."""

    def __init__(
        self, context: LoginContext, hub: Hub, fork_server: ForkServer, most_guests: int
    ) -> None:
        self._context = context
        self._folder, self._log = context.folder, context.log
        self._hub = hub
        self._fork_server = fork_server
        self._most_guests = most_guests
        self._visits: dict[str, _Visit] = {}
        self.running: set[asyncio.Task[None]] = set()

    def open(self, session: Session) -> None:
        """Run a session in a task of our own.

        asyncssh would cancel its own task before the game had been stopped.
        """
        connection = Connection.of(session.get_extra_info("connection"))
        connection.sessions += 1
        self.running.add(task := asyncio.create_task(self._run(session, connection)))
        task.add_done_callback(self.running.discard)

    async def _run(self, session: Session, connection: Connection) -> None:
        """Serve one session.

        With ControlPersist, a client opens its next session on the same connection.
        """
        async with connection.session_lock:
            try:
                _check_request(session, connection)
                await self._check_password(session, connection)
                status, words = 0, await self._visit(session, connection)
            except InputError as refusal:
                status, words = 1, str(refusal)
                self._log(tr("Refused {address}: {why}", address=connection.address, why=words))
            with suppress(OSError):
                stream = session.stdout if session.term_type is not None else session.stderr
                stream.write(f"{words}\r\n".encode() if words else b"")
                session.exit(status)
        with suppress(TimeoutError):  # A client that reads hangs up by itself.
            await asyncio.wait_for(connection.ssh.wait_closed(), PARTING_S)
        connection.sessions -= 1
        if not connection.sessions:
            connection.abort()

    async def _check_password(self, session: Session, connection: Connection) -> None:
        password, key = self._context.password, connection.key
        account = self._folder.accounts.get(key or "")
        is_known = key and account and account.proof == password.proof(key)
        if password.text and not (connection.gave_password or is_known):
            await ask_for_password(session, connection, self._context)

    async def _visit(self, session: Session, connection: Connection) -> str:
        """Admit a guest and run their game. Return the message to show them when it has ended."""
        login = session.get_extra_info("username")
        # Somebody who returns may still be here, over a link that has died.
        while earlier := self._visits.get(identity := self._identity(connection, login)):
            earlier.connection.end(tr("You have joined again from elsewhere."))
            await earlier.has_ended.wait()
        self._check_capacity(connection.key)
        visit = self._visits[identity] = _Visit(connection, asyncio.Event())
        connection.is_logged_in = True
        try:
            ended_well = await self._play(session, connection, identity)
        except OSError as error:
            if error.filename:  # Only the host may see which file it is.
                self._log(f"{error.filename}: {reason(error)}")
            raise InputError(tr("The game could not start: {why}", why=reason(error))) from None
        finally:
            del self._visits[identity]
            visit.has_ended.set()
        if not ended_well:
            raise InputError(tr("The game has crashed. Connect again to go on."))
        return connection.why_ended

    def _identity(self, connection: Connection, login: str) -> str:
        """Who a guest is: their key, or else their login name, their address and a number.

        Several people may share a login name and an address. A guest takes over the identity of one
        who has gone silent or whose seat is kept, and otherwise gets a free number.
        """
        if connection.key:
            return connection.key
        shared = [f"{login} {connection.address} {n}" for n in range(self._most_guests + 1)]
        for identity in shared:
            visit = self._visits.get(identity)
            if visit and visit.connection.is_silent:
                return identity
            if not visit and self._hub.seat_holder(identity):
                return identity
        return next(identity for identity in shared if identity not in self._visits)

    def _check_capacity(self, key: str | None) -> None:
        accounts = self._folder.accounts
        if len(self._visits) >= self._most_guests:
            raise InputError(
                tr("The server is full: its limit is {limit}.", limit=self._most_guests)
            )
        if key and key not in accounts and len(accounts) >= limits.ACCOUNTS:
            raise InputError(
                tr(
                    "The server has all its {limit} accounts. To play with none, add {option}",
                    limit=limits.ACCOUNTS,
                    option="-o PubkeyAuthentication=no",
                )
            )

    async def _play(self, session: Session, connection: Connection, identity: str) -> bool:
        """Run the guest's game, and say whether it ended without a crash."""
        hub = self._hub
        sent = {"TERM": session.term_type or "", **_guest_variables(session)}
        async with self._folder.guest_folder(connection.key) as folder:
            game = await GameProcess.start(self._fork_server, folder, sent, size_of(session))
            member = self._admit(connection, identity, session.get_extra_info("username"))
            self._log(
                tr("{name} came from {address}", name=member.name, address=connection.address)
            )
            linked = asyncio.create_task(hub.serve(member, game.link))
            logging = asyncio.create_task(
                log_errors(game.errors, lambda line: self._log(f"{member.name}: {line}"))
            )
            watching = asyncio.create_task(self._watch_for_silence(connection, identity))
            ended_well = await relay(session, connection, game, hub, identity)
            watching.cancel()
            await asyncio.gather(linked, logging)
            self._log(tr("{name} left. {why}", name=member.name, why=connection.why_ended).strip())
            return ended_well

    def _admit(self, connection: Connection, identity: str, login: str) -> Member:
        key, password = connection.key, self._context.password
        known = self._folder.accounts.get(key or "")
        trouble = None
        if connection.has_locked_key:
            trouble = KeyTrouble.LOCKED
        elif not known and self._folder.knows_login(login):
            trouble = KeyTrouble.MISSING
        account = (known or Account(login))._replace(login=login)
        if key and password.text:
            account = account._replace(proof=password.proof(key))
        is_new = not (known or self._hub.seat_holder(identity))
        welcome = Welcome(account.name, is_kept=bool(key), is_new=is_new, key_trouble=trouble)
        return self._hub.admit(identity, welcome, account if key else None)

    async def _watch_for_silence(self, connection: Connection, identity: str) -> None:
        while True:
            await asyncio.sleep(limits.SILENT_S / 4)
            if connection.is_silent:
                self._hub.stand_in_for(identity)


def _check_request(session: Session, connection: Connection) -> None:
    if connection.ending.done() or session.is_closing():
        raise InputError(connection.why_ended or tr("The session was closed before it began."))
    if session.command is not None or session.subsystem is not None:
        raise InputError(tr("This server runs no commands. It only has the game."))
    if session.term_type is None:
        raise InputError(tr("The game needs a terminal. Add -t to the ssh command."))
    if is_too_large(size_of(session)):
        size = f"{limits.COLUMNS}×{limits.ROWS}"
        raise InputError(tr("This server draws no more than {size}.", size=size))


def _guest_variables(session: Session) -> dict[str, str]:
    """The environment variables that the guest sent, of those that the server accepts."""
    sent = session.channel.get_environment_bytes()
    return {name.decode(): value.decode(errors="replace") for name, value in sent.items()}
