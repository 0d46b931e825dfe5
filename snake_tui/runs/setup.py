"""What is fixed before a run's first tick, and the parts of a mode that read it.

Each part has one job, and by default does it for a single level. A mode replaces those that differ.
"""

from __future__ import annotations

import hashlib
import os
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import NamedTuple

from snake_tui.engine import Game, Level
from snake_tui.engine.game import Move
from snake_tui.engine.solo import RULES_VERSION
from snake_tui.engine.twists.tuning import TwistTuning
from snake_tui.errors import InputError, not_ours
from snake_tui.levels import dump_level
from snake_tui.levels.stage_words import COURSE, PACKS, StageWords
from snake_tui.levels.twist_revisions import REVISIONS, table_mark
from snake_tui.revisions import Revision, joined, number_of, split_mark
from snake_tui.runs.deck import Deck
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.pit_figures import LifeFigures
from snake_tui.runs.table_info import TableInfo
from snake_tui.text import quoted
from snake_tui.translation import tr

MAX_SEED = 2**63 - 1


@dataclass(frozen=True)
class Setup:
    """A run before its first tick. `day` is the date of a Daily, and `pack` a campaign's name."""

    mode: Mode
    levels: tuple[Level, ...]
    seed: int
    first_stage: int = 1
    rules: int = RULES_VERSION
    day: date | None = None
    pack: str = COURSE
    generator: int = 0  # The version of what made its levels, if they are generated.
    # On levels, the mark of their twists' revision. Otherwise a form that only its mode reads.
    mode_data: str = ""

    @property
    def title(self) -> str:
        return self.mode.storing.title(self)

    @property
    def last_stage(self) -> int:
        return self.mode.stages.last(self)

    @property
    def brought_stages(self) -> tuple[Level, ...]:
        """The levels that are somebody's own, and do not come with the game."""
        return self.levels[self.first_stage - 1 :] if self.table_info.is_editable else ()

    @cached_property
    def score_table(self) -> str:
        return self.mode.storing.table_key(self)

    @property
    def table_info(self) -> TableInfo:
        return self.mode.table_info(self.score_table, self.title)

    @property
    def revision_mark(self) -> str:
        """That of its tuning. It is empty for the first revision, and in a mode that has none."""
        return split_mark(self.mode_data)[1]

    @property
    def revision_number(self) -> int:
        return number_of(self.revision_mark)

    @property
    def twists(self) -> set[str]:
        """Those of all its levels."""
        return {name for level in self.levels for name in level.twists}

    @property
    def twist_revision(self) -> Revision[TwistTuning]:
        """What its twists are played by. A mark that is bad, or too new, raises `InputError`."""
        return REVISIONS.stored(self.mode_data) if self.twists else REVISIONS.first

    @property
    def twist_numbers(self) -> dict[str, int]:
        """The numbers of its twists. Two revisions that agree on them give the same run."""
        return self.twist_revision.tuning.numbers_of(*self.twists)

    def with_twists_at(self, revision: Revision[TwistTuning] | None = None) -> Setup:
        """The same setup with its twists, if it has any, at this revision or else the latest."""
        if not self.twists:
            return self
        return replace(self, mode_data=(revision or REVISIONS.latest).mark)

    def with_table_mark(self, key: str) -> str:
        """A table's key, and then the revision that began the table of these twists."""
        return joined(key, table_mark(self.twist_revision, self.twists))

    def stage_info(self, stage: int = 1) -> StageInfo:
        return self.mode.stage_info(self, stage)

    def progress_key(self, stage: int) -> int:
        """The user's files come and go, so their stages are known by what they hold."""
        return stage if self.pack in PACKS else int(digest(self.levels[stage - 1])[:15], 16)

    def up_to(self, stage: int) -> Setup:
        """The same setup without the levels after this stage."""
        return replace(self, levels=self.levels[:stage])

    def retry(self, stage: int) -> Setup:
        return self.mode.retries.next_try(self, stage)


class StageInfo(NamedTuple):
    """How a stage is shown. `shared_name` is what everybody calls it, if they all play it."""

    title: str
    scenery: str
    words: StageWords | None = None
    shared_name: str = ""


class Stages:
    """The games that a run goes through."""

    are_several = False
    are_generated = False  # As the run goes, so that its setup has no levels.
    tick_cost = 1  # Of generated ones, in ticks of an ordinary level.

    def game(self, setup: Setup, number: int, cleared: Game | None) -> Game:
        """The game of a stage, after the one just `cleared`."""
        level, tuning = setup.levels[number - 1], setup.twist_revision.tuning
        return Game(level, seed=setup.seed, stage=number, rules=setup.rules, twist_tuning=tuning)

    def last(self, setup: Setup) -> int:
        return len(setup.levels)

    def tick_ms(self, game: Game) -> int:
        """The real time that a move takes at normal speed."""
        return game.level.tick_ms

    def is_idle(self, game: Game, move: Move) -> bool:
        """Whether this move does the same as no key."""
        return move is game.snake.heading


class Retries:
    """What another try at a run is."""

    def next_try(self, setup: Setup, stage: int) -> Setup:
        """The setup of another try: a new seed and the latest twists, unless all share one seed."""
        again = self.with_same_seed(setup, stage)
        if setup.mode.has_one_seed:
            return again
        return replace(again, seed=new_seed()).with_twists_at()

    def with_same_seed(self, setup: Setup, stage: int) -> Setup:
        """The setup of another try at this seed: from this stage, by today's rules."""
        return replace(setup, first_stage=stage, rules=RULES_VERSION)

    def come_unasked(self, setup: Setup) -> bool:
        """Whether a death with no rank at stake leads straight to the next try."""
        return False


class Achieved(NamedTuple):
    """What a player has done so far. `cleared` is stages of the pack that they are to play."""

    cleared: Collection[int] = ()
    stars: int = 0
    feats: frozenset[str] = frozenset()


class Admitted(NamedTuple):
    """A new run as it will really be played. `why_locked` is for the player to read."""

    setup: Setup
    options: PlayOptions
    why_locked: str = ""
    races_the_best: bool = False


class Admission:
    """What a player may begin on a day, and the facts about it that `tables.judge` needs."""

    def admit(
        self, setup: Setup, options: PlayOptions, achieved: Achieved, today: date
    ) -> Admitted:
        return Admitted(setup, options)

    def is_still_open(self, setup: Setup, today: date) -> bool:
        """Whether the table of a run that was begun earlier still takes runs."""
        return True

    def is_part(self, setup: Setup) -> bool:
        """Whether the run leaves out stages that the others in its table have."""
        return False


class Storing:
    """What is stored for a run, and its setup when it is read back. Neither may ever change."""

    def table_key(self, setup: Setup) -> str:
        """What tells this mode's high-score tables apart."""
        return setup.with_table_mark(digest(setup.levels[0]))

    def title(self, setup: Setup) -> str:
        return setup.levels[0].name

    def check(self, setup: Setup) -> None:
        """Raise `InputError` for a setup that we cannot have written."""
        if setup.mode_data != setup.twist_revision.mark:
            raise not_ours("options")

    def from_store(self, setup: Setup, table_key: str) -> Setup:
        """A stored setup, completed with what the key of its table says of it."""
        self.check(setup)
        return setup

    def from_file(self, setup: Setup, pack: str) -> Setup:
        """A setup, completed with what a replay file or a code says of it."""
        if pack != COURSE:
            raise InputError(tr("unknown pack {pack}", pack=quoted(pack)), key="pack")
        self.check(setup)
        return setup


class Mode:
    """A way to play, made of one part for each job. Each has a file in `modes`."""

    name: str  # It is stored.
    label: str
    has_briefing = False
    has_progress = False  # Stars, unlocks, a ghost for each stage, and an ending.
    has_one_seed = False  # The same for everybody, so that a result is worth sharing.
    has_ghosts = True  # Otherwise a run that is raced is only a score to beat.
    is_about_filling = False
    split_apples: tuple[int, ...] = ()  # The time to each is kept.

    stages = Stages()
    retries = Retries()
    admission = Admission()
    storing = Storing()
    table_info = TableInfo
    deck: Deck | None = None

    def stage_info(self, setup: Setup, stage: int) -> StageInfo:
        return StageInfo(setup.table_info.title, self.name)

    def life_figures(self, game: Game) -> LifeFigures | None:
        """What a run has come to, if it is a life in the Pit."""
        return None


def digest(*levels: Level) -> str:
    return hashlib.sha256("".join(map(dump_level, levels)).encode()).hexdigest()[:16]


def new_seed() -> int:
    return int.from_bytes(os.urandom(4))
