"""A guest's game: a process of its own, in a pseudo-terminal and a folder of its own."""

import asyncio
import errno
import os
import re
import signal
import socket
import sys
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from snake_tui.system.processes import frames

assert sys.platform != "win32"

import termios  # noqa: E402

from snake_tui.server.ssh.fork_server import ForkServer, host_variables  # noqa: E402

FROM_GUEST = ("COLORTERM", "NO_COLOR", "LANG", "LANGUAGE", "LC_ALL", "LC_CTYPE", "LC_MESSAGES")
_PLAIN_VALUE = re.compile(r"[A-Za-z0-9_.:@+-]{1,64}")
PATIENCE_S = 8.0  # The game itself gives up on a stuck screen, and saves, in half of this.

_Stream = tuple[asyncio.StreamReader, asyncio.StreamWriter]


def environment_for(folder: Path, sent: Mapping[str, str]) -> dict[str, str]:
    """The environment of a guest's game. Of the variables that they `sent`, it has plain ones."""
    plain = {name: value for name, value in sent.items() if _PLAIN_VALUE.fullmatch(value)}
    return host_variables() | plain | {"HOME": str(folder), "SNAKE_TUI_HOME": str(folder)}


class GameProcess:
    """A guest's game.

    It ends by itself when its terminal or its link closes, so it cannot outlive the server. It is
    the fork server's child and not ours, so it sends us its pid and its exit status over a socket.
    """

    def __init__(
        self, pid: int, terminal: int, link: socket.socket, status: _Stream, errors: socket.socket
    ) -> None:
        self._pid = pid
        self._terminal = terminal
        self.link = link
        self.errors = errors
        self._ending = asyncio.create_task(_exit_status(status))

    @classmethod
    async def start(
        cls, fork_server: ForkServer, folder: Path, sent: Mapping[str, str], size: tuple[int, int]
    ) -> "GameProcess":
        with ExitStack() as on_failure:
            terminal, their_terminal = os.openpty()
            on_failure.callback(os.close, terminal)
            with ExitStack() as theirs:
                theirs.callback(os.close, their_terminal)
                ends, descriptors = [], [their_terminal]
                for _ in ("link", "status", "errors"):
                    our_end, their_end = socket.socketpair()
                    ends.append(on_failure.enter_context(our_end))
                    descriptors.append(theirs.enter_context(their_end).fileno())
                termios.tcsetwinsize(terminal, size[::-1])
                await fork_server.fork(descriptors)
            link, status, errors = ends
            reader, writer = await asyncio.open_connection(sock=status)
            on_failure.callback(writer.close)
            writer.write(frames.packed(environment_for(folder, sent)))
            if not (pid := await reader.readline()):
                raise OSError(errno.ECHILD, os.strerror(errno.ECHILD))
            on_failure.pop_all()
        os.set_blocking(terminal, False)
        return cls(int(pid), terminal, link, (reader, writer), errors)

    async def read(self) -> bytes:
        """Wait for the game's next output. It is empty once the game has ended."""
        loop = asyncio.get_running_loop()
        await self._wait_until_ready(loop.add_reader, loop.remove_reader)
        with suppress(OSError):
            return os.read(self._terminal, 1 << 14)
        return b""

    async def write(self, data: bytes) -> None:
        loop = asyncio.get_running_loop()
        while data:
            try:
                data = data[os.write(self._terminal, data) :]
            except BlockingIOError:
                await self._wait_until_ready(loop.add_writer, loop.remove_writer)

    def resize(self, size: tuple[int, int]) -> None:
        """Resize the terminal, and signal the game, as this is not its controlling terminal."""
        termios.tcsetwinsize(self._terminal, size[::-1])
        self._signal(signal.SIGWINCH)

    async def wait(self) -> int:
        return await asyncio.shield(self._ending)

    async def stop(self) -> int:
        """End the game. It saves its run and restores the terminal, unless it takes too long."""
        self._signal(signal.SIGTERM)
        with suppress(TimeoutError):
            return await asyncio.wait_for(self.wait(), PATIENCE_S)
        self._signal(signal.SIGKILL)
        return await self.wait()

    def close(self) -> None:
        os.close(self._terminal)

    def _signal(self, number: int) -> None:
        if not self._ending.done():
            with suppress(ProcessLookupError):
                os.kill(self._pid, number)

    async def _wait_until_ready(
        self, watch: Callable[[int, Callable[[], None]], None], unwatch: Callable[[int], object]
    ) -> None:
        is_ready = asyncio.Event()
        watch(self._terminal, is_ready.set)
        try:
            await is_ready.wait()
        finally:
            unwatch(self._terminal)


async def _exit_status(stream: _Stream) -> int:
    """Wait for a game to end, and return its status. A crashed game sends none, which gives 1."""
    reader, writer = stream
    try:
        return int(await reader.read() or 1)
    except ConnectionError:
        return 1
    finally:
        writer.close()
