"""A box for many lines. It is apart from `form`, as TextArea takes nearly a megabyte to load."""

from textual import events
from textual.widgets import TextArea

from snake_tui.text import printable_lines
from snake_tui.translation import tr
from snake_tui.ui.kit.context import UsesContext


class TextBox(UsesContext, TextArea):
    most_lines = 25_000  # Each takes nearly a kilobyte, however short it is.

    def on_paste(self, event: events.Paste) -> None:
        event.text = printable_lines(event.text)
        if self.refuses(event.text):
            event.prevent_default()

    def refuses(self, pasted: str) -> bool:
        """Whether a paste is too long for the box. If so, the user is told."""
        if is_too_long := pasted.count("\n") > self.most_lines:
            self.context.warn(tr("This box holds {limit:,} lines at most.", limit=self.most_lines))
        return is_too_long
