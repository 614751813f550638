"""The web server. It only reads, and answers nothing to an address without a key."""

import asyncio
import hmac
import json
import logging
import socket
import time
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress

from aiohttp import web

from starcombat_tui.web.audience import Audience
from starcombat_tui.web.rendering import ASSETS, asset, page_html

MOST_CONNECTIONS = 100
LARGEST_REQUEST = 8192
"""In bytes, with its headers."""
PATIENCE = 10
"""Seconds for a request to arrive and be answered, or for a page to take in a scene."""
_HEARTBEAT = 3
_LONGEST_STREAM = 300
"""Seconds. A page that is still there connects again, and one whose phone has left gives up its place."""

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Server": "Starcombat",
}
_FULL = f"Starcombat serves at most {MOST_CONNECTIONS} connections at once.\n"
# Other people's bad requests are not to be printed over the GM's screen.
_UNHEARD = logging.Logger("web", logging.CRITICAL + 1)


def _reply(text: str, status: int = 200, kind: str = "text/plain", **headers: str) -> web.Response:
    reply = web.Response(text=text, status=status, content_type=kind, headers=_HEADERS | headers)
    reply.force_close()
    return reply


class _TurnedAway(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.WriteTransport)
        head = f"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Length: {len(_FULL)}\r\n\r\n"
        transport.write(f"{head}{_FULL}".encode())
        # Closing before its request has been read would reset the connection, and lose the reply.
        asyncio.get_running_loop().call_later(0.2, transport.close)


class PlayersServer:
    def __init__(self, audiences: Callable[[], Iterable[Audience]]) -> None:
        self._audiences = audiences
        self._deadlines: dict[web.RequestHandler, float] = {}
        self.pages_open = 0

    @asynccontextmanager
    async def listening(self, listener: socket.socket) -> AsyncIterator[None]:
        server = web.Server(
            self._answer,
            handler_cancellation=True,
            access_log=None,
            logger=_UNHEARD,
            lingering_time=1,
            max_line_size=LARGEST_REQUEST,
            max_field_size=LARGEST_REQUEST,
        )

        def admit() -> asyncio.Protocol:
            if len(self._deadlines) >= MOST_CONNECTIONS:
                return _TurnedAway()
            self._deadlines[connection := server()] = time.monotonic() + PATIENCE
            return connection

        accepting = await asyncio.get_running_loop().create_server(admit, sock=listener)
        try:
            yield
        finally:
            accepting.close()
            self._deadlines = dict.fromkeys(self._deadlines, 0)
            self.drop_stragglers()

    def drop_stragglers(self) -> None:
        """And forget the connections that have closed. One that was made in the last moment may not be open yet."""
        now = time.monotonic()
        for connection, deadline in list(self._deadlines.items()):
            if connection.transport and now > deadline:
                connection.transport.abort()
            if not connection.transport and now > deadline - PATIENCE + 0.1:
                del self._deadlines[connection]

    def _audience_with(self, key: str) -> Audience | None:
        given = key.encode(errors="replace")
        matches = [each for each in self._audiences() if hmac.compare_digest(each.key.encode(), given) and each.key]
        return next(iter(matches), None)

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        if len(request.raw_path) + sum(len(name) + len(value) for name, value in request.raw_headers) > LARGEST_REQUEST:
            return _reply(f"A request may have at most {LARGEST_REQUEST} bytes.\n", 431)
        key, slash, name = request.path.removeprefix("/").partition("/")
        if not (audience := self._audience_with(key)):
            return _reply("There is nothing here. Ask the GM for the address.\n", 404)
        if request.method not in ("GET", "HEAD"):
            return _reply("This page only reads.\n", 405, Allow="GET, HEAD")
        if request.body_exists:
            return _reply("A request may have no body.\n", 413)
        if not slash:
            return _reply("", 307, Location=f"/{audience.key}/")
        if name == "events" and request.method == "GET":
            return await self._stream(request, audience)
        if name == "state.json":
            return _reply(audience.json(), kind="application/json")
        if name in ASSETS:
            return _reply(asset(name), kind=ASSETS[name])
        return _reply("There is nothing here.\n", 404) if name else _reply(page_html(audience.scene), kind="text/html")

    async def _stream(self, request: web.BaseRequest, audience: Audience) -> web.StreamResponse:
        """Server-sent events: each new scene, and between them a sign of life."""
        stream = web.StreamResponse(headers=_HEADERS | {"Content-Type": "text/event-stream"})
        stream.force_close()
        key, sent, end = audience.key, "", time.monotonic() + _LONGEST_STREAM
        self.pages_open += 1
        try:
            with suppress(ConnectionError):
                await stream.prepare(request)
                while audience.key == key and time.monotonic() < end:
                    self._deadlines[request.protocol] = time.monotonic() + PATIENCE
                    changed, scene = audience.changed, audience.scene
                    await stream.write(f"data: {json.dumps(None if scene == sent else scene)}\n\n".encode())
                    sent = scene
                    with suppress(TimeoutError):
                        await asyncio.wait_for(changed.wait(), _HEARTBEAT)
        finally:
            self.pages_open -= 1
        return stream
