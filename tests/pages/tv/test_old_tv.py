"""What the TV's pages load keeps to what Chromium 76 knows. `scripts/check.py old-tv` runs them in one."""

import posixpath
import re

import pytest

from anarchy_table.pages.rendering.assets import PAGES

NEWER_SCRIPT = re.compile(
    r"\?\.|\?\?|\|\|=|&&=|^await |\bstatic |#\w+\(|:is\(|:has\("
    r"|\.(at|replaceAll|replaceChildren|findLast|toSorted|hasOwn)\(|structuredClone",
    re.MULTILINE,
)
NEWER_STYLE = re.compile(
    r":(is|where|has)\(|:not\([^)]*[, ]|\binset:|(margin|padding)-(block|inline):|\ddv[hw]|&"
)


def loaded_by(script):
    source = re.sub(r"/\*.*?\*/|// [^\n]*", "", (PAGES / script).read_text("utf-8"), flags=re.DOTALL)
    yield script, source
    for imported in re.findall(r'^import [^;]*"(\.[^"]+)";', source, re.MULTILINE):
        yield from loaded_by(posixpath.normpath(f"{script}/../{imported}"))


@pytest.mark.parametrize("page", ["tv/tv.html", "tv/tv_code.html"])
def test_no_script_of_the_tv_is_too_new(page):
    template = (PAGES / page).read_text("utf-8")
    assert "{% block scripts %}" in template  # or it would get those of every other page
    scripts = re.findall(r'type="module" src="/static/([^"]+)"', template)
    sources = {name: source for script in scripts for name, source in loaded_by(script)}
    assert "common/dom.js" in sources
    sources |= loaded_by("places/plan.js")  # fetched once a scene has places
    assert {
        name: found[0] for name, source in sources.items() if (found := NEWER_SCRIPT.search(source))
    } == {}


@pytest.mark.parametrize("styles", ["tv/tv.css", "places/plan.css"])
def test_no_style_of_the_tv_is_too_new(styles):
    assert NEWER_STYLE.search((PAGES / styles).read_text("utf-8")) is None
