"""Small PDFs, with no browser to print them."""

from io import BytesIO

from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

FONT = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica", "/Encoding": "/WinAnsiEncoding"}


def typeset(text):
    lines = b"".join(b"<%s> Tj T* " % line.encode("cp1252").hex().encode() for line in text.split("\n"))
    return b"BT /F 10 Tf 14 TL 20 800 Td " + lines + b"ET"


def pdf(*drawings, password=None):
    writer = PdfWriter()
    font = DictionaryObject({NameObject(key): NameObject(value) for key, value in FONT.items()})
    for drawing in drawings:
        page, stream = writer.add_blank_page(595, 842), DecodedStreamObject()
        stream.set_data(drawing)
        page.replace_contents(stream.flate_encode())
        page["/Resources"][NameObject("/Font")] = DictionaryObject({NameObject("/F"): font})
    if password is not None:
        writer.encrypt(password, "owner", algorithm="RC4-128")
    writer.write(file := BytesIO())
    return file.getvalue()
