"""The contract editor, as the GM's pages use it."""

import html
import json
import re
import time
from itertools import count

import yaml

from tests.hosting import HOST_KEY, bearer

IDS = (f"edit-{n}" for n in count())


def sent(web, task, key=HOST_KEY, **fields):
    return web.post(key, "contracts", {"task": task, **fields}).json()


def upload(web, text, key=HOST_KEY):
    return web.client.post(web.page + "contracts/import?name=tram.yaml", content=text, headers=bearer(key))


def words(page):
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", page)).split())


def command_in(page):
    return json.loads(html.unescape(re.search("data-command='(.*?)'", page)[1]))


def without_given_ids(data):
    if isinstance(data, dict):
        given = re.fullmatch(r"auto-\w{10}|\w{16}", data.get("id", ""))
        return {key: without_given_ids(one) for key, one in data.items() if not (key == "id" and given)}
    return list(map(without_given_ids, data)) if isinstance(data, list) else data


class Editor:
    def __init__(self, web, url=None, key=HOST_KEY):
        self.web, self.key = web, key
        self.url = url or sent(web, "new", key)["next"]
        self.id = self.url.partition("=")[2]

    @classmethod
    def of(cls, web, data):
        return cls(web, upload(web, json.dumps(data)).json()["next"])

    def post(self, *edits):
        return self.web.post(self.key, self.url + "&lang=en", {"edits": edits})

    def step(self, step, row, **fields):
        self.post({"id": (id := next(IDS)), "step": step, "row": row, **fields}).raise_for_status()
        return id

    def set(self, row, **fields):
        for field, value in fields.items():
            draft = self.web.game.table.registry.extra(self.web.game.table.row.id, "contract", self.id)
            self.step("set", row, field=field, value=value, base=draft["rows"][row]["fields"].get(field, ""))

    def add(self, row, kind, **fields):
        self.set(key := self.step("add", row, kind=kind), **fields)
        return key

    def play(self):
        """What the GM was told first, and agreed to."""
        reply = self.web.post(
            self.key, "contracts?lang=en", {"task": "play", "id": self.id}
        ).raise_for_status()
        if "json" in reply.headers["content-type"]:
            return ""
        assert self.web.post(self.key, "contracts", command_in(reply.text)).json()["next"] == self.web.page
        return words(reply.text)

    def row(self, **fields):
        draft = self.web.game.table.registry.extra(self.web.game.table.row.id, "contract", self.id)
        return next(key for key, row in draft["rows"].items() if fields.items() <= row["fields"].items())

    def export(self):
        return self.web.get(self.key, f"contracts/export?id={self.id}").raise_for_status().text

    def file(self):
        """Without the ids that the editor has given."""
        return without_given_ids(yaml.safe_load(self.export()))

    def outlooks(self):
        deadline = time.monotonic() + 60
        while "outlook pending" in (page := self.post().text):
            assert time.monotonic() < deadline
            time.sleep(0.2)
        return [words(one) for one in re.findall(r'<p class="outlook.*?</p>', page, re.DOTALL)]
