"""A contract from a file of any kind: notes, YAML, JSON or a .zip."""

from collections.abc import Collection
from pathlib import PureWindowsPath

from .. import documents
from ..contracts.archives import is_archive
from ..contracts.contract_file import read_with_pictures
from ..pictures import Picture
from .found import NOTHING_SAID, Said, Scenario
from .reading import read_scenario
from .sniffing import is_notes

_NOTES = (".md", ".markdown")


def notes_in(data: bytes, name: str) -> str | None:
    """A file's text, if it is notes. Its contents count, not its name: people save anything as anything."""
    if is_archive(data, name):
        return None
    text = documents.decode(data)
    return text if is_notes(text) or (name.lower().endswith(_NOTES) and not text.strip()) else None


def read_any(
    data: bytes, name: str, lang: str, templates: Collection[str], said: Said = NOTHING_SAID
) -> tuple[Scenario, dict[str, Picture]]:
    """With the pictures that came with it. Only notes have lines, offers and doubts."""
    if (text := notes_in(data, name)) is None:
        contract, warnings, pictures = read_with_pictures(data, name, templates)
        return Scenario(contract, warnings=tuple(warnings)), pictures
    stem = "" if name == "-" else PureWindowsPath(name).stem
    return read_scenario(text, lang, said, name=stem, templates=templates), {}
