"""French and English, from keys and plain values.

A key's first word names its file in `catalogs/`. In a message, `{name}` is a value as it stands (None reads
as "someone"), `{n:+}` a signed number, `{n:die|dice}` the word that agrees with a number, `{id:@skill}` the
label `label.skill.<id>`, and `{key:@}` the message with that key, filled from the same values.
With `@skill`, a skill that is not on the screen reads as its own name. `{n:¥}` is a sum of nuyen.
"""

import os
import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from ..rules.notes import Note, Value
from ..rules.skills import ATTRIBUTES, ROLL_TAGS, SKILLS

LANGUAGES = ("fr", "en")
DEFAULT_LANGUAGE = "fr"
# pathlib would slow the start of `anarchy roll`.
CATALOGS = os.path.join(os.path.dirname(__file__), "catalogs")  # noqa: PTH118, PTH120
_PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}]*))?\}")


@cache
def catalog(name: str) -> dict[str, dict[str, str]]:
    """Every message of one file, by full key, then by language."""
    with open(f"{CATALOGS}/{name}.toml", "rb") as file:  # noqa: PTH123
        return dict(_flatten(name, tomllib.load(file)))


def _flatten(prefix: str, table: Mapping[str, Any]) -> Iterator[tuple[str, dict[str, str]]]:
    for name, value in table.items():
        if any(isinstance(inner, str) for inner in value.values()):
            yield f"{prefix}.{name}", value
        else:
            yield from _flatten(f"{prefix}.{name}", value)


@cache
def _parsed(lang: str, key: str) -> tuple[str, tuple[tuple[str, str | None, str], ...]]:
    """How a message starts; then each placeholder's name and form, with the words that follow it."""
    start, *rest = _PLACEHOLDER.split(catalog(key.partition(".")[0])[key][lang])
    return start, tuple(zip(rest[::3], rest[1::3], rest[2::3], strict=True))


def translate(lang: str, key: str, /, **values: Value) -> str:
    start, placeholders = _parsed(lang, key)
    parts = [start]
    # In one pass, so that braces in a user's text are never read as placeholders.
    for name, form, after in placeholders:
        parts += _fill(lang, values, name, form), after
    return "".join(parts)


def tell(lang: str, note: Note) -> str:
    return translate(lang, note.key, **note.values)


def roll_label(name: str) -> str | None:
    """The key of a skill, a test or an attribute. A skill that is not on the screen has none."""
    if name not in ROLL_TAGS:
        return None
    return f"label.{'skill' if name in SKILLS else 'attribute' if name in ATTRIBUTES else 'test'}.{name}"


def roll_name(lang: str, name: str) -> str:
    key = roll_label(name)
    return translate(lang, key) if key else name


def number(lang: str, value: float) -> str:
    text = str(value) if isinstance(value, int) else f"{value:g}"
    return (text.replace(".", ",") if lang == "fr" else text).replace("-", "−")


def capitalized(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters alone."""
    return words[:1].upper() + words[1:]


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−") if value else "0"


def thousands(lang: str, value: int) -> str:
    return f"{value:,}".replace(",", "\N{NO-BREAK SPACE}" if lang == "fr" else ",")


def nuyen(lang: str, value: int) -> str:
    sign, figure = "−" if value < 0 else "", thousands(lang, abs(value))
    return f"{sign}{figure}\N{NO-BREAK SPACE}¥" if lang == "fr" else f"{sign}¥{figure}"


def percent(lang: str, chance: float) -> str:
    """Only what is certain reads 0 or 100."""
    text = str(round(100 * chance))
    if 0 < chance < 1:
        text = {"0": "<1", "100": ">99"}.get(text, text)
    return f"{text}\N{NO-BREAK SPACE}%" if lang == "fr" else f"{text}%"


def _fill(lang: str, values: Mapping[str, Value], name: str, form: str | None) -> str:
    value = values[name]
    if value is None:
        return translate(lang, "label.someone")
    if not form:
        return value if isinstance(value, str) else number(lang, value)
    if form == "@":
        return translate(lang, str(value), **values)
    if form == "@skill":
        return roll_name(lang, str(value))
    if form.startswith("@"):
        return translate(lang, f"label.{form[1:]}.{value}")
    if form in ("+", "¥"):
        return signed(int(value)) if form == "+" else nuyen(lang, int(value))
    one, _, many = form.partition("|")
    count = abs(float(value))
    return one if (count < 2 if lang == "fr" else count == 1) else many
