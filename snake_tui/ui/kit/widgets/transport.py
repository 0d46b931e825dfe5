"""The controls that the viewers share."""

from rich.style import Style
from textual import events
from textual.app import ComposeResult
from textual.geometry import clamp
from textual.widget import Widget
from textual.widgets import Static

from snake_tui.runs.playback import HighlightKind, Seekable
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.ticker import Pace
from snake_tui.ui.kit.widgets.lines import BOLD, DIM, Lines
from snake_tui.ui.look.kinds import Kind

# Where marks share a column, the later in this table shows.
_MARKS = {
    HighlightKind.APPLE: ("•", Kind.GROWTH),
    HighlightKind.GATE: ("◆", Kind.GATE),
    HighlightKind.CLEAR: ("★", Kind.GOLDEN),
    HighlightKind.DEATH: ("×", Kind.CRASH),
}
_RANKS = {kind: rank for rank, kind in enumerate(_MARKS)}


def buttons(*labels_and_actions: tuple[str, str]) -> str:
    """Markup for words that run the screen's actions when clicked."""
    return "".join(
        f'[@click="screen.{action}"] {label} [/]' if action else label
        for label, action in labels_and_actions
    )


def pace_buttons(pace: Pace) -> str:
    return buttons(("-", "pace(0.5)"), (str(pace).center(4), ""), ("+", "pace(2)"))


class Timeline(UsesContext, Lines):
    """A bar of the whole recording. A click or a drag seeks."""

    def __init__(self, playback: Seekable) -> None:
        super().__init__()
        self._playback = playback
        self._marks: dict[int, HighlightKind] = {}
        self._marks_for = (0, 0)

    def follow(self) -> None:
        playback, skin, width = self._playback, self.context.skin, self.size.width
        if self._marks_for != (width, playback.length):
            self._marks_for = width, playback.length
            marks = sorted(playback.marks, key=lambda mark: _RANKS[mark.kind])
            self._marks = {self._column(mark.tick): mark.kind for mark in marks}
        here, played = self._column(playback.position), skin.ink(Kind.BODY)

        def span(column: int) -> tuple[str, Style]:
            if column == here:
                return "█", BOLD
            if column in self._marks:
                glyph, kind = _MARKS[self._marks[column]]
                return glyph, skin.ink(kind)
            return ("━", played) if column < here else ("─", DIM)

        self.show_lines([tuple(map(span, range(width)))])

    def on_resize(self) -> None:
        self.follow()

    async def on_mouse_down(self, event: events.MouseDown) -> None:
        await self._seek(event.x)

    async def on_mouse_move(self, event: events.MouseMove) -> None:
        if event.button:
            await self._seek(event.x)

    async def _seek(self, column: int) -> None:
        share = clamp(column / max(1, self.size.width - 1), 0, 1)
        await self.run_action(f"screen.seek({round(share * self._playback.length)})")

    def _column(self, tick: int) -> int:
        return round((self.size.width - 1) * min(1, tick / max(1, self._playback.length)))


class Transport(Widget):
    def __init__(self, playback: Seekable) -> None:
        super().__init__()
        self.timeline = Timeline(playback)
        self._buttons = Static(classes="links")

    def compose(self) -> ComposeResult:
        yield self.timeline
        yield self._buttons

    def show_state(self, is_playing: bool, pace: Pace) -> None:
        moves = buttons(
            ("|◄", "seek(0)"),
            ("<", "step(-1)"),
            ("║" if is_playing else "►", "play_or_pause"),
            (">", "step(1)"),
            ("►|", "end"),
        )
        self._buttons.update(moves + pace_buttons(pace), layout=False)
