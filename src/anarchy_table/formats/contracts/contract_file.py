"""Reading and writing contracts."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ...rules.errors import Invalid
from ...rules.notes import Note, note
from ...table.model.contracts import CastMember, Contract, PlannedScene
from ...table.model.planned_places import PlaceFinder
from .. import documents
from ..pictures import Picture, kind_of
from ..sheets.shapes import Place, Remark
from ..sheets.sheet_file import BadSheet
from .archives import Unpacked, is_archive, pack, unpack
from .checks import check, contract_warnings, members_of
from .pictures import file_names, gathered, with_pictures
from .shapes import CONTRACT, FORMAT, TOO_ELABORATE


class BadContract(BadSheet):
    """Every fault of a contract at once, in the order of their lines."""

    def __init__(self, remarks: Sequence[Remark]) -> None:
        super().__init__(sorted(remarks, key=lambda remark: remark.line))
        self.note = note("contract_file.bad", n=len(remarks))


def read_contract(
    data: object,
    templates: Collection[str] | None = None,
    *,
    allow_gaps: bool = False,
    allow_elaborate: bool = False,
) -> Contract:
    """From parsed data. With `templates`, any other template's id is a fault.

    One that was stored may have sheets that lack an attribute: `allow_gaps` opens it all the same.
    So does `allow_elaborate`, for its texts.
    """
    if not isinstance(data, dict):
        raise Invalid("contract_file.not_a_contract")
    place = Place(line=getattr(data, "line", 0))
    reading = CONTRACT.read(data, place)
    check(reading, templates, allow_gaps=allow_gaps)
    if faults := [one for one in place.problems if not (allow_elaborate and one.note.key == TOO_ELABORATE)]:
        raise BadContract(faults)
    return _with_returning_cast(reading.built())


def _with_returning_cast(contract: Contract) -> Contract:
    """Move someone who is described in one scene and named in another to the contract's own cast.

    Its members' places go to the scenes.
    """
    called = {one for scene in contract.scenes for one in scene.cast if isinstance(one, str)}
    returning = [member for member in members_of(contract)[len(contract.cast) :] if member.id in called]

    def by_id(one: str | CastMember) -> str | CastMember:
        return one.id if isinstance(one, CastMember) and one.id in called else one

    def positions(scene: PlannedScene) -> dict[str, str]:
        finder = PlaceFinder(scene.places)
        usual = (one for one in contract.cast if one.id in scene.cast)
        described = (one for one in scene.cast if isinstance(one, CastMember) and one.id in called)
        placed = (one for one in (*usual, *described) if finder.index(one.place) is not None)
        return {**{one.id: one.place for one in placed}, **scene.positions}

    scenes = tuple(
        replace(scene, cast=tuple(map(by_id, scene.cast)), positions=positions(scene))
        for scene in contract.scenes
    )
    cast = tuple(replace(member, place="") for member in (*contract.cast, *returning))
    return replace(contract, cast=cast, scenes=scenes)


def read_contract_file(
    data: bytes, name: str, templates: Collection[str] | None = None
) -> tuple[Contract, list[Note]]:
    """YAML, JSON or a .zip; with its warnings."""
    contract, warnings, _ = read_with_pictures(data, name, templates)
    return contract, warnings


def read_with_pictures(
    data: bytes, name: str, templates: Collection[str] | None = None
) -> tuple[Contract, list[Note], dict[str, Picture]]:
    """The same, and the pictures that came with it, by the names that it gives them."""
    found = unpack(data) if is_archive(data, name) else Unpacked(data, {}, [])
    contract = read_contract(_only_document(found.contract), templates)
    pictures, about_pictures = gathered(contract, found.pictures)
    warnings = [*contract_warnings(contract), *about_pictures]
    if found.others:
        warnings.append(note("contract_file.files_left", names=file_names(found.others)))
    return contract, warnings, pictures


def _only_document(data: bytes) -> object:
    try:
        first, *others = documents.parse(documents.decode(data))
    except Invalid as problem:
        # The usual message asks for a sheet.
        if problem.note.key == "error.empty_file":
            raise Invalid("contract_file.empty") from None
        raise
    if others:
        raise Invalid("contract_file.several")
    return first


def write_contract(contract: Contract) -> dict[str, Any]:
    return {"format": FORMAT, **CONTRACT.write(contract)}


def contract_yaml(contract: Contract) -> str:
    return documents.as_yaml(write_contract(contract))


def contract_zip(contract: Contract, pictures: Mapping[str, Picture]) -> bytes:
    """`pictures` are by id. In the file they are numbered."""
    numbered = enumerate(pictures.items(), 1)
    paths = {id: f"pictures/{number:02}.{kind_of(picture.full)}" for number, (id, picture) in numbered}
    text = contract_yaml(with_pictures(contract, lambda id: paths.get(id, id)))
    return pack((("contract.yaml", text.encode()), *((paths[id], one.full) for id, one in pictures.items())))
