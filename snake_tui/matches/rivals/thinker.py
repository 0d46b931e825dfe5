"""A worker process that thinks for a rival, so that the game's own loop never has to."""

import asyncio
import pickle
import time
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from snake_tui.engine import Direction
from snake_tui.matches import rivals
from snake_tui.matches.lineup import SeatKind
from snake_tui.matches.rivals.view import RivalView
from snake_tui.system.processes import frames, worker
from snake_tui.system.processes.native import native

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
        self._busy = asyncio.create_task(self._exchange(_get_ready, START_S))
        await asyncio.wait([self._busy])

    async def ask(
        self, kind: SeatKind, view: RivalView, seed: str, think_s: float, wait_s: float
    ) -> Direction | None:
        """A rival's move, or `None` if none has come in `wait_s` or an earlier question is still
        open.
        """
        if not self.is_idle:
            return None
        question = partial(_think, kind, view, seed, time.perf_counter() + think_s)
        busy = self._busy = asyncio.create_task(self._exchange(question, wait_s + HUNG_S))
        await asyncio.wait([busy], timeout=wait_s)
        return busy.result() if busy.done() and not busy.cancelled() else None

    async def close(self) -> None:
        if self._busy:
            self._busy.cancel()
            await asyncio.wait([self._busy])
        await self._kill()

    async def _exchange(
        self, question: Callable[[], Direction | None], patience_s: float
    ) -> Direction | None:
        try:
            process = self._process or await self._start_process()
            async with asyncio.timeout(patience_s):
                return await _call(process, question)
        except (OSError, EOFError, TimeoutError):
            await self._kill()
            return None

    async def _start_process(self) -> Process:
        async with asyncio.timeout(START_S):
            process = self._process = await asyncio.create_subprocess_exec(
                *worker.command(), stdin=PIPE, stdout=PIPE, stderr=DEVNULL, **native.OWN_GROUP
            )
            # At the lowest priority, a busy machine would not get through the imports in time.
            await _call(process, _get_ready)
            await _call(process, native.lower_priority)  # The screen comes first.
        return process

    async def _kill(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()


async def _call(process: Process, call: Callable[[], Direction | None]) -> Direction | None:
    assert process.stdin and process.stdout
    process.stdin.write(frames.packed(call))
    await process.stdin.drain()
    move: Direction | None = pickle.loads(await frames.read_async(process.stdout))[0]
    return move


def _get_ready() -> None:
    """Receiving this call makes the worker import the rivals."""


def _think(kind: SeatKind, view: RivalView, seed: str, deadline: float) -> Direction:
    """Choose a move in the worker. The deadline's clock is the same in every process."""
    return rivals.choose(kind, view, seed, deadline - time.perf_counter())
