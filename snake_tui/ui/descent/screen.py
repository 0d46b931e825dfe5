"""A Descent being played. It holds after a crash, and offers cards between rooms."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from snake_tui.controls.phases import Phase
from snake_tui.descent.events import Crashed, Lost, Roared
from snake_tui.descent.parts import PLAYER
from snake_tui.descent.readouts import TAUGHT
from snake_tui.descent.room import MOVE_FOR_CARD, MOVE_FOR_SLOT, Room
from snake_tui.engine.events import Fate, Reversed
from snake_tui.engine.game import Move
from snake_tui.engine.rule_settings import UTurn
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes.descent import Descent
from snake_tui.translation import tr
from snake_tui.ui.descent.give_up import GiveUp
from snake_tui.ui.descent.lessons import Lessons
from snake_tui.ui.descent.offer import Answer, Offer
from snake_tui.ui.descent.slow_kill import SlowKill
from snake_tui.ui.descent.summary import DescentOver
from snake_tui.ui.descent.widgets.arena import RoomArena
from snake_tui.ui.descent.widgets.scoreboard import room_of
from snake_tui.ui.game.dialogs import RunAction
from snake_tui.ui.game.screen import REVERSE_HOLD_S, GameScreen
from snake_tui.ui.kit import ticker
from snake_tui.ui.kit.keys import key_names
from snake_tui.ui.pages.dialog import Dialog

T = TypeVar("T")

CRASH_HOLD_S = 0.8
CRY_TICKS = 16


class DescentScreen(GameScreen):
    make_arena = RoomArena
    _lessons: Lessons | None = None
    _cry = "", 0  # What the boss has begun, and the tick until which that is shown.

    @property
    def room(self) -> Room:
        return room_of(self.attempt.run)

    @property
    def takes_u_turns(self) -> bool:
        return self.room.settings.u_turn is UTurn.MADE

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "hint" and super().check_action(action, parameters)

    # Keys and ticks

    def _action_title(self) -> str:
        action = self.room.action
        return tr(action.title) if action else ""

    def _ticks_to_action(self) -> int | None:
        action = self.room.action
        return action.wait_ticks if action else None

    def tick(self) -> None:
        super().tick()
        if self.phases.phase is Phase.RUNNING and (replay := self.room.replay_of_kill()):
            self.phases.hold()
            self._show_the_kill(replay, lambda: self._begin(Phase.WAITING))

    def follow_events(self) -> None:
        if self._own_crash():
            self.context.ring()
        # At once, or killing the game would undo the loss. Gnaws are many, and small.
        for event in self.world.latest.events:
            is_loss = isinstance(event, Lost) and event.fate is not Fate.GNAWED
            if event.seat == PLAYER and (is_loss or isinstance(event, Crashed)):
                self._autosave.save()
                break
        super().follow_events()

    def _own_crash(self) -> Crashed | None:
        crashes = (event for event in self.world.latest.events if isinstance(event, Crashed))
        return next((crash for crash in crashes if crash.seat == PLAYER), None)

    def _seconds_to_hold(self) -> float:
        if self._own_crash():
            return CRASH_HOLD_S
        return REVERSE_HOLD_S if self.world.latest.of_seat(PLAYER).has(Reversed) else 0

    # The boss's end

    def _show_the_kill(self, replay: Room, then: Callable[[], None]) -> None:
        SlowKill(self.attempt, replay, self.arena, self.ticker, then).start()

    def show(self, phase: Phase) -> None:
        if phase is Phase.OVER and self.arena.board.world_scene.world is not self.world:
            self._redraw()  # A key has cut the replay of the kill short.
        super().show(phase)
        if phase is Phase.FINALE is self.phases.phase and (replay := self.room.replay_of_kill()):
            self._show_the_kill(replay, self.phases.end)

    # Words

    def _begin(self, first: Phase) -> None:
        if self._lessons is None or self._lessons.attempt is not self.attempt:
            self._lessons = Lessons(self.attempt, key_names(self.keys["action"][:1]))
        self._cry = "", 0
        super()._begin(first)

    def _lines_before_start(self) -> Sequence[str]:
        room = self.room
        title, task = room.words
        if room.goal.is_met:
            return [tr("{boss} is beaten!", boss=title)] if room.boss else []
        lessons = self._lessons.before_start(room) if self._lessons else []
        return [*lessons, *room.opening_lines(), tr("{room}: {goal}", room=title, goal=task)]

    def _lines_in_play(self) -> Sequence[str]:
        room = self.room
        for event in self.world.latest.events:
            if isinstance(event, Roared) and room.boss:
                self._cry = room.boss.kind.cry(event.phase), room.tick + CRY_TICKS
        lesson = self._lessons.advance(room) if self._lessons else ""
        if (crash := self._own_crash()) is None or self.world.is_over:
            return [self._cry[0] if room.tick < self._cry[1] else lesson]
        if not crash.cost:
            return [tr("Your shield took the crash"), lesson]
        if len(room.snake) == 1:
            lesson = tr("You were shut in, so you have coiled up")
        return [tr("Crash! You lose {count}", count=crash.cost), lesson or room.crash_rule()]

    # Between rooms, and at the end

    def _show_result(self) -> None:
        room = self.room
        if self.attempt.run.is_between_stages:
            self._act(RunAction.NEXT_STAGE)
        elif not room.is_choosing or self._autosave.is_given_up:
            self._autosave.finish()
            end = DescentOver(self.attempt, self.guard, is_kept=self._is_kept)
            self.app.push_screen(end, lambda choice: self._act(choice or RunAction.LEAVE))
        elif room.waiting:  # A record can end between the two.
            self._ask_guarded(GiveUp(room, room.waiting, self.guard), partial(self._give_up, ()))
        else:
            self._ask_guarded(Offer(room, self.guard), self._answer)

    def _ask_guarded(self, dialog: Dialog[T], then: Callable[[T | None], None]) -> None:
        """A choice cannot be undone, so early keys are dropped, and a held one's repeats."""
        self.guard.note(self.context.last_key, ticker.now())
        self.guard.raise_at(ticker.now())
        self.app.push_screen(dialog, then)

    def _answer(self, move: Answer | None) -> None:
        room = self.room
        if move is None:
            self._act(RunAction.LEAVE)
            return
        if move in MOVE_FOR_CARD:
            card = room.offer[MOVE_FOR_CARD.index(move)]
            if room.needs_a_slot(card):
                self._ask_guarded(GiveUp(room, card, self.guard), partial(self._give_up, (move,)))
                return
        self._make(move)

    def _give_up(self, first: tuple[Move, ...], slot: int | None) -> None:
        """Give up the card in a slot. With no slot nothing is taken, so Esc goes back."""
        if slot is not None:
            self._make(*first, MOVE_FOR_SLOT[slot])
        elif first:
            self._show_result()
        else:
            self._act(RunAction.LEAVE)

    def _make(self, *moves: Move) -> None:
        for move in moves:
            self.attempt.step(move)
        self._autosave.save()
        self.arena.scoreboard.redraw()
        self._show_result()

    def _act(self, choice: RunAction) -> None:
        won = self.attempt
        if choice is RunAction.GO_DEEPER and isinstance(mode := won.setup.mode, Descent):
            endless = mode.endless(won.setup), replace(won.options, ghosts=())
            self.load(lambda: Attempt(*endless, moves=won.record.moves), self._go_deeper)
        else:
            super()._act(choice)

    def _go_deeper(self, attempt: Attempt) -> None:
        attempt.earlier = self.attempt.earlier._replace(feats=frozenset([TAUGHT]))
        self._switch_to(attempt)
