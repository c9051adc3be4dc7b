"""The marks that keep a part of a text for the GM."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anarchy_table.table.model.asides import split


@pytest.mark.parametrize(
    ("text", "public", "asides"),
    [
        (
            "He wipes a glass.\n%% He has called the police. %%\n",
            "He wipes a glass.",
            ["He has called the police."],
        ),
        ("One\n%%\ntwo\n\nthree\n%%\nFour", "One\nFour", ["two\n\nthree"]),
        ("One\n\n<!-- two -->\n\nThree", "One\n\nThree", ["two"]),
        ("A tall %%fake%% man <!--a cop-->.", "A tall man.", ["fake", "a cop"]),
        ("Meet [[Agent Kowalski|Zoé]] at [[The Pier]].", "Meet Zoé at The Pier.", ["Zoé = Agent Kowalski"]),
        ("| [[Kowalski\\|Zoé]] |", "| Zoé |", ["Zoé = Kowalski"]),
        ("A map ![[traitor.png]]", "A map", ["traitor.png"]),
        ("Rain. %% never closed\nat all", "Rain.", ["never closed\nat all"]),
        ("Rain. <!-- never closed", "Rain.", ["never closed"]),
        ("Meet [[Kowalski|Zoé %% a cop %%]]", "Meet Zoé", ["Zoé = Kowalski", "a cop"]),
        ('A <section class="secret" id="1">lie</section> told', "A told", ["lie"]),
        ('A <section class="secret">x<section>y</section>z</section>', "A", ["x<section>y</section>z"]),
        ('<section class="secret revealed">A</section>', '<section class="secret revealed">A</section>', []),
        (
            "It rains ||he lies|| hard (MJ : a trap (two men)).",
            "It rains hard.",
            ["he lies", "a trap (two men)"],
        ),
        ("Rain (gm: never closed\nFog", "Rain\nFog", ["never closed"]),
        ("| a || b || c |, the GM: (GM's call)", "| a || b || c |, the GM: (GM's call)", []),
        ("50%% off, 3 < 4, a[1] | b  ", "50%% off, 3 < 4, a[1] | b  ", []),
    ],
)
def test_what_players_read_and_what_the_gm_keeps(text, public, asides):
    assert split(text) == (public, asides)


@given(
    st.lists(
        st.sampled_from(["%%", "<!--", "-->", "[[", "]]", "|", "||", "(GM:", ")", "!", "a", "5", " ", "\n"])
    ).map("".join)
)
def test_what_is_left_has_no_aside(text):
    public, _ = split(text)
    assert split(public) == (public, [])


@pytest.mark.parametrize(
    "nest", ["[[Kowalski|" * 800 + "Zoé" + "]]" * 800, "<!" * 1400 + "<!---->" + "---->" * 1400]
)
def test_asides_nested_without_end_are_kept_for_the_gm(nest):
    public, asides = split(f"Rain. {nest} Wind.")
    assert (public, asides[-1].endswith("Wind.")) == ("Rain.", True)
