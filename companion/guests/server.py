"""HTTP on the app's own event loop: one request to a connection, each within the limits."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus

import h11

from . import limits

log = logging.getLogger(__name__)

_READ_BYTES = 2048
_PLAIN = "text/plain; charset=utf-8"
_HEADERS = (
    ("Connection", "close"),
    ("Cache-Control", "no-store"),
    ("Referrer-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
)


@dataclass(frozen=True)
class Request:
    sender: str  # its address
    method: str
    target: str
    headers: dict[str, str]  # by their names in small letters
    body: bytes


@dataclass(frozen=True)
class Response:
    status: HTTPStatus
    body: bytes = b""
    type: str = _PLAIN
    policy: str = "default-src 'none'; frame-ancestors 'none'"

    def to_bytes(self) -> bytes:
        headers = [*_HEADERS, ("Content-Type", self.type), ("Content-Length", str(len(self.body)))]
        headers.append(("Content-Security-Policy", self.policy))
        head = h11.Response(status_code=self.status, reason=self.status.phrase, headers=headers)
        return (h11.Connection(h11.SERVER).send(head) or b"") + self.body


class Rejected(Exception):
    def __init__(self, status: HTTPStatus, text: str = "", type: str = _PLAIN) -> None:
        """Never a blank page."""
        self.response = Response(status, (text or status.phrase).encode(), type)


class Server:
    def __init__(self, answer: Callable[[Request], Awaitable[Response]]) -> None:
        self._answer = answer
        self._listening: dict[str, asyncio.Server] = {}
        self._visits: set[asyncio.Task[None]] = set()
        self._connections: Counter[str] = Counter()

    @property
    def addresses(self) -> list[str]:
        return list(self._listening)

    async def listen(self, address: str, port: int) -> int:
        """Returns the port, which the system picks in place of 0. Raises OSError."""
        listening = await asyncio.start_server(self._accept, address, port, limit=limits.HEAD_BYTES)
        self._listening[address] = listening
        _, port = listening.sockets[0].getsockname()
        return port

    def stop_listening(self, address: str) -> None:
        self._listening.pop(address).close()

    async def close(self, grace_seconds: float = 0) -> None:
        """Answers that are under way get that long."""
        for address in self.addresses:
            self.stop_listening(address)
        if self._visits:
            _, slow = await asyncio.wait(self._visits, timeout=grace_seconds)
            for visit in slow:
                visit.cancel()
            await asyncio.gather(*slow, return_exceptions=True)

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        sender, *_ = writer.get_extra_info("peername") or ("",)
        crowded = self._connections[sender] >= limits.CONNECTIONS_PER_ADDRESS
        if crowded or len(self._visits) >= limits.CONNECTIONS:
            writer.write(Rejected(HTTPStatus.SERVICE_UNAVAILABLE).response.to_bytes())
            writer.close()
            return

        def ended(visit: asyncio.Task[None]) -> None:
            self._visits.remove(visit)
            self._connections -= Counter([sender])
            writer.transport.abort()

        self._connections[sender] += 1
        visit = asyncio.create_task(self._visit(sender, reader, writer))
        self._visits.add(visit)
        visit.add_done_callback(ended)

    async def _visit(self, sender: str, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError):  # a time-out is one too
            try:
                response = await self._answer_unless_gone(await _read(sender, reader), reader)
            except Rejected as rejected:
                response = rejected.response
            writer.write(response.to_bytes())
            writer.close()
            async with asyncio.timeout(limits.PATIENCE_SECONDS):
                await writer.wait_closed()

    async def _answer_unless_gone(self, request: Request, reader: asyncio.StreamReader) -> Response:
        """A page that waits for news gives its place back as soon as it is closed."""
        answering = asyncio.ensure_future(self._answer(request))
        leaving = asyncio.ensure_future(_wait_for_end(reader))
        try:
            await asyncio.wait([answering, leaving], return_when=asyncio.FIRST_COMPLETED)
            if not answering.done():
                raise ConnectionResetError
            return answering.result()
        except (Rejected, OSError):
            raise
        except Exception:
            log.exception("A guest's request failed")
            return Response(HTTPStatus.INTERNAL_SERVER_ERROR)
        finally:
            answering.cancel()
            leaving.cancel()


async def _wait_for_end(reader: asyncio.StreamReader) -> None:
    """Anything after the one request counts as its end too."""
    with suppress(OSError):
        await reader.read(1)


async def _read(sender: str, reader: asyncio.StreamReader) -> Request:
    parser = h11.Connection(h11.SERVER, max_incomplete_event_size=limits.HEAD_BYTES)
    received = 0

    async def next_event() -> object:
        nonlocal received
        while (event := parser.next_event()) is h11.NEED_DATA:
            data = await reader.read(_READ_BYTES)
            received += len(data)
            parser.receive_data(data)
        return event

    try:
        async with asyncio.timeout(limits.PATIENCE_SECONDS):
            head = await next_event()
            if not isinstance(head, h11.Request):
                raise ConnectionResetError
            # h11's own limit binds only a head that is still incomplete.
            if received - len(parser.trailing_data[0]) > limits.HEAD_BYTES:
                raise Rejected(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE)
            headers = {name.decode(): value.decode("latin-1") for name, value in head.headers}
            _check_length(headers)
            body = b""
            while isinstance(piece := await next_event(), h11.Data):
                body += piece.data
    except h11.RemoteProtocolError as error:
        raise Rejected(HTTPStatus(error.error_status_hint)) from None
    return Request(sender, head.method.decode(), head.target.decode("latin-1"), headers, body)


def _check_length(headers: dict[str, str]) -> None:
    if "transfer-encoding" in headers:
        raise Rejected(HTTPStatus.LENGTH_REQUIRED)
    if int(headers.get("content-length", 0)) > limits.BODY_BYTES:
        raise Rejected(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
