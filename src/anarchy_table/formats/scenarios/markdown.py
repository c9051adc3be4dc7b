"""A contract as Markdown that can live in a GM's own notes, and reads back the same.

Each piece is written as plainly as it can be, and read back at once to see whether that is enough.
"""

from collections.abc import Iterator
from dataclasses import replace

from ...rules.errors import Problem
from ...rules.sheet import Sheet
from ...table.model.contracts import (
    CastMember,
    Contract,
    Objective,
    PlannedCounter,
    PlannedHost,
    PlannedScene,
    Reward,
)
from ...text import translate
from ..bundled import library
from ..contracts.outline import Outline
from ..contracts.shapes import MARKED_PARTS
from ..stat_blocks.blocks import read_text
from ..stat_blocks.lines import source_lines
from ..stat_blocks.writing import as_text
from . import marks
from .casting import SHEET_FENCE
from .drafts import Data
from .lines import END, INDENT, MARK, read_lines
from .reading import read_scenario

_BARE = Contract("T")
_IN_SCENE = "## Scene 1: S"


def contract_markdown(contract: Contract, lang: str) -> str:
    return "\n\n".join(filter(None, _Writer(contract, lang).paragraphs())) + "\n"


def _reads_as(contract: Contract, *paragraphs: str) -> bool:
    try:
        return read_scenario("\n\n".join(("# T", *paragraphs)), "en").contract == contract
    except Problem:
        return False


def _scene(scene: PlannedScene) -> Contract:
    return replace(_BARE, scenes=(scene,))


def _has_plain_lines(text: str) -> bool:
    return MARK not in text and source_lines(text) == text.split("\n")


def _text(data: Data, key: str, alone: Contract, *above: str) -> str:
    """Take a text out of its part's data, unless only the part's mark can hold it."""
    text: str = data.get(key, "")
    if not _has_plain_lines(text) or not data.pop(key, ""):
        return ""
    if key != "secret":
        text = "\n".join(f"> {line}" if line else ">" for line in text.split("\n"))
    if _reads_as(alone, *above, text):
        return text
    return f"{MARK}{'secret' if key == 'secret' else 'text'} -->\n{text}\n{END}"


def _marked(kind: str, data: Data, before: str, after: str = "", *, name: str = "") -> str:
    """A part's line. Its mark has what the line does not show, or would show wrongly."""
    key = marks.name_key(kind)
    exact = data.get(key, "")
    for words in (exact or name, marks.shown(exact or name)):
        prose = f"{before}{words}{after}"
        line, *others = read_lines(f"{prose} {marks.written(kind, {})}")
        if not others and not line.asides and line.text == prose and line.words:
            break
    seen = marks.seen(kind, line)
    rest = {field: value for field, value in data.items() if field not in seen}
    usual = {key: "", "karma": 0, "count": 1, "hidden": False, "marks": 1, "ic": [], "value": 0}
    for field, value in seen.items():
        if (own := data.get(field, usual.get(field))) != value:
            rest |= {field: own, **({marks.SHOWN_AS: value} if field == key else {})}
    return f"{prose} {marks.written(kind, rest)}"


def _data(kind: str, part: object) -> Data:
    return {key: value for key, value in MARKED_PARTS[kind].write(part).items() if key not in marks.NESTED}


class _Writer:
    def __init__(self, contract: Contract, lang: str) -> None:
        self.contract, self.lang = contract, lang
        self.outline = Outline(lang, contract, library.templates(lang))

    def say(self, key: str, /, **values: str | int) -> str:
        return translate(self.lang, f"scenario.written.{key}", **values)

    def hidden(self, hidden: bool) -> str:
        return f" ({self.say('hidden')})" if hidden else ""

    def figures(self, figures: str, hidden: bool) -> str:
        return self.say("figures", name="", figures=figures) + self.hidden(hidden)

    def section(self, level: int, key: str, items: list[str]) -> str:
        return "\n".join((f"{'#' * level} {self.say(key)}", "", *items)).rstrip("\n") if items else ""

    def paragraphs(self) -> Iterator[str]:
        contract = self.contract
        data = _data("contract", contract)
        pitch = _text(data, "pitch", replace(_BARE, pitch=contract.pitch))
        secret = _text(data, "secret", replace(_BARE, secret=contract.secret))
        reward = {"text": data.pop("reward", {}).get("text", "")}
        pay = _text(reward, "text", replace(_BARE, reward=Reward(0, contract.reward.text)), "## Reward")
        nuyen = (
            translate(self.lang, "money.written", n=contract.reward.nuyen) if contract.reward.nuyen else ""
        )
        if nuyen and not contract.reward.text:
            reward = {"text": ""}
        yield _marked("contract", data | ({"reward": reward} if reward else {}), "# ")
        yield from (pitch, secret)
        yield self.section(2, "keywords", [self.item("keyword", one) for one in contract.keywords])
        yield self.section(2, "cues", [self.item("cue", one) for one in contract.cues])
        yield self.section(2, "objectives", list(map(self.objective, contract.objectives)))
        karma = f"{contract.reward.karma} Karma" if contract.reward.karma else ""
        whole = "\n\n".join(filter(None, (karma, nuyen.replace("\N{NO-BREAK SPACE}", " "), pay)))
        yield self.section(2, "reward", [whole] if whole else [])
        yield self.section(2, "cast", list(map(self.member, contract.cast)))
        for number, scene in enumerate(contract.scenes, 1):
            yield from self.scene(number, scene)

    def item(self, kind: str, text: str) -> str:
        alone = replace(_BARE, cues=(text,)) if kind == "cue" else replace(_BARE, keywords=(text,))
        plain = _reads_as(alone, f"## {kind}s", f"- {text}") and not text.endswith(":")
        return f"- {text}" if plain else _marked(kind, {"text": text}, "- ")

    def objective(self, one: Objective) -> str:
        worth = f" ({one.karma} Karma)" if one.karma else ""
        return _marked("objective", _data("objective", one), "- " + "(secret) " * one.hidden, worth)

    def scene(self, number: int, scene: PlannedScene) -> Iterator[str]:
        data = _data("scene", scene)
        text = _text(data, "text", _scene(PlannedScene("S", text=scene.text)), _IN_SCENE)
        secret = _text(data, "secret", _scene(PlannedScene("S", secret=scene.secret)), _IN_SCENE)
        yield from (_marked("scene", data, f"## {self.say('scene', n=number)} "), text, secret)
        yield self.section(3, "cues", [self.item("cue", one) for one in scene.cues])
        places = [
            _marked("place", _data("place", one), "- ", self.hidden(one.hidden)) for one in scene.places
        ]
        yield self.section(3, "places", places)
        yield self.section(3, "npcs", [self.appearance(scene, one) for one in scene.cast])
        yield self.section(3, "hosts", list(map(self.host, scene.hosts)))
        yield self.section(3, "counters", list(map(self.counter, scene.counters)))
        for handout in scene.handouts:
            data = _data("handout", handout)
            text = _text(data, "text", _scene(PlannedScene("S", text=handout.text)), _IN_SCENE)
            yield from (_marked("handout", data, f"### {self.say('handout')} "), text)

    def host(self, host: PlannedHost) -> str:
        figures = ", ".join(self.outline.host(replace(host, hidden=False)))
        return _marked("host", _data("host", host), "- ", self.figures(figures, host.hidden))

    def counter(self, one: PlannedCounter) -> str:
        count = f"{one.value}" if one.maximum is None else f"{one.value}/{one.maximum}"
        return _marked("counter", _data("counter", one), "- ", self.figures(count, one.hidden))

    def name(self, member: CastMember) -> str:
        return self.outline.name(replace(member, count=1)) or "?"

    def appearance(self, scene: PlannedScene, one: str | CastMember) -> str:
        if isinstance(one, CastMember):
            return self.member(one)
        name = marks.shown(self.name(self.outline.member(one) or CastMember(name=one)))
        place = {"place": scene.positions[one]} if one in scene.positions else {}
        return f"- {name} {marks.written('called', {'id': one, **place})}"

    def member(self, member: CastMember) -> str:
        data, below = _data("cast", member), list[str]()
        if member.sheet and (block := self.stat_block(member.sheet)):
            del data["sheet"]
            below += (SHEET_FENCE, *block.split("\n"), SHEET_FENCE, "")
        if member.secret and _has_plain_lines(member.secret) and not member.secret.startswith(SHEET_FENCE):
            below += data.pop("secret").split("\n")
        after = f" ×{member.count}" * (member.count > 1) + self.hidden(member.hidden)
        line = _marked("cast", data, "- ", after, name=self.name(member))
        indented = "\n".join(text and INDENT + text for text in below).rstrip("\n")
        return f"{line}\n\n{indented}\n" if below else line

    def stat_block(self, sheet: Sheet) -> str:
        """Empty if none reads back as this sheet."""
        text = as_text(self.lang, sheet)
        try:
            same = read_text(text).found[0].sheet == sheet
        except Problem:
            return ""
        return text if same and _has_plain_lines(text) and SHEET_FENCE not in text else ""
