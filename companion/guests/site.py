"""What a browser may ask: the page, its view of the table, and a few actions. All of it needs the token."""

import asyncio
import json
import re
import secrets
from http import HTTPStatus

from companion import words
from companion.link import Link
from shared_rules import narration
from shared_rules.refusal import Illegal, Refused, Unavailable
from shared_rules.words import Say

from . import files, limits, offers
from .guest import Guest
from .limits import Allowance
from .news import News
from .seating import Seating
from .server import Rejected, Request, Response
from .view import Views, document, stamp_of

WAIT_SECONDS = 10  # for news, after which a browser is answered all the same
_PRESENT_SECONDS = 3 * WAIT_SECONDS
_SECRET = re.compile("[0-9a-f]{32}")
# A name here would be another site's, made to point at the host.
_NUMERIC_HOST = re.compile(r"[0-9.]+:[0-9]+")


class Site:
    def __init__(
        self, link: Link, seating: Seating, views: Views, news: News, token: str, guests: dict[str, Guest]
    ) -> None:
        self.token = token
        self._link, self._seating, self._views, self._news = link, seating, views, news
        self._guests = guests  # by the secret that each browser has made up
        self._heard: dict[str, float] = {}
        self._ended = False
        self._requests = Allowance(limits.REQUESTS)
        self._wrong_tokens = Allowance(limits.WRONG_TOKENS)
        self._actions = Allowance(limits.ACTIONS)
        self._wishes = Allowance(limits.SEAT_WISHES)

    def seated(self) -> dict[str, Guest]:
        return {secret: guest for secret, guest in self._guests.items() if guest.seat is not None}

    def watchers(self) -> int:
        return sum(guest.seat is None and self._is_present(secret) for secret, guest in self._guests.items())

    def end(self) -> None:
        self._ended = True
        for guest in self._guests.values():
            self._seating.leave(guest)
        self._news.tell()

    async def answer(self, request: Request) -> Response:
        name, query = self._admit(request)
        language = language_of(request.headers.get("accept-language", ""))
        say = words.speaker(language)
        match request.method, name:
            case "GET", "":
                return Response(HTTPStatus.OK, document(language, say).encode(), "text/html; charset=utf-8")
            case "GET", "view":
                return await self._view(self._identify(request), query, say)
            case "POST", "do":
                return await self._act(self._identify(request), request.body, say)
            case "GET", _ if name in files.served():
                return files.served()[name]
        raise Rejected(HTTPStatus.NOT_FOUND)

    def _admit(self, request: Request) -> tuple[str, str]:
        """What is asked for behind the token, and the query."""
        sender, host = request.sender, request.headers.get("host", "")
        if not self._requests.spend(sender) or self._wrong_tokens.left(sender) < 1:
            raise Rejected(HTTPStatus.TOO_MANY_REQUESTS)
        own_origin = "http://" + host
        if not _NUMERIC_HOST.fullmatch(host) or request.headers.get("origin", own_origin) != own_origin:
            raise Rejected(HTTPStatus.FORBIDDEN)
        path, _, query = request.target.partition("?")
        token, _, name = path.removeprefix("/").partition("/")
        if not secrets.compare_digest(token.encode(), self.token.encode()):
            # Browsers ask for icons unbidden, which is no try at the token.
            if len(token) == len(self.token):
                self._wrong_tokens.spend(sender)
            raise Rejected(HTTPStatus.NOT_FOUND)
        if self._ended:
            raise Rejected(HTTPStatus.GONE)
        if path == "/" + token:
            raise Rejected(HTTPStatus.PERMANENT_REDIRECT, location=path + "/")
        return name, query

    def _identify(self, request: Request) -> str:
        """Another site's page can't send this header."""
        secret = request.headers.get("x-guest", "")
        if not _SECRET.fullmatch(secret):
            raise Rejected(HTTPStatus.FORBIDDEN)
        is_new = secret not in self._guests
        if is_new:
            self._forget_the_absent()
            if len(self._guests) >= limits.GUESTS:
                raise Rejected(HTTPStatus.CONFLICT)
            self._guests[secret] = Guest()
        self._heard[secret] = asyncio.get_running_loop().time()
        if is_new:
            self._news.tell()
        return secret

    def _is_present(self, secret: str) -> bool:
        now = asyncio.get_running_loop().time()
        return secret in self._heard and now - self._heard[secret] < _PRESENT_SECONDS

    def _forget_the_absent(self) -> None:
        for secret, guest in list(self._guests.items()):
            if guest not in self._seating.guests and not self._is_present(secret):
                del self._guests[secret]
                self._heard.pop(secret, None)

    async def _view(self, secret: str, known_version: str, say: Say) -> Response:
        """As soon as it differs from the one that the browser has."""
        guest = self._guests[secret]
        view: dict[str, object] = {}

        def is_new() -> bool:
            view.update(self._views.of(guest, say))
            return view["version"] != known_version or self._ended

        await self._news.until(is_new, WAIT_SECONDS)
        if self._ended:
            raise Rejected(HTTPStatus.GONE)
        return _as_json(view if view["version"] != known_version else {})

    async def _act(self, secret: str, body: bytes, say: Say) -> Response:
        action, what, stamp = _read_action(body)
        guest = self._guests[secret]
        try:
            if not self._actions.spend(secret):
                raise Unavailable("too-fast")
            match action:
                case "move":
                    await self._move(guest, what, stamp)
                case "sit" if what.isascii() and what.isdigit():
                    if not self._wishes.spend(secret):
                        raise Unavailable("too-fast")
                    self._seating.wish(guest, int(what))
                case "leave":
                    guest.only_watches = True
                    self._seating.leave(guest)
                case "code":
                    self._seating.tried_code(guest, right=what == "right")
                case _:
                    raise Rejected(HTTPStatus.BAD_REQUEST)
        except Refused as refused:
            return _as_json({"refused": narration.refusal(refused, say)})
        return _as_json({})

    async def _move(self, guest: Guest, spelled: str, stamp: str) -> None:
        """Only one that this guest was offered, in the game as they saw it."""
        record = self._link.record
        if not record or stamp != stamp_of(record):
            raise Unavailable("stale")
        offered = {move.hex(): move for move in offers.moves_of(record.game, guest.seat)}
        if spelled not in offered:
            raise Illegal("not-yours")
        self._link.touched()
        await self._link.move(offered[spelled])


def language_of(accepted: str) -> str:
    """Browsers list their languages with the best first."""
    codes = (entry.strip().lower().partition(";")[0].partition("-")[0] for entry in accepted.split(","))
    return next((code for code in codes if code in words.LANGUAGES), "en")


def _read_action(body: bytes) -> list[str]:
    try:
        posted = json.loads(body)
        fields = [posted["do"], posted.get("what", ""), posted.get("stamp", "")]
    except (ValueError, KeyError, TypeError):
        raise Rejected(HTTPStatus.BAD_REQUEST) from None
    if not all(isinstance(field, str) for field in fields):
        raise Rejected(HTTPStatus.BAD_REQUEST)
    return fields


def _as_json(value: object) -> Response:
    return Response(HTTPStatus.OK, json.dumps(value).encode(), "application/json")
