"""A table from a spreadsheet or from Markdown, whose headings say what each cell is."""

import re

from ..headings import heading
from ..letters import normalized
from ..names import ATTRIBUTE, SKILL

_MEANINGS = {
    "name": r"nom|name",
    "rating": r"indice|rating|rang|ranks?|valeur|value|score|niv(?:eau|\.)?|level|lvl",
    "attribute": r"attribut(?: lie)?|(?:linked )?attribute|attr?\.?|carac\.?",
    "pool": r"reserve(?: de des)?|(?:dice )?pool|total|des|dice",
    "specialization": r"speciali[sz]ations?|specialites?|spec?\.?",
    "kind": r"type|kind|categorie|category|competence|skill",
    "essence": r"(?:cout (?:en |d'))?ess(?:ence|\.)?(?: cost)?",
    "damage": r"dommages|degats|damage|dam|dv|vd",
    "range": r"portees?|ranges?|courte|moyenne|interm(?:ediaire|ediate|\.)?|longue|close|short|near|medium"
    r"|far|long",
    "count": r"quantite|qte|quantity|qty",
    "text": r"effets?|effects?|description|notes?|details?|role|metier",
}
_MEANING = re.compile("|".join(rf"(?P<{name}>{words})" for name, words in _MEANINGS.items()))
_LABELLED = re.compile(rf"(?:{_MEANING.pattern}) ?[:=] ?(?=\S)")
# Out of a PDF, only spaces are left between them. A table of weapons has its own reader.
_BESIDE_NAME = "|".join(_MEANINGS[one] for one in ("rating", "attribute", "pool", "kind", "text"))
_BARE_HEADINGS = re.compile(rf"(?:nom|name)(?: (?:{_BESIDE_NAME})){{1,5}}")
_RULE = re.compile(r"[-:= ]*")
_EMPTY = ("", "-", "/", "n/a")


def phrased(typed: list[str]) -> list[str]:
    """The same lines, with each row of such a table as someone would have typed it."""
    lines = []
    columns: list[str] = []
    for line in typed:
        cells = _cells(line)
        if "|" in line and all(map(_RULE.fullmatch, cells)):
            lines.append(line)
            continue
        if _BARE_HEADINGS.fullmatch(normalized(line.strip())):
            lines.append("")
            continue
        first, *others = cells
        opened = heading(first) if others and len(first) < 40 else None
        titled = opened is not None and not opened[1]
        meanings = [_MEANING.fullmatch(normalized(cell)) for cell in others]
        if titled and all(meanings):
            columns = [str(found.lastgroup) for found in meanings if found]
            named = _MEANING.fullmatch(normalized(first))
            line = first if not (named and named["name"]) else _section(columns)
        elif columns and first and 0 < len(others) <= len(columns) and not titled:
            line = _row(first, [*zip(columns, others, strict=False)])
        else:
            columns = columns if first and not others and "\t" in line and not heading(first) else []
            if titled and len(others) == 1 and not heading(others[0]):
                line = f"{first} : {others[0]}"
        lines.append(line)
    return lines


def is_column_word(text: str) -> bool:
    return bool(_MEANING.fullmatch(normalized(text.strip())))


def is_column_row(text: str) -> bool:
    """Nothing but the headings of several columns."""
    words = re.findall(r"\w+", normalized(text[:200]))
    return len(words) > 1 and all(map(is_column_word, words)) and not re.search("[:=]", text)


def labelled_cell(text: str) -> tuple[str, str] | None:
    """“Level: 2”: what it is, and its words."""
    found = _LABELLED.match(normalized(text))
    return (str(found.lastgroup), text[found.end() :]) if found else None


def _cells(line: str) -> list[str]:
    plain = line.strip(" ").replace("**", "")
    barred = plain.startswith("|") and plain.endswith("|")
    cells = [cell.strip() for cell in (plain[1:-1].split("|") if barred else plain.split("\t"))]
    while len(cells) > 1 and not cells[-1]:
        cells.pop()
    return cells


def _section(columns: list[str]) -> str:
    """Under “Name”, a table belongs to the heading above it. One of weapons needs none."""
    return "Name Damage" if "damage" in columns and "rating" not in columns else ""


def _row(name: str, cells: list[tuple[str, str]]) -> str:
    ranges = [cell or "-" for meaning, cell in cells if meaning == "range"]
    said = {meaning: cell for meaning, cell in cells if normalized(cell) not in _EMPTY}

    def part(meaning: str, form: str = "{}") -> str:
        return form.format(said[meaning]) if meaning in said else ""

    text = part("text", " : {}")
    if {"attribute", "pool", "specialization"} & said.keys() or SKILL.find(name.split(" (")[0]):
        linked = part("attribute", " + {}") * bool(ATTRIBUTE.find(said.get("attribute", "")))
        figures = part("rating", " {}") + linked + part("pool", " = {}")
        figures = figures if "rating" in said else part("pool", " {} dice")
        return f"{name}{figures}{part('specialization', ' ({})')}{text}"
    if [*said] == ["rating"]:
        return f"{name} {said['rating']}"
    cost = said.get("essence", "").lstrip("-−–")
    details = ", ".join(filter(None, (part("kind"), part("rating", "level {}"), cost and f"Essence -{cost}")))
    figures = " ".join(filter(None, (part("damage"), *ranges)))
    return (
        "• "
        + " ".join(filter(None, (name, part("count", "x{}"), details and f"({details})", figures)))
        + text
    )
