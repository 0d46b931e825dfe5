"""Somebody's bot. Whatever it does costs it a move, and nothing else any harm."""

import asyncio
import time
from contextlib import suppress
from dataclasses import replace

from snake_tui.battlesnake import bot_output
from snake_tui.battlesnake.client import BotClient, BotError, parse_reply
from snake_tui.battlesnake.requests import Requests
from snake_tui.engine import Direction
from snake_tui.errors import InputError
from snake_tui.matches import reply_errors
from snake_tui.matches.lineup import Lineup, Seat
from snake_tui.matches.match import Match, Reply
from snake_tui.matches.players import Player, ThinkingTime, milliseconds_since
from snake_tui.text import printable
from snake_tui.translation import tr

MOST_SHOUT = 256
GREETING_S, FAREWELL_S = 5.0, 1.0
_MOVES = {way.value: way for way in Direction}


class SharedRequests:
    """The bots of one referee take their requests from here."""

    _requests: Requests | None = None

    def text(self, match: Match, seat: int) -> str:
        if self._requests is None or self._requests.lineup is not match.lineup:
            self._requests = Requests(match.lineup)
        return self._requests.text(match.world, match.last_turn, seat)


class Bot(Player):
    def __init__(self, seat: Seat, requests: SharedRequests | None = None) -> None:
        self._seat, self._client = seat, BotClient(seat.url)
        self._requests = requests or SharedRequests()
        self._open_game: tuple[Match, int] | None = None

    async def looks(self) -> tuple[str, str, str]:
        """Its colour, head and tail. Raises `InputError` if it is not there."""
        try:
            info = parse_reply(await self._client.send("", None, GREETING_S))
        except (BotError, TimeoutError) as error:
            self._note_failure("GET /")
            raise self._absence(error) from None
        usual = dict(zip(("color", "head", "tail"), Seat._field_defaults["looks"], strict=True))
        colour, head, tail = (_text(info.get(key), 64) or value for key, value in usual.items())
        return colour, head, tail

    async def begin(self, match: Match, seat: int) -> None:
        self._open_game = match, seat
        await self.tell("start", self._requests.text(match, seat), match.lineup.timeout_ms)

    async def prepare(self, match: Match, seat: int, time_given: ThinkingTime) -> None:
        reply = await self.ask(self._requests.text(match, seat), match.lineup.timeout_ms)
        last = match.world.contestants[seat].snake.heading if match.world.tick else Direction.UP
        self._reply = reply if reply.move else reply._replace(move=last)

    async def ask(self, request: str, timeout_ms: int) -> Reply:
        start = time.perf_counter()
        try:
            answer = parse_reply(await self._client.send("move", request, timeout_ms / 1000))
            if (move := _MOVES.get(str(answer.get("move")).lower())) is None:
                raise BotError(reply_errors.NO_MOVE)
        except TimeoutError:
            return Reply(None, timeout_ms, is_late=True)
        except BotError as error:
            self._note_failure(f"POST /move: {error.kind}")
            return Reply(None, milliseconds_since(start), error=error.kind)
        return Reply(move, milliseconds_since(start), _text(answer.get("shout"), MOST_SHOUT))

    async def tell(self, route: str, request: str, timeout_ms: int) -> None:
        with suppress(BotError, TimeoutError):
            await self._client.send(route, request, timeout_ms / 1000)

    async def end(self, match: Match, seat: int) -> None:
        await self.tell("end", self._requests.text(match, seat), match.lineup.timeout_ms)
        self._open_game = None

    async def close(self) -> None:
        """A game that is left unfinished is ended too, so that the bot can let go of it."""
        if self._open_game:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.end(*self._open_game), FAREWELL_S)
        await self._client.close()

    def _note_failure(self, what: str) -> None:
        if self._seat.output:
            bot_output.note_failure(self._seat.output, what)

    def _absence(self, error: BotError | TimeoutError) -> InputError:
        why, seat = str(error) or tr("timed out"), self._seat
        if not seat.command:
            return InputError(tr("no bot answers there ({reason})", reason=why), source=seat.url)
        if isinstance(error, BotError):  # Its detail names a port, which the user did not choose.
            why = reply_errors.in_words(error.kind)
        return InputError(tr("it does not answer ({reason})", reason=why), source=seat.command)


async def greet(seat: Seat) -> Seat:
    """A seat with a bot's own looks. Raises `InputError` if it is absent."""
    if not seat.url:
        return seat
    bot = Bot(seat)
    try:
        return seat._replace(looks=await bot.looks())
    finally:
        await bot.close()


async def greeted(lineup: Lineup) -> Lineup:
    return replace(lineup, seats=tuple([await greet(seat) for seat in lineup.seats]))


def _text(value: object, limit: int) -> str:
    return printable(value[:limit]) if isinstance(value, str) else ""
