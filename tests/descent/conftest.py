from datetime import date

import pytest

from snake_tui.descent.second.patches import REVISIONS
from snake_tui.revisions import Patch

RELEASED = date(2027, 2, 3)  # A Wednesday.


@pytest.fixture
def patched(release, monkeypatch):
    """Makes a change into the next revision. The first is always r2, whatever has been released."""
    monkeypatch.setattr(REVISIONS, "all", (REVISIONS.first,))

    def patch(change, begins_tables=False):
        return release(REVISIONS, Patch(change, RELEASED, begins_tables))

    return patch
