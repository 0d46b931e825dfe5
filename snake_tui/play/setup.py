"""What is fixed before a run's first tick, and how each mode chooses it."""

import hashlib
import os
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum

from snake_tui.engine import Level
from snake_tui.levels import builtin, dump_level
from snake_tui.levels.daily import daily_level, daily_seed

MAX_SEED = 2**63 - 1


class Mode(StrEnum):
    CAMPAIGN = "campaign"
    ORIGINAL = "original"
    CLASSIC = "classic"
    DAILY = "daily"
    CUSTOM = "custom"
    PUZZLE = "puzzle"


@dataclass(frozen=True)
class Setup:
    mode: Mode
    levels: tuple[Level, ...]
    seed: int
    first_stage: int = 1

    @property
    def title(self) -> str:
        return "Campaign" if self.mode is Mode.CAMPAIGN else self.levels[0].name

    @property
    def board(self) -> str:
        """What tells this mode's high-score tables apart. It is stored, so it must not change."""
        if self.mode is Mode.CUSTOM:
            return hashlib.sha256(dump_level(self.levels[0]).encode()).hexdigest()[:16]
        return self.title.partition(" ")[2]

    def retry(self, stage: int) -> "Setup":
        """The same levels from this stage, with a new seed. The Daily has one seed for all."""
        seed = self.seed if self.mode is Mode.DAILY else new_seed()
        return replace(self, seed=seed, first_stage=stage)


def new_seed() -> int:
    return int.from_bytes(os.urandom(4))


def campaign(stage: int = 1) -> Setup:
    return Setup(Mode.CAMPAIGN, builtin.campaign(), new_seed(), stage)


def original() -> Setup:
    return Setup(Mode.ORIGINAL, (builtin.original(),), new_seed())


def classic(size: tuple[int, int] = builtin.CLASSIC_SIZE, *, wrap: bool = False) -> Setup:
    return Setup(Mode.CLASSIC, (builtin.classic(size, wrap=wrap),), new_seed())


def daily(day: date) -> Setup:
    return Setup(Mode.DAILY, (daily_level(day),), daily_seed(day))


def custom(level: Level) -> Setup:
    return Setup(Mode.CUSTOM, (level,), new_seed())
