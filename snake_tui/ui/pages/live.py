"""What runs and matches share on screen: the countdown, the pause, the key guard and the finale."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from textual import events
from textual.app import ComposeResult

from snake_tui.controls.keys import Keys
from snake_tui.controls.phases import Phase, Phases
from snake_tui.controls.steering import KeyGuard, Steer, TurnQueue
from snake_tui.engine import Cell, Direction
from snake_tui.engine.events import Ate, Died, redirects
from snake_tui.engine.rule_settings import UTurn
from snake_tui.engine.world import World
from snake_tui.translation import tr
from snake_tui.ui.board.arena import Arena
from snake_tui.ui.board.widget import Board, Gesture
from snake_tui.ui.kit import ticker
from snake_tui.ui.kit.keys import AGAIN, HangulHint, passes, pressed
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.ticker import Ticker
from snake_tui.ui.pages.dialog import Dialog
from snake_tui.ui.pages.page import Page

T = TypeVar("T")


class LivePage(Page[None]):
    """A screen on which people steer the snakes in some seats of a world.

    A subclass sets `arena`, and fills in the members that raise `NotImplementedError`.
    """

    CSS_PATH = sheets("kit/arena")
    COUNTDOWN_STEP_S = 0.45
    hears_all_deaths = True  # The bell rings for them, and not only for those of people.
    arena: Arena[Any]

    def __init__(self, people: Iterable[int]) -> None:
        super().__init__()
        self.ticker, self.phases, self.guard = Ticker(self), Phases(self.show_phase), KeyGuard()
        self._turns = {seat: TurnQueue() for seat in people}
        self._hangul = HangulHint(self.context.inform)
        self._is_click_spent = False  # One that skips a finale must not steer in what follows.

    @property
    def world(self) -> World:
        raise NotImplementedError

    @property
    def keys(self) -> Keys:
        raise NotImplementedError

    @property
    def interval_s(self) -> float:
        raise NotImplementedError

    @property
    def is_over(self) -> bool:
        """Whether no further stage or round follows."""
        raise NotImplementedError

    @property
    def takes_u_turns(self) -> bool:
        """Whether a key for straight back goes to the rules."""
        world = self.world
        return world.level.reverse_is_fatal and world.rules.settings.u_turn is not UTurn.IGNORED

    @property
    def may_set_off_backward(self) -> bool:
        return False

    def tick(self) -> None:
        """Step the world, and then call `follow_events`."""
        raise NotImplementedError

    def show(self, phase: Phase) -> None:
        """What is particular to this screen in a phase. Only the timers of play are started."""
        raise NotImplementedError

    def play_again(self) -> None:
        raise NotImplementedError

    def save_for_good(self) -> None:
        raise NotImplementedError

    def content(self) -> ComposeResult:
        yield self.arena

    def on_mount(self) -> None:
        self.context.interrupted.subscribe(self, lambda _: self.interrupt(), immediate=True)
        self.context.leaving.subscribe(self, lambda _: self._stop(), immediate=True)
        self.context.input_received.subscribe(self, self._notice, immediate=True)

    # Turns

    def press(self, seat: int, way: Steer) -> None:
        heading = self.world.contestants[seat].snake.heading
        if way is heading.opposite and self.may_set_off_backward:
            heading = heading.clockwise  # So that the queue takes it for a turn.
        self._turns[seat].press(way, heading, ticker.now())

    def take_turn(self, seat: int) -> Direction | None:
        return self._turns[seat].take(ticker.now())

    def drop_turns(self) -> None:
        self.steer_seats(self._turns)

    def steer_seats(self, seats: Iterable[int]) -> None:
        self._turns = {seat: TurnQueue(takes_u_turns=self.takes_u_turns) for seat in seats}

    def follow_events(self) -> None:
        for event in self.world.latest.events:
            turns = self._turns.get(event.seat)
            if turns and redirects(event):
                turns.redirect()
            is_death = isinstance(event, Died) and (turns or self.hears_all_deaths)
            if is_death or (turns and isinstance(event, Ate)):
                self.context.ring()
        if self.world.is_over:
            self.guard.raise_at(ticker.now())
            self.phases.show_finale()

    # Keys

    def action_pause(self) -> None:
        self.phases.pause()

    def interrupt(self) -> None:
        self.phases.interrupt()

    def notice_in_play(self, key: str) -> None:
        self.guard.note(key, ticker.now())

    def is_taken_in_finale(self, key: str) -> bool:
        """Whether the key has another use than to skip the finale."""
        return False

    def steer_toward(self, cell: Cell) -> None:
        raise NotImplementedError

    def on_board_pointed(self, event: Board.Pointed) -> None:
        if event.gesture is Gesture.PRESS and not self._is_click_spent:
            self.steer_toward(event.cell)

    def _notice(self, event: events.InputEvent) -> None:
        """See every key and click, before any binding has it."""
        key = pressed(event, self.keys) if isinstance(event, events.Key) else ""
        if isinstance(event, events.MouseDown):
            self._is_click_spent = self.phases.phase is Phase.FINALE
        if self.phases.phase is Phase.FINALE and self.is_active:
            if key or isinstance(event, events.MouseDown):
                is_fresh = passes(self.guard, key, self.keys)
                if not self.is_taken_in_finale(key) and is_fresh:
                    # Neither it nor its repeats may choose anything in the dialog that it opens.
                    event.stop()
                    self.guard.note(key, ticker.now())
                    self.call_later(self._skip_finale, key)
        elif isinstance(event, events.Key) and self.phases.takes_turns:
            self.notice_in_play(key)
            self._hangul.notice(event)

    # Phases

    def show_dialog(self, dialog: Dialog[T], then: Callable[[T | None], None]) -> None:
        dialog.arena = self.arena
        self.app.push_screen(dialog, then)

    def show_phase(self, phase: Phase) -> None:
        self.ticker.stop()
        self.arena.board.announce(*([tr("Paused")] if phase is Phase.PAUSED else []))
        self.arena.scoreboard.is_paused = phase is Phase.PAUSED
        self.arena.scoreboard.redraw()
        if phase not in (Phase.RUNNING, Phase.FINALE):
            self.arena.board.settle()
        if not self.phases.takes_turns:
            self.drop_turns()
        if phase is Phase.COUNTDOWN:
            self.ticker.start(self.COUNTDOWN_STEP_S, self.phases.count_down)
        elif phase is Phase.RUNNING:
            self.ticker.start(self.interval_s, self.tick)
        self.show(phase)

    def _skip_finale(self, key: str) -> None:
        if self.phases.phase is Phase.FINALE and key == AGAIN and self.is_over:
            self.ticker.stop()
            self.play_again()
        elif self.phases.phase is Phase.FINALE:
            self.phases.end()

    def _stop(self) -> None:
        self.ticker.stop()
        self.save_for_good()
