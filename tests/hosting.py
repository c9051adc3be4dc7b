"""The application in this process, and the real server in another, on loopback and with seeded dice."""

import html
import os
import re
import subprocess

import httpx

from anarchy_table.formats.sheets.sheet_links import read_link
from anarchy_table.service.seats import seating
from anarchy_table.web.addresses import Addresses
from anarchy_table.web.app import create_app
from anarchy_table.web.auth.callers import Site
from tests import seeded_server

HOST_KEY = "host-key"
SITE_URL = "https://site.example/anarchy/"


def bearer(key):
    return {"authorization": f"Bearer {key}"}


def links_in(page):
    """Those that carry a sheet."""
    return [html.unescape(link) for link in re.findall(r'href="([^"]*#sheet=[^"]*)"', page)]


def with_links_read(page):
    """What a link carries is compressed, so no search of the page would find it."""
    return re.sub(r"#sheet=[\w-]+", lambda link: repr(read_link(link[0])), page)


class Web:
    """A `Game`, served."""

    def __init__(self, game, public_url=None, site_url=None):
        # Imported here because the benchmarks need only `Server`.
        from starlette.testclient import TestClient

        self.game = game
        self.site = Site(game.tables, Addresses("127.0.0.1", 80, public_url, site_url))
        self.client = TestClient(create_app(self.site), follow_redirects=False)
        self.page = f"/t/{game.table.row.id}/"
        self.api = f"/api/tables/{game.table.row.id}/"

    def seat(self, actor):
        return seating.grant(self.game.table, actor)

    def get(self, key, path):
        return self.client.get(path if path.startswith("/") else self.page + path, headers=bearer(key))

    def post(self, key, path, body, **headers):
        return self.client.post(
            path if path.startswith("/") else self.page + path, json=body, headers=bearer(key) | headers
        )

    def send(self, key, command, **headers):
        return self.post(key, self.api + "commands", command, **headers)


class Server:
    def __init__(self, data, *flags, port=0, program=seeded_server.PROGRAM, **popen):
        command = [
            *program,
            "serve",
            "--host",
            "127.0.0.1",
            "--port",
            str(port),
            "--data",
            str(data),
            "--no-browser",
        ]
        environment = {**os.environ, "ANARCHY_HOST_KEY": HOST_KEY, "PYTHONUTF8": "1", **popen.pop("env", {})}
        self.output = data.parent / f"{data.name}.out"
        with self.output.open("w") as errors:
            self.process = subprocess.Popen(
                [*command, "--lang", "fr", *flags],
                stdout=subprocess.PIPE,
                stderr=errors,
                encoding="utf-8",
                env=environment,
                **popen,
            )
        links = (re.search(r"http://127.0.0.1:(\d+)(/host\S+)", line) for line in self.process.stdout)
        link = next(filter(None, links), None)
        assert link, self.output.read_text()
        self.port, self.host_link = int(link[1]), link[2]
        self.url = f"http://127.0.0.1:{self.port}"
        self.client = httpx.Client(base_url=self.url, headers=bearer(HOST_KEY), trust_env=False, timeout=30)
        self.client.get("/healthz").raise_for_status()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.process.stdout.close()
        self.client.close()
        assert "Traceback" not in self.output.read_text(), self.output.read_text()
