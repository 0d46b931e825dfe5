"""A limit on the CPU time that a guest's game takes, so that no guest can slow the others."""

import asyncio
import time

SHARE_OF_A_CORE = 1 / 3  # About three times what play takes.
BURST_S = 3.0  # So much may be spent at once, as on opening a screen.
CHECK_S = 0.5  # Each check wakes the process, which is not free either.


class CpuBudget:
    """A budget that earns time as real time passes, and is charged for what the process uses."""

    def __init__(self) -> None:
        self._balance_s = BURST_S
        self._clock, self._used = time.monotonic(), time.process_time()

    def rest_owed_s(self) -> float:
        """How long the process must do nothing to be within its budget again."""
        clock, used = time.monotonic(), time.process_time()
        earned_s, spent_s = (clock - self._clock) * SHARE_OF_A_CORE, used - self._used
        self._balance_s = min(BURST_S, self._balance_s + earned_s - spent_s)
        self._clock, self._used = clock, used
        return max(0, -self._balance_s / SHARE_OF_A_CORE)

    async def enforce(self) -> None:
        while True:
            await asyncio.sleep(CHECK_S)
            if rest_s := self.rest_owed_s():
                time.sleep(rest_s)  # On purpose, this holds up the whole event loop.
