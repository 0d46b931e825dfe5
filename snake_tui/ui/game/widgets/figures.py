"""The groups of lines that a run's scoreboard is made of."""

from collections.abc import Collection, Mapping

from snake_tui.engine import AppleKind, Game
from snake_tui.engine.missions import ChallengeKind, Goal, GoalKind
from snake_tui.runs.run import Run
from snake_tui.runs.wording import against, clock, exact
from snake_tui.translation import tr, tr_n
from snake_tui.ui.kit import missions
from snake_tui.ui.kit.widgets.facts import bar, pair
from snake_tui.ui.kit.widgets.lines import DIM, PLAIN, REVERSE
from snake_tui.ui.kit.words import apart, fitted, wrapped
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Line, Skin


class Figures:
    """A run's figures as lines of one width."""

    def __init__(self, run: Run, skin: Skin, width: int) -> None:
        self._run, self._game, self._skin, self._width = run, run.game, skin, width

    def goals(self, lit: Collection[GoalKind]) -> list[Line]:
        if not self._run.setup.mode.is_about_filling:
            return [self._goal(goal, goal.name in lit) for goal in self._game.goals]
        length, room = len(self._game.snake), len(self._game.level.terrain.reachable)
        filled = bar(length / room, self._width, self._skin.ink(Kind.BODY))
        return [self._pair(tr("Board filled"), f"{100 * length // room}%"), filled]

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

    def time(self) -> list[Line]:
        return [self._pair(*time_figure(self._game))]

    def time_in_full(self, best_ms: int | None) -> list[Line]:
        lines, game, mission = self.time(), self._game, self._game.level.mission
        if mission and (allowed_ms := mission.limit_ms or mission.par_ms):
            share = game.time_ms // 1000 * 1000 / allowed_ms
            ink = self._skin.ink(Kind.GOLDEN if share < 1 else Kind.GROWTH)
            lines.append(bar(share, self._width, ink))
        if self._run.tick_ms != game.level.tick_ms:
            lines.append(self._pair(tr("Speed"), f"{game.level.tick_ms / self._run.tick_ms:.2f}×"))
        return lines + ([self._pair(tr("Your best"), exact(best_ms))] if best_ms else [])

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

    def counts(self) -> list[Line]:
        """What no goal shows already. Levels like the course game's keep its whole scoreboard."""
        game, level = self._game, self._game.level
        kinds = {kind for _, kind in level.drawn_apples} | set(filter(level.offers, AppleKind))
        has_food = level.numbered or {AppleKind.GROWTH, AppleKind.GOLDEN} & kinds
        counted = {
            GoalKind.GROWTH: (tr("Apples"), game.growth, has_food),
            GoalKind.POISON: (tr("Poison apples"), game.poison, AppleKind.POISON in kinds),
            GoalKind.GATES: (tr("Gates passed"), game.gates, level.gates or level.drawn_gates),
        }
        shown = {goal.name for goal in game.goals} if level.is_extended else set()
        return [
            self._pair(tr("Score"), f"{self._run.score:,}"),
            self._pair(tr("Length / longest"), f"{len(game.snake)} / {game.max_length}"),
            *(
                self._pair(name, str(count))
                for kind, (name, count, is_there) in counted.items()
                if is_there and kind not in shown
            ),
        ]

    def _pair(self, name: str, value: str) -> Line:
        return pair(name, value, self._width)

    def _goal(self, goal: Goal, is_lit: bool) -> Line:
        is_short = goal.name is GoalKind.SHORT
        count = f"{goal.have if is_short else min(goal.have, goal.need)}/{goal.need}".rjust(6)
        done = self._skin.ink(Kind.BODY) + (REVERSE if is_lit else PLAIN)
        mark, style = ("✓", done) if goal.is_met else ("○", PLAIN)
        share = goal.is_met if is_short else goal.have / goal.need
        return (
            (f"{mark} {fitted(tr(missions.GOALS[goal.name]), 8)}", style),
            *bar(share, max(0, self._width - 10 - len(count)), done),
            (count, style),
        )


def time_figure(game: Game) -> tuple[str, str]:
    mission = game.level.mission
    if mission and mission.limit_ms:
        return tr("Time left"), clock(max(0, mission.limit_ms - game.time_ms // 1000 * 1000))
    if mission and mission.par_ms:
        return tr("Time / par"), f"{clock(game.time_ms)} / {clock(mission.par_ms)}"
    return tr("Time"), clock(game.time_ms)
