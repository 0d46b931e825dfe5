"""What the arena shows of an attempt that is being played."""

from snake_tui.runs.attempt import Attempt
from snake_tui.storage import scores
from snake_tui.ui.game import dialogs
from snake_tui.ui.game.tips import HintPath, Tip
from snake_tui.ui.game.widgets.run_arena import RunArena
from snake_tui.ui.pages.live import LivePage


class AttemptDisplay:
    """Draws one attempt in an arena, with its hint, its stage's tip and the results to beat."""

    def __init__(self, arena: RunArena, attempt: Attempt) -> None:
        self._arena = arena
        self._attempt = attempt
        self._hint = HintPath()
        self._tip = Tip(None)

    def begin_stage(self) -> None:
        attempt = self._attempt
        self.redraw()
        self._tip = Tip(attempt.setup.stage_info(attempt.run.game.stage).words)

    def redraw(self) -> None:
        attempt, scoreboard = self._attempt, self._arena.scoreboard
        scoreboard.label = dialogs.options_label(attempt.options)
        scoreboard.note = dialogs.kind_note(attempt.run, attempt.options)
        scoreboard.scores_to_beat = attempt.scores_to_beat
        scoreboard.best_splits = attempt.earlier.splits
        scoreboard.best_ms = attempt.earlier.best_ms.get(attempt.run.game.stage)
        self._arena.show(attempt.run, attempt.race)

    def advance(self) -> None:
        """Draw the tick that has just been played."""
        attempt = self._attempt
        path = self._hint.path(attempt.run.game)
        self._arena.advance(attempt.run, attempt.interval_s, attempt.race, path)

    def tip_line(self) -> str:
        return self._tip.line(self._arena.board.world_scene)

    def toggle_hint(self) -> None:
        self._hint.toggle(self._arena.board, self._attempt.run.game)

    def load_best_score(self, page: LivePage, *, is_kept: bool) -> None:
        """Give the scoreboard the best score of the attempt's table, if the attempt can beat it."""
        attempt, store, news = self._attempt, page.context.store, self._arena.scoreboard.news

        def set_target(best: int) -> None:
            news.best = best if best >= attempt.run.score else 0
            self._arena.scoreboard.redraw()

        news.best = 0
        if is_kept and attempt.placing.counts:
            table = attempt.placing.table
            page.load(lambda: store.read(scores.best_score, table), set_target)
