"""The size of a widget that is mounted on a screen which is already showing."""

from collections.abc import Callable

from textual.geometry import Size
from textual.widget import Widget


def follow_size(widget: Widget, changed: Callable[[], None]) -> None:
    """Textual sends no first Resize to a widget whose size was read before it was laid out."""
    known = Size()

    def compare(_: object = None) -> None:
        nonlocal known
        if widget.size != known:
            known = widget.size
            changed()

    widget.screen.screen_layout_refresh_signal.subscribe(widget, compare)
    compare()
