"""Starts the fork server, and asks it for each guest's game."""

import asyncio
import os
import socket
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import closing

from snake_tui.system.processes import worker
from snake_tui.system.processes.native import native
from snake_tui.translation import tr

assert sys.platform != "win32"

_FROM_HOST = ("TZ", "LD_LIBRARY_PATH")
MOST_ERROR_LINES = 500  # Room for a traceback.


class ForkServer:
    """A process that has imported the game, and forks one for each guest. `cli.visit` is its code.

    Forked games start sooner, and share most of their memory. The process ends when its socket
    closes.
    """

    def __init__(self, command: Sequence[str], log: Callable[[str], None]) -> None:
        self._command = command
        self._log = log
        self._fork_lock = asyncio.Lock()
        self._start()

    def _start(self) -> None:
        """Start the process, with its socket's descriptor as the command's last argument."""
        self._socket, theirs = socket.socketpair()
        self._socket.setblocking(False)
        errors, their_errors = socket.socketpair()
        environment = host_variables() | worker.import_path() | {"PYTHONUTF8": "1"}
        with theirs, their_errors:
            self._process = subprocess.Popen(
                [*self._command, str(theirs.fileno())],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=their_errors.fileno(),
                pass_fds=[theirs.fileno()],
                env=environment,
                **native.OWN_GROUP,
            )
        self._logging = asyncio.create_task(log_errors(errors, self._log_error))

    async def fork(self, descriptors: Sequence[int]) -> None:
        """Have a game started with these descriptors, and wait until they have been received.

        The caller may then close them. On macOS, one that is closed on its way may be lost.
        """
        async with self._fork_lock:
            if (status := self._process.poll()) is not None:
                news = tr("it has ended with status {status}; starting another", status=status)
                self._log_error(news)
                self._socket.close()
                self._start()
            socket.send_fds(self._socket, [b"."], descriptors)
            await asyncio.get_running_loop().sock_recv(self._socket, 1)

    def close(self) -> None:
        self._socket.close()
        self._process.kill()
        self._process.wait()

    def _log_error(self, line: str) -> None:
        self._log(tr("The process that starts games: {error}", error=line))


def host_variables() -> dict[str, str]:
    """The part of the host's environment that a game needs."""
    return {name: os.environ[name] for name in _FROM_HOST if name in os.environ}


async def log_errors(errors: socket.socket, log: Callable[[str], None]) -> None:
    """Log the first lines of a process's standard error. All are read, so that it never blocks."""
    reader, writer = await asyncio.open_connection(sock=errors)
    count = 0
    with closing(writer):
        while not reader.at_eof():
            try:
                line = (await reader.readline()).decode(errors="replace").rstrip()
            except ValueError:
                line = tr("(a line that is too long to show)")
            if not line:
                continue
            count += 1
            if count <= MOST_ERROR_LINES:
                log(line)
            elif count == MOST_ERROR_LINES + 1:
                log(tr("(more errors follow, which are left out)"))
