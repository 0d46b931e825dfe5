import gc
import json
import os
import sys
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from hypothesis import HealthCheck, settings

from snake_tui import translation
from snake_tui.system import guest

# The snapshots were drawn on Linux, and some show its paths and commands. Windows does not host.
_NOT_ON_WINDOWS = ["pty", "ui/test_snapshots.py", "server/test_rooms.py", "ui/test_together.py"]
collect_ignore = _NOT_ON_WINDOWS if sys.platform == "win32" else []

# As the command sets it. At Textual's default, a screen waits 17 ms before each update.
os.environ["TEXTUAL_FPS"] = "1000"
# Where this is set, each of the hundreds of processes that the tests start compiles the package.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Textual makes so many objects that the stock collector takes a fifth of the time."""
    gc.freeze()
    gc.set_threshold(200_000, 10, 10)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own, and the same kind of terminal."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SNAKE_TUI_HOME", str(folder))
    monkeypatch.setenv("SNAKE_TUI_ADDRESS", "127.0.0.1")  # No server listens on the network.
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("LANG", "C.UTF-8")
    for name in ("NO_COLOR", "LC_ALL", "LC_CTYPE", "LC_MESSAGES", "LANGUAGE"):
        monkeypatch.delenv(name, raising=False)
    translation.use_language("en", "utf-8")
    return folder


@pytest.fixture
def as_guest(home):
    home.mkdir(exist_ok=True)
    guest.confine_to(home)
    yield
    guest.lift()


@pytest.fixture
def release(monkeypatch):
    """Adds a patch to a list of revisions, until the test ends. It gives the new revision."""

    def add(revisions, patch):
        monkeypatch.setattr(revisions, "all", revisions.all)
        revisions.add(patch)
        return revisions.latest

    return add


@pytest.fixture
def cli(capsys):
    """Runs the command in this process, and gives its status, output and errors."""
    from snake_tui.cli import main

    def run(*argv):
        status = main([str(word) for word in argv])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def serve():
    """Starts a bot whose `answer(handler, request)` gives the body of a move, or replies itself."""
    servers = []

    def start(answer=lambda *_: b'{"move": "up"}', info=b'{"apiversion": "1", "color": "#123456"}'):
        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def do_GET(self):
                self.reply(info)

            def do_POST(self):
                request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                server.heard.append((self.path, request, self.client_address))
                with suppress(OSError):
                    if body := answer(self, request) if "/move" in self.path else b"{}":
                        self.reply(body)

            def reply(self, body, status=200, **headers):
                self.send_response(status)
                for name, value in {"Content-Length": len(body), **headers}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *_):
                pass

        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        server.heard, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        servers.append(server)
        return server

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()
