"""What must work on every Python. `make wheel` runs these against each one's installed command."""

import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from snake_tui.levels import packs
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.descent import DESCENT
from snake_tui.storage import progress, runs
from snake_tui.storage.places import Places
from snake_tui.storage.store import Store
from tests.helpers import autoplayed, descended
from tests.ssh_server import Server
from tests.terminal import COMMAND, DOWN, Terminal
from tests.ui.player import store

pytestmark = pytest.mark.slow


def read(query, *arguments):
    with closing(Store(Places.find(), print)) as kept:
        return kept.read(query, *arguments)


def continue_the_run(terminal):
    terminal.choose("Continue")
    terminal.wait_for("Paused")
    terminal.send("p")


def test_a_stage_is_played_to_its_end():
    setup = replace(CAMPAIGN.setup(1, packs.built_in("orchard")), seed=5)
    cleared = autoplayed(setup.up_to(1), 5000)
    moves = cleared.record.moves
    before_the_last_straight = moves.rstrip(moves[-1]) + moves[-1]
    store(Attempt(setup, cleared.options, moves=before_the_last_straight))
    with Terminal(COMMAND) as terminal:
        continue_the_run(terminal)
        terminal.wait_for("Stage cleared")
        terminal.send("\x03")
        assert terminal.wait_for_exit() == 0
    [run] = read(runs.history)
    assert (run.score, run.ticks) == (cleared.run.score, cleared.run.ticks)
    assert list(read(progress.clears, "orchard")) == [1]


@pytest.mark.skipif(not shutil.which("ssh"), reason="ssh is not installed")
def test_a_guest_plays_the_pit_and_continues_a_long_descent(tmp_path, home, monkeypatch):
    endless = DESCENT.endless(DESCENT.setup(seed=3))
    left = descended(lambda room: (room.stage, room.tick) == (20, 30), endless)
    assert not left.run.is_over
    with Server(tmp_path, "--open") as server:
        ann = server.join("ann", key="a")
        server.enter_pit(ann)
        server.wait_for(ann, "Steer to come back", patience_s=90)
        server.wait_until(lambda: ann.send(DOWN) or "Steer to come back" not in ann.text)
        ann.send("\x03")
        server.wait_for(server.log, "ann left.")

        [folder] = (home / "server" / "guests").iterdir()
        monkeypatch.setenv("SNAKE_TUI_HOME", str(folder))
        store(left)
        ann = server.join("ann", key="a")
        continue_the_run(ann)
        server.wait_until(lambda: read(runs.by_uid, left.uid).ticks > left.run.ticks + 10)
        ann.send("\x03")
        assert ann.wait_for_exit() == 0 and server.stop() == 0
        assert b"ann: " not in server.log.output
    [run] = read(runs.history)
    record = read(runs.load, run)[0]
    assert record.moves.startswith(left.record.moves) and run.stage == 20
    assert record.play().score == run.score >= left.run.score
