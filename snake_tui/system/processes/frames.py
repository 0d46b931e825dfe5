"""Pickles on a pipe or a socket between two of our own processes, each after its length."""

import pickle
from typing import IO, TYPE_CHECKING

if TYPE_CHECKING:
    from asyncio import StreamReader  # It is slow to import, and a worker has no use for it.

_HEADER_BYTES = 8


def packed(value: object) -> bytes:
    data = pickle.dumps(value)
    return len(data).to_bytes(_HEADER_BYTES) + data


def read(pipe: IO[bytes]) -> bytes:
    """The next pickle. Raises `EOFError` once the other side has closed the pipe."""
    size = int.from_bytes(pipe.read(_HEADER_BYTES))
    data = pipe.read(size)
    if not size or len(data) < size:
        raise EOFError
    return data


async def read_async(stream: "StreamReader") -> bytes:
    """The same, from an event loop."""
    return await stream.readexactly(int.from_bytes(await stream.readexactly(_HEADER_BYTES)))
