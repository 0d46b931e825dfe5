"""The JSON Lines that `battlesnake play --output` writes: the game, each turn, then the result."""

import json
import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import Any

from snake_tui.engine import AppleKind, Direction
from snake_tui.engine.battlesnake import TURN
from snake_tui.engine.contestant import FULL_HEALTH, Contestant
from snake_tui.engine.events import Ate, Died, Elimination, Fate
from snake_tui.engine.world import World
from snake_tui.errors import InputError
from snake_tui.files import MEGABYTE, check_length
from snake_tui.play.documents import MISSHAPEN
from snake_tui.play.lineup import MAX_NAME, USUAL_TIMEOUT_MS, Lineup, Seat, SeatKind
from snake_tui.play.playback import Mark, MarkKind
from snake_tui.play.series import MatchRecord, Reply, Series, Turn
from snake_tui.text import printable, quoted
from snake_tui.translation import tr
from snake_tui.versus import protocol
from snake_tui.versus.history import History, Moment
from snake_tui.versus.protocol import Json

MOST_BYTES, LONGEST_LINE = 64 * MEGABYTE, MEGABYTE  # Each line holds the whole board.
MOST_OTHER_LINES = 1000  # Those with no board.
MOST_GUESSED_AT_ONCE = 4
# A bot seldom picks a move that is sure to be fatal, so of the ways to die, the first are likelier.
_LIKELIEST = (Fate.STARVED, Fate.HEAD, Fate.HAZARD, Fate.BODY, Fate.WALL, Fate.SELF)


def dump_log(record: MatchRecord) -> str:
    """Refuses a game whose log would be too large to open."""
    lineup, series = record.lineup, Series(record.lineup)
    lines = [
        protocol.game_object(lineup),
        protocol.request(lineup, series.world, series.last_turn, 0),
    ]
    for turn in record.rounds[0] if record.rounds else ():
        series.step(turn)
        lines.append(protocol.request(lineup, series.world, turn, 0))
    if series.is_over:
        winner = series.winner
        names = (
            ("", "") if winner is None else (lineup.snake_id(winner), lineup.shared_name(winner))
        )
        is_draw = winner is None and not lineup.is_solo
        lines.append({"winnerId": names[0], "winnerName": names[1], "isDraw": is_draw})
    text = "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)
    check_length(len(text), MOST_BYTES)
    return text


def is_log(text: str) -> bool:
    with suppress(*MISSHAPEN, RecursionError):
        first = json.JSONDecoder().raw_decode(text[:LONGEST_LINE].lstrip())[0]
        return "kind" not in first and "name" in first.get("game", first)["ruleset"]
    return False


class _SharedIdError(InputError):
    pass


class Log(History):
    """The boards are drawn as they were recorded. Moves and deaths are inferred from them."""

    def __init__(self, text: str) -> None:
        self._lines: list[str] = []  # Parsed again when shown, as that takes a tenth of the memory.
        self._ids: list[str] = []
        self._last_seen: dict[int, int] = {}
        self._deaths: dict[int, tuple[Contestant, Direction | None]] = {}
        self.note = tr("The log is cut short: it has no result.")
        self._read_lines(text)
        marks = [Mark(seen + 1, MarkKind.DEATH) for seen in sorted(set(self._last_seen.values()))]
        length = len(self._lines) - 1
        super().__init__(self._lineup, length, [mark for mark in marks if mark.tick <= length])

    def _read_lines(self, text: str) -> None:
        """As far as they can be read. A log with a fault in its first board is refused."""
        number, position, cause = 1, 0, ""
        for count, line in enumerate(re.finditer(r"\S[^\n]*", text)):
            number, position = number + text.count("\n", position, line.start()), line.start()
            try:
                check_length(line.end() - line.start(), LONGEST_LINE)
                if count > len(self._lines) + MOST_OTHER_LINES:
                    raise ValueError("these lines are not turns")
                self._take(line[0])
            except InputError as error:
                if isinstance(error, _SharedIdError) or not self._lines:
                    raise InputError(error.cause, line=number) from None
                cause = f" ({error.cause})"
            except (*MISSHAPEN, RecursionError):
                pass
            else:
                continue
            self.note = tr("The log is cut short: line {line} cannot be read.", line=number) + cause
            break
        if not self._lines:
            raise InputError(tr("this Battlesnake log has no turn that can be read"), line=number)

    def _take(self, line: str) -> None:
        body = json.loads(line)
        if "isDraw" in body:
            self.note = ""
        if "board" not in body:
            return
        snakes, game = body["board"]["snakes"], body["game"]
        for snake_id, count in Counter(snake["id"] for snake in snakes).most_common(1):
            if count > 1:
                raise _SharedIdError(tr("two snakes have the id {id}", id=quoted(snake_id, 60)))
        if not self._lines:
            self._rules, self._ids = protocol.rules_in(game), [snake["id"] for snake in snakes]
        world = protocol.world_in(body["board"], self._rules, body["turn"], snakes)
        if not self._lines:
            seats = tuple(
                Seat(printable(str(it["name"])[:MAX_NAME]), SeatKind.BOT) for it in snakes
            )
            self._lineup = Lineup(
                self._rules, world.level, seats, 0, int(game.get("timeout", USUAL_TIMEOUT_MS))
            )
        here = [self._ids.index(snake["id"]) for snake in snakes]
        is_continuous = all(self._last_seen.get(seat, -1) == len(self._lines) - 1 for seat in here)
        first, level = self._lineup.level, world.level
        is_same_size = (level.width, level.height) == (first.width, first.height)
        if not (self._ids and is_continuous and is_same_size):
            raise ValueError("this is not the next turn of the same game")
        self._last_seen |= dict.fromkeys(here, len(self._lines))
        self._lines.append(line)

    def request(self, seat: int) -> Json:
        body: Json = json.loads(self._lines[self.position])
        return body | {"you": self._snakes(min(self.position, self._last_seen[seat]))[seat]}

    def moment_at(self, position: int) -> Moment:
        world, seats = self._living(position), range(len(self._ids))
        living = dict(zip(self._snakes(position), world.contestants, strict=True))
        world.seat([living.get(seat) or self._death(seat)[0] for seat in seats])
        world.latest.events += (Died(seat, how) for seat, how in world.just_out.items())
        if position and not self._rules.settings.always_grows:
            fed = (each for each in world.alive if each.health == FULL_HEALTH)
            world.latest.events += (Ate(it.seat, it.snake.head, AppleKind.GROWTH) for it in fed)
        wins = [int(seat == world.winner) for seat in seats]
        return Moment(world, 0, wins, self._replies(position - 1), self._replies(position))

    def _snakes(self, position: int) -> dict[int, Json]:
        snakes = json.loads(self._lines[position])["board"]["snakes"]
        return {self._ids.index(snake["id"]): snake for snake in snakes}

    def _living(self, position: int) -> World:
        body, snakes = json.loads(self._lines[position]), list(self._snakes(position).values())
        return protocol.world_in(body["board"], self._rules, body["turn"], snakes)

    def _replies(self, position: int) -> Turn:
        """A reply's latency and shout show on the next board."""
        replies = [Reply()] * len(self._ids)
        if 0 <= position < len(self._lines) - 1:
            snakes, timeout_ms = self._snakes(position + 1), self._lineup.timeout_ms
            for (seat, snake), each in zip(
                snakes.items(), self._living(position + 1).contestants, strict=True
            ):
                latency_ms = _whole(snake.get("latency"))
                shout = printable(str(snake.get("shout") or "")[:256])
                replies[seat] = Reply(
                    each.snake.heading, latency_ms, shout, is_late=latency_ms >= timeout_ms
                )
            for seat in (seat for seat, seen in self._last_seen.items() if seen == position):
                replies[seat] = Reply(self._death(seat)[1])
        return tuple(replies)

    def _death(self, seat: int) -> tuple[Contestant, Direction | None]:
        if seat not in self._deaths:
            self._infer_deaths(self._last_seen[seat])
        return self._deaths[seat]

    def _infer_deaths(self, position: int) -> None:
        """Try every move of those who vanish, and keep the likeliest in which just they do."""
        before, seats = self._living(position), list(self._snakes(position))
        before.rules = replace(self._rules.with_settings(ends_with_one_left=False), steps=TURN)
        before.seat(before.contestants)
        after = self._living(position + 1)  # Its turn is not the next, if the log lacks a line.
        known = {
            seat: [it.snake.heading]
            for seat, it in zip(self._snakes(position + 1), after.contestants, strict=True)
        }
        gone = [n for n, seat in enumerate(seats) if seat not in known]
        with suppress(*MISSHAPEN):  # The line's own `you` may be one of the dead, where it died.
            you = json.loads(self._lines[position + 1])["you"]
            n = seats.index(self._ids.index(you["id"]))
            [head] = protocol.cells(before.level, you["body"][:1])
            start = before.contestants[n].snake.head
            ways = [way for way in Direction if before.level.terrain.ahead(start, way) == head]
            known.setdefault(seats[n], ways or list(Direction))
        tries = product(*(known.get(seat, Direction) for seat in seats))
        fits = []
        for moves in tries if len(gone) <= MOST_GUESSED_AT_ONCE else ():
            (trial := before.copy()).step(moves)
            if [n for n, each in enumerate(trial.contestants) if each.out] == gone:
                fits.append([(trial.contestants[n].out, moves[n]) for n in gone])
        fits.sort(key=lambda fit: sum(_LIKELIEST.index(out.fate) for out, _ in fit if out))
        for place, n in enumerate(gone):
            each = before.contestants[n]
            out, move = fits[0][place] if fits else (None, None)
            each.out = Elimination(Fate.UNKNOWN, after.tick, each.snake.head)
            if out:
                is_guess = len({it.fate for fit in fits if (it := fit[place][0])}) > 1
                each.out = out._replace(
                    tick=after.tick, by=None if out.by is None else seats[out.by], is_guess=is_guess
                )
            self._deaths[seats[n]] = each, move


def _whole(value: Any) -> int:
    return int(value) if re.fullmatch("[0-9]{1,8}", str(value)) else 0
