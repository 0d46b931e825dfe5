"""The groups of lines that a run's scoreboard is made of."""

from collections.abc import Collection, Mapping
from itertools import zip_longest

from rich.cells import cell_len
from rich.style import Style

from snake_tui.engine import AppleKind, Level
from snake_tui.engine.missions import ChallengeKind, Goal, GoalKind
from snake_tui.runs.run import Run
from snake_tui.runs.wording import against, clock, exact
from snake_tui.translation import tr, tr_n
from snake_tui.ui.kit import missions
from snake_tui.ui.kit.widgets.facts import bar, large, meter, pair
from snake_tui.ui.kit.widgets.lines import BLANK, BOLD, DIM, PLAIN, REVERSE, padded
from snake_tui.ui.kit.words import apart, left, right, wrapped
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Line, Skin


class Figures:
    """A run's figures as lines of one width."""

    def __init__(self, run: Run, skin: Skin, width: int, *, is_ascii: bool) -> None:
        self._run, self._game, self._skin, self._width = run, run.game, skin, width
        self._is_ascii = is_ascii

    def score(self, best: int) -> list[Line]:
        """The large figure, with the score to beat if there is one."""
        to_beat = ((tr("best {score:,}", score=best), DIM),) if best else BLANK
        beside = [BLANK, ((tr("Score"), PLAIN),), to_beat]
        ink = self._skin.ink(Kind.GOLDEN)
        return large(str(self._run.score), ink, beside, self._width, is_ascii=self._is_ascii)

    def counts(self) -> list[Line]:
        """The counts, the time and any change of speed, two to a line."""
        game, half = self._game, (self._width - 2) // 2
        figures = {**counts(self._run), tr("Time"): clock(game.time_ms)}
        if self._run.tick_ms != game.level.tick_ms:
            figures[tr("Speed")] = f"{game.level.tick_ms / self._run.tick_ms:.2f}×"
        cells = [pair(name, value, half) for name, value in figures.items()]
        rows = zip_longest(cells[::2], cells[1::2], fillvalue=BLANK)
        return [padded(first, self._width - half) + second for first, second in rows]

    def heading(self, title: str) -> Line:
        """A rule across the panel, over the lines that follow it."""
        rest = "─" * (self._width - cell_len(title) - 1)
        return (title + " ", BOLD + self._skin.ink(Kind.BODY)), (rest, DIM)

    def goals(self, lit: Collection[GoalKind]) -> list[Line]:
        game, mission = self._game, self._game.level.mission
        if self._run.setup.mode.is_about_filling:
            length, room = len(game.snake), len(game.level.terrain.reachable)
            filled = bar(length / room, self._width, self._skin.ink(Kind.BODY))
            return [pair(tr("Board filled"), f"{100 * length // room}%", self._width), filled]
        lines = [self._goal(goal, goal.name in lit) for goal in game.goals]
        if mission and mission.limit_ms:
            lines.append(self._time_left(mission.limit_ms))
        return lines

    def splits(self, bests: Mapping[int, int]) -> list[Line]:
        """The time to each number of apples and the gain on the best; until then, that best."""
        lines: list[Line] = []
        for apples in self._run.setup.mode.split_apples:
            name = tr_n("{count:,} apple", "{count:,} apples", apples)
            time_ms, best_ms = self._run.splits.get(apples), bests.get(apples)
            if time_ms is None:
                lines.append(((apart(name, exact(best_ms) if best_ms else "–", self._width), DIM),))
                continue
            gain = f" {against(time_ms, best_ms)}" if best_ms else ""
            ink = self._skin.ink(Kind.BODY if time_ms <= (best_ms or 0) else Kind.GROWTH)
            lines.append((*pair(name, exact(time_ms), self._width - len(gain)), (gain, ink)))
        return lines

    def par(self) -> list[Line]:
        """★ while it can be met, and × once it has gone by."""
        game, mission = self._game, self._game.level.mission
        if mission is None or mission.par_ms is None:
            return []
        is_in_time = game.time_ms <= mission.par_ms
        mark, ink = ("★", self._skin.ink(Kind.GOLDEN)) if is_in_time else ("×", DIM)
        share = _whole_seconds(game.time_ms) / mission.par_ms
        return [self._meter(mark + " " + tr("Par"), share, clock(mission.par_ms), ink, ink)]

    def best_time(self, best_ms: int | None) -> list[Line]:
        name = "  " + tr("Your best")
        return [((apart(name, exact(best_ms), self._width), DIM),)] if best_ms else []

    def challenge(self, *, in_full: bool) -> list[Line]:
        """★ while it holds, ☆ while it is still to be met, and × once it is lost."""
        game, mission = self._game, self._game.level.mission
        if mission is None or (asked := mission.challenge) is None:
            return []
        mark, style = "★", self._skin.ink(Kind.GOLDEN)
        if not game.meets_challenge:
            mark, style = ("☆", PLAIN) if asked.kind is ChallengeKind.GOLDEN_MISSED else ("×", DIM)
        name, count = missions.challenge_count(game, asked)
        if not in_full:
            return [((apart(f"{mark} {name}", count, self._width), style),)]
        rows = wrapped(missions.challenge(asked), self._width - 2)
        rows.append(apart(name, count, self._width - 2))
        return [((f"{' ' if n else mark} {row}", style),) for n, row in enumerate(rows)]

    def _goal(self, goal: Goal, is_lit: bool) -> Line:
        done = self._skin.ink(Kind.BODY) + (REVERSE if is_lit else PLAIN)
        mark, style = ("✓", done) if goal.is_met else ("○", PLAIN)
        name = mark + " " + tr(missions.GOALS[goal.name])
        return self._meter(name, missions.goal_share(goal), missions.goal_count(goal), style, done)

    def _time_left(self, limit_ms: int) -> Line:
        left_ms = max(0, limit_ms - _whole_seconds(self._game.time_ms))
        ink = self._skin.ink(Kind.GROWTH)
        return self._meter("○ " + tr("Time left"), left_ms / limit_ms, clock(left_ms), PLAIN, ink)

    def _meter(self, name: str, share: float, count: str, style: Style, ink: Style) -> Line:
        """A name, a bar in `ink`, and a figure. The bars of several lines start level."""
        name, count = left(name + " ", 10), right(count, 6)
        return meter(((name, style),), share, ((count, style),), self._width, ink)


def can_change(counted: GoalKind, level: Level) -> bool:
    """Whether the level has anything that adds to this count."""
    match counted:
        case GoalKind.GROWTH:
            has_food = _has_apple(level, AppleKind.GROWTH) or _has_apple(level, AppleKind.GOLDEN)
            return has_food or bool(level.numbered)
        case GoalKind.POISON:
            return _has_apple(level, AppleKind.POISON)
        case GoalKind.GATES:
            return bool(level.gates or level.drawn_gates)
    return True


def is_on_scoreboard(counted: GoalKind, run: Run) -> bool:
    """The campaign has every count on every stage. Other modes have those that can change."""
    return run.setup.mode.has_progress or can_change(counted, run.game.level)


def counts(run: Run) -> dict[str, str]:
    """Those of the course game's five figures that this run shows."""
    game = run.game
    figures = [
        (tr("Length"), len(game.snake), GoalKind.LENGTH),
        (tr("Longest"), game.max_length, GoalKind.POISON),  # Without poison it is the length.
        (tr("Apples"), game.growth, GoalKind.GROWTH),
        (tr("Poison"), game.poison, GoalKind.POISON),
        (tr("Gates"), game.gates, GoalKind.GATES),
    ]
    return {name: str(count) for name, count, kind in figures if is_on_scoreboard(kind, run)}


def _has_apple(level: Level, kind: AppleKind) -> bool:
    return level.offers(kind) or any(drawn is kind for _, drawn in level.drawn_apples)


def _whole_seconds(time_ms: int) -> int:
    """A bar then moves with the clock, and not at every tick."""
    return time_ms // 1000 * 1000
