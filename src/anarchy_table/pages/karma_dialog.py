"""What Karma can buy, at what price."""

from ..formats import library
from ..formats.sheets import AMP, WEAPON, read_as
from ..rules import karma
from ..rules.names import named
from ..rules.sheet import Purchase
from ..rules.skills import SKILLS
from ..table.views.actor_view import sheet_view
from .reader import Context, Query, Reader


def context(reader: Reader, query: Query) -> Context:
    """Every purchase, with its price and what stands against it."""
    sheet = reader.own_sheet(query.get("actor", ""))
    catalogue = library.bundled("catalogue", reader.look.lang)

    def quote(buy: Purchase, name: str = "?") -> karma.Deal:
        return karma.purchase(sheet, karma.Order(buy, name))

    amps = [amp for amp in catalogue["amps"] if not named(sheet.amps, amp["name"])]
    return {
        "me": sheet_view(reader.sight, query["actor"]),
        "quote": quote,
        "skills": sorted(SKILLS, key=lambda skill: not sheet.skills.get(skill)),
        "upgrades": karma.UPGRADES,
        "new_amps": [(amp, karma.new_amp_price(read_as(AMP, amp).level)) for amp in amps],
        "amp_prices": {level: karma.new_amp_price(level) for level in range(1, karma.MAX_NEW_AMP + 1)},
        "new_weapons": [read_as(WEAPON, weapon) for weapon in catalogue["weapons"]],
        "purchases": karma.PURCHASES,
    }
