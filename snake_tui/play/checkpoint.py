"""A run packed small, to go on from later. As objects, a long snake takes 30 times the memory."""

import io
import pickle
import zlib

from snake_tui.play.run import Run


class Checkpoint:
    """It never leaves the process. The setup and its levels are shared, not packed."""

    def __init__(self, run: Run) -> None:
        self.ticks = run.ticks
        shared = self._shared = {id(each): each for each in (run.setup, *run.setup.levels)}

        class Packer(pickle.Pickler):
            def persistent_id(self, value: object) -> int | None:
                return id(value) if id(value) in shared else None

        Packer(packed := io.BytesIO()).dump(run)
        self.data = zlib.compress(packed.getvalue(), 1)

    def run(self) -> Run:
        shared = self._shared

        class Unpacker(pickle.Unpickler):
            def persistent_load(self, key: int) -> object:
                return shared[key]

        run: Run = Unpacker(io.BytesIO(zlib.decompress(self.data))).load()
        return run
