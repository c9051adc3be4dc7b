import pytest
from hypothesis import given
from hypothesis import strategies as st

from anarchy_table.table.engine.text_merge import merge_text


@pytest.mark.parametrize(
    ("base", "typed", "current", "merged"),
    [
        ("a\nb", "A\nb", "a\nB", "A\nB"),
        ("a\nb", "a\nB", "A\nb", "A\nB"),
        ("a", "a\nmine", "a\ntheirs", "a\ntheirs\nmine"),
        ("", "mine", "theirs", "theirs\nmine"),
        ("pay 5", "pay 50", "pay 500", "pay 500\npay 50"),
        ("a\nb\nc", "a\nc", "a\nb\nc\nd", "a\nc\nd"),
        ("a\nb\nc", "a\nc", "a\nb!\nc", "a\nb!\nc"),
        ("a\nb", "a!\nb", "a\r\nb", "a!\nb"),
    ],
)
def test_both_sides_changes_are_kept_once(base, typed, current, merged):
    assert merge_text(base, typed, current) == merged
    assert merge_text(base, typed, merged) == merged


texts = st.lists(st.sampled_from(["", "a", "b", "c", "d", "e", "f"]), max_size=6)


@given(texts, texts, texts)
def test_no_new_line_is_lost(base, typed, current):
    base, typed, current = ("\n".join(lines) for lines in (base, typed, current))
    new = {*typed.split("\n"), *current.split("\n")} - {*base.split("\n"), ""}
    assert new <= set(merge_text(base, typed, current).split("\n"))
