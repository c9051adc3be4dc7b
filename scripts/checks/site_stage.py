"""A plain file server with the site under a sub-path, and a Chromium with a profile on disk."""

import os
import re
import signal
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from scripts import browser as chromium
from tests.browser.screens import LAPTOP, Screen, words

SUB_PATH = "/jeux/ma%20table/"
FLAGS = [
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    *("--no-proxy-server", "--disable-quic", "--disable-background-networking", "--disable-component-update"),
]
PATIENCE_MS = 40_000
expect.set_options(timeout=PATIENCE_MS)


class Files(SimpleHTTPRequestHandler):
    def __init__(self, host, *args):
        self.host = host
        super().__init__(*args, directory=host.folder)

    def do_GET(self):
        self.host.asked.append(self.path)
        if not self.path.startswith(SUB_PATH):
            self.send_error(404)
            return
        self.path = self.path[len(SUB_PATH) - 1 :]
        if self.path.endswith(".bin"):
            self.host.python_may_come.wait()
        with suppress(ConnectionError):
            super().do_GET()

    def log_message(self, *_):
        pass


class Host:
    """Python's own file server: it rewrites nothing, compresses nothing and sets no header."""

    def __init__(self, folder):
        self.folder, self.port, self.asked = folder, 0, []
        self.python_may_come = threading.Event()
        self.python_may_come.set()
        self.start()
        self.url = f"http://127.0.0.1:{self.port}{SUB_PATH}"

    def start(self):
        self.server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(Files, self))
        self.port = self.server.server_port
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def stop(self):
        self.python_may_come.set()
        self.server.shutdown()
        self.server.server_close()


class InFrame:
    """The frame that shows the pages, with what only its tab can do, so that `Screen` takes it for a tab."""

    def __init__(self, tab):
        self.tab = tab

    def __getattr__(self, name):
        frame = self.tab.wait_for_selector("#page", state="attached").content_frame()
        return getattr(frame if hasattr(frame, name) else self.tab, name)


class Tab(Screen):
    def __init__(self, tab):
        super().__init__(InFrame(tab))
        self.tab = tab

    def ready(self):
        self.tab.wait_for_selector("body[data-phase=ready]")

    def connected(self):
        self.page.wait_for_selector("body[data-connected]")

    def says(self, text):
        """Below the page, where the shell speaks."""
        expect(self.tab.locator("footer")).to_contain_text(words(text), use_inner_text=True)

    def open_demo(self):
        self.tap("Ouvrir la démo")
        self.connected()

    def send(self, do, **fields):
        script = "async (command) => { const net = await import('../../static/common/net.js'); "
        script += "return net.post(net.commandsUrl, command); }"
        return self.page.evaluate(script, {"do": do, **fields})

    def do(self, do, **fields):
        reply = self.send(do, **fields)
        assert reply["ok"], reply
        return reply

    def download(self, text, within=None):
        with self.tab.expect_download() as started:
            self.tap(text, within)
        return started.value


class Stage:
    """Every check also fails on a script's error, and on any request that leaves the site's own folder."""

    def __init__(self, playwright, site, scratch, **device):
        self.playwright, self.scratch, self.device = (
            playwright,
            scratch,
            {"locale": "fr-FR", **LAPTOP, **device},
        )
        self.host, self.faults = Host(site), []
        self.elsewhere = ()  # the addresses that a check leads its player to
        self.launch()

    def launch(self):
        self.context = self.playwright.chromium.launch_persistent_context(
            self.scratch / "profile", executable_path=chromium.find(), args=FLAGS, **self.device
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("weberror", lambda failure: self.faults.append(str(failure.error)))
        self.context.on("dialog", lambda question: question.accept())
        self.context.on("console", self._on_console)
        self.context.on("request", self._on_request)

    def kill(self):
        """As a crash would: nothing is flushed or closed."""
        session = self.context.browser.new_browser_cdp_session()
        for process in session.send("SystemInfo.getProcessInfo")["processInfo"]:
            with suppress(ProcessLookupError):
                os.kill(process["id"], signal.SIGKILL)
        with suppress(Exception):
            self.context.close()

    def _on_console(self, line):
        if re.search("Content Security Policy|Traceback", line.text):
            self.faults.append(line.text)

    def _on_request(self, request):
        if request.url.startswith(self.elsewhere):
            return
        if request.url.startswith("http") and SUB_PATH not in request.url.partition(f":{self.host.port}")[2]:
            self.faults.append(f"A request left the site: {request.url}")

    def open(self, address=""):
        tab = self.context.new_page()
        tab.goto(address if "://" in address else self.host.url + address)
        return Tab(tab)

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        with suppress(Exception):  # a check may have killed the browser
            self.context.close()
        self.host.stop()
        assert not self.faults, self.faults
