"""What an aura shows, as far as its owner's sheet can tell."""

from collections.abc import Iterator

from ..actor import Actor
from ..creatures import SPIRITS
from ..damage import health
from ..notes import Note, Value, note
from ..sheet import AmpKind, Grade

ROWS = 5
# The hits that show an implant. Anything else shows on the last row.
IMPLANT_ROWS: dict[tuple[AmpKind, Grade], int] = {
    ("cyberware", "standard"): 2,
    ("cyberware", "alpha"): 3,
    ("cyberware", "beta"): 4,
    ("bioware", "standard"): 4,
    ("bioware", "alpha"): 4,
    ("bioware", "beta"): 4,
}


def aura(seer: Actor, target: Actor, hits: int) -> list[Note]:
    return [line for row, line in _rows(seer, target) if row <= hits]


def _rows(seer: Actor, target: Actor) -> Iterator[tuple[int, Note]]:
    def line(key: str, **values: Value) -> Note:
        return note(key, "magic.assensing", **values)

    sheet = target.sheet
    yield 1, line("log.aura_health", health=health(target))
    yield 1, line("log.aura_awakened" if sheet.talent == "awakened" else "log.aura_not_awakened")
    # A spirit shows its type, and not a name that may be a secret.
    if sheet.kind == "spirit" and sheet.type in SPIRITS:
        yield 2, line("log.aura_spirit_of", type=sheet.type)
    elif sheet.kind == "spirit":
        yield 2, line("log.aura_a_spirit")
    for spell in target.spells:
        if spell.kind == "spell":
            yield 2, line("log.aura_spell", name=spell.name)
    for amp in sheet.amps:
        if amp.kind in ("cyberware", "bioware"):
            yield IMPLANT_ROWS.get((amp.kind, amp.grade), ROWS), line("log.aura_implant", name=amp.name)
    gap = target.essence - seer.essence
    yield 3, line("log.aura_essence_gap", gap="higher" if gap > 0 else "lower" if gap < 0 else "equal")
    yield 4, line("log.aura_essence", essence=target.essence)
    if target.technomancer:
        yield ROWS, line("log.aura_technomancer")
