"""Choosing the puzzle's input: an example, a file, or pasted text."""

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from snake_tui.errors import InputError
from snake_tui.puzzle.examples import EXAMPLES
from snake_tui.puzzle.problem import Puzzle
from snake_tui.puzzle.reader import MAX_COUNT, load_puzzle, parse_puzzle
from snake_tui.system import guest
from snake_tui.text import printable, printable_lines
from snake_tui.translation import tr, tr_n, tr_noop
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.menu import Choice, Menu
from snake_tui.ui.kit.widgets.panel import retitle, titled
from snake_tui.ui.kit.widgets.text_box import TextBox
from snake_tui.ui.pages.file_picker import FilePicker
from snake_tui.ui.pages.page import Page
from snake_tui.ui.puzzle.check import CheckScreen
from snake_tui.ui.puzzle.ruled_board import StartingBoard
from snake_tui.ui.puzzle.viewer import PuzzleScreen

OWN_INPUT = tr_noop("Paste or type your own")


class _InputBox(TextBox):
    most_lines = 2 * MAX_COUNT + 1000  # The apples and the turns, and room to spare.

    def on_paste(self, event: events.Paste) -> None:
        """The screen decides where it goes."""
        event.prevent_default()


class PuzzleInputScreen(Page[None]):
    CSS_PATH = sheets("kit/browser", "puzzle")
    AUTO_FOCUS = "Menu"
    BINDINGS = [
        Binding("ctrl+s", "solve", tr_noop("Step through"), key_display="Ctrl+S", priority=True),
        Binding("ctrl+r", "check", tr_noop("Check"), key_display="Ctrl+R", priority=True),
        Binding("ctrl+o", "open", tr_noop("Open a file"), key_display="Ctrl+O", priority=True),
    ]
    heading = tr_noop("Puzzle: Baekjoon 3190")

    def __init__(self) -> None:
        super().__init__()
        self._texts = {**EXAMPLES, OWN_INPUT: ""}
        self._title, self._command = next(iter(EXAMPLES)), ""
        self._input = _InputBox(
            show_line_numbers=True, compact=True, placeholder=tr("Paste the input")
        )
        self._verdict = Static(id="input-verdict", markup=False)
        self._board, self._panel = StartingBoard(), titled(Vertical())

    def content(self) -> ComposeResult:
        with Horizontal(classes="row browser"):
            with titled(Vertical(classes="chooser -flush"), tr("Inputs")):
                yield Menu(browse=True).add_options(map(tr, self._texts))
                yield Choice(tr("Step through"), action="solve", id="solve")
                if not guest.is_on():
                    yield Choice(tr("Open a file"), action="open", id="open")
                    yield Choice(tr("Check your solution"), action="check")
            with self._panel:
                yield Horizontal(self._input, self._board, classes="input-and-board")
                yield self._verdict

    def on_mount(self) -> None:
        self.query_one(Menu).highlighted = 0
        self.load(self.context.puzzle_input.read, self._restore)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("check", "open") or not guest.is_on()

    def on_option_list_option_highlighted(self) -> None:
        self._title = list(self._texts)[self.query_one(Menu).highlighted or 0]
        retitle(self._panel, tr(self._title))
        if self._input.text != self._texts[self._title]:
            self._input.load_text(self._texts[self._title])

    def on_option_list_option_selected(self) -> None:
        if self._title == OWN_INPUT:
            self._input.focus()
        else:
            self.action_solve()

    def on_paste(self, event: events.Paste) -> None:
        """Make a pasted input the user's own. Only a piece of one goes in at the cursor."""
        text, box = printable_lines(event.text), self._input
        if box.refuses(text):
            return
        fault = _fault_in(text)
        if fault and box.has_focus:
            box.replace(text, *box.selection, maintain_selection_offset=False)
        elif fault and self._texts[OWN_INPUT].strip():
            news = tr_noop("Your own input stays, as what was pasted has a fault: {fault}")
            self.context.warn(tr(news, fault=fault))
        else:
            self._show_own(text)
            self.context.puzzle_input.keep(text)
            box.focus()

    def on_text_area_changed(self) -> None:
        """Only the user's own input is kept. An example stays edited until the screen is left."""
        text = self._input.text
        if self._title == OWN_INPUT and text != self._texts[OWN_INPUT]:
            self.context.puzzle_input.keep(text)
        self._texts[self._title] = text
        self._board.show_puzzle(self._read())

    def action_solve(self) -> None:
        if puzzle := self._read():
            self._view(puzzle)
        else:
            self.context.inform(tr("The text has to be free of errors first."))

    def action_check(self) -> None:
        screen = CheckScreen(self._command)
        self.open(screen, lambda _: setattr(self, "_command", screen.command))

    def action_open(self) -> None:
        self.open(FilePicker(tr_noop("Open the puzzle's input"), load_puzzle), self._view)

    def _restore(self, text: str) -> None:
        if text and not self._texts[OWN_INPUT]:
            self._show_own(printable_lines(text))

    def _show_own(self, text: str) -> None:
        self._texts[OWN_INPUT] = text
        self.query_one(Menu).highlighted = len(self._texts) - 1
        self.on_option_list_option_highlighted()

    def _read(self) -> Puzzle | None:
        try:
            puzzle = parse_puzzle(self._input.text)
        except InputError as error:
            self._verdict.add_class("-error").update(printable(str(error)))
            return None
        summary = tr(
            "A {size}×{size} board, {apples} and {turns}.",
            size=puzzle.size,
            apples=tr_n("{count:,} apple", "{count:,} apples", len(puzzle.apples)),
            turns=tr_n("{count:,} turn", "{count:,} turns", len(puzzle.turns)),
        )
        self._verdict.remove_class("-error").update(summary)
        return puzzle

    def _view(self, puzzle: Puzzle | None) -> None:
        if puzzle:
            self.open(PuzzleScreen(puzzle))


def _fault_in(text: str) -> InputError | None:
    try:
        parse_puzzle(text)
    except InputError as fault:
        return fault
    return None
