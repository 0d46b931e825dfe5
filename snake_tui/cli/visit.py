"""The game as the server starts it for a guest. Its one argument is the socket of its link.

Its standard error is a pipe to the host's log, so that no guest sees a traceback.
"""

import os
import socket
import sys

from snake_tui.cli.screens import open_screen
from snake_tui.server import limits
from snake_tui.server.link import Link
from snake_tui.storage.places import Places
from snake_tui.system import guest
from snake_tui.ui import routes

if __name__ == "__main__":
    # Textual draws on descriptor 2, so the terminal takes that over, and the pipe gets another.
    sys.stderr = os.fdopen(os.dup(2), "w", buffering=1, encoding="utf-8", errors="replace")
    os.dup2(1, 2)
    guest.confine_to(Places.find().data, most_bytes=limits.DISK_BYTES)
    link = Link(socket.socket(fileno=int(sys.argv[1])))
    sys.exit(open_screen(routes.WELCOME(), over_menu=True, link=link))
