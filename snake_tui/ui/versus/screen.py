"""A match on screen. The referee is asked after each tick, so its answers wait for the next."""

import asyncio
from collections import deque

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.worker import WorkType

from snake_tui.engine.match import Match
from snake_tui.errors import InputError
from snake_tui.play.lineup import Lineup
from snake_tui.play.phases import Phase, Phases
from snake_tui.play.series import Reply, Series, Turn
from snake_tui.play.steering import KeyGuard
from snake_tui.play.terms import Terms
from snake_tui.storage.matches import MatchSnapshot
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit import ticker
from snake_tui.ui.kit.board.answers import FINALE_S
from snake_tui.ui.kit.board.arena import Arena
from snake_tui.ui.kit.keys import AGAIN, HangulHint, bind, passes, pressed
from snake_tui.ui.kit.pages.page import Page
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.ticker import Ticker
from snake_tui.ui.versus import cards, verdicts
from snake_tui.ui.versus.cards import Next
from snake_tui.ui.versus.controls import Controls
from snake_tui.ui.versus.greeting import greeted
from snake_tui.ui.versus.widgets.board import MatchBoard
from snake_tui.ui.versus.widgets.standings import Standings
from snake_tui.versus.history import Moment
from snake_tui.versus.options import MatchOptions
from snake_tui.versus.players import Pace
from snake_tui.versus.referee import Referee

COUNTDOWN_STEP_S = 0.8
DRAW_SHARE, THINK_SHARE, WAIT_SHARE = 0.05, 0.4, 0.8  # Of the time between ticks.
SKIPPING = Pace(think_s=0.002, wait_s=0.25)
TICKS_SHOWN_AGAIN, SLOWER = 5, 3


class MatchScreen(Page[None]):
    CSS_PATH = sheets("kit/arena")
    BINDINGS = [
        bind("escape", "pause", tr_noop("Pause and menu")),
        Binding("enter", "skip", tr_noop("Skip to the end of the round"), key_display="Enter"),
    ]

    def __init__(self, series: Series, options: MatchOptions) -> None:
        super().__init__()
        self.series, self._options = series, options
        self._opening = series.match.copy() if series.is_practice else None
        lineup, level = series.lineup, series.lineup.level
        self.controls = Controls(lineup, self.context.settings)
        self.referee = Referee(lineup, is_watched=True, is_sequential=options.is_sequential)
        self.arena = Arena(
            MatchBoard(), Standings(lineup, self.controls.names), (level.width, level.height), None
        )
        self.ticker, self.phases, self._guard = Ticker(self), Phases(self._show_phase), KeyGuard()
        self.interval_s = Terms(speed=self.context.settings.speed).interval_s(level.tick_ms)
        self._wanted: asyncio.Queue[Series] = asyncio.Queue()
        self.replies: list[Reply] | None = None
        self._is_due = self._is_skipping = self._is_greeting = self._pauses_next_round = False
        self.arena.scoreboard.label = tr("Practice") if series.is_practice else ""
        self._hangul = HangulHint(self.context.inform)
        self._recent: deque[tuple[Match, Turn]] = deque(maxlen=TICKS_SHOWN_AGAIN)

    def content(self) -> ComposeResult:
        yield self.arena

    def on_mount(self) -> None:
        self.context.interrupted.subscribe(self, lambda _: self.phases.interrupt(), immediate=True)
        self.context.leaving.subscribe(self, lambda _: self._save(), immediate=True)
        self.context.input_received.subscribe(self, self._notice, immediate=True)
        self.screen_layout_refresh_signal.subscribe(self, lambda _: self._label_snakes())
        work: WorkType[None] = self._run_referee
        self.run_worker(work)
        self._begin_round()

    async def on_unmount(self) -> None:
        self.ticker.stop()
        await self.referee.close()

    # Keys and ticks

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        people = (self.series.match.contestants[seat] for seat in self.series.lineup.people)
        return action != "skip" or (
            self.phases.phase is Phase.RUNNING and all(it.out for it in people)
        )

    def action_pause(self) -> None:
        if self._is_greeting:
            self.close()
        elif self.phases.phase is Phase.FINALE and not self.series.is_over:
            self._pauses_next_round = True
            self.phases.end()
        else:
            self.phases.pause()

    def action_skip(self) -> None:
        self._is_skipping = True
        self._tick()

    def _notice(self, event: events.InputEvent) -> None:
        keys = self.controls.keys
        key = pressed(event, keys) if isinstance(event, events.Key) else ""
        if self.phases.phase is Phase.FINALE and self.is_active and not self._is_greeting:
            is_steering = self.controls.press(key, self.series.match)
            if key in ("escape", *keys["pause"]) and not self.series.is_over:
                if key != "escape":  # That one has a binding.
                    self.call_later(self.action_pause)
            elif (
                (key or isinstance(event, events.MouseDown))
                and passes(self._guard, key, keys)
                and not is_steering
            ):
                self.call_later(self._skip_finale, key)
        elif isinstance(event, events.Key) and self.phases.takes_turns:
            self._guard.note(key, ticker.now())
            if not self.controls.press(key, self.series.match) and key in keys["pause"]:
                self.call_later(self.phases.pause)
            self._hangul.notice(event)

    async def _run_referee(self) -> None:
        """One question at a time, in order, so that a bot hears of a start before its moves."""
        await self.referee.open()
        begun = None
        while series := await self._wanted.get():
            if series is not begun:
                if begun and not begun.is_over:
                    await self.referee.end(begun)
                await self.referee.begin(begun := series)
            if series.is_over:
                await self.referee.end(series)
                continue
            if not self._is_skipping:  # Thinkers would take the cores from the frame just sent.
                await asyncio.sleep(DRAW_SHARE * self.interval_s)
            replies = await self.referee.gather(series, self._pace)
            if series is self.series:
                self.replies = replies
                if self._is_due or self._is_skipping:  # A bot may take longer than a tick.
                    self._tick()

    @property
    def _pace(self) -> Pace:
        if self._is_skipping:
            return SKIPPING
        think_s = (self._options.think_ms or 0) / 1000 or THINK_SHARE * self.interval_s
        return Pace(think_s, think_s + (WAIT_SHARE - THINK_SHARE) * self.interval_s)

    def _tick(self) -> None:
        was_due, self._is_due = self._is_due, self.replies is None
        if self.replies is None or self.phases.phase is not Phase.RUNNING:
            return
        if was_due:
            self.ticker.start(self.interval_s, self._tick)
        series, match = self.series, self.series.match
        turn, self.replies, alive = (
            tuple(self.controls.with_turns(self.replies, match)),
            None,
            len(match.alive),
        )
        self._recent.append((match.copy(), turn))
        series.step(turn)
        self.controls.follow(match)
        self.arena.board.advance(match, 0 if self._is_skipping else self.interval_s)
        self._show_standings()
        if len(match.alive) < alive:
            self.context.ring()
            self.refresh_bindings()
        if series.is_over or not match.is_over:
            self._wanted.put_nowait(series)
        if match.is_over:
            self._save()
            self._guard.raise_at(ticker.now())
            self.phases.show_finale()

    def _save(self) -> None:
        series = self.series
        if series.turns and not series.is_practice:
            snapshot = MatchSnapshot(series)
            self.context.store.write(series.lineup.id, snapshot.save)
            if self._options.observe:
                self._options.observe(snapshot.record)

    # Phases

    def _begin_round(self) -> None:
        self.replies, self._is_due, self._is_skipping = None, False, False
        self._recent.clear()
        self.controls.drop_turns()
        self.arena.board.show_match(self.series.match, next(iter(self.series.lineup.people), 0))
        self._show_standings()
        self._wanted.put_nowait(self.series)
        self.phases.begin(Phase.COUNTDOWN, has_moved=True)

    def _show_standings(self) -> None:
        series = self.series
        self.arena.scoreboard.notes = verdicts.troubles(series)
        self.arena.scoreboard.follow(
            Moment(
                series.match,
                len(series.rounds) - 1,
                series.wins,
                series.last_turn,
                series.last_turn,
            )
        )

    def _label_snakes(self) -> None:
        names, seats = self.controls.names, self.series.lineup.seats
        living = [n for n, each in enumerate(self.series.match.contestants) if each.out is None]
        labels = {n: f"{seats[n].title[:10]} {names.get(n, '')}".strip() for n in living}
        self.arena.board.label_snakes(labels if self.phases.phase is Phase.COUNTDOWN else {})

    def _show_phase(self, phase: Phase) -> None:
        board = self.arena.board
        self.ticker.stop()
        board.announce()
        self.refresh_bindings()
        if phase is not Phase.FINALE:
            board.settle()
            self._label_snakes()
        match phase:
            case Phase.COUNTDOWN:
                number = tr("Round {round}", round=len(self.series.rounds))
                board.announce(f"{number}   {self.phases.count}", on_edge=True)
                self.ticker.start(COUNTDOWN_STEP_S, self.phases.count_down)
            case Phase.RUNNING:
                self.ticker.start(self.interval_s, self._tick)
            case Phase.PAUSED:
                self.controls.drop_turns()
                self.app.push_screen(
                    cards.pause(self.controls.keys), lambda it: self._act(it or Next.PROCEED)
                )
            case Phase.FINALE:
                board.announce(self._verdict(), on_edge=True)
                self.ticker.start(FINALE_S, self._show_again)
            case Phase.OVER if self.series.is_over:
                self.app.push_screen(
                    cards.Result(self.series, self._guard), lambda it: self._act(it or Next.LEAVE)
                )
            case Phase.OVER:
                self.series.next_round()
                self._begin_round()
                if self._pauses_next_round or not self.context.has_focus:
                    self._pauses_next_round = False
                    self.phases.interrupt()

    def _verdict(self) -> str:
        winner = self.series.match.winner
        if winner is None:
            return tr("Nobody takes the round")
        return tr("{name} takes the round", name=self.series.lineup.seats[winner].title)

    def _show_again(self) -> None:
        """The deciding moment, slowly."""
        board, match, turns = (
            self.arena.board,
            self._recent[0][0],
            [turn for _, turn in self._recent],
        )

        def step() -> None:
            match.step([reply.move for reply in turns.pop(0)])
            board.advance(match, self.ticker.interval_s)
            if not turns:
                self.ticker.start(FINALE_S, self.phases.end)

        board.show_match(match, board.match_scene.followed)
        board.announce(tr("Once more, slowly"), on_edge=True)
        self.ticker.start(SLOWER * self.interval_s, step)

    def _skip_finale(self, key: str) -> None:
        if self.phases.phase is Phase.FINALE and key == AGAIN and self.series.is_over:
            self._act(Next.REMATCH)
        elif self.phases.phase is Phase.FINALE:
            self.arena.board.show_match(self.series.match)
            self.phases.end()

    def _act(self, choice: Next) -> None:
        if choice is Next.PROCEED:
            self.phases.proceed()
            return
        if not self.series.is_over:
            self._save()
        if choice is Next.LEAVE:
            self.close()
        else:
            self._is_greeting = True
            work: WorkType[None] = self._play_again
            self.run_worker(work)

    async def _play_again(self) -> None:
        """If a bot has gone, the card comes back: a match against nobody would count as a win."""
        self.ticker.stop()
        try:
            lineup = await greeted(self.context, self.series.lineup.again())
        except InputError as error:
            self.context.warn(error)
            self.call_later(self._show_card_again)
        else:
            self.call_later(self._begin_series, lineup)
        finally:
            self._is_greeting = False

    def _show_card_again(self) -> None:
        if self.phases.phase is Phase.FINALE:
            self.phases.end()
        else:
            self._show_phase(self.phases.phase)

    def _begin_series(self, lineup: Lineup) -> None:
        self.series = Series(lineup, self._opening and self._opening.copy())
        self._begin_round()
