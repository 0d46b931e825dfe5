"""The dialog at the end of a life alone."""

from textual.app import ComposeResult
from textual.binding import ActiveBinding
from textual.widgets import Input

from snake_tui.controls.steering import STEERS, KeyGuard
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.pit_figures import LifeFigures, records
from snake_tui.runs.pit_recap import recap_of
from snake_tui.storage import lives
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.game.dialogs import RunAction
from snake_tui.ui.game.game_over import GameOver
from snake_tui.ui.game.widgets.run_summary import RunSummary
from snake_tui.ui.game.widgets.unlocks import NewSkins
from snake_tui.ui.kit.widgets.facts import LARGE_ROWS, pair
from snake_tui.ui.look.skin import Line
from snake_tui.ui.pit.recap import figure_lines, how_it_ended


class LifeSummary(RunSummary):
    """A life's score, those that it was to beat, and its figures with their records."""

    def __init__(self, attempt: Attempt, life: LifeFigures) -> None:
        super().__init__(attempt, is_cleared=False)
        self._life, self._records = life, set[str]()

    def on_mount(self) -> None:
        attempt, store = self._attempt, self.context.store
        # The first revision's tables have lives whose figures were never stored.
        if not attempt.placing.is_practice and attempt.setup.revision_number > 1:
            board = attempt.setup.score_table
            self.load(lambda: store.read(lives.bests, board, attempt.uid), self._mark_records)

    def _mark_records(self, bests: LifeFigures | None) -> None:
        self._records = records(self._life, bests)
        self._draw()

    def _large_score(self) -> list[Line]:
        """The figures matter more than the score's size."""
        has_room = self.size.height >= LARGE_ROWS + len(self._progress() + self._figures())
        return super()._large_score() if has_room else [self._small_score()]

    def _progress(self) -> list[Line]:
        def line(name: str, score: int) -> Line:
            is_beaten = self._life.score > score
            words = tr_noop("You beat {name}!") if is_beaten else tr_noop("To beat: {name}")
            return pair(tr(words, name=name), f"{score:,}", self.size.width)

        return [line(*other) for other in self._attempt.scores_to_beat]

    def _figures(self) -> list[Line]:
        return figure_lines(self._life, self._records, self.size.width, self.context.skin)


class LifeOver(GameOver):
    """In this dialog a steering key also means Again."""

    again = tr_noop("Again, or steer")

    def __init__(self, attempt: Attempt, guard: KeyGuard, *, is_kept: bool) -> None:
        self._life, death = recap_of(attempt.run.game.world, 0, {})
        super().__init__(attempt, guard, is_kept=is_kept, how=how_it_ended(death) if death else "")

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """A key that steers does not also move among the choices, so that is not offered."""
        steering = {key for way in STEERS for key in self.context.settings.keys[way]}
        return {key: bound for key, bound in super().active_bindings.items() if key not in steering}

    def result_for(self, key: str) -> RunAction | None:
        is_steering = any(key in self.context.settings.keys[way] for way in STEERS)
        is_typing = isinstance(self.focused, Input)
        return RunAction.RETRY if is_steering and not is_typing else super().result_for(key)

    def _summary(self) -> ComposeResult:
        yield LifeSummary(self._attempt, self._life)
        if not self._attempt.placing.is_practice:
            yield NewSkins(self._attempt)
