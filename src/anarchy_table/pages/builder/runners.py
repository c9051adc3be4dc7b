"""The page where a ready-made runner is picked and named."""

from dataclasses import replace
from typing import NamedTuple

from ...formats.bundled.runners import runners
from ...rules.actor import Actor
from ...rules.errors import NotFound
from ...rules.ruleset import Ruleset
from ...rules.sheet import Sheet
from ...table.views.emblems import Emblem, by_sheet
from ...table.views.offers import ShownOffer, offers
from ..rendering.context import Context
from ..rendering.templates import Look, render


def named(lang: str, id: str, name: str) -> Sheet:
    """With no name, the runner keeps their own."""
    if id not in runners(lang):
        raise NotFound("runners.unknown")
    sheet = runners(lang)[id].sheet
    return replace(sheet, name=name.strip() or sheet.name)


class RunnerCard(NamedTuple):
    id: str
    role: str
    actor: Actor
    emblem: Emblem
    story: str
    pools: list[ShownOffer]


class RunnersPage(Context, template="builder/runners.html"):
    cards: list[RunnerCard]
    gm: bool


def page(look: Look, rules: Ruleset, *, gm: bool) -> str:
    cards = []
    for id, runner in runners(look.lang).items():
        actor = Actor("", runner.sheet, rules=rules)
        story = runner.sheet.description.removeprefix(f"{runner.role}. ")
        pools = [offer for offer in offers(actor) if offer.section == "skills"]
        cards.append(RunnerCard(id, runner.role, actor, by_sheet(runner.sheet, runner.role), story, pools))
    return render(look, RunnersPage(cards=cards, gm=gm))
