"""What a finished run came to: its score, how far it got with its goals, and its figures."""

from rich.cells import cell_len

from snake_tui.engine.missions import Goal, GoalKind
from snake_tui.runs import wording
from snake_tui.runs.attempt import Attempt
from snake_tui.translation import tr, tr_n
from snake_tui.ui.game.widgets.figures import can_change
from snake_tui.ui.kit import missions
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.widgets.facts import fits_large, large, meter, pair
from snake_tui.ui.kit.widgets.lines import BLANK, BOLD, DIM, PLAIN, Lines, spaced
from snake_tui.ui.kit.words import left, right
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Line


class RunSummary(UsesContext, Lines):
    """As much of it as there are rows for. A cleared stage has a tally in place of figures."""

    COMPONENT_CLASSES = {"run-summary--score"}

    def __init__(self, attempt: Attempt, *, is_cleared: bool) -> None:
        super().__init__()
        self._attempt, self._is_cleared = attempt, is_cleared
        self._score, self._standing, self._streak = f"{attempt.run.score:,}", "", 0

    def show_standing(self, standing: str) -> None:
        self._standing = standing
        self._draw()

    def show_streak(self, days: int) -> None:
        self._streak = days
        self._draw()

    def on_resize(self) -> None:
        self._draw()

    def _draw(self) -> None:
        """With too few rows, the gaps go first, then the figures, and then the score's size."""
        if not self.size.width:
            return
        score, progress, figures = self._large_score(), self._progress(), self._figures()
        rows, lines = self.size.height, spaced(score, progress, figures)
        if len(lines) > rows:
            lines = [*score, *progress, *figures]
        if len(score) + len(progress) > rows:
            lines = [self._small_score(), *progress, *figures]
        self.show_lines(lines[:rows])

    def _large_score(self) -> list[Line]:
        score, width = self._score, self.size.width
        if self.context.glyphs == "ascii":
            return [self._small_score()]
        ink = self.get_component_rich_style("run-summary--score", partial=True)
        name: Line = ((tr("Score"), DIM),)
        standing: Line = ((self._standing, BOLD),)
        if fits_large(score, width, cell_len(self._standing)):
            return large(score, ink, [BLANK, name, standing], width, is_ascii=False)
        return [*large(score, ink, [BLANK, name], width, is_ascii=False), standing]

    def _small_score(self) -> Line:
        score = tr("Score {score}", score=self._score)
        room = self.size.width - cell_len(score)
        return (score, BOLD), (right(" " + self._standing, room), PLAIN)

    def _progress(self) -> list[Line]:
        """The streak, and the goals, of which those that were missed come first."""
        goals = [] if self._is_cleared else self._attempt.run.game.goals
        missed = [self._goal(goal) for goal in goals if not goal.is_met]
        met = [self._goal(goal) for goal in goals if goal.is_met]
        days = tr_n("{count:,} day", "{count:,} days", self._streak)
        streak = [pair(tr("Streak"), days, self.size.width)] if self._streak else []
        return [*missed, *met, *streak]

    def _goal(self, goal: Goal) -> Line:
        names = {
            other.name: tr(missions.GOALS[other.name]) for other in self._attempt.run.game.goals
        }
        name = left(names[goal.name], max(map(cell_len, names.values())) + 1)
        count = right(" " + missions.goal_count(goal), 6)
        share, ink = missions.goal_share(goal), self.context.skin.ink(Kind.BODY)
        return meter(((name, PLAIN),), share, ((count, BOLD),), self.size.width, ink)

    def _figures(self) -> list[Line]:
        if self._is_cleared:
            return []
        run, totals = self._attempt.run, self._attempt.run.totals
        figures = {tr("Time"): wording.exact(totals.time_ms), tr("Longest"): str(totals.max_length)}
        levels = run.setup.levels or [run.game.level]  # The Pit makes its own.
        in_bars = {(goal.name, min(goal.have, goal.need)) for goal in run.game.goals}
        for counted, count in (
            (GoalKind.GROWTH, totals.growth),
            (GoalKind.POISON, totals.poison),
            (GoalKind.GATES, totals.gates),
        ):
            is_possible = any(can_change(counted, level) for level in levels)
            if (count or is_possible) and (counted, count) not in in_bars:
                figures[tr(missions.GOALS[counted])] = str(count)
        for apples, time_ms in sorted(run.splits.items()):
            best_ms = self._attempt.earlier.splits.get(apples)
            gain = f" {wording.against(time_ms, best_ms)}" if best_ms else ""
            name = tr_n("{count:,} apple", "{count:,} apples", apples)
            figures[name] = wording.exact(time_ms) + gain
        return [pair(name, value, self.size.width) for name, value in figures.items()]
