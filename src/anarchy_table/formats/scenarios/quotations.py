"""Which lines may be there to be read aloud as a scene opens, and how much of each clearly is."""

import re
from dataclasses import dataclass
from itertools import takewhile

from ..stat_blocks.letters import normalized
from .headings import stands_out
from .lines import Line, is_short
from .signs import CALLOUT, CLOSERS, PUBLIC_CALLOUTS, set_apart, speaks_to_the_team
from .words import CONDITION, CONFIDING, OF_THE_TABLE, SETTING, WHEN, is_a_remark, is_secret, labelled

_TO_READ = re.compile(r"\b(?:lire|lisez|lis|read|decri(?:re|vez|s)|describe)\b")
_OPENS = re.compile(
    r"\b(?:arriv\w+|entre\w*|enter\w*|accueil\w*|greets?|voient|see|commence\w*|begins?|opens)\b"
)
_FOR_THE_GM = re.compile(
    r"\W{0,4}(?:nb|n\.b\.|ps|todo|rappel|reminder|attention mj|astuce|conseil|tip)\s?:"
    r"|\W{0,4}(?:en realite|en fait|in truth|in reality|secretly|secretement)\b"
)
# `Note to self: …` is a label. `A sign reads: …` is a sentence, and `Pike: “…”` is speech.
_LABELLED = re.compile(r"\W{0,4}(?:[\w'.-]{1,20} ){0,3}[\w'.-]{1,20} ?: (?![«“\"])\S")
_NARRATES = re.compile(
    r"\W{0,4}(?:l'|[«“\"]|\d|(?:l[ea]s?|une?|des|deux|trois|ils?|elles?|on|vous|sur|au|dans|devant"
    r"|the|an?|one|two|three|he|she|it|they|you|in|at)\b)"
)
_ENDED = (".", "!", "?", "…", "»", "”", '"', ":", ")", "*")
_SENTENCE_END = re.compile(r"(?<=\w{3})(?<!Mme)(?<!Mrs)[.!?…]+(?=\s)")
_LINE_END = re.compile(r"[.!?…»”\")*](?=\n)|(?=\n[A-ZÀ-Ý])")
_BOUNDS = re.compile(r"jusqu'a|up to|as high as|plafond|ceiling")
_NESTED = re.compile(r" {0,3}> ?>")
_LONGEST = 30  # lines between quotation marks
_AFTER_LABEL = re.compile(r"[^:]{1,50}:[*_]{0,2}\s+(?=[*_][^*_])")


@dataclass(frozen=True)
class Quoted:
    text: str
    sure: str  # the part of it that its label holds for
    passage: str  # the words that a question is about, which may be those of several lines
    signed: bool  # something says that it is to be read, wherever it stands


def _is_a_title(line: Line) -> bool:
    """One in bold or in capitals, or a few words such as `If they fail`, with no full stop."""
    words = line.words
    if labelled(words) or words[:1] in CLOSERS or not is_short(words.rstrip(" :.")):
        return False
    return stands_out(line) or (not words.endswith(_ENDED) and is_a_remark(words))


class Quotations:
    """Ask it about each line, in order."""

    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines
        self._above: Line | None = None
        self._public = False  # the quotation that the line above is in
        self._conditional = False  # then so are the quotations right after it
        self._announced = False  # by a heading or a label, for the paragraph that follows
        self._labelled = -1  # the last line that came under a label such as “À lire :”
        self._until = -1  # the last line of a passage without `>`
        self._passage: dict[int, Quoted] = {}
        self._title = ""  # of the part of a scene that the line is in
        self._signed, self._words = False, ""  # of the quotation that the line is in
        self._asked_until = 0  # where those words end
        self._pitch = False  # the paragraph that was announced is one

    def announce(self, section: str | None, title: str = "") -> None:
        """A heading has come, which may say that its first paragraph is to be read."""
        self._above, self._announced, self._until = None, section in ("aloud", "pitch"), -1
        self._title, self._pitch = title, section == "pitch"

    def to_read(self, line: Line, *, more: bool) -> Quoted | None:
        """Its words for the players, or None. `more` says that the scene has some already."""
        if not (line.quoted or line.bullet or line.number <= self._until) and _is_a_title(line):
            self._title = line.words
        text = self._text(line, more)
        low = normalized(self._title)
        if not low or SETTING.fullmatch(low):
            return text
        # Under another title, a text is for later unless it says that it is to be read.
        later = is_a_remark(self._title) or CONDITION.search(low) or WHEN.search(low)
        return text if self.was_labelled(line) and not later else None

    @property
    def is_under_a_title(self) -> bool:
        return bool(self._title)

    def _text(self, line: Line, more: bool) -> Quoted | None:
        above, self._above = self._above, line
        announced, self._announced = self._announced, False
        follows = announced or line.number <= self._until or (line.quoted and self._public)
        if above and above.number == self._labelled and follows:
            self._labelled = line.number
        if line.number <= self._until:
            return self._passage.get(line.number)
        if line.quoted:
            return self._quoted(line, above, more)
        label = labelled(line.words)
        if label and label[0] in ("aloud", "pitch"):
            if above and above.words.endswith(":") and CONDITION.search(normalized(above.words)):
                return None
            self._announced, self._labelled = not label[1], line.number
            self._pitch = label[0] == "pitch"
            italics = _AFTER_LABEL.match(line.body)
            text = line.body[italics.end() :] if italics else label[1]
            return self._paragraph(line, text, whole=False) if text else Quoted("", "", "", signed=True)
        if announced and not label:
            return self._paragraph(line, line.text.strip(), whole=True)
        if line.words[:1] in CLOSERS and not line.bullet and self._is_led_in(above, more, plain=True):
            return self._between_marks(line, above, more)
        return None

    def _is_signed(self, own: list[Line], above: Line | None, more: bool) -> bool:
        lead = normalized(above.words) if above and above.words.endswith(":") else ""
        return bool(_TO_READ.search(lead) or SETTING.fullmatch(lead)) or (
            not more and speaks_to_the_team(own)
        )

    def was_labelled(self, line: Line) -> bool:
        return line.number == self._labelled

    def _is_led_in(self, above: Line | None, more: bool, *, plain: bool = False) -> bool:
        """Whether the line above lets it be read at once: `S'ils ouvrent le coffre :` does not."""
        if above is None or above.quoted:
            return above is None or self._public
        low = re.split(r"[.!?] ", normalized(above.words))[-1]
        if not above.words.endswith(":"):
            opening = low.lstrip("(")
            return not (CONDITION.match(opening) or (more and WHEN.match(opening)))
        if CONDITION.search(low) or CONFIDING.search(low) or is_secret(above.words):
            return False
        label = labelled(low)
        if _TO_READ.search(low) or SETTING.fullmatch(low) or (label and label[0] != "notes"):
            return not (more and WHEN.search(low))
        return not (plain or more or is_a_remark(low)) and bool(_OPENS.search(low))

    def _quoted(self, line: Line, above: Line | None, more: bool) -> Quoted | None:
        goes_on = above is not None and above.quoted and not self._lines[line.number - 1].blank
        if not goes_on and not (above and above.quoted and not self._public and self._conditional):
            self._public = True
            self._public = self._is_led_in(above, more)
            self._conditional = not self._public
        if not goes_on or line.number >= self._asked_until:
            own = list(takewhile(lambda one: one.quoted, self._lines[line.number : line.number + _LONGEST]))
            goes_with = self._signed and above is not None and above.quoted
            self._signed = goes_with or self._is_signed(own, above, more)
            self._words = " ".join(filter(None, (one.words for one in own)))
            self._asked_until = line.number + _LONGEST
        text, label, low = line.unquoted, labelled(line.words), normalized(line.words)
        starts = not goes_on or above is None or not above.words or above.words.endswith(_ENDED)
        if callout := CALLOUT.match(line.words):
            self._public = self._public and callout[1].lower() in PUBLIC_CALLOUTS
            self._signed = self._public
            return (
                Quoted("", "", "", signed=True) if self._public and callout.end() == len(line.words) else None
            )
        sure = "" if line.bullet or _NESTED.match(line.text) else text
        if label and label[0] in ("aloud", "pitch"):
            text, low, self._signed = label[1], normalized(label[1]), True
            sure, rest = set_apart(text) or (text, "")
            text = text if rest else sure
        elif label and label[0] == "notes":
            self._public = False
        has_label = starts and _LABELLED.match(low) and not _NARRATES.match(low)
        if is_secret(line.words) or _FOR_THE_GM.match(low) or OF_THE_TABLE.search(low) or has_label:
            self._public = False
        return Quoted(text, sure, self._words, self._signed) if self._public else None

    def _between_marks(self, first: Line, above: Line | None, more: bool) -> Quoted | None:
        closer, own = CLOSERS[first.words[0]], []
        for line in self._lines[first.number : first.number + _LONGEST]:
            if not line.words or line.level or line.quoted or line.mark:
                return None
            own.append(line)
            words = line.words[line is first :]
            if closer != first.words[0] and first.words[0] in words:
                return None
            if closer in words:
                # “« Non », dit-il, car il ment” is narration.
                if words.rstrip(".").index(closer) != len(words.rstrip(".")) - 1:
                    return None
                break
        else:
            return None
        if any(is_secret(line.words) for line in own):
            return None
        texts = [first.words[1:].strip(), *(line.words for line in own[1:])]
        head, _, tail = texts[-1].rpartition(closer)
        texts[-1] = head.strip() + tail
        return self._hold(first, texts, texts, signed=self._is_signed(own, above, more))

    def _hold(self, first: Line, texts: list[str], sure: list[str], *, signed: bool) -> Quoted:
        """Keep a passage's lines until each is asked for."""
        words, sure = " ".join(texts), [*sure, *[""] * len(texts)]
        self._passage = {
            first.number + n: Quoted(text, sure[n], words, signed) for n, text in enumerate(texts)
        }
        self._until = first.number + len(texts) - 1
        return self._passage[first.number]

    def _paragraph(self, first: Line, text: str, *, whole: bool) -> Quoted | None:
        """The `whole` paragraph, or only as far as its sentence or its quotation is wrapped."""
        texts, above = [text], first
        for line in self._lines[first.number + 1 : first.number + _LONGEST]:
            apart = not line.words or line.level or line.quoted or line.bullet or line.mark or line.verbatim
            confides = (
                labelled(line.words) or is_secret(line.words) or CONFIDING.search(normalized(line.words))
            )
            unclosed = text[0] in CLOSERS and not set_apart(" ".join(texts))
            if apart or confides or not (whole or unclosed or not above.words.endswith(_ENDED)):
                break
            texts.append(line.text.strip())
            above = line
        if marked := set_apart("\n".join(texts)):
            sure = marked[0].strip().split("\n")
            texts = texts if marked[1] or len(sure) != len(texts) else sure
        else:
            # Nothing shows where it ends, and a pitch is often a summary for the GM.
            end = (_SENTENCE_END if self._pitch else _LINE_END).search(joined := "\n".join(texts))
            sure = joined[: end.end() if end else None].split("\n")
        if is_secret(first.words):
            return None
        low = normalized(sure[0])
        # With no figure, a ceiling is a room's.
        if CONFIDING.search(low if re.search(r"\d", low) else _BOUNDS.sub("", low)):
            sure = []
        return self._hold(first, texts, sure, signed=True)
