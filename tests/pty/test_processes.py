"""Nothing hangs when a child is killed, and no child outlives its parent."""

import os
import shlex
import signal
import subprocess
import sys

import pytest

from snake_tui.system.processes.parallel import cores
from tests.helpers import children_of, wait_for_end
from tests.terminal import COMMAND, Terminal

pytestmark = pytest.mark.slow

BATCHES = {
    "match": ("match", "normal", "normal", "--games", 9999),
    "autoplay": ("autoplay", "classic", "--games", 9999),
}
several_cores = pytest.mark.skipif(cores() < 2, reason="with one core, a batch has no workers")


def workers_of(terminal):
    terminal.wait_until(lambda: len(children_of(terminal.process.pid)) >= 2)
    return children_of(terminal.process.pid)


@several_cores
@pytest.mark.parametrize("batch", BATCHES)
def test_a_batch_ends_with_a_message_when_a_worker_is_killed(batch):
    with Terminal(COMMAND, *BATCHES[batch]) as terminal:
        workers = workers_of(terminal)
        os.kill(min(workers), signal.SIGKILL)
        assert terminal.wait_for_exit() == 2 and b"worker process was killed" in terminal.output
        assert all(map(wait_for_end, workers))


@several_cores
@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_workers_end_with_their_batch(ending):
    with Terminal(COMMAND, *BATCHES["match"]) as terminal:
        workers = workers_of(terminal)
        terminal.process.send_signal(ending)
        assert all(map(wait_for_end, workers))


@pytest.mark.parametrize("wrapper", ["", "timeout 99", "setsid"])
@pytest.mark.parametrize("ending", ["\x03", "\x1c", signal.SIGKILL], ids=["^C", "^\\", "kill -9"])
def test_a_checked_program_ends_with_the_checker(tmp_path, monkeypatch, wrapper, ending):
    monkeypatch.chdir(tmp_path)
    pids = tmp_path / "pids"
    script = f"{wrapper} sh -c 'echo $$ >> pids; exec sleep 99'; true"
    command = shlex.join(["sh", "-c", script])
    with Terminal(COMMAND, "solve", "--check", command, "--time-limit", 50) as terminal:
        terminal.wait_until(lambda: pids.exists() and pids.read_text())
        (terminal.send if isinstance(ending, str) else terminal.process.send_signal)(ending)
        terminal.wait_for_exit()
        assert all(wait_for_end(int(pid)) for pid in pids.read_text().split())


def test_workers_close_wherever_an_interrupt_finds_the_wait_for_them():
    code = """if True:
        import contextlib, signal, time
        from snake_tui.system.processes import parallel
        parallel.POLL_S = 1e-6  # So that the interrupt often falls between two waits.
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        for _ in range(200):
            with contextlib.closing(parallel.Workers(1)) as workers:
                with contextlib.suppress(KeyboardInterrupt):
                    signal.setitimer(signal.ITIMER_REAL, 0.01)
                    list(workers.results(time.sleep, [99] * 3, lambda: False, 2))
    """
    assert subprocess.run([sys.executable, "-c", code], timeout=60, check=False).returncode == 0


def test_a_batch_that_is_left_unfinished_ends_quietly_with_the_program():
    code = """if True:
        import time
        from snake_tui.system.processes.parallel import in_processes
        batch = in_processes(time.sleep, [0, 99, 99], jobs=2)
        next(batch)
    """
    ended = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, timeout=30, check=False
    )
    assert (ended.returncode, ended.stderr) == (0, b"")


def test_as_on_macos_an_orphan_that_is_not_adopted_is_found_by_its_session():
    code = """if True:
        import subprocess
        from snake_tui.system.processes.native import native
        parent = subprocess.Popen(["sh", "-c", "sleep 99 & echo $!"], **native.OWN_SESSION)
        parent.wait()
        native.kill_descendants(parent.pid)
    """
    assert wait_for_end(int(subprocess.check_output([sys.executable, "-c", code], timeout=30)))
