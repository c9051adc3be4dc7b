"""A contract on paper."""

from collections.abc import Collection, Mapping

from ...formats.contracts.outline import Outline
from ...rules.sheet import Sheet
from ...table.model.asides import without_asides
from ...table.model.contracts import Contract
from ..rendering.context import Context
from ..rendering.templates import Look, render


class BriefPage(Context, template="contracts/brief.html"):
    contract: Contract
    outline: Outline
    secret: bool
    back: str
    pictures: Collection[str]


def brief(
    look: Look,
    contract: Contract,
    templates: Mapping[str, Sheet],
    *,
    secret: bool,
    back: str = "./",
    pictures: Collection[str] = (),
) -> str:
    """With `secret`, the GM's copy. `back` is where its link leads, and `pictures` those at hand."""
    shown = contract if secret else _for_players(without_asides(contract, []))
    outline = Outline(look.lang, shown, templates)
    return render(
        look, BriefPage(contract=shown, outline=outline, secret=secret, back=back, pictures=pictures)
    )


def _for_players(contract: Contract) -> Contract:
    """What the `brief` command shows them. The template never gets the rest."""
    return Contract(
        contract.name,
        pitch=contract.pitch,
        keywords=contract.keywords,
        cues=contract.cues,
        objectives=tuple(objective for objective in contract.objectives if not objective.hidden),
        reward=contract.reward,
    )
