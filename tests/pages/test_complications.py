import html

from anarchy_table.formats.bundled import library
from tests.hosting import Web


def test_only_the_gm_is_offered_ideas_and_only_when_a_die_asks(game):
    web = Web(game.add("sam"))
    game.do("award", actor="sam", anarchy=2)
    game.do("test", actor="sam", skill="athletics", spend=["take_risk"], hits=1, risk_face=3)
    assert "dialog/complication" not in web.get(game.gm_key, "").text
    game.do("test", actor="sam", skill="athletics", spend=["take_risk"], hits=1, risk_face=1)
    assert "dialog/complication" in web.get(game.gm_key, "").text
    assert "dialog/complication" not in web.get(web.seat("sam"), "").text


def test_a_blow_gets_three_ideas_for_a_fight(game):
    page = html.unescape(Web(game).get(game.gm_key, "dialog/complication?fight=1&lang=en").text)
    assert sum(idea in page for idea in library.bundled("complications", "en")["fight"]) == 3
