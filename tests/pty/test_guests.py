"""What a guest is kept from: the host's folders, tracebacks, and more than a share of the CPU."""

import os
import resource
import shutil
import signal
import sys

import pytest

from tests.helpers import children_of
from tests.ssh_server import Server
from tests.terminal import RIGHT, Terminal

pytestmark = pytest.mark.slow

needs_ssh = pytest.mark.skipif(not shutil.which("ssh"), reason="ssh is not installed")

BREAK_HELP = "from snake_tui.ui.home import help; help.TitleHelp.on_mount = lambda _: 1 / 0"


def with_warm_process(code):
    """A change to the server, whose warm process then runs this code first."""
    start = f"{code}; import runpy; runpy.run_module('snake_tui.cli.visit', run_name='__main__')"
    return f"from snake_tui.cli import serve; serve.GAME_COMMAND = {(sys.executable, '-c', start)}"


@needs_ssh
def test_a_crash_on_a_server(tmp_path):
    with Server(tmp_path, "--open", changes=with_warm_process(BREAK_HELP)) as server:
        ann = server.join("ann")
        ann.send("?")
        server.wait_for(ann, "The game has crashed.")
        server.wait_for(server.log, "ann: ZeroDivisionError")
        assert b"Traceback" not in ann.output and b".py" not in ann.output


def test_a_crash_in_a_terminal_of_its_own(home):
    code = f"{BREAK_HELP}; from snake_tui.cli import main; exit(main(['--guest']))"
    with Terminal(sys.executable, "-c", code) as terminal:
        terminal.wait_for("Quit")
        terminal.send("?")
        assert terminal.wait_for_exit() == 1 and b".py" not in terminal.output
        assert "the host's log says why" in terminal.text
    assert "ZeroDivisionError" in (home / "guest.log").read_text(encoding="utf-8")


@needs_ssh
def test_a_file_that_cannot_be_written(tmp_path, home):
    with Server(tmp_path, "--open") as server:
        ann = server.join("ann", key="a")
        [folder] = (home / "server" / "guests").iterdir()
        server.wait_for(ann, " new ")
        (folder / "snake.db").unlink()
        (folder / "snake.db").mkdir()
        ann.choose("Classic")
        ann.send("p")
        server.wait_for(ann, "Steer to start")
        ann.send(RIGHT)
        server.wait_for(ann, "Cannot save scores")
        server.wait_until(lambda: f"{folder}/snake.db".encode() in server.log.output)
        ann.send("\x03")
        ann.wait_for_exit()
        assert b"pytest" not in ann.output and folder.name.encode() not in ann.output


@needs_ssh
def test_a_guests_rivals_get_no_processes(tmp_path, home):
    with Server(tmp_path, "--open") as server:
        server.join("ann", key="a").send("q")
        server.wait_for(server.log, "ann left.")
        [folder] = (home / "server" / "guests").iterdir()
        (folder / "settings.toml").write_text('lineup = ["human", "hard", "hard", "hard"]')
        ann = server.join("ann", key="a")
        ann.choose("Versus")
        ann.wait_for("At this keyboard")
        ann.click_on("At this keyboard")
        ann.wait_for("Start the match")
        ann.send("\r")
        server.wait_for(ann, "Skip to the end")
        [game] = server.games()
        assert not children_of(game)


@needs_ssh
@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("import no_such_library", "ModuleNotFoundError"),
        ("import os; os.fork = lambda: os.close(-1)", "OSError"),
        ("import os; os.nice = lambda _: 1 / 0", "ZeroDivisionError"),
    ],
)
def test_errors_of_the_warm_process_reach_the_hosts_log(tmp_path, code, error):
    with Server(tmp_path, "--open", changes=with_warm_process(code)) as server:
        ann = server.connect("ann")
        server.wait_for(ann, "The game could not start")
        server.wait_for(server.log, f"The process that starts games: {error}")
        assert error.encode() not in ann.output


@needs_ssh
def test_a_game_that_the_system_ends_says_where_it_was(tmp_path):
    with Server(tmp_path, "--open") as server:
        ann = server.join("ann")
        [game] = server.games()
        resource.prlimit(game, resource.RLIMIT_CORE, (0, 0))
        os.kill(game, signal.SIGSEGV)
        server.wait_for(ann, "The game has crashed.")
        server.wait_until(lambda: b"ann: Fatal Python error" in server.log.output)
        assert b".py" not in ann.output
