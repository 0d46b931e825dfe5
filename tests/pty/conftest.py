import pytest

from tests.helpers import level_text
from tests.terminal import COMMAND


@pytest.fixture
def endless(tmp_path):
    """The command for a game that eats one apple and then runs on for ever."""
    path = tmp_path / "endless.toml"
    path.write_text(level_text("oo@*...... ..........", "wrap = true\ntick_ms = 50"))
    return COMMAND, "play", "--level", path
