"""Somebody's program, run on one input. No shell is involved, and nothing of it is left running."""

import locale
import re
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from enum import StrEnum
from typing import IO, NamedTuple

from snake_tui.errors import reason
from snake_tui.system import guest
from snake_tui.system.files import MEGABYTE, decoded
from snake_tui.system.processes import commands
from snake_tui.text import normalise, printable_lines

MOST_OUTPUT, MOST_ERROR_OUTPUT = MEGABYTE, 64 * MEGABYTE
USUAL_TIME_LIMIT_S = 5.0
KEPT_CHARACTERS, POLL_S, DRAIN_S = 2000, 0.002, 1.0
_SPACE = " \t\r\n"


class Fault(StrEnum):
    WRONG_ANSWER = "wrong-answer"
    EXTRA_OUTPUT = "extra-output"
    NO_ANSWER = "no-answer"
    CRASH = "crash"
    TIME_LIMIT = "time-limit"
    OUTPUT_LIMIT = "output-limit"


class ProgramResult(NamedTuple):
    """What came of one run. `fault` is one that shows without knowing the answer.

    `number` is read from the whole output as it was printed. The two texts are only for showing.
    """

    fault: Fault | None
    number: int | None
    output: str
    errors: str
    status: int
    has_read_input: bool

    @property
    def answer(self) -> int | str | None:
        return (self.output or None) if self.number is None else self.number


class InputFileError(OSError):
    """The input could not be written to the temporary folder."""


class Program:
    def __init__(self, command: str, time_limit_s: float) -> None:
        guest.check_command()
        self.command, self.time_limit_s = command, time_limit_s
        self.words = commands.words_of(command)

    def run(self, text: str) -> ProgramResult:
        """Run it on one input.

        Only a worker process may, as this kills all of that one's descendants. Raises `OSError` or
        `ValueError` if the program cannot be started.
        """
        with _input_file(text) as given:
            with self._running(given) as process:
                output = _Capture(process.stdout, MOST_OUTPUT)
                errors = _Capture(process.stderr, MOST_ERROR_OUTPUT)
                deadline, is_late = time.monotonic() + self.time_limit_s, False
                while process.poll() is None and not (is_late or output.is_full or errors.is_full):
                    time.sleep(POLL_S)
                    is_late = time.monotonic() > deadline
            has_read_input = given.tell() > 0
        printed, complaints = output.result(), errors.result()
        fault = Fault.TIME_LIMIT if is_late else Fault.CRASH if process.returncode else None
        number = re.fullmatch(rb"-?(0|[1-9][0-9]{0,17})", printed.strip(_SPACE.encode()))
        return ProgramResult(
            Fault.OUTPUT_LIMIT if output.is_full or errors.is_full else fault,
            int(number[0]) if number else None,
            _with_everything_visible(printed.decode(locale.getencoding(), "backslashreplace")),
            printable_lines(normalise(decoded(complaints)).strip()[-KEPT_CHARACTERS:]),
            process.returncode,
            has_read_input,
        )

    @contextmanager
    def _running(self, given: IO[bytes]) -> Iterator["subprocess.Popen[bytes]"]:
        pipe = subprocess.PIPE
        process = commands.start(self.words, bufsize=0, stdin=given, stdout=pipe, stderr=pipe)
        try:
            yield process
        finally:
            commands.stop_all()
            process.wait()


@contextmanager
def _input_file(text: str) -> Iterator[IO[bytes]]:
    """A file and not a pipe, as at the judge: fast readers ask for its size, or map it."""
    with ExitStack() as stack:
        try:
            file = stack.enter_context(tempfile.TemporaryFile(buffering=0))
            data = text.encode()
            while data:  # A disk that is almost full takes only a part.
                data = data[file.write(data) :]
            file.seek(0)
        except OSError as error:
            raise InputFileError(error.errno, reason(error), tempfile.tempdir) from None
        yield file


class _Capture:
    """A thread that reads a pipe, so that a full disk cannot be the program's fault."""

    def __init__(self, pipe: IO[bytes] | None, limit: int) -> None:
        self.is_full = False
        self._data = bytearray()
        self._thread = threading.Thread(target=self._read, args=(pipe, limit), daemon=True)
        self._thread.start()

    def result(self) -> bytes:
        """The last megabyte."""
        self._thread.join(DRAIN_S)
        return bytes(self._data)

    def _read(self, pipe: IO[bytes], limit: int) -> None:
        with pipe:
            while not self.is_full and (chunk := pipe.read(1 << 16)):
                self._data += chunk
                del self._data[:-MOST_OUTPUT]
                limit -= len(chunk)
                self.is_full = limit < 0


def _with_everything_visible(output: str) -> str:
    """What the judge would refuse must show, even if it is invisible or far from the end."""
    text = output.replace("\r\n", "\n").strip(_SPACE)
    text = re.sub(r"[ \t\r\n]{20,}", lambda gap: " ... \n" if "\n" in gap[0] else " ... ", text)
    return "".join(
        char if char.isprintable() or char == "\n" else ascii(char)[1:-1]
        for char in text[-KEPT_CHARACTERS:]
    )
