"""The short notes under a run's scoreboard: what has just happened, and what is about to."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from snake_tui.engine import AppleKind, Game, Status
from snake_tui.engine.events import Ate, Event, MetGoal, PassedGate
from snake_tui.engine.missions import GoalKind
from snake_tui.runs.race import Race
from snake_tui.runs.run import Run
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.board.world_scene import FADING_MS
from snake_tui.ui.game.widgets import race_lines
from snake_tui.ui.look.kinds import Kind

NEWS_MS, BEST_NEWS_MS, HURRY_MS = 1500, 4000, 6000


class Note(NamedTuple):
    words: str
    kind: Kind


_MEALS = {
    AppleKind.GROWTH: Note(tr_noop("Grew by {cells}"), Kind.BODY),
    AppleKind.GOLDEN: Note(tr_noop("Golden! Grew by {cells}"), Kind.GOLDEN),
    AppleKind.POISON: Note(tr_noop("Poison: shrank by 1"), Kind.POISON),
    AppleKind.REVERSE: Note(tr_noop("Reversed!"), Kind.REVERSE),
}


class News:
    """The notes of one run. `best` is the score to beat, until it is beaten."""

    def __init__(self) -> None:
        self.best = 0
        self.forget()

    def forget(self) -> None:
        self.notes: list[Note] = []
        self.just_met: set[GoalKind] = set()
        self.is_new_best = False
        self._latest: Note | None = None
        self._latest_until_ms = self._best_until_ms = 0

    def follow(self, run: Run, race: Race | None) -> None:
        game = run.game
        if events := game.world.latest.events:
            self.just_met = {event.goal for event in events if isinstance(event, MetGoal)}
            notes = [note for event in events if (note := _note_on(event, game))]
            self._latest = notes[-1] if notes else self._latest
            self._latest_until_ms = game.time_ms + NEWS_MS
        elif game.time_ms > self._latest_until_ms:
            self._latest, self.just_met = None, set()
        self.follow_best(run)
        if race:
            self.notes.insert(0, Note(race_lines.lead(race), Kind.GHOST))
        if game.status is Status.PLAYING:
            self.notes += self._of_play(game)

    def follow_best(self, run: Run) -> None:
        now_ms = run.game.time_ms
        self.is_new_best = 0 < self.best < run.score
        if self.is_new_best:
            self.best, self._best_until_ms = 0, now_ms + BEST_NEWS_MS
        self.notes = []
        if now_ms < self._best_until_ms:
            self.notes.append(Note(tr("★ A new best score!"), Kind.GOLDEN))

    def _of_play(self, game: Game) -> Iterator[Note]:
        kinds = (apple.kind for apple in game.apples.values())
        if game.is_poison_fatal and AppleKind.POISON in kinds:
            yield Note(tr("Poison is fatal now!"), Kind.POISON)
        limit_ms = game.level.mission.limit_ms if game.level.mission else None
        if limit_ms and limit_ms - game.time_ms <= HURRY_MS:
            yield Note(tr("Time is running out!"), Kind.GROWTH)
        if game.level.exit and game.is_exit_open:
            yield Note(tr("The exit is open"), Kind.EXIT)
        elif self.just_met:
            yield Note(tr("✓ Goal met"), Kind.BODY)
        elif self._latest:
            yield self._latest
        if game.gate_cells and game.gates_due_ms - game.time_ms <= FADING_MS:
            yield Note(tr("The gates will move"), Kind.GATE)
        for words, kind, rules in (
            (tr_noop("Apples in {seconds} s"), Kind.GROWTH, game.level.apples),
            (tr_noop("Gates in {seconds} s"), Kind.GATE, game.level.gates),
        ):
            if rules and game.time_ms < rules.from_ms:
                yield Note(
                    tr(words, seconds=ceil(rules.from_ms / 1000) - game.time_ms // 1000), kind
                )


def _note_on(event: Event, game: Game) -> Note | None:
    if isinstance(event, Ate):
        words, kind = _MEALS[event.kind]
        cells = game.world.rules.settings.growth.get(event.kind)
        is_usual = event.kind is AppleKind.GROWTH and cells == 1  # The figures say as much.
        return None if is_usual else Note(tr(words, cells=cells), kind)
    return Note(tr("Through the gate"), Kind.GATE) if isinstance(event, PassedGate) else None
