import sys

import pytest

from anarchy_table.formats import documents, pdfs
from anarchy_table.formats.scenarios.files import read_any
from anarchy_table.formats.sheet_import.actor_files import explain, read_file
from anarchy_table.rules.errors import Problem
from tests.formats.pdf_files import pdf, typeset

BLOCK = "Fanal\nFOR 3 AGI 4 VOL 5 LOG 3 CHA 2 CHC 2\nCompétences : Furtivité 4, Survie 2\nArmes : Gourdin 4E"


def refusal(data):
    with pytest.raises(Problem) as raised:
        read_file(data, "sheet.pdf")
    return explain("en", raised.value)


@pytest.mark.parametrize("password", [None, ""])
def test_a_pdf_reads_as_its_text_would(password):
    second = BLOCK.replace("Fanal", "Vrille")
    sheets = [
        found.sheet for found in read_file(pdf(typeset(BLOCK), typeset(second), password=password)).found
    ]
    assert sheets == [found.sheet for found in read_file(f"{BLOCK}\n{second}".encode()).found]
    assert [(sheet.name, sheet.skills["stealth"]) for sheet in sheets] == [("Fanal", 4), ("Vrille", 4)]


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: pdf(b"0 0 500 800 re f"), "probably a scan"),
        (lambda: pdf(typeset("Page 1"), typeset("Page 2")), "probably a scan"),
        (lambda: pdf(typeset(BLOCK), password="secret"), "is protected"),
        (lambda: pdf(*[typeset(BLOCK)] * 51), "more than 50 pages"),
        (lambda: pdf(typeset(BLOCK)) + b" " * documents.MAX_BYTES, "larger than 5 MB"),
        (lambda: pdf(b" " * (pdfs.MAX_STREAM + 1000)), "too much in it"),
        (lambda: pdf(typeset(BLOCK))[:300], "is damaged"),
    ],
)
def test_what_cannot_be_read_is_refused_plainly(make, words):
    assert words in refusal(make())


def test_reading_stops_when_its_time_is_spent(monkeypatch):
    monkeypatch.setattr(pdfs, "MAX_SECONDS", -1)
    assert "too much in it" in refusal(pdf(typeset(BLOCK)))


def test_an_edition_without_the_library_says_so(monkeypatch):
    data = pdf(typeset(BLOCK))
    monkeypatch.setitem(sys.modules, "pypdf", None)
    assert "does not read PDFs" in refusal(data)


def test_a_scenario_opens_from_a_pdf():
    notes = "Le dernier tram\nScène 1 : Le quai\nIl pleut sur le quai désert.\nScène 2 : La rame\nElle part."
    read = [read_any(data, "tram", "fr", ())[0].contract for data in (pdf(typeset(notes)), notes.encode())]
    assert read[0] == read[1]
    assert [scene.name for scene in read[0].scenes] == ["Le quai", "La rame"]
