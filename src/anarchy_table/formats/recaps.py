"""A séance's log as Markdown."""

import re
from collections.abc import Iterable, Iterator

from ..table.model.entries import Card
from ..table.views.card_text import card_lines
from ..text import translate

_HEADINGS = ("log.scene", "log.scene_named")


def _escaped(text: str) -> str:
    """Users' text stays text: no tag, link, emphasis or new block can come of it."""
    text = re.sub(r"([\\`*_\[\]#|~!])", r"\\\1", " ".join(text.split()))
    text = re.sub(r"^(\d*)([-+=]|(?<=\d)[.)])", r"\1\\\2", text)
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def recap(lang: str, name: str, session: int, cards: Iterable[Card]) -> Iterator[str]:
    yield f"# {_escaped(name)} · {translate(lang, 'log.session_number', number=session)}\n\n"
    for card in cards:
        title, *details = map(_escaped, card_lines(lang, card))
        yield f"\n## {title}\n\n" if card.title.key in _HEADINGS else f"- **{title}**\n"
        for detail in details:
            yield f"  - {detail}\n"
