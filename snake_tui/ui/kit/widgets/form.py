"""Labelled one-line fields, which the arrow keys move between."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.geometry import Region
from textual.widget import Widget
from textual.widgets import Input, Label, OptionList, Select

from snake_tui.text import composed, printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.keys import bind

tr_noop("Dismiss menu")  # Textual's label for Esc in an open list, which the footer translates.


class Form(VerticalScroll, can_focus=False, inherit_bindings=False):
    BINDINGS = [
        Binding("up", "move(-1)", show=False),
        bind("down", "move(1)", tr_noop("Move"), shown_as="↑↓"),
    ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return len(self.screen.focus_chain) > 1

    def on_resize(self) -> None:
        """An open list would come to lie over other fields than those that it has hidden."""
        for picker in self.query(Picker):
            if picker.expanded:
                picker.focus()

    def action_move(self, by: int) -> None:
        if by > 0:
            self.screen.focus_next()
        else:
            self.screen.focus_previous()


class ShortInput(Input):
    """A field that takes as much of a paste as fits. Textual's own would ignore all of it."""

    def replace(self, text: str, start: int, end: int) -> None:
        if self.max_length and len(text) > 1:
            replaced = self.value[min(start, end) : max(start, end)]
            room = self.max_length - len(self.value) + len(replaced)
            text = composed(printable(text))[:room]
        super().replace(text, start, end)


class Picker(UsesContext, Select[object], inherit_bindings=False):
    """A drop-down list whose value also turns with the left and right keys."""

    BINDINGS = [
        Binding("left", "turn(-1)", show=False),
        bind("right", "turn(1)", tr_noop("Change"), shown_as="←→"),
        Binding("enter,space", "show_overlay", tr_noop("List"), key_display="Enter"),
    ]

    def __init__(self, labels: Mapping[Any, str], value: object, *, id: str | None = None) -> None:
        options = [(Content(label), option) for option, label in labels.items()]
        super().__init__(options, value=value, allow_blank=False, compact=True, id=id)
        self._values = list(labels)
        self._covered: list[Widget] = []

    @classmethod
    def yes_or_no(cls, value: bool, *, id: str) -> Picker:
        return cls({False: tr("no"), True: tr("yes")}, value, id=id)

    def watch_expanded(self) -> None:
        self.call_after_refresh(self._hide_covered)

    def _hide_covered(self) -> None:
        """The edges of the fields under the open list would cut its wide letters in two."""
        for part in self._covered:
            part.visible = True
        self._covered = []
        if self.expanded:
            area = self.query_one(OptionList).content_region
            parts = (part for part in self.screen.query("Labelled > *") if part is not self)
            self._covered = [part for part in parts if _has_edge_in(part.region, area)]
        for part in self._covered:
            part.visible = False

    def action_turn(self, by: int) -> None:
        at = self._values.index(self.value)
        self.value = self._values[self.context.arrow.turned(at, by, len(self._values))]


def _has_edge_in(part: Region, area: Region) -> bool:
    return part.overlaps(area) and (part.x > area.x or part.right < area.right)


class _FieldLabel(Label):
    def on_click(self) -> None:
        self.siblings[0].focus()


class Labelled(Horizontal):
    """A field whose label is lit while it has focus. (Textual's `:focus-within` goes stale.)"""

    def __init__(self, label: str, *widgets: Widget) -> None:
        super().__init__(_FieldLabel(label, markup=False), *widgets)

    def on_descendant_focus(self) -> None:
        self.add_class("-current")

    def on_descendant_blur(self) -> None:
        self.set_class(self.has_focus_within, "-current")
