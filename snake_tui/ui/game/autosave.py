"""Stores one attempt as it is played."""

from snake_tui.levels.daily import today
from snake_tui.runs import ranking
from snake_tui.runs.attempt import Attempt
from snake_tui.ui.kit.context import Context

SAVE_EVERY_S = 1.5  # With time for the disk, a killed game loses under two seconds.


class Autosave:
    def __init__(self, context: Context, attempt: Attempt, *, enabled: bool) -> None:
        self._context = context
        self._attempt = attempt
        self._is_enabled = enabled
        self.is_given_up = False
        self._due_at = 0.0
        self._entered_at = 0

    def is_due(self, now: float, next_tick_s: float) -> bool:
        """Whether to save after this tick, because the next would be too late."""
        if now + next_tick_s < self._due_at:
            return False
        self._due_at = now + SAVE_EVERY_S
        return True

    def save(self) -> None:
        if self._is_enabled:
            attempt, name = self._attempt, self._context.settings.name
            attempt.options = ranking.as_of(today(), attempt.setup, attempt.options)
            self._context.store.keep(attempt, name, give_up=self.is_given_up)
            self._enter_in_the_servers_table()

    def give_up(self) -> None:
        self.is_given_up = True
        self.finish()

    def finish(self) -> None:
        """Store it for the last time. After this, another game may continue it."""
        if self._is_enabled:
            self.save()
            has_ended = self.is_given_up or self._attempt.run.is_over
            self._context.store.release(self._attempt.uid, for_good=has_ended)
            self._is_enabled = False

    def _enter_in_the_servers_table(self) -> None:
        link, run = self._context.link, self._attempt.run
        is_result = run.is_over or self.is_given_up or not run.setup.mode.has_one_seed
        if link and is_result and run.ticks != self._entered_at:
            self._entered_at = run.ticks
            link.enter(self._attempt)
