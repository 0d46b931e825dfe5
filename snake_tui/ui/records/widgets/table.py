"""A table whose columns fill its width, from the first frame and at every size."""

from collections.abc import Mapping, Sequence
from typing import Literal

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.coordinate import Coordinate
from textual.widgets import DataTable

from snake_tui.runs.wording import exact
from snake_tui.storage.entries import Entry
from snake_tui.text import printable
from snake_tui.ui.records.widgets import columns
from snake_tui.ui.records.widgets.columns import ColumnWidths


class Table(DataTable[Text]):
    """`columns.share_out` says what becomes of the `wordy_columns` and the `spare_columns`."""

    wordy_columns: Mapping[str, int] = {}
    spare_columns: Sequence[str] = ()
    opens_on_first_click = False
    _headings: Mapping[str, str] = {}
    _whole_rows: Sequence[Mapping[str, Text]] = ()
    _drawn_widths: ColumnWidths | None = None

    def __init__(self, cursor_type: Literal["row", "none"] = "row", classes: str = "") -> None:
        super().__init__(cursor_type=cursor_type, cursor_foreground_priority="css", classes=classes)

    def show(self, headings: Mapping[str, str], rows: Sequence[Mapping[str, Text]]) -> None:
        """Fill the table. Its `headings`, and the cells of each row, go by their columns' keys."""
        self._headings, self._whole_rows = headings if rows else {}, rows
        self._draw(self._widths())
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """An empty table has no keys. Textual's Up would take its cursor to row -1."""
        return self.row_count > 0

    def on_resize(self) -> None:
        row = self.cursor_row
        if (widths := self._widths()) != self._drawn_widths:
            self._draw(widths)
        self.move_cursor(row=row)  # It also scrolls to the row.

    def on_click(self, event: events.Click) -> None:
        row, column = event.style.meta.get("row", -1), event.style.meta.get("column", 0)
        if not self.columns:  # Textual fails on a click in a blank header.
            event.prevent_default()
        elif row >= 0 and (row == self.cursor_row or self.opens_on_first_click):
            # Textual opens a row only on a click in the very cell that has the cursor.
            self.cursor_coordinate = Coordinate(row, column)

    def _widths(self) -> ColumnWidths:
        whole = {
            key: max(cell_len(heading), *(row[key].cell_len for row in self._whole_rows))
            for key, heading in self._headings.items()
        }
        if not self.size.width:
            return ColumnWidths(whole, 1)
        room, lines = self.size.width, len(self._whole_rows)
        if self.show_header:
            lines += self.header_height
        if lines > self.size.height:
            room -= self.styles.scrollbar_size_vertical
        return columns.share_out(room, whole, self.wordy_columns, self.spare_columns)

    def _draw(self, fit: ColumnWidths) -> None:
        """Textual would measure columns only when idle, and keep cells that it had cut earlier."""
        self._drawn_widths = fit
        self.clear(columns=True)
        self.cell_padding = fit.padding
        for key, width in fit.widths.items():
            heading = Text(self._headings[key], justify=self._whole_rows[0][key].justify)
            self.add_column(heading, key=key, width=width)
        self.add_rows(
            [_within(row[key], width) for key, width in fit.widths.items()]
            for row in self._whole_rows
        )


def cell(value: str | int) -> Text:
    return figure(f"{value:,}") if isinstance(value, int) else Text(printable(value))


def figure(words: str) -> Text:
    return Text(words, justify="right")


def result_words(entry: Entry) -> str:
    """The figure that an entry's table ranks it by."""
    return exact(entry.time_ms) if entry.table.is_timed and entry.is_won else f"{entry.score:,}"


def _within(whole: Text, width: int) -> Text:
    return whole if whole.cell_len <= width else Text(columns.cut(whole.plain, width), whole.style)
