"""The game itself. It steps an attempt, and shows the dialog that each phase calls for."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from textual.binding import Binding

from snake_tui.controls.keys import Keys
from snake_tui.controls.phases import Phase
from snake_tui.controls.steering import Steer
from snake_tui.engine import AppleKind, Cell, Direction, Status
from snake_tui.engine.events import Jumped, Reversed
from snake_tui.engine.world import World
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.setup import Setup
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.board.event_effects import FINALE_S
from snake_tui.ui.game import dialogs, next_run
from snake_tui.ui.game.attempts import new_attempt
from snake_tui.ui.game.autosave import Autosave
from snake_tui.ui.game.dialogs import RunAction
from snake_tui.ui.game.display import AttemptDisplay
from snake_tui.ui.game.ending import PackComplete
from snake_tui.ui.game.game_over import GameOver
from snake_tui.ui.game.pauses import Pauses
from snake_tui.ui.game.steering import SEAT, RunSteering
from snake_tui.ui.game.tips import advise_on_size
from snake_tui.ui.game.widgets.run_arena import RunArena
from snake_tui.ui.kit import ticker, words
from snake_tui.ui.kit.keys import AGAIN, bind, is_retry_key_free
from snake_tui.ui.pages.dialog import Dialog
from snake_tui.ui.pages.live import LivePage

REVERSE_HOLD_S, JUMP_HOLD_S = 0.6, 0.4
LONG_RUN_MS = 30_000  # Past this, R asks before it ends the run.

_STEER = Binding.Group(tr_noop("Steer"), compact=True)


class GameScreen(LivePage):
    """A run being played. One that `is_kept` is stored as it goes; a play-test is not."""

    arena: RunArena
    make_arena: type[RunArena] = RunArena
    ALSO_ON_SCREEN = ("retry",)  # The pause has it.
    BINDINGS = [
        bind("escape", "pause", "", show=False),
        *(
            Binding(way, f"steer('{way}')", words.ACTIONS[way], id=way, priority=True, group=_STEER)
            for way in ("left", "up", "down", "right")
        ),
        Binding("space", "act", words.ACTIONS["action"], id="action"),
        Binding("space", "set_off", show=False, id="action"),  # For a snake that has no action.
        Binding("p", "pause", words.ACTIONS["pause"], id="pause"),
        bind(AGAIN, "retry", tr_noop("Retry")),
        Binding("i", "hint", tr_noop("Hint"), id="hint"),
    ]

    def __init__(self, attempt: Attempt, *, paused: bool = False, is_kept: bool = True) -> None:
        super().__init__(people=[SEAT])
        self.attempt = attempt
        self.arena = self.make_arena(attempt.run)
        self._opens_paused = paused
        self._is_kept = is_kept
        self._autosave = Autosave(self.context, attempt, enabled=is_kept)
        self._attempt_display = AttemptDisplay(self.arena, attempt)
        self._steering = RunSteering(self)
        self._pauses = Pauses(self.phases, is_kept=is_kept)
        self._last_words = ""  # Of the try before this one, until the snake sets off.

    @property
    def world(self) -> World:
        return self.attempt.run.game.world

    @property
    def keys(self) -> Keys:
        return self.context.settings.keys

    @property
    def interval_s(self) -> float:
        return self.attempt.interval_s

    @property
    def is_over(self) -> bool:
        return self.attempt.run.is_over

    def on_mount(self) -> None:
        self._attempt_display.load_best_score(self, is_kept=self._is_kept)
        if self.attempt.run.is_between_stages:  # The player has seen that stage's result.
            self._act(RunAction.NEXT_STAGE)
        elif self.world.is_over and not self.is_over:
            self._begin(Phase.OVER)
        else:
            self._begin(Phase.PAUSED if self._opens_paused else self._first_phase())

    def on_unmount(self) -> None:
        self.ticker.stop()
        self.save_for_good()

    def save_for_good(self) -> None:
        self._autosave.finish()

    def play_again(self) -> None:
        self._act(RunAction.RETRY)

    # Keys and ticks

    def action_steer(self, way: str) -> None:
        self._steering.steer(Direction(way))

    def action_set_off(self) -> None:
        if self.phases.phase is Phase.WAITING:
            self._steering.go_straight()

    def action_act(self) -> None:
        if self.phases.phase is Phase.RUNNING and self._ticks_to_action() in (0, 1):
            self._turns[SEAT].press_action()
        else:
            self.action_set_off()

    def label_for(self, binding: Binding) -> str:
        return self._action_title() if binding.action == "act" else super().label_for(binding)

    def _action_title(self) -> str:
        """What the action key does, or nothing if the snake has no action."""
        return ""

    def _ticks_to_action(self) -> int | None:
        """The ticks until the action key does anything, if it ever does."""
        return None

    def steer_toward(self, cell: Cell) -> None:
        self._steering.steer_toward(cell)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """Before the first move Retry is only dimmed, so that the row of keys stays in place."""
        if action == "act":
            return bool(self._action_title())
        if action != "retry":
            return True
        if not is_retry_key_free(self.keys):
            return False
        return True if self.attempt.run.ticks else None

    def action_retry(self) -> None:
        run = self.attempt.run
        if self.phases.takes_turns and run.totals.time_ms > LONG_RUN_MS:
            self._pauses.ask_about_retry()
        elif self.phases.takes_turns and run.ticks:
            self.phases.hold()
            self._act(RunAction.RETRY)

    def action_hint(self) -> None:
        if self.phases.takes_turns and not self.attempt.options.is_helped:
            self._pauses.ask_about_hint()
        elif self.phases.takes_turns:
            self._attempt_display.toggle_hint()

    def notice_in_play(self, key: str) -> None:
        self._steering.notice(key, follows_a_death=bool(self._last_words))
        if not self._steering.is_key_stale:
            super().notice_in_play(key)

    def tick(self) -> None:
        attempt, now = self.attempt, ticker.now()
        attempt.step(self._turns[SEAT].take_move(now, may_act=not self._ticks_to_action()))
        self._attempt_display.advance()
        self.arena.board.announce(*filter(None, self._lines_in_play()))
        if attempt.run.ticks == 1:
            self.refresh_bindings()
        self.follow_events()
        if self.world.is_over:
            return
        if hold_s := self._seconds_to_hold():
            self.ticker.start(max(hold_s, attempt.interval_s), self._tick_after_hold)
        elif self.ticker.interval_s != attempt.interval_s:  # The speed has risen.
            self.ticker.start(attempt.interval_s, self.tick)
        if self._autosave.is_due(now, self.ticker.interval_s):
            self.call_after_refresh(self._autosave.save)

    def _seconds_to_hold(self) -> float:
        """The seconds for which the game stands still, so that the player can take it in."""
        tick = self.world.latest
        if tick.meal is AppleKind.REVERSE or tick.has(Reversed):
            return REVERSE_HOLD_S
        return JUMP_HOLD_S if tick.has(Jumped) else 0

    def _lines_in_play(self) -> Sequence[str]:
        return [self._attempt_display.tip_line()]

    def _lines_before_start(self) -> Sequence[str]:
        return [self._last_words] if self._last_words else []

    def _tick_after_hold(self) -> None:
        self.ticker.start(self.attempt.interval_s, self.tick)
        self.tick()

    # Phases

    def _first_phase(self) -> Phase:
        run = self.attempt.run
        has_briefing = run.game.tick == 0 and run.setup.mode.has_briefing
        return Phase.BRIEFING if has_briefing else Phase.WAITING

    def _begin(self, first: Phase) -> None:
        self._attempt_display.begin_stage()
        self.drop_turns()
        self.phases.begin(first, has_moved=self.attempt.run.game.tick > 0)

    def show(self, phase: Phase) -> None:
        board = self.arena.board
        self.refresh_bindings()
        if not self.phases.takes_turns:
            self._autosave.save()
        match phase:
            case Phase.BRIEFING:
                run, options = self.attempt.run, self.attempt.options
                briefing = dialogs.Briefing(run, options, self.keys, self.context.last_key)
                self.show_dialog(briefing, self._start)
                advise_on_size(self)
            case Phase.WAITING:
                board.announce(*self._lines_before_start(), tr("Steer to start"))
                advise_on_size(self)
            case Phase.COUNTDOWN:
                board.announce(tr("Get ready: {count}", count=self.phases.count))
            case Phase.RUNNING:
                self._last_words = ""
            case Phase.PAUSED:
                guide = self.arena.guide_to(self.attempt.run, self.attempt.race)
                self._ask(self._pauses.take_dialog(self.keys, guide), on_escape=RunAction.PROCEED)
            case Phase.FINALE if board.has_effects:
                self.ticker.start(FINALE_S, self.phases.end)
            case Phase.FINALE:
                self.phases.end()
            case Phase.OVER:
                self._show_result()

    def _show_result(self) -> None:
        run = self.attempt.run
        if run.is_between_stages:
            dialog = dialogs.MissionComplete(self.attempt, self.guard)
            self.app.push_screen(dialog, lambda choice: self._act(choice or RunAction.LEAVE))
            return
        self._autosave.finish()
        if self.attempt.options.is_race:
            self._show_game_over()
        elif next_run.begins_unasked(self.attempt):
            self._act(RunAction.RETRY)
        elif run.setup.mode.has_progress and run.game.status is Status.WON:
            self.app.push_screen(
                PackComplete(self.attempt, self.guard), lambda _: self._show_game_over()
            )
        else:
            self._show_game_over()

    def _show_game_over(self) -> None:
        dialog = GameOver(self.attempt, self.guard, is_kept=self._is_kept)
        self._ask(dialog, on_escape=RunAction.LEAVE)

    # The player's choices

    def _ask(self, dialog: Dialog[Any], *, on_escape: RunAction) -> None:
        self.show_dialog(dialog, lambda choice: self._act(choice or on_escape))

    def _start(self, choice: RunAction | Steer | None) -> None:
        if choice is None:
            self._act(RunAction.LEAVE)
            return
        self.phases.proceed()
        if isinstance(choice, Steer):
            self._steering.steer(choice)
        else:
            self._steering.go_straight()

    def _act(self, choice: RunAction) -> None:
        attempt = self.attempt
        match choice:
            case RunAction.PROCEED:
                self.phases.proceed()
            case RunAction.SHOW_HINT:
                attempt.options = attempt.options.with_hint()
                self._autosave.save()
                self._redraw()
                self._attempt_display.toggle_hint()
                self.phases.proceed()
            case RunAction.NEXT_STAGE:
                attempt.next_stage()
                self._begin(self._first_phase())
            case RunAction.GIVE_UP if attempt.run.ticks:
                self._autosave.give_up()
                self.phases.end()
            case RunAction.RETRY:
                self._autosave.give_up()
                self._last_words = next_run.last_words(attempt) or self._last_words
                self._load_attempt(*next_run.from_same_stage(attempt))
            case RunAction.FROM_FIRST_STAGE:
                self._load_attempt(*next_run.from_first_stage(attempt))
            case RunAction.NEXT_PACK if onward := next_run.in_next_pack(attempt):
                self._load_attempt(*onward, first=Phase.BRIEFING)
            case RunAction.REWIND:
                self._switch_to(attempt.rewound())
            case RunAction.GIVE_UP | RunAction.LEAVE:
                self._autosave.finish()
                self.close()

    def _load_attempt(
        self, setup: Setup, options: PlayOptions, first: Phase = Phase.WAITING
    ) -> None:
        begin = partial(new_attempt, self.context, setup, options)
        self.load(begin, lambda attempt: self._switch_to(attempt, first))

    def _switch_to(self, attempt: Attempt, first: Phase = Phase.WAITING) -> None:
        self._autosave.finish()
        self.attempt = attempt
        self._attempt_display = AttemptDisplay(self.arena, attempt)
        self._autosave = Autosave(self.context, attempt, enabled=self._is_kept)
        self._attempt_display.load_best_score(self, is_kept=self._is_kept)
        self._begin(first)

    def _redraw(self) -> None:
        self._attempt_display.redraw()
