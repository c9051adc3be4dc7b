"""What a Foundry actor says only in words: its GM's notes, and effects with no modifier."""

import pytest

from anarchy_table.formats.sheets.sheet_file import write_sheet
from anarchy_table.rules.sheet import Effect
from tests.formats.foundry.foundry_actors import character, dice, item, one
from tests.game import Game, seat


@pytest.mark.parametrize(
    "description", ["<p>Coursière.</p>", "<p>Coursière.</p><section class='secret'>Vendue"]
)
def test_gm_notes_go_to_the_gms_notes(description):
    actor = character(item("gear", "Bague", gmnotes="<p>Un mouchard.</p>"))
    notes = '<p>Taupe à 100%%.</p><section class="secret"><p>Pour Ares.</p></section><p>Depuis mai.</p>'
    actor["system"] |= {"description": description, "gmnotes": notes}
    game = Game()
    game.do("add", id="lark", player=True, sheet=write_sheet(one(actor).sheet))
    assert game.table.state.sheet("lark").description == "Coursière."
    for words in ("Taupe", "Pour Ares.", "Depuis mai.", "Bague : Un mouchard."):
        assert words in game["lark"]["secret"]
        assert words not in str(game.view(seat("lark")))


def totem(text):
    quality = item("quality", "Totem", description=text, modifiers=[dice("tracking")], positive=True)
    return one(character(quality))


def test_an_effect_that_is_only_in_the_text_is_offered_beside_the_modifier():
    found = totem("<p>+1 dé en Pistage, 1 relance en Survie</p>")
    pool, reroll = Effect(dice=1, applies_to=("tracking",)), Effect(rerolls=1, applies_to=("survival",))
    assert found.sheet.traits[0].effects == (pool,)
    assert [one.effects for one in found.suggestions] == [(reroll,)]
    assert found.taking([0]).traits[0].effects == (pool, reroll)


@pytest.mark.parametrize("text", ["+1 dé en Pistage", "+1 dé", '<section class="secret">Armure +3</section>'])
def test_what_a_modifier_gives_or_a_secret_says_is_not_offered(text):
    assert totem(text).suggestions == ()
