"""The live scoreboard, as a panel beside the board, a strip below it, or one line."""

from __future__ import annotations

from itertools import zip_longest
from math import ceil
from typing import NamedTuple

from snake_tui.engine import AppleKind, Game, Level, Status
from snake_tui.engine.game import Goal, GoalKind
from snake_tui.play import titles
from snake_tui.play.run import Run
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit.board.layout import Panel
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.look.skin import APPLES, Skin
from snake_tui.ui.kit.look.tiles import KIND_NAMES, SQUARE, Kind, Tile
from snake_tui.ui.kit.widgets.lines import BOLD, DIM, PLAIN, Line, Lines, padded, width_of
from snake_tui.ui.kit.words import clock, fitted, left

NEWS_MS = 1500
_SIGNS = dict(zip(GoalKind, "B+−G", strict=True))
_GOALS = {
    GoalKind.LENGTH: tr_noop("Length"),
    GoalKind.GROWTH: tr_noop("Growth"),
    GoalKind.POISON: tr_noop("Poison"),
    GoalKind.GATES: tr_noop("Gates"),
}
_BLANK: Line = ()


class _Note(NamedTuple):
    words: str
    kind: Kind


_NEWS = {
    AppleKind.GROWTH: _Note(tr_noop("Grew by 1"), Kind.BODY),
    AppleKind.GOLDEN: _Note(tr_noop("Golden! Grew by 2"), Kind.GOLDEN),
    AppleKind.POISON: _Note(tr_noop("Poison: shrank by 1"), Kind.POISON),
    AppleKind.REVERSE: _Note(tr_noop("Reversed!"), Kind.REVERSE),
}


_GATE_NEWS = _Note(tr_noop("Through the gate"), Kind.GATE)


class Scoreboard(UsesContext, Lines):
    """`label` says what sort of run this is, where it is not an ordinary one."""

    panel = Panel.BESIDE
    label = ""
    _run: Run | None = None
    _ghost: Run | None = None
    _shown: object = None
    _news: _Note | None = None
    _news_ticks = range(0)

    def follow(self, run: Run, ghost: Run | None = None) -> None:
        """Call after every tick. It costs little unless something on show has changed."""
        self._run, self._ghost = run, ghost
        game, step = run.game, run.last_step
        if step.ate or step.through_gate:
            self._news = _NEWS[step.ate] if step.ate else _GATE_NEWS
            self._news_ticks = range(run.ticks, run.ticks + NEWS_MS // game.level.tick_ms + 1)
        showing = (
            *(game.stage, game.status, game.time_ms // 1000, run.score, len(game.snake)),
            *(game.max_length, game.growth, game.poison, game.gates, ghost and ghost.score),
            *(run.ticks in self._news_ticks and self._news, self.label, _is_in_danger(game)),
        )
        if showing != self._shown:
            self._shown = showing
            self.show_lines(self._compose_lines(run))

    def forget_news(self) -> None:
        self._news, self._shown = None, None

    def on_resize(self) -> None:
        if self._run:
            self.show_lines(self._compose_lines(self._run))

    def _compose_lines(self, run: Run) -> list[Line]:
        width, height = self.size
        if self.panel is Panel.LINE:
            return self._one_line(run, width, height)
        if self.panel is Panel.BELOW:
            return self._strip(run, width)
        title, counts, goals = (
            self._title(run, width),
            self._counts(run, width),
            self._goals(run, width),
        )
        notes = [*self._notes(run), _BLANK, _BLANK][: 2 + bool(self._ghost)]
        pairs = self._legend_in_pairs(run, width // 2)
        goals = [((tr("MISSION"), DIM),), *goals] if goals else []
        choices = (
            [
                *title,
                _BLANK,
                *counts,
                _BLANK,
                *goals,
                *([_BLANK] if goals else []),
                *notes,
                _BLANK,
                *pairs,
            ],
            [*title, _BLANK, *counts, _BLANK, *goals, *notes, *pairs],
            [*title, _BLANK, *counts, _BLANK, *goals, *notes],
            [*title, *counts, *goals, *notes],
        )
        return next((lines for lines in choices if len(lines) <= height), choices[-1])

    def _strip(self, run: Run, width: int) -> list[Line]:
        third = width // 3
        notes = [*self._notes(run), _BLANK, _BLANK][:2]
        columns = (
            self._counts(run, third - 3),
            [*self._title(run, third - 3), *self._goals(run, third - 3)],
            notes + self._legend_in_pairs(run, 12),
        )
        rows = zip_longest(*columns, fillvalue=_BLANK)
        return [padded(a, third) + padded(b, third) + c for a, b, c in rows]

    def _one_line(self, run: Run, width: int, height: int) -> list[Line]:
        game = run.game
        needs = {goal.name: goal for goal in game.goals}
        counts = (len(game.snake), game.growth, game.poison, game.gates)
        line: Line = ((tr("{score} pts", score=run.score) + " ", BOLD),)
        for (name, sign), count in zip(_SIGNS.items(), counts, strict=True):
            goal = needs.get(name)
            wanted = "" if goal is None else "✓" if goal.is_met else f"/{goal.need}"
            line += ((f" {sign}:", DIM), (f"{count}{wanted}", PLAIN))
        line += ((f"  {clock(game.time_ms)}", PLAIN),)
        if len(run.setup.levels) > 1:
            line += (("  " + tr("Stage {stage}", stage=game.stage), DIM),)
        notes = tuple(span for note in self._notes(run) for span in (*note, ("  ", PLAIN)))
        if height > 1:
            return [
                line,
                notes or ((f"{titles.level_title(run.setup, game.stage)}  {self.label}", DIM),),
            ]
        return [(*line, ("  ", PLAIN), *notes) if width - width_of(line) > 8 else line]

    def _legend_in_pairs(self, run: Run, first_width: int) -> list[Line]:
        keys = legend(run.game.level, self.context.skin)
        pairs = zip_longest(keys[::2], keys[1::2], fillvalue=_BLANK)
        return [padded(first, first_width) + second for first, second in pairs]

    def _title(self, run: Run, width: int) -> list[Line]:
        game, stages = run.game, len(run.setup.levels)
        place = self.label or tr("{mode} mode", mode=tr(titles.MODES[run.setup.mode]))
        if stages > 1 and self.label:
            place = tr("Stage {stage} · {label}", stage=game.stage, label=self.label)
        elif stages > 1:
            place = tr("Stage {stage} of {stages}", stage=game.stage, stages=stages)
        name, style = titles.level_title(run.setup, game.stage), self.context.skin.ink(Kind.BODY)
        return [((fitted(name, width), BOLD + style),), ((fitted(place, width), DIM),)]

    def _counts(self, run: Run, width: int) -> list[Line]:
        game, mission = run.game, run.game.level.mission

        time = tr("Time"), clock(game.time_ms)
        if mission and mission.par_ms:
            time = tr("Time / par"), f"{time[1]} / {clock(mission.par_ms)}"
        rows = (
            (tr("Score"), f"{run.score:,}"),
            time,
            (tr("Length / max (B)"), f"{len(game.snake)} / {game.max_length}"),
            (tr("Growth (+)"), str(game.growth)),
            (tr("Poison (−)"), str(game.poison)),
            (tr("Gates (G)"), str(game.gates)),
        )
        return [((left(name, width - len(value)), PLAIN), (value, BOLD)) for name, value in rows]

    def _goals(self, run: Run, width: int) -> list[Line]:
        return [self._goal(goal, width) for goal in run.game.goals]

    def _goal(self, goal: Goal, width: int) -> Line:
        have = min(goal.have, goal.need)
        count = f"{have}/{goal.need}".rjust(6)
        length = max(0, width - 9 - len(count))
        filled = length * have // goal.need
        done = self.context.skin.ink(Kind.BODY)
        return (
            (
                f"{'✓' if goal.is_met else '○'} {left(tr(_GOALS[goal.name]), 7)}",
                done if goal.is_met else PLAIN,
            ),
            ("━" * filled, done),
            ("·" * (length - filled), DIM),
            (count, done if goal.is_met else PLAIN),
        )

    def _notes(self, run: Run) -> list[Line]:
        game, level, notes = run.game, run.game.level, []
        if self._ghost:
            lead = run.score - self._ghost.score
            words = tr("You lead by {points}", points=lead) if lead else tr("Level with the ghost")
            if lead < 0:
                words = tr("Ghost leads by {points}", points=-lead)
            notes.append(_Note(words, Kind.REVERSE))
        if game.status is Status.PLAYING:
            if _is_in_danger(game):
                notes.append(_Note(tr("Poison is fatal now!"), Kind.POISON))
            if self._news and run.ticks in self._news_ticks:
                notes.append(_Note(tr(self._news.words), self._news.kind))
            for words, kind, rules in (
                (tr_noop("Apples in {seconds} s"), Kind.GROWTH, level.apples),
                (tr_noop("Gates in {seconds} s"), Kind.GATE, level.gates),
            ):
                if rules and game.time_ms < rules.from_ms:
                    seconds = ceil(rules.from_ms / 1000) - game.time_ms // 1000
                    notes.append(_Note(tr(words, seconds=seconds), kind))
        return [((words, BOLD + self.context.skin.ink(kind)),) for words, kind in notes]


def _is_in_danger(game: Game) -> bool:
    kinds = (apple.kind for apple in game.apples.values())
    return game.is_poison_fatal and AppleKind.POISON in kinds


def _has(level: Level, kind: AppleKind) -> bool:
    return level.offers(kind) or any(drawn is kind for _, drawn in level.drawn_apples)


def legend(level: Level, skin: Skin) -> list[Line]:
    """What can be met on this level."""
    kinds = [kind for kind in APPLES if _has(level, AppleKind(kind))]
    kinds += [Kind.GATE] if level.gates or level.drawn_gates else []
    kinds += [Kind.WALL] if level.walls else []
    kinds += [Kind.IMMUNE] if level.gates and level.immune_walls else []
    return [
        (skin.sprite(Tile(kind), SQUARE)[0], (f" {tr(KIND_NAMES[kind])}", DIM)) for kind in kinds
    ]
