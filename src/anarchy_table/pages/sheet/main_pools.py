"""The pools that show, at a glance, whether a sheet was read rightly."""

from ...rules.actor import Actor
from ...rules.damage import Blow
from ...rules.notes import Note, note
from ...rules.sheet import Sheet
from ...table.views.offers import defenses, offers


def main_pools(sheet: Sheet) -> list[tuple[Note, int, Blow | None]]:
    actor = Actor("", sheet)
    rolled = [
        (offer.label, offer.dice, offer.blow)
        for offer in offers(actor)
        if offer.section == "skills" or (offer.section in ("weapons", "magic", "matrix") and offer.blow)
    ]
    first_defense = list(defenses(actor).items())[:1]
    return [*rolled, *((note(f"label.test.{name}"), dice, None) for name, dice in first_defense)]
