"""Stepping through problem 3190, second by second."""

from bisect import bisect_right

from rich.segment import Segment
from rich.style import Style
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.strip import Strip
from textual.widgets import Static

from snake_tui.controls.keys import ACTION_NAMES
from snake_tui.puzzle.checker.report import Remark
from snake_tui.puzzle.narration import SIDE_OF, sentence
from snake_tui.puzzle.problem import Puzzle
from snake_tui.runs.playback import Playback
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.board.widget import Board
from snake_tui.ui.board.world_scene import WorldScene
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.lines import BOLD, DIM, PLAIN, Lines
from snake_tui.ui.kit.words import left
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Line
from snake_tui.ui.look.tiles import LARGE, NUMBERED
from snake_tui.ui.pages.viewer import Viewer

_HERE = Style(bold=True, reverse=True)


class RuledBoard(Board):
    def gutter_size(self) -> tuple[int, int]:
        return len(str(self.scene.height if self.scene else 0)) + 1, 1

    def render_line(self, y: int) -> Strip:
        strip, frame, view = super().render_line(y), self.frame, self.view
        if self.scene is None or not frame.y - 1 <= y < frame.bottom:
            return strip
        (head_x, head_y), (columns, rows, _) = self.scene.focus, self.cell_size
        if y >= frame.y:
            row, part = divmod(y - frame.y, rows)
            number = str(view.y + row + 1)
            here = view.y + row == head_y
            return strip if part else self._write(strip, frame.x - 1 - len(number), number, here)
        # Where numbers are too wide for their cells, every other one is left out.
        every = 1 if len(str(view.right)) < columns else 2
        for x in range(view.x + (view.x - head_x) % every, view.right, every):
            number = str(x + 1)
            left = frame.x + (x - view.x) * columns + max(0, 2 - len(number))
            left = min(left, frame.right - len(number))
            strip = self._write(strip, left, number, x == head_x)
        return strip

    def _write(self, strip: Strip, left: int, number: str, is_head: bool) -> Strip:
        right = left + len(number)
        if left < 0 or right > strip.cell_length:
            return strip
        label = Strip([Segment(number, self.rich_style + (_HERE if is_head else DIM))])
        return Strip.join([strip.crop(0, left), label, strip.crop(right)])


class PuzzleScreen(Viewer[Playback]):
    CSS_PATH = sheets("kit/arena", "puzzle")
    heading = tr_noop("Puzzle: Baekjoon 3190")

    def __init__(self, puzzle: Puzzle, remark: Remark | None = None) -> None:
        super().__init__(Playback(puzzle.record()))
        self._puzzle, self._remark = puzzle, remark
        self._remark_line = Static(id="remark", markup=False)
        self._times = list(puzzle.turns)
        self.board = RuledBoard(cell_sizes=(LARGE, NUMBERED))
        self.schedule = Lines(id="schedule")
        self.sentence = Static(id="sentence", markup=False)

    @property
    def tick_ms(self) -> int:
        return 500

    def content(self) -> ComposeResult:
        yield Horizontal(self.board, self.schedule, id="puzzle")
        yield self.sentence
        if self._remark:
            yield self._remark_line
        yield self.transport

    def on_mount(self) -> None:
        if self._remark:  # After the viewer's own handler, which goes to the start.
            self.call_later(self.action_seek, self._remark.second)

    def on_resize(self) -> None:
        self.call_after_refresh(self.show_position)

    def show_position(self) -> None:
        run = self.playback.run
        scene = WorldScene(run.game.world)
        scene.figures[0].heading = self._puzzle.heading_after(run.game)
        self.board.show(scene)
        self.sentence.update(sentence(self._puzzle, run.game), layout=False)
        if self._remark:
            is_there = run.ticks == self._remark.second
            self._remark_line.update(self._remark.words if is_there else "", layout=False)
        self.schedule.show_lines(self._schedule_lines())

    def show_step(self) -> None:
        self.show_position()  # The rulers mark the head, so a step changes more than its cells.

    def _schedule_lines(self) -> list[Line]:
        game, playback = self.playback.run.game, self.playback
        facts = {
            tr("Answer"): f"{playback.length}" if playback.is_surveyed else "…",
            tr("Second"): game.tick,
            tr("Heading"): tr(ACTION_NAMES[self._puzzle.heading_after(game)]),
            tr("Length"): len(game.snake),
        }
        lines: list[Line] = [
            ((left(name, 9), PLAIN), (f"{value}", BOLD)) for name, value in facts.items()
        ]
        lines.append(((tr("TURNS") if self._times else tr("NO TURNS"), DIM),))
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
