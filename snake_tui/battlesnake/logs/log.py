"""A game that was saved as boards, as something to step through."""

import json
import re
from contextlib import suppress

from snake_tui.battlesnake import forms, protocol
from snake_tui.battlesnake.forms import Json
from snake_tui.battlesnake.logs import deaths
from snake_tui.battlesnake.logs.deaths import Death
from snake_tui.battlesnake.logs.joining import SavedGame
from snake_tui.battlesnake.logs.turns import Size, Turns
from snake_tui.engine import AppleKind, Direction
from snake_tui.engine.contestant import FULL_HEALTH, Contestant
from snake_tui.engine.events import Ate, Died, Elimination, Fate
from snake_tui.engine.world import World
from snake_tui.errors import FormError
from snake_tui.matches.history import History, Loss, Moment
from snake_tui.matches.match import Reply, Turn
from snake_tui.runs.playback import Highlight, HighlightKind
from snake_tui.text import printable

_UNKNOWN = Reply(is_timed=False)


class Log(History):
    """The boards are drawn as they were recorded. What the file does not state is inferred."""

    def __init__(self, game: SavedGame, size: Size | None = None) -> None:
        self._turns = turns = Turns(game, size)
        self._deaths: dict[int, Death] = {}
        self.source, self.note = game.source, " ".join(turns.notes())
        self.other_sources = list(dict.fromkeys(game.sources))[1:]
        self.is_own_log, self.has_sequel = turns.is_own_log, game.has_sequel
        if len(game.yous) == 1 and game.yous <= {*turns.ids}:
            self.you = turns.ids.index(min(game.yous))
        if game.yous and (turns.is_own_log or len(turns.numbers) == 1):
            self.opponents = [
                seat for seat, snake in enumerate(turns.ids) if snake not in game.yous
            ]
        length, ends = len(turns.numbers) - 1, sorted(set(turns.last_seen.values()))
        marks = [Highlight(seen + 1, HighlightKind.DEATH) for seen in ends if seen < length]
        super().__init__(turns.lineup, length, marks)

    def source_at(self, position: int) -> str:
        return self._turns.game.boards[self._turns.numbers[position]].source

    def seat_of_id(self, snake_id: str) -> int | None:
        return self._turns.ids.index(snake_id) if snake_id in self._turns.ids else None

    def logged_request(self, seat: int, *, as_stored: bool = False) -> Json:
        turns = self._turns
        if not self._was_sent_to(seat):
            you = self._snakes(min(self.position, turns.last_seen[seat]))[seat]
            return turns.request(self.position) | {"you": you}
        if not as_stored:
            return turns.request(self.position)
        stored: Json = json.loads(turns.game.boards[turns.numbers[self.position]].text)
        return stored

    def _was_sent_to(self, seat: int) -> bool:
        you = self._turns.request(self.position).get("you")
        return isinstance(you, dict) and self.seat_of_id(str(you.get("id"))) == seat

    def loss_of(self, seat: int) -> Loss | None:
        seen = self._turns.last_seen[seat]
        if seen == self.length and not (self._turns.farewell and seat == self.you):
            return None
        return Loss(seen, self._death(seat).out)

    def moment_at(self, position: int) -> Moment:
        world, seats = self._living(position), range(len(self._turns.ids))
        living = dict(zip(self._snakes(position), world.contestants, strict=True))
        world.seat([living.get(seat) or self._corpse(seat) for seat in seats])
        world.latest.events += (Died(seat, how) for seat, how in world.just_out.items())
        if position and not world.rules.settings.always_grows:
            fed = (contestant for contestant in world.alive if contestant.health == FULL_HEALTH)
            world.latest.events += (Ate(who.seat, who.snake.head, AppleKind.GROWTH) for who in fed)
        wins = [int(seat == world.winner) for seat in seats]
        return Moment(world, 0, wins, self._replies(position - 1), self._replies(position))

    def _snakes(self, position: int) -> dict[int, Json]:
        snakes = self._turns.request(position)["board"]["snakes"]
        return {self._turns.ids.index(str(snake["id"])): snake for snake in snakes}

    def _living(self, position: int) -> World:
        turn, board = self._turns.numbers[position], self._turns.request(position)["board"]
        return protocol.world_in(board, self._turns.lineup.rules, turn, board["snakes"])

    def _corpse(self, seat: int) -> Contestant:
        """A dead snake, as it was last seen.

        It is out from the first board that lacks it, whichever turn that is.
        """
        seen = self._turns.last_seen[seat]
        contestant = self._living(seen).contestants[list(self._snakes(seen)).index(seat)]
        contestant.out = self._death(seat).out._replace(tick=self._turns.numbers[seen + 1])
        return contestant

    def _afterwards(self, position: int) -> dict[int, Json]:
        """Each snake as it lay after its move from this board, as far as the file has that."""
        turns, turn = self._turns, self._turns.numbers[position] + 1
        found = {
            turns.ids.index(snake_id): death.snake
            for snake_id, death in turns.game.deaths.items()
            if death.turn == turn and snake_id in turns.ids
        }
        you = turns.farewell if position == self.length else None
        if turns.numbers[position + 1 : position + 2] == [turn]:
            found |= self._snakes(position + 1)
            you = turns.request(position + 1).get("you")  # It may be dead, where it died.
        seat = self.seat_of_id(str(you["id"])) if you else None
        if you and seat is not None and turns.last_seen[seat] == position:
            found.setdefault(seat, you)
        return found

    def _moves(self, position: int) -> dict[int, Direction]:
        level, snakes = self._turns.lineup.level, self._snakes(position)
        moves: dict[int, Direction] = {}
        for seat, after in self._afterwards(position).items():
            if seat not in snakes:
                continue
            with suppress(FormError):
                forms.check(after, forms.SnakeForm)
                start, end = protocol.cells(level, (snakes[seat]["body"][0], after["body"][0]))
                for way in Direction:
                    if level.terrain.ahead(start, way) == end:
                        moves.setdefault(seat, way)
        return moves

    def _replies(self, position: int) -> Turn:
        """A reply's latency and shout show on the next board."""
        turns, replies = self._turns, [_UNKNOWN] * len(self._turns.ids)
        if position < 0:
            return tuple(replies)
        moves, errors = (
            self._moves(position),
            turns.game.errors.get(turns.numbers[position] + 1, {}),
        )
        for seat, snake in self._afterwards(position).items():
            timing = re.fullmatch("[0-9]{1,8}", str(snake.get("latency")))
            latency_ms = int(timing[0]) if timing else 0
            replies[seat] = Reply(
                moves.get(seat),
                latency_ms,
                printable(str(snake.get("shout") or "")[:256]),
                printable(errors.get(turns.ids[seat], "")[:256]),
                is_late=latency_ms >= turns.lineup.timeout_ms,
                is_timed=bool(timing),
            )
        for seat, seen in turns.last_seen.items():
            if seen == position < len(turns.numbers) - 1 and seat not in moves:
                _, move, is_guess = self._death(seat)
                replies[seat] = replies[seat]._replace(move=move, is_guess=is_guess)
        return tuple(replies)

    def _death(self, seat: int) -> Death:
        if seat not in self._deaths:
            self._deaths[seat] = self._stated(seat) or self._inferred(seat)
        return self._deaths[seat]

    def _stated(self, seat: int) -> Death | None:
        turns = self._turns
        if (death := turns.game.deaths.get(turns.ids[seat])) is None:
            return None
        fate = Fate(death.cause) if death.cause in set(Fate) else Fate.UNKNOWN
        [cell] = protocol.cells(turns.lineup.level, death.snake["body"][:1])
        by = self.seat_of_id(str(death.by))
        turn = max(death.turn, turns.numbers[turns.last_seen[seat]] + 1)
        return Death(Elimination(fate, turn, cell, None if by == seat else by))

    def _inferred(self, seat: int) -> Death:
        turns, position = self._turns, self._turns.last_seen[seat]
        before, seats = self._living(position), list(self._snakes(position))
        dead, living = [seat], list[int]()
        if turns.numbers[position + 1 : position + 2] == [before.tick + 1]:
            living = list(self._snakes(position + 1))
            dead = [seat for seat in seats if seat not in living]
        elif not turns.farewell:  # It died on one of the turns that are missing.
            head = before.contestants[seats.index(seat)].snake.head
            return Death(Elimination(Fate.UNKNOWN, before.tick + 1, head, is_guess=True))
        moves = {seats.index(mover): move for mover, move in self._moves(position).items()}
        found = deaths.infer(before, moves, [*map(seats.index, dead)], [*map(seats.index, living)])
        death = found[seats.index(seat)]
        by = None if death.out.by is None else seats[death.out.by]
        return death._replace(out=death.out._replace(by=by))
