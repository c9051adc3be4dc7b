"""Requests and sockets, as plain values from JavaScript, handed to the application as a server would."""

import asyncio
import json
import traceback
from collections.abc import Callable
from contextlib import suppress
from http.cookies import SimpleCookie
from pathlib import Path
from typing import TypedDict
from urllib.parse import quote, unquote

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection, cookie_parser
from starlette.types import Message, Scope

from ..pages.common import failure_page
from ..rules.errors import Problem, StorageFailure
from ..service.open_tables import Tables
from ..service.pictures.picture_access import collect_everywhere
from ..service.tables.replies import failure
from ..storage import receipts
from ..web.addresses import Addresses
from ..web.app import create_app
from ..web.auth.callers import HOST_COOKIE, Site, language, look
from . import sub_path
from .database import BrowserDatabase

BRIDGE = '<script type="module" src="/edition/bridge.js"></script>'
PREFERENCES = ("lang", "theme")  # the cookies that the pages set for themselves
COOKIES_SETTING = "browser_cookies"
CLOSED, BROKEN = 1000, 1011


class Call(TypedDict):
    method: str
    path: str  # from the site's own root, with its query
    headers: dict[str, str]
    body: bytes


class Answer(TypedDict):
    status: int
    headers: dict[str, str]
    body: bytes


class Adapter:
    def __init__(self, folder: Path, base: str, origin: str = "") -> None:
        """`base` is the site's path at its `origin`, with a slash at its end."""
        self.base = base
        self.database = BrowserDatabase(folder)
        self.tables = Tables(self.database)
        addresses = Addresses("localhost", 0, site_url=origin + base if origin else None)
        self.app = create_app(Site(self.tables, addresses, in_browser=True))
        # A service worker can neither set nor read a cookie, so the application's own are stored here.
        self._cookies: dict[str, str] = json.loads(self.tables.registry.setting(COOKIES_SETTING) or "{}")
        self._hang_ups: dict[str, asyncio.Event] = {}
        with suppress(StorageFailure):  # a full storage must still open, so that its tables can be saved
            self.tables.registry.erase_half_imported()
            collect_everywhere(self.database, self.tables.fate.now())
            self.database.sweep_pictures()
            list(receipts.forget_old(self.database, self.tables.fate.now()))

    def _scope(self, kind: str, call: Call) -> Scope:
        path, _, query = call["path"].partition("?")
        given = cookie_parser(call["headers"].get("cookie", ""))
        cookies = {name: given[name] for name in PREFERENCES if name in given} | self._cookies
        # Whoever holds this browser is the host.
        cookies[HOST_COOKIE] = quote(self.tables.host_key, safe="")
        headers = call["headers"] | {
            "host": "localhost",
            "cookie": "; ".join(f"{name}={value}" for name, value in cookies.items()),
        }
        return {
            "type": kind,
            "asgi": {"version": "3.0", "spec_version": "2.4"},
            "http_version": "1.1",
            "scheme": "http" if kind == "http" else "ws",
            "method": call["method"],
            "path": unquote(path),
            "raw_path": path.encode(),
            "query_string": query.encode(),
            "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
            "app": self.app,
        }

    async def answer(self, call: Call) -> Answer:
        """Whatever it changed is in the browser's storage by the time this returns."""
        scope = self._scope("http", call)
        unread: asyncio.Queue[Message] = asyncio.Queue()
        unread.put_nowait({"type": "http.request", "body": bytes(call["body"])})
        sent: list[Message] = []

        async def send(message: Message) -> None:
            sent.append(message)

        try:
            await self.app(scope, unread.get, send)
        except Exception as error:  # a server would log it and go on
            traceback.print_exc()
            return self._crashed(HTTPConnection(scope), error)
        start, *pieces = sent
        body = b"".join(piece.get("body", b"") for piece in pieces)
        return self._for_the_browser(start["status"], MutableHeaders(raw=list(start["headers"])), body)

    def _crashed(self, connection: HTTPConnection, error: Exception) -> Answer:
        problem = Problem("shell.crashed", cause=type(error).__name__)
        reply = failure(language(connection), problem, plainly=True)
        if "text/html" in connection.headers.get("accept", ""):
            kind, text = "text/html; charset=utf-8", failure_page.html(look(connection), reply["message"])
        else:
            kind, text = "application/json", json.dumps(reply)
        return self._for_the_browser(500, MutableHeaders({"content-type": kind}), text.encode())

    def _for_the_browser(self, status: int, given: Headers, body: bytes) -> Answer:
        self._keep_cookies(given.getlist("set-cookie"))
        headers = {
            name: value for name, value in given.items() if name not in ("set-cookie", "content-length")
        }
        if "location" in headers:
            headers["location"] = sub_path.address(headers["location"], self.base)
        if policy := headers.get("content-security-policy"):
            headers["content-security-policy"] = policy.replace("ancestors 'none'", "ancestors 'self'")
        # A download leaves the site, so its addresses are not rewritten.
        kind = "" if "content-disposition" in headers else headers.get("content-type", "")
        if kind.startswith("text/html"):
            page = body.decode().replace("</title>", f"</title>{BRIDGE}", 1 if b"<head>" in body else 0)
            body = sub_path.html(page, self.base).encode()
        elif kind.startswith("application/json"):
            body = sub_path.reply(body.decode(), self.base).encode()
        return {"status": status, "headers": headers, "body": body}

    def _keep_cookies(self, lines: list[str]) -> None:
        given = {name: cookie.value for line in lines for name, cookie in SimpleCookie(line).items()}
        given.pop(HOST_COOKIE, None)
        if not given.items() <= self._cookies.items():
            self._cookies |= given
            with suppress(StorageFailure):  # it then lasts as long as this tab
                self.tables.registry.put_setting(COOKIES_SETTING, json.dumps(self._cookies))

    async def listen(self, id: str, call: Call, push: Callable[[str], object]) -> int:
        """Be one page's socket until either side hangs up. Gives the code that it closed with."""
        hung_up = self._hang_ups.setdefault(id, asyncio.Event())
        unread: list[Message] = [{"type": "websocket.connect"}]
        code = CLOSED

        async def receive() -> Message:
            if unread:
                return unread.pop()
            await hung_up.wait()
            return {"type": "websocket.disconnect", "code": code}

        async def send(message: Message) -> None:
            nonlocal code
            if message["type"] == "websocket.send":
                push(sub_path.html(message["text"], self.base))
            elif message["type"] == "websocket.close":
                code = message.get("code", CLOSED)
                hung_up.set()

        try:
            await self.app(self._scope("websocket", call), receive, send)
        except Exception:
            traceback.print_exc()
            return BROKEN
        finally:
            del self._hang_ups[id]
        return code

    async def hang_up(self, id: str) -> None:
        """A coroutine, so that it cannot overtake the `listen` that was called before it."""
        if id in self._hang_ups:
            self._hang_ups[id].set()
