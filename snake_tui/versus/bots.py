"""Somebody's bot, over HTTP. Whatever it does costs it a move, and nothing else any harm."""

import asyncio
import json
import time
from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

import aiohttp

from snake_tui import guest
from snake_tui.engine import Direction
from snake_tui.errors import InputError
from snake_tui.play import reply_errors
from snake_tui.play.lineup import Lineup, Seat
from snake_tui.play.series import Reply, Series
from snake_tui.text import printable
from snake_tui.translation import tr
from snake_tui.versus import protocol
from snake_tui.versus.players import Player, ThinkingTime, milliseconds_since

MOST_REPLY_BYTES, MOST_SHOUT = 64 * 1024, 256
GREETING_S, FAREWELL_S = 5.0, 1.0
_HEADERS = {"Content-Type": "application/json", "Accept-Encoding": "identity"}
_MOVES = {way.value: way for way in Direction}


class BotError(Exception):
    """A failed request. `kind` is from `reply_errors`. `detail` may name the address."""

    def __init__(self, kind: str, detail: str = "") -> None:
        super().__init__(detail or reply_errors.in_words(kind))
        self.kind = kind


class Bot(Player):
    def __init__(self, url: str) -> None:
        guest.check_url()
        self._url = url
        self._open_game: tuple[Series, int] | None = None
        self._session: aiohttp.ClientSession | None = None

    async def looks(self) -> tuple[str, str, str]:
        """Its colour, head and tail. Raises `InputError` if it is not there."""
        try:
            info = _parse(await self._send("", None, GREETING_S))
        except (BotError, TimeoutError) as error:
            cause = tr("no bot answers there ({reason})", reason=str(error) or tr("timed out"))
            raise InputError(cause, source=self._url) from None
        usual = dict(zip(("color", "head", "tail"), Seat._field_defaults["looks"], strict=True))
        colour, head, tail = (_text(info.get(key), 64) or value for key, value in usual.items())
        return colour, head, tail

    async def begin(self, series: Series, seat: int) -> None:
        self._open_game = series, seat
        await self._tell("start", series, seat)

    async def prepare(self, series: Series, seat: int, time_given: ThinkingTime) -> None:
        before = series.last_turn
        reply = await self.ask(
            protocol.request(series.lineup, series.world, before, seat), series.lineup.timeout_ms
        )
        last = series.world.contestants[seat].snake.heading if series.world.tick else Direction.UP
        self._reply = reply._replace(move=reply.move or last)

    async def ask(self, request: protocol.Json, timeout_ms: int) -> Reply:
        start = time.perf_counter()
        try:
            answer = _parse(await self._send("move", request, timeout_ms / 1000))
            if not isinstance(move := answer.get("move"), str) or move not in _MOVES:
                raise BotError(reply_errors.NO_MOVE)
        except TimeoutError:
            return Reply(None, timeout_ms, is_late=True)
        except BotError as error:
            return Reply(None, milliseconds_since(start), error=error.kind)
        return Reply(
            _MOVES[move], milliseconds_since(start), _text(answer.get("shout"), MOST_SHOUT)
        )

    async def end(self, series: Series, seat: int) -> None:
        await self._tell("end", series, seat)
        self._open_game = None

    async def close(self) -> None:
        """A game that is left unfinished is ended too, so that the bot can let go of it."""
        if self._open_game:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.end(*self._open_game), FAREWELL_S)
        if self._session:
            await self._session.close()

    async def _tell(self, route: str, series: Series, seat: int) -> None:
        request = protocol.request(series.lineup, series.world, series.last_turn, seat)
        with suppress(BotError, TimeoutError):
            await self._send(route, request, series.lineup.timeout_ms / 1000)

    async def _send(self, route: str, request: protocol.Json | None, timeout_s: float) -> bytes:
        # A session takes no proxy from the environment, and so contacts only this address.
        self._session = self._session or aiohttp.ClientSession(
            headers=_HEADERS, auto_decompress=False, cookie_jar=aiohttp.DummyCookieJar()
        )
        parts = urlsplit(self._url)
        path = f"{parts.path.rstrip('/')}/{route}"
        url = parts._replace(path=path).geturl() if route else self._url
        method, data = ("POST", json.dumps(request).encode()) if request else ("GET", None)
        try:
            async with (
                asyncio.timeout(timeout_s),
                self._session.request(method, url, data=data, allow_redirects=False) as response,
            ):
                body = b""
                async for chunk in response.content.iter_any():
                    if len(body := body + chunk) > MOST_REPLY_BYTES:
                        raise BotError(reply_errors.TOO_LARGE)
        except TimeoutError:
            raise
        except (aiohttp.ClientError, OSError, ValueError) as error:
            is_refused = isinstance(getattr(error, "os_error", None), ConnectionRefusedError)
            detail = tr("nothing is listening on that port") if is_refused else str(error)
            raise BotError(reply_errors.NO_CONNECTION, detail) from None
        if response.status != 200:
            raise BotError(reply_errors.bad_status(response.status))
        return body


async def greeted(lineup: Lineup) -> Lineup:
    """With each bot's own looks. Raises `InputError` for one that is absent."""

    async def greet(seat: Seat) -> Seat:
        if not seat.url:
            return seat
        bot = Bot(seat.url)
        try:
            return seat._replace(looks=await bot.looks())
        finally:
            await bot.close()

    return replace(lineup, seats=tuple([await greet(seat) for seat in lineup.seats]))


def _parse(body: bytes) -> dict[str, Any]:
    try:
        value = json.loads(body)
    except (ValueError, RecursionError):
        raise BotError(reply_errors.NOT_JSON) from None
    if not isinstance(value, dict):
        raise BotError(reply_errors.NOT_JSON)
    return value


def _text(value: object, limit: int) -> str:
    return printable(value[:limit]) if isinstance(value, str) else ""
