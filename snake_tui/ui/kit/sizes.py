"""Telling widgets of their sizes, which Textual does not always do."""

from typing import Any

from textual import events
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget


def announce_sizes(screen: Screen[Any]) -> None:
    """After each layout, send Resize to each widget with a new size, and Show if it has appeared.

    Textual finds those by comparing two maps of the screen. Reading any widget's size while a
    layout is due can bring the older map up to date, and then nobody is told. There is no way
    to know when that has happened, so a widget usually gets each event twice.
    """
    known: dict[Widget, Size] = {}

    def compare(_: object) -> None:
        nonlocal known
        before = known
        known = {widget: widget.region.size for widget in screen.walk_children(Widget)}
        for widget, size in known.items():
            if size and size != before.get(widget):
                widget.post_message(events.Resize(size, widget.virtual_size, widget.container_size))
                if not before.get(widget):
                    widget.post_message(events.Show())

    screen.screen_layout_refresh_signal.subscribe(screen, compare, immediate=True)
