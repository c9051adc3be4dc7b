"""A contract's parts in a few words each, for the command line and the printed brief."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from ...rules.actor import Actor
from ...rules.creatures import quick_npc
from ...rules.sheet import Sheet
from ...rules.skills import ADVERSARIES
from ...table.model.contracts import CastMember, Contract, PlannedCounter, PlannedHost, PlannedScene
from ...table.model.planned_places import PlaceFinder, place_in
from ...table.views.card_text import blow_code
from ...table.views.offers import defenses, offers
from ...text import number, tell, translate
from .checks import members_of

MAX_POOLS = 6  # in a stat line


@dataclass(frozen=True, slots=True)
class Outline:
    lang: str
    contract: Contract
    templates: Mapping[str, Sheet]

    def _say(self, key: str, /, **values: str | int) -> str:
        return translate(self.lang, key, **values)

    def member(self, id: str) -> CastMember | None:
        return next((member for member in members_of(self.contract) if member.id == id), None)

    def cast(self, scene: PlannedScene) -> list[CastMember]:
        recurring = {member.id: member for member in self.contract.cast}
        found = (recurring.get(one) if isinstance(one, str) else one for one in scene.cast)
        return [member for member in found if member]

    def sheet(self, member: CastMember) -> Sheet | None:
        if member.adversary:
            title = self._say(f"label.adversary.{member.adversary}")
            return quick_npc(title, member.adversary, partial(translate, self.lang))
        return member.sheet or self.templates.get(member.template)

    def name(self, member: CastMember) -> str:
        sheet = self.sheet(member)
        name = member.name or (sheet.name if sheet else member.template)
        return f"{name} ×{member.count}" if member.count > 1 else name

    def remarks(self, member: CastMember) -> list[str]:
        sheet, owner = self.sheet(member), member.owner and self.member(member.owner)
        remarks = (
            member.alias and self._say("contract_file.alias", name=member.alias),
            sheet and member.name not in ("", sheet.name) and sheet.name,
            member.stance and self._say(f"contract_file.stance.{member.stance}"),
            member.hidden and self._say("contract_file.hidden"),
            owner and self._say("contract_file.owner", name=self.name(owner)),
        )
        return [remark for remark in remarks if isinstance(remark, str) and remark]

    def figures(self, member: CastMember) -> list[tuple[str, str]]:
        """Defences, armour and monitors: what it takes to bring an actor down."""
        if not (sheet := self.sheet(member)):
            return []
        actor = Actor("", sheet)
        figures = {f"label.test.{name}": dice for name, dice in defenses(actor).items()}
        figures |= {"label.monitor.armor": actor.armor} if actor.armor else {}
        figures |= {f"label.monitor.{name}": size for name, size in actor.monitors.items() if size}
        return [(self._say(key), number(self.lang, value)) for key, value in figures.items()]

    def pools(self, member: CastMember) -> list[tuple[str, str]]:
        """Their attacks, then their best skills."""
        if not (sheet := self.sheet(member)):
            return []
        offered = offers(Actor("", sheet))
        weapons = [offer for offer in offered if offer.section == "weapons"]
        attacks = [offer for offer in weapons if offer.ranges] or weapons[:1]
        attacks += [offer for offer in offered if offer.section in ("magic", "matrix") and offer.blow]
        skills = sorted((offer for offer in offered if offer.rating), key=lambda offer: -offer.dice)
        pools = [
            (
                tell(self.lang, offer.label),
                f"{offer.dice} ({blow_code(self.lang, offer.blow)})" if offer.blow else str(offer.dice),
            )
            for offer in (*attacks, *skills)[:MAX_POOLS]
        ]
        if sheet.adversary:
            pools.append((self._say("contract_file.any_test"), str(ADVERSARIES[sheet.adversary])))
        return pools

    def host(self, host: PlannedHost) -> list[str]:
        return [
            self._say("contract_file.threshold", n=host.threshold)
            if host.threshold is not None
            else self._say("log.dice", n=host.difficulty_dice or 0),
            self._say("contract_file.marks", n=host.marks),
            *(self._say(f"label.ic.{program}") for program in host.ic),
            *self.hidden(host.hidden),
        ]

    def counter(self, counter: PlannedCounter) -> list[str]:
        value = number(self.lang, counter.value)
        return [f"{value}/{counter.maximum}" if counter.maximum else value, *self.hidden(counter.hidden)]

    def places(self, scene: PlannedScene) -> list[tuple[str, list[str]]]:
        """Each place's name, with what it is like, what it is next to and who comes on in it."""
        finder, places = PlaceFinder(scene.places), scene.places
        links = {(index, finder.index(other)) for index, one in enumerate(places) for other in one.next_to}
        entrance = next((index for index, one in enumerate(places) if not one.hidden), None)
        people = [(entrance, self._say("contract_places.team"))]
        for one, member in zip(scene.cast, self.cast(scene), strict=True):
            people.append((finder.index(place_in(scene, one)), self.name(member)))

        def remarks(index: int) -> list[str]:
            lists = {
                "next_to": [one.name for n, one in enumerate(places) if {(n, index), (index, n)} & links],
                "here": [name for at, name in people if at == index],
            }
            return [
                *([self._say("contract_places.enclosed")] if places[index].enclosed else []),
                *self.hidden(places[index].hidden),
                *(
                    self._say(f"contract_places.{key}", names=", ".join(of))
                    for key, of in lists.items()
                    if of
                ),
            ]

        return [(place.name, remarks(index)) for index, place in enumerate(places)]

    def hidden(self, hidden: bool) -> list[str]:
        return [self._say("contract_file.hidden")] if hidden else []
