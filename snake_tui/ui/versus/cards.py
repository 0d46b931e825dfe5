"""The cards that come up during a match."""

from enum import Enum, auto

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from snake_tui.play.keys import Keys
from snake_tui.play.series import Series
from snake_tui.play.steering import KeyGuard
from snake_tui.translation import tr
from snake_tui.ui import routes
from snake_tui.ui.kit.keys import AGAIN
from snake_tui.ui.kit.pages.dialog import Dialog, PauseDialog
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.versus import verdicts
from snake_tui.ui.versus.widgets.podium import podium


class Next(Enum):
    PROCEED = auto()
    REMATCH = auto()
    REPLAY = auto()
    LEAVE = auto()


def pause(keys: Keys) -> Dialog[Next]:
    choices = {Next.REMATCH: (tr("Restart"), AGAIN), Next.LEAVE: (tr("Leave"), "m")}
    return PauseDialog(Next.PROCEED, keys["pause"], choices, routes.HELP())


def leaving_room() -> Dialog[Next]:
    choices = {Next.PROCEED: (tr("Stay"), "escape"), Next.LEAVE: (tr("Leave"), "m")}
    return Dialog(tr("Leave the room?"), [tr("The match does not wait.")], choices)


class Result(Dialog[Next]):
    CSS_PATH = sheets("kit/dialog", "versus")

    def __init__(self, series: Series, guard: KeyGuard, *, goes_on: bool = False) -> None:
        """In a room that `goes_on`, the next match is not for the player to start."""
        seats, winner = series.lineup.seats, series.winner
        title = tr("A draw") if len(seats) > 1 else tr("Game over")
        if winner is not None:
            title = tr("{name} wins", name=seats[winner].title)
        body: list[str | Content] = [tr("Practice: this match is not kept.")] * series.is_practice
        body += [Content.styled(line, "$text-warning") for line in verdicts.troubles(series)]
        choices = {Next.REMATCH: (tr("Rematch"), AGAIN), Next.REPLAY: (tr("Replay"), "v")}
        choices = {Next.REMATCH: (tr("Retry"), AGAIN)} if series.is_practice else choices
        if goes_on:
            choices = {Next.PROCEED: (tr("Play on"), AGAIN)}
            body = [tr("The next match starts in a moment.")]
        super().__init__(title, body, choices | {Next.LEAVE: (tr("Leave"), "m")}, guard=guard)
        self.set_class(winner is not None and not series.is_practice, "-won")
        self._series = series

    def extras(self) -> ComposeResult:
        if not self._series.is_practice:
            yield podium(self._series, self.context.skin)
            yield Static(
                "\n".join(verdicts.highlights(self._series)), id="highlights", markup=False
            )

    def choose(self, result: Next) -> None:
        if result is Next.REPLAY:
            self.go(routes.MATCH_REPLAY(self._series.record))
        else:
            self.close(result)
