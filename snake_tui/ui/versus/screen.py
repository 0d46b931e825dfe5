"""A match that is refereed here. Answers are asked for after a tick, and wait for the next."""

import asyncio

from textual.binding import Binding
from textual.worker import WorkType

from snake_tui import guest
from snake_tui.errors import InputError
from snake_tui.play.lineup import Lineup, SeatKind
from snake_tui.play.phases import Phase
from snake_tui.play.series import Series
from snake_tui.play.terms import Terms
from snake_tui.translation import tr_noop
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.versus import cards
from snake_tui.ui.versus.cards import Next
from snake_tui.ui.versus.greeting import greeted
from snake_tui.ui.versus.page import MatchPage
from snake_tui.versus.options import MatchOptions
from snake_tui.versus.players import ThinkingTime
from snake_tui.versus.referee import Referee, players_of

DRAW_SHARE, THINK_SHARE, WAIT_SHARE = 0.05, 0.4, 0.8  # Of the time between ticks.
GUESTS_THINK_SHARE = 0.08  # For all of a guest's rivals together, which get no processes.
SKIPPING = ThinkingTime(think_s=0.002, wait_s=0.25)


class MatchScreen(MatchPage):
    BINDINGS = [
        bind("escape", "pause", tr_noop("Pause and menu")),
        Binding("enter", "skip", tr_noop("Skip to the end of the round"), key_display="Enter"),
    ]

    def __init__(self, series: Series, options: MatchOptions) -> None:
        super().__init__(series, series.lineup.people)
        self._options = options
        players = players_of(series.lineup, is_watched=not guest.is_on(), take_turn=self.take_turn)
        self.referee = Referee(players, is_sequential=options.is_sequential)
        self.has_answers = False
        self._wanted: asyncio.Queue[Series] = asyncio.Queue()
        self._is_due = self._is_skipping = self._is_greeting = self._pauses_next_round = False

    @property
    def interval_s(self) -> float:
        return Terms(speed=self.context.settings.speed).interval_s(self.world.level.tick_ms)

    def on_mount(self) -> None:
        work: WorkType[None] = self._run_referee
        self.run_worker(work)
        self._begin_round()

    async def on_unmount(self) -> None:
        self.ticker.stop()
        await self.referee.close()

    # Keys and ticks

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        are_out = all(self.world.contestants[seat].out for seat in self.series.lineup.people)
        return action != "skip" or (self.phases.phase is Phase.RUNNING and are_out)

    def action_pause(self) -> None:
        if self._is_greeting:
            self.close()
        elif self.phases.phase is Phase.FINALE and not self.is_over:
            self._pauses_next_round = True
            self.phases.end()
        else:
            self.phases.pause()

    def action_skip(self) -> None:
        self._is_skipping = True
        self.tick()

    def notice_in_play(self, key: str) -> None:
        super().notice_in_play(key)
        if key in self.keys["pause"] and key not in self.controls.turn_of:
            self.call_later(self.phases.pause)

    def is_taken_in_finale(self, key: str) -> bool:
        pauses = key in ("escape", *self.keys["pause"]) and not self.is_over
        if pauses and key != "escape":  # That one has a binding.
            self.call_later(self.action_pause)
        return pauses or self._is_greeting or key in self.controls.turn_of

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
            # Thinkers would take the cores from the frame just sent. Even a round that is skipped
            # gives the loop its turn, as nothing below is sure to wait.
            await asyncio.sleep(0 if self._is_skipping else DRAW_SHARE * self.interval_s)
            await self.referee.ask(series, SKIPPING if self._is_skipping else self._thinking_time)
            if series is self.series:
                self.has_answers = True
                if self._is_due or self._is_skipping:  # A bot may take longer than a tick.
                    self.tick()

    @property
    def _thinking_time(self) -> ThinkingTime:
        if guest.is_on():
            searchers = sum(seat.kind is SeatKind.HARD for seat in self.series.lineup.seats)
            return ThinkingTime(GUESTS_THINK_SHARE * self.interval_s / max(1, searchers), 0)
        think_s = (self._options.think_ms or 0) / 1000 or THINK_SHARE * self.interval_s
        return ThinkingTime(think_s, think_s + (WAIT_SHARE - THINK_SHARE) * self.interval_s)

    def tick(self) -> None:
        was_due, self._is_due = self._is_due, not self.has_answers
        if not self.has_answers or self.phases.phase is not Phase.RUNNING:
            return
        if was_due:
            self.ticker.start(self.interval_s, self.tick)
        series, world, self.has_answers = self.series, self.world, False
        series.step(self.referee.turn(series))
        self.show_tick(0 if self._is_skipping else self.interval_s)
        if world.just_out:
            self.refresh_bindings()
        if series.is_over or not world.is_over:
            self._wanted.put_nowait(series)
        if world.is_over:
            self.save_for_good()
        self.follow_events()

    def save_for_good(self) -> None:
        super().save_for_good()
        if self.series.turns and self._options.observe:
            self._options.observe(self.series.record)

    # Phases

    def _begin_round(self) -> None:
        self.has_answers = self._is_due = self._is_skipping = False
        self.drop_turns()
        self.show_afresh()
        self._wanted.put_nowait(self.series)
        self.phases.begin(Phase.COUNTDOWN, has_moved=True)

    def show(self, phase: Phase) -> None:
        super().show(phase)
        match phase:
            case Phase.PAUSED:
                self.show_card(cards.pause(self.keys), lambda it: self._act(it or Next.PROCEED))
            case Phase.OVER if self.is_over:
                card = cards.Result(self.series, self.guard)
                self.app.push_screen(card, lambda it: self._act(it or Next.LEAVE))
            case Phase.OVER:
                self.series.next_round()
                self._begin_round()
                if self._pauses_next_round or not self.context.has_focus:
                    self._pauses_next_round = False
                    self.phases.interrupt()

    def _act(self, choice: Next) -> None:
        if choice is Next.PROCEED:
            self.phases.proceed()
            return
        if not self.is_over:
            self.save_for_good()
        if choice is Next.LEAVE:
            self.close()
        else:
            self.play_again()

    def play_again(self) -> None:
        """If a bot has gone, the card comes back: a match against nobody would count as a win."""

        async def greet() -> None:
            try:
                lineup = await greeted(self.context, self.series.lineup.again())
            except InputError as error:
                self.context.warn(error)
                self.call_later(self._show_card_again)
            else:
                self.call_later(self._begin_series, lineup)

        self._is_greeting = True
        work: WorkType[None] = greet
        self.run_worker(work)

    def _show_card_again(self) -> None:
        self._is_greeting = False
        if self.phases.phase is Phase.FINALE:
            self.phases.end()
        else:
            self.show_phase(self.phases.phase)

    def _begin_series(self, lineup: Lineup) -> None:
        self.series, self._is_greeting = Series(lineup), False
        self._begin_round()
