"""The cards that come up during a match."""

from enum import Enum, auto

from textual.content import Content

from snake_tui.play.keys import Keys
from snake_tui.play.series import Series
from snake_tui.play.steering import KeyGuard
from snake_tui.translation import tr
from snake_tui.ui import routes
from snake_tui.ui.kit import words
from snake_tui.ui.kit.keys import AGAIN
from snake_tui.ui.kit.pages.dialog import Dialog, PauseDialog
from snake_tui.ui.versus import verdicts


class Next(Enum):
    PROCEED = auto()
    REMATCH = auto()
    REPLAY = auto()
    LEAVE = auto()


def pause(keys: Keys) -> Dialog[Next]:
    choices = {Next.REMATCH: (tr("Restart"), AGAIN), Next.LEAVE: (tr("Leave"), "m")}
    return PauseDialog(Next.PROCEED, keys["pause"], choices, routes.HELP())


class Result(Dialog[Next]):
    def __init__(self, series: Series, guard: KeyGuard) -> None:
        seats, winner = series.lineup.seats, series.winner
        title = tr("A draw") if len(seats) > 1 else tr("Game over")
        if winner is not None:
            title = tr("{name} wins", name=seats[winner].title)
        most = series.world.rules.settings.rounds_to_win
        body: list[str | Content] = [
            words.fitted(seat.title, 33) + words.right("★" * won + "☆" * (most - won), 5)
            for seat, won in sorted(zip(seats, series.wins, strict=True), key=lambda it: -it[1])
        ]
        if series.is_practice:
            body = [tr("Practice: this match is not kept.")]
        body += [Content.styled(line, "$text-warning") for line in verdicts.troubles(series)]
        choices = {Next.REMATCH: (tr("Rematch"), AGAIN), Next.REPLAY: (tr("Replay"), "v")}
        choices = {Next.REMATCH: (tr("Retry"), AGAIN)} if series.is_practice else choices
        super().__init__(title, body, choices | {Next.LEAVE: (tr("Leave"), "m")}, guard=guard)
        self.set_class(winner is not None and not series.is_practice, "-won")
        self._record = series.record

    def choose(self, result: Next) -> None:
        if result is Next.REPLAY:
            self.go(routes.MATCH_REPLAY(self._record))
        else:
            self.close(result)
