"""What a server does not let its own guests do."""

import json
import re
import shutil
import socket
import subprocess
from pathlib import Path

import pytest

from tests.ssh_server import PASSWORD, Server, account_names
from tests.terminal import COMMAND

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not shutil.which("ssh"), reason="ssh is not installed"),
]


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, "--open") as server:
        yield server


def refusal(server, guest):
    server.wait_until(lambda: guest.process.poll() is not None)
    assert guest.wait_for_exit() != 0
    return guest.output.decode()


def test_no_command_shell_or_file_transfer(server, tmp_path):
    command = ["touch", tmp_path / "made"]
    for options in (["-t"], ["-T"]):
        guest = server.open(*server.ssh("ann", *options, key="a"), *command)
        assert "This server runs no commands." in refusal(server, guest)
    assert "needs a terminal" in refusal(server, server.connect("ann", "-T"))
    guest = server.open(*server.ssh("ann", "-s"), "sftp")
    assert "subsystem request failed" in refusal(server, guest)
    assert not command[1].exists() and not server.games()


def test_no_forwarding_of_ports_or_sockets(server, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as ours:
        place, strict = f"127.0.0.1:{ours.getsockname()[1]}", "-oExitOnForwardFailure=yes"
        assert "open failed" in refusal(server, server.connect("ann", "-W", place))
        for remote in ("127.0.0.1:0", tmp_path / "socket"):
            guest = server.connect("ann", strict, "-R", f"{remote}:{place}")
            assert "forwarding failed" in refusal(server, guest)
        ours.setblocking(False)
        with pytest.raises(BlockingIOError):
            ours.accept()


NOTE_THE_ENVIRONMENT = """
import json, pathlib
from snake_tui.server.ssh import game_process
def note(*arguments, make=game_process.environment_for):
    pathlib.Path({path!r}).write_text(json.dumps(make(*arguments)))
    return make(*arguments)
game_process.environment_for = note
"""


@pytest.mark.skipif(not Path("/proc").is_dir(), reason="it reads a process's environment")
def test_the_game_gets_no_agent_and_only_the_terminals_variables(tmp_path, home, monkeypatch):
    monkeypatch.setenv("HOSTS_SECRET", "1")
    sent = {"TEXTUAL_DRIVER": "x", "LD_PRELOAD": "", "LANGUAGE": "../x", "LC_MESSAGES": "en_GB"}
    noting = NOTE_THE_ENVIRONMENT.format(path=str(tmp_path / "noted"))
    with (
        Server(tmp_path, "--open", changes=noting) as server,
        socket.socket(socket.AF_UNIX) as agent,
    ):
        agent.bind(str(tmp_path / "agent"))
        agent.listen()
        server.join("ann", f"-oForwardAgent={tmp_path / 'agent'}", env=sent)
        [game] = server.games()
        pairs = Path(f"/proc/{game}/environ").read_text().strip("\0").split("\0")
    inherited = {pair.partition("=")[0] for pair in pairs}
    assert inherited - {"TZ", "LD_LIBRARY_PATH"} == {"PYTHONPATH", "PYTHONUTF8"}
    environment = json.loads((tmp_path / "noted").read_text())
    assert environment.keys() - {"TZ", "LD_LIBRARY_PATH"} == {
        *("TERM", "COLORTERM", "LANG", "LC_MESSAGES", "HOME", "SNAKE_TUI_HOME")
    }
    assert Path(environment["SNAKE_TUI_HOME"]).parent == home / "server" / "temporary"


def test_no_checker_bot_invitation_or_file_picker(server):
    ann = server.join("ann", key="a")
    ann.choose("Versus")
    ann.wait_for("At this keyboard")
    ann.click_on("At this keyboard")
    ann.wait_for("Change the keys")
    assert "Invite" not in ann.text
    ann.click_on("nobody")
    ann.wait_for("Mamba")
    assert "URL" not in ann.text
    bo = server.join("bo")
    bo.choose("Baekjoon 3190")
    bo.wait_for("Esc Back")
    bo.wait_for("Example")
    assert "Check" not in bo.text
    cy = server.join("cy")
    cy.choose("Watch")
    cy.wait_for("plays the Daily")
    assert "file" not in cy.text


def test_a_name_stays_text_on_other_screens_and_in_the_log(server):
    ann = server.join("ann")
    server.join("[red]x[b]%s")
    server.wait_for(ann, "ann (you), redxbs")
    server.wait_for(server.log, "redxbs came from 127.0.0.1")


@pytest.mark.parametrize("key", ["a", None])
def test_three_wrong_passwords_end_the_connection(tmp_path, home, key):
    with Server(tmp_path, "--password", PASSWORD, changes="limits.FIRST_DELAY_S = 0.01") as server:
        guest = server.connect("ann", key=key)
        for count in (1, 2, 3):
            guest.wait_until(lambda n=count: guest.output.count(b"assword:") == n)
            guest.send("guess\r")
        assert "Wrong password." in refusal(server, guest)
        server.wait_until(lambda: server.log.text.count("wrong password came from 127.0.0.1") == 3)
        assert b"guess" not in guest.output and account_names(home) == []


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ("limits.NOT_LOGGED_IN = 1", "Too many people are logging in."),
        ("limits.NOT_LOGGED_IN_FROM_ONE_ADDRESS = 1", "Too many people are logging in."),
        ("limits.ACCOUNTS = 1", "The server has all its 1 accounts."),
        ("limits.COLUMNS = 99", "This server draws no more than 99×200."),
        ("pass", "The server is full: its limit is 1."),
    ],
)
def test_past_a_limit_a_newcomer_is_told_and_the_others_play_on(tmp_path, changes, words):
    guests = 1 if changes == "pass" else 2
    with Server(tmp_path, "--open", "--guests", guests, changes=changes) as server:
        ann = server.join("ann", key="a")
        with socket.create_connection(("127.0.0.1", server.port)) as silent:
            assert silent.recv(4) == b"SSH-"
            assert words in refusal(server, server.connect("bo", key="b", size=(100, 30)))
        server.quick_match(ann)
        server.wait_for(ann, "first to 3")


@pytest.mark.parametrize("key", ["a", None])
def test_logging_in_has_a_time_limit(tmp_path, key):
    with Server(tmp_path, changes="limits.LOGIN_S = 3") as server:
        with socket.create_connection(("127.0.0.1", server.port)) as silent:
            guest = server.connect("ann", key=key)
            assert b"Logging in took over 3 seconds." in silent.makefile("rb").read()
        if key:
            assert "Logging in took over 3 seconds." in refusal(server, guest)
        else:  # The client is asking for the password, and finds out afterwards.
            with socket.create_connection(("127.0.0.1", server.port)) as later:
                later.makefile("rb").read()
            guest.send("late\r")
            assert re.search("Logging in took|closed|Broken pipe", refusal(server, guest))


def test_an_idle_guest_is_sent_away(tmp_path):
    with Server(tmp_path, "--open", changes="limits.IDLE_S = 6") as server:
        guest = server.connect("ann")
        server.wait_for(guest, "No key was pressed for 0.1 minutes.")
        assert guest.wait_for_exit() == 0 and b"\x1b[?1049l" in guest.output


def test_a_flood_of_input_ends_that_guests_visit_alone(server):
    ann, options = server.join("ann"), {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    done = subprocess.run(server.ssh("bo", "-tt"), input=b"x" * (8 << 20), **options)
    assert b"Too much input" in done.stdout
    server.quick_match(ann)
    server.wait_for(ann, "first to 3")


def test_a_second_server_and_bad_options_get_one_line(server, tmp_path):
    def error(*options, **env):
        done = subprocess.run([COMMAND, "serve", *options], capture_output=True, env=env or None)
        assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
        return done.stderr.decode()

    assert "already running" in error("--host", "127.0.0.1")
    elsewhere = {"SNAKE_TUI_HOME": str(tmp_path / "other")}
    assert "already in use" in error("--host", "127.0.0.1", f"--port={server.port}", **elsewhere)
    assert "not allowed with" in error("--open", "--password", "x")
    assert "one line" in error("--password", "")
