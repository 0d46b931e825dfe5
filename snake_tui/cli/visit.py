"""The process from which a server's guests get their games. Its one argument is its socket.

It imports the game once, and forks for each guest. It must never start a thread.
"""

import ctypes
import faulthandler
import gc
import os
import pickle
import signal
import socket
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from pkgutil import resolve_name

from snake_tui.cli.screens import open_screen
from snake_tui.levels import packs
from snake_tui.levels.daily import today
from snake_tui.levels.stage_words import FIRST_WORLD
from snake_tui.runs.modes import MODES, mode_named
from snake_tui.runs.modes.daily import DAILY
from snake_tui.server import limits
from snake_tui.server.link import Link
from snake_tui.storage.places import Places
from snake_tui.system import guest
from snake_tui.system.processes import frames
from snake_tui.ui import routes
from snake_tui.ui.kit.destination import Route
from snake_tui.ui.terminal import environment

assert sys.platform != "win32"

import fcntl  # noqa: E402
import termios  # noqa: E402

NICENESS = 10  # The referee comes first.
PR_SET_THP_DISABLE = 41  # Of Linux's prctl.
_ALSO_IMPORTED = (
    *("snake_tui.ui.app", "snake_tui.ui.board.demo", "snake_tui.ui.home.progress"),
    "snake_tui.ui.home.garden",
    *("snake_tui.ui.pit.together", "snake_tui.storage.store"),
    *(
        "textual.drivers.linux_driver",
        "textual.layouts.factory",
        "textual.pilot",
        "textual.scrollbar",
    ),
)


def serve(requests: socket.socket) -> None:
    faulthandler.enable()
    _let_go_of_the_hosts_terminal()
    _refuse_huge_pages()
    _warm_up()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # Nobody waits for the games.
    while descriptors := socket.recv_fds(requests, 1, 4)[1]:
        requests.sendall(b".")  # The server keeps its copies open until it has this.
        try:
            _fork_game(requests, descriptors)
        except OSError:  # The server sees the guest's sockets close, and tells them.
            traceback.print_exc()
        for descriptor in descriptors:
            os.close(descriptor)


def _fork_game(requests: socket.socket, descriptors: list[int]) -> None:
    if os.fork() == 0:
        try:
            requests.close()
            _be_a_game(*descriptors)
        except Exception:
            traceback.print_exc()
        finally:
            os._exit(0)


def _let_go_of_the_hosts_terminal() -> None:
    """The games stay in the server's session, but must not be able to reach its terminal."""
    with suppress(OSError), Path("/dev/tty").open("rb") as terminal:  # A service has none.
        fcntl.ioctl(terminal, termios.TIOCNOTTY)


def _refuse_huge_pages() -> None:
    """Linux would bit by bit give each game its own huge pages, in place of the shared small ones.

    Python 3.15 asks for that, and some systems do it unasked.
    """
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_THP_DISABLE, *map(ctypes.c_ulong, (1, 0, 0, 0)))


def _warm_up() -> None:
    """Whatever is made here, all the games share."""
    environment.set_up_textual()
    for route in vars(routes).values():
        if isinstance(route, Route):
            resolve_name(route.target)
    for name in _ALSO_IMPORTED:
        resolve_name(name)
    for name in MODES:
        mode_named(name)
    packs.built_in(FIRST_WORLD)  # The title names a stage of it, and the Daily.
    DAILY.setup(today())
    resolve_name("snake_tui.ui.pit.view:warm_up")()
    gc.collect()
    gc.freeze()  # The collector writes to each object that it looks at, which copies its page.


def _be_a_game(terminal: int, link: int, status: int, errors: int) -> None:
    # No session of its own: Linux shares the CPU equally between sessions, whatever their priority.
    os.setpgid(0, 0)
    os.nice(NICENESS)
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    with suppress(OSError):  # Out of memory, Linux then kills a game and not the server.
        Path("/proc/self/oom_score_adj").write_text("500")
    # Textual draws on descriptor 2. Tracebacks go to the host's log, and no guest sees one.
    for standard in range(3):
        os.dup2(terminal, standard)
    sys.stderr = os.fdopen(errors, "w", buffering=1, encoding="utf-8", errors="replace")
    faulthandler.enable(sys.stderr)
    with os.fdopen(status, "rb", closefd=False) as request:
        variables = pickle.loads(frames.read(request))
    os.environ.clear()
    os.environ.update(variables)
    os.write(status, b"%d\n" % os.getpid())
    os.chdir(variables["HOME"])
    guest.confine_to(Places.find().data, most_bytes=limits.DISK_BYTES)
    code = open_screen(routes.WELCOME(), over_menu=True, link=Link(socket.socket(fileno=link)))
    os.write(status, b"%d" % code)


if __name__ == "__main__":
    serve(socket.socket(fileno=int(sys.argv[1])))
