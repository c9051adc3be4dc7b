"""The character builder, which is also the editor of any sheet."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import quote, urlencode

from ...formats.bundled import catalogue, library
from ...formats.bundled.catalogue import Entry
from ...formats.sheets.shapes import Remark
from ...formats.sheets.sheet_file import BadSheet, read_sheet, remark_text, write_sheet
from ...formats.stored import compact
from ...rules.actor import Actor
from ...rules.advancement import origins, renames
from ...rules.errors import Invalid
from ...rules.gaps import gap_note
from ...rules.pools import usual_attribute
from ...rules.ruleset import Ruleset
from ...rules.sheet import Sheet
from ...rules.skills import ROLL_TAGS, SKILLS, Attribute, Defense
from ...table.engine.command import RawCommand
from ...table.model.sight import Viewer
from ...table.views.offers import ShownOffer, defenses, offers
from ...text import catalog, tell
from ..rendering.context import Context
from ..rendering.templates import Look, render
from . import builder_lines, drafts, typed_lines
from .resuming import Work, editable

# The builder shows one of these at a time, or them all.
PARTS = ("identity", "attributes", "skills", "amps", "kit", "story", "review")


def check_nothing_is_left(work: Work) -> None:
    if loose := drafts.loose_lines(drafts.tidied(work.draft)):
        raise Invalid("builder.loose", text=loose[0][:80])


def command(work: Work, viewer: Viewer) -> RawCommand:
    """What saving sends, once the work is up to date with the sheet. A player's goes to the GM."""
    sheet = work.sheet()
    saving: RawCommand
    if work.actor:
        saving = {"do": "edit", "actor": work.actor, "sheet": editable(sheet)}
    else:
        saving = {
            "do": "add",
            "join_order": True,
            "player": work.player and sheet.kind == "character",
            "sheet": write_sheet(sheet),
        }
    return saving if viewer.gm else {"do": "ask", "command": saving}


def _readable(mapping: drafts.BuilderDraft) -> tuple[Sheet | None, list[Remark]]:
    """The sheet and its faults. While a row is unfinished, the figures leave that row out."""
    try:
        return read_sheet(mapping), []
    except BadSheet as failure:
        remarks = list(failure.remarks)
    spoilt = {tuple(remark.path.split(".")[:2]) for remark in remarks}
    rest = {key: value for key, value in mapping.items() if (key,) not in spoilt}
    for name in drafts.NAMED:
        rest[name] = [row for n, row in enumerate(rest.get(name, ()), 1) if (name, str(n)) not in spoilt]
    try:
        return read_sheet({"name": "?", **rest}), remarks
    except BadSheet:
        return None, remarks


class BuilderForm(Context, template="builder/builder_form.html"):
    draft: drafts.BuilderDraft
    catalogue: Any
    entries: Callable[..., list[Entry]]
    facts: Callable[[object], str]
    line_of: Callable[..., builder_lines.RowLine]
    new_line: Callable[..., builder_lines.NewLine]
    loose: list[str]
    roll_effects: Sequence[str]
    roll_tags: Sequence[str]
    faults: list[str]
    actor: Actor | None
    offers: list[ShownOffer]
    defenses: dict[Defense, int]
    usual_attributes: dict[str, Attribute]  # of each skill, at this table
    audit: origins.Audit | None


class BuilderPage(BuilderForm, template="builder/builder.html"):
    work: dict[str, Any]
    gm: bool
    parts: Sequence[str] = PARTS


def _audit(sheet: Sheet | None, saved: Sheet | None, *, veteran: bool) -> origins.Audit | None:
    """A draft has no ledger, so it borrows that of the sheet which it will replace."""
    if not sheet or sheet.kind != "character" or sheet.adversary:
        return None
    ledger = renames.in_ledger(saved.ledger, renames.between(saved, sheet)) if saved else ()
    return origins.audit(replace(sheet, ledger=ledger), veteran=veteran)


def _form(lang: str, rules: Ruleset, draft: drafts.BuilderDraft, saved: Sheet | None) -> BuilderForm:
    sheet, remarks = _readable(drafts.to_mapping(draft))
    actor = Actor("", sheet, rules=rules) if sheet else None
    lack = gap_note(sheet) if sheet else None
    return BuilderForm(
        draft=draft,
        catalogue=library.bundled("catalogue", lang),
        entries=partial(catalogue.entries, lang=lang),
        facts=partial(typed_lines.facts, lang),
        line_of=partial(builder_lines.of_row, lang),
        new_line=partial(builder_lines.new, lang, draft=draft),
        loose=drafts.loose_lines(draft),
        roll_effects=drafts.ROLL_EFFECTS,
        roll_tags=(*ROLL_TAGS, *drafts.own_skills(draft)),
        faults=[_fault(lang, remark) for remark in remarks] + ([tell(lang, lack)] if lack else []),
        actor=actor,
        offers=offers(actor) if actor else [],
        defenses=defenses(actor) if actor else {},
        usual_attributes={skill: usual_attribute(skill, rules) for skill in SKILLS},
        audit=_audit(sheet, saved, veteran=bool(draft.get("veteran"))),
    )


def _fault(lang: str, remark: Remark) -> str:
    """A fault, with its place in the form's own words."""
    known = catalog("builder") | catalog("label")

    def word(key: str) -> str:
        names = (f"builder.field.{key}", f"builder.effect.{key}", f"label.skill.{key}")
        return next((known[name][lang] for name in names if name in known), key)

    values = {**remark.note.values, "key": word(str(remark.note.values.get("key")))}
    path = " › ".join(map(word, filter(None, remark.path.split("."))))
    text = remark_text(lang, Remark(replace(remark.note, values=values), 0, path))
    return text[:1].upper() + text[1:]


def page(look: Look, rules: Ruleset, sheet: Sheet | None, *, actor: str, kind: str, gm: bool) -> str:
    """The editor of this actor's sheet, or with none, a new one of this kind."""
    draft = drafts.from_sheet(sheet) if sheet else drafts.blank(kind)
    work = {"actor": actor, "base": editable(sheet)} if sheet else {}
    return render(
        look, BuilderPage(**vars(_form(look.lang, rules, drafts.tidied(draft), sheet)), work=work, gm=gm)
    )


def address(sheet: Sheet, actor: str = "") -> str:
    """The builder's URL for this sheet. The sheet goes after the `#`, so the server stores nothing."""
    query = f"?{urlencode({'actor': actor})}" if actor else ""
    return f"builder{query}#draft={quote(compact(drafts.from_sheet(sheet)), safe='')}"


def form(look: Look, rules: Ruleset, work: Work, saved: Sheet | None = None) -> str:
    listed = library.bundled("catalogue", look.lang)
    draft = drafts.edited(drafts.tidied(work.draft), work.step, listed, look.lang)
    return render(look, _form(look.lang, rules, draft, saved))
