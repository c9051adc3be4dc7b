"""The comments in which an export keeps what prose has no form for: ids, pictures, links between places.

What can be seen counts first, since that is what a GM edits. A mark has a text too only where its line could
not show it exactly, and it holds for as long as the line has the same words.
"""

import json
import re
from typing import Any

from ...table.model.asides import split
from ..contracts.shapes import MARKED_PARTS
from ..sheets.shapes import Place
from ..stat_blocks.letters import normalized
from . import props
from .headings import scene_name
from .lines import MARK, Line
from .people import counted
from .phrases import goal

Data = dict[str, Any]
_HIDDEN = re.compile(r" \((?:cachee?s?|hidden|secret)\)$")
_NAME_KEY = {
    "contract": "contract",
    "handout": "title",
    "objective": "text",
    "cue": "text",
    "keyword": "text",
}
SHOWN_AS = "as"
NESTED = ("scenes", "cast", "places", "hosts", "counters", "handouts", "objectives", "cues", "keywords")


def name_key(kind: str) -> str:
    return _NAME_KEY.get(kind, "name")


def written(kind: str, data: Data) -> str:
    """Nothing in it can end its comment, or open another."""
    text = json.dumps({kind: data}, ensure_ascii=False)
    return MARK + re.sub("[<>%\x85\u2028\u2029]", lambda one: f"\\u{ord(one[0]):04x}", text) + " -->"


def shown(text: str) -> str:
    """A text on one line, with nothing in it that notes take as markup."""
    words = " ".join(re.sub(r"[\[\]<>|~^*_`#%=]|[(](?=[^()]{0,20}:)", " ", split(text)[0]).split())
    return words if any(map(str.isalnum, words)) else "?"


def seen(kind: str, line: Line) -> Data:
    """What a marked line says in prose."""
    words = line.words
    if kind in ("contract", "scene"):
        return {name_key(kind): scene_name(words) if kind == "scene" else words}
    if kind == "handout":
        return {"title": re.sub(r"^(?:Document|Handout)\s?: ", "", words)}
    if kind in ("cue", "keyword"):
        return {"text": line.body}
    if kind == "objective":
        found = goal(line.body, whole=True)
        return {"text": found.text, "karma": found.karma, "hidden": found.hidden}
    hidden = _HIDDEN.search(normalized(words))
    words = words[: hidden.start()] if hidden else words
    data: Data = {"name": words, "hidden": bool(hidden)}
    name, colon, figures = words.rpartition(":")
    if kind == "cast" and re.search(r" [×x]\d+$", words):
        person = counted(f"_{words}")
        data |= {"name": person.name[1:], "count": person.count}
    elif kind == "host" and colon:
        data |= {"name": name.strip(), **props.host_figures(figures)}
    elif kind == "counter" and (count := re.fullmatch(r"\s*([-−]?\d{1,4})(?:\s?/\s?(\d{1,4}))?", figures)):
        data |= {"name": name.strip(), "value": int(count[1].replace("−", "-"))}
        data |= {"maximum": int(count[2])} if count[2] else {}
    return data


def read_mark(line: Line) -> tuple[str, Data] | None:
    """A marked line's kind of part, with its keys. None if an edit has left it making no sense."""
    if not line.mark or not line.words:
        return None
    ((kind, kept),) = line.mark.items()
    if kind not in MARKED_PARTS and kind not in ("cue", "keyword", "called"):
        return None
    key, visible = name_key(kind), seen(kind, line)
    data = {**visible, **{name: value for name, value in kept.items() if name not in NESTED}}
    if data.pop(SHOWN_AS, None) != visible[key] or not isinstance(data[key], str):
        data[key] = visible[key]
    if kind == "called":
        named = {name: data[name] for name in ("id", "place") if isinstance(data.get(name), str)}
        return (kind, named) if "id" in named else None
    if kind not in MARKED_PARTS:
        return kind, data
    if kind == "host" and ("threshold" in data) == ("difficulty_dice" in data):
        return None
    place = Place()
    reading = MARKED_PARTS[kind].read(data, place)
    return None if place.problems or data.keys() - reading.values.keys() else (kind, data)
