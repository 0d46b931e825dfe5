"""A list that drops down, to choose what a tab shows."""

from collections.abc import Mapping
from typing import TypeVar

from textual.content import Content
from textual.message import Message
from textual.widgets import Select

from snake_tui.text import printable

T = TypeVar("T")

_NOTHING = [("", None)]  # With no blank line, a `Select` must have an option.


class DropDown(Select[T | None], can_focus=False):
    """It has the keys only while it is open, so that the tab's own stay in the footer."""

    class Closed(Message):
        pass

    def __init__(self) -> None:
        super().__init__(_NOTHING, allow_blank=False, compact=True)

    def offer(self, titles: Mapping[T, str], chosen: T | None) -> None:
        options = [(Content(printable(title)), value) for value, title in titles.items()]
        with self.prevent(Select.Changed):
            self.set_options(options or _NOTHING)
            self.value = chosen

    def watch_expanded(self, is_expanded: bool) -> None:
        if not is_expanded:
            self.post_message(self.Closed())
