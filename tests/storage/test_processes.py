import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from snake_tui.storage import runs


def saver(count):
    command = [sys.executable, Path(__file__).with_name("saver.py"), str(count)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def finished_and_whole(home):
    with closing(sqlite3.connect(home / "snake.db")) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        stored = runs.history(db)
        for run in stored:
            assert len(runs.load(db, run)[0].moves) == run.ticks
    assert not list(home.glob("*damaged*"))
    return {run.uid for run in stored if run.ending}


@pytest.mark.slow
def test_eight_processes_saving_at_once_lose_nothing(home):
    savers = [saver(15) for _ in range(8)]
    for process in savers:
        process.communicate()
    assert [process.returncode for process in savers] == [0] * 8
    assert len(finished_and_whole(home)) == 8 * 15


@pytest.mark.slow
def test_killing_a_process_while_it_saves_loses_no_finished_run(home):
    chance, promised = random.Random(9), set()
    for _ in range(15):
        with saver(10**6) as process:
            promised.add(process.stdout.readline().strip())
            time.sleep(chance.uniform(0, 0.05))
            process.kill()
            promised.update(process.stdout.read().split())
        assert promised <= finished_and_whole(home)
