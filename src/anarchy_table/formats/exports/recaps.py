"""A séance's log as Markdown."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from ...rules.notes import without_controls
from ...table.model.entries import Card, Entry
from ...table.views.card_text import card_lines
from ...text import translate

_HEADINGS = ("log.scene", "log.scene_named")
_LIKENESSES: tuple[Callable[[Card], object], ...] = (
    lambda card: card,
    lambda card: card.title,
    lambda card: card.title.key,
)


def escaped(text: str) -> str:
    """Users' text stays text: no tag, link, emphasis or new block can come of it."""
    text = re.sub(r"([\\`*_\[\]#|~!])", r"\\\1", without_controls(" ".join(text.split())))
    text = re.sub(r"^(\d*)([-+=]|(?<=\d)[.)])", r"\1\\\2", text)
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def opening(lang: str, name: str, session: int, *, secret: bool) -> Iterator[str]:
    heading = f"# {escaped(name)} · {translate(lang, 'log.session_number', number=session)}"
    if secret:
        yield f"{heading} · {translate(lang, 'keeping.recap.heading')}\n\n"
        yield f"> {translate(lang, 'keeping.recap.warning')}\n\n"
    else:
        yield f"{heading}\n\n"


def recap(
    lang: str, name: str, session: int, entries: Iterable[Entry], *, secret: bool, readers: Sequence[str] = ()
) -> Iterator[str]:
    """The copy of these characters' player, or with `secret` the GM's. What is not public is marked."""
    yield from opening(lang, name, session, secret=secret)
    for entry in entries:
        cards = entry.cards if secret else entry.public + entry.private_for(readers)
        for card, public in zip(cards, _public_copies(cards, entry.public), strict=True):
            title, *details = _marked_lines(lang, card, public)
            yield f"\n## {title}\n\n" if card.title.key in _HEADINGS else f"- **{title}**\n"
            for detail in details:
                yield f"  - {detail}\n"


def _public_copies(cards: Sequence[Card], public: Sequence[Card]) -> list[Card | None]:
    """For each card, the players' copy if they got one: identical, or with names or lines left out."""
    copies: list[Card | None] = [None] * len(cards)
    left = list(public)
    for likeness in _LIKENESSES:
        for place, card in enumerate(cards):
            alike = (other for other in left if likeness(other) == likeness(card))
            if copies[place] is None and (copy := next(alike, None)):
                copies[place] = copy
                left.remove(copy)
    return copies


def _marked_lines(lang: str, card: Card, public: Card | None) -> Iterator[str]:
    seen = card_lines(lang, public) if public else []
    for line in card_lines(lang, card):
        if line in seen:
            seen.remove(line)
            yield escaped(line)
        else:
            yield f"{translate(lang, 'keeping.recap.mark')} {escaped(line)}"
