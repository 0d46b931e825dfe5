"""The `serve` command."""

import asyncio
import os
import socket
import sys
import time
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor

from snake_tui.cli.output import print_line
from snake_tui.storage.places import Places
from snake_tui.together.hosting import check_can_host
from snake_tui.together.messages import Invitation
from snake_tui.translation import tr

GAME_COMMAND = sys.executable, "-P", "-m", "snake_tui.cli.visit"


def run(arguments: Namespace) -> int:
    check_can_host()
    if sys.platform == "win32":  # For the type checker: the line above has refused.
        return 2
    from snake_tui.together.ssh import passwords, server

    host = None
    if arguments.link:
        number, _, name = arguments.link.partition(":")
        host = server.Host(socket.socket(fileno=int(number)), name)
    options = server.Options(
        folder=Places.find().server,
        address=arguments.host,
        port=arguments.port,
        password="" if arguments.open else arguments.password or passwords.made_up(),
        most_guests=arguments.guests,
        game_command=GAME_COMMAND,
        host=host,
    )

    def announce(invitation: Invitation) -> None:
        printer.submit(_print, *_lines(invitation))
        if host:  # Its game takes the end of our errors to mean that there were none.
            os.dup2(os.open(os.devnull, os.O_WRONLY), 2)

    def log(news: str) -> None:
        printer.submit(_print, f"{time.strftime('%Y-%m-%d %H:%M:%S')} {news}")

    with ThreadPoolExecutor(1) as printer:  # A terminal that is not reading must not stop a match.
        asyncio.run(server.serve(options, announce, log))
    return 0


def _lines(invitation: Invitation) -> list[str]:
    command, fingerprint, password = invitation
    return [
        tr("Send your friends this line: {command}", command=command),
        tr("Password: {password}", password=password) if password else tr("There is no password."),
        tr("Fingerprint: {fingerprint}", fingerprint=fingerprint),
        tr(
            "To choose a name, they put it before the address, as in ann@. Ctrl+C stops the server."
        ),
    ]


def _print(*lines: str) -> None:
    for line in lines:
        print_line(line)
    sys.stdout.flush()
