"""Checking a student's program. Nothing is run until they press Enter."""

from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Input, ProgressBar, Static

from snake_tui.errors import InputError
from snake_tui.puzzle.checker import report
from snake_tui.puzzle.checker.check import Check, CheckResult
from snake_tui.puzzle.checker.program import USUAL_TIME_LIMIT_S, Program
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit import sharing
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.menu import Choice
from snake_tui.ui.kit.widgets.panel import titled
from snake_tui.ui.pages.page import Page
from snake_tui.ui.puzzle.ruled_board import StartingBoard
from snake_tui.ui.puzzle.viewer import PuzzleScreen


class _Command(Input):
    BINDINGS = [
        Binding("enter", "submit", tr_noop("Run the check"), key_display="Enter"),
        Binding("down", "app.focus_next", show=False),
    ]


class CheckScreen(Page[None]):
    CSS_PATH = sheets("puzzle")
    AUTO_FOCUS = "Input"
    BINDINGS = [
        Binding("left", "app.focus_previous", show=False),
        Binding("right", "app.focus_next", show=False),
    ]
    heading = tr_noop("Check your solution")

    def __init__(self, command: str) -> None:
        super().__init__()
        self.command = command
        self._check: Check | None = None
        self._verdict = CheckResult(0)
        self._bar = ProgressBar(show_eta=False)
        advice = tr("Your program is run on one input after another, until it gets one wrong.")
        self._summary = Static(advice, id="summary", markup=False)
        self._details, self._given = Static(markup=False), Static(markup=False)
        self._board = StartingBoard()

    def content(self) -> ComposeResult:
        folder = tr("in {folder}", folder=printable(str(Path.cwd())))
        command = _Command(self.command, "python my.py")
        yield titled(command, tr("The command that runs your program"), folder)
        with Horizontal(classes="row"):
            with titled(Vertical(id="check-result"), tr("Result")):
                yield self._bar
                yield self._summary
                yield Choice(tr("Step through this input"), action="watch", id="watch")
                yield Choice(tr("Copy this input"), action="copy")
                yield VerticalScroll(self._details)
            with titled(Horizontal(id="failing-input"), tr("Failing input")):
                yield VerticalScroll(self._given)
                yield self._board

    def on_mount(self) -> None:
        self._bar.display = False
        self.context.leaving.subscribe(self, lambda _: self.on_unmount(), immediate=True)

    def on_unmount(self) -> None:
        if self._check:
            self._check.stop.set()

    def on_input_changed(self, event: Input.Changed) -> None:
        self.command = event.value

    def on_input_submitted(self, event: Input.Submitted) -> None:
        def show_progress(done: int, total: int) -> None:
            self.call_later(self._bar.update, total=total, progress=done)

        if self._check and not self._check.stop.is_set():
            return
        self._summary.update("")
        self.remove_class("-failed", "-passed", "-refused")
        try:
            self._check = Check(Program(event.value, USUAL_TIME_LIMIT_S), show_progress)
        except InputError as error:
            self._show_error(error)
            return
        self._bar.update(total=1, progress=0)
        self._bar.display = True
        self.load(self._check.run, self._show, self._show_error)

    def action_watch(self) -> None:
        if failure := self._verdict.failure:
            self.open(PuzzleScreen(failure.puzzle, report.remark(self._verdict, failure)))

    def action_copy(self) -> None:
        if failure := self._verdict.failure:
            sharing.copy(self, failure.puzzle.text, "failing input.txt")

    def _show(self, verdict: CheckResult) -> None:
        """The verdict stays in view. Only what may be long can be scrolled."""
        self._verdict, self._bar.display, summary = verdict, False, report.headline(verdict)
        if failure := verdict.failure:
            answers, errors = report.answers(failure), report.error_output(failure)
            summary.append("    ".join(answers[:2]))
            self._details.update("\n".join([*answers[2:], *errors]))
            self._given.update(failure.puzzle.text)
            self._board.show_puzzle(failure.puzzle)
            self.add_class("-failed")
            self.query_one("#watch").focus()
        else:
            self.add_class("-passed")
        self._summary.update("\n".join(summary))

    def _show_error(self, error: InputError) -> None:
        self._bar.display = False
        self.add_class("-refused")
        self._summary.update(printable(str(error)))
