"""Processes on Linux, macOS and other Unix systems."""

import os
import shlex
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

assert sys.platform != "win32"

COMPILED_PROGRAM = "./a.out"

# Options for `Popen` that keep the terminal's Ctrl+C and Ctrl+Z from a process. A worker gets no
# session of its own: Linux shares the CPU equally between sessions, whatever their priority.
OWN_GROUP: dict[str, Any] = {"process_group": 0}
OWN_SESSION: dict[str, Any] = {"start_new_session": True}

_PR_SET_CHILD_SUBREAPER = 36


def split_command(command: str) -> list[str]:
    """Split a command into words. Raises `ValueError` for a quotation that is not closed."""
    return shlex.split(command)


def quote(word: str) -> str:
    return shlex.quote(word)


def in_shell(command: str) -> str:
    """A command that has the system's shell run this one."""
    return f"sh -c {shlex.quote(command)}"


def find_program(name: str) -> str:
    """The system itself searches PATH as a shell does."""
    return name


def open_to_append(path: Path) -> IO[bytes]:
    return path.open("ab")


def lower_priority() -> None:
    os.nice(19)


def adopt_descendants() -> None:
    """On Linux, become the parent of any descendant whose own parent ends."""
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def kill_descendants(session: int) -> None:
    """Kill every descendant, and all in the `session` that one of them began: macOS has no
    adoption.
    """
    import psutil

    def is_in_session(pid: int) -> bool:
        with suppress(OSError):
            return pid > 0 and os.getsid(pid) == session
        return False

    killed: set[int] = set()
    while True:  # One may have started another in the meantime.
        found = {child.pid for child in psutil.Process().children(recursive=True)}
        found = found.union(filter(is_in_session, psutil.pids())) - killed
        if not found:
            break
        for pid in found:
            with suppress(OSError):
                os.kill(pid, signal.SIGKILL)
        killed |= found
    for pid in killed - {session}:  # Whoever started the session's leader waits for that one.
        with suppress(ChildProcessError):
            os.waitpid(pid, os.WNOHANG)
