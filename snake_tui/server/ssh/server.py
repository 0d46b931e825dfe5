"""Starting and stopping the server."""

import asyncio
import gc
import os
import signal
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple, cast

import asyncssh

from snake_tui.errors import InputError, reason
from snake_tui.server import limits
from snake_tui.server.addresses import reachable_at
from snake_tui.server.folder import HOST_ACCOUNT, ServerFolder
from snake_tui.server.hub import Hub
from snake_tui.server.messages import Invitation, Welcome
from snake_tui.server.records import Account
from snake_tui.server.ssh.connection import Listener
from snake_tui.server.ssh.login import Login, LoginContext
from snake_tui.server.ssh.passwords import Password, read_or_create
from snake_tui.system.files import MEGABYTE, read_own_text, save_file
from snake_tui.translation import tr

assert sys.platform != "win32"

from snake_tui.server.ssh.fork_server import ForkServer  # noqa: E402
from snake_tui.server.ssh.game_process import FROM_GUEST  # noqa: E402
from snake_tui.server.ssh.sessions import Sessions  # noqa: E402

# All but Diffie-Hellman. Like compression, it takes enough CPU to delay the rooms' ticks.
KEY_EXCHANGES = "-diffie-hellman-*"


class Host(NamedTuple):
    """The game that has started the server. It takes part, and the server ends with it."""

    link: socket.socket
    name: str


class Options(NamedTuple):
    """How to run a server.

    An empty `address` means all of this computer's IPv4 addresses. An empty `password` lets
    everybody in, and `None` stands for the one that the folder keeps.
    """

    folder: Path
    address: str
    port: int
    password: str | None
    most_guests: int
    game_command: Sequence[str]
    host: Host | None


async def serve(
    options: Options, announce: Callable[[Invitation], None], log: Callable[[str], None]
) -> None:
    """Run the server until a signal to end, or until the host's game has gone."""
    stopping = asyncio.Event()
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if number is not signal.SIGHUP or signal.getsignal(number) is not signal.SIG_IGN:  # nohup
            loop.add_signal_handler(number, stopping.set)
    with (
        closing(ServerFolder(options.folder, log)) as folder,
        closing(ForkServer(options.game_command, log)) as fork_server,
    ):
        key = _read_or_create_host_key(folder.path / "host_key")
        listener = Listener()
        password = read_or_create(folder.path) if options.password is None else options.password
        context = LoginContext(folder, Password(password, key.private_data), log)
        hub = Hub(folder, options.most_guests + 1)
        sessions = Sessions(context, hub, fork_server, options.most_guests)
        acceptor = await _listen(options, key, listener, sessions, lambda: Login(context))
        listening_on, port, *_ = acceptor.get_addresses()[0]
        likeliest, *others = reachable_at(listening_on)
        command = f"ssh -p {port} {likeliest}"
        invitation = Invitation(command, key.get_fingerprint(), password, tuple(others))
        announce(invitation)
        if host := options.host:
            welcome = Welcome(host.name, invitation=invitation)
            member = hub.admit(HOST_ACCOUNT, welcome, Account(host.name))
            hosting = asyncio.create_task(hub.serve(member, host.link))
            hosting.add_done_callback(lambda _: stopping.set())
        gc.freeze()  # A full collection of all that is imported would delay a tick.
        await stopping.wait()
        acceptor.close()
        for connection in list(listener.connections):
            connection.end(tr("The host has stopped the server."))
        if sessions.running:
            await asyncio.wait(sessions.running)
        hub.pit.close()


async def _listen(
    options: Options,
    key: asyncssh.SSHKey,
    listener: Listener,
    sessions: Sessions,
    login: Callable[[], Login],
) -> asyncssh.SSHAcceptor:
    try:
        return await asyncssh.listen(
            options.address or "0.0.0.0",
            options.port,
            tunnel=cast(Any, listener),
            server_factory=login,
            process_factory=sessions.open,
            server_host_keys=[key],
            kex_algs=KEY_EXCHANGES,
            compression_algs=None,
            gss_host=None,
            encoding=None,
            line_editor=False,
            accept_env=FROM_GUEST,
            agent_forwarding=False,
            max_sessions=1,
            max_startups=None,  # `Connection` counts them, and the password's prompt too.
            max_auth_tries=100,  # Each key in an agent is one try.
            login_timeout=0,
            keepalive_interval=limits.KEEPALIVE_S,
            keepalive_count_max=round(limits.DEAD_S / limits.KEEPALIVE_S),
        )
    except (OSError, UnicodeError) as error:
        if options.host and options.port:  # The lobby has no way to ask for another port.
            return await _listen(options._replace(port=0), key, listener, sessions, login)
        cause = tr("cannot listen there ({reason})", reason=reason(error))
        raise InputError(cause, source=f"{options.address}:{options.port}") from None


def _read_or_create_host_key(path: Path) -> asyncssh.SSHKey:
    if not os.path.lexists(path):
        key = asyncssh.generate_private_key("ssh-ed25519")
        save_file(path, key.export_private_key().decode(), is_secret=True)
    try:
        return asyncssh.import_private_key(read_own_text(path, limit=MEGABYTE))
    except ValueError:
        cause = tr("this is not an SSH key; remove it to have a new one made")
        raise InputError(cause, source=str(path)) from None
