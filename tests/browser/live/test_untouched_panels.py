"""For every offer of every sheet, an untouched panel does what the bare command does."""

import json
import random
from dataclasses import replace
from urllib.parse import urlsplit

import pytest

from anarchy_table.pages.dialogs import panel
from anarchy_table.pages.rendering.reader import Reader
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.rules.errors import Problem
from anarchy_table.rules.ruleset import OPTIONS
from anarchy_table.table.engine.decide import decide
from anarchy_table.table.model.sight import GM
from anarchy_table.table.views.actor_view import gm_sheet
from tests.game import seat
from tests.hosting import Web
from tests.moves import full_cast

READ = """async (panels) => {
  const { command } = await import("/static/common/dialogs.js");
  const forms = panels.map((html) => new DOMParser().parseFromString(html, "text/html").forms.panel);
  return JSON.stringify(forms.map((form) => form.querySelector("#roll") && command(form)));
}"""
# What the panel shows picked, and a bare command has to be told.
PICKED = ("target", "host", "type", "spell")


def outcome(table, viewer, command):
    table.fate.rng = random.Random(3)
    world = replace(table._world(), new_id=lambda: "new", now="")
    try:
        decision = decide(table.state, table.parse(command, viewer), viewer, world)
    except Problem as problem:
        return problem.note
    return decision.result, decision.entries


@pytest.mark.parametrize("on", [False, True])
def test_every_offer(browser, on):
    game = full_cast(**dict.fromkeys(OPTIONS, on))
    game.do("start_turns", order=["mage"])
    table, web = game.table, Web(game)
    cases = [
        (viewer, offer.command | aim)
        for id in table.state.on_stage()
        for offer in gm_sheet(table.state, id)["offers"]
        if offer.section not in ("untrained", "attributes") or id == "sam"
        for viewer in ([GM, seat(table.state.master(id))] if table.state.on_team(id) else [GM])
        for aim in ([{}, {"target": ["sam"]}] if offer.command["do"] == "cast" else [{}])
    ]

    def serve(route):
        reply = web.client.get(urlsplit(route.request.url).path)
        route.fulfill(content_type=reply.headers["content-type"], body=reply.content)

    with web.client, browser.new_context() as context:
        page = context.new_page()
        page.route("**/*", serve)
        page.goto("http://table.test/odds")
        panels = [panel(Reader(table, viewer, Look("fr")), command) for viewer, command in cases]
        sent = json.loads(page.evaluate(READ, panels))
    rolled = [(*case, read) for case, read in zip(cases, sent, strict=True) if read]
    assert len(rolled) > 100
    for viewer, command, read in rolled:
        bare = {name: read[name] for name in PICKED if name in read} | command | {"hold": "auto"}
        assert outcome(table, viewer, read) == outcome(table, viewer, bare), read
