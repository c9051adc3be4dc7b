"""Telling a GM's notes from a contract in YAML or JSON, whether or not that one is well formed."""

import re

from ...rules.errors import Problem
from .. import documents
from ..contracts.shapes import CONTRACT
from ..stat_blocks.letters import normalized
from .lines import MARK
from .words import NUMBERED

_KEY = re.compile(r"""["']?([^\W\d][\w -]{0,40}?)["']?[ \xa0]?:(?:\s|$)""")
_JSON = re.compile(r"""\{\s*(?:["']?\w+["']?\s*:|\}|$)|\[\s*[{\]]""")
_NESTED = re.compile(r"(?im)^\s{0,20}-\s{1,9}\{?(?:name|nom|id|text|texte|template|mod[eè]le)\s?:")
_OWN_KEYS = ("contract", "contrat", "format")
_FENCES = ("---", "...", "```", "%YAML")


def is_notes(text: str) -> bool:
    """A file of keys has them all along its left edge. `Contrat : Le tram` above sentences is prose."""
    if _JSON.match(text.lstrip()) or not text.strip():
        return False
    if text.startswith("# ") and MARK in text.partition("\n")[0]:
        return True
    lines = text.replace("\xa0", " ").split("\n")
    margin = min(len(line) - len(line.lstrip()) for line in lines if line.strip())
    edge = [line[margin:].rstrip() for line in lines if line[margin : margin + 1].strip()]
    edge = [line for line in edge if not line.startswith(_FENCES)]
    if edge[:1] and text.lstrip().startswith("---") and _has_body(text):
        return True
    said = [line for line in edge if not line.startswith(("#", "- "))]
    keys = [found[1] for line in said if (found := _KEY.match(line))]
    known = [key for key in keys if CONTRACT.known.find(key)]
    if not known or any(NUMBERED.match(normalized(key)) for key in keys):
        return True
    if _NESTED.search(text) and 2 * len(keys) >= len(said):
        return False
    if len(keys) < len(said) or any(line.startswith("## ") for line in edge):
        return True
    # Labels alone. Nobody starts a sentence in lower case, and YAML that reads is YAML.
    return not (all(map(str.islower, keys)) or (len(known) == len(keys) and _is_yaml(text, keys[0])))


def _has_body(text: str) -> bool:
    """Whether the first `---` opened front matter, and not the first of several YAML documents."""
    parts = re.split(r"(?m)^---[ \t]*$", text, maxsplit=2)
    body = parts[2].strip() if len(parts) > 2 else ""
    return bool(body) and not body.startswith(tuple(f"{key}:" for key in _OWN_KEYS))


def _is_yaml(text: str, first_key: str) -> bool:
    try:
        documents.parse(text)
    except Problem:
        return False
    return first_key.lower() in _OWN_KEYS and "scenes" in normalized(text)
