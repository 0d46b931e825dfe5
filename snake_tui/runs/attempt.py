"""A run that somebody is steering: it is recorded as it goes, and may have ghosts."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from snake_tui.engine.events import Tick
from snake_tui.engine.game import Move
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.race import Race, ScoreToBeat
from snake_tui.runs.record import LETTER_OF, Record
from snake_tui.runs.setup import Setup
from snake_tui.runs.tables import Placing, judge

REWIND_MS = 3000


class EarlierResults(NamedTuple):
    """What the player had before a run: the best time on each stage, stars, feats and splits."""

    best_ms: Mapping[int, int] = {}
    stars: int = 0
    feats: frozenset[str] = frozenset()
    splits: Mapping[int, int] = {}


class Attempt:
    def __init__(
        self, setup: Setup, options: PlayOptions, *, moves: str = "", uid: str = ""
    ) -> None:
        self.uid = uid or os.urandom(16).hex()
        self.setup = setup
        self.options = options
        self.run = Record(setup, moves).play()
        self.earlier = EarlierResults()
        self.race: Race | None = None
        self._stage_bests: Mapping[int, Record] = {}
        self._moves = bytearray(moves, "ascii")
        others = [
            (ghost.name, Record(replace(setup, seed=ghost.seed), ghost.moves))
            for ghost in options.ghosts
        ]
        self.scores_to_beat: list[ScoreToBeat] = []
        if not setup.mode.has_ghosts:
            self.scores_to_beat = [ScoreToBeat.of(name, record) for name, record in others]
        elif others:
            self.race = Race(self.record, others)

    @property
    def record(self) -> Record:
        return Record(self.setup, self._moves.decode("ascii"))

    @property
    def stage_record(self) -> Record:
        """The record of the present stage alone."""
        game, moves = self.run.game, self.record.moves
        return Record(replace(self.setup, first_stage=game.stage), moves[len(moves) - game.tick :])

    @property
    def placing(self) -> Placing:
        return judge(self.setup, self.options)

    @property
    def interval_s(self) -> float:
        return self.options.interval_s(self.run.tick_ms)

    def race_stages(self, bests: Mapping[int, Record]) -> None:
        """Have each stage's best clear as a ghost, unless this is already a race."""
        if not self.options.ghosts:
            self._stage_bests, best = bests, bests.get(self.run.game.stage)
            self.race = Race(self.stage_record, [("", best)]) if best else None

    def next_stage(self) -> None:
        self.run.next_stage()
        self.race_stages(self._stage_bests)

    def step(self, move: Move) -> Tick:
        tick = self.run.step(move)
        self._moves.append(ord(LETTER_OF[move]))
        if self.race:
            self.race.follow(self.run.game)
        return tick

    def rewound(self) -> Attempt:
        """A new practice run, three seconds before this one stands, within the same stage."""
        game = self.run.game
        back = min(game.tick, ticks_in(REWIND_MS, self.run.tick_ms))
        options = self.options.as_practice()
        practice = Attempt(self.setup, options, moves=self.record.moves[: self.run.ticks - back])
        if practice.run.is_between_stages:
            practice.run.next_stage()
        return practice


def ticks_in(duration_ms: int, tick_ms: int) -> int:
    return -(-duration_ms // tick_ms)
