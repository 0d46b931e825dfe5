"""What every tab of Records has in common."""

from textual.containers import Vertical

from snake_tui.ui.kit.context import UsesContext


class RecordsPane(UsesContext, Vertical):
    """With the class "-empty", its `Static` of the class "empty" takes the place of its rows."""

    def reload(self) -> None:
        """Read what is stored, and show it."""
        raise NotImplementedError

    def on_mount(self) -> None:
        self.reload()

    def on_drop_down_closed(self) -> None:
        self.take_focus()

    def take_focus(self) -> None:
        """Give the keys to the first part that takes any, if this is the tab that is shown."""
        if self.display:
            parts = (part for part in self.screen.focus_chain if self in part.ancestors)
            self.screen.set_focus(next(parts, None), scroll_visible=False)
