"""A box for several lines of a user's text."""

from textual import events
from textual.widgets import TextArea

from snake_tui.text import printable_lines


class TextBox(TextArea):
    def on_paste(self, event: events.Paste) -> None:
        event.text = printable_lines(event.text)
