"""A run's figures on one line each, for a window with no room for the scoreboard's panel."""

from collections.abc import Iterable

from snake_tui.engine import Game
from snake_tui.engine.missions import GoalKind
from snake_tui.runs.run import Run
from snake_tui.runs.wording import clock
from snake_tui.translation import tr
from snake_tui.ui.game.widgets.figures import counts, is_on_scoreboard
from snake_tui.ui.kit.missions import GOALS, goal_count
from snake_tui.ui.kit.widgets.lines import BOLD, DIM, PLAIN, width_of
from snake_tui.ui.look.skin import Line

_SIGNS = dict(zip(GoalKind, "B+−G", strict=False))  # The course game's, for where words do not fit.


def counts_line(run: Run) -> Line:
    return _score(run) + _named(counts(run).items()) + _time(run.game)


def goals_line(game: Game) -> Line:
    line: Line = ()
    for goal in game.goals:
        mark, name = "✓" if goal.is_met else "○", tr(GOALS[goal.name])
        line += ((f"{mark} {name} {goal_count(goal)}  ", PLAIN),)
    return line


def only_line(run: Run, width: int) -> Line:
    """The counts and the goals in one: in words if those fit, and with the stage if that does."""
    line = _merged(run, in_words=True)
    if width_of(line) > width:
        line = _merged(run, in_words=False)
    with_stage = (*line, ("  " + tr("Stage {stage}", stage=run.game.stage), DIM))
    return with_stage if len(run.setup.levels) > 1 and width_of(with_stage) <= width else line


def _merged(run: Run, *, in_words: bool) -> Line:
    game, line = run.game, _score(run)
    needs = {goal.name: goal for goal in game.goals}
    haves = dict(zip(_SIGNS, (len(game.snake), game.growth, game.poison, game.gates), strict=True))
    if game.level.is_extended and needs:
        haves = {kind: goal.have for kind, goal in needs.items()}
    for kind, have in haves.items():
        if kind not in needs and not is_on_scoreboard(kind, run):
            continue
        goal, name = needs.get(kind), tr(GOALS[kind])
        wanted = "" if goal is None else "✓" if goal.is_met else f"/{goal.need}"
        label = f"  {name} " if in_words or kind not in _SIGNS else f" {_SIGNS[kind]}:"
        line += ((label, DIM), (f"{have}{wanted}", PLAIN))
    return line + _time(game)


def _score(run: Run) -> Line:
    return ((tr("{score} pts", score=run.score), BOLD),)


def _named(figures: Iterable[tuple[str, str]]) -> Line:
    return tuple(span for name, value in figures for span in ((f"  {name} ", DIM), (value, PLAIN)))


def _time(game: Game) -> Line:
    """The time that is left if there is a limit, or else the time so far and any par."""
    mission, time = game.level.mission, clock(game.time_ms)
    if mission and mission.limit_ms:
        time = clock(max(0, mission.limit_ms - game.time_ms // 1000 * 1000))
    elif mission and mission.par_ms:
        time += "/" + clock(mission.par_ms)
    return (("  " + time, PLAIN),)
