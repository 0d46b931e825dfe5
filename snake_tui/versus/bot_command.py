"""A bot that we start ourselves, on a port that we give it. It ends when we do."""

import os
import socket
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial

from snake_tui import guest
from snake_tui.errors import InputError, reason
from snake_tui.parallel import Workers
from snake_tui.processes import worker
from snake_tui.processes.system import system
from snake_tui.translation import tr

HOST, START_S, POLL_S = "127.0.0.1", 120, 0.03  # It may have to be compiled first.
KEPT_BYTES = 4096

_starting = threading.Lock()


@contextmanager
def running(command: str) -> Iterator[str]:
    """Gives its URL once it listens. A worker is its parent, which outlasts even our `kill -9`."""
    guest.check_command()
    with socket.create_server((HOST, 0)) as probe:
        port = probe.getsockname()[1]
    try:
        words = [it.replace("{port}", str(port)) for it in system.split_command(command)]
    except ValueError as error:
        cause = tr("the command cannot be split into words ({reason})", reason=error)
        raise InputError(cause, source=command) from None
    with closing(Workers(1)) as workers:
        [fault] = workers.results(partial(_start, words), [port], lambda: False, 1)
        if fault:
            raise InputError(_in_words(*fault, port), source=command)
        yield f"http://{HOST}:{port}"


def _in_words(status: int | None, words: str, port: int) -> str:
    if status is not None:
        return tr("it ended with status {status}: {words}", status=status, words=words or "-")
    if words:
        return tr("it cannot be started ({reason})", reason=words)
    return tr(
        "it did not listen on port {port} within {seconds} s; it gets that in PORT, "
        "and in place of {{port}}",
        port=port,
        seconds=START_S,
    )


def _start(words: list[str], port: int) -> tuple[int | None, str] | None:
    """In the worker. A fault is the exit status, if there is one, and the last words."""
    system.adopt_descendants()
    words = [os.path.expanduser(word) for word in words]  # noqa: PTH111 (never raises)
    with tempfile.TemporaryFile() as errors:
        try:
            with (
                _starting
            ):  # Holding it, a worker that is ending cannot miss a bot that is starting.
                bot = subprocess.Popen(
                    [system.find_program(words[0]), *words[1:]],
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.DEVNULL,
                    stderr=errors,
                    env=os.environ | {"PORT": str(port)},
                    **system.OWN_SESSION,
                )
                worker.before_exit.append(partial(system.kill_descendants, bot.pid))
        except (OSError, ValueError) as error:
            return None, reason(error)
        deadline = time.monotonic() + START_S
        while bot.poll() is None and time.monotonic() < deadline:
            with suppress(OSError), socket.create_connection((HOST, port), 1):
                return None
            time.sleep(POLL_S)
        errors.seek(max(0, errors.seek(0, os.SEEK_END) - KEPT_BYTES))
        said = errors.read().decode(errors="replace").strip().rpartition("\n")[2]
    return bot.returncode, said if bot.returncode is not None else ""


def _forbid_starting() -> None:
    _starting.acquire()


worker.before_exit.insert(0, _forbid_starting)
