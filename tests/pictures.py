"""Pictures as cameras and editors write them, made and read with Pillow."""

import io
import struct
import zipfile
import zlib

from PIL import Image, ImageDraw, ImageFont, ImageOps

from anarchy_table.formats.pictures import prepared
from anarchy_table.table.model.sight import GM

PRIVATE = b"Taken at 12 rue Morgue"
HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + b"\0\0\0\x14ispe\0\0\0\0\0\0\x0f\xc0\0\0\x0b\xd0"
SVG = b'<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>'


def saved(image, format, **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def plain(colour="teal", size=(40, 30), format="PNG"):
    return saved(Image.new("RGB", size, colour), format)


def photo(size=(64, 48), format="JPEG", orientation=6, **options):
    """Blue, with a red corner at the top left as it is stored, and a place in its metadata."""
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0] // 2, size[1] // 2))
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = orientation, PRIVATE.decode()
    exif.get_ifd(0x8825)[2] = (48.0, 51.0, 24.0)
    return saved(image, format, exif=exif, **options)


def claiming(width, height):
    """A PNG of a few bytes whose header asks for this many pixels."""
    data = plain()
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def opened(data):
    return Image.open(io.BytesIO(data))


def red_corner(data):
    """Where a viewer that obeys the orientation shows it, as (right, bottom)."""
    image = ImageOps.exif_transpose(opened(data)).convert("RGB")
    spots = {
        (x, y): (image.width * (1 + 2 * x) // 4, image.height * (1 + 2 * y) // 4)
        for x in (0, 1)
        for y in (0, 1)
    }
    (corner,) = (corner for corner, spot in spots.items() if image.getpixel(spot)[0] > 128)
    return corner


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def kept(table, colour="teal", by=GM):
    """The id of a new picture at this table."""
    return table.picture_access.add(prepared(plain(colour)), by)


def lettered(size, letters, lines=None):
    """A page of small print, with letters this many pixels high. It is filled, or has that many lines."""
    image = Image.new("RGB", size, "white")
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(letters)
    text = "Salle des serveurs B-17, code 4471, ronde 23 h 40. "
    text *= 1 + int(size[0] / pen.textlength(text, font))
    for line, top in list(enumerate(range(letters, size[1], 2 * letters)))[:lines]:
        pen.text((letters, top), f"{line + 1}. {text}", "black", font)
    return image


def likeness(original, data):
    """The share of the ink at its top left that is where it was, once brought back to its first size."""
    kept = opened(data).convert("L")
    box = (0, 0, min(original.width, 900), 300)
    within = tuple(edge * kept.width / original.width for edge in box)
    pair = original.crop(box).convert("L"), kept.resize(box[2:], Image.Resampling.BICUBIC, within)
    was, now = ({at for at, level in enumerate(one.tobytes()) if level < 128} for one in pair)
    return len(was & now) / len(was | now)
