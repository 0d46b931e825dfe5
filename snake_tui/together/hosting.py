"""A server that a game starts for its player. It ends when their link closes."""

import asyncio
import os
import socket
import sys
from asyncio.subprocess import DEVNULL, PIPE

from snake_tui import guest
from snake_tui.errors import InputError
from snake_tui.processes import worker
from snake_tui.processes.system import system
from snake_tui.together.link import Link
from snake_tui.translation import tr

CAN_HOST = sys.platform != "win32"


def check_can_host() -> None:
    guest.check_command()
    if not CAN_HOST:
        raise InputError(tr("hosting needs Linux or macOS; guests can join from any system"))


async def start_server(host_name: str) -> Link:
    """Returns once it is listening."""
    check_can_host()
    ours, theirs = socket.socketpair()
    try:
        with theirs:
            server = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "snake_tui", "serve"),
                f"--link={theirs.fileno()}:{host_name}",
                stdin=DEVNULL,
                stdout=DEVNULL,
                stderr=PIPE,
                pass_fds=[theirs.fileno()],
                env=os.environ | worker.import_path(),
                **system.OWN_GROUP,
            )
        assert server.stderr
        if complaint := await server.stderr.read():
            raise InputError(complaint.decode(errors="replace").removeprefix("snake-tui: ").strip())
    except BaseException:
        ours.close()
        raise
    return Link(ours, is_host=True)
