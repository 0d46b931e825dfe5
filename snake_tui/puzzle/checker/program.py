"""Somebody's program, run on one input. No shell is involved, and nothing of it is left running."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from snake_tui.errors import InputError, reason
from snake_tui.files import MEGABYTE
from snake_tui.text import printable_lines
from snake_tui.translation import tr, tr_noop

MOST_OUTPUT, MOST_ERROR_OUTPUT = MEGABYTE, 64 * MEGABYTE
USUAL_TIME_LIMIT_S = 5.0
KEPT_BYTES, POLL_S = 2000, 0.004
_COMPILE_FIRST = tr_noop(
    "this is a source file; compile it with `{compile}`, and check `{command}`"
)
_HOW_TO_RUN = {
    ".py": ("", "python {file}"),
    ".js": ("", "node {file}"),
    ".rb": ("", "ruby {file}"),
    ".c": ("gcc {file}", "./a.out"),
    ".cc": ("g++ {file}", "./a.out"),
    ".cpp": ("g++ {file}", "./a.out"),
    ".rs": ("rustc {file}", "./{stem}"),
    ".go": ("go build {file}", "./{stem}"),
    ".java": ("javac {file}", "java {stem}"),
    ".kt": ("kotlinc {file} -include-runtime -d main.jar", "java -jar main.jar"),
}


class Fault(StrEnum):
    WRONG_ANSWER = "wrong-answer"
    EXTRA_OUTPUT = "extra-output"
    NO_ANSWER = "no-answer"
    CRASH = "crash"
    TIME_LIMIT = "time-limit"
    OUTPUT_LIMIT = "output-limit"


class Outcome(NamedTuple):
    """`fault` is one that shows without knowing the answer. The texts are cut to their ends."""

    fault: Fault | None
    output: str
    errors: str
    status: int

    @property
    def answer(self) -> int | str | None:
        return (
            int(self.output)
            if re.fullmatch(r"-?(0|[1-9][0-9]{0,17})", self.output)
            else self.output or None
        )


class Program:
    def __init__(self, command: str, time_limit_s: float) -> None:
        self.time_limit_s = time_limit_s
        self.stop = threading.Event()
        try:
            # On Windows a backslash is part of a path.
            self._words = shlex.split(
                command.replace("\\", "\\\\") if sys.platform == "win32" else command
            )
        except ValueError as error:
            raise InputError(
                tr("the command cannot be split into words ({reason})", reason=error)
            ) from None
        if not self._words:
            raise InputError(tr("the command is empty"))
        self._words = [os.path.expanduser(word) for word in self._words]  # noqa: PTH111 (never raises)

    def run(self, text: str) -> Outcome:
        """Files take the output, so that a child which keeps one open cannot hold us up."""
        with TemporaryFile() as given, TemporaryFile() as out, TemporaryFile() as errors:
            given.write(text.encode())
            given.seek(0)
            try:
                process = subprocess.Popen(
                    self._words, stdin=given, stdout=out, stderr=errors, start_new_session=True
                )
            except (OSError, ValueError) as error:
                raise InputError(self._advice(error), source=self._words[0]) from None
            try:
                fault = self._watch(process, out, errors)
            finally:
                _kill_with_children(process)
            if fault is None and process.returncode:
                fault = Fault.CRASH
            return Outcome(fault, _end_of(out), _end_of(errors), process.returncode)

    def _watch(
        self, process: "subprocess.Popen[bytes]", out: IO[bytes], errors: IO[bytes]
    ) -> Fault | None:
        deadline = time.monotonic() + self.time_limit_s
        while True:
            has_ended = process.poll() is not None
            if _size(out) > MOST_OUTPUT or _size(errors) > MOST_ERROR_OUTPUT:
                return Fault.OUTPUT_LIMIT
            if has_ended:
                return None
            if self.stop.wait(POLL_S) or time.monotonic() > deadline:
                return Fault.TIME_LIMIT

    def _advice(self, error: Exception) -> str:
        name, path = self._words[0], Path(self._words[0])
        if how := _HOW_TO_RUN.get(path.suffix.lower()):
            compile_it, command = (it.format(file=shlex.quote(name), stem=path.stem) for it in how)
            command = (
                command if shutil.which("python") else command.replace("python ", "python3 ", 1)
            )
            advice = (
                _COMPILE_FIRST
                if compile_it
                else tr_noop("this is a source file; check `{command}`")
            )
            return tr(advice, compile=compile_it, command=command)
        if name == path.name and os.path.lexists(name):
            return tr("a program in this folder is run as `./{name}`", name=name)
        return tr("cannot be started ({reason})", reason=reason(error))


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _end_of(file: IO[bytes]) -> str:
    file.seek(0 if _size(file) <= MOST_OUTPUT else _size(file) - KEPT_BYTES)
    return printable_lines(
        file.read(MOST_OUTPUT).decode(errors="replace").strip()[-KEPT_BYTES:]
    ).strip()


def _kill_with_children(process: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError):
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
        else:
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
