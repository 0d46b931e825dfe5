"""A card as something to choose."""

from collections.abc import Sequence

from rich.text import Text
from textual.content import Content
from textual.widgets import Button

from snake_tui.ui.kit.widgets.menu import Choice
from snake_tui.ui.look.skin import Line


class CardButton(Button):
    """A card's lines. The first of a dialog's that `is_advised` has the focus at first."""

    BINDINGS = Choice.BINDINGS

    def __init__(
        self, lines: Sequence[Content], *, is_advised: bool, disabled: bool = False
    ) -> None:
        super().__init__(compact=True, disabled=disabled)
        self._lines = lines
        self.active_effect_duration = 0
        self.set_class(is_advised, "-advised")
        self.write_face(is_flat=False)

    def write_face(self, *, is_flat: bool) -> None:
        """Write the card's text. Cards that lie one above the other have few rows each."""
        lines = self._lines
        if is_flat:
            lines = [Content("  ").join(lines[:2]), Content(". ").join(lines[2:])]
        self.label = Content("\n").join(lines)


def numbered(key: int | None, title: Line) -> Content:
    """A title after its key, or after as much space."""
    return Content.from_rich_text(Text.assemble((f"{key or ' '} ", "bold"), *title))
