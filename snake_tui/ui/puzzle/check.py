"""Checking a student's program. Nothing is run until they press Enter."""

from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.widgets import Input, ProgressBar, Static

from snake_tui.errors import InputError
from snake_tui.puzzle.checker import report
from snake_tui.puzzle.checker.check import Check, Verdict
from snake_tui.puzzle.checker.program import USUAL_TIME_LIMIT_S, Program
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit.pages.page import Page
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.choice import Choice
from snake_tui.ui.puzzle.viewer import PuzzleScreen


class _Command(Input):
    BINDINGS = [
        Binding("enter", "submit", tr_noop("Run the check"), key_display="Enter"),
        Binding("down", "app.focus_next", show=False),
    ]


class CheckScreen(Page[None]):
    CSS_PATH = sheets("puzzle")
    AUTO_FOCUS = "Input"
    heading = tr_noop("Check your solution")

    def __init__(self) -> None:
        super().__init__()
        self._program: Program | None = None
        self._verdict = Verdict(0)
        self._bar = ProgressBar(show_eta=False)
        self._report = Static(markup=False)
        self._watch_it = Choice(tr("Step through this input"), action="watch", id="watch")

    def content(self) -> ComposeResult:
        with Vertical(id="check"):
            yield Static(
                tr(
                    "The command that runs your program, from {folder}:",
                    folder=printable(str(Path.cwd())),
                ),
                markup=False,
            )
            yield _Command(placeholder="python my.py", compact=True)
            yield self._bar
            yield self._watch_it
            yield VerticalScroll(self._report)

    def on_mount(self) -> None:
        self._bar.display = self._watch_it.display = False
        self.context.leaving.subscribe(self, lambda _: self.on_unmount(), immediate=True)

    def on_unmount(self) -> None:
        if self._program:
            self._program.stop.set()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        def show_progress(done: int, total: int) -> None:
            self.call_later(self._bar.update, total=total, progress=done)

        if self._program and not self._program.stop.is_set():
            return
        try:
            program = self._program = Program(event.value, USUAL_TIME_LIMIT_S)
        except InputError as error:
            self._show_error(error)
            return
        self._bar.update(total=1, progress=0)
        self._bar.display, self._watch_it.display = True, False
        self._report.update("")
        self.load(lambda: Check(program, show_progress).run(), self._show, self._show_error)

    def action_watch(self) -> None:
        if failure := self._verdict.failure:
            self.open(PuzzleScreen(failure.puzzle, report.remark(self._verdict, failure)))

    def _show(self, verdict: Verdict) -> None:
        self._verdict, self._bar.display, self._watch_it.display = (
            verdict,
            False,
            bool(verdict.failure),
        )
        self._report.update("\n".join(report.as_lines(verdict)))
        if verdict.failure:
            self._watch_it.focus()

    def _show_error(self, error: InputError) -> None:
        self._bar.display = False
        self._report.update(printable(str(error)))
