"""`snake-tui serve` on 127.0.0.1, and guests who join it with OpenSSH's client in ptys."""

import re
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing

from snake_tui.server import records
from tests.helpers import children_of
from tests.terminal import COMMAND, PATIENCE_S, UP, Terminal

PASSWORD = "open sesame"
FINGERPRINT = re.compile(r"SHA256:\S{43}")


def account_names(home):
    with closing(sqlite3.connect(home / "server" / "server.db")) as db:
        return [account.name for account in records.accounts(db).values()]


class Server(ExitStack):
    """`changes` is Python to run first, with `hosted_match` and `limits` imported."""

    def __init__(self, folder, *options, changes="", terminal=None):
        super().__init__()
        self.folder, self.terminals = folder, []
        start = f"from snake_tui.server import hosted_match, limits\n{changes}\n"
        start += "from snake_tui.cli import main; exit(main())"
        command = (sys.executable, "-c", start) if changes else (COMMAND,)
        self.log = terminal or self.open(
            *command, "serve", "--host", "127.0.0.1", "--port", 0, *options, size=(120, 60)
        )
        self.log.wait_until(lambda: FINGERPRINT.search(self.log.text))
        self.fingerprint = FINGERPRINT.search(self.log.text)[0]
        self.port = int(re.search(r"ssh -p (\d+)", self.log.text)[1])

    def open(self, *command, **options):
        self.terminals.append(terminal := self.enter_context(Terminal(*command, **options)))
        return terminal

    def key(self, name, passphrase=""):
        """The path of a key, which is made the first time."""
        if not (path := self.folder / name).exists():
            subprocess.run(["ssh-keygen", "-qt", "ed25519", "-a1", "-N", passphrase, "-f", path])
        return path

    def ssh(self, name, *options, key=None, port=None):
        """Nothing of the user's own SSH is used. `key` is offered before any in the `options`."""
        settings = {
            "StrictHostKeyChecking": "accept-new",
            "UserKnownHostsFile": self.folder / "known_hosts",
            "HostKeyAlias": "snake",
            "IdentityAgent": "none",
            "IdentitiesOnly": "yes",
            "IdentityFile": self.key(key) if key else self.folder / "none",
            "PubkeyAuthentication": "yes" if key else "no",
            "SendEnv": "*",
        }
        own = [f"-o{name}={value}" for name, value in settings.items()]
        where = "-p", str(port or self.port), "-l", name
        return ["ssh", "-F", "/dev/null", *own, *where, *options, "127.0.0.1"]

    def connect(self, name, *options, key=None, port=None, **terminal):
        return self.open(*self.ssh(name, *options, key=key, port=port), **terminal)

    def join(self, name, *options, password=None, **others):
        guest = self.connect(name, *options, **others)
        if password:
            guest.wait_for("assword:")
            guest.send(password + "\r")
        self.take_name(guest)
        return guest

    def take_name(self, guest, name="", then=r"\): \S+ \(you\)[^$]*Q Quit"):
        """Go on to the title. A new guest is asked for a name, and offered their login name."""
        self.wait_until(lambda: re.search(r"Use this name|: \S+ \(you\)", guest.text))
        if "Use this name" in guest.text:
            guest.send(name + "\r")
        self.wait_until(lambda: re.search(then, guest.text) and "Use this" not in guest.text)

    def quick_match(self, guest):
        guest.click_on("Versus")
        self.wait_for(guest, "Quick match")
        guest.send("\r")

    def enter_pit(self, guest):
        guest.send("\r")
        self.wait_for(guest, "Steer to start")
        self.wait_until(lambda: guest.send(UP) or "Steer to start" not in guest.text)

    def games(self):
        """The processes of the guests' games, which the server's one child has forked."""
        return {game for child in children_of(self.log.process.pid) for game in children_of(child)}

    def wait_until(self, condition, patience_s=PATIENCE_S):
        """Every terminal goes on reading."""
        deadline = time.monotonic() + patience_s
        while not condition():
            screens = (terminal.text for terminal in self.terminals)
            assert time.monotonic() < deadline, "gave up waiting:\n" + "\n".join(screens)
            time.sleep(0.02)
            for terminal in self.terminals:
                while terminal.master and terminal.read(0):
                    pass

    def wait_for(self, terminal, words, **patience):
        self.wait_until(lambda: words in terminal.text, **patience)

    def stop(self, how=signal.SIGTERM):
        self.log.process.send_signal(how)
        self.wait_until(lambda: self.log.process.poll() is not None)
        return self.log.process.returncode
