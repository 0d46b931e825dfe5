"""A guest's game: a process of its own, in a pseudo-terminal and a folder of its own."""

import asyncio
import os
import re
import signal
import socket
import sys
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from snake_tui.system.processes import worker
from snake_tui.system.processes.native import native

assert sys.platform != "win32"

import termios  # noqa: E402

FROM_GUEST = ("COLORTERM", "NO_COLOR", "LANG", "LANGUAGE", "LC_ALL", "LC_CTYPE", "LC_MESSAGES")
_FROM_HOST = ("TZ", "LD_LIBRARY_PATH")
_PLAIN_VALUE = re.compile(r"[A-Za-z0-9_.:@+-]{1,64}")
NICENESS = 10  # The referee comes first.
MOST_COMPLAINT_LINES = 500  # Room for a traceback.
PATIENCE_S = 8.0  # The game itself gives up on a stuck screen, and saves, in half of this.


class GameProcess:
    """A guest's game.

    It ends by itself when its terminal or its link closes, so it cannot outlive the server.
    """

    def __init__(self, process: asyncio.subprocess.Process, terminal: int, link: socket.socket):
        self._process, self._terminal, self.link = process, terminal, link

    @classmethod
    async def start(
        cls, command: Sequence[str], folder: Path, sent: Mapping[str, str], size: tuple[int, int]
    ) -> "GameProcess":
        """The number of the link's socket is added to the `command`."""
        environment = {name: os.environ[name] for name in _FROM_HOST if name in os.environ}
        environment |= {
            name: value for name, value in sent.items() if _PLAIN_VALUE.fullmatch(value)
        }
        environment |= {"HOME": str(folder), "SNAKE_TUI_HOME": str(folder)} | worker.import_path()
        (ours, theirs), (link, their_link) = os.openpty(), socket.socketpair()
        try:
            termios.tcsetwinsize(ours, size[::-1])
            process = await asyncio.create_subprocess_exec(
                *command,
                str(their_link.fileno()),
                stdin=theirs,
                stdout=theirs,
                stderr=asyncio.subprocess.PIPE,
                pass_fds=[their_link.fileno()],
                cwd=folder,
                env=environment,
                **native.OWN_GROUP,
            )
        except BaseException:
            os.close(ours)
            link.close()
            raise
        finally:
            os.close(theirs)
            their_link.close()
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, os.nice(0) + NICENESS)
        with suppress(OSError):  # Out of memory, Linux then kills a game and not the server.
            Path(f"/proc/{process.pid}/oom_score_adj").write_text("500")
        os.set_blocking(ours, False)
        return cls(process, ours, link)

    async def read(self) -> bytes:
        """Nothing, once the game has ended."""
        loop = asyncio.get_running_loop()
        await self._ready(loop.add_reader, loop.remove_reader)
        with suppress(OSError):
            return os.read(self._terminal, 1 << 14)
        return b""

    async def complaints(self) -> AsyncIterator[str]:
        """The first lines of its standard error. All of that is read, so that it never blocks."""
        assert self._process.stderr
        lines_left = MOST_COMPLAINT_LINES
        while not self._process.stderr.at_eof():
            with suppress(ValueError):  # A line that is too long is dropped.
                line = (await self._process.stderr.readline()).decode(errors="replace").rstrip()
                if line and lines_left:
                    lines_left -= 1
                    yield line

    async def write(self, data: bytes) -> None:
        loop = asyncio.get_running_loop()
        while data:
            try:
                data = data[os.write(self._terminal, data) :]
            except BlockingIOError:
                await self._ready(loop.add_writer, loop.remove_writer)

    def resize(self, size: tuple[int, int]) -> None:
        """The terminal does not control the process, and so does not signal it."""
        termios.tcsetwinsize(self._terminal, size[::-1])
        self._signal(signal.SIGWINCH)

    async def wait(self) -> int:
        return await self._process.wait()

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
        if self._process.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self._process.pid, number)

    async def _ready(
        self, watch: Callable[[int, Callable[[], None]], None], unwatch: Callable[[int], object]
    ) -> None:
        is_ready = asyncio.Event()
        watch(self._terminal, is_ready.set)
        try:
            await is_ready.wait()
        finally:
            unwatch(self._terminal)
