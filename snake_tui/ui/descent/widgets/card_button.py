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
        self.label = Content("\n").join(lines)
        self.active_effect_duration = 0
        self.set_class(is_advised, "-advised")


class OfferedCard(CardButton):
    """A card of an offer, whose first two lines are its title and its price."""

    def __init__(
        self, key: int, lines: Sequence[Content], *, is_advised: bool, disabled: bool
    ) -> None:
        super().__init__(lines, is_advised=is_advised, disabled=disabled)
        self._key, self._lines = key, lines
        self.border_title = str(key)

    def write_face(self, *, is_flat: bool) -> None:
        """Cards that lie one above the other have few rows each, and no border for their key."""
        lines = self._lines
        if is_flat:
            heading = Content("  ").join([Content.styled(str(self._key), "bold"), *lines[:2]])
            lines = [heading, Content(". ").join(lines[2:])]
        self.label = Content("\n").join(lines)


def content_of(line: Line) -> Content:
    return Content.from_rich_text(Text.assemble(*line))
