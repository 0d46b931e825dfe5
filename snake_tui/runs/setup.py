"""What is fixed before a run's first tick, and what a mode decides about it."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

from snake_tui.descent.unlocks import Unlocks
from snake_tui.engine import Game, Level
from snake_tui.engine.game import Move
from snake_tui.engine.solo import RULES_VERSION
from snake_tui.errors import InputError
from snake_tui.levels import dump_level
from snake_tui.levels.stage_words import COURSE, PACKS, StageWords
from snake_tui.runs.options import GrantedOptions, PlayOptions
from snake_tui.text import printable, quoted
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
    mode_data: str = ""  # Whatever else a mode needs, in a form that only it reads.

    @property
    def title(self) -> str:
        return self.mode.stored_title(self)

    @property
    def last_stage(self) -> int:
        return self.mode.last_stage(self)

    @property
    def brought_stages(self) -> tuple[Level, ...]:
        """The levels that are somebody's own, and do not come with the game."""
        is_own = self.mode.is_editable(self.score_table)
        return self.levels[self.first_stage - 1 :] if is_own else ()

    @cached_property
    def score_table(self) -> str:
        return self.mode.score_table(self)

    def progress_key(self, stage: int) -> int:
        """The user's files come and go, so their stages are known by what they hold."""
        return stage if self.pack in PACKS else int(digest(self.levels[stage - 1])[:15], 16)

    def up_to(self, stage: int) -> Setup:
        """The same setup without the levels after this stage."""
        return replace(self, levels=self.levels[:stage])

    def retry(self, stage: int) -> Setup:
        return self.mode.retry(self, stage)


class Mode:
    """A way to play. Each has a file in `modes`, and overrides what differs from one plain level.

    `name` is stored, and so are the results of `score_table` and `stored_title`: none may change.
    """

    name: str
    label: str
    has_briefing = False
    has_progress = False  # Stars, unlocks, a ghost for each stage, and an ending.
    has_stages = False  # A run goes through several levels.
    is_about_filling = False
    split_apples: tuple[int, ...] = ()  # The time to each is kept.
    has_one_seed = False  # The same for everybody, so that a result is worth sharing.
    generates_levels = False  # As it goes, so that its setups have none.
    tick_cost = 8  # If it does: what a tick costs, in ticks of an ordinary level.
    has_cards = False

    def stage(self, setup: Setup, number: int, before: Game | None) -> Game:
        """A stage's game. `before` is the one just cleared."""
        return Game(setup.levels[number - 1], seed=setup.seed, stage=number, rules=setup.rules)

    def has_stage_after(self, setup: Setup, cleared: Game) -> bool:
        return cleared.stage < setup.last_stage

    def last_stage(self, setup: Setup) -> int:
        return len(setup.levels)

    def retry(self, setup: Setup, stage: int) -> Setup:
        """The setup of another try, with a new seed unless everybody has the same."""
        again = self.with_same_seed(setup, stage)
        return again if self.has_one_seed else replace(again, seed=new_seed())

    def with_same_seed(self, setup: Setup, stage: int) -> Setup:
        """The setup of another try at this seed: from this stage, by today's rules."""
        return replace(setup, first_stage=stage, rules=RULES_VERSION)

    def is_idle(self, game: Game, move: Move) -> bool:
        """Whether this move does the same as no key."""
        return move is game.snake.heading

    def retries_at_once(self, setup: Setup) -> bool:
        """Whether a death with no rank at stake leads straight to the next try, unasked."""
        return False

    def is_part(self, setup: Setup) -> bool:
        """Whether the run begins too far in to be ranked."""
        return False

    def tick_ms(self, game: Game) -> int:
        """The real time that a move takes at normal speed."""
        return game.level.tick_ms

    def admit(
        self, setup: Setup, options: PlayOptions, cleared: Collection[int], today: date
    ) -> GrantedOptions:
        """What counts as ranked, given the options that a new run asks for.

        `cleared` is the stages of its pack that the player has cleared.
        """
        return GrantedOptions(options)

    def is_still_open(self, setup: Setup, today: date) -> bool:
        """Whether a ranked run that was begun earlier can still enter its table."""
        return True

    def why_locked(self, setup: Setup, unlocks: Unlocks) -> str:
        """What this player has not yet earned of a new run, if anything. That makes it practice."""
        return ""

    def with_unlocks(self, setup: Setup, unlocks: Unlocks) -> Setup:
        """A new run's setup, with what this player has earned."""
        return setup

    def feats(self, game: Game) -> set[str]:
        """The names of what the run has earned for later ones."""
        return set()

    def cards(self, game: Game) -> str:
        """The names of the cards that a run has taken, with a space between them."""
        return ""

    def boast(self, game: Game) -> str:
        """What a shared line says of a run, besides its score."""
        return ""

    def card_titles(self, table: str, cards: str) -> list[str]:
        return []

    def has_records(self, table: str) -> bool:
        """Whether a table's runs can be watched, raced and shared."""
        return True

    def shows_course_counts(self, table: str) -> bool:
        """Whether a table has the course game's columns: growth, poison and gates."""
        return False

    # What is stored

    def score_table(self, setup: Setup) -> str:
        """What tells this mode's high-score tables apart."""
        return digest(setup.levels[0])

    def stored_title(self, setup: Setup) -> str:
        return setup.levels[0].name

    def levels_of(self, table: str) -> tuple[Level, ...]:
        """A table's levels, if they come with the game, so that a code need not carry them."""
        return ()

    def pack_of(self, table: str) -> str | None:
        return None

    def from_store(self, setup: Setup, table: str) -> Setup:
        """A stored setup, completed with what the name of its table says of it."""
        return setup

    def from_file(self, setup: Setup, pack: str) -> Setup:
        """A setup, completed with what a replay file says of it."""
        if pack != COURSE:
            raise InputError(tr("unknown pack {pack}", pack=quoted(pack)), key="pack")
        return setup

    # Words

    def title(self, table: str, stored_title: str) -> str:
        """The title of a stored run. A user's level keeps its own name."""
        return printable(stored_title)

    def table_title(self, table: str, stored_title: str) -> str:
        return self.title(table, stored_title)

    def stage_title(self, table: str, stored_title: str, stage: int) -> str:
        return self.title(table, stored_title)

    def scenery(self, setup: Setup) -> str:
        return setup.pack if self.has_progress else self.name

    def own_name(self, setup: Setup) -> str:
        """The name under which everybody knows a stage that they all share, if it has one."""
        return ""

    def level_title(self, setup: Setup, stage: int = 1) -> str:
        return self.title(setup.score_table, setup.levels[stage - 1].name)

    def stage_words(self, setup: Setup, stage: int) -> StageWords | None:
        return None

    def is_editable(self, table: str) -> bool:
        """Whether the table is for the user's own levels, so that one title may have several."""
        return False


def digest(*levels: Level) -> str:
    return hashlib.sha256("".join(map(dump_level, levels)).encode()).hexdigest()[:16]


def new_seed() -> int:
    return int.from_bytes(os.urandom(4))
