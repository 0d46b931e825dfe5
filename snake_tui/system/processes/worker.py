"""A process that calls functions for its parent, which sends them pickled through a pipe.

The system closes that pipe when the parent ends, however it ends. The worker then ends too, even
in the middle of a call.
"""

import os
import pickle
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Any

from snake_tui.system.processes import frames

before_exit: list[Callable[[], None]] = []  # A call may add what must not be left undone.


def command() -> list[str]:
    """The command that starts a worker.

    It imports from where this process does, and not from the user's current folder.
    """
    start = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"
    return [sys.executable, "-c", start, *sys.path]


def import_path() -> dict[str, str]:
    """The same for a `python -P -m`, as a variable for its environment."""
    return {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}


def result_in(reply: bytes) -> Any:
    """What a call returned. If it raised, this raises the same."""
    result, error = pickle.loads(reply)
    if error:
        raise error
    return result


def serve() -> None:
    # The pipes move off the standard streams, where a stray print would corrupt them. On Windows,
    # a waiting read of standard input also blocks the loading of libraries.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    calls: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, calls)).start()
    with suppress(OSError):  # The parent is gone, and the listener is about to notice.
        while True:
            replies.write(_answer(calls.get()))
            replies.flush()


def _answer(call: bytes) -> bytes:
    try:
        return frames.packed((pickle.loads(call)(), None))
    except Exception as error:
        return frames.packed((None, error))


def _listen(requests: IO[bytes], calls: SimpleQueue[bytes]) -> None:
    try:
        while True:
            calls.put(frames.read(requests))
    finally:
        for tidy in before_exit:
            tidy()
        os._exit(0)
