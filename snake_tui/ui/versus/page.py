"""A match on screen, wherever its referee is: the board, the standings and the end of a round."""

from collections import deque
from collections.abc import Sequence

from snake_tui.controls.keys import Keys
from snake_tui.controls.phases import MATCH_COUNT_S, Phase
from snake_tui.controls.steering import Steer, way_toward
from snake_tui.engine import Cell
from snake_tui.engine.world import World
from snake_tui.matches.history import Moment
from snake_tui.matches.match import Match
from snake_tui.storage.matches import MatchSnapshot
from snake_tui.translation import tr
from snake_tui.ui.board.arena import Arena
from snake_tui.ui.board.event_effects import FINALE_S
from snake_tui.ui.look import scenery
from snake_tui.ui.pages.live import LivePage
from snake_tui.ui.versus import verdicts
from snake_tui.ui.versus.captions import label_snakes
from snake_tui.ui.versus.controls import Controls
from snake_tui.ui.versus.standings import Standings

TICKS_SHOWN_AGAIN, SLOWER = 5, 3


class MatchPage(LivePage):
    """A match on screen. `people` are the seats that are steered from this keyboard."""

    COUNTDOWN_STEP_S = MATCH_COUNT_S
    arena: Arena[Standings]

    def __init__(self, match: Match, people: Sequence[int]) -> None:
        super().__init__(people)
        lineup, level = match.lineup, match.lineup.level
        self.match, self.people = match, people
        self.controls = Controls(people, self.context.settings)
        self.arena = Arena(
            Standings(lineup, self.controls.names), (level.width, level.height), None
        )
        self._recent: deque[World] = deque(maxlen=TICKS_SHOWN_AGAIN + 1)

    @property
    def world(self) -> World:
        return self.match.world

    @property
    def keys(self) -> Keys:
        return self.controls.keys

    @property
    def is_over(self) -> bool:
        return self.match.is_over

    @property
    def count(self) -> int:
        return self.phases.count

    def on_mount(self) -> None:
        self.screen_layout_refresh_signal.subscribe(self, lambda _: self.label_snakes())

    def notice_in_play(self, key: str) -> None:
        super().notice_in_play(key)
        if key in self.controls.turn_of:
            self.steer_by(key)

    def steer_by(self, key: str) -> None:
        self.steer(*self.controls.turn_of[key])

    def steer(self, seat: int, way: Steer) -> None:
        self.press(seat, way)

    def steer_toward(self, cell: Cell) -> None:
        """Where people share the keyboard, nothing tells whose a click is."""
        if self.phases.takes_turns and len(self.people) == 1:
            snake = self.world.contestants[seat := self.people[0]].snake
            if way := way_toward(cell, snake.head, snake.heading):
                self.steer(seat, way)

    def save_for_good(self) -> None:
        match = self.match
        if match.turns and not match.is_practice:
            self.context.store.write(match.lineup.id, MatchSnapshot(match).save)

    def show_afresh(self) -> None:
        self._recent = deque([self.world.copy()], self._recent.maxlen)
        self.arena.board.looks = self.arena.scoreboard.looks
        self.arena.board.scenery = scenery.of_arena(self.world.level.name)
        self.arena.board.own_seats = self.people
        self.arena.board.show_world(self.world, next(iter(self.people), 0))
        self.show_standings()

    def show_tick(self, tick_s: float) -> None:
        self._recent.append(self.world.copy())
        self.arena.board.advance(self.world, tick_s)
        self.show_standings()

    def show_standings(self) -> None:
        match, turn = self.match, self.match.last_turn
        self.arena.scoreboard.notes = self.notes()
        self.arena.scoreboard.live = match
        moment = Moment(match.world, len(match.rounds) - 1, match.wins, turn, turn)
        self.arena.scoreboard.follow(moment)

    def notes(self) -> list[str]:
        return verdicts.troubles(self.match)

    def label_snakes(self) -> None:
        names, seats = self.controls.names, self.match.lineup.seats
        named = (
            [who.seat for who in self.world.alive] if self.phases.phase is Phase.COUNTDOWN else []
        )
        is_alone = len(self.people) == 1
        labels = {
            seat: (tr("YOU") if is_alone else seats[seat].title[:10]) + f" {names[seat]}"
            for seat in self.people
            if seat in named
        }
        labels |= {seat: seats[seat].title[:10] for seat in named if seat not in labels}
        label_snakes(self.arena.board, labels)

    def show(self, phase: Phase) -> None:
        board = self.arena.board
        self.refresh_bindings()
        if phase is not Phase.FINALE:
            self.label_snakes()
        if phase is Phase.COUNTDOWN:
            number = len(self.match.rounds)
            board.announce(tr("Round {round} starts in {count}", round=number, count=self.count))
        elif phase is Phase.FINALE:
            board.announce(verdicts.of_round(self.match))
            self.ticker.start(FINALE_S, self._show_again)
        elif phase is Phase.OVER and board.world_scene.world.tick != self.world.tick:
            board.show_world(self.world)  # The slow replay was skipped.

    def _show_again(self) -> None:
        """The deciding moment, slowly."""
        board, worlds = self.arena.board, self._recent

        def step() -> None:
            if worlds:
                board.advance(worlds.popleft(), self.ticker.interval_s)
            if not worlds:
                self.ticker.start(FINALE_S, self.phases.end)

        board.show_world(worlds.popleft(), board.world_scene.followed)
        board.announce(tr("Slow replay"))
        self.ticker.start(SLOWER * self.interval_s, step)
