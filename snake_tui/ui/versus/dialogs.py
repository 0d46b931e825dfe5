"""The dialogs that come up during a match."""

from enum import Enum, auto

from rich.text import Text
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from snake_tui.controls.steering import KeyGuard
from snake_tui.matches.match import Match
from snake_tui.translation import tr
from snake_tui.ui import routes
from snake_tui.ui.board.widget import Board
from snake_tui.ui.kit import words
from snake_tui.ui.kit.keys import AGAIN
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.facts import Facts
from snake_tui.ui.kit.widgets.lines import REVERSE
from snake_tui.ui.look import snakes
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Skin
from snake_tui.ui.pages.dialog import Dialog
from snake_tui.ui.pages.pause import PauseBar
from snake_tui.ui.versus import verdicts
from snake_tui.ui.versus.controls import Controls
from snake_tui.ui.versus.help import guide_to


class MatchAction(Enum):
    PROCEED = auto()
    REMATCH = auto()
    REPLAY = auto()
    LEAVE = auto()


def pause(match: Match, controls: Controls, board: Board) -> Dialog[MatchAction]:
    choices = {MatchAction.REMATCH: (tr("Retry"), AGAIN), MatchAction.LEAVE: (tr("Leave"), "m")}
    help_page = routes.HELP(guide_to(match, controls, board))
    return PauseBar(MatchAction.PROCEED, controls.keys["pause"], choices, help_page)


def leaving_room() -> Dialog[MatchAction]:
    choices = {MatchAction.PROCEED: (tr("Stay"), "escape"), MatchAction.LEAVE: (tr("Leave"), "m")}
    return Dialog(tr("Leave the room?"), [tr("The match does not wait.")], choices)


class MatchOver(Dialog[MatchAction]):
    CSS_PATH = sheets("kit/dialog", "versus")

    def __init__(self, match: Match, guard: KeyGuard, *, goes_on: bool = False) -> None:
        """Show a match's result.

        In a room that `goes_on`, the next match is not for the player to start.
        """
        seats, winner = match.lineup.seats, match.winner
        title = tr("A draw") if len(seats) > 1 else tr("Game over")
        if winner is not None:
            title = tr("{name} wins", name=seats[winner].title)
        body: list[str | Content] = []
        if match.is_practice:
            body.append(tr("Practice: this match is not kept."))
        body += [Content.styled(line, "$text-warning") for line in verdicts.troubles(match)]
        choices = {
            MatchAction.REMATCH: (tr("Rematch"), AGAIN),
            MatchAction.REPLAY: (tr("Replay"), "v"),
        }
        choices = {MatchAction.REMATCH: (tr("Retry"), AGAIN)} if match.is_practice else choices
        if goes_on:
            choices = {MatchAction.PROCEED: (tr("Play on"), AGAIN)}
            body = [tr("The next match starts in a moment.")]
        super().__init__(
            title, body, choices | {MatchAction.LEAVE: (tr("Leave"), "m")}, guard=guard
        )
        self.set_class(winner is not None and not match.is_practice, "-won")
        self._match = match

    def extras(self) -> ComposeResult:
        if not self._match.is_practice:
            yield podium(self._match, self.context.skin)
            highlights = Facts(id="highlights")
            highlights.show(verdicts.highlights(self._match))
            yield highlights

    def choose(self, result: MatchAction) -> None:
        if result is MatchAction.REPLAY:
            self.go(routes.MATCH_REPLAY(self._match.record))
        else:
            self.close(result)


STEP_COLUMNS = 13
LEFT_TO_RIGHT = (1, 0, 2)
_STEPS = Kind.GOLDEN, Kind.WALL, Kind.DOOR  # For their gold, silver and bronze.


def podium(match: Match, skin: Skin) -> Static:
    seats, ranking = match.lineup.seats, match.ranking
    looks = snakes.for_seats([seat.kind for seat in seats])
    most = match.world.rules.settings.rounds_to_win

    def rounds(seat: int) -> str:
        return "★" * match.wins[seat] + "☆" * (most - match.wins[seat])

    def column(place: int) -> list[Text]:
        seat = ranking[place]
        ink = skin.ink(Kind.BODY, looks[seat])
        name = words.centred(words.shortened(seats[seat].title, STEP_COLUMNS), STEP_COLUMNS)
        snake = Text.assemble("  ", *skin.snake_sample(looks[seat], seat + 1), "   ")
        step = [f"{place + 1}  {rounds(seat)}", *[""] * (2 - place)]
        rows = [
            Text(name, ink),
            snake,
            *(Text(row.center(STEP_COLUMNS), skin.ink(_STEPS[place]) + REVERSE) for row in step),
        ]
        return [Text(" " * STEP_COLUMNS)] * place + rows

    columns = [column(place) for place in LEFT_TO_RIGHT if place < len(seats)]
    lines = [Text(" ").join(row) for row in zip(*columns, strict=True)]
    lines += (
        Text(f"{place}  {words.fitted(seats[seat].title, 33)}{rounds(seat):>5}")
        for place, seat in enumerate(ranking[3:], 4)
    )
    return Static(Text("\n").join(lines), id="podium")
