"""The game itself: keys and ticks go to the attempt, and what changed goes to the arena."""

from enum import Enum, auto

from textual.app import ComposeResult
from textual.binding import Binding

from snake_tui.engine import AppleKind, Cell, Direction, Status
from snake_tui.play.attempt import Attempt, Standing
from snake_tui.play.setup import Mode
from snake_tui.play.steering import TurnQueue
from snake_tui.storage import scores
from snake_tui.ui import launch, ticker
from snake_tui.ui.keeper import Keeper
from snake_tui.ui.keys import bind
from snake_tui.ui.screens import cards
from snake_tui.ui.screens.dialog import Dialog
from snake_tui.ui.screens.game_over import GameOver
from snake_tui.ui.screens.page import Page
from snake_tui.ui.styles import sheet
from snake_tui.ui.ticker import Ticker
from snake_tui.ui.widgets.arena import Arena
from snake_tui.ui.widgets.board import Board

COUNTDOWN_STEP_S = 0.45
REVERSE_HOLD_S = 0.6

_STEER = Binding.Group("Steer", compact=True)


class Phase(Enum):
    WAITING = auto()  # For the first key.
    COUNTING = auto()
    RUNNING = auto()
    STOPPED = auto()  # Under a card.


class GameScreen(Page[None]):
    """A run that `is_kept` is stored as it goes. A level's play-test is not."""

    CSS_PATH = sheet("arena")
    BINDINGS = [
        bind("escape", "pause", "Pause", show=False),
        *(
            Binding(way, f"steer('{way}')", way.title(), id=way, priority=True, group=_STEER)
            for way in ("left", "up", "down", "right")
        ),
        Binding("p", "pause", "Pause and menu", id="pause"),
        Binding("i", "hint", "Hint", id="hint"),
    ]

    def __init__(self, attempt: Attempt, *, paused: bool = False, is_kept: bool = True) -> None:
        super().__init__()
        self.attempt = attempt
        self.arena = Arena(attempt.run)
        self.ticker = Ticker(self)
        self.phase = Phase.STOPPED
        self._opens_paused = paused
        self._is_kept = is_kept
        self._keeper = Keeper(self.app, attempt, enabled=is_kept)
        self._turns = TurnQueue()
        self._shows_hint = False

    def content(self) -> ComposeResult:
        yield self.arena

    def on_mount(self) -> None:
        self.app.interrupted.subscribe(self, lambda _: self._interrupt(), immediate=True)
        self.app.leaving.subscribe(self, lambda _: self.on_unmount(), immediate=True)
        self._redraw()
        if self.attempt.run.is_between_stages:
            self._finish_stage()
        elif self._opens_paused:
            self._pause()
        else:
            self._open_stage()

    def on_unmount(self) -> None:
        self.ticker.stop()
        self._keeper.let_go()

    # Steering and ticking

    def action_steer(self, way: str) -> None:
        turn, heading = Direction(way), self.attempt.run.game.snake.heading
        if self.phase is Phase.WAITING:
            if turn is not heading.opposite and not self.app.is_too_small:
                self._turns.press(turn, heading, ticker.now())
                self._move_off()
        elif self.phase is not Phase.STOPPED:
            self._turns.press(turn, heading, ticker.now())

    def on_board_pointed(self, event: Board.Pointed) -> None:
        """A click turns the snake toward it."""
        snake = self.attempt.run.game.snake
        dx, dy = event.cell[0] - snake.head[0], event.cell[1] - snake.head[1]
        across, along = ("right" if dx > 0 else "left"), ("down" if dy > 0 else "up")
        is_level = snake.heading in ("left", "right")
        wants_across = abs(dx) > abs(dy) if self.phase is Phase.WAITING else not is_level
        if event.phase == "press" and (dx if wants_across else dy):
            self.action_steer(across if wants_across else along)

    def _run(self) -> None:
        self.phase = Phase.RUNNING
        self.arena.board.announce()
        self.ticker.start(self.attempt.interval_s, self._tick)

    def _tick(self) -> None:
        attempt, now = self.attempt, ticker.now()
        step = attempt.step(self._turns.take(now))
        self.arena.advance(attempt.run, attempt.ghost, self._hinted_path())
        if step.redirected:
            self._turns.redirect()
        if step.ate or step.cause:
            self.app.ring()
        if attempt.run.game.status is not Status.PLAYING:
            self._finish_stage()
            return
        if step.ate is AppleKind.REVERSE:
            self.ticker.start(max(REVERSE_HOLD_S, attempt.interval_s), self._move_off)
        if self._keeper.is_due(now, self.ticker.interval_s):
            self.call_after_refresh(self._keeper.keep)

    def _move_off(self) -> None:
        self._run()
        self._tick()

    # Pausing

    def action_pause(self) -> None:
        if self.phase is not Phase.STOPPED:
            self._pause()

    def _interrupt(self) -> None:
        if self.phase in (Phase.RUNNING, Phase.COUNTING):
            self._pause()

    def _stop(self) -> None:
        self.phase = Phase.STOPPED
        self.ticker.stop()
        self._turns = TurnQueue(reverse_is_fatal=self.attempt.run.game.level.reverse_is_fatal)
        self.arena.board.announce()
        self._keeper.keep()

    def _pause(self) -> None:
        self._stop()
        self.app.push_screen(cards.Pause(self.app.settings.keys, is_kept=self._is_kept), self._act)

    def _resume(self) -> None:
        if self.attempt.run.game.tick == 0:
            self._wait()
            return
        self.phase = Phase.COUNTING
        numbers = ["1", "2", "3"]

        def count() -> None:
            if numbers:
                self.arena.board.announce("", f"  {numbers.pop()}  ", "")
            else:
                self._run()

        count()
        self.ticker.start(COUNTDOWN_STEP_S, count)

    # From stage to stage

    def _open_stage(self, *, brief: bool = True) -> None:
        self._stop()
        self._redraw()
        run = self.attempt.run
        if brief and run.game.tick == 0 and run.setup.mode in (Mode.CAMPAIGN, Mode.DAILY):
            self.app.push_screen(cards.briefing(run), lambda start: self._act(start or "menu"))
        else:
            self._wait()

    def _wait(self) -> None:
        self.phase = Phase.WAITING
        self.arena.board.announce("Steer to start")

    def _finish_stage(self) -> None:
        self._stop()
        run = self.attempt.run
        if run.is_between_stages:
            self.app.push_screen(cards.mission_complete(run), lambda on: self._act(on or "menu"))
            return
        self._keeper.let_go()
        if run.setup.mode is Mode.CAMPAIGN and run.game.status is Status.WON:
            self.app.push_screen(cards.ending(run), lambda _: self._game_over())
        else:
            self.call_after_refresh(self._game_over)  # The board first: the rank needs the disk.

    def _game_over(self) -> None:
        rank = self.app.store.read(scores.rank, self.attempt.uid) if self._is_kept else None
        card = GameOver(self.attempt, self.arena, rank, is_kept=self._is_kept)
        self.app.push_screen(card, self._act)

    def _act(self, choice: str | None) -> None:
        """Do what was chosen on a card."""
        attempt = self.attempt
        match choice:
            case "resume" | None:
                self._resume()
            case "start":
                self._wait()
            case "next":
                attempt.run.next_stage()
                self._open_stage()
            case "quit" if attempt.run.ticks:
                self._keeper.give_up()
                self._game_over()
            case "restart" | "retry":
                self._keeper.give_up()
                self._switch_to(launch.new_attempt(self.app, *attempt.again()))
            case "rewind":
                self._switch_to(attempt.rewound())
            case _:
                self._keeper.let_go()
                self.close()

    def _switch_to(self, attempt: Attempt) -> None:
        self._keeper.let_go()
        self.attempt, self._shows_hint = attempt, False
        self._keeper = Keeper(self.app, attempt, enabled=self._is_kept)
        self._open_stage(brief=False)

    def _redraw(self) -> None:
        self.arena.scoreboard.label = cards.standing_label(self.attempt)
        self.arena.show(self.attempt.run, self.attempt.ghost)

    # Hints

    def action_hint(self) -> None:
        if self.phase is Phase.STOPPED:
            return
        if self.attempt.terms.standing is not Standing.RANKED:
            self._toggle_hint()
            return
        self._stop()
        choices = {"no": ("Play on without", "n"), "yes": ("Show the hint", "y")}
        warning = "A hint shows the autopilot's path. With it, this run is not ranked."
        self.app.push_screen(Dialog("Hint", [warning], choices), self._answer_hint)

    def _answer_hint(self, answer: str | None) -> None:
        if answer == "yes":
            self.attempt.unrank()
            self._keeper.keep()
            self._redraw()
            self._toggle_hint()
        self._resume()

    def _toggle_hint(self) -> None:
        self._shows_hint = not self._shows_hint
        self.arena.board.redraw(self.arena.scene.show_path(self._hinted_path()))

    def _hinted_path(self) -> list[Cell]:
        game = self.attempt.run.game
        if not self._shows_hint or game.status is not Status.PLAYING:
            return []
        from snake_tui.autopilot.seeker import hint

        return hint(game)
