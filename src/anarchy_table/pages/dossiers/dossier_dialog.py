"""The form that makes a dossier, from nothing, a card or a counter, or that edits one."""

from dataclasses import replace
from textwrap import shorten

from ...rules.errors import NotFound
from ...rules.notes import Note
from ...table.engine.fields import MAX_TEXT
from ...table.model.asides import ASIDE, with_asides
from ...table.model.dossiers import DOSSIER_KINDS, Dossier, DossierKind
from ...table.model.entries import Card, Entry
from ...text import tell
from ..rendering.context import Context
from ..rendering.reader import Query, Reader

_BLANK = Dossier(0, "thread", "")
_TITLE_LENGTH = 80  # of one that is taken from a card


class DossierDialog(Context, template="dossiers/dossier_dialog.html"):
    dossier: Dossier
    id: str = ""
    counter: str = ""
    kinds: tuple[DossierKind, ...] = DOSSIER_KINDS
    longest_text: int = MAX_TEXT


def context(reader: Reader, query: Query) -> DossierDialog:
    if id := query.get("id"):
        if (dossier := reader.sight.dossiers().get(id)) is None:
            raise NotFound("error.unknown_id", id=id)
        return DossierDialog(dossier=dossier, id=id)
    if id := query.get("counter"):
        if (one := reader.sight.counters().get(id)) is None:
            raise NotFound("error.unknown_id", id=id)
        dossier = replace(_BLANK, title=one.name, value=one.value, maximum=one.maximum, hidden=one.hidden)
        return DossierDialog(dossier=dossier, counter=id)
    entry = reader.table.log.entry(query["entry"]) if query.get("entry") else None
    return DossierDialog(dossier=_from_card(reader.look.lang, entry) if entry and entry.cards else _BLANK)


def _from_card(lang: str, entry: Entry) -> Dossier:
    """What every player read of it stays known. The rest is the secret, and an unseen card starts hidden."""
    card = (entry.public or entry.cards)[0]
    said = "\n\n".join(str(note.values["text"]) for note in _texts(card) if note.key != ASIDE)
    asides = [str(note.values["text"]) for own in entry.cards for note in _texts(own) if note.key == ASIDE]
    words = said or tell(lang, card.title)
    title = shorten(words, _TITLE_LENGTH, placeholder="…")
    rest = "" if title == words else words
    text, secret = (rest, "") if entry.public else ("", rest)
    return replace(
        _BLANK, title=title, text=text, secret=with_asides(secret, asides), hidden=not entry.public
    )


def _texts(card: Card) -> list[Note]:
    return [note for note in (card.title, *(line.note for line in card.lines)) if note.values.get("text")]
