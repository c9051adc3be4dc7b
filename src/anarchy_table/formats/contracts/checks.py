"""Checks across a contract's parts: faults that no single value shows, and warnings."""

from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise

from ...rules.gaps import gap_note
from ...rules.names import fold
from ...rules.notes import Note, note
from ...table.model.contracts import MAX_CAST, CastMember, Contract
from ..sheets.shapes import shown
from .place_checks import check_places
from .shapes import MAX_ID, Mention, Reading, unknown

_NUMBERS_FROM = ("sheet", "template", "adversary")


def check(contract: Reading, templates: Collection[str] | None, *, allow_gaps: bool) -> None:
    """Note each fault at its place."""
    scenes = contract.all("scenes")
    listed = [one for scene in scenes for one in scene.all("cast")]
    members = [*contract.all("cast"), *(one for one in listed if isinstance(one, Reading))]
    hosts = [host for scene in scenes for host in scene.all("hosts")]
    for member in members:
        _check_member(member, templates)
        if not allow_gaps:
            _check_attributes(member)
    for host in hosts:
        if ("difficulty_dice" in host.values) == ("threshold" in host.values):
            both = "threshold" in host.values
            host.place.wrong("contract_file.two_difficulties" if both else "contract_file.no_difficulty")
    counters = [counter for scene in scenes for counter in scene.all("counters")]
    for parts in (members, hosts, counters, scenes, contract.all("objectives")):
        _check_ids(parts)
    for scene in scenes:
        _check_ids(scene.all("places"))
    _check_scene_names(scenes)
    check_places(contract)
    if (actors := sum(member.values.get("count") or 1 for member in members)) > MAX_CAST:
        contract.places.get("cast", contract.place).wrong("contract_file.crowd", n=actors, high=MAX_CAST)
    everyone = {id: member for member in members if (id := member.values.get("id"))}
    for one in listed:
        if isinstance(one, Mention) and one.id not in everyone:
            unknown(one.place, "contract_file.nobody", one.id, everyone)
    for member in members:
        _check_owner(member, everyone)


def _check_member(member: Reading, templates: Collection[str] | None) -> None:
    sources = sum(map(member.gives, _NUMBERS_FROM))
    if sources > 1:
        member.place.wrong("contract_file.two_sources")
    if not sources and not member.gives("name") and not member.gives("person"):
        member.place.wrong("contract_file.nameless")
    if member.values.get("player"):
        member.places["player"].wrong("contract_file.player")
    template = member.values.get("template")
    if template and templates is not None and template not in templates:
        unknown(member.places["template"], "contract_file.no_template", template, templates)


def _check_attributes(member: Reading) -> None:
    """Someone cast from the table is skipped: their copy is checked only if it has to be made."""
    sheet = None if member.gives("person") else member.values.get("sheet")
    if sheet and (found := gap_note(sheet, member.values.get("name") or "")):
        member.places["sheet"].wrong(found.key, **found.values)


def _check_ids(parts: Iterable[Reading]) -> None:
    taken: set[str] = set()
    for part in parts:
        if id := part.values.get("id"):
            # A group's members are numbered from its id.
            count = part.values.get("count") or 1
            ids = [id, *(f"{id}-{n}" for n in range(1, count + 1) if count > 1)]
            if clash := next((one for one in ids if one in taken), None):
                part.places["id"].wrong("contract_file.id_twice", value=clash)
            elif len(ids[-1]) > MAX_ID:
                part.places["id"].wrong("sheet.too_long", high=MAX_ID - len(f"-{count}"))
            taken.update(ids)


def _check_scene_names(scenes: Iterable[Reading]) -> None:
    taken: set[str] = set()
    for scene in scenes:
        if name := scene.values.get("name"):
            if (folded := fold(name)) in taken:
                scene.places["name"].wrong("contract_file.scene_twice", value=name)
            taken.add(folded)


def _check_owner(member: Reading, everyone: dict[str, Reading]) -> None:
    if not (id := member.values.get("owner")):
        return
    place, owner = member.places["owner"], everyone.get(id)
    if owner is None:
        unknown(place, "contract_file.nobody", id, everyone)
    elif owner.gives("owner"):
        place.wrong("contract_file.owned_owner", value=id)
    elif (owner.values.get("count") or 1) > 1:
        place.wrong("contract_file.group_owner", value=id)


def members_of(contract: Contract) -> list[CastMember]:
    """The contract's own cast, then those who are in one scene only."""
    passing = (one for scene in contract.scenes for one in scene.cast if isinstance(one, CastMember))
    return [*contract.cast, *passing]


def contract_warnings(contract: Contract) -> list[Note]:
    """What is allowed, and probably not meant."""
    return list(_warnings(contract))


def _warnings(contract: Contract) -> Iterator[Note]:
    if not contract.scenes:
        yield note("contract_file.no_scenes")
    called = {one for scene in contract.scenes for one in scene.cast if isinstance(one, str)}
    for member in contract.cast:
        if contract.scenes and member.id not in called:
            name = _true_name(member) or member.id or member.template or member.adversary
            yield note("contract_file.in_no_scene", name=name)
    for cues in (contract.cues, *(scene.cues for scene in contract.scenes)):
        for first, second in pairwise(cues):
            if first[:1].isupper() and first[-1:].isalnum() and second[:1].islower():
                yield note("contract_file.cut_cue", first=shown(first), second=shown(second))


def _true_name(member: CastMember) -> str:
    return member.name or (member.sheet.name if member.sheet else "")
