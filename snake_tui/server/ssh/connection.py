"""A TCP connection, between the system and asyncssh.

asyncssh reads all that comes and buffers all that it is given. So the limits on both are here.
"""

import asyncio
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

import asyncssh

from snake_tui.server import limits
from snake_tui.translation import tr

# Whatever is buffered is stale by the time that it is seen. A small buffer drops frames instead.
SEND_BUFFER_BYTES = 16 * 1024
LINGER_S = 1.0


class Connection(asyncio.Protocol):
    """One client's connection.

    It is in `all_open` while it is open. The result of `ending` is the reason to show the guest.
    """

    def __init__(self, ssh: asyncssh.SSHServerConnection, all_open: set["Connection"]) -> None:
        self.ssh = ssh
        self.address = ""
        self.key: str | None = None  # A digest of the SSH key that it has proved to hold.
        self.has_locked_key = self.is_logged_in = self.gave_password = False
        self.sessions = 0
        self.session_lock = asyncio.Lock()  # A session waits for the game of the one before to end.
        self.ending: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        self.can_write = asyncio.Event()
        self._all_open = all_open
        self._allowance = float(limits.INPUT_BYTES_AT_ONCE)  # The bytes that it may send now.
        self._heard_at = time.monotonic()
        ssh.set_extra_info(limited_by=self)

    @staticmethod
    def of(ssh: asyncssh.SSHServerConnection) -> "Connection":
        return cast(Connection, ssh.get_extra_info("limited_by"))

    def end(self, why: str) -> None:
        """End the connection, and tell the guest why.

        If a session is open, that does both, once it has restored the terminal.
        """
        if not self.ending.done():
            self.ending.set_result(why)
            if not self.sessions:
                # Closing at once would reset the connection, and the client would not read why.
                with suppress(OSError):
                    held = self._transport.get_extra_info("socket").dup()
                    asyncio.get_running_loop().call_later(LINGER_S, held.close)
                self.ssh.disconnect(asyncssh.DISC_BY_APPLICATION, why)

    @property
    def is_silent(self) -> bool:
        return time.monotonic() - self._heard_at > limits.SILENT_S

    @property
    def why_ended(self) -> str:
        return self.ending.result() if self.ending.done() else ""

    async def wait_for_any(self, *tasks: asyncio.Future[Any]) -> None:
        """Wait for any of these tasks, or for the connection to end."""
        await asyncio.wait([*tasks, self.ending], return_when=asyncio.FIRST_COMPLETED)

    def abort(self) -> None:
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(SEND_BUFFER_BYTES)
        transport.get_extra_info("socket").setsockopt(
            socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES
        )
        self.address = (transport.get_extra_info("peername") or ("",))[0]
        waiting = [other.address for other in self._all_open if not other.is_logged_in]
        self._all_open.add(self)
        self.can_write.set()
        self._timer = asyncio.get_running_loop().call_later(limits.LOGIN_S, self._end_if_late)
        self.ssh.connection_made(transport)
        if (
            len(waiting) >= limits.NOT_LOGGED_IN
            or waiting.count(self.address) >= limits.NOT_LOGGED_IN_FROM_ONE_ADDRESS
        ):
            self.end(tr("Too many people are logging in. Try again in a minute."))

    def data_received(self, data: bytes) -> None:
        now = time.monotonic()
        earned = (now - self._heard_at) * limits.INPUT_BYTES_A_SECOND
        self._allowance = min(self._allowance + earned, limits.INPUT_BYTES_AT_ONCE) - len(data)
        self._heard_at = now
        if self._allowance >= 0:
            self.ssh.data_received(data)
        else:
            self._transport.pause_reading()
            kilobytes = limits.INPUT_BYTES_AT_ONCE // 1024
            self.end(tr("Too much input: the limit is {limit} KB at once.", limit=kilobytes))

    def connection_lost(self, error: Exception | None) -> None:
        self._all_open.discard(self)
        self._timer.cancel()
        self.can_write.set()
        self.ssh.connection_lost(error)
        if not self.ending.done():
            self.ending.set_result("")

    def pause_writing(self) -> None:
        self.can_write.clear()

    def resume_writing(self) -> None:
        self.can_write.set()

    def _end_if_late(self) -> None:
        if not self.is_logged_in:
            self.end(tr("Logging in took over {limit:.0f} seconds.", limit=limits.LOGIN_S))


class Listener:
    """Listens for TCP connections, and wraps each of asyncssh's in a `Connection`.

    asyncssh is given it as a tunnel, which is its way to let others make the transport.
    """

    def __init__(self) -> None:
        self.connections: set[Connection] = set()

    async def create_server(
        self, make_ssh: Callable[[str, int], asyncssh.SSHServerConnection], host: str, port: int
    ) -> asyncio.Server:
        return await asyncio.get_running_loop().create_server(
            lambda: Connection(make_ssh("", 0), self.connections), host, port
        )
