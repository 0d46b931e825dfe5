"""A table whose columns are wide enough from the first frame."""

from collections.abc import Mapping, Sequence

from rich.text import Text
from textual import events
from textual.widgets import DataTable


class Table(DataTable[Text]):
    def show(self, headings: Mapping[str, str], rows: Sequence[Sequence[Text]]) -> None:
        """`headings` maps each column's key to its label.

        Textual measures columns only when idle, and keeps the cut cells of a frame drawn earlier.
        """
        self.clear(columns=True)
        for column, (key, heading) in enumerate(headings.items()):
            cells = [Text(heading), *(row[column] for row in rows)]
            self.add_column(cells[0], key=key, width=max(cell.cell_len for cell in cells))
        self.add_rows(rows)

    def on_click(self, event: events.Click) -> None:
        """Textual fails on a click in the blank header of a table that is empty or loading."""
        if not self.columns:
            event.prevent_default()
