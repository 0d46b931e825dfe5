"""Choosing the puzzle's input: an example, a file, or pasted text."""

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Static, TextArea

from snake_tui.errors import InputError
from snake_tui.puzzle.examples import EXAMPLES
from snake_tui.puzzle.problem import Puzzle
from snake_tui.puzzle.reader import load_puzzle, parse_puzzle
from snake_tui.text import counted, normalise, printable
from snake_tui.ui.screens.file_picker import FilePicker
from snake_tui.ui.screens.page import Page
from snake_tui.ui.screens.puzzle import PuzzleScreen
from snake_tui.ui.styles import sheet
from snake_tui.ui.widgets.choice import Choice
from snake_tui.ui.widgets.menu import Menu

OWN_INPUT = "Paste or type your own"


class _Input(TextArea):
    def on_paste(self, event: events.Paste) -> None:
        event.text = _safe(event.text)


class PuzzleInputScreen(Page[None]):
    CSS_PATH = sheet("browser")
    AUTO_FOCUS = "Menu"
    BINDINGS = [
        Binding("ctrl+s", "solve", "Step through", key_display="Ctrl+S", priority=True),
        Binding("ctrl+o", "open", "Open a file", key_display="Ctrl+O", priority=True),
    ]
    heading = "Puzzle: Baekjoon 3190"

    def __init__(self) -> None:
        super().__init__()
        self._texts = {**EXAMPLES, OWN_INPUT: ""}
        self._input = _Input(show_line_numbers=True, compact=True, placeholder="Paste the input")
        self._verdict = Static(id="facts", markup=False)

    def content(self) -> ComposeResult:
        with Horizontal(id="browser"):
            with Vertical(id="list"):
                yield Menu(browse=True).add_options(self._texts)
                yield Choice("Step through", action="solve", id="solve")
                yield Choice("Open a file", action="open", id="open")
            yield Vertical(self._input, self._verdict, id="detail")

    @property
    def _title(self) -> str:
        return list(self._texts)[self.query_one(Menu).highlighted or 0]

    def on_mount(self) -> None:
        self.query_one(Menu).highlighted = 0

    def on_option_list_option_highlighted(self) -> None:
        self._input.load_text(self._texts[self._title])

    def on_option_list_option_selected(self) -> None:
        if self._title == OWN_INPUT:
            self._input.focus()
        else:
            self.action_solve()

    def on_paste(self, event: events.Paste) -> None:
        """A paste outside the box is meant for it too."""
        if not self._input.has_focus:
            self._texts[OWN_INPUT] = _safe(event.text)
            self.query_one(Menu).highlighted = len(self._texts) - 1
            self.on_option_list_option_highlighted()
            self._input.focus()

    def on_text_area_changed(self) -> None:
        self._texts[self._title] = self._input.text
        self._read()

    def action_solve(self) -> None:
        self._view(self._read())

    def action_open(self) -> None:
        self.app.push_screen(FilePicker("Open the puzzle's input", load_puzzle), self._view)

    def _read(self) -> Puzzle | None:
        try:
            puzzle = parse_puzzle(self._input.text)
        except InputError as error:
            self._verdict.add_class("-error").update(printable(str(error)))
            return None
        apples, turns = counted(len(puzzle.apples), "apple"), counted(len(puzzle.turns), "turn")
        summary = f"A {puzzle.size}×{puzzle.size} board, {apples} and {turns}."
        self._verdict.remove_class("-error").update(summary)
        return puzzle

    def _view(self, puzzle: Puzzle | None) -> None:
        if puzzle:
            self.app.push_screen(PuzzleScreen(puzzle))


def _safe(text: str) -> str:
    return "\n".join(map(printable, normalise(text).split("\n")))
