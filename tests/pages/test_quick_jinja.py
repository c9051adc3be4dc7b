"""Our Jinja draws what Jinja draws."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jinja2 import Environment, StrictUndefined, UndefinedError
from markupsafe import Markup

from anarchy_table.pages.quick_jinja import QuickEnvironment

SOURCE = """
{% macro tag(words, class="plain") %}<b class="{{ class }}">{{ words }}</b>{% endmacro %}
{% macro framed(title) %}<div title="{{ title }}">{{ caller(title) }}</div>{% endmacro %}
{% macro listed() %}{{ varargs|join(",") }}{% endmacro %}
{{ value }}{{ value if false }}{{ tag(value) }}{{ tag(tag(value), value) }}{{ tag(class=value, words=1) }}
{% call(inner) framed(value) %}{{ inner }}{% endcall %}{{ listed(value, value) }}{{ tag(value) ~ value }}
{% for one in [value] %}{{ tag(one) }}{% set block %}{{ one }}{% endset %}{{ block }}{% endfor %}
"""
STOCK = Environment(autoescape=True, undefined=StrictUndefined).from_string(SOURCE)
QUICK = QuickEnvironment(undefined=StrictUndefined).from_string(SOURCE)


class Word(str):
    pass


texts = st.text("<>&'\"aé \n{")


@settings(max_examples=200, derandomize=True)
@given(
    texts | texts.map(Markup) | texts.map(Word) | st.lists(texts) | st.integers() | st.booleans() | st.none()
)
def test_any_value_is_escaped_as_jinja_would(value):
    assert QUICK.render(value=value) == STOCK.render(value=value)


@pytest.mark.parametrize(
    "source", ["{{ nobody }}", "{% macro a(b) %}{{ b }}{% endmacro %}{{ a() }}", "{{ {}.x }}"]
)
def test_what_is_missing_is_still_an_error(source):
    with pytest.raises(UndefinedError):
        QuickEnvironment(undefined=StrictUndefined).from_string(source).render()


def test_a_key_named_like_a_method_hides_nothing():
    template = QuickEnvironment().from_string("{{ actors.sam }} {{ actors.items()|length }}")
    assert template.render(actors={"sam": "Sam", "items": "An actor"}) == "Sam 2"
