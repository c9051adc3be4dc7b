"""The character builder, which is also the editor of any sheet."""

from dataclasses import replace
from functools import partial
from urllib.parse import quote, urlencode

from ..formats import catalogue, library
from ..formats.shapes import Remark
from ..formats.sheets import BadSheet, read_sheet, remark_text, write_sheet
from ..formats.stored import compact
from ..rules import creation
from ..rules.actor import Actor
from ..rules.errors import Invalid
from ..rules.gaps import gap_note
from ..rules.options import Options
from ..rules.sheet import Sheet
from ..rules.skills import ROLL_TAGS
from ..table.engine.command import Draft
from ..table.model.sight import Viewer
from ..table.views.offers import defenses, offers
from ..text import catalog, tell
from . import builder_lines, drafts, typed_lines
from .rendering import Look, render
from .resuming import Work, editable

# The builder shows one of these at a time, or them all.
PARTS = ("identity", "attributes", "skills", "amps", "kit", "story", "review")


def check_nothing_is_left(work: Work) -> None:
    if loose := drafts.loose_lines(drafts.tidied(work.draft)):
        raise Invalid("builder.loose", text=loose[0][:80])


def command(work: Work, viewer: Viewer) -> Draft:
    """What saving sends, once the work is up to date with the sheet. A player's goes to the GM."""
    sheet = work.sheet()
    saving: Draft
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


def _readable(mapping: drafts.Draft) -> tuple[Sheet | None, list[Remark]]:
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


def _form(look: Look, template: str, draft: drafts.Draft, **more: object) -> str:
    lang = look.lang
    sheet, remarks = _readable(drafts.to_mapping(draft))
    actor = Actor("", sheet) if sheet else None
    budgeted = sheet if sheet and sheet.kind == "character" and not sheet.adversary else None
    lack = gap_note(sheet) if sheet else None
    return render(
        look,
        template,
        draft=draft,
        catalogue=library.bundled("catalogue", lang),
        entries=partial(catalogue.entries, lang=lang),
        facts=partial(typed_lines.facts, lang),
        line_of=partial(builder_lines.of_row, lang),
        new_line=partial(builder_lines.new, lang, draft=draft),
        loose=drafts.loose_lines(draft),
        roll_effects=drafts.ROLL_EFFECTS,
        roll_tags=ROLL_TAGS,
        faults=[_fault(lang, remark) for remark in remarks] + ([tell(lang, lack)] if lack else []),
        actor=actor,
        offers=offers(actor, Options()) if actor else [],
        defenses=defenses(actor, Options()) if actor else {},
        budgets=creation.budgets(budgeted) if budgeted else [],
        limits=[tell(lang, limit) for limit in creation.broken_limits(budgeted)] if budgeted else [],
        **more,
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


def page(look: Look, sheet: Sheet | None, *, actor: str, kind: str, gm: bool) -> str:
    """The editor of this actor's sheet, or with none, a new one of this kind."""
    draft = drafts.from_sheet(sheet) if sheet else drafts.blank(kind)
    work = {"actor": actor, "base": editable(sheet)} if sheet else {}
    return _form(look, "builder.html", drafts.tidied(draft), work=work, gm=gm, parts=PARTS)


def address(sheet: Sheet, actor: str = "") -> str:
    """Of the builder, opened on this sheet. It travels after the `#`, so the server has nothing to keep."""
    query = f"?{urlencode({'actor': actor})}" if actor else ""
    return f"builder{query}#draft={quote(compact(drafts.from_sheet(sheet)), safe='')}"


def form(look: Look, work: Work) -> str:
    listed = library.bundled("catalogue", look.lang)
    draft = drafts.edited(drafts.tidied(work.draft), work.step, listed, look.lang)
    return _form(look, "builder_form.html", draft)
