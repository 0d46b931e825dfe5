"""A container for what usually fits, and scrolls in a window where it does not."""

from textual.containers import VerticalScroll

from snake_tui.translation import tr_noop
from snake_tui.ui.kit.keys import bind


class Overflow(VerticalScroll):
    BINDINGS = [bind("down", "scroll_down", tr_noop("Scroll"), shown_as="↑↓")]

    def on_resize(self) -> None:
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.max_scroll_y > 0
