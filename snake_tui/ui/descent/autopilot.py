"""Watching a pilot play a Descent."""

from collections.abc import Sequence

from snake_tui.descent.pilot.pilots import PILOTS
from snake_tui.engine import Cell
from snake_tui.engine.game import Move
from snake_tui.runs.setup import Setup
from snake_tui.translation import tr
from snake_tui.ui.descent.widgets.arena import RoomArena
from snake_tui.ui.descent.widgets.scoreboard import room_of
from snake_tui.ui.game.autopilot import AutopilotScreen


class DescentPilotScreen(AutopilotScreen):
    make_arena = RoomArena

    def __init__(self, setup: Setup, pilot: str, cards: str) -> None:
        self._make_pilot, self._cards = PILOTS[pilot], cards
        super().__init__(setup)

    @property
    def _is_over(self) -> bool:
        return self.attempt.run.is_over

    def _begin_stage(self) -> None:
        if self.attempt.run.game.stage == 1:
            self._pilot = self._make_pilot(self.attempt.setup.seed, self._cards)

    def _choose(self) -> Move:
        return self._pilot.choose(room_of(self.attempt.run))

    def _path(self) -> Sequence[Cell]:
        return ()

    def _news_of_clear(self) -> str:
        cards = ", ".join(tr(card.title) for card in room_of(self.attempt.run).taken)
        return tr("It takes {card}", card=cards) if cards else tr("It takes no card")
