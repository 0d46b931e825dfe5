"""Going to any position of a record, from packed copies that were kept along the way."""

import io
import pickle
import zlib
from bisect import bisect_right
from collections.abc import Callable, Container
from operator import attrgetter
from typing import Generic, TypeVar

from snake_tui.engine import Level
from snake_tui.engine.terrain import Terrain
from snake_tui.engine.twists.tuning import TwistTuning
from snake_tui.engine.world import Ruleset

MOST_CHECKPOINTS, MOST_BYTES = 128, 16 << 20
NEARBY_STEPS = 256

State = TypeVar("State")


class Checkpoint(Generic[State]):
    """A state packed small: as objects, a long snake takes 30 times the memory.

    It never leaves the process, so values of the `unchanging` types are shared and not packed.
    """

    def __init__(self, position: int, state: State, unchanging: Container[type]) -> None:
        self.position = position
        shared = self._shared = dict[int, object]()

        class Packer(pickle.Pickler):
            def persistent_id(self, value: object) -> int | None:
                if type(value) not in unchanging:
                    return None
                shared[id(value)] = value
                return id(value)

        packed = io.BytesIO()
        Packer(packed).dump(state)
        self.data = zlib.compress(packed.getvalue(), 1)

    def unpacked(self) -> State:
        shared = self._shared

        class Unpacker(pickle.Unpickler):
            def persistent_load(self, key: int) -> object:
                return shared[key]

        state: State = Unpacker(io.BytesIO(zlib.decompress(self.data))).load()
        return state


class Tape(Generic[State]):
    """A run or a match at some `position` of its record, which `advance` moves on by one step."""

    def __init__(
        self, start: State, advance: Callable[[State], object], unchanging: set[type]
    ) -> None:
        self.state, self.position = start, 0
        self._advance = advance
        self._unchanging = unchanging | {Level, Terrain, Ruleset, TwistTuning}
        self._nearby = Checkpoint(0, start, self._unchanging)
        self._checkpoints = [self._nearby]
        self._spacing = 32

    def note(self, position: int, state: State) -> None:
        """Keep a copy of the state if one is due. Call after each step of a first pass."""
        kept = self._checkpoints
        # Packing costs about as much as a step for every few bytes, so a large state waits longer.
        if position % self._spacing or position - kept[-1].position < len(kept[-1].data) // 32:
            return
        kept.append(Checkpoint(position, state, self._unchanging))
        while len(kept) > MOST_CHECKPOINTS or sum(len(one.data) for one in kept[1:]) > MOST_BYTES:
            del kept[1::2]
            self._spacing *= 2

    def forward(self) -> None:
        self._advance(self.state)
        self.position += 1

    def seek(self, position: int) -> None:
        place = bisect_right(self._checkpoints, position, key=attrgetter("position"))
        start = self._checkpoints[place - 1]
        if start.position < self._nearby.position <= position:
            start = self._nearby
        if not start.position <= self.position <= position:
            self.state, self.position = start.unpacked(), start.position
        while self.position < position:
            # Stepping back is likely next, and should not start from a far checkpoint each time.
            if self.position == position - NEARBY_STEPS:
                self._nearby = Checkpoint(self.position, self.state, self._unchanging)
            self.forward()
