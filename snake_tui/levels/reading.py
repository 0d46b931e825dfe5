"""What comes of reading a map."""

from collections.abc import Mapping
from typing import NamedTuple

from snake_tui.engine import Level
from snake_tui.levels.writer import dump_level


class LoadedLevel(NamedTuple):
    """A level with its text if that is our own format, and notes on how any other was read.

    `stages` is how many maps its file holds. A grid's `legend` gives each symbol's meaning.
    """

    level: Level
    own_text: str | None
    notes: list[str]
    stages: int = 1
    legend: Mapping[str, str] | None = None
    has_guesses: bool = False

    @property
    def text(self) -> str:
        """The level in our own format, with its comments if it came that way."""
        return self.own_text or dump_level(self.level)
