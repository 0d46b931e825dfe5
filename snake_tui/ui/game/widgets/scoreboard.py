"""The live scoreboard, as a panel beside the board, a strip below it, or a few lines."""

from collections.abc import Mapping
from itertools import zip_longest

from rich.cells import cell_len

from snake_tui.engine.missions import GoalKind
from snake_tui.levels.twist_names import twist_lines
from snake_tui.runs.race import Race
from snake_tui.runs.run import Run
from snake_tui.translation import tr
from snake_tui.ui.board.arena import SidePanel
from snake_tui.ui.board.layout import Placement
from snake_tui.ui.board.legend import kinds_in, legend
from snake_tui.ui.game.widgets import race_lines
from snake_tui.ui.game.widgets.figures import Figures, time_figure
from snake_tui.ui.game.widgets.news import News
from snake_tui.ui.kit.missions import GOALS
from snake_tui.ui.kit.widgets.lines import (
    BLANK,
    BOLD,
    DIM,
    PLAIN,
    padded,
    spaced,
    width_of,
)
from snake_tui.ui.kit.words import fitted, wrapped
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Line

_SIGNS = dict(zip(GoalKind, "B+−G", strict=False))  # The course game's, for where words do not fit.


class Scoreboard(SidePanel):
    """A run's figures. `label` says what sort of run it is, if not an ordinary one; `note` why."""

    label = note = ""
    best_ms: int | None = None
    best_splits: Mapping[int, int] = {}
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
            *(game.max_length, game.growth, game.poison, game.gates, self.label),
            game.level.is_extended and game.challenge_count,
            *(self.news.notes, self.news.just_met),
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
        if self.placement is Placement.BELOW:
            return self._strip(run, width)
        figures = Figures(run, self.context.skin, width)
        title, goals, counts = self._title(run, width), figures.goals(self._lit), figures.counts()
        notes_on_rules = [self.note, *twist_lines(run.game)]
        why = [((row, DIM),) for words in notes_on_rules for row in wrapped(words, width)]
        goals += figures.splits(self.best_splits)
        time, keys = figures.time_in_full(self.best_ms), self._legend(run, width)
        full, brief = figures.challenge(in_full=True), figures.challenge(in_full=False)
        notes = [*self._notes(), BLANK, BLANK, BLANK][: 3 if self._race else 2]
        if self._race and self._has_friends:
            title, why = title + race_lines.gap_lines(self._race, self.context.skin, width), []
        bodies = (
            spaced(title + why, goals, time, full, counts),
            spaced(title + why, goals + time, full, counts),
            spaced(title + why, goals + time + brief, counts),
            title + why + goals + time + brief + counts,
            spaced(title, goals + time + brief, counts),
            title + goals + time + brief + counts,
        )
        for body in bodies:
            if len(lines := body + notes + keys) <= height:
                return lines
        return title + goals + figures.time() + brief + counts + notes

    @property
    def _has_friends(self) -> bool:
        return self._race is not None and any(ghost.name for ghost in self._race.ghosts)

    @property
    def _lit(self) -> set[GoalKind]:
        return set() if self.context.settings.reduced_motion else self.news.just_met

    def _strip(self, run: Run, width: int) -> list[Line]:
        third = width // 3
        figures = Figures(run, self.context.skin, third - 3)
        columns = (
            self._title(run, third - 3)
            + figures.goals(self._lit)
            + figures.challenge(in_full=False),
            figures.time() + figures.counts(),
            [*self._notes(), BLANK, BLANK][:2] + self._legend(run, third),
        )
        rows = zip_longest(*columns, fillvalue=BLANK)
        return [padded(a, third) + padded(b, third) + c for a, b, c in rows]

    def _few_lines(self, run: Run, width: int, height: int) -> list[Line]:
        line = self._figures(run, in_words=True)
        if width_of(line) > width:
            line = self._figures(run, in_words=False)
        notes = tuple(span for note in self._notes() for span in (*note, ("  ", PLAIN)))
        if height == 1:
            notes = notes or ((self.label, DIM),)
            return [(*line, ("  ", PLAIN), *notes) if width - width_of(line) > 8 else line]
        name = f"{run.setup.stage_info(run.game.stage).title}  {self.label}"
        return [line, notes or ((name, DIM),), *self._legend(run, width)]

    def _figures(self, run: Run, *, in_words: bool) -> Line:
        game = run.game
        needs = {goal.name: goal for goal in game.goals}
        counts = dict(
            zip(_SIGNS, (len(game.snake), game.growth, game.poison, game.gates), strict=True)
        )
        line: Line = ((tr("{score} pts", score=run.score), BOLD),)
        if game.level.is_extended and needs:
            counts = {name: goal.have for name, goal in needs.items()}
        for name, count in counts.items():
            goal = needs.get(name)
            wanted = "" if goal is None else "✓" if goal.is_met else f"/{goal.need}"
            label = (
                f"  {tr(GOALS[name])} " if in_words or name not in _SIGNS else f" {_SIGNS[name]}:"
            )
            line += ((label, DIM), (f"{count}{wanted}", PLAIN))
        line += ((f"  {time_figure(game)[1].replace(' ', '')}", PLAIN),)
        stage = "  " + tr("Stage {stage}", stage=game.stage)
        has_room = width_of((*line, (stage, DIM))) <= self.size.width
        return (*line, (stage, DIM)) if len(run.setup.levels) > 1 and has_room else line

    def _legend(self, run: Run, width: int) -> list[Line]:
        skin = self.context.skin.changed(scenery=run.setup.stage_info().scenery)
        kinds = kinds_in(run.game.level, has_ghost=bool(self._race) and not self._has_friends)
        return legend(kinds, skin, self.cell_size, width)

    def _title(self, run: Run, width: int) -> list[Line]:
        game, stages = run.game, len(run.setup.levels)
        place = self.label or tr("{mode} mode", mode=tr(run.setup.mode.label))
        if stages > 1 and self.label:
            place = tr("Stage {stage} · {label}", stage=game.stage, label=self.label)
        elif stages > 1:
            place = tr("Stage {stage} of {stages}", stage=game.stage, stages=stages)
        name = run.setup.stage_info(game.stage).title
        style = self.context.skin.ink(Kind.BODY)
        if cell_len(name) > width and not self.label and stages == 1:
            return [((row, BOLD + style),) for row in wrapped(name, width)[:2]]
        return [((fitted(name, width), BOLD + style),), ((fitted(place, width), DIM),)]

    def _notes(self) -> list[Line]:
        return [((words, BOLD + self.context.skin.ink(kind)),) for words, kind in self.news.notes]
