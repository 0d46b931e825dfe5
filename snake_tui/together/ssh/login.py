"""SSH's own login. Whatever is not allowed here, such as forwarding, asyncssh refuses.

Any key passes, as a key only says who somebody is. SSH would not ask for a password after that, so
the session does. With no key, the password is asked for here.
"""

import hashlib
from collections.abc import Callable

import asyncssh

from snake_tui.together import limits
from snake_tui.together.ssh.connection import Connection
from snake_tui.together.ssh.passwords import Password
from snake_tui.translation import tr


class Login(asyncssh.SSHServer):
    def __init__(self, password: Password, log: Callable[[str], None]) -> None:
        self._password, self._log = password, log
        self._is_keyless = False
        self._tries = 0

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = Connection.of(conn)

    def public_key_auth_supported(self) -> bool:
        return not self._is_keyless

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """This comes before the signature is checked, and anybody can offer a public key.

        So only one key is ever considered, and it is forgotten if another way in is tried.
        """
        digest = hashlib.sha256(key.public_data).hexdigest()[:32]
        if not self._is_keyless:
            self._connection.key = self._connection.key or digest
        return self._connection.key == digest

    def password_auth_supported(self) -> bool:
        return True

    async def validate_password(self, username: str, password: str) -> bool:
        connection = self._go_without_key()
        self._tries += 1
        connection.gave_password = await check(self._password, password, connection, self._log)
        if not connection.gave_password and self._tries >= limits.PASSWORD_TRIES:
            connection.end(tr("Wrong password."))
        return connection.gave_password

    def kbdint_auth_supported(self) -> bool:
        return not self._password.text

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """An open server asks nothing, but only after the client has had its chance of a key."""
        self._go_without_key()
        return not self._password.text

    def _go_without_key(self) -> Connection:
        self._is_keyless, self._connection.key = True, None
        return self._connection


async def check(
    password: Password, given: str, connection: Connection, log: Callable[[str], None]
) -> bool:
    is_right = await password.is_right(given, connection.address)
    if not is_right:
        log(tr("A wrong password came from {address}", address=connection.address))
    return is_right
