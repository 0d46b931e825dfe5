"""The tables and ghosts of a user's levels, across a patch of their twists."""

from contextlib import closing
from dataclasses import replace

import pytest

from snake_tui.engine import Mission
from snake_tui.levels.twist_revisions import REVISIONS
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.storage import progress, tables
from snake_tui.storage.places import Places
from snake_tui.storage.store import Store
from tests.helpers import autoplayed
from tests.runs.test_twisted_runs import TIDAL, own_pack


@pytest.fixture
def store():
    with closing(Store(Places.find(), print)) as opened:
        yield opened


def test_only_the_list_of_tables_names_the_revision(store):
    for setup in (CUSTOM.setup(TIDAL), own_pack(TIDAL)):
        assert setup.stage_info().title == setup.table_info.title == "Mine"
        for revision in REVISIONS.all[:2]:
            store.keep(autoplayed(replace(setup, seed=1).with_twists_at(revision), 999), "Ann")
    assert {title for key, title in store.read(tables.titles).items() if not key.stage} == {
        "Campaign: Mine",
        "Campaign: Mine, revision 2",
        "Mine",
        "Mine, revision 2",
    }


def test_a_stage_keeps_its_ghost_from_before_the_patch(store):
    setup = replace(own_pack(replace(TIDAL, mission=Mission(growth=15))), seed=1)
    old = autoplayed(setup.with_twists_at(REVISIONS.first), 999)
    store.keep(old, "Ann")
    assert store.read(progress.ghosts, setup) == {1: old.record}
