"""A séance as a story: a few lines for each scene, with no dice."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from ...table.model.entries import Entry
from ...table.model.retelling import Recap, StoryLine, StoryMark, mark_of
from ...text import translate
from .recaps import escaped, opening
from .story_beats import Beat, Teller, as_moment, listing

SHORT_TEXT = 200  # characters of a scene's text, in a file


@dataclass(frozen=True, slots=True)
class Retelling:
    """The GM's hand in one séance's story, as one reader may know it."""

    lines: Mapping[str, StoryLine]
    marks: Mapping[str, StoryMark]


@dataclass(slots=True)
class Chapter:
    """One scene. What comes before the first has no heading, and an empty id."""

    id: str = ""
    heading: Beat | None = None
    beats: list[Beat] = field(default_factory=list)


def chapters(
    lang: str, entries: Iterable[Entry], hand: Retelling, *, secret: bool, readers: Sequence[str] = ()
) -> list[Chapter]:
    """The story of these characters' player, or with `secret` the GM's. Struck lines are still in it."""
    found, whole, public = [Chapter()], Teller(lang), Teller(lang)
    holders = {"": found[0]}
    for entry in entries:
        holders[entry.id] = found[-1]
        if entry.undone:
            continue
        mark = mark_of(hand.marks, entry)
        told = public.told(entry.public)
        if mark.moment and not told:
            told = [as_moment(lang, card) for card in entry.public]
        if secret:
            all_told = whole.told(entry.cards)
            if mark.moment and not all_told:
                all_told = [as_moment(lang, card) for card in entry.cards]
            told = [replace(beat, secret=beat not in told, moment=mark.moment) for beat in all_told]
        else:
            told = [replace(beat, moment=mark.moment) for beat in told]
            told += [replace(beat, secret=True) for beat in Teller(lang).told(entry.private_for(readers))]
        for beat in told:
            if beat.kind == "scene":
                found.append(Chapter(entry.id, beat))
                holders[entry.id] = found[-1]
            else:
                found[-1].beats.append(replace(beat, entries=(entry.id,), struck=mark.struck))
    for chapter in found:
        chapter.beats = _merged(lang, _falling_once(chapter.beats))
    for id, line in hand.lines.items():
        struck = id in hand.marks and hand.marks[id].struck
        beat = Beat("line", line.text, entries=(id,), struck=struck, asides=line.asides)
        holders.get(line.place, found[-1]).beats.append(beat)
    return found


def _falling_once(beats: Sequence[Beat]) -> list[Beat]:
    """Of someone who is staggered and then finished off, only the end is told."""
    kept: dict[int, Beat] = {}
    falls: dict[tuple[int, ...], int] = {}  # where each person last fell
    for place, beat in enumerate(beats):
        kept[place] = beat
        if beat.kind != "fall":
            continue
        if beat.finishes and beat.people in falls:
            first = kept[falls[beat.people]]
            if not first.moment and (first.secret, first.struck) == (beat.secret, beat.struck):
                del kept[falls[beat.people]]
                kept[place] = replace(beat, entries=(*beat.entries, *first.entries))
        falls[beat.people] = place
    return list(kept.values())


def _merged(lang: str, beats: Sequence[Beat]) -> list[Beat]:
    """A scene's entrances share a line, and so do falls of one kind and deeds that are done again."""
    groups: dict[object, list[Beat]] = {}
    for place, beat in enumerate(beats):
        likeness: object = beat.words if beat.kind == "deed" else place
        if beat.phrase:
            likeness = (beat.phrase, beat.by)
        groups.setdefault(place if beat.moment else (likeness, beat.secret, beat.struck), []).append(beat)
    return [_as_one(lang, group) for group in groups.values()]


def _as_one(lang: str, group: Sequence[Beat]) -> Beat:
    def counted(words: str, n: int) -> str:
        return translate(lang, "tale.times", words=words, n=n) if n > 1 else words

    first = group[0]
    if first.phrase:
        names: dict[int, str] = {}  # each person's first, since the line stands where its first beat did
        for beat in group:
            for person, name in zip(beat.people, beat.names, strict=True):
                names.setdefault(person, name)
        words = listing(lang, first.phrase, list(names.values()), first.by)
        if first.kind == "fall" and len(names) == 1:
            words = counted(words, len(group))
    else:
        words = counted(first.words, len(group))
    entries = tuple(dict.fromkeys(id for beat in group for id in beat.entries))
    return replace(first, words=words, entries=entries)


def flattened(lang: str, recap: Recap, scenes: Iterable[Chapter]) -> list[Beat]:
    """The story as it is read: the recap, then each scene, less what is struck out."""
    told = []
    if recap.text or recap.asides:
        told.append(Beat("recap", translate(lang, "tale.recap"), recap.text, asides=recap.asides))
    for scene in scenes:
        told += [beat for beat in (scene.heading, *scene.beats) if beat and not beat.struck]
    return told


def _shortened(text: str) -> str:
    if len(text) <= SHORT_TEXT:
        return text
    start = text[:SHORT_TEXT]
    sentences = re.match(r".{40,}[.!?…](?=\s)", start, re.DOTALL)
    return f"{sentences[0] if sentences else start.rsplit(maxsplit=1)[0]} […]"


def as_markdown(lang: str, name: str, session: int, story: Sequence[Beat], *, secret: bool) -> Iterator[str]:
    yield from opening(lang, name, session, secret=secret)
    lock = f"{translate(lang, 'keeping.recap.mark')} "
    for beat in story:
        words = lock * beat.secret + "★ " * beat.moment + escaped(beat.words)
        heading = beat.kind in ("scene", "recap")
        yield f"\n## {words}\n\n" if heading else f"- {words}\n"
        indent = "" if heading else "  "
        text = _shortened(beat.text) if beat.kind == "scene" else beat.text
        for line in text.splitlines():
            yield f"{indent}> {_inert(line)}\n"
        if text:
            yield "\n"
        for aside in beat.asides:
            yield f"{indent}- {lock}{escaped(aside)}\n"
    if not story:
        yield f"{translate(lang, 'book.story.empty')}\n"


def _inert(line: str) -> str:
    """Escape a user's Markdown: emphasis and lists work, but no tag, link, picture or heading."""
    return re.sub(r"([\\\[\]#])", r"\\\1", line).replace("&", "&amp;").replace("<", "&lt;")
