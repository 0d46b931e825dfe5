"""What is fixed before a run's first tick, and how each mode chooses it."""

import hashlib
import os
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from functools import cached_property

from snake_tui.engine import Level
from snake_tui.engine.game import RULES_VERSION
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
    """`day` is the date of a Daily."""

    mode: Mode
    levels: tuple[Level, ...]
    seed: int
    first_stage: int = 1
    rules: int = RULES_VERSION
    day: date | None = None

    @property
    def title(self) -> str:
        """As it is stored and printed in JSON."""
        return "Campaign" if self.mode is Mode.CAMPAIGN else self.levels[0].name

    @cached_property
    def board(self) -> str:
        """What tells this mode's high-score tables apart. It is stored, so it must not change."""
        level = self.levels[0]
        if self.mode in (Mode.CAMPAIGN, Mode.ORIGINAL):
            return ""
        if self.mode is Mode.CLASSIC and level.wrap:
            return f"{level.width}x{level.height} wrapping"
        if self.mode is Mode.CLASSIC:
            return f"{level.width - 2}x{level.height - 2}"
        if self.day:
            return self.day.isoformat()
        return hashlib.sha256(dump_level(level).encode()).hexdigest()[:16]

    def retry(self, stage: int) -> "Setup":
        """From this stage, by today's rules, with a new seed. The Daily has one seed for all."""
        seed = self.seed if self.mode is Mode.DAILY else new_seed()
        return replace(self, seed=seed, first_stage=stage, rules=RULES_VERSION)


def new_seed() -> int:
    return int.from_bytes(os.urandom(4))


def campaign(stage: int = 1) -> Setup:
    return Setup(Mode.CAMPAIGN, builtin.campaign(), new_seed(), stage)


def original() -> Setup:
    return Setup(Mode.ORIGINAL, (builtin.original(),), new_seed())


def classic(size: tuple[int, int] = builtin.CLASSIC_SIZE, *, wrap: bool = False) -> Setup:
    return Setup(Mode.CLASSIC, (builtin.classic(size, wrap=wrap),), new_seed())


def daily(day: date) -> Setup:
    return Setup(Mode.DAILY, (daily_level(day),), daily_seed(day), day=day)


def custom(level: Level) -> Setup:
    return Setup(Mode.CUSTOM, (level,), new_seed())
