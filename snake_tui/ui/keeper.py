"""Stores one attempt as it is played."""

from __future__ import annotations

from typing import TYPE_CHECKING

from snake_tui.play.attempt import Attempt

if TYPE_CHECKING:
    from snake_tui.ui.app import SnakeApp

SAVE_EVERY_S = 1.5  # With time for the disk, a killed game loses under two seconds.


class Keeper:
    def __init__(self, app: SnakeApp, attempt: Attempt, *, enabled: bool) -> None:
        self._app = app
        self._attempt = attempt
        self._is_enabled = enabled
        self._is_given_up = False
        self._due_at = 0.0

    def is_due(self, now: float, next_tick_s: float) -> bool:
        """Whether to save after this tick, because the next would be too late."""
        if now + next_tick_s < self._due_at:
            return False
        self._due_at = now + SAVE_EVERY_S
        return True

    def keep(self) -> None:
        if self._is_enabled:
            self._app.store.keep(self._attempt, self._app.settings.name, give_up=self._is_given_up)

    def give_up(self) -> None:
        self._is_given_up = True
        self.let_go()

    def let_go(self) -> None:
        """Store it for the last time. After this, another game may continue it."""
        if self._is_enabled:
            self.keep()
            has_ended = self._is_given_up or self._attempt.run.is_over
            self._app.store.release(self._attempt.uid, for_good=has_ended)
            self._is_enabled = False
