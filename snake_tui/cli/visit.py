"""The game as the server starts it for a guest. Its one argument is the socket of its link."""

import socket
import sys

from snake_tui import guest
from snake_tui.cli.screens import open_screen
from snake_tui.storage.places import Places
from snake_tui.together import limits
from snake_tui.together.link import Link

if __name__ == "__main__":
    guest.confine_to(Places.find().data, most_bytes=limits.DISK_BYTES)
    sys.exit(open_screen(None, link=Link(socket.socket(fileno=int(sys.argv[1])))))
