"""Only a real run starts its tasks, and reads its keys, as a player's does."""

import sys

import pytest

from snake_tui.ui import routes
from snake_tui.ui.kit.destination import Route
from tests.route_samples import SAMPLES
from tests.terminal import Terminal

pytestmark = pytest.mark.slow

ROUTES = [name for name, value in vars(routes).items() if isinstance(value, Route)]


@pytest.mark.parametrize("name", ROUTES)
def test_a_route_opens_and_its_screen_answers_a_key(name):
    sample = SAMPLES[name]
    with Terminal(sys.executable, "-m", "tests.route_samples", name) as terminal:
        terminal.wait_until(
            lambda: sample.before in terminal.text and sample.after not in terminal.text
        )
        terminal.send(sample.key)
        terminal.wait_for(sample.after)
        terminal.send("\x03")
        assert terminal.wait_for_exit() == 0, terminal.text
