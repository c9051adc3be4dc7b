"""Forum tables and filled-in forms, whose line breaks are not where their rows end."""

import re

from ..headings import heading

_ALIKE = 4  # blanks, before a text is taken for a form
_TABLE = re.compile(r"\[/?table(?:=[^\]\n]{0,40})?\]", re.IGNORECASE)
_ROW = re.compile(r"\s?\[tr\]((?:(?!\[/?tr\]).){0,5000})\[/tr\]", re.IGNORECASE | re.DOTALL)
_CELL = re.compile(r"\[t[dh](?:=[^\]]{0,40})?\]", re.IGNORECASE)
_IN_CELL = re.compile(r"\[/t[dh]\]|\[/?(?:[biu]|colou?r|size|center)(?:=[^\]]{0,40})?\]", re.IGNORECASE)
_FOLD = re.compile(r'\[spoiler="?([^\]"\n]{1,60})"?\]\n?', re.IGNORECASE)
_RULE = re.compile(r"\[hr\]", re.IGNORECASE)
# Markdown underlines with two on each side, so only a longer tail tells a form.
_LONG_TAIL = re.compile(r"(?<!_)__(?! _)[^_\n]{1,300}_{3,80}+(?! __)")
_BLANK = re.compile(r"(?<!_)_{2,80}(?:(?P<answer>[^_\s][^_]{0,300})_{2,80})?")
_BOX = re.compile(r"\[(?P<tick>[ xX])\] ?(?P<words>[^\[]{1,40})")


def unfolded(text: str) -> str:
    """A line for each row of a table, each title of a spoiler, and each answer of a form."""
    text = _RULE.sub("", _TABLE.sub("", _ROW.sub(_row, text)))
    text = _FOLD.sub(lambda fold: f"\n{fold[1]}\n" if heading(fold[1]) else fold[0], text)
    if len(_LONG_TAIL.findall(text)) < _ALIKE:
        return text
    return "\n".join(answer for line in text.split("\n") for answer in _answers(line))


def _row(row: re.Match[str]) -> str:
    cells = (" ".join(_IN_CELL.sub("", cell).split()) for cell in _CELL.split(row[1])[1:])
    return f"\n| {' | '.join(cells)} |"


def _answers(line: str) -> list[str]:
    """Each with the label before its blank. A blank left empty says nothing."""
    found, label, done = list[str](), "", 0
    for blank in _BLANK.finditer(line):
        label, done = line[done : blank.start()].strip(" :"), blank.end()
        if answer := (blank["answer"] or "").strip():
            found.append(
                f"{label}: {answer}" if any(map(str.isalpha, label)) else f"{label} {answer}".strip()
            )
    if not done:
        return [line]
    rest = line[done:].strip()
    if found and not label and _BOX.match(rest):  # boxes beside a name say what it is
        found[-1] += "".join(
            f" ({box['words'].strip()})" for box in _BOX.finditer(rest) if box["tick"] != " "
        )
    elif rest:
        found.append(rest)
    return found
