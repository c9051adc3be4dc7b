"""A GM's pasted notes: what they read as, which draft they belong to, and what they make of it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import PureWindowsPath
from typing import Annotated

from pydantic import Field

from ...formats.bundled import library
from ...formats.contracts.contract_file import read_contract_file
from ...formats.contracts.drafts import ContractDraft, Row, Source, draft_of
from ...formats.contracts.repasting import merged, with_keys_of
from ...formats.scenarios import ROLES, Said, Scenario, is_notes, read_scenario
from ...formats.scenarios.lines import MAX_LINES
from ...table.engine.fields import Fields, Id, Name
from ...table.engine.text_merge import merge_text
from ...table.model.contract_ids import Identity, paired, same_name
from ...table.model.contracts import Contract
from ..keys import digest, new_id
from .edits import MAX_SEEN, TEXTS, forget_removed
from .kept_answers import ACCEPTED, LinedUp, carried_over, to_keep
from .kept_secrets import still_secret
from .known_people import KnownPeople, known_as, names_at_the_table
from .renamed_parts import Renamings
from .shelves import Shelves
from .table_people import copy_people

NEW = "new"


class Pasted(Fields):
    text: str
    name: Name = ""  # of its file
    # By a line's, an offer's or a doubt's id. An empty value takes back what was said at an earlier paste.
    said: Annotated[dict[Id, Name], Field(max_length=2 * MAX_LINES)] = {}
    into: Name = ""  # a draft, `NEW`, or nothing for the one that the notes belong to


@dataclass(frozen=True)
class ReadNotes:
    scenario: Scenario
    line_ids: dict[int, str]
    said: dict[str, str]
    title: str  # before anything was said
    drafts: dict[str, str]  # the titles of all that it could go into
    into: str  # one of them, or `NEW`
    overwrites: bool  # what the editor holds gives way, since nothing tells it from what the notes gave


def _line_ids(scenario: Scenario) -> dict[int, str]:
    """From a line's words and not its number, so that what was said of it outlasts edits elsewhere."""
    seen: Counter[str] = Counter()
    ids = {}
    for line in scenario.lines:
        seen[words := line.text.strip()] += 1
        ids[line.number] = "line-" + digest(f"{seen[words]} {words}")[:12]
    return ids


def _own_draft(scenario: Scenario, lines: set[str], drafts: Mapping[str, ContractDraft]) -> str:
    contract = scenario.contract
    if scenario.lines and not contract.id and all(line.became != "title" for line in scenario.lines):
        # Its title is a file's or a scene's, which other notes may share.
        shared = {id: len(lines & set(one.source.lines)) for id, one in drafts.items() if one.source}
        return max((id for id in shared if 2 * shared[id] > len(lines)), key=shared.__getitem__, default=NEW)
    known = {id: Identity(one.id, one.name) for id, one in drafts.items()}
    retitled = (
        id
        for id, one in drafts.items()
        if one.source and not contract.id and same_name(one.source.title) == same_name(contract.name)
    )
    return paired([Identity(contract.id, contract.name)], known).get(0) or next(retitled, NEW)


def _lined_up(
    shelves: Shelves, draft: ContractDraft, contract: Contract, said: Mapping[str, str], *, overwrites: bool
) -> LinedUp:
    live = {key: row for key, row in draft.rows.items() if not row.removed}
    earlier = draft.source.rows if draft.source and not overwrites else live
    known = earlier | {key: row for key, row in draft.rows.items() if key not in earlier}
    renamings = Renamings(said, earlier.keys() & live.keys(), library.templates(shelves.lang))
    rows = with_keys_of(known, draft_of(contract, shelves.own_templates(), new_id).rows, renamings.former)
    return LinedUp(earlier, rows, renamings.asked, renamings.undecided)


def _known_in_new(shelves: Shelves, draft: ContractDraft) -> KnownPeople:
    """A second draft of a contract becomes another contract, with no people of its own yet."""
    blank = ContractDraft()
    if all(one.id != draft.id for one in shelves.drafts().values()):
        blank.identify(draft.id, draft.name)
    return KnownPeople(shelves.table.state, blank, draft.rows)


def _with(earlier: dict[str, str], now: dict[str, str]) -> dict[str, str]:
    return {id: value for id, value in (earlier | now).items() if value}


def read(shelves: Shelves, pasted: Pasted) -> ReadNotes:
    """It changes nothing. A contract file's text is read too."""
    templates, stem = list(shelves.own_templates()), PureWindowsPath(pasted.name).stem
    present = names_at_the_table(shelves.table.state)
    if is_notes(pasted.text) or not pasted.text.strip():
        scenario = read_scenario(pasted.text, shelves.lang, name=stem, templates=templates, known=present)
    else:
        known = [*library.templates(shelves.lang), *templates]
        contract, warnings = read_contract_file(pasted.text.encode(errors="replace"), "", known)
        scenario = Scenario(contract, warnings=tuple(warnings))
    drafts, ids, title = shelves.drafts(), _line_ids(scenario), scenario.contract.name
    into = pasted.into if pasted.into in (NEW, *drafts) else _own_draft(scenario, set(ids.values()), drafts)
    source = drafts[into].source if into in drafts else None
    lines = {ids[line.number]: line for line in scenario.lines}
    earlier = source.said | still_secret(source, lines) if source else {}

    def reread(said: dict[str, str]) -> Scenario:
        roles = {number: role for number, id in ids.items() for role in ROLES if said.get(id) == role}
        accepted = frozenset(id for id, value in said.items() if value == ACCEPTED)
        told = Said(roles, said, accepted)
        return read_scenario(pasted.text, shelves.lang, told, name=stem, templates=templates, known=present)

    said = _with(earlier, pasted.said)
    if said and scenario.lines:
        scenario = reread(said)
    # An export already holds what was done in the editor.
    exported = any(scene.id for scene in scenario.contract.scenes)
    overwrites = into != NEW and (exported or source is None)
    if into != NEW:
        draft = drafts[into]
        lined = _lined_up(shelves, draft, scenario.contract, said, overwrites=overwrites)
        carried = _with(carried_over(said, scenario, lined, draft.rows), pasted.said)
        if carried != said:
            said, scenario = carried, reread(carried)
            lined = _lined_up(shelves, draft, scenario.contract, said, overwrites=overwrites)
        scenario = replace(scenario, doubts=(*(("", one) for one in lined.asked), *scenario.doubts))
        people = KnownPeople(shelves.table.state, draft, lined.rows)
    else:
        people = _known_in_new(shelves, shelves.drafted(scenario.contract))
    said = _with(people.presumed() | said | people.as_drafted(said), pasted.said)
    scenario = replace(scenario, doubts=(*scenario.doubts, *(("", one) for one in people.asked(said))))
    pieces = (one.id for question in scenario.questions for one in question.pieces)
    asked = {
        *ids.values(),
        *pieces,
        *(one.id for one in scenario.offers),
        *(one.id for _, one in scenario.doubts),
    }
    return ReadNotes(
        scenario,
        ids,
        to_keep({id: value for id, value in said.items() if id in asked or id in earlier}, asked),
        title,
        {id: one.name for id, one in drafts.items()},
        into,
        overwrites,
    )


def _joined(field: str, earlier: str, pasted: str, edited: str) -> str:
    return merge_text(earlier, pasted, edited) if field in TEXTS else pasted


def _drafted(shelves: Shelves, notes: ReadNotes) -> tuple[ContractDraft, dict[str, Row]]:
    """The draft as the notes would leave it, and the rows that they give. Nothing is saved."""
    contract = notes.scenario.contract
    if notes.into == NEW:
        draft = shelves.drafted(contract)
        people = _known_in_new(shelves, draft)
        rows = people.with_secrets_kept(notes.said)
        draft.rows = {key: row.copy() for key, row in rows.items()}
    else:
        draft = shelves.draft(notes.into)
        lined = _lined_up(shelves, draft, contract, notes.said, overwrites=notes.overwrites)
        people = KnownPeople(shelves.table.state, draft, lined.rows)
        earlier, rows = lined.earlier, people.with_secrets_kept(notes.said)
        draft.rows = {key: row.copy() for key, row in merged(earlier, rows, draft.rows, _joined).items()}
        forget_removed(draft)
    people.tie(draft, notes.said)
    return draft, rows


def public_names(shelves: Shelves, notes: ReadNotes) -> dict[tuple[str, str], str]:
    """The table or the editor may name someone otherwise than the notes do. See `known_as`."""
    return known_as(shelves.table.state, *_drafted(shelves, notes))


def save(shelves: Shelves, notes: ReadNotes, once: str) -> str:
    """Gives the draft's id. `once` identifies the request, in case it is resent."""
    if done := next((id for id, one in shelves.drafts().items() if once in one.seen), None):
        return done
    draft, rows = _drafted(shelves, notes)
    draft.source = Source(notes.title, list(notes.line_ids.values()), notes.said, rows)
    draft.seen = [*draft.seen, once][-MAX_SEEN:]
    copy_people(shelves.table.state, draft)
    return shelves.add(draft) if notes.into == NEW else shelves.put(notes.into, draft)
