"""A server's Pit. The server steps it, and reads the keys; this draws its frames."""

from collections.abc import Collection
from functools import cache, partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding

from snake_tui.controls.steering import STEERS, Steer, way_toward
from snake_tui.engine import Direction
from snake_tui.engine.game import Action
from snake_tui.levels.daily import today
from snake_tui.pit.picture import NO_SEAT, Frame
from snake_tui.pit.tuning import REVISIONS
from snake_tui.runs.modes.pit import PIT, table_of_day
from snake_tui.runs.options import Speed
from snake_tui.runs.tables import TableKey
from snake_tui.server.link import Link
from snake_tui.server.messages import FromPit, LifeSoFar, PitSeat, Turned
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.board import guide
from snake_tui.ui.board.widget import Board, Gesture
from snake_tui.ui.game.widgets.unlocks import WEAR
from snake_tui.ui.kit.destination import Destination
from snake_tui.ui.kit.keys import bind, pressed
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.lines import BOLD, DIM, REVERSE
from snake_tui.ui.look import snakes
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.pages.page import Page
from snake_tui.ui.pit import recap
from snake_tui.ui.pit.board import PitBoard
from snake_tui.ui.pit.hosted_lives import HostedLives
from snake_tui.ui.pit.news import Headline
from snake_tui.ui.pit.view import PitView
from snake_tui.ui.pit.watching import Watcher


class HostedPitScreen(Page[None]):
    """The screen of a server's Pit. While another screen is over it, the player is out."""

    CSS_PATH = sheets("kit/arena")
    BINDINGS = [
        bind("escape", "back", tr_noop("Leave")),
        bind("t", "tables", tr_noop("Best runs")),
        bind("question_mark", "help", tr_noop("Help"), shown_as="?"),
        Binding("space", "dash", tr_noop("Dash"), id="action"),
        # The row under the field names these when they apply.
        bind("tab", "watch_next", "", show=False),
        bind(WEAR, "wear", "", show=False),
    ]

    def __init__(self, link: Link, lives: HostedLives) -> None:
        super().__init__()
        self._link, self._lives = link, lives
        self._tuning = REVISIONS.latest.tuning  # As the server's, which is this same program.
        self._seat = NO_SEAT
        self._board = PitBoard()
        self._view = PitView(self._board)
        self._watcher: Watcher | None = None  # There is none until a visit's first frame.
        self._life: LifeSoFar | None = None
        self._new_skin = ""
        self._ways: dict[str, Steer | Action] = {}

    def content(self) -> ComposeResult:
        yield self._board

    def on_mount(self) -> None:
        self.context.link_changed.subscribe(self, lambda _: self._follow_link(), immediate=True)
        self.context.leaving.subscribe(self, lambda _: self._keep_last_life(), immediate=True)

    def on_pit_board_words_wanted(self) -> None:
        self._view.redraw()

    def on_screen_resume(self) -> None:
        keys = self.context.settings.keys
        self._ways = {key: way for way in STEERS for key in keys[way]}
        self._ways |= dict.fromkeys(keys["action"], Action.KEY)
        self._link.enter_pit(self._hear)
        self._link.leave_to_server(self._ways)

    def on_screen_suspend(self) -> None:
        self._link.leave_to_server({})
        self._link.leave_pit()
        self._keep_last_life()

    # Keys

    def on_key(self, event: events.Key) -> None:
        key = pressed(event, self.context.settings.keys)
        if key in self._ways:
            event.stop()
            event.prevent_default()
            # A click in the footer comes as a key that the server has not seen. A dash that is
            # asked for twice is made once.
            if key not in self._link.read_by_server or self._ways[key] is Action.KEY:
                self._link.steer(self._ways[key])

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """A click on the words under the field brings in a player who is out."""
        is_under_field = self._board.frame.bottom <= event.screen_y < self._board.size.height
        if is_under_field and self._view.notes:
            self._link.steer(Direction.UP)

    def on_board_pointed(self, event: Board.Pointed) -> None:
        if not (scene := self._view.scene) or event.gesture is not Gesture.PRESS:
            return
        heading = scene.heading_of(self._seat)
        if self._seat == NO_SEAT:
            self.action_watch_next()
        elif way := way_toward(event.cell, scene.focus, heading):
            self._link.steer(way)
        elif heading is None:  # The player is out, and any click brings them back.
            self._link.steer(Direction.UP)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "dash" or self._seat != NO_SEAT

    def action_dash(self) -> None:
        self._link.steer(Action.KEY)

    def action_watch_next(self) -> None:
        if self._watcher:
            self._view.redraw(self._watcher.follow_next())

    def action_wear(self) -> None:
        if self._new_skin:
            self.context.change_settings(skin=self._new_skin)
            self._view.news.say(Headline("✓ " + tr("In use"), Kind.BODY, is_urgent=True))
            self._view.wear(self._new_skin)

    def action_tables(self) -> None:
        self._step_out(routes.RECORDS(TableKey(PIT.name, table_of_day(today()), Speed.NORMAL), ""))

    def action_help(self) -> None:
        keys = self.context.settings.keys
        usable = {action: keys[action] for action in (*STEERS, "action") if self._seat != NO_SEAT}
        self._step_out(routes.HELP(self._view.guide(keys)._replace(keys=guide.named_keys(usable))))

    def _step_out(self, destination: Destination) -> None:
        """Open another screen, unless the life has points: a stray key must not end it."""
        if self._life and self._life.recap.figures.score and not self._life.recap.death:
            refusal = tr("That opens between lives")
            self._view.news.say(Headline(refusal, Kind.GOLDEN, is_urgent=True))
            self._view.redraw()
        else:
            self.go(destination)

    # What the server says

    def _follow_link(self) -> None:
        if self.context.link is not self._link and self.is_active:
            self.close()

    def _hear(self, message: FromPit) -> None:
        if isinstance(message, Frame):
            self._show(message)
        elif isinstance(message, Turned):
            self._view.face(message.way)
        elif isinstance(message, LifeSoFar):
            self._note(message)
        elif isinstance(message, PitSeat):
            self._seat, self._watcher, self._life = message.seat, None, None
            self._new_skin = ""
            self._say_how_to_play_on()
            self.refresh_bindings()

    def _show(self, frame: Frame) -> None:
        if self._view.notes and self._seat in frame.snakes:
            self._view.band, self._view.notes = None, []
            if self._life and self._life.recap.death:
                self._life = None
            if self._new_skin:  # A quick key may have left no time to read it.
                self._view.news.say(Headline(self._skin_news(), Kind.GOLDEN, is_urgent=True))
        if self._watcher:
            self._view.advance(frame, self._tuning.tick_ms / 1000)
        else:
            life = self._life.recap if self._life else None
            self._watcher = Watcher(self._view.start(frame, self._seat, self._tuning, life))
        if (changed := self._watcher.follow_somebody()) is not None:
            self._view.redraw(changed)

    def _note(self, life: LifeSoFar) -> None:
        self._life = life
        if not life.recap.death:
            return
        records, skins = self._lives.add(self.context.store, life)
        self._new_skin = skins[-1] if skins else ""
        self._say_how_to_play_on(records)
        self.context.ring()

    def _skin_news(self) -> str:
        return tr("New skin: {name}. U wears it", name=tr(snakes.CHOICES[self._new_skin].title))

    def _say_how_to_play_on(self, records: Collection[str] = ()) -> None:
        """Set the words for a player who is out. The next frame draws them."""
        view, life = self._view, self._life.recap if self._life else None
        view.band, call = None, tr("Steer to start")
        if life and life.death:
            view.band = cache(partial(recap.band, life.figures, life.death, records))
            call = tr("Steer to come back")
        view.notes = [((f" {call} ", BOLD + REVERSE),), ((tr("Tab Watch"), DIM),)]
        if self._seat == NO_SEAT:
            view.notes[0] = ((tr("The Pit is full"), BOLD),)
        elif view.band and self._new_skin:
            view.notes[1] = ((self._skin_news(), BOLD + self.context.skin.ink(Kind.GOLDEN)),)

    def _keep_last_life(self) -> None:
        if self._life and not self._life.recap.death:
            self._lives.add(self.context.store, self._life)
