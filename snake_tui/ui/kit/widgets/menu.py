"""A list to choose from, by mouse or keys."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Self

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.visual import VisualType
from textual.widgets import Button, OptionList
from textual.widgets.option_list import Option

from snake_tui.translation import tr_noop
from snake_tui.ui.kit.keys import bind, key_name


class Menu(OptionList):
    """A list of options. With `browse`, the first click on an entry only highlights it."""

    BINDINGS = [
        bind("down", "cursor_down", tr_noop("Move"), shown_as="↑↓"),
        bind("enter", "select", tr_noop("Choose")),
        *(bind(key, "cursor_up", "", show=False) for key in "wk"),
        *(bind(key, "cursor_down", "", show=False) for key in "sj"),
        Binding("space", "select", show=False),
    ]

    def __init__(self, *, browse: bool = False) -> None:
        super().__init__(markup=False, compact=True)
        self._browse = browse

    def set_options(self, options: Iterable[Option | VisualType | None]) -> Self:
        super().set_options(options)
        if self.is_attached:
            self.refresh_bindings()
        return self

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "cursor_down" or self.option_count > 1

    def on_click(self, event: events.Click) -> None:
        index = event.style.meta.get("option")
        if self._browse and index not in (None, self.highlighted):
            event.prevent_default()
            self.highlighted = index
        elif not self._browse and event.chain > 1:  # The first click may have changed the entries.
            event.prevent_default()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if not self._browse and (index := event.style.meta.get("option")) is not None:
            self.highlighted = index


class Choice(Button):
    BINDINGS = [bind("enter", "press", tr_noop("Choose"))]
    GAP = "  "  # Between the key and the label.

    def __init__(
        self, label: str, key: str = "", *, id: str | None = None, action: str = ""
    ) -> None:
        super().__init__(id=id, action=f"screen.{action}" if action else None, compact=True)
        self.active_effect_duration = 0
        self._key = key
        self.relabel(label)

    def relabel(self, label: str) -> None:
        self.label = Content.assemble(
            (key_name(self._key) + self.GAP if self._key else "", "bold"), label
        )
