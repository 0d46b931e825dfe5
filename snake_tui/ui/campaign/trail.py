"""How far the player has come in a pack."""

from typing import NamedTuple

from snake_tui.levels.packs import Pack
from snake_tui.levels.stage_words import PACKS
from snake_tui.runs.modes.campaign import is_unlocked
from snake_tui.runs.ranking import Clear


class Trail(NamedTuple):
    """A pack, and its clears by the number of the stage."""

    pack: Pack
    clears: dict[int, Clear]

    def is_open(self, stage: int) -> bool:
        return self.pack.name not in PACKS or is_unlocked(self.clears, stage)

    @property
    def stars(self) -> int:
        return sum(clear.stars for clear in self.clears.values())

    @property
    def most_stars(self) -> int:
        return sum(level.most_stars for level in self.pack.levels)

    @property
    def next_stage(self) -> int | None:
        return next((n for n in range(1, len(self.pack.levels) + 1) if n not in self.clears), None)
