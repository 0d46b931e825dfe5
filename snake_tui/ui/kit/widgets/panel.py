"""Titled panels, which hold what belongs together on a screen."""

from typing import TypeVar

from textual.content import Content
from textual.widget import Widget

AnyWidget = TypeVar("AnyWidget", bound=Widget)

_CORNER_COLUMNS = 6  # What the corners and gaps take from a panel's edge.


def titled(widget: AnyWidget, title: str = "", note: str = "") -> AnyWidget:
    """Make any widget a panel, with `title` on its top edge and `note` on its bottom edge."""
    retitle(widget.add_class("panel"), title, note)
    return widget


def retitle(panel: Widget, title: str, note: str = "") -> None:
    """Change the words on a panel's edges. They are never read as markup."""
    panel.border_title = Content(title) if title else None
    panel.border_subtitle = Content(note) if note else None


def edge_room(panel: Widget) -> int:
    """The columns that a title or a note can have."""
    return panel.outer_size.width - _CORNER_COLUMNS
