import pytest

from snake_tui.workbench import hunt, prospects


@pytest.fixture
def short_searches(monkeypatch):
    """Less work for each proof, in tests of how games are read and not of how far a search sees.

    On an open board, the hunt and the further turns of a proof use all the work that they get.
    """
    monkeypatch.setattr(hunt, "MOST_WORK", hunt.MOST_WORK // 20)
    monkeypatch.setattr(prospects, "FURTHER_WORK", prospects.FURTHER_WORK // 20)
