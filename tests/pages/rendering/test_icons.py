import re
from typing import get_args
from xml.etree import ElementTree

import pytest

from anarchy_table.pages.rendering import icons
from anarchy_table.pages.rendering.assets import PAGES
from anarchy_table.pages.story import skyline
from anarchy_table.table.views.emblems import Emblem

SOURCES = "\n".join(
    path.read_text("utf-8")
    for path in PAGES.rglob("*")
    if path.suffix in (".html", ".py", ".css", ".js") and "vendor" not in path.parts
)


def test_every_icon_in_use_is_vendored():
    called = re.findall(r"""(?:\bicon\(|symbol=)["']([\w-]+)["']""", SOURCES)
    linked = re.findall(r"vendor/[\w-]+/([\w-]+)\.svg", SOURCES)
    assert called
    assert {*called, *linked, *icons.EMBLEMS.values()} - set(icons.files()) == set()
    assert set(icons.EMBLEMS) == set(get_args(Emblem))
    with pytest.raises(LookupError, match="unicorn"):
        icons.icon("unicorn")


def test_every_vendored_icon_is_in_use_and_beside_its_licence():
    assert [name for name in icons.files() if not re.search(rf"""["'/]{name}(["']|\.svg)""", SOURCES)] == []
    assert all((path.parent / "LICENSE").exists() for path in icons.files().values())
    assert len(icons.files()) == len(list(icons.VENDOR.glob("*/*.svg")))


def test_a_scene_keeps_its_skyline_and_others_differ():
    assert skyline.drawing(7) == skyline.drawing(7)
    assert len({skyline.skyline_url(name) for name in ("Le quai 9", "Le conteneur", "")}) == 3
    drawings = {skyline.drawing(city) for city in range(0, skyline.CITIES, 10)}
    assert len(drawings) == skyline.CITIES // 10
    assert all(ElementTree.fromstring(drawing).tag.endswith("svg") for drawing in drawings)
