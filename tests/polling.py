"""A page that polls, played against the application in this process."""

import asyncio

import httpx

from tests.hosting import bearer


async def settle():
    """Lets every request go as far as it can. Nothing here waits for a clock, a thread or a socket."""
    for _ in range(100):
        await asyncio.sleep(0)


class PollingPage:
    def __init__(self, web, key, path="poll", screen="screen", browser=None):
        transport = httpx.ASGITransport(web.client.app)
        self.client = httpx.AsyncClient(
            transport=transport, base_url="http://testserver", headers=bearer(key)
        )
        self.url, self.asking = web.page + path, {"screen": screen, "browser": browser or f"{key} {screen}"}
        self.drawn, self.waiting = "", None

    async def hear(self):
        """The reply to its poll, or None while the server holds it."""
        self.waiting = self.waiting or asyncio.create_task(
            self.client.post(self.url, json=self.asking | {"drawn": self.drawn})
        )
        await settle()
        if not self.waiting.done():
            return None
        reply, self.waiting = self.waiting.result(), None
        self.drawn = reply.json().get("drawn", self.drawn)
        return reply

    async def connect(self):
        """Its first reply. The next poll is left waiting."""
        first = await self.hear()
        assert first.status_code == 200, first.text
        assert await self.hear() is None
        return first
