"""What must not cover or touch its neighbour on the GM's page."""

import pytest
from playwright.sync_api import expect

from tests.game import sheet


@pytest.fixture
def gm(evening):
    table = evening.server.client.post("/api/tables", json={"name": "Marges", "lang": "fr"}).json()
    evening.gm.page.goto(f"{evening.base}/t/{table['id']}/")
    evening.gm.page.wait_for_selector("body[data-connected]")
    return evening.gm


def test_being_on_paper_is_said_beside_the_portrait(evening, gm):
    evening.do("add", id="leon", sheet=sheet("guard", name="Léon"), player=True)
    evening.do("set_role", actor="leon", presence="paper")
    gm.sees("Sur papier", "#cast")
    gm.select("Léon")
    gm.sees("Sur papier", "#selected .sheet-head .hint")
    expect(gm.page.locator("#selected .standing .badge")).to_have_count(0)


def test_a_wounded_members_monitor_is_clear_of_its_rows_border(evening, gm):
    ids = evening.do("add", template="ganger", count=8)["ids"]  # enough for a second line
    evening.do("start_turns")
    gm.sees("Tour 1", "#turn")
    evening.do("damage", target=ids[1], amount="12P")
    wounded = gm.page.locator("#cast .members .tile:has(.states .badge) .boxes").first
    expect(wounded).to_be_visible()
    assert wounded.bounding_box()["y"] - gm.page.locator("#cast .group").bounding_box()["y"] >= 4
