"""One of our rivals, served as a Battlesnake bot."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from aiohttp import web
from aiohttp.http import HttpProcessingError

from snake_tui import __version__
from snake_tui.battlesnake import forms, protocol
from snake_tui.battlesnake.forms import Json, object_in, whole
from snake_tui.errors import InputError
from snake_tui.matches import rivals
from snake_tui.matches.lineup import USUAL_TIMEOUT_MS, SeatKind
from snake_tui.matches.rivals.thinker import Thinker
from snake_tui.matches.rivals.view import RivalView, view_of
from snake_tui.system.documents import load_json
from snake_tui.translation import tr

THINKERS = 4  # With more games at once, the rest get the safe move.
# Of a game's timeout: the rest is for the way there and back.
THINK_SHARE, WAIT_SHARE, LONGEST_THINK_S = 0.4, 0.6, 0.2

_BROKEN_HTTP = (HttpProcessingError, web.RequestPayloadError, ConnectionError)


class Server:
    def __init__(self, kind: SeatKind) -> None:
        self._kind = kind
        self._thinkers = [Thinker() for _ in range(THINKERS)] if kind is SeatKind.HARD else []

    async def run(self, host: str, port: int, announce: Callable[[int], None]) -> None:
        """Serve until cancelled. `announce` gets the port once it is listening."""
        app = web.Application()
        app.router.add_get("/", self._describe)
        app.router.add_post("/move", self._move)
        app.router.add_post("/{route:start|end}", self._acknowledge)
        # aiohttp answers a request that is not HTTP with 400, and would also log a traceback.
        logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
        runner = web.AppRunner(app, access_log=None)
        await runner.setup()
        try:
            await asyncio.gather(*(thinker.start() for thinker in self._thinkers))
            await web.TCPSite(runner, host, port).start()
            announce(runner.addresses[0][1])
            await asyncio.Event().wait()
        finally:
            await runner.cleanup()
            await asyncio.gather(*(thinker.close() for thinker in self._thinkers))

    async def _describe(self, _: web.Request) -> web.Response:
        looks = {"color": "#00d75f", "head": "default", "tail": "default"}
        return web.json_response(
            {"apiversion": "1", "author": "snake-tui", "version": __version__} | looks
        )

    async def _acknowledge(self, request: web.Request) -> web.Response:
        with _refusing_bad_input():
            return web.json_response({"turn": whole((await _body_of(request))["turn"])})

    async def _move(self, request: web.Request) -> web.Response:
        start = time.perf_counter()
        with _refusing_bad_input():
            asked = _read(await _body_of(request))
        if asked is None:
            return web.json_response({"move": "up"})
        view, seed, timeout_s = asked
        if not self._thinkers:
            return web.json_response({"move": rivals.choose(self._kind, view, seed, 0)})
        left_s = timeout_s - (time.perf_counter() - start)
        pace = min(LONGEST_THINK_S, THINK_SHARE * left_s), WAIT_SHARE * left_s
        thinker = next(
            (thinker for thinker in self._thinkers if thinker.is_idle), self._thinkers[0]
        )
        move = await thinker.ask(self._kind, view, seed, *pace)
        return web.json_response({"move": move or rivals.safe_move(view)})


def _is_our_fault(record: logging.LogRecord) -> bool:
    return not (record.exc_info and isinstance(record.exc_info[1], _BROKEN_HTTP))


@contextmanager
def _refusing_bad_input() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise web.HTTPBadRequest(text=f"this is not a Battlesnake request: {error}") from None


async def _body_of(request: web.Request) -> Json:
    try:
        body: Json = load_json((await request.read()).decode("utf-8-sig", "replace"))
    except (*_BROKEN_HTTP, web.HTTPRequestEntityTooLarge, ValueError, RecursionError):
        raise InputError(tr("not valid JSON, or cut short")) from None
    forms.check(body, forms.RequestForm)
    return body


def _read(body: Json) -> tuple[RivalView, str, float] | None:
    """The view, a seed and the timeout, or `None` if the snake that is asked is already dead."""
    game, board, you = object_in(body, "game"), body["board"], object_in(body, "you")
    forms.check(game, forms.NamedForm)
    forms.check(you, forms.SnakeForm)
    living = protocol.living_snakes(board | {"snakes": [you, *board["snakes"]]})
    if living[:1] != [you]:
        return None
    snakes = [you, *(snake for snake in living if snake["id"] != you["id"])]
    world = protocol.world_in(board, protocol.rules_in(game), whole(body["turn"]), snakes)
    timeout_ms = max(0, min(whole(game.get("timeout", USUAL_TIMEOUT_MS)), 60_000))
    return view_of(world, 0), ascii(game["id"]), timeout_ms / 1000
