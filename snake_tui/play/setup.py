"""What is fixed before a run's first tick, and how each mode chooses it."""

import hashlib
import os
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from functools import cached_property

from snake_tui.engine import Level
from snake_tui.engine.game import RULES_VERSION
from snake_tui.levels import builtin, dump_level, packs
from snake_tui.levels.daily import daily_level, daily_seed
from snake_tui.levels.stage_words import COURSE, PACKS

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
    """`day` is the date of a Daily, and `pack` the name of a campaign's."""

    mode: Mode
    levels: tuple[Level, ...]
    seed: int
    first_stage: int = 1
    rules: int = RULES_VERSION
    day: date | None = None
    pack: str = COURSE

    @property
    def is_world(self) -> bool:
        return packs.is_world(self.pack)

    @property
    def title(self) -> str:
        """As it is stored and printed in JSON."""
        if self.mode is not Mode.CAMPAIGN:
            return self.levels[0].name
        if self.pack == COURSE:
            return "Campaign"
        return PACKS[self.pack].title if self.is_world else self.pack.removeprefix(packs.OWN)

    @cached_property
    def board(self) -> str:
        """What tells this mode's high-score tables apart. It is stored, so it must not change."""
        level = self.levels[0]
        if self.pack != COURSE:
            return self.pack if self.is_world else f"{self.pack}#{_digest(*self.levels)}"
        if self.mode in (Mode.CAMPAIGN, Mode.ORIGINAL):
            return ""
        if self.mode is Mode.CLASSIC and level.wrap:
            return f"{level.width}x{level.height} wrapping"
        if self.mode is Mode.CLASSIC:
            return f"{level.width - 2}x{level.height - 2}"
        if self.day:
            return self.day.isoformat()
        return _digest(level)

    def progress_key(self, stage: int) -> int:
        """The user's files come and go, so their stages are known by what they hold."""
        return stage if self.pack in PACKS else int(_digest(self.levels[stage - 1])[:15], 16)

    def retry(self, stage: int) -> "Setup":
        """From this stage, by today's rules, with a new seed. The Daily has one seed for all."""
        seed = self.seed if self.mode is Mode.DAILY else new_seed()
        return replace(self, seed=seed, first_stage=stage, rules=RULES_VERSION)


def _digest(*levels: Level) -> str:
    return hashlib.sha256("".join(map(dump_level, levels)).encode()).hexdigest()[:16]


def pack_of(mode: str, board: str) -> str:
    """The pack of a run that is stored under these keys."""
    return (board.rpartition("#")[0] or board or COURSE) if mode == Mode.CAMPAIGN else COURSE


def new_seed() -> int:
    return int.from_bytes(os.urandom(4))


def campaign(stage: int = 1, pack: packs.Pack | None = None) -> Setup:
    pack = pack or packs.built_in(COURSE)
    return Setup(Mode.CAMPAIGN, pack.levels, new_seed(), stage, pack=pack.name)


def original() -> Setup:
    return Setup(Mode.ORIGINAL, (builtin.original(),), new_seed())


def classic(size: tuple[int, int] = builtin.CLASSIC_SIZE, *, wrap: bool = False) -> Setup:
    return Setup(Mode.CLASSIC, (builtin.classic(size, wrap=wrap),), new_seed())


def daily(day: date) -> Setup:
    return Setup(Mode.DAILY, (daily_level(day),), daily_seed(day), day=day)


def custom(level: Level) -> Setup:
    return Setup(Mode.CUSTOM, (level,), new_seed())
