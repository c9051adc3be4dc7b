"""Markdown as it is typed by someone who does not know it."""

import pytest

from anarchy_table.pages.rendering.markdown import markdown


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("- a\n- b\nThey fled.", "<ul><li>a</li><li>b</li></ul><p>They fled.</p>"),
        ("1. a\nThey fled.", "<ol><li>a</li></ol><p>They fled.</p>"),
        ("- a\n  - b\nThey fled.", "<ul><li>a<ul><li>b</li></ul></li></ul><p>They fled.</p>"),
        ("- a\nThey fled.\n- b", "<ul><li>a</li></ul><p>They fled.</p><ul><li>b</li></ul>"),
        ("- a\n  and more", "<ul><li>a<br />and more</li></ul>"),
        ("a\nb", "<p>a<br />b</p>"),
    ],
)
def test_a_line_under_a_list_joins_its_last_item_only_if_indented(text, drawn):
    assert markdown(text).replace("\n", "") == f'<div class="prose">{drawn}</div>'
