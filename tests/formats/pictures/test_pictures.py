import random
import sys

import pytest
from PIL import Image, ImageCms, PngImagePlugin

from anarchy_table.formats.contracts.contract_file import read_with_pictures
from anarchy_table.formats.pictures import MAX_BYTES, can_scale, checked, prepared
from anarchy_table.rules.errors import Problem
from anarchy_table.text import tell
from tests.pictures import HEIC, PRIVATE, SVG, claiming, opened, photo, plain, red_corner, saved, zipped


@pytest.fixture(params=["with Pillow", "without"])
def anywhere(request, monkeypatch):
    if request.param == "without":
        monkeypatch.setitem(sys.modules, "PIL", None)
    assert can_scale() == (request.param != "without")


def test_a_12_megapixel_photo_is_turned_and_scaled():
    picture = prepared(photo((4032, 3024)), use="backdrop")
    assert (opened(picture.full).size, opened(picture.small).size) == ((1440, 1920), (240, 320))
    assert [dict(opened(data).getexif()) for data in (picture.full, picture.small)] == [{}, {}]
    assert red_corner(picture.full) == red_corner(picture.small) == (1, 0)


PHOTOS = {
    (format, turn): photo(format=format, orientation=turn)
    for format in ("JPEG", "PNG", "WEBP")
    for turn in range(1, 9)
}
CORNERS = {key: red_corner(data) for key, data in PHOTOS.items()}


@pytest.mark.parametrize("read", [prepared, checked])
def test_every_orientation_shows_upright_and_nothing_else_stays(read):
    for key, data in PHOTOS.items():
        full = read(data).full
        assert red_corner(full) == CORNERS[key], key
        assert PRIVATE in data
        assert PRIVATE not in full
        assert set(opened(full).getexif()) <= ({0x0112} if read is checked else set())


def chatty():
    red, notes = Image.new("RGB", (40, 30), "red"), PngImagePlugin.PngInfo()
    notes.add_text("Comment", PRIVATE.decode())
    frames = {"save_all": True, "append_images": [Image.new("RGB", (40, 30), "blue")]}
    return [
        saved(red, "JPEG", comment=PRIVATE, xmp=PRIVATE, icc_profile=PRIVATE) + PRIVATE,
        saved(red, "JPEG", comment=PRIVATE, progressive=True, restart_marker_blocks=1),
        saved(red.convert("CMYK"), "JPEG", comment=PRIVATE),
        saved(red, "MPO", comment=PRIVATE, **frames),
        saved(red, "PNG", pnginfo=notes) + PRIVATE,
        saved(red.convert("P"), "PNG", pnginfo=notes, **frames),
        saved(red, "WEBP", xmp=PRIVATE, lossless=True) + PRIVATE,
        saved(red, "WEBP", xmp=PRIVATE, **frames),
        saved(red, "GIF", comment=PRIVATE, **frames),
    ]


@pytest.mark.parametrize("read", [prepared, checked])
def test_comments_and_trailers_go_and_the_picture_stays(read):
    for data in chatty():
        full = read(data).full
        assert (PRIVATE in data, PRIVATE in full) == (True, False)
        assert opened(full).convert("RGB").getpixel((20, 15)) == pytest.approx((255, 0, 0), abs=8)
        # So an export that is imported again adds no file.
        assert checked(full).full == full


def test_transparency_and_16_bits_survive_scaling():
    ghost = opened(
        prepared(saved(Image.new("RGBA", (2000, 20), (255, 0, 0, 100)), "PNG"), use="backdrop").full
    )
    assert (ghost.width, ghost.getpixel((5, 5))[3]) == (1920, 100)
    grey = opened(prepared(saved(Image.new("I;16", (2000, 20), 0x8000), "PNG"), use="backdrop").full)
    assert grey.getpixel((5, 5)) == pytest.approx((128, 128, 128), abs=2)


def test_what_a_page_has_scaled_is_not_compressed_again():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    data = saved(Image.effect_noise((600, 400), 40).convert("RGB"), "JPEG", icc_profile=srgb)
    assert opened(prepared(data).full).tobytes() == opened(data).tobytes()


def test_without_pillow_the_senders_small_version_is_kept_if_it_is_small(monkeypatch):
    full, small, large = plain(size=(900, 900)), plain(size=(320, 320)), plain(size=(321, 320))
    monkeypatch.setitem(sys.modules, "PIL", None)
    assert (prepared(full, small).small, prepared(full).small) == (small, full)
    for bad in (large, SVG):
        with pytest.raises(Problem):
            prepared(full, bad)


BAD = {
    "empty": [b""],
    "heic": [HEIC],
    "svg": [SVG],
    "unknown_format": [b"%PDF-1.7", b"<html>", plain(format="BMP"), plain(format="TIFF")],
    "too_heavy": [plain() + bytes(MAX_BYTES)],
    "too_many_pixels": [
        claiming(9000, 9000),
        claiming(16_001, 1),
        plain(format="JPEG").replace(b"\x08\x00\x1e\x00\x28", b"\x08\x7f\x00\x7f\x00"),
        plain(format="GIF").replace(b",\0\0\0\0\x28\0\x1e\0", b",\0\0\0\0\xff\xff\xff\xff"),
        plain(format="WEBP").replace(b"\x2a\x28\0\x1e\0", b"\x2a\xff\x3f\xff\x3f"),
    ],
    "damaged": [claiming(0, 5), *(plain(format=format)[:-14] for format in ("JPEG", "PNG", "WEBP", "GIF"))],
}


@pytest.mark.parametrize("fault", BAD)
def test_a_bad_file_is_named_before_it_is_decoded(fault, anywhere, monkeypatch):
    monkeypatch.setattr(Image, "open", lambda *_, **__: pytest.fail("It was decoded."))
    for data in BAD[fault]:
        with pytest.raises(Problem) as failure:
            prepared(data)
        assert failure.value.note.key == f"picture.{fault}"


@pytest.mark.filterwarnings("ignore:::PIL")
def test_any_damage_gives_a_picture_or_a_message():
    rng, outcomes = random.Random(1), set()
    for sound in [*chatty(), *PHOTOS.values()] * 40:
        data = bytearray(sound)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(data))
            data[at : at + rng.randint(0, 2)] = rng.choice([b"", b"\0", b"\xff", rng.randbytes(2)])
        try:
            opened(prepared(bytes(data)).small).load()
            outcomes.add("read")
        except Problem as problem:
            outcomes.add(problem.note.key)
    assert {"read", "picture.damaged"} <= outcomes


def in_a_zip(names, files):
    cast = "".join(f"\n- {{name: N{place}, image: '{name}'}}" for place, name in enumerate(names))
    data = zipped(
        {"run/run.yaml": f"contract: Run\nscenes:\n- name: Bar\n  cast:{cast.replace('- ', '  - ')}", **files}
    )
    _, notes, pictures = read_with_pictures(data, "run.zip")
    colours = {name: opened(picture.full).getpixel((0, 0)) for name, picture in pictures.items()}
    return colours, [tell("en", note) for note in notes]


def test_a_zips_pictures_are_found_as_people_name_them():
    files = {
        "run/a/x.png": plain("red"),
        "run/b/x.png": plain("blue"),
        "run/art/De\u0301cor.PNG": plain("lime"),
    }
    assert in_a_zip(["a/x.png", ".\\b\\X.png", "décor.png"], files) == (
        {"a/x.png": (255, 0, 0), ".\\b\\X.png": (0, 0, 255), "décor.png": (0, 255, 0)},
        [],
    )


def test_a_zips_faulty_pictures_are_warnings_and_the_rest_comes():
    files = {"a/x.png": plain(), "b/x.png": plain(), "me.heic": HEIC, "ok.png": plain("red"), "more.png": b""}
    colours, warnings = in_a_zip(["x.png", "me.heic", "lost.jpg", "ok.png"], files)
    assert colours == {"ok.png": (255, 0, 0)}
    assert [warning[:38] for warning in warnings] == [
        "Several pictures are called “x.png”: a",
        "me.heic: This photo is in HEIC format,",
        "Missing pictures: lost.jpg. Put them i",
        "Pictures left out, which the contract ",
    ]
