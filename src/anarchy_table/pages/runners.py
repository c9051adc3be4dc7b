"""The page where a ready-made runner is picked and named."""

from dataclasses import replace

from ..formats.runners import runners
from ..rules.actor import Actor
from ..rules.errors import NotFound
from ..rules.options import Options
from ..rules.sheet import Sheet
from ..table.views.emblems import by_sheet
from ..table.views.offers import offers
from .rendering import Look, render


def named(lang: str, id: str, name: str) -> Sheet:
    """With no name, the runner keeps their own."""
    if id not in runners(lang):
        raise NotFound("runners.unknown")
    sheet = runners(lang)[id].sheet
    return replace(sheet, name=name.strip() or sheet.name)


def page(look: Look, *, gm: bool) -> str:
    cards = []
    for id, runner in runners(look.lang).items():
        actor = Actor("", runner.sheet)
        cards.append(
            {
                "id": id,
                "role": runner.role,
                "actor": actor,
                "emblem": by_sheet(runner.sheet, runner.role),
                "story": runner.sheet.description.removeprefix(f"{runner.role}. "),
                "pools": [offer for offer in offers(actor, Options()) if offer.section == "skills"],
            }
        )
    return render(look, "runners.html", cards=cards, gm=gm)
