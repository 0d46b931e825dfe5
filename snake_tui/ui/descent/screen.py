"""A Descent being played. It holds after a crash, and offers cards between rooms."""

from collections.abc import Sequence

from snake_tui.controls.phases import Phase
from snake_tui.descent.events import Crashed, Lost
from snake_tui.descent.parts import PLAYER
from snake_tui.descent.room import Room
from snake_tui.engine import Direction
from snake_tui.engine.events import Reversed
from snake_tui.engine.rule_settings import UTurn
from snake_tui.translation import tr
from snake_tui.ui.descent.lessons import Lessons
from snake_tui.ui.descent.offer import Offer
from snake_tui.ui.descent.summary import DescentOver
from snake_tui.ui.descent.widgets.arena import RoomArena
from snake_tui.ui.descent.widgets.scoreboard import room_of
from snake_tui.ui.game.dialogs import RunAction
from snake_tui.ui.game.screen import REVERSE_HOLD_S, GameScreen

CRASH_HOLD_S = 0.8


class DescentScreen(GameScreen):
    make_arena = RoomArena
    _lessons: Lessons | None = None

    @property
    def room(self) -> Room:
        return room_of(self.attempt.run)

    @property
    def takes_u_turns(self) -> bool:
        return self.room.settings.u_turn is UTurn.MADE

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "hint" and super().check_action(action, parameters)

    def follow_events(self) -> None:
        if self._own_crash():
            self.context.ring()
        losses = (event for event in self.world.latest.events if isinstance(event, Crashed | Lost))
        if any(event.seat == PLAYER for event in losses):
            self._autosave.save()  # At once, or killing the game would undo the loss.
        super().follow_events()

    def _own_crash(self) -> Crashed | None:
        crashes = (event for event in self.world.latest.events if isinstance(event, Crashed))
        return next((crash for crash in crashes if crash.seat == PLAYER), None)

    def _seconds_to_hold(self) -> float:
        if self._own_crash():
            return CRASH_HOLD_S
        return REVERSE_HOLD_S if self.world.latest.has(Reversed) else 0

    def _begin(self, first: Phase) -> None:
        if self._lessons is None or self._lessons.attempt is not self.attempt:
            self._lessons = Lessons(self.attempt)
        super()._begin(first)

    def _lines_before_start(self) -> Sequence[str]:
        room = self.room
        title, task = room.words
        goal = tr("{room}: {goal}", room=title, goal=task)
        return [*(self._lessons.before_start(room) if self._lessons else ()), goal]

    def _lines_in_play(self) -> Sequence[str]:
        lesson = self._lessons.line(self.room) if self._lessons else ""
        if (crash := self._own_crash()) is None or self.world.is_over:
            return [lesson]
        news = tr("Crash! You lose {count}", count=crash.cost)
        if len(self.room.snake) == 1:
            lesson = tr("You were shut in, so you have coiled up")
        return [news if crash.cost else tr("Your shield took the crash"), lesson]

    def _show_result(self) -> None:
        if self.attempt.run.is_between_stages:
            self._act(RunAction.NEXT_STAGE)
        elif self.room.is_choosing and not self._autosave.is_given_up:
            self.app.push_screen(Offer(self.room, self.guard), self._take)
        else:
            self._autosave.finish()
            card = DescentOver(self.attempt, self.guard, is_kept=self._is_kept)
            self.app.push_screen(card, lambda choice: self._act(choice or RunAction.LEAVE))

    def _take(self, move: Direction | None) -> None:
        if move is None:
            self._act(RunAction.LEAVE)
            return
        self.attempt.step(move)
        self._autosave.save()
        self._act(RunAction.NEXT_STAGE)
