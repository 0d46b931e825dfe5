"""HTTP to one bot. Only the scheme, host and port that the user gave are ever contacted."""

import asyncio
import socket
from contextlib import suppress
from typing import Any
from urllib.parse import quote, urlsplit

import aiohttp
from yarl import URL

from snake_tui.matches import reply_errors
from snake_tui.system import guest
from snake_tui.system.documents import load_json
from snake_tui.translation import tr

MOST_REPLY_BYTES, MOST_REDIRECTS = 64 * 1024, 5
_POST_HEADERS = {"Content-Type": "application/json"}
_AS_TYPED = "%/?:@!$&'()*+,;=[]~"


class BotError(Exception):
    """A failed request. `kind` is from `reply_errors`. `detail` may name the address."""

    def __init__(self, kind: str, detail: str = "") -> None:
        super().__init__(detail or reply_errors.in_words(kind))
        self.kind = kind


class BotClient:
    def __init__(self, url: str) -> None:
        guest.check_url()
        self._url = url
        self._routes: dict[str, URL] = {}
        self._session: aiohttp.ClientSession | None = None

    async def send(self, route: str, request: str | None, timeout_s: float) -> bytes:
        """The body of the reply. Raises `BotError` or `TimeoutError`."""
        try:
            async with asyncio.timeout(timeout_s):
                return await self._exchange(self._address(route), request)
        except TimeoutError:
            raise
        except (aiohttp.ClientError, OSError, ValueError) as error:
            is_refused = isinstance(getattr(error, "os_error", None), ConnectionRefusedError)
            detail = tr("nothing is listening on that port") if is_refused else str(error)
            raise BotError(reply_errors.NO_CONNECTION, detail) from None

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    def _address(self, route: str) -> URL:
        """The path and the query are sent as they were typed."""
        if route not in self._routes:
            parts = urlsplit(self._url)
            path = f"{parts.path.rstrip('/')}/{route}" if route else parts.path or "/"
            rest = quote(f"{path}?{parts.query}" if parts.query else path, _AS_TYPED)
            origin = URL(f"{parts.scheme}://{parts.netloc}")
            self._routes[route] = URL(str(origin) + rest, encoded=True)
        return self._routes[route]

    async def _exchange(self, url: URL, request: str | None) -> bytes:
        # A session takes no proxy from the environment. Its own limits would cut a debugging pause.
        self._session = self._session or aiohttp.ClientSession(
            headers={"Accept-Encoding": "identity"},
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(),
        )
        method, data, headers = (
            ("POST", request.encode(), _POST_HEADERS) if request else ("GET", None, None)
        )
        for _ in range(MOST_REDIRECTS + 1):
            async with self._session.request(
                method, url, data=data, headers=headers, allow_redirects=False
            ) as response:
                body = await _body_of(response)
            if response.status == 200:
                return body
            if (onward := _redirect(response, url, is_post=bool(request))) is None:
                break
            url = onward
        raise BotError(reply_errors.bad_status(response.status))


async def _body_of(response: aiohttp.ClientResponse) -> bytes:
    body = b""
    while not response.content.at_eof():
        _acknowledge_now(response)
        body += await response.content.readany()
        if len(body) > MOST_REPLY_BYTES:
            raise BotError(reply_errors.TOO_LARGE)
    return body


def _acknowledge_now(response: aiohttp.ClientResponse) -> None:
    """Tell the server at once what has arrived, where the system lets us.

    By Nagle's algorithm it may hold its body back until then, and our system would wait 40 ms.
    """
    option = getattr(socket, "TCP_QUICKACK", None)
    if option and response.connection and (transport := response.connection.transport):
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, option, 1)


def _redirect(response: aiohttp.ClientResponse, url: URL, *, is_post: bool) -> URL | None:
    """Where a reply sends us on to, if we may follow. Only 307 and 308 keep a request's body."""
    statuses = (307, 308) if is_post else (301, 302, 303, 307, 308)
    if response.status not in statuses or "Location" not in response.headers:
        return None
    onward = url.join(URL(response.headers["Location"], encoded=True))
    is_same = (onward.scheme, onward.host, onward.port) == (url.scheme, url.host, url.port)
    return onward if is_same else None


def parse_reply(body: bytes) -> dict[str, Any]:
    """A reply with its keys in lower case and bad UTF-8 replaced, as the official tool reads it."""
    try:
        value = load_json(body.decode("utf-8-sig", "replace"))
    except (ValueError, RecursionError):
        raise BotError(reply_errors.NOT_JSON) from None
    if not isinstance(value, dict):
        raise BotError(reply_errors.NOT_JSON)
    return {key.lower(): item for key, item in value.items()}
