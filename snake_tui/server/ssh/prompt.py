"""Asking for the password inside a session, which is where a new key gives it."""

import asyncio
import sys
from contextlib import suppress

import asyncssh

from snake_tui.errors import InputError
from snake_tui.server import limits
from snake_tui.server.ssh.connection import Connection
from snake_tui.server.ssh.login import LoginContext
from snake_tui.translation import tr

assert sys.platform != "win32"

from snake_tui.server.ssh.relay import Session, write  # noqa: E402

LONGEST_PASSWORD = 1024


async def ask_for_password(session: Session, connection: Connection, context: LoginContext) -> None:
    """Ask for the password, and raise `InputError` unless it is given."""

    async def ask() -> bool:
        for _ in range(limits.PASSWORD_TRIES):
            given = await _read_hidden_line(session, tr("Server password:") + " ")
            if given is None or await context.try_password(given, connection):
                return given is not None
        return False

    asking = asyncio.create_task(ask())
    await connection.wait_for_any(asking)
    is_answered = asking.done()
    asking.cancel()
    if not (is_answered and asking.result()):
        connection.end(tr("Wrong password."))  # Another session must not get more tries.
        raise InputError(connection.why_ended or tr("Wrong password."))


async def _read_hidden_line(session: Session, prompt: str) -> str | None:
    """Prompt for a line, and read it with no echo. It is `None` if the guest gives up."""
    write(session, prompt.encode())
    line = b""
    try:
        while len(line) < LONGEST_PASSWORD:
            with suppress(asyncssh.TerminalSizeChanged):
                byte = await session.stdin.read(1)
                if byte in (b"", b"\x03", b"\x04"):
                    return None
                if byte in b"\r\n":
                    break
                is_erasing = byte in b"\x08\x7f"
                line = line.decode(errors="ignore")[:-1].encode() if is_erasing else line + byte
    except (OSError, asyncssh.Error, asyncssh.BreakReceived, asyncssh.SignalReceived):
        return None
    finally:
        write(session, b"\r\n")
    return line.decode(errors="replace")
