"""The bytes that a phone receives on its first load, headers, font and first push included."""

import random
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.live import command
from scripts import browser as chromium
from tests.browser.conftest import FLAGS
from tests.browser.screens import PHONE, Evening
from tests.hosting import Server

with (
    tempfile.TemporaryDirectory() as scratch,
    Server(Path(scratch) / "data", "--pier") as server,
    sync_playwright() as playwright,
):
    evening, rng = (
        Evening(playwright.chromium.launch(executable_path=chromium.find(), args=FLAGS), server),
        random.Random(1),
    )
    for number in range(25):
        evening.do(**command(number, rng))
    # The rigger has three sheets, so hers is the heaviest page.
    key = server.client.post(evening.api + "seats", json={"actor": "durite"}).json()["key"]
    page = evening.screen(PHONE, "about:blank").page
    network, http, pushed = page.context.new_cdp_session(page), [], []
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda event: http.append(event["encodedDataLength"]))
    network.on(
        "Network.webSocketFrameReceived",
        lambda event: pushed.append(len(event["response"]["payloadData"].encode())),
    )
    page.goto(f"{evening.gm.page.url}enter?key={key}")
    page.wait_for_selector("body[data-connected]")
    page.wait_for_timeout(1000)
    http = [size for size in http if size]  # an icon inside a style sheet is no request
    files, push = sum(http) / 1000, sum(pushed) / 1000
    print(f"{len(http)} files, {files:.0f} kB; first push {push:.0f} kB; {files + push:.0f} kB in all")
