"""Applying a contract's edits to an actor at the table, without losing changes from play, or secrets."""

from dataclasses import replace

from ....rules.sheet import Sheet
from ...engine.naming import rename
from ...engine.people import is_known
from ...model.asides import with_asides
from ...model.contracts import CastMember
from ...model.records import SHEET, Stance
from ...model.state import State
from ..roster import sheet_from
from ..sheets.sheet_merge import merge_sheets
from .load import Load


def as_they_are(state: State, id: str) -> CastMember:
    """Someone at the table, as a contract would describe them."""
    role, sheet = state.role(id), state.sheet(id)
    return CastMember(
        name=sheet.name,
        sheet=None if role.sketch else sheet,
        hidden=role.hidden,
        prompted=role.prompted,
        alias=role.alias,
        stance=role.stance,
        secret=role.secret,
        picture=role.portrait,
    )


def _has_numbers(member: CastMember) -> bool:
    return bool(member.sheet or member.adversary)


def _stance(member: CastMember) -> Stance:
    return member.stance or ("foe" if _has_numbers(member) else "neutral")


def update_person(load: Load, id: str, written: CastMember, edited: CastMember) -> None:
    state = load.play.state
    role, name, known = state.role(id), state.sheet(id).name, is_known(state, id)
    old, new = (sheet_from(load.play, one.sheet, one.adversary, one.name) for one in (written, edited))
    _update_numbers(load, id, old, new, _has_numbers(written), _has_numbers(edited))

    alias = load.merged(written.alias, edited.alias, role.alias, name)
    if known and role.alias and not alias:
        load.remark("masked", name)
        alias = role.alias
    elif role.alias and not alias:
        load.remark("unmasked", new.name)
    rename(state, id, load.renamed(old.name, new.name, name), None if alias == role.alias else alias)
    if state.role(id).alias != alias:
        load.remark("masked", new.name)

    hidden = load.merged(written.hidden, edited.hidden, role.hidden, name)
    if role.hidden and not hidden and not role.shelf:
        load.remark("hidden", name)
        hidden = True
    elif role.hidden and not hidden:
        load.remark("in_sight", name)
    # Getting numbers turns someone into a foe only if players have not met them.
    stance = role.stance if known and not edited.stance else _stance(edited)
    secret = edited.secret if role.secret == written.secret else role.secret
    state.change_role(
        id,
        hidden=hidden,
        met=role.met or (hidden and state.visible(id)),
        stance=load.merged(_stance(written), stance, role.stance, name),
        prompted=load.merged(written.prompted, edited.prompted, role.prompted, name),
        portrait=load.merged(written.picture, edited.picture, role.portrait, name),
        secret=with_asides(secret, [edited.secret] if edited.secret != written.secret else []),
    )


def _update_numbers(load: Load, id: str, old: Sheet, new: Sheet, had_any: bool, has_any: bool) -> None:
    state, current = load.play.state, load.play.state.sheet(id)
    old, new = replace(old, name=current.name), replace(new, name=current.name)
    if (old, had_any) == (new, has_any):
        return
    sheet, clashes = merge_sheets(old, new, current)
    prepared = state.role(id).prepared
    if clashes or (sheet.kind != current.kind and not prepared):
        load.remark("played", current.name)
    else:
        state.put(SHEET, id, sheet)
        state.change_role(id, sketch=not has_any and (prepared or state.role(id).sketch))
