"""A match in a server's room. The server's referee steps it; this follows, and sends keys."""

from dataclasses import replace

from snake_tui.controls.phases import Phase
from snake_tui.controls.steering import Steer
from snake_tui.engine.party import PARTY
from snake_tui.levels import arenas
from snake_tui.matches.lineup import Lineup
from snake_tui.matches.match import PLAIN_REPLIES, Match
from snake_tui.server.link import Link
from snake_tui.server.messages import NEXT_ROUND, MatchUpdate
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit.context import Context
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.look import snakes
from snake_tui.ui.pages.dialog import Dialog
from snake_tui.ui.versus import dialogs, verdicts
from snake_tui.ui.versus.controls import Controls
from snake_tui.ui.versus.dialogs import MatchAction
from snake_tui.ui.versus.page import MatchPage

FRAME_S = 1 / 30  # One machine draws for everybody.
MOST_STEPS_SHOWN = 3  # A game that is further behind draws only where the match now is.


def built_in_arena(wanted: str) -> str:
    """A server has no others."""
    return wanted if wanted in arenas.ARENAS else next(iter(arenas.ARENAS))


async def open_room(context: Context) -> "RoomScreen | None":
    link = context.link
    return RoomScreen(link, link.progress) if link and link.progress else None


class RoomScreen(MatchPage):
    BINDINGS = [bind("escape", "pause", tr_noop("Leave"))]

    def __init__(self, link: Link, progress: MatchUpdate) -> None:
        super().__init__(_series_of(progress), [])
        self._link, self._progress = link, progress
        self._steps_taken = 0
        self._has_played = self._is_leaving = False
        self._dialog: Dialog[MatchAction] | None = None
        self.arena.board.frame_s = FRAME_S

    @property
    def interval_s(self) -> float:
        return self.world.level.tick_ms / 1000

    def on_mount(self) -> None:
        self._start_showing()
        self.context.link_changed.subscribe(self, lambda _: self._follow())
        self.call_later(self._follow)

    def on_screen_resume(self) -> None:
        self._tell_steering_keys()

    def on_screen_suspend(self) -> None:
        self._tell_steering_keys()

    def tick(self) -> None:
        self.ticker.stop()  # The server's clock is the only one.

    def interrupt(self) -> None:
        """The match waits for nobody."""

    def steer_by(self, key: str) -> None:
        if key not in self._link.read_by_server:
            super().steer_by(key)

    def steer(self, seat: int, way: Steer) -> None:
        if self.is_active:
            self._link.steer(way)

    def _tell_steering_keys(self) -> None:
        steers = self.is_active and not self._is_leaving
        turns = self.controls.turn_of if steers else {}
        self._link.leave_to_server({key: way for key, (_, way) in turns.items()})

    def is_taken_in_finale(self, key: str) -> bool:
        return True

    def save_for_good(self) -> None:
        if self._has_played:
            super().save_for_good()

    def notes(self) -> list[str]:
        progress = self._progress
        if progress.own_seat is None and progress.wants_seat:
            return [tr("You get a seat between rounds, if one is free.")]
        if progress.own_seat is None:
            return [tr("You are watching.")]
        is_alive = not self.world.contestants[progress.own_seat].out
        return [tr("A rival steers until you do.")] if is_alive and not progress.is_steering else []

    def action_pause(self) -> None:
        if self.people:
            self._ask(dialogs.leaving_room())
        else:
            self._leave()

    @property
    def count(self) -> int:
        return max(1, self._progress.countdown)

    def show(self, phase: Phase) -> None:
        super().show(phase)
        if phase is Phase.COUNTDOWN:
            self.ticker.stop()  # The server counts.
        if phase is Phase.OVER and self.is_over:
            self._ask(
                dialogs.MatchOver(self.match, self.guard, goes_on=True), on_escape=MatchAction.LEAVE
            )
        elif phase is Phase.OVER:
            self.arena.board.announce(verdicts.of_round(self.match))

    # Following the server

    def _follow(self) -> None:
        if self._is_leaving:
            return
        if self.context.link is not self._link or not self._link.progress:
            self._leave()
            return
        before, self._progress = self._progress, self._link.progress
        if is_new := self._progress.match_id != before.match_id:
            self.save_for_good()
            self.match, self._steps_taken, self._has_played = _series_of(self._progress), 0, False
            self._drop_dialog()
        steps, self._steps_taken = self._link.steps[self._steps_taken :], len(self._link.steps)
        self._has_played |= self._progress.own_seat is not None
        self._seat_the_round()
        is_jump = is_new or NEXT_ROUND in steps or len(steps) > MOST_STEPS_SHOWN
        for step in steps:
            self._take(step, is_shown=not is_jump)
        if is_jump or self._progress.seats != before.seats:
            self._start_showing()
        elif not steps and self._progress is not before:
            self.show_standings()
            if self.phases.phase is Phase.COUNTDOWN:
                self.show(Phase.COUNTDOWN)
        if steps and self.world.is_over:
            self.save_for_good()

    def _seat_the_round(self) -> None:
        """One who comes late plays through the earlier rounds with those who sat in them."""
        seats = self._progress.seats_by_round[self.match.round]
        self.match.lineup = replace(self.match.lineup, seats=seats)

    def _take(self, step: str, *, is_shown: bool) -> None:
        if step == NEXT_ROUND:
            self.match.next_round()
            self._seat_the_round()
            return
        self.match.step([PLAIN_REPLIES[letter] for letter in step])
        if is_shown:
            if self.phases.phase is not Phase.RUNNING:
                self.phases.begin(Phase.RUNNING)
            self.show_tick(self._progress.tick_s)
            self.follow_events()

    def _start_showing(self) -> None:
        """Show the match from wherever the match now is, with whoever now sits where."""
        own, lineup, standings = self._progress.own_seat, self.match.lineup, self.arena.scoreboard
        self.people = [] if own is None else [own]
        self.controls = Controls(self.people, self.context.settings)
        self.steer_seats(self.people)
        self._tell_steering_keys()
        standings.lineup, standings.keys = lineup, self.controls.names
        standings.looks = snakes.for_seats([seat.kind for seat in lineup.seats])
        self.show_afresh()
        if self.world.is_over:
            self.phases.begin(Phase.OVER)
        elif self.world.tick:
            self.phases.begin(Phase.RUNNING)
        elif self.phases.phase is Phase.COUNTDOWN:  # Somebody has sat down.
            self.show(Phase.COUNTDOWN)
        else:
            self.phases.begin(Phase.COUNTDOWN)

    # Dialogs

    def _ask(
        self, dialog: Dialog[MatchAction], on_escape: MatchAction = MatchAction.PROCEED
    ) -> None:
        def act(choice: MatchAction | None) -> None:
            if self._dialog is dialog:
                self._dialog = None
                if (choice or on_escape) is MatchAction.LEAVE:
                    self._leave()

        self._drop_dialog()
        self._dialog = dialog
        if isinstance(dialog, dialogs.MatchOver):
            self.app.push_screen(dialog, act)
        else:
            self.show_dialog(dialog, act)

    def _drop_dialog(self) -> None:
        dialog, self._dialog = self._dialog, None
        if dialog:
            dialog.close()

    def _leave(self) -> None:
        self._is_leaving = True
        self._tell_steering_keys()
        self._link.move(None)
        self.ticker.stop()
        self.save_for_good()
        self._drop_dialog()
        self.close()


def _series_of(progress: MatchUpdate) -> Match:
    level = arenas.arena(progress.arena)
    return Match(Lineup(PARTY, level, progress.seats, progress.seed, id=progress.match_id))
