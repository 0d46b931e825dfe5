"""Stored runs and friends' lines, so that screens have something to show."""

import shutil
from dataclasses import replace

import pytest

from snake_tui.formats.codes.messages import share_line
from snake_tui.levels import packs
from snake_tui.runs import setup
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.ranking import Clear
from snake_tui.runs.record import Record
from snake_tui.runs.shared_run import SharedRun
from snake_tui.storage import runs
from snake_tui.storage.database import Database
from snake_tui.storage.places import Places
from snake_tui.storage.progress import note_clear
from tests.helpers import FIXTURES, autoplayed, crashed
from tests.ui.player import store

_FURNISHED = {}


def furnish():
    """Fill the data folder with a few days' play, which is played only once."""
    home = (places := Places.find()).data
    if not _FURNISHED:
        with pytest.MonkeyPatch.context() as patch:  # The same, whichever test comes first.
            patch.setattr(setup, "new_seed", lambda: 5)
            patch.setattr(runs, "now", lambda: "2027-01-01T12:00:00+00:00")
            _play_for_a_few_days()
        for path in (places.database, *places.levels.iterdir()):
            _FURNISHED[path.relative_to(home)] = path.read_bytes()
    for name, contents in _FURNISHED.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_bytes(contents)


def _play_for_a_few_days():
    store(
        *(crashed(autoplayed(replace(CAMPAIGN.setup(), seed=n), 60 * n)) for n in (1, 7, 3, 2, 5))
    )
    store(crashed(autoplayed(CLASSIC.setup(), 150)), name="김뱀")
    database = Database(Places.find().database, print)
    cleared = [
        Record(CAMPAIGN.setup(n, pack), "")
        for n in (1, 2)
        for pack in (None, packs.built_in("orchard"))
    ]
    clear = Clear(2, 21_000, in_par=True)
    database.run(lambda db: [note_clear(db, record, clear) for record in cleared], writes=True)
    Places.find().levels.mkdir()
    shutil.copy(FIXTURES / "level-1.toml", Places.find().levels)


def friends_lines():
    """Three friends' runs on one stage: two clears and a crash."""
    stage = replace(CAMPAIGN.setup(3, packs.built_in("orchard")), seed=5)
    attempts = {
        "Ann": autoplayed(stage, 400),
        "Bo": autoplayed(replace(stage, seed=8), 400),
        "김뱀": crashed(autoplayed(stage, 45)),
    }
    runs = (
        SharedRun.of(attempt.record, name, PlayOptions(), 3) for name, attempt in attempts.items()
    )
    return list(map(share_line, runs))
