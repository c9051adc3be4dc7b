"""Attacks among places, from a phone and from the GM's page."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def split(evening):
    """The team is on the quay. One guard is next door in cover, one is further, and one is behind a wall."""
    evening.do("add_places", names="Quai - Hangar - Grue\nHangar - Bureau")
    evening.do("place", id="Bureau", enclosed=True)
    evening.do("set_role", actor=["rouille", "sauge", "octet", "durite", "sillage"], place="Quai")
    for number, place in enumerate(("Grue", "Hangar", "Bureau"), 1):
        evening.do("set_role", actor=f"vigiles-{number}", place=place)
    evening.do("take_cover", actor="vigiles-2")
    return evening


def test_the_panel_opens_on_who_can_be_reached_and_follows_them(split):
    phone = split.seat("Rouille")
    phone.tap("Pistolet lourd")
    phone.sees("Vigile 2 Hangar, Intermédiaire · à couvert", "#panel")
    phone.sees("Vigile 1 hors de portée de l’arme", "#panel .barred")
    phone.sees("Vigile 3 derrière un mur", "#panel .barred")
    # 5 + 6, +1 for her eyes, −2 for the range; 6, and 2 for cover.
    phone.sees("10 dés contre 8 dés", ".headline")
    split.do("move", actor="vigiles-2", to="Quai")
    phone.sees("12 dés contre 6 dés", ".headline")
    phone.fits()
    phone.tap("Lancer", "dialog footer")
    phone.sees("Pistolet lourd → Vigile 2", "#feed")


def test_a_group_out_of_reach_closes_in_and_attacks_in_two_taps(split):
    gm = split.gm
    gm.click(gm.page.locator("[data-dialog*=volley]").first)
    gm.sees("Se rapproche : Hangar", "#volley")
    gm.tap("Se rapprocher et attaquer")
    expect(gm.page.locator("dialog")).to_be_hidden()
    view = split.view()
    hangar = next(place for place in view["places"] if place["name"] == "Hangar")
    assert sorted(hangar["actors"]) == sorted(view["cast"][f"vigiles-{n}"] for n in (1, 2, 3))
    # They are in the log, unless one hit and waits for a reaction.
    assert "".join(one["text"] for one in view["log"] + view["actions"]).count("Pistolet lourd →") == 3
