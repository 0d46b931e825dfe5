"""A run in progress: one game after another, and their totals."""

from __future__ import annotations

import copy
from collections.abc import Mapping
from typing import NamedTuple

from snake_tui.engine import Cell, Game, Status
from snake_tui.engine.events import Tick
from snake_tui.engine.game import Move
from snake_tui.runs.setup import Setup


class Totals(NamedTuple):
    score: int = 0
    max_length: int = 0
    growth: int = 0
    poison: int = 0
    gates: int = 0
    ticks: int = 0
    time_ms: int = 0


class Run:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.ticks = 0
        self.splits: Mapping[int, int] = {}  # The time to each of the mode's `split_apples`.
        self._earlier = Totals()
        self._begin(setup.first_stage, None)

    @property
    def score(self) -> int:
        return self._earlier.score + self.game.score

    @property
    def totals(self) -> Totals:
        earlier, game = self._earlier, self.game
        return Totals(
            score=self.score,
            max_length=max(earlier.max_length, game.max_length),
            growth=earlier.growth + game.growth,
            poison=earlier.poison + game.poison,
            gates=earlier.gates + game.gates,
            ticks=self.ticks,
            time_ms=earlier.time_ms + game.time_ms,
        )

    @property
    def card_names(self) -> str:
        """The cards that it holds, as they are stored."""
        deck = self.setup.mode.deck
        return deck.names(self.game) if deck else ""

    @property
    def tick_ms(self) -> int:
        return self.setup.mode.stages.tick_ms(self.game)

    @property
    def is_between_stages(self) -> bool:
        return self.game.status is Status.WON and self.game.stage < self.setup.last_stage

    @property
    def is_over(self) -> bool:
        return self.game.status is not Status.PLAYING and not self.is_between_stages

    def next_stage(self) -> None:
        self._earlier = self.totals
        self._begin(self.game.stage + 1, self.game)

    def step(self, move: Move) -> Tick:
        """Play one tick. After a clear, that is the first tick of the next stage."""
        if self.is_between_stages:
            self.next_stage()
        if self.game.level.sight:
            self.visited.add(self.game.snake.head)
        tick = self.game.make(move)
        self.ticks += 1
        if tick.events and (apples := self.game.growth) in self.setup.mode.split_apples:
            self.splits = {apples: self.game.time_ms, **self.splits}
        return tick

    def copy(self) -> Run:
        twin = copy.copy(self)
        twin.game, twin.visited = self.game.copy(), set(self.visited)
        return twin

    def _begin(self, stage: int, before: Game | None) -> None:
        self.game = self.setup.mode.stages.game(self.setup, stage, before)
        self.visited: set[Cell] = set()  # Where the head has been, if the stage is dark.
