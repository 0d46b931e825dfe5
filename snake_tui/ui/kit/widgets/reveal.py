"""Text that arrives a piece at a time."""

from collections.abc import Sequence

from textual.content import Content
from textual.widgets import Static

from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.ticker import Ticker

STEP_S = 0.34  # Under three changes a second.


class Reveal(UsesContext, Static):
    """A text that shows each of `stages` in turn. They are all of one size."""

    def __init__(self, stages: Sequence[Content], *, id: str | None = None) -> None:
        super().__init__(stages[0], id=id)
        self.ticker = Ticker(self)
        self._rest = list(stages[1:])

    def on_mount(self) -> None:
        self.ticker.start(STEP_S, self._show_next)
        if self.context.settings.reduced_motion:
            self.finish()

    def finish(self) -> None:
        del self._rest[:-1]
        self._show_next()

    def _show_next(self) -> None:
        if self._rest:
            self.update(self._rest.pop(0), layout=False)
        if not self._rest:
            self.ticker.stop()
