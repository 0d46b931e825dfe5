"""The title's menu: names at the left, and notes and what has been earned at the right."""

from collections.abc import Mapping, Sequence

from rich.cells import cell_len
from textual.content import Content

from snake_tui.ui.home.entries import MenuLine
from snake_tui.ui.kit import words
from snake_tui.ui.kit.widgets.menu import Menu

COLUMNS = 43  # Of a line. The style sheet gives the menu its width.
RULED_ROWS = 21  # In so many, there is room for a rule between the lines.


class TitleMenu(Menu):
    entries: Sequence[MenuLine] = ()
    _earned: Mapping[str, str] = {}
    _leads = _is_ruled = False
    _lit = 0

    def show(
        self, entries: Sequence[MenuLine], earned: Mapping[str, str], place: int, *, leads: bool
    ) -> None:
        """Highlight the line at `place`. If the first line `leads`, it is a large button."""
        self.entries, self._earned, self._leads = entries, earned, leads
        self._lit = min(place, len(entries) - 1)
        self._fill()

    def on_resize(self) -> None:
        if (is_ruled := self.size.height >= RULED_ROWS) != self._is_ruled:
            self._is_ruled = is_ruled
            self._fill()

    def on_option_list_option_highlighted(self) -> None:
        was_lit, self._lit = self._lit, self.highlighted or 0
        if was_lit != self._lit:
            for index in (was_lit, self._lit):
                self.replace_option_prompt_at_index(index, self._prompt(index))

    def _fill(self) -> None:
        options: list[Content | None] = []
        for index in range(len(self.entries)):
            options += [self._prompt(index), None] if self._is_ruled else [self._prompt(index)]
        self.set_options(options).highlighted = self._lit

    def _prompt(self, index: int) -> Content:
        entry, is_button = self.entries[index], self._leads and index == 0
        name = f"► {entry.name}" if is_button else f"  {entry.name}"
        earned = self._earned.get(entry.mode, "")
        earned = f"  {earned}" if earned else ""
        room = COLUMNS - cell_len(name + earned)
        # Neither grey nor gold can be read on the highlight.
        muted, gold = ("", "") if index == self._lit else ("dim", "$text-accent")

        def line(note: str) -> Content:
            return Content.assemble(
                (name, "bold"), (words.right(note, room), muted), (earned, gold)
            )

        if not is_button:
            return line(words.shortened(entry.note, room - 1))
        above, middle, below = _three_rows(entry.note, room - 2)
        top, bottom = (Content.styled(words.right(row, COLUMNS), muted) for row in (above, below))
        return Content("\n").join([top, line(middle), bottom])


def _three_rows(note: str, width: int) -> tuple[str, str, str]:
    """A note over the rows of the large button. One that is short begins in the middle."""
    rows = words.wrapped(note, width)
    first, second, *rest = rows if len(rows) > 2 else ["", *rows, ""]
    return first, second, words.shortened(" ".join(rest).strip(), width)
