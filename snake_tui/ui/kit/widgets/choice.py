"""A one-line button that shows its key."""

from textual.content import Content
from textual.widgets import Button

from snake_tui.translation import tr_noop
from snake_tui.ui.kit.keys import bind, key_name


class Choice(Button):
    BINDINGS = [bind("enter", "press", tr_noop("Choose"))]

    def __init__(
        self, label: str, key: str = "", *, id: str | None = None, action: str = ""
    ) -> None:
        super().__init__(id=id, action=f"screen.{action}" if action else None, compact=True)
        self.active_effect_duration = 0
        self._key = key
        self.relabel(label)

    def relabel(self, label: str) -> None:
        self.label = Content.assemble(
            (f"{key_name(self._key)}  " if self._key else "", "bold"), label
        )
