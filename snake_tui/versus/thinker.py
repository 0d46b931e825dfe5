"""A process that thinks for a rival, so that the game's own loop never has to.

It reads questions from a pipe, and so it ends when the game does, however the game ends.
"""

import asyncio
import os
import pickle
import sys
import time
from asyncio.subprocess import DEVNULL, PIPE, Process
from contextlib import suppress
from pathlib import Path

from snake_tui.engine import Direction
from snake_tui.play.lineup import SeatKind
from snake_tui.versus import rivals
from snake_tui.versus.view import View

START_S = 10.0
HUNG_S = 3.0  # So long past a deadline, it is taken for dead.


class Thinker:
    """One question at a time. A process that dies is replaced for the next."""

    def __init__(self) -> None:
        self._process: Process | None = None
        self._busy: asyncio.Task[Direction | None] | None = None

    @property
    def is_idle(self) -> bool:
        return self._busy is None or self._busy.done()

    async def start(self) -> None:
        self._busy = asyncio.create_task(self._exchange(None, START_S))
        await asyncio.wait([self._busy])

    async def ask(
        self, kind: SeatKind, view: View, seed: str, think_s: float, wait_s: float
    ) -> Direction | None:
        """`None` if no answer has come in `wait_s`, or it is still busy with an earlier one."""
        if not self.is_idle:
            return None
        question = kind, view, seed, time.time() + think_s
        busy = self._busy = asyncio.create_task(self._exchange(question, wait_s + HUNG_S))
        await asyncio.wait([busy], timeout=wait_s)
        return busy.result() if busy.done() and not busy.cancelled() else None

    async def close(self) -> None:
        if self._busy:
            self._busy.cancel()
            await asyncio.wait([self._busy])
        await self._kill()

    async def _exchange(self, question: object, patience_s: float) -> Direction | None:
        try:
            async with asyncio.timeout(patience_s if self._process else START_S):
                process = self._process = self._process or await _spawn()
                assert process.stdin and process.stdout
                process.stdin.write(pickle.dumps(question))
                await process.stdin.drain()
                return Direction((await process.stdout.readline()).decode().strip())
        except (OSError, ValueError, TimeoutError):
            await self._kill()
            return None

    async def _kill(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()


async def _spawn() -> Process:
    # A group of its own keeps the terminal's Ctrl+C and Ctrl+Z from it. A session of its own would
    # too, but Linux shares the CPU equally between sessions, however nice their processes are.
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", __name__),
        cwd=Path(__file__).parents[2],
        stdin=PIPE,
        stdout=PIPE,
        stderr=DEVNULL,
        process_group=0,
    )


def _answer_questions() -> None:
    if hasattr(os, "nice"):
        os.nice(19)  # The screen comes first.
    with suppress(EOFError):
        while True:
            move = Direction.UP
            if question := pickle.load(sys.stdin.buffer):
                kind, view, seed, deadline = question
                move = rivals.choose(kind, view, seed, deadline - time.time())
            print(move, flush=True)


if __name__ == "__main__":
    _answer_questions()
