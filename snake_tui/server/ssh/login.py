"""SSH's own login. Whatever is not allowed here, such as forwarding, asyncssh refuses.

Any key passes, as a key only says who somebody is. SSH would not ask for a password after that, so
the session does. With no key, the password is asked for here.

A client offers its keys one by one, does not say which is the last, and never goes back. So when a
new key comes under a login name that has an account, it is noted and then refused. If no known key
follows, the client turns to a method without keys, and is let in as the key that was noted.
"""

import hashlib
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import asyncssh

from snake_tui.server import limits
from snake_tui.server.folder import ServerFolder
from snake_tui.server.ssh.connection import Connection
from snake_tui.server.ssh.passwords import Password
from snake_tui.translation import tr

_Challenge = bool | tuple[str, str, str, list[tuple[str, bool]]]


@dataclass(frozen=True)
class LoginContext:
    """What all logins share.

    `refused_keys` has the new keys that were refused, and whose clients then gave up. Each is let
    in on its next try.
    """

    folder: ServerFolder
    password: Password
    log: Callable[[str], None]
    refused_keys: deque[str] = field(default_factory=lambda: deque(maxlen=limits.NOT_LOGGED_IN))

    async def try_password(self, given: str, connection: Connection) -> bool:
        """Say whether this is the password. Note that on the connection, and log a wrong one."""
        connection.gave_password = await self.password.check(given, connection.address)
        if not connection.gave_password:
            self.log(tr("A wrong password came from {address}", address=connection.address))
        return connection.gave_password


class Login(asyncssh.SSHServer):
    """One connection's login. asyncssh calls its public methods."""

    def __init__(self, context: LoginContext) -> None:
        self._context = context
        self._offered_known_key = self._is_complete = False
        self._tries = 0

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = Connection.of(conn)
        # asyncssh has no hook for a signature that has been checked, so its own check is wrapped.
        self._check_signature = conn.validate_public_key
        vars(conn)["validate_public_key"] = self._try_key

    def auth_completed(self) -> None:
        """Let in with no key a guest who offered their account's key, but did not unlock it.

        They only skipped its passphrase, and a second account would hide the first from them.
        """
        self._is_complete = True
        if self._offered_known_key and self._connection.key not in self._context.folder.accounts:
            self._connection.key, self._connection.has_locked_key = None, True

    def connection_lost(self, exc: Exception | None) -> None:
        if (key := self._connection.key) and not (self._is_complete or self._offered_known_key):
            self._context.refused_keys.append(key)

    # With a key

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        return True

    async def _try_key(
        self, username: str, algorithm: bytes, key_data: bytes, signed: bytes, signature: bytes
    ) -> bool:
        """Say whether a key is accepted, and note it once its signature has been checked.

        A client first asks whether a key would do, with nothing `signed`, and then signs.
        """
        connection, folder = self._connection, self._context.folder
        key = hashlib.sha256(key_data).hexdigest()[:32]
        is_known = key in folder.accounts
        if not is_known and (connection.key or self._offered_known_key):
            return False
        self._offered_known_key |= is_known
        is_valid = await self._check_signature(username, algorithm, key_data, signed, signature)
        if not (is_valid and signed):
            return is_valid
        connection.key = key
        if is_known or key in self._context.refused_keys or not folder.knows_login(username):
            return True
        news = tr("This key is new here, so ssh tries your others. If it gives up, connect again.")
        connection.ssh.send_auth_banner(news + "\n")
        return False

    # With no key, or after a key that was noted

    def kbdint_auth_supported(self) -> bool:
        return True

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> _Challenge:
        if self._connection.key or not self._context.password.text:
            return True
        return "", "", "", [(tr("Server password:") + " ", False)]

    async def validate_kbdint_response(self, username: str, responses: Sequence[str]) -> bool:
        return await self.validate_password(username, "".join(responses))

    def password_auth_supported(self) -> bool:
        return True

    async def validate_password(self, username: str, password: str) -> bool:
        self._tries += 1
        is_correct = await self._context.try_password(password, self._connection)
        if not is_correct and self._tries >= limits.PASSWORD_TRIES:
            self._connection.end(tr("Wrong password."))
        return is_correct
