"""Stepping through a match or a log, to see why a snake lost."""

import json
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.worker import WorkType

from snake_tui.battlesnake.requests import request_in
from snake_tui.engine import Direction
from snake_tui.errors import InputError
from snake_tui.formats.match_file import dump_match
from snake_tui.matches.history import History
from snake_tui.matches.lineup import Seat, SeatKind, parse_seat
from snake_tui.matches.match import MatchOptions, Reply
from snake_tui.system import guest
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.board.arena import Arena
from snake_tui.ui.kit import sharing
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.look import scenery
from snake_tui.ui.pages.dialog import Question, offer_more
from snake_tui.ui.pages.viewer import Viewer
from snake_tui.ui.versus import captions, verdicts
from snake_tui.ui.versus.standings import Standings
from snake_tui.workbench import wording
from snake_tui.workbench.cases import dump_case, parse_moves
from snake_tui.workbench.explain import (
    Explanation,
    LossVerdict,
    are_loose,
    assess,
    explain,
    loss_in,
)

# What the footer leaves to More, by action: its label and its key.
_MORE = {
    "next_death": (tr_noop("Next death"), "d"),
    "go_to_turn": (tr_noop("Go to turn"), "g"),
    "save_test": (tr_noop("Save as a test"), "s"),
    "copy_request": (tr_noop("Copy the request"), "c"),
    "ask_again": (tr_noop("Ask the bot again"), "a"),
    "export": (tr_noop("Export"), "e"),
}


class MatchViewer(Viewer[History]):
    ALSO_ON_SCREEN = ("pace", "end", "step", "play_or_pause", "choose", "take_over")
    BINDINGS = [
        Binding("up", "choose(-1)", show=False),
        Binding("down", "choose(1)", tr_noop("Snake"), key_display="↑↓"),
        bind("x", "explain", tr_noop("Why")),
        bind("t", "take_over", tr_noop("Take over")),
        bind("m", "more", tr_noop("More")),
        *(bind(key, action, label, show=False) for action, (label, key) in _MORE.items()),
    ]

    def __init__(self, history: History) -> None:
        super().__init__(history)
        lineup = history.lineup
        size = lineup.level.width, lineup.level.height
        self.arena = Arena(Standings(lineup, {}), size, self.transport)
        self.arena.board.scenery = scenery.of_arena(lineup.level.name)
        self.arena.board.looks = self.arena.scoreboard.looks
        self.seat = self.arena.scoreboard.chosen = history.you or 0
        self._explained: tuple[int, Explanation] | None = None  # With its seat.
        # Only addresses that the user gave: a file holds none.
        self._urls = {n: seat.url for n, seat in enumerate(lineup.seats) if seat.url}

    @property
    def tick_ms(self) -> int:
        return self.playback.lineup.level.tick_ms

    def content(self) -> ComposeResult:
        yield self.arena

    def on_mount(self) -> None:
        self.screen_layout_refresh_signal.subscribe(self, lambda _: self._mark())
        if self.playback.note:
            self.context.warn(self.playback.note)
        self.call_later(self.play)  # After the viewer's own handler, which pauses.

    def show_position(self) -> None:
        self.arena.board.show_world(self.playback.moment.world, self.seat)
        self._show_standings()

    def show_step(self) -> None:
        world = self.playback.moment.world
        if world.tick == self.arena.board.world_scene.world.tick + 1:
            self.arena.board.advance(world, self.tick_ms / 1000 / self.pace.factor)
            self._show_standings()
        else:
            self.show_position()

    @property
    def _explanation(self) -> Explanation | None:
        """The explanation, if it is of the snake and the turn that are shown."""
        seat, found = self._explained or (None, None)
        is_shown = found and (seat, found.position) == (self.seat, self.playback.position)
        return found if is_shown else None

    def _mark(self) -> None:
        board, world, found = self.arena.board, self.playback.moment.world, self._explanation
        if world.rules.is_battlesnake and board.scene:
            before, labels = board.world_scene.labels, captions.coordinates(world, board.cell_size)
            board.world_scene.labels = labels | captions.arrows(
                world, self.seat, (found.safe or found.least_risky) if found else ()
            )
            board.redraw(cell for cell, _ in before.items() ^ board.world_scene.labels.items())

    def _show_standings(self, *notes: str) -> None:
        self._mark()
        if not notes and (found := self._explanation):
            notes = (" ".join(wording.sentences(found)),)
        self.arena.scoreboard.chosen, self.arena.scoreboard.notes = self.seat, list(notes)
        self.arena.scoreboard.follow(self.playback.moment)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "ask_again" and guest.is_on():
            return False
        if action in ("export", "save_test") and not self.context.can_take_files:
            return False
        if action in ("copy_request", "ask_again", "explain", "save_test"):
            return self.playback.lineup.rules.is_battlesnake
        return action != "export" or self.playback.record is not None

    def action_more(self) -> None:
        offer_more(self, _MORE)

    def action_choose(self, by: int) -> None:
        self.seat = (self.seat + by) % len(self.playback.lineup.seats)
        self.show_position()

    def action_next_death(self) -> None:
        self.pause()
        history = self.playback
        deaths = [mark.tick for mark in history.marks]
        if death := next(
            (tick for tick in deaths if tick > history.position), next(iter(deaths), 0)
        ):
            self.action_seek(death)
            self.seat = min(history.moment.world.just_out)
            self.show_position()

    def action_go_to_turn(self) -> None:
        def position(text: str) -> int:
            if not (text.isascii() and text.isdigit()):
                raise InputError(tr("must be a whole number"))
            if (found := self.playback.position_of(int(text[:12]))) is None:
                raise InputError(tr("there is no turn {turn} here", turn=text[:12]))
            return found

        def go(found: int | None) -> None:
            if found is not None:
                self.action_seek(found)

        self.open(Question(tr("Go to turn"), position), go)

    def action_explain(self) -> None:
        history, seat, position = self.playback, self.seat, self.playback.position

        def search() -> Explanation | None:
            if loss_in(history, seat):
                return explain(history, seat)
            return assess(history, seat, position) if are_loose(history) else None

        def show(found: Explanation | None) -> None:
            if found is None:
                self.context.inform(
                    tr("{name} did not lose here.", name=history.lineup.seats[seat].title)
                )
                return
            self._explained, self.seat = (seat, found), seat
            self.pause()
            self.action_seek(found.position)

        self.pause()
        self.ponder(search, show)

    def action_save_test(self) -> None:
        self._step_back_to_life()
        history, shown = self.playback, self._explanation
        request, world = request_in(history, self.seat), history.moment.world
        name = f"test {history.lineup.shared_name(self.seat)} turn {world.tick}.json"

        def save(allowed: list[Direction] | None) -> None:
            if allowed:
                sharing.keep(self, dump_case(request, allowed), name, self.context.places.tests)

        def ask(found: Explanation) -> None:
            def read(text: str) -> list[Direction]:
                if not (moves := parse_moves(text.replace(",", " ").split()) or list(found.safe)):
                    raise InputError(tr("No move is safe here. Type those that you allow."))
                return moves

            if found.verdict is LossVerdict.DOOMED:
                self.context.inform(tr("Every move dies here. X finds the turn that lost."))
            else:
                title = tr("Which moves are right here?")
                self.open(Question(title, read, wording.listed(found.safe)), save)

        if shown and shown.safe:
            ask(shown)
        else:
            self.ponder(partial(assess, history, self.seat, history.position), ask)

    def action_copy_request(self) -> None:
        self._step_back_to_life()
        history, turn = self.playback, self.playback.moment.world.tick
        text = json.dumps(request_in(history, self.seat, as_stored=True), indent=1) + "\n"
        file_name = f"request {history.lineup.shared_name(self.seat)} turn {turn}.json"
        sharing.copy(self, text, file_name, self.context.places.replays)

    def action_ask_again(self) -> None:
        def address(text: str) -> str:
            if not (seat := parse_seat(text)).url:
                raise InputError(tr("this is not a bot's URL"))
            return seat.url

        def ask(url: str | None) -> None:
            if url:
                self._urls[self.seat] = url
                work: WorkType[None] = partial(self._ask_again, url)
                self.run_worker(work, group="ask", exclusive=True)

        self._step_back_to_life()
        if self.seat in self._urls:
            ask(self._urls[self.seat])
        else:
            self.open(
                Question(tr("Where is this bot running?"), address, "http://127.0.0.1:8000"), ask
            )

    async def _ask_again(self, url: str) -> None:
        from snake_tui.battlesnake.bots import Bot

        history, bot, seat = self.playback, Bot(parse_seat(url)), self.seat
        position, old = history.position, history.moment.replies[seat]
        try:
            new = await bot.ask(
                json.dumps(request_in(history, seat)), max(1, history.lineup.timeout_ms)
            )
        finally:
            await bot.close()
        if new.error:
            self._urls.pop(seat, None)  # So that a wrong address can be put right.
        if (position, seat) == (history.position, self.seat):
            self._show_standings(
                tr("Then: {answer}", answer=_answer(old)), tr("Now: {answer}", answer=_answer(new))
            )

    def action_take_over(self) -> None:
        """The other snakes go to Hard, unless they are rivals or bots whose address is known."""
        self._step_back_to_life()
        lineup, world = self.playback.lineup, self.playback.moment.world

        def seated(n: int, seat: Seat) -> Seat:
            if n == self.seat:
                return Seat(self.context.settings.name, SeatKind.HUMAN)
            if n in self._urls:
                return seat._replace(kind=SeatKind.BOT, url=self._urls[n])
            is_absent = seat.kind in (SeatKind.HUMAN, SeatKind.BOT)
            return seat._replace(kind=SeatKind.HARD) if is_absent else seat

        if not world.is_over:
            seats = tuple(seated(n, seat) for n, seat in enumerate(lineup.seats))
            self.go(routes.MATCH(lineup.taken_over(world, seats), MatchOptions()))

    def action_export(self) -> None:
        record = self.playback.record
        assert record is not None
        names = map(record.lineup.shared_name, range(len(record.lineup.seats)))
        sharing.export(self, " ".join(names), partial(dump_match, record))

    def _step_back_to_life(self) -> None:
        """A snake that is out was last asked on the board before the one that shows its death."""
        self.pause()
        history = self.playback
        if out := history.moment.world.contestants[self.seat].out:
            self.action_seek((history.position_of(out.tick) or history.position) - 1)
        elif history.moment.world.is_over:
            self.action_seek(history.position - 1)


def _answer(reply: Reply) -> str:
    if reply.error or reply.is_late:
        return verdicts.trouble(reply)
    said = f' "{reply.shout}"' if reply.shout else ""
    return verdicts.answer(reply) + said
