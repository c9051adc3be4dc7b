"""Which lines are clearly there to be read aloud as a scene opens."""

import re

from ..stat_blocks.letters import normalized
from .lines import Line
from .words import CONDITION, CONFIDING, WHEN, is_secret, labelled

_CLOSERS = {"«": "»", "“": "”", '"': '"'}
_CALLOUT = re.compile(r"\[!([\w -]{1,30})\][+-]? ?")
_PUBLIC_CALLOUTS = ("quote", "cite", "citation", "read", "read-aloud", "readaloud", "aloud", "lire", "boxed")
_TO_READ = re.compile(r"\b(?:lire|lisez|lis|read|decri(?:re|vez|s)|describe)\b")
_FOR_THE_GM = re.compile(
    r"\W{0,4}(?:nb|n\.b\.|ps|todo|rappel|reminder|attention mj|astuce|conseil|tip)\s?:"
    r"|\W{0,4}(?:en realite|en fait|in truth|in reality|secretly|secretement)\b"
)
_ENDED = (".", "!", "?", "…", "»", "”", '"', ":", ")", "*")
_LONGEST = 30  # lines between quotation marks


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
        self._passage: dict[int, str] = {}

    def announce(self, aloud: bool) -> None:
        """A heading has come, which may say that its first paragraph is to be read."""
        self._above, self._announced, self._until = None, aloud, -1

    def to_read(self, line: Line, *, more: bool) -> str | None:
        """Its words for the players, or None. `more` says that the scene has some already."""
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
            self._announced, self._labelled = not label[1], line.number
            return self._paragraph(line, label[1], whole=False) if label[1] else ""
        if line.words[:1] in _CLOSERS and not line.bullet and self._is_led_in(above, more, plain=True):
            return self._between_marks(line)
        return self._paragraph(line, line.text.strip(), whole=True) if announced and not label else None

    def was_labelled(self, line: Line) -> bool:
        return line.number == self._labelled

    def _is_led_in(self, above: Line | None, more: bool, *, plain: bool = False) -> bool:
        """Whether the line above lets it be read at once: `S'ils ouvrent le coffre :` does not."""
        if above is None or above.quoted or not above.words.endswith(":"):
            return above is None or not above.quoted or self._public
        low = re.split(r"[.!?] ", normalized(above.words))[-1]
        if CONDITION.search(low) or CONFIDING.search(low) or is_secret(above.words):
            return False
        return not (more and WHEN.search(low)) and (not plain or bool(_TO_READ.search(low) or labelled(low)))

    def _quoted(self, line: Line, above: Line | None, more: bool) -> str | None:
        goes_on = above is not None and above.quoted and not self._lines[line.number - 1].blank
        if not goes_on and not (above and above.quoted and not self._public and self._conditional):
            self._public = True
            self._public = self._is_led_in(above, more)
            self._conditional = not self._public
        text, label = line.unquoted, labelled(line.words)
        if callout := _CALLOUT.match(line.words):
            self._public = self._public and callout[1].lower() in _PUBLIC_CALLOUTS
            return "" if self._public and callout.end() == len(line.words) else None
        if (
            is_secret(line.words)
            or _FOR_THE_GM.match(normalized(line.words))
            or (label and label[0] == "notes")
        ):
            self._public = False
        if label and label[0] in ("aloud", "pitch"):
            text = label[1]
        return text if self._public else None

    def _between_marks(self, first: Line) -> str | None:
        closer, own = _CLOSERS[first.words[0]], []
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
        self._passage = {line.number: line.words for line in own}
        self._passage[first.number] = first.words[1:].strip()
        head, _, tail = self._passage[own[-1].number].rpartition(closer)
        self._passage[own[-1].number], self._until = head.strip() + tail, own[-1].number
        return self._passage[first.number]

    def _paragraph(self, first: Line, text: str, *, whole: bool) -> str | None:
        """The `whole` paragraph, or only as far as its sentence is wrapped."""
        if CONFIDING.search(low := normalized(text)) and not re.search("jusqu'a [a-z]|up to [a-z]", low):
            return None
        self._passage, above = {}, first
        for line in self._lines[first.number + 1 : first.number + _LONGEST]:
            apart = not line.words or line.level or line.quoted or line.bullet or line.mark or line.verbatim
            confides = (
                labelled(line.words) or is_secret(line.words) or CONFIDING.search(normalized(line.words))
            )
            if apart or confides or (not whole and above.words.endswith(_ENDED)):
                break
            self._passage[line.number], above = line.text.strip(), line
        self._until = above.number
        return None if is_secret(first.words) else text
