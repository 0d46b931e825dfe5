"""The names of the packs, in the title row."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from rich.cells import cell_len
from textual import events
from textual.message import Message

from snake_tui.ui.kit import words
from snake_tui.ui.kit.widgets.lines import PLAIN, Lines

LONGEST_TITLE = 20


class PackTabs(Lines):
    COMPONENT_CLASSES = {"pack-tabs--chosen"}

    @dataclass
    class Chosen(Message):
        index: int

    def __init__(self, titles: Sequence[str]) -> None:
        super().__init__()
        self._labels = [f" {words.shortened(title, LONGEST_TITLE)} " for title in titles]
        self._chosen = 0

    def choose(self, index: int) -> None:
        self._chosen = index
        self.on_resize()

    def on_resize(self) -> None:
        chosen = self.get_component_rich_style("pack-tabs--chosen")
        first, room, tabs = self._first_shown(), self.size.width, []
        for index, label in enumerate(self._labels[first:], first):
            if room > 0:
                shown = label if cell_len(label.rstrip()) <= room else words.shortened(label, room)
                tabs.append((shown, chosen if index == self._chosen else PLAIN))
            room -= cell_len(label)
        self.show_lines([tuple(tabs)])

    def on_click(self, event: events.Click) -> None:
        first = self._first_shown()
        for index, end in enumerate(accumulate(map(cell_len, self._labels[first:])), first):
            if event.x < end:
                self.post_message(self.Chosen(index))
                return

    def _first_shown(self) -> int:
        """The first tab, or one as far on as brings the chosen one and the next into view."""
        for first in range(self._chosen):
            if sum(map(cell_len, self._labels[first : self._chosen + 2])) <= self.size.width:
                return first
        return self._chosen
