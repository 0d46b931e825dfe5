"""A server's Pit. The server steps it, and reads the keys; this draws its frames."""

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Middle

from snake_tui.controls.steering import STEERS, Steer, way_toward
from snake_tui.engine import Direction
from snake_tui.engine.events import Cause, Fate
from snake_tui.engine.game import Action
from snake_tui.levels.daily import today
from snake_tui.pit.names import name_of
from snake_tui.pit.picture import NO_SEAT, Frame, Report
from snake_tui.pit.tuning import REVISIONS
from snake_tui.runs.modes.pit import PIT, table_of_day
from snake_tui.runs.options import Speed
from snake_tui.runs.tables import TableKey
from snake_tui.runs.wording import ENDINGS
from snake_tui.server.link import Link
from snake_tui.server.messages import PitSeat, Turned
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.board import guide
from snake_tui.ui.board.animated import WorldBoard
from snake_tui.ui.board.widget import Board, Gesture
from snake_tui.ui.kit.destination import Destination
from snake_tui.ui.kit.keys import bind, pressed
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.pages.page import Page
from snake_tui.ui.pit.panel import PitPanel
from snake_tui.ui.pit.view import PitView


class HostedPitScreen(Page[None]):
    """The screen of a server's Pit. While another screen is over it, the player is out."""

    CSS_PATH = sheets("kit/arena")
    BINDINGS = [
        bind("escape", "back", tr_noop("Leave")),
        bind("t", "tables", tr_noop("Best runs")),
        bind("question_mark", "help", tr_noop("Help"), shown_as="?"),
        Binding("space", "dash", tr_noop("Dash"), id="action"),
    ]

    def __init__(self, link: Link) -> None:
        super().__init__()
        self._link = link
        self._tuning = REVISIONS.latest.tuning  # As the server's, which is this same program.
        self._seat = NO_SEAT
        self._board = WorldBoard()
        self._panel = PitPanel()
        self._view = PitView(self._board, self._panel)
        self._view.save_bytes()
        self._ways: dict[str, Steer | Action] = {}

    def content(self) -> ComposeResult:
        yield Middle(Horizontal(self._board, self._view.side, id="pit"), id="hosted-pit")

    def on_mount(self) -> None:
        self.context.link_changed.subscribe(self, lambda _: self._follow_link(), immediate=True)

    def on_resize(self) -> None:
        self._view.fit((self.app.size.width, self.app.size.height - 1))

    def on_screen_resume(self) -> None:
        keys = self.context.settings.keys
        self._ways = {key: way for way in STEERS for key in keys[way]}
        self._ways |= dict.fromkeys(keys["action"], Action.KEY)
        self.on_resize()
        self._link.enter_pit(self._hear)
        self._link.leave_to_server(self._ways)

    def on_screen_suspend(self) -> None:
        self._link.leave_to_server({})
        self._link.leave_pit()

    def on_key(self, event: events.Key) -> None:
        key = pressed(event, self.context.settings.keys)
        if key in self._ways:
            event.stop()
            event.prevent_default()
            # A click in the footer comes as a key that the server has not seen. A dash that is
            # asked for twice is made once.
            if key not in self._link.read_by_server or self._ways[key] is Action.KEY:
                self._link.steer(self._ways[key])

    def on_board_pointed(self, event: Board.Pointed) -> None:
        if (scene := self._view.scene) and event.gesture is Gesture.PRESS:
            if scene.heading is None:  # The player is out, and any way brings them back.
                self._link.steer(Direction.UP)
            elif way := way_toward(event.cell, scene.focus, scene.heading):
                self._link.steer(way)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "dash" or self._seat != NO_SEAT

    def action_dash(self) -> None:
        self._link.steer(Action.KEY)

    def action_tables(self) -> None:
        self._step_out(routes.RECORDS(TableKey(PIT.name, table_of_day(today()), Speed.NORMAL), ""))

    def action_help(self) -> None:
        keys = self.context.settings.keys
        usable = {action: keys[action] for action in (*STEERS, "action") if self._seat != NO_SEAT}
        page = self._view.guide(keys, self._tuning)._replace(keys=guide.named_keys(usable))
        self._step_out(routes.HELP(page))

    def _step_out(self, destination: Destination) -> None:
        """Open another screen, unless the life has points: a stray key must not end it."""
        snakes = self._view.scene.frame.snakes if self._view.scene else {}
        scores = {seat: score for seat, (_, _, score) in snakes.items()}
        if scores.get(self._seat):
            self._panel.say(tr("That opens between lives"), Kind.GOLDEN)
            self._panel.redraw()
        else:
            self.go(destination)

    def _follow_link(self) -> None:
        if self.context.link is not self._link and self.is_active:
            self.close()

    def _hear(self, message: PitSeat | Frame | Turned) -> None:
        if isinstance(message, PitSeat):
            self._seat = message.seat
            self._view.scene = None
            self.refresh_bindings()
        elif isinstance(message, Turned):
            self._view.face(message.way)
        else:
            self._show(message)

    def _show(self, frame: Frame) -> None:
        if self._view.scene:
            self._view.advance(frame, self._tuning.tick_ms / 1000)
        else:
            self._view.start(frame, self._seat)
        if self._view.scene and not self._view.scene.has_words:  # A resize, too, clears them.
            self._say_why_out(frame)

    def _say_why_out(self, frame: Frame) -> None:
        if self._seat == NO_SEAT:
            self._view.say(tr("The Pit is full. You are watching."))
        elif death := frame.waiting.get(self._seat):
            self._view.say(*_death_lines(frame, death))
            if death in frame.news:
                self.context.ring()


def _death_lines(frame: Frame, death: Report) -> list[str]:
    if death.what == Fate.UNKNOWN:
        how = tr("Your link went silent.")
    elif death.by != NO_SEAT:
        how = tr("{name} got you.", name=name_of(frame, death.by))
    else:
        how = tr(ENDINGS[Cause[Fate(death.what).name]].sentence)
    points = f"{death.score:,}"
    return [how, tr("Score {score}", score=points), tr("Steer to come back")]
