"""A run packed small, to go on from later. As objects, a long snake takes 30 times the memory."""

import io
import pickle
import zlib

from snake_tui.descent.edition import Edition
from snake_tui.engine import Level
from snake_tui.engine.terrain import Terrain
from snake_tui.engine.world import Ruleset
from snake_tui.runs.run import Run
from snake_tui.runs.setup import Setup

_UNCHANGING = {Setup, Level, Terrain, Ruleset, Edition}


class Checkpoint:
    """A packed run, which never leaves the process. What cannot change is shared, not packed."""

    def __init__(self, run: Run) -> None:
        self.ticks = run.ticks
        shared = self._shared = dict[int, object]()

        class Packer(pickle.Pickler):
            def persistent_id(self, value: object) -> int | None:
                if type(value) not in _UNCHANGING:
                    return None
                shared[id(value)] = value
                return id(value)

        Packer(packed := io.BytesIO()).dump(run)
        self.data = zlib.compress(packed.getvalue(), 1)

    def run(self) -> Run:
        shared = self._shared

        class Unpacker(pickle.Unpickler):
            def persistent_load(self, key: int) -> object:
                return shared[key]

        run: Run = Unpacker(io.BytesIO(zlib.decompress(self.data))).load()
        return run
