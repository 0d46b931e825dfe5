"""A server that a game starts for its player. It ends when their link closes."""

import asyncio
import atexit
import os
import socket
import sys
from subprocess import DEVNULL, PIPE, Popen

from snake_tui.errors import InputError
from snake_tui.server.link import Link
from snake_tui.system import guest
from snake_tui.system.processes import worker
from snake_tui.system.processes.native import native
from snake_tui.translation import tr

CAN_HOST = sys.platform != "win32"

_started: list[Popen[bytes]] = []


def check_can_host() -> None:
    guest.check_command()
    if not CAN_HOST:
        raise InputError(tr("hosting needs Linux or macOS; guests can join from any system"))


async def start_server(host_name: str) -> Link:
    """Start a server in a process of its own, and return the link to it once it is listening."""
    check_can_host()
    await asyncio.to_thread(_stop_servers)
    ours, theirs = socket.socketpair()
    try:
        with theirs:
            server = Popen(
                [
                    sys.executable,
                    "-P",
                    "-m",
                    "snake_tui",
                    "serve",
                    f"--link={theirs.fileno()}:{host_name}",
                ],
                stdin=DEVNULL,
                stdout=DEVNULL,
                stderr=PIPE,
                pass_fds=[theirs.fileno()],
                env=os.environ | worker.import_path(),
                **native.OWN_GROUP,
            )
        _started.append(server)
        assert server.stderr
        if complaint := await asyncio.to_thread(server.stderr.read):
            raise InputError(complaint.decode(errors="replace").removeprefix("snake-tui: ").strip())
    except BaseException:
        ours.close()
        raise
    return Link(ours, is_host=True)


@atexit.register
def _stop_servers() -> None:
    """End the servers that this game started, and wait while they save their guests' runs."""
    while _started:
        with _started.pop() as server:
            server.terminate()
