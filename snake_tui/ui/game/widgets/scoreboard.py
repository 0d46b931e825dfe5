"""The live scoreboard, as a panel beside the board, a strip below it, or a few lines."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from rich.cells import cell_len

from snake_tui.engine.missions import GoalKind
from snake_tui.levels.twist_names import twist_lines
from snake_tui.runs.race import Race, ScoreToBeat
from snake_tui.runs.run import Run
from snake_tui.translation import tr
from snake_tui.ui.board.arena import SidePanel
from snake_tui.ui.board.layout import STRIP_COLUMNS, Placement
from snake_tui.ui.board.legend import kinds_in, legend
from snake_tui.ui.game.widgets import race_lines, short_form
from snake_tui.ui.game.widgets.figures import Figures
from snake_tui.ui.game.widgets.news import News
from snake_tui.ui.kit.widgets.lines import (
    BLANK,
    BOLD,
    DIM,
    PLAIN,
    padded,
    spaced,
    width_of,
)
from snake_tui.ui.kit.widgets.panel import edge_room
from snake_tui.ui.kit.words import shortened, wrapped
from snake_tui.ui.look.skin import Line

NOTE_ROWS = 2  # Kept free, so that news moves nothing.
STRIP_GAP = 3


class Scoreboard(SidePanel):
    """A run's figures. `label` says what sort of run it is, if not an ordinary one; `note` why."""

    label = note = ""
    best_ms: int | None = None
    best_splits: Mapping[int, int] = {}
    scores_to_beat: Sequence[ScoreToBeat] = ()
    _run: Run | None = None
    _race: Race | None = None
    _shown: object = None

    def __init__(self) -> None:
        super().__init__()
        self.news = News()

    def follow(self, run: Run, race: Race | None = None) -> None:
        """Call after every tick. It costs little unless something on show has changed."""
        self._run, self._race = run, race
        game = run.game
        self.news.follow(run, race)
        showing = (
            *(game.stage, game.status, game.time_ms // 1000, run.score, len(game.snake)),
            *(game.max_length, game.growth, game.poison, game.gates, self.label, not game.tick),
            game.level.is_extended and game.challenge_count,
            *(self.news.notes, self.news.just_met, self.news.best),
        )
        if showing != self._shown:
            self._shown = showing
            self.show_lines(self._compose_lines(run))

    def forget_news(self) -> None:
        self.news.forget()
        self._shown = None

    def redraw(self) -> None:
        if self._run:
            self.show_lines(self._compose_lines(self._run))

    def _compose_lines(self, run: Run) -> list[Line]:
        width, height = self.size
        if self.placement is Placement.LINE:
            return self._few_lines(run, width, height)
        title, note = self._edge_words(run)
        is_too_long = cell_len(title) > edge_room(self) and not run.setup.mode.has_progress
        if self.placement is Placement.BESIDE and is_too_long and note:
            self.show_edges(note, "")
            return [((shortened(title, width), BOLD),), *self._panel(run, width, height - 1)]
        self.show_edges(title, note)
        if self.placement is Placement.BELOW:
            return self._strip(run, width, height)
        return self._panel(run, width, height)

    def _panel(self, run: Run, width: int, height: int) -> list[Line]:
        """The score and the counts never move. Below them is as much as fits."""
        figures = self._figures(run, width)
        top = figures.score(self.news.best) + figures.counts()
        if self._race and self._has_friends:
            top += race_lines.gap_lines(self._race, self.context.skin, width)
        heading = [figures.heading(tr("Mission"))] if run.game.goals else []
        goals = figures.goals(self._lit) + figures.splits(self.best_splits) + figures.par()
        full = heading + goals + figures.challenge(in_full=True)
        best = figures.best_time(self.best_ms)
        brief = goals + figures.challenge(in_full=False)
        rules = ["" if self._has_friends else self.note, *twist_lines(run.game)]
        why = [((row, DIM),) for words in rules for row in wrapped(words, width)]
        notes, keys = self._notes(), self._legend(run, width)
        tight = top + heading + brief + best + why
        bodies = (
            [*spaced(top, full + best, why), BLANK],
            spaced(top, heading + brief + best) + why,
            tight,
            top + heading + brief,
        )
        is_cramped = len(tight + keys) + NOTE_ROWS > height
        if is_cramped and run.game.level.twists and not (heading or run.game.tick):
            return spaced(top, why)  # Before the first move, the twists matter more than the times.
        for body in bodies:
            if (free := height - len(body + keys)) >= NOTE_ROWS:
                return body + [*notes, *[BLANK] * free][:free] + keys
        has_room = len(top + heading + brief) + NOTE_ROWS <= height
        return top + (heading if has_room else []) + brief + notes

    @property
    def _has_friends(self) -> bool:
        return self._race is not None and any(ghost.name for ghost in self._race.ghosts)

    @property
    def _lit(self) -> set[GoalKind]:
        return set() if self.context.settings.reduced_motion else self.news.just_met

    def _strip(self, run: Run, width: int, height: int) -> list[Line]:
        """The score, the counts and the goals side by side. The notes and the legend go below."""
        column = (width - 2 * STRIP_GAP) // 3
        step, figures = column + STRIP_GAP, self._figures(run, column)
        rows = zip_longest(figures.score(self.news.best), figures.counts(), fillvalue=BLANK)
        lines = [padded(score, step) + counts for score, counts in rows]
        notes, keys = self._notes_in_a_row(), self._legend(run, 2 * step - STRIP_GAP)
        lines += [notes, *keys] if notes or len(lines + keys) < height else keys
        goals = figures.goals(self._lit) + figures.par() + figures.challenge(in_full=False)
        rows = zip_longest(lines, goals, fillvalue=BLANK)
        return [padded(line, 2 * step) + goal for line, goal in rows]

    def _few_lines(self, run: Run, width: int, height: int) -> list[Line]:
        notes, line = self._notes_in_a_row(), short_form.only_line(run, width)
        if height == 1:
            notes = notes or ((self.label, DIM),)
            return [(*line, ("  ", PLAIN), *notes) if width - width_of(line) > 8 else line]
        notes = notes or ((f"{run.setup.stage_info(run.game.stage).title}  {self.label}", DIM),)
        counts = short_form.counts_line(run)
        if width >= max(STRIP_COLUMNS, width_of(counts)):
            line, notes = counts, short_form.goals_line(run.game) + notes
        return [line, notes, *self._legend(run, width)]

    def _figures(self, run: Run, width: int) -> Figures:
        return Figures(run, self.context.skin, width, is_ascii=self.context.glyphs == "ascii")

    def _legend(self, run: Run, width: int) -> list[Line]:
        skin = self.context.skin.changed(scenery=run.setup.stage_info().scenery)
        kinds = kinds_in(run.game.level, has_ghost=bool(self._race) and not self._has_friends)
        return legend(kinds, skin, self.cell_size, width)

    def _edge_words(self, run: Run) -> tuple[str, str]:
        """The stage's name, and what kind of run it is. A long name takes both edges."""
        stage, stages = run.game.stage, len(run.setup.levels)
        name, mode = run.setup.stage_info(stage).title, tr(run.setup.mode.label)
        if stages > 1 and self.label:
            return name, tr("Stage {stage} · {label}", stage=stage, label=self.label)
        if stages > 1:
            return name, tr("Stage {stage} of {stages}", stage=stage, stages=stages)
        if self.label or mode not in name:
            return name, self.label or mode
        first, _, rest = name.partition(", ")
        return (first, rest) if cell_len(name) > edge_room(self) else (name, "")

    def _notes_in_a_row(self) -> Line:
        return tuple(span for note in self._notes() for span in (*note, ("  ", PLAIN)))

    def _notes(self) -> list[Line]:
        return [((words, BOLD + self.context.skin.ink(kind)),) for words, kind in self.news.notes]
