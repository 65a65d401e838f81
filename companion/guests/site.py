"""What a browser may ask: the page, its view of the table, and a few actions. All of it needs the token."""

import asyncio
import json
import re
import secrets
from http import HTTPStatus

from companion import words
from companion.link import Link
from companion.notifier import Notifier
from shared_rules import narration
from shared_rules.refusal import Illegal, Refused, Unavailable
from shared_rules.words import Say

from . import files, limits
from .limits import Allowance
from .seating import Seating
from .server import Rejected, Request, Response
from .view import Views, document, error_page, moves_by_name, stamp_of

WAIT_SECONDS = 10  # for news, after which a browser is answered all the same
_PRESENT_SECONDS = 3 * WAIT_SECONDS
_PROOF = re.compile("[0-9a-f]{32}")
_NO_PROOF = "none"
_HTML = "text/html; charset=utf-8"
_TRY_AGAIN = ("not-connected", "busy", "too-fast")
# A name here would be another site's, made to point at the host.
NUMERIC_HOST = re.compile(r"[0-9.]+:[0-9]+")


class Site:
    """It keeps nothing for a browser, so no number of tabs can fill it."""

    def __init__(self, link: Link, seating: Seating, views: Views, notifier: Notifier, token: str) -> None:
        self.token = token
        self._link, self._seating, self._views, self._notifier = link, seating, views, notifier
        self._watchers: dict[str, float] = {}  # when each address last looked without a seat
        self._ended = False
        self._requests = Allowance(limits.REQUESTS)
        self._wrong_tokens = Allowance(limits.WRONG_TOKENS)
        self._actions = Allowance(limits.ACTIONS)

    def watchers(self) -> int:
        since = asyncio.get_running_loop().time() - _PRESENT_SECONDS
        self._watchers = {sender: heard for sender, heard in self._watchers.items() if heard > since}
        return len(self._watchers)

    def end(self) -> None:
        self._ended = True

    async def answer(self, request: Request) -> Response:
        language = language_of(request.headers.get("accept-language", ""))
        say = words.speaker(language)
        name, query = self._admit(request, language)
        match request.method, name:
            case "GET", "":
                return Response(HTTPStatus.OK, document(language).encode(), _HTML, files.policy())
            case "GET", "view":
                return await self._view(request.sender, _proof_of(request), query, language)
            case "POST", "do":
                return await self._act(request, say)
        raise _turned_away(HTTPStatus.NOT_FOUND, "guest-wrong-address", language)

    def _admit(self, request: Request, language: str) -> tuple[str, str]:
        """What is asked for behind the token, and the query."""
        sender, host = request.sender, request.headers.get("host", "")
        if not self._requests.spend(sender) or self._wrong_tokens.left(sender) < 1:
            raise _turned_away(HTTPStatus.TOO_MANY_REQUESTS, "no-too-fast", language)
        own_origin = "http://" + host
        if not NUMERIC_HOST.fullmatch(host) or request.headers.get("origin", own_origin) != own_origin:
            raise _turned_away(HTTPStatus.FORBIDDEN, "guest-wrong-address", language)
        path, _, query = request.target.partition("?")
        token, _, name = path.removeprefix("/").partition("/")
        if not secrets.compare_digest(token.lower().encode(), self.token.encode()):
            # Browsers ask for icons unbidden, which is no try at the token.
            if len(token) == len(self.token):
                self._wrong_tokens.spend(sender)
            raise _turned_away(HTTPStatus.NOT_FOUND, "guest-wrong-address", language)
        if self._ended:
            raise _turned_away(HTTPStatus.GONE, "guest-ended", language)
        return name, query

    async def _view(self, sender: str, proof: bytes, known_version: str, language: str) -> Response:
        """As soon as it differs from the one that the browser has."""
        self._count_watcher(sender, self._seating.recognise(proof) is None)
        view: dict[str, object] = {}

        def is_new() -> bool:
            view.update(
                self._views.of(self._seating.recognise(proof), bool(proof), language, self._notifier.count)
            )
            return view["version"] != known_version or self._ended

        await self._notifier.until(is_new, WAIT_SECONDS)
        if self._ended:
            raise Rejected(HTTPStatus.GONE)
        return _as_json(view if view["version"] != known_version else {})

    def _count_watcher(self, sender: str, watches: bool) -> None:
        is_new = watches and sender not in self._watchers
        if watches:
            self._watchers[sender] = asyncio.get_running_loop().time()
        else:
            self._watchers.pop(sender, None)
        if is_new:
            self._notifier.notify()

    async def _act(self, request: Request, say: Say) -> Response:
        proof = _proof_of(request)
        action, what, stamp = _read_action(request.body)
        seat = self._seating.recognise(proof)
        try:
            if not self._actions.spend(request.sender if seat is None else f"seat {seat}"):
                raise Unavailable("too-fast")
            match action:
                case "move":
                    await self._move(seat, what, stamp)
                case "sit" if _PROOF.fullmatch(what):
                    await self._seating.sit(bytes.fromhex(what), proof)
                    self._notifier.notify()
                case "leave":
                    if seat is not None:
                        await self._seating.unseat(seat)
                case _:
                    raise Rejected(HTTPStatus.BAD_REQUEST)
        except Refused as refused:
            return _as_json(
                {"refused": narration.refusal(refused, say), "passing": refused.why in _TRY_AGAIN}
            )
        return _as_json({})

    async def _move(self, seat: int | None, name: str, stamp: str) -> None:
        """Only one that this seat was offered, in the game as its player saw it."""
        record = self._link.record
        if not record or stamp != stamp_of(record):
            raise Unavailable("stale")
        offered = moves_by_name(record.game, seat)
        if name not in offered:
            raise Illegal("not-yours")
        self._link.touched()
        for move in offered[name]:
            await self._link.move(move)


def language_of(accepted: str) -> str:
    """Browsers list their languages with the best first."""
    codes = (entry.strip().lower().partition(";")[0].partition("-")[0] for entry in accepted.split(","))
    return next((code for code in codes if code in words.LANGUAGES), "en")


def _proof_of(request: Request) -> bytes:
    """Nothing for a watcher. Another site's page can't send this header."""
    spelled = request.headers.get("x-seat", "")
    if spelled == _NO_PROOF:
        return b""
    if not _PROOF.fullmatch(spelled):
        raise Rejected(HTTPStatus.FORBIDDEN)
    return bytes.fromhex(spelled)


def _turned_away(status: HTTPStatus, word: str, language: str) -> Rejected:
    return Rejected(status, error_page(language, word), _HTML)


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
