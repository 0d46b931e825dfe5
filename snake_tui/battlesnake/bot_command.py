"""A bot that we start ourselves, on a port that we give it. It ends when we do."""

import os
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from snake_tui.battlesnake import bot_output
from snake_tui.errors import InputError, reason
from snake_tui.system import guest
from snake_tui.system.processes import commands
from snake_tui.system.processes.native import native
from snake_tui.system.processes.parallel import Workers
from snake_tui.translation import tr

HOST, START_S, POLL_S = "127.0.0.1", 120, 0.03  # It may have to be compiled first.


class _Failure(NamedTuple):
    """A bot could not start for some `reason`, or ended with a `status`, or else never listened."""

    reason: str = ""
    status: int | None = None


@contextmanager
def running(command: str, output: Path) -> Iterator[str]:
    """Start a bot, and give its URL once it listens. All that it prints goes to `output`.

    A worker is its parent, which outlasts even our `kill -9`.
    """
    guest.check_command()
    with socket.create_server((HOST, 0)) as probe:
        port = probe.getsockname()[1]
    words = [word.replace("{port}", str(port)) for word in commands.words_of(command)]
    with closing(Workers(1)) as workers:
        [failure] = workers.results(partial(_start, words, output), [port], lambda: False, 1)
        if failure:
            raise InputError(_in_words(failure, output))
        yield f"http://{HOST}:{port}"


def _in_words(failure: _Failure, output: Path) -> str:
    if failure.reason:
        return tr("it cannot be started ({reason})", reason=failure.reason)
    if failure.status is not None:
        [last_line] = bot_output.last_words(output)[-1:] or ["-"]
        return tr("it ended with status {status}: {words}", status=failure.status, words=last_line)
    return tr(
        "it did not listen within {seconds} s on the port that it gets in PORT, "
        "and in place of {{port}}",
        seconds=START_S,
    )


def _start(words: list[str], output: Path, port: int) -> _Failure | None:
    """Start a bot's command, and say why that failed if it did. This runs in the worker."""
    # Python would otherwise hold a bot's prints back, and lose them when it is stopped.
    environment = os.environ | {"PORT": str(port), "PYTHONUNBUFFERED": "1"}
    try:
        with native.open_to_append(output) as file:
            bot = commands.start(
                words, stdin=subprocess.DEVNULL, stdout=file, stderr=file, env=environment
            )
    except (OSError, ValueError) as error:
        return _Failure(reason(error))
    deadline = time.monotonic() + START_S
    while bot.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection((HOST, port), 1):
            return None
        time.sleep(POLL_S)
    return _Failure(status=bot.returncode)
