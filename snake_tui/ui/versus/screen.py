"""A match on screen. The referee asks after each tick, so that the answers wait for the next."""

import asyncio
from collections import deque

from textual.binding import Binding
from textual.worker import WorkType

from snake_tui.engine.world import World
from snake_tui.errors import InputError
from snake_tui.play.keys import Keys
from snake_tui.play.lineup import Lineup
from snake_tui.play.phases import Phase
from snake_tui.play.series import Series
from snake_tui.play.terms import Terms
from snake_tui.storage.matches import MatchSnapshot
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit.board.arena import Arena
from snake_tui.ui.kit.board.event_effects import FINALE_S
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.pages.live import LivePage
from snake_tui.ui.versus import cards, verdicts
from snake_tui.ui.versus.cards import Next
from snake_tui.ui.versus.controls import Controls
from snake_tui.ui.versus.greeting import greeted
from snake_tui.ui.versus.widgets.labels import label_snakes
from snake_tui.ui.versus.widgets.standings import Standings
from snake_tui.versus.history import Moment
from snake_tui.versus.options import MatchOptions
from snake_tui.versus.players import ThinkingTime
from snake_tui.versus.referee import Referee, players_of

DRAW_SHARE, THINK_SHARE, WAIT_SHARE = 0.05, 0.4, 0.8  # Of the time between ticks.
SKIPPING = ThinkingTime(think_s=0.002, wait_s=0.25)
TICKS_SHOWN_AGAIN, SLOWER = 5, 3


class MatchScreen(LivePage):
    COUNTDOWN_STEP_S = 0.8
    BINDINGS = [
        bind("escape", "pause", tr_noop("Pause and menu")),
        Binding("enter", "skip", tr_noop("Skip to the end of the round"), key_display="Enter"),
    ]
    arena: Arena[Standings]

    def __init__(self, series: Series, options: MatchOptions) -> None:
        lineup, level = series.lineup, series.lineup.level
        super().__init__(lineup.people)
        self.series, self._options = series, options
        self.controls = Controls(lineup, self.context.settings)
        players = players_of(lineup, is_watched=True, take_turn=self.take_turn)
        self.referee = Referee(players, is_sequential=options.is_sequential)
        self.arena = Arena(
            Standings(lineup, self.controls.names), (level.width, level.height), None
        )
        self.arena.scoreboard.label = tr("Practice") if series.is_practice else ""
        self.arena.board.looks = self.arena.scoreboard.looks
        self.has_answers = False
        self._wanted: asyncio.Queue[Series] = asyncio.Queue()
        self._is_due = self._is_skipping = self._is_greeting = self._pauses_next_round = False
        self._recent: deque[World] = deque(maxlen=TICKS_SHOWN_AGAIN + 1)

    @property
    def world(self) -> World:
        return self.series.world

    @property
    def keys(self) -> Keys:
        return self.controls.keys

    @property
    def interval_s(self) -> float:
        return Terms(speed=self.context.settings.speed).interval_s(self.world.level.tick_ms)

    @property
    def is_over(self) -> bool:
        return self.series.is_over

    def on_mount(self) -> None:
        self.screen_layout_refresh_signal.subscribe(self, lambda _: self._label_snakes())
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
        if key in self.controls.turn_of:
            self.press(*self.controls.turn_of[key])
        elif key in self.keys["pause"]:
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
            if not self._is_skipping:  # Thinkers would take the cores from the frame just sent.
                await asyncio.sleep(DRAW_SHARE * self.interval_s)
            await self.referee.ask(series, SKIPPING if self._is_skipping else self._thinking_time)
            if series is self.series:
                self.has_answers = True
                if self._is_due or self._is_skipping:  # A bot may take longer than a tick.
                    self.tick()

    @property
    def _thinking_time(self) -> ThinkingTime:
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
        self._recent.append(world.copy())
        self.arena.board.advance(world, 0 if self._is_skipping else self.interval_s)
        self._show_standings()
        if world.just_out:
            self.refresh_bindings()
        if series.is_over or not world.is_over:
            self._wanted.put_nowait(series)
        if world.is_over:
            self.save_for_good()
        self.follow_events()

    def save_for_good(self) -> None:
        series = self.series
        if series.turns and not series.is_practice:
            self.context.store.write(series.lineup.id, MatchSnapshot(series).save)
        if series.turns and self._options.observe:
            self._options.observe(series.record)

    # Phases

    def _begin_round(self) -> None:
        self.has_answers = self._is_due = self._is_skipping = False
        self._recent = deque([self.world.copy()], self._recent.maxlen)
        self.drop_turns()
        self.arena.board.show_world(self.world, next(iter(self.series.lineup.people), 0))
        self._show_standings()
        self._wanted.put_nowait(self.series)
        self.phases.begin(Phase.COUNTDOWN, has_moved=True)

    def _show_standings(self) -> None:
        series, turn = self.series, self.series.last_turn
        self.arena.scoreboard.notes = verdicts.troubles(series)
        self.arena.scoreboard.feed = series.deaths
        moment = Moment(series.world, len(series.rounds) - 1, series.wins, turn, turn)
        self.arena.scoreboard.follow(moment)

    def _label_snakes(self) -> None:
        names, seats = self.controls.names, self.series.lineup.seats
        named = [it.seat for it in self.world.alive] if self.phases.phase is Phase.COUNTDOWN else []
        labels = {n: f"{seats[n].title[:10]} {names.get(n, '')}".strip() for n in named}
        label_snakes(self.arena.board, labels)

    def show(self, phase: Phase) -> None:
        board = self.arena.board
        self.refresh_bindings()
        if phase is not Phase.FINALE:
            self._label_snakes()
        match phase:
            case Phase.COUNTDOWN:
                number = tr("Round {round}", round=len(self.series.rounds))
                board.announce(f"{number}   {self.phases.count}")
            case Phase.PAUSED:
                self.show_card(cards.pause(self.keys), lambda it: self._act(it or Next.PROCEED))
            case Phase.FINALE:
                board.announce(verdicts.of_round(self.series))
                self.ticker.start(FINALE_S, self._show_again)
            case Phase.OVER if self.is_over:
                if board.world_scene.world.tick != self.world.tick:  # The slow replay was skipped.
                    board.show_world(self.world)
                card = cards.Result(self.series, self.guard)
                self.app.push_screen(card, lambda it: self._act(it or Next.LEAVE))
            case Phase.OVER:
                self.series.next_round()
                self._begin_round()
                if self._pauses_next_round or not self.context.has_focus:
                    self._pauses_next_round = False
                    self.phases.interrupt()

    def _show_again(self) -> None:
        """The deciding moment, slowly."""
        board, worlds = self.arena.board, self._recent

        def step() -> None:
            board.advance(worlds.popleft(), self.ticker.interval_s)
            if not worlds:
                self.ticker.start(FINALE_S, self.phases.end)

        board.show_world(worlds.popleft(), board.world_scene.followed)
        board.announce(tr("Slow replay"))
        self.ticker.start(SLOWER * self.interval_s, step)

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
            finally:
                self._is_greeting = False

        self._is_greeting = True
        work: WorkType[None] = greet
        self.run_worker(work)

    def _show_card_again(self) -> None:
        if self.phases.phase is Phase.FINALE:
            self.phases.end()
        else:
            self.show_phase(self.phases.phase)

    def _begin_series(self, lineup: Lineup) -> None:
        self.series = Series(lineup)
        self._begin_round()
