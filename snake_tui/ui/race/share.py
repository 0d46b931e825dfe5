"""A run's line for a chat. It is copied, and shown with nothing round it, to be selected whole."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from snake_tui.play.codes.messages import CHAT_LIMIT, share_line
from snake_tui.play.record import Record
from snake_tui.play.shared_run import SharedRun
from snake_tui.play.terms import Terms
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit.context import Context
from snake_tui.ui.kit.pages.page import Page
from snake_tui.ui.kit.sharing import copy
from snake_tui.ui.kit.styles import sheets


class ShareScreen(Page[None]):
    CSS_PATH = sheets("share")
    heading = tr_noop("Share")

    def __init__(self, line: str, title: str) -> None:
        super().__init__()
        self._line, self._title = line, title

    def content(self) -> ComposeResult:
        advice = tr("Paste this into a chat. To copy it by hand, hold Shift and drag over it.")
        is_short = len(self._line) <= CHAT_LIMIT
        if not is_short and not self.context.can_take_files:
            advice = tr("Too long for a chat. Paste it into a file, and send that.")
        elif not is_short:
            advice = tr("Too long for a chat. Send the file, which opens with: snake-tui race FILE")
        with VerticalScroll():
            yield Static(advice, id="advice", markup=False)
            if is_short:
                yield Static("\n".join(self._line.rsplit(" ", 1)), id="line", markup=False)
            yield Static(id="saved", markup=False)

    def on_mount(self) -> None:
        """A notice would cover the line."""
        copy(self, self._line, f"{self._title}.txt", tell=self.query_one("#saved", Static).update)


async def share(
    context: Context, record: Record, name: str, terms: Terms, stage: int | None
) -> ShareScreen:
    def make() -> tuple[str, str]:
        run = SharedRun.of(record, name, terms, stage)
        return share_line(run), f"{run.name} {run.contest.title}"

    return ShareScreen(*await context.in_thread(make))
