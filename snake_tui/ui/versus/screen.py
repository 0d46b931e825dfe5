"""A match that is refereed here. Answers are asked for after a tick, and wait for the next."""

import asyncio
from dataclasses import replace

from textual.binding import ActiveBinding, Binding
from textual.worker import WorkType

from snake_tui.battlesnake.seating import bots_of
from snake_tui.controls.phases import Phase
from snake_tui.errors import InputError
from snake_tui.matches.lineup import Lineup, SeatKind
from snake_tui.matches.match import Match, MatchOptions
from snake_tui.matches.players import ThinkingTime
from snake_tui.matches.referee import Referee, players_of
from snake_tui.runs.options import PlayOptions
from snake_tui.system import guest
from snake_tui.translation import tr_noop
from snake_tui.ui.kit.context import Context
from snake_tui.ui.kit.keys import bind, key_name
from snake_tui.ui.versus import dialogs
from snake_tui.ui.versus.dialogs import MatchAction
from snake_tui.ui.versus.page import MatchPage

DRAW_SHARE, THINK_SHARE, WAIT_SHARE = 0.05, 0.4, 0.8  # Of the time between ticks.
GUESTS_THINK_SHARE = 0.08  # For all of a guest's rivals together, which get no processes.
SKIPPING = ThinkingTime(think_s=0.002, wait_s=0.25)


class MatchScreen(MatchPage):
    BINDINGS = [
        bind("escape", "pause", tr_noop("Pause")),
        Binding("enter", "skip", tr_noop("Skip to the end"), key_display="Enter"),
    ]

    def __init__(self, match: Match, options: MatchOptions) -> None:
        super().__init__(match, match.lineup.people)
        self._options = options
        bots, is_watched = bots_of(match.lineup), not guest.is_on()
        players = players_of(match.lineup, bots, is_watched=is_watched, take_turn=self.take_turn)
        self.referee = Referee(players, is_sequential=options.is_sequential)
        self.has_answers = False
        self._wanted: asyncio.Queue[Match] = asyncio.Queue()
        self._is_due = self._is_skipping = self._is_greeting = self._pauses_next_round = False

    @property
    def interval_s(self) -> float:
        return PlayOptions(speed=self.context.settings.speed).interval_s(self.world.level.tick_ms)

    def on_mount(self) -> None:
        work: WorkType[None] = self._run_referee
        self.run_worker(work)
        self._begin_round()

    async def on_unmount(self) -> None:
        self.ticker.stop()
        await self.referee.close()

    # Keys and ticks

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """The footer names the player's Pause key, as in a run. A click on it sends Escape."""
        active = super().active_bindings
        if pause := active.get("escape"):
            named = replace(pause.binding, key_display=key_name(self.keys["pause"][0]))
            active["escape"] = pause._replace(binding=named)
        return active

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        are_out = all(self.world.contestants[seat].out for seat in self.match.lineup.people)
        can_skip = self.phases.phase is Phase.RUNNING and are_out
        return action != "skip" or (can_skip and "enter" not in self.keys["pause"])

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
        if key in self.keys["pause"] and key != "escape":  # That one has a binding.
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
        while match := await self._wanted.get():
            if match is not begun:
                if begun and not begun.is_over:
                    await self.referee.end(begun)
                await self.referee.begin(begun := match)
            if match.is_over:
                await self.referee.end(match)
                continue
            # Thinkers would take the cores from the frame just sent. Even a round that is skipped
            # gives the loop its turn, as nothing below is sure to wait.
            await asyncio.sleep(0 if self._is_skipping else DRAW_SHARE * self.interval_s)
            await self.referee.ask(match, SKIPPING if self._is_skipping else self._thinking_time)
            if match is self.match:
                self.has_answers = True
                if self._is_due or self._is_skipping:  # A bot may take longer than a tick.
                    self.tick()

    @property
    def _thinking_time(self) -> ThinkingTime:
        if guest.is_on():
            searchers = sum(seat.kind is SeatKind.HARD for seat in self.match.lineup.seats)
            return ThinkingTime(GUESTS_THINK_SHARE * self.interval_s / max(1, searchers), 0)
        think_s = (self._options.think_ms or 0) / 1000 or THINK_SHARE * self.interval_s
        return ThinkingTime(think_s, think_s + (WAIT_SHARE - THINK_SHARE) * self.interval_s)

    def tick(self) -> None:
        was_due, self._is_due = self._is_due, not self.has_answers
        if not self.has_answers or self.phases.phase is not Phase.RUNNING:
            return
        if was_due:
            self.ticker.start(self.interval_s, self.tick)
        match, world, self.has_answers = self.match, self.world, False
        match.step(self.referee.turn(match))
        self.show_tick(0 if self._is_skipping else self.interval_s)
        if world.just_out:
            self.refresh_bindings()
        if match.is_over or not world.is_over:
            self._wanted.put_nowait(match)
        if world.is_over:
            self.save_for_good()
        self.follow_events()

    def save_for_good(self) -> None:
        super().save_for_good()
        if self.match.turns and self._options.observe:
            self._options.observe(self.match.record)

    # Phases

    def _begin_round(self) -> None:
        self.has_answers = self._is_due = self._is_skipping = False
        self.drop_turns()
        self.show_afresh()
        self._wanted.put_nowait(self.match)
        self.phases.begin(Phase.COUNTDOWN, has_moved=True)

    def show(self, phase: Phase) -> None:
        super().show(phase)
        match phase:
            case Phase.PAUSED:
                self.show_dialog(
                    dialogs.pause(self.match, self.controls, self.arena.board),
                    lambda choice: self._act(choice or MatchAction.PROCEED),
                )
            case Phase.OVER if self.is_over:
                dialog = dialogs.MatchOver(self.match, self.guard)
                self.app.push_screen(dialog, lambda choice: self._act(choice or MatchAction.LEAVE))
            case Phase.OVER:
                self.match.next_round()
                self._begin_round()
                if self._pauses_next_round or not self.context.has_focus:
                    self._pauses_next_round = False
                    self.phases.interrupt()

    def _act(self, choice: MatchAction) -> None:
        if choice is MatchAction.PROCEED:
            self.phases.proceed()
            return
        if not self.is_over:
            self.save_for_good()
        if choice is MatchAction.LEAVE:
            self.close()
        else:
            self.play_again()

    def play_again(self) -> None:
        """Start a rematch.

        If a bot has gone, the dialog comes back: a match against nobody would count as a win.
        """

        async def greet() -> None:
            try:
                lineup = await greeted(self.context, self.match.lineup.again())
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
        self.match, self._is_greeting = Match(lineup), False
        self._begin_round()


async def greeted(context: Context, lineup: Lineup) -> Lineup:
    """A line-up with its bots' own looks. Raises `InputError` for a bot that is absent."""
    if not lineup.has_bots:
        return lineup
    from snake_tui.battlesnake import bots  # aiohttp is slow to import.

    async with context.waits.track():
        return await bots.greeted(lineup)
