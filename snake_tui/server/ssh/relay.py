"""Carries keys, sizes and frames between a guest's SSH session and their game."""

import asyncio
import sys
from contextlib import suppress

import asyncssh

from snake_tui.server import limits
from snake_tui.server.hub import Hub
from snake_tui.server.messages import TooLarge
from snake_tui.server.ssh.connection import Connection
from snake_tui.text import RESTORE_TERMINAL
from snake_tui.translation import tr

assert sys.platform != "win32"

from snake_tui.server.ssh.game_process import GameProcess  # noqa: E402

Session = asyncssh.SSHServerProcess[bytes]

USUAL_SIZE = 80, 24  # For a client that gives none.
LAST_FRAMES_S = 2.0


def size_of(session: Session) -> tuple[int, int]:
    columns, rows, *_ = session.term_size
    return (columns, rows) if columns and rows else USUAL_SIZE


def is_too_large(size: tuple[int, int]) -> bool:
    return size[0] > limits.COLUMNS or size[1] > limits.ROWS


def write(session: Session, data: bytes) -> None:
    with suppress(OSError):  # The guest has gone.
        session.stdout.write(data)


async def relay(
    session: Session, connection: Connection, game: GameProcess, hub: Hub, identity: str
) -> bool:
    """Pass bytes both ways until the game or the connection ends.

    The result is false if the game crashed.
    """
    keys = asyncio.create_task(_pass_keys(session, connection, game, hub, identity))
    frames = asyncio.create_task(_pass_frames(session, connection, game))
    ends = asyncio.create_task(game.wait()), asyncio.create_task(session.wait_closed())
    await connection.wait_for_any(*ends)
    keys.cancel()
    status = await game.stop()
    await asyncio.wait([frames], timeout=LAST_FRAMES_S)
    if status or not frames.done():
        write(session, RESTORE_TERMINAL.encode())
    for task in (frames, *ends):
        task.cancel()
    await asyncio.wait([keys, frames])
    game.close()
    return status == 0 or connection.ending.done()


async def _pass_keys(
    session: Session, connection: Connection, game: GameProcess, hub: Hub, identity: str
) -> None:
    try:
        while True:
            async with asyncio.timeout(limits.IDLE_S):
                try:
                    if data := await session.stdin.read(1 << 12):
                        if not hub.takes_input(identity, data):
                            await game.write(data)
                    else:  # No more keys can come, so only the timeout is left.
                        await asyncio.Event().wait()
                except asyncssh.TerminalSizeChanged:
                    columns, rows = size = size_of(session)
                    game.resize((min(columns, limits.COLUMNS), min(rows, limits.ROWS)))
                    if is_too_large(size):
                        hub.warn(identity, TooLarge(limits.COLUMNS, limits.ROWS))
                except (asyncssh.BreakReceived, asyncssh.SignalReceived):
                    pass
    except TimeoutError:
        connection.end(tr("No key was pressed for {limit:g} minutes.", limit=limits.IDLE_S / 60))
    except (OSError, asyncssh.Error):
        pass  # One side has gone. `relay` notices that by itself.


async def _pass_frames(session: Session, connection: Connection, game: GameProcess) -> None:
    """Send the game's output to the guest.

    While the guest is not reading, neither are we. The game sees that, and skips frames.
    """
    while data := await game.read():
        write(session, data)
        with suppress(OSError, asyncssh.Error):
            await session.stdout.drain()
        await connection.can_write.wait()
