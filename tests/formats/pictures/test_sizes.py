"""What is there to be read keeps its small print. Portraits and backdrops stay small."""

import random

import pytest
from PIL import Image

from anarchy_table.formats.contracts.contract_file import read_with_pictures
from anarchy_table.formats.pictures import prepared
from tests.pictures import lettered, likeness, opened, photo, plain, red_corner, saved, zipped


# 16 megapixels at 7:5 are 4732.9 by 3380.6, and at 1080:16000 they are 1039.2 by 15396.0.
@pytest.mark.parametrize(
    ("size", "kept"), [((7000, 5000), (4732, 3380)), ((1080, 16000), (1039, 15396)), ((1170, 7600),) * 2]
)
def test_small_print_survives_in_a_handout(size, kept):
    page = lettered(size, 24, lines=6)
    data = saved(page, "PNG")
    handout = prepared(data)
    assert opened(handout.full).size == kept
    assert likeness(page, handout.full) > 0.85
    assert likeness(page, prepared(data, use="backdrop").full) < 0.5  # so the measure can tell
    assert max(opened(handout.small).size) == 320


def test_a_photographed_handout_is_turned_and_keeps_its_pixels():
    full = prepared(photo((4032, 3024))).full
    assert (opened(full).size, red_corner(full)) == ((3024, 4032), (1, 0))


@pytest.mark.parametrize(("use", "most"), [("handout", 3_000_000), ("backdrop", 1_000_000)])
def test_a_heavy_picture_is_made_light_once_and_for_all(use, most):
    noise = Image.frombytes("RGB", (3000, 3000), random.Random(1).randbytes(27_000_000))
    full = prepared(saved(noise, "JPEG", quality=90), use=use).full
    assert most / 2 < len(full) <= most
    assert prepared(full, use=use).full == full  # as when its contract is exported, and read again


def test_a_contracts_picture_is_kept_for_its_most_demanding_use():
    contract = """
contract: Run
cast: [{id: a, name: A, picture: face.png}, {id: b, name: B, picture: wanted.png}]
scenes:
  - {name: Bar, picture: bar.png, cast: [a, b, {name: C, picture: bar.png}]}
  - {name: Lab, picture: lab.png, handouts: [{title: X, picture: lab.png}, {title: Y, picture: wanted.png}]}
  - {name: Roof, plan: roof.png}
"""
    widths = {"face.png": 1024, "bar.png": 1920, "lab.png": 3000, "wanted.png": 3000, "roof.png": 3000}
    files = dict.fromkeys(widths, plain(size=(3000, 200)))
    _, _, pictures = read_with_pictures(zipped({"run.yaml": contract, **files}), "run.zip")
    assert {name: opened(picture.full).width for name, picture in pictures.items()} == widths
