"""A run that somebody is steering: it is recorded as it goes, and may have a ghost."""

from __future__ import annotations

import os
from dataclasses import dataclass, replace
from enum import StrEnum

from snake_tui.engine import Direction, Step
from snake_tui.play.record import LETTER_OF, TURN_OF, Record
from snake_tui.play.run import Run
from snake_tui.play.setup import Mode, Setup

REWIND_MS = 3000


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


_STRETCH = {Speed.SLOW: 1.4, Speed.NORMAL: 1.0, Speed.FAST: 0.7}


class Standing(StrEnum):
    """Only ranked runs enter the high scores. Practice also unlocks and counts for nothing."""

    RANKED = "ranked"
    UNRANKED = "unranked"
    PRACTICE = "practice"


@dataclass(frozen=True, kw_only=True)
class Terms:
    """How a run is played. None of this changes what the turns lead to."""

    speed: Speed = Speed.NORMAL
    standing: Standing = Standing.RANKED
    real_tick_ms: int | None = None
    ghost_moves: str | None = None


class Attempt:
    def __init__(self, setup: Setup, terms: Terms, *, moves: str = "", uid: str = "") -> None:
        self.uid = uid or os.urandom(16).hex()
        self.setup = setup
        self.terms = terms
        self.run = Record(setup, moves).play()
        self.ghost: Run | None = None
        if terms.ghost_moves is not None:
            self.ghost = Record(setup, terms.ghost_moves[: len(moves)]).play()
        self._moves = bytearray(moves, "ascii")

    @property
    def record(self) -> Record:
        return Record(self.setup, self._moves.decode("ascii"))

    @property
    def interval_s(self) -> float:
        """The real time between moves."""
        usual_ms = self.run.game.level.tick_ms * _STRETCH[self.terms.speed]
        return (self.terms.real_tick_ms or usual_ms) / 1000

    @property
    def is_ghost_running(self) -> bool:
        ghost, moves = self.ghost, self.terms.ghost_moves or ""
        return ghost is not None and not ghost.is_over and ghost.ticks < len(moves)

    def step(self, turn: Direction | None) -> Step:
        step = self.run.step(turn)
        self._moves.append(ord(LETTER_OF[turn]))
        if self.ghost and self.terms.ghost_moves and self.is_ghost_running:
            self.ghost.step(TURN_OF[self.terms.ghost_moves[self.ghost.ticks]])
        return step

    def unrank(self) -> None:
        if self.terms.standing is Standing.RANKED:
            self.terms = replace(self.terms, standing=Standing.UNRANKED)

    def again(self) -> tuple[Setup, Terms]:
        """What a retry plays: this stage with a new seed, or the same race once more."""
        terms = Terms(real_tick_ms=self.terms.real_tick_ms)
        if self.ghost and self.setup.mode is not Mode.DAILY:
            return self.setup, replace(
                terms, standing=Standing.UNRANKED, ghost_moves=self.terms.ghost_moves
            )
        if terms.real_tick_ms:
            terms = replace(terms, standing=Standing.UNRANKED)
        return self.setup.retry(self.run.game.stage), terms

    def rewound(self) -> Attempt:
        """A new practice run, three seconds before this one stands, within the same stage."""
        game = self.run.game
        back = min(game.tick, ticks_in(REWIND_MS, game.level.tick_ms))
        terms = replace(self.terms, standing=Standing.PRACTICE)
        practice = Attempt(self.setup, terms, moves=self.record.moves[: self.run.ticks - back])
        if practice.run.is_between_stages:
            practice.run.next_stage()
        return practice


def ticks_in(duration_ms: int, tick_ms: int) -> int:
    return -(-duration_ms // tick_ms)
