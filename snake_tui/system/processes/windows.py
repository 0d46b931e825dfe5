"""Processes on Windows."""

import ctypes
import msvcrt
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from ctypes import wintypes
from functools import cache
from pathlib import Path
from typing import IO, Any

assert sys.platform == "win32"

COMPILED_PROGRAM = "a.exe"

# Options for `Popen` that keep the console's Ctrl+C from a process.
OWN_GROUP: dict[str, Any] = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
OWN_SESSION = OWN_GROUP

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateFileW.restype = wintypes.HANDLE
_kernel.CreateJobObjectW.restype = wintypes.HANDLE
_THIS_PROCESS = _INVALID_HANDLE = wintypes.HANDLE(-1)
_PROCESS_ID_LIST, _EXTENDED_LIMITS, _KILL_ON_JOB_CLOSE = 3, 9, 0x2000
_APPEND_DATA, _READ_ATTRIBUTES, _SHARE_READ_AND_WRITE, _OPEN_ALWAYS = 0x4, 0x80, 0x3, 4


class _Limits(ctypes.Structure):
    """The JOBOBJECT_EXTENDED_LIMIT_INFORMATION structure, of which only the flags are used."""

    _fields_ = (
        ("time_limits", ctypes.c_int64 * 2),
        ("flags", wintypes.DWORD),
        ("working_set", ctypes.c_size_t * 2),
        ("process_limit", wintypes.DWORD),
        ("affinity", ctypes.c_size_t),
        ("classes", wintypes.DWORD * 2),
        ("io_counters", ctypes.c_uint64 * 6),
        ("memory", ctypes.c_size_t * 4),
    )


class _ProcessIds(ctypes.Structure):
    """The JOBOBJECT_BASIC_PROCESS_ID_LIST structure."""

    _fields_ = (
        ("assigned", wintypes.DWORD),
        ("listed", wintypes.DWORD),
        ("ids", ctypes.c_size_t * 1024),
    )


def split_command(command: str) -> list[str]:
    """A backslash is part of a path, and so is an apostrophe unless one begins a word."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.escape, words.commenters = True, "", ""
    words.quotes = "\"'" if re.search(r"(^|\s)'", command) else '"'
    return list(words)


def quote(word: str) -> str:
    return subprocess.list2cmdline([word])


def in_shell(command: str) -> str:
    """A command that has the system's shell run this one."""
    return f"cmd /c {command}"


def find_program(name: str) -> str:
    """Find a program as a shell does.

    Windows itself looks beside our own Python first, and only for `.exe`.
    """
    folder, bare = os.path.split(name)  # Before Python 3.12, `which` adds no suffix to a path.
    return shutil.which(name) or (folder and shutil.which(bare, path=folder)) or name


def open_to_append(path: Path) -> IO[bytes]:
    """Open a file so that every write goes to its end, even that of a program that inherits it.

    Python's own append mode is not inherited, so the program would overwrite what others add.
    """
    rights = _APPEND_DATA | _READ_ATTRIBUTES
    handle = _kernel.CreateFileW(
        str(path), rights, _SHARE_READ_AND_WRITE, None, _OPEN_ALWAYS, 0, None
    )
    if handle == _INVALID_HANDLE.value:
        raise ctypes.WinError(ctypes.get_last_error())
    return os.fdopen(msvcrt.open_osfhandle(handle, os.O_NOINHERIT), "wb")


def lower_priority() -> None:
    _kernel.SetPriorityClass(_THIS_PROCESS, subprocess.IDLE_PRIORITY_CLASS)


def adopt_descendants() -> None:
    """Put all later descendants in a job, which ends when this process does."""
    _job()


def kill_descendants(session: int) -> None:
    """Kill every process in the job. `session` is the first of them."""
    killed = {os.getpid()}
    while found := {session, *_members()} - killed:  # One may have started another meanwhile.
        for pid in found:
            with suppress(OSError):
                os.kill(pid, signal.SIGTERM)
        killed |= found


@cache
def _job() -> wintypes.HANDLE:
    job, limits = wintypes.HANDLE(_kernel.CreateJobObjectW(None, None)), _Limits()
    limits.flags = _KILL_ON_JOB_CLOSE
    size = ctypes.sizeof(limits)
    _kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, ctypes.byref(limits), size)
    _kernel.AssignProcessToJobObject(job, _THIS_PROCESS)
    return job


def _members() -> list[int]:
    found = _ProcessIds()
    size = ctypes.sizeof(found)
    _kernel.QueryInformationJobObject(_job(), _PROCESS_ID_LIST, ctypes.byref(found), size, None)
    return list(found.ids[: found.listed])
