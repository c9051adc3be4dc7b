"""Styles and scripts are in the same folders as Python and templates, which are never served."""

import re
from urllib.parse import urljoin

import pytest

from anarchy_table.pages.rendering.assets import PAGES, static_files
from anarchy_table.pages.rendering.styles import JOINED
from tests.hosting import Web


@pytest.mark.parametrize("path", ["dialogs.py", "common/base.html", "common", "../__init__.py"])
def test_only_what_a_browser_needs_is_served(game, path):
    assert (PAGES / path).exists()
    assert Web(game).client.get(f"/static/{path.replace('..', '%2e%2e')}").status_code == 404


def test_every_file_that_a_page_or_a_style_names_is_served(game):
    client = Web(game).client
    templates = "".join(path.read_text("utf-8") for path in PAGES.rglob("*.html"))
    named = set(re.findall(r'"(/static/[^"{]+)"', templates))
    for style in {
        *(f"styles/{name}.css" for name in JOINED),
        *(name for name in static_files() if name.endswith(".css")),
    }:
        addresses = re.findall(r'url\("?(?!data:)([\w./-]+)"?\)', client.get(f"/static/{style}").text)
        named |= {urljoin(f"/static/{style}", address) for address in addresses}
    assert any("game-icons" in address for address in named)
    assert [address for address in named if client.get(address).status_code != 200] == []


def test_joined_styles_are_not_sent_again_to_a_browser_that_has_them(game):
    client = Web(game).client
    known = {"if-none-match": client.get("/static/styles/gm.css").headers["etag"]}
    asked = [client.get(f"/static/styles/{name}.css", headers=known) for name in ("gm", "player", "other")]
    assert [reply.status_code for reply in asked] == [304, 200, 404]
