"""Stepping through problem 3190, second by second."""

from bisect import bisect_right

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from snake_tui.controls.keys import ACTION_NAMES
from snake_tui.puzzle.checker.report import Remark
from snake_tui.puzzle.narration import SIDE_OF, sentence
from snake_tui.puzzle.problem import Puzzle
from snake_tui.runs.playback import Playback
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.board.world_scene import WorldScene
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.facts import Facts, pair
from snake_tui.ui.kit.widgets.lines import BLANK, BOLD, DIM, PLAIN, Lines
from snake_tui.ui.kit.widgets.panel import titled
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Line
from snake_tui.ui.look.tiles import LARGE, NUMBERED
from snake_tui.ui.pages.viewer import Viewer
from snake_tui.ui.puzzle.ruled_board import RuledBoard

ROOMY_COLUMNS = 112  # From so wide a window on, the longest sentence takes one line.


class PuzzleScreen(Viewer[Playback]):
    CSS_PATH = sheets("kit/arena", "puzzle")
    heading = tr_noop("Puzzle: Baekjoon 3190")

    def __init__(self, puzzle: Puzzle, remark: Remark | None = None) -> None:
        super().__init__(Playback(puzzle.record()))
        self._puzzle, self._remark = puzzle, remark
        self._remark_line = Static(id="remark", markup=False)
        self._times = list(puzzle.turns)
        self.board = RuledBoard(cell_sizes=(LARGE, NUMBERED))
        self._answer, self._shown_answer = Facts(), ""
        self.schedule = Lines(id="schedule")
        self.sentence = Static(id="sentence", markup=False)

    @property
    def tick_ms(self) -> int:
        return 500

    def content(self) -> ComposeResult:
        size = self._puzzle.size
        with Horizontal(classes="row"):
            with titled(Vertical(id="playing"), f"{size}×{size}"):
                yield self.board
                yield self.sentence
                if self._remark:
                    yield self._remark_line
                yield self.transport
            yield titled(Vertical(self._answer, self.schedule, id="figures"), tr("Answer"))

    def on_mount(self) -> None:
        if self._remark:  # After the viewer's own handler, which goes to the start.
            self.call_later(self.action_seek, self._remark.second)

    def on_resize(self) -> None:
        self.set_class(self.app.size.width >= ROOMY_COLUMNS, "-roomy")
        self.call_after_refresh(self.show_position)

    def show_position(self) -> None:
        run = self.playback.run
        scene = WorldScene(run.game.world)
        scene.figures[0].heading = self._puzzle.heading_after(run.game)
        self.board.show(scene)
        words = sentence(self._puzzle, run.game)
        if not self.has_class("-roomy"):
            words = words.replace(". ", ".\n")  # The answer gets a line of its own.
        self.sentence.update(words, layout=False)
        if self._remark:
            is_there = run.ticks == self._remark.second
            self._remark_line.update(self._remark.words if is_there else "", layout=False)
        answer = str(self.playback.length) if self.playback.is_surveyed else "…"
        if answer != self._shown_answer:
            self._shown_answer = answer
            self._answer.show({}, figure=answer)
        self.schedule.show_lines(self._schedule_lines())

    def show_step(self) -> None:
        self.show_position()  # The rulers mark the head, so a step changes more than its cells.

    def _schedule_lines(self) -> list[Line]:
        game, width = self.playback.run.game, self.schedule.size.width
        facts = {
            tr("Second"): game.tick,
            tr("Heading"): tr(ACTION_NAMES[self._puzzle.heading_after(game)]),
            tr("Length"): len(game.snake),
        }
        lines = [pair(name, str(value), width) for name, value in facts.items()]
        lines += BLANK, ((tr("TURNS") if self._times else tr("NO TURNS"), DIM),)
        # A turn at the fatal second is never made.
        upcoming = bisect_right(self._times, game.tick - 1 if game.cause else game.tick)
        room = max(1, self.schedule.size.height - len(lines))
        first = max(0, min(upcoming - room // 3, len(self._times) - room))
        for index, second in enumerate(self._times[first : first + room], first):
            letter = self._puzzle.turns[second]
            side = tr(ACTION_NAMES[SIDE_OF[letter]])
            words = f"{second:>{len(str(self._times[-1]))}} {letter} {side}"
            if index == upcoming and not game.cause:
                lines.append(((f"► {words}", BOLD + self.context.skin.ink(Kind.GOLDEN)),))
            else:
                lines.append(((f"✓ {words}", DIM) if index < upcoming else (f"  {words}", PLAIN),))
        return lines
