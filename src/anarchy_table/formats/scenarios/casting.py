"""Who the names in a GM's notes are: someone whom a stat block describes, a template, or only a name."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace

from ...rules.errors import Limit, Problem
from ...rules.notes import Note, note
from ...rules.sheet import Sheet
from ...table.engine.fields import MAX_TEXT
from ...table.model.contract_ids import made_up_ids, same_name
from ...table.model.contracts import MAX_CAST, CastMember
from ...table.model.prose import too_elaborate
from ..bundled import library
from ..contracts.shapes import MARKED_PARTS
from ..sheets.doubts import Doubt, Doubts, Said, short_id
from ..stat_blocks.blocks import read_text
from .drafts import Data, Member, Part, Prose
from .people import Person, named_place, singular, template_of

SHEET_FENCE = "```"
_NOWHERE = "nowhere"


def _written(sheet: Sheet) -> Data:
    return dict(MARKED_PARTS["cast"].write(CastMember(sheet=sheet)))


class Casting:
    def __init__(
        self,
        lang: str,
        root: Part,
        scenes: list[Part],
        templates: Collection[str],
        answers: Mapping[str, str],
    ) -> None:
        self.lang, self.root, self.scenes, self.templates = lang, root, scenes, templates
        self.said = Said(answers=answers)
        self.doubts: dict[str, tuple[str, Doubt]] = {}
        self.gave: dict[int, list[str]] = {}
        self.warnings: list[Note] = []
        everyone = [member for part in (root, *scenes) for member in part.cast]
        if (
            len(everyone) > 10 * MAX_CAST
            or sum(not one.person and not one.called for one in everyone) > MAX_CAST
        ):
            raise Limit("scenario.crowd", high=MAX_CAST)
        for member in everyone:
            if member.marked and not member.called:
                self._exported(member)
        self._models: set[int] = set()  # stat blocks that a scene has made a group from
        self._met: set[int] = set()  # those whom a scene has listed in sight
        self._by_id: dict[str, Member] = {}
        self.known: dict[str, list[Member]] = {}
        for member in everyone:
            if not member.person and not member.called:
                self._know(member)

    def _name(self, member: Member) -> str:
        template = library.templates(self.lang).get(member.data.get("template", ""))
        sheet = member.sheet or template
        return str(member.data.get("name") or (sheet.name if sheet else ""))

    def _know(self, member: Member) -> None:
        """By their whole name, and by its start or its end: `Kessler` is `Mme Kessler`."""
        words = singular(self._name(member)).split()
        ends = (part for size in range(1, min(len(words), 7)) for part in (words[:size], words[-size:]))
        for name in {" ".join(words), *(f"~{' '.join(part)}" for part in ends)}:
            self.known.setdefault(name, []).append(member)

    def _exported(self, member: Member) -> None:
        """An export writes a sheet as a stat block between fences, above their notes."""
        block = re.match(rf"{SHEET_FENCE}\n(.*?)\n{SHEET_FENCE}(?:\n|$)", str(member.secret), re.DOTALL)
        if block and not member.data.keys() & {"sheet", "template", "adversary"}:
            try:
                member.sheet = read_text(block[1], self.said).found[0].sheet
                member.secret = Prose()
                member.secret.add(0, block.string[block.end() :])
            except Problem:
                self.warnings.append(note("scenario.unread_block", line=member.line + 1))
        if (template := member.data.get("template")) and template not in self.templates:
            member.data.setdefault("name", member.data.pop("template"))
            member.data.pop("template", None)
            self.warnings.append(note("scenario.no_numbers", name=member.data["name"]))
        if not member.sheet and not any(
            map(member.data.get, ("name", "sheet", "template", "adversary", "person"))
        ):
            member.data["name"] = "?"

    def _described(self, person: Person, part: Part) -> Member | None:
        name = singular(person.name)
        found = self.known.get(name) or self.known.get(f"~{name}") or []
        here = [one for one in found if one.line in self._lines(part)]
        return here[0] if here else found[0] if len(found) == 1 else None

    def _lines(self, part: Part) -> range:
        return range(part.cast[0].line, part.cast[-1].line + 1)

    def _how_many(self, name: str, choices: tuple[int, ...], part: Part) -> int:
        """Nobody, until the GM has said."""
        scene = part.data.get("name", "")
        asking = Doubts(self.said, part.known_as(scene))
        labels = {str(n): note("scenario.ask.count", n=n) for n in choices}
        answer = asking.ask(
            "count", f"{singular(name)} {choices}", note("scenario.ask.how_many", name=name), labels
        )
        self.doubts |= {one.id: (scene, one) for one in asking.asked}
        return int(answer or 0)

    def _resolve(self, part: Part) -> None:
        """Named people first, so that a sentence that counts them again adds nobody."""
        here = {id(one) for one in part.cast if not one.person}
        kinds = {
            one.data.get("template") or template_of(self._name(one))[0] for one in part.cast if not one.person
        }
        marked = [one for one in part.cast if one.marked and not one.called]
        exported = {singular(self._name(one)) for one in marked} | {
            one.data.get("template") for one in marked
        }
        dropped: set[int] = set()
        for member in sorted(part.cast, key=lambda one: one.in_prose):
            if member.choices:
                # Their stat block is kept meanwhile, out of sight.
                count = self._how_many(self._name(member), member.choices, part)
                member.data |= {"count": count} if count else {"hidden": True}
            if not (person := member.person):
                continue
            described, (template, whole) = self._described(person, part), template_of(person.name)
            known = (described and id(described) in here) or (member.in_prose and template in kinds)
            if person.choices and (singular(person.name) in exported or (template and template in exported)):
                dropped.add(id(member))  # the export has their count
                continue
            if person.choices and not (known and member.in_prose):
                count = self._how_many(person.name, person.choices, part)
                person = replace(person, count=count, hidden=person.hidden or not count)
            alias = {"alias": member.data["alias"]} if "alias" in member.data else {}
            if described and (known or not person.counted):
                described.data = alias | described.data
            if member.secret and (not person.count or (described and described.marked)):
                part.secret.add(member.line, str(member.secret))
            elif member.secret and described:
                described.secret.add(member.line + 2, str(member.secret))
            if alias and not template and person.counted:  # as in `3 [[Ares agents|guards]]`
                template = template_of(member.other_name)[0]
            if described and alias and person.hidden and id(described) in self._met and not known:
                # They cannot be hidden for one scene, and the earlier one needs them in sight.
                self.warnings.append(note("scenario.met_earlier", line=member.line + 1, name=person.name))
                if member.words not in str(part.secret):
                    part.secret.add(member.line, member.words)
                dropped.add(id(member))
                continue
            if known or not person.count:
                if (
                    known
                    and described
                    and not member.in_prose
                    and not described.marked
                    and not described.person
                ):
                    described.data["count"] = max(person.count, described.data.get("count", 1))
                    described.data["hidden"] = person.hidden or described.data.get("hidden", False)
                dropped.add(id(member))
                continue
            kinds.add(template)
            member.data = {"count": person.count, "hidden": person.hidden, **alias}
            same = described and (not person.counted or person.count == described.data.get("count", 1) == 1)
            if described and same:
                # There is one of them, so hidden anywhere is hidden at first.
                described.data["hidden"] = person.hidden or described.data.get("hidden", False)
                member.data, member.called = {"id": self._id(described)}, True
                here.add(id(described))
            elif described and described.sheet:
                member.sheet, member.secret = described.sheet, described.secret
                self._models.add(id(described))
            elif template and (whole or person.counted):
                member.data |= {"template": template} | ({} if whole else {"name": person.name})
            else:
                member.data["name"] = person.name
            if not described and not template and person.count == 1:
                self._know(member)
                here.add(id(member))
            if part is not self.root and not person.hidden:
                self._met.add(id(described or member))
            name = self._name(described or member)
            self.gave.setdefault(member.line, []).append(
                f"{name} ×{person.count}" if person.count > 1 else name
            )
        part.cast = [one for one in part.cast if id(one) not in dropped]

    def _id(self, member: Member) -> str:
        return str(member.data.setdefault("id", next(made_up_ids([self._name(member)]))))

    def _call_those_in_sight(self) -> None:
        """Someone who is described apart comes on in each scene whose text names them to the players."""
        apart = [one for one in self.root.cast if not one.marked and not one.called and self._name(one)]
        for scene in self.scenes:
            words = f" {singular(str(scene.text))} "
            called = {one.data.get("id") for one in scene.cast}
            for member in apart:
                names = filter(None, (self._name(member), member.other_name))
                if any(f" {singular(name)} " in words for name in names) and self._id(member) not in called:
                    scene.cast.append(Member({"id": self._id(member)}, called=True))

    def casts(self) -> tuple[list[Data], list[list[Data]]]:
        """The contract's own, and each scene's."""
        for part in (self.root, *self.scenes):
            self._resolve(part)
        for part in (self.root, *self.scenes):
            for member in part.cast:
                secret = str(member.secret)
                if not member.marked and (len(secret) > MAX_TEXT or too_elaborate(secret)):
                    # A scene's own notes can go on in another.
                    part.secret.add(member.line, secret)
                    member.secret = Prose()
        self._call_those_in_sight()
        self.root.cast = [one for one in self.root.cast if id(one) not in self._models or "id" in one.data]
        members = [one for part in (self.root, *self.scenes) for one in part.cast if not one.called]
        if sum(int(one.data.get("count", 1)) for one in members) > MAX_CAST:
            raise Limit("scenario.crowd", high=MAX_CAST)
        for member in self.root.cast:
            member.data.pop("place", None)
        ids: dict[str, Member] = {}
        for member in members:
            if "id" in member.data and ids.setdefault(member.data["id"], member) is not member:
                del member.data["id"]
        for member in members:
            if member.data.get("owner") not in ids:
                member.data.pop("owner", None)

        for part in (self.root, *self.scenes):
            part.cast = [one for one in part.cast if not one.called or one.data["id"] in ids]
        self._by_id = ids

        def cast(part: Part) -> list[Data]:
            return [self._data(one) for one in part.cast]

        return [one for one in cast(self.root) if one.keys() - {"id", "place"}], list(map(cast, self.scenes))

    def place(self, part: Part, cast: list[Data], places: list[str]) -> None:
        """Ask where each of a scene's `cast` comes on. A place that their line names is the answer so far."""
        scene, seen = part.data.get("name", ""), Counter[str]()
        named = {short_id("at", same_name(place)): place for place in places}
        choices = {id: note("log.text", text=place) for id, place in named.items()}
        asking = Doubts(self.said, part.known_as(scene))
        for member, data in zip(part.cast, cast, strict=True):
            if member.marked:
                continue  # an export has their place
            whole = self._name(self._by_id[data["id"]] if member.called else member)
            name = member.person.name if member.person else whole
            seen[key := singular(name)] += 1
            count = data.get("count", 1)
            question = note("scenario.ask.where", name=f"{name} ×{count}" if count > 1 else name)
            asking.ask("where", f"{key} {seen[key]}", question, choices | {_NOWHERE: note("lanes.nowhere")})
            doubt, written = asking.asked[-1], named_place(member.words, name, places)
            answer = doubt.answer or (written and short_id("at", same_name(written)))
            self.doubts[doubt.id] = scene, replace(doubt, answer=answer)
            if answer in named:
                data["place"] = named[answer]

    def _data(self, member: Member) -> Data:
        if member.called:
            return dict(member.data)
        if member.sheet and not member.person and not member.marked:
            count = member.data["count"]
            self.gave.setdefault(member.line, []).append(member.sheet.name + f" ×{count}" * (count > 1))
        secret = "\n\n".join(filter(None, (member.data.get("secret"), str(member.secret))))
        return {**member.data, **(_written(member.sheet) if member.sheet else {}), "secret": secret}
