"""Merging two copies of one character's Karma ledger.

Each line has an id and a refund is permanent, so ledgers can be merged in any order, any number of times.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from hashlib import sha256

from ..names import fold
from ..ruleset import SCREEN, Ruleset
from ..sheet import MAX_KARMA, LedgerLine
from .karma import PURCHASES, price_of, surcharge_id

Ledger = tuple[LedgerLine, ...]
# A line's `detail`.
NOTED = "noted"  # Karma that a player wrote down at home
ADVANCED = "advanced"  # the same, once a table has accepted it
BY_HAND = "sheet"  # a correction that made the total match a copy's
SURCHARGE = "house"  # a correction that brought a purchase made elsewhere to the table's price
# If both copies bought one of these, it is the same purchase. Two knives may well be two purchases.
_ONCE = ("attribute", "skill", "specialization", "armor", "flaw", "amp")
_OLDER = "~"
AWARDS_AWAITED = 3  # after so many others, Karma noted at home is taken to have been won elsewhere


def short_digest(*parts: object) -> str:
    return sha256(repr(parts).encode(errors="replace")).hexdigest()[:10]


def line_id(entry: str, ledger: Ledger) -> str:
    """For the next line that this entry of the log writes."""
    written = sum(entry_of(line) == entry for line in ledger)
    return f"{entry}.{written}" if written else entry


def entry_of(line: LedgerLine) -> str:
    return line.id.partition(".")[0]


def identified(ledger: Ledger) -> Ledger:
    """Give ids to lines from before format 3. Every copy of the ledger derives the same ones."""
    lines, count, given = [], Counter[object](), 0
    for line in ledger:
        if not line.id:
            # A refund may change the label of an amp or a weapon.
            sign = (line.karma, line.buy, line.detail, "" if line.amp or line.weapon else line.name)
            count[sign] += 1
            line = replace(line, id=_OLDER + short_digest(sign, count[sign]), seen=given * is_note(line))
        lines.append(line)
        given += awarded([line])
    return tuple(lines)


def is_note(line: LedgerLine) -> bool:
    return line.buy == "award" and line.detail == NOTED


def purchases(ledger: Iterable[LedgerLine]) -> list[LedgerLine]:
    """The purchases that are not refunded."""
    return [line for line in ledger if line.buy in PURCHASES and not line.refunded]


def sameness(line: LedgerLine) -> object:
    """A key that is equal for two purchases with the same effect on a sheet."""
    name = fold(line.name) if line.attribute else line.name
    return (line.buy, name, line.detail) if line.buy in _ONCE else line.id


def _place(line: LedgerLine) -> object:
    """Equal for two purchases of which a sheet has room for one: a skill has one specialisation."""
    return (line.buy, fold(line.name)) if line.buy in ("specialization", "contact") else sameness(line)


def awarded(ledger: Iterable[LedgerLine]) -> int:
    return sum(line.karma for line in ledger if line.buy == "award" and not (line.refunded or is_note(line)))


def outstanding(ledger: Ledger) -> dict[str, int]:
    """By note id, the Karma noted at home that the table has not awarded yet.

    An award counts towards a note only if the note was written without knowing of it.
    """
    given, reached, found = awarded(ledger), 0, {}
    for note in sorted(filter(is_note, ledger), key=lambda note: note.seen):
        reached = max(reached, note.seen)
        answered = max(0, min(note.karma, given - reached))
        reached += answered
        found[note.id] = note.karma - answered
    return found


def worth(ledger: Ledger) -> int:
    standing = (line.karma for line in ledger if not line.refunded and not is_note(line))
    return sum(standing) + sum(outstanding(ledger).values())


def joined(own: Ledger, brought: Ledger) -> Ledger:
    """Merge two ledgers: its own lines, then the new ones. What both sides bought is paid for once."""
    lines, theirs = {line.id: line for line in own}, {line.id: line for line in brought}
    only_here: dict[object, list[LedgerLine]] = {}
    for line in purchases(own):
        if line.id not in theirs:
            only_here.setdefault(_place(line), []).append(line)
    for id, line in theirs.items():
        if known := lines.get(id):
            # A text leaves out the reasons for awards.
            lines[id] = replace(known, name=known.name or line.name, refunded=known.refunded or line.refunded)
            continue
        lines[id] = line
        if not line.refunded and (twins := only_here.get(_place(line))):
            second = max(id, twins.pop(0).id)  # the same one, whichever side finds them
            lines[second] = replace(lines[second], refunded=True)
    return tuple(lines.values())


def without_shared_notes(ledger: Ledger, other: Ledger) -> Ledger:
    """Turn notes that both ledgers have into plain awards, as a table did before format 3."""
    shared = {line.id for line in other if line.id.startswith(_OLDER)}
    return tuple(
        replace(line, detail="", seen=0) if is_note(line) and line.id in shared else line for line in ledger
    )


def with_notes_taken(ledger: Ledger) -> Ledger:
    """Advance the Karma of outstanding notes, so that the table's later awards add to it."""
    owed, ids = outstanding(ledger), {line.id for line in ledger}
    notes = (note for note in ledger if owed.get(note.id) and f"+{note.id}" not in ids)
    return (
        *ledger,
        *(LedgerLine(owed[one.id], name=one.name, detail=ADVANCED, id=f"+{one.id}") for one in notes),
    )


def advanced_for(ledger: Ledger, amounts: Sequence[int]) -> list[LedgerLine]:
    """The lines that gave this award ahead of time: for the same Karma, alone or with the awards since."""
    waiting: list[LedgerLine] = []
    since: list[int] = []
    for line in ledger:
        if awarded([line]) and line.detail == ADVANCED:
            waiting, since = [line] if since else [*waiting, line], []
        elif awarded([line]):
            since.append(line.karma)
    if len(since) >= AWARDS_AWAITED:
        return []
    if sum(line.karma for line in waiting) in (sum(amounts), sum(since) + sum(amounts)):
        return waiting
    return [line for line in waiting if line.karma in (sum(amounts), *amounts)][:1]


def correction(karma: int, id: str) -> LedgerLine:
    return LedgerLine(min(MAX_KARMA, max(-MAX_KARMA, karma)), "correction", detail=BY_HAND, id=id)


def surcharges(lines: Ledger, own: Ledger, rules: Ruleset) -> Ledger:
    """For purchases that are new to a table, where its house rules ask another price than was paid."""
    known, ids = {line.id for line in own}, {line.id for line in lines}
    found = []
    for line in purchases(lines):
        price, is_new = price_of(line, rules), line.id not in known and surcharge_id(line) not in ids
        if is_new and price not in (price_of(line, SCREEN), -line.karma):
            found.append(
                LedgerLine(-line.karma - price, "correction", detail=SURCHARGE, id=surcharge_id(line))
            )
    return tuple(found)
