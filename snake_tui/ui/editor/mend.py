"""A file that does not parse, as text, at the faulty line. Once it reads, the editor takes over."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from snake_tui.errors import InputError
from snake_tui.formats.codes.messages import has_runs
from snake_tui.levels.chat import read_message
from snake_tui.levels.checks import check_level
from snake_tui.levels.files import interpret
from snake_tui.levels.reading import LoadedLevel
from snake_tui.storage.drafts import UnsavedWork
from snake_tui.text import printable, printable_lines
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.panel import titled
from snake_tui.ui.kit.widgets.text_box import TextBox
from snake_tui.ui.pages.page import Page


def read_mended(text: str, work: UnsavedWork, name: str = "") -> LoadedLevel:
    """A message may have talk round its level, but saving would erase that from a file."""
    return interpret(text, name) if work.target else read_message(text, name=name)


class MendScreen(Page[str]):
    """A text box for a broken level. It gives the text and keeps a draft, but saves nothing."""

    CSS_PATH = sheets("editor")
    AUTO_FOCUS = "TextBox"
    BINDINGS = [
        Binding("ctrl+s", "finish", tr_noop("Open the editor"), key_display="Ctrl+S", priority=True)
    ]
    heading = tr_noop("This level file has errors")

    ready = tr_noop("No errors now. Ctrl+S opens it in the editor.")

    def __init__(self, work: UnsavedWork, draft_name: str) -> None:
        super().__init__()
        self._work, self._draft_name = work, draft_name
        self._box = TextBox(printable_lines(work.text), show_line_numbers=True, soft_wrap=False)
        self._verdict = Static(id="fault", markup=False)

    def content(self) -> ComposeResult:
        file_name = printable(self._work.target.name) if self._work.target else ""
        yield titled(self._box, file_name or tr("Level"))
        yield titled(self._verdict, tr("Problems"))

    def on_mount(self) -> None:
        self.call_after_refresh(self._read, go_to_fault=True)

    def on_text_area_changed(self) -> None:
        self.context.drafts.keep(self._draft_name, self._work._replace(text=self._box.text))
        self._read()

    def action_finish(self) -> None:
        if self._read(go_to_fault=True):
            self.close(self._box.text)
        else:
            self.context.inform(tr("The text has to be free of errors first."))

    def _read(self, *, go_to_fault: bool = False) -> bool:
        try:
            reading = read_mended(self._box.text, self._work)
        except InputError as error:
            self._verdict.remove_class("-fine").update(printable(str(error)))
            if go_to_fault and error.line:
                self._box.move_cursor((error.line - 1, (error.cell or (0,))[0]), center=True)
            return False
        faults = [str(problem) for problem in check_level(reading.level) if problem.is_fatal]
        self._verdict.set_class(not faults, "-fine").update(
            "\n".join([*faults[:1], tr(self.ready)])
        )
        return True


class PasteScreen(MendScreen):
    BINDINGS = [Binding("ctrl+s", "finish", tr_noop("Add it"), key_display="Ctrl+S", priority=True)]
    heading = tr_noop("Paste a level")
    ready = tr_noop("Ctrl+S adds it to your levels.")

    def action_finish(self) -> None:
        if has_runs(self._box.text):
            self.close(self._box.text)
        else:
            super().action_finish()
