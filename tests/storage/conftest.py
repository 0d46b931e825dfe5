import pytest

from snake_tui.storage.places import Places
from snake_tui.storage.store import Store


@pytest.fixture
def news():
    return []


@pytest.fixture
def open_store(news):
    opened = []

    def open_one():
        opened.append(Store(Places.find(), news.append))
        return opened[-1]

    yield open_one
    for store in opened:
        store.close()


@pytest.fixture
def store(open_store):
    return open_store()
