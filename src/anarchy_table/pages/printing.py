"""A sheet on paper."""

from ..rules.actor import Actor
from ..table.views.offers import defenses, offers
from .reader import Reader


def printed_sheet(reader: Reader, actor: str) -> str:
    # On paper, pools are those of a character who is unhurt.
    fresh, options = Actor(actor, reader.own_sheet(actor)), reader.table.state.options
    return reader.render(
        "print.html", actor=fresh, offers=offers(fresh, options), defenses=defenses(fresh, options)
    )
