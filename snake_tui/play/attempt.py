"""A run that somebody is steering: it is recorded as it goes, and may have a ghost."""

from __future__ import annotations

import os

from snake_tui.engine import Direction, Step
from snake_tui.play import standing
from snake_tui.play.record import LETTER_OF, TURN_OF, Record
from snake_tui.play.run import Run
from snake_tui.play.setup import Setup
from snake_tui.play.terms import Terms

REWIND_MS = 3000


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
        return self.terms.interval_s(self.run.game.level.tick_ms)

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

    def rewound(self) -> Attempt:
        """A new practice run, three seconds before this one stands, within the same stage."""
        game = self.run.game
        back = min(game.tick, ticks_in(REWIND_MS, game.level.tick_ms))
        terms = standing.for_unearned_start(self.terms)
        practice = Attempt(self.setup, terms, moves=self.record.moves[: self.run.ticks - back])
        if practice.run.is_between_stages:
            practice.run.next_stage()
        return practice


def ticks_in(duration_ms: int, tick_ms: int) -> int:
    return -(-duration_ms // tick_ms)
