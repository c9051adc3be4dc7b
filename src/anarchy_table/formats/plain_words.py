"""A failure for someone who is not a programmer: fields go by their labels, and no id is quoted."""

from dataclasses import replace

from ..rules.errors import Problem
from ..rules.notes import Note
from ..text import catalog, tell
from .sheets.shapes import COLLECTIONS, Remark
from .sheets.sheet_file import MAX_PROBLEMS_SHOWN, BadSheet, remark_text

_FIELD_NAMES = ("field", "first", "second", "key")  # the values that hold one
_LABELS = (("plain", "field"), ("builder", "field"), ("builder", "effect"), ("label", "skill"))
# Messages that differ only in what a page leaves out.
_SAME_AS = {
    "error.newer_field": "error.newer_kind",
    "mistake.unknown_template": "error.unknown_template",
    "mistake.unknown_template_among": "error.unknown_template",
}


def explain_plainly(lang: str, problem: Problem) -> str:
    remarks = problem.remarks[:MAX_PROBLEMS_SHOWN] if isinstance(problem, BadSheet) else ()
    faults = (f"- {remark_text(lang, _plain_remark(lang, remark))}" for remark in remarks)
    return "\n".join((tell(lang, plain_note(lang, problem.note)), *faults))


def plain_note(lang: str, note: Note) -> Note:
    """The plain version of a note from `plain.toml`, if it has one."""
    key = f"plain.{_SAME_AS.get(note.key, note.key)}"
    if key not in catalog("plain"):
        return note
    unlabelled = catalog("plain")["plain.some_field"][lang]
    names = {name: str(value) for name, value in note.values.items() if name in _FIELD_NAMES}
    labels = {name: field_label(lang, field) or unlabelled for name, field in names.items()}
    return Note(key, note.rule, {**note.values, **labels})


def field_label(lang: str, name: str) -> str | None:
    """Of a command's field, or of a key in a sheet."""
    for file, heading in _LABELS:
        if message := catalog(file).get(f"{file}.{heading}.{name}"):
            return message[lang]
    return None


def _plain_remark(lang: str, remark: Remark) -> Remark:
    note = plain_note(lang, remark.in_language(lang).note)
    values = {name: "…" if value in COLLECTIONS else value for name, value in note.values.items()}
    # A Foundry actor's name comes before the path. A key with no label is its writer's own word.
    owner, colon, path = remark.path.rpartition(": ")
    keys = path.split(".")
    own_word = [keys.pop()] if note.key.startswith("sheet.unknown_key") else []
    place = " › ".join((*(field_label(lang, key) or key for key in keys), *own_word))
    return Remark(replace(note, values=values), remark.line, owner + colon + place)
