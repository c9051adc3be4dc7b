"""From the parts that were read to a checked contract. What would be a fault in a file is mended here."""

from collections.abc import Collection, Iterator
from itertools import chain, count, pairwise
from typing import Any

from ...rules.errors import Limit
from ...rules.names import fold
from ...rules.notes import Note, note
from ...table.engine.fields import MAX_NAME, MAX_TEXT
from ...table.model.contract_ids import same_name
from ...table.model.contracts import MAX_LISTED, MAX_SCENES, Contract, PlannedPlace
from ...table.model.places import MAX_PLACES
from ...table.model.planned_places import PlaceFinder, public_name
from ...table.model.prose import too_elaborate
from ...text import translate
from ..bundled import library
from ..contracts.checks import contract_warnings
from ..contracts.contract_file import read_contract
from .casting import Casting
from .drafts import Data, Offered, Part, Root, Written
from .found import Offer, Said, offer_id
from .phrases import nuyen_each


def _pages(text: str) -> list[str]:
    """A text in pieces that a contract can hold, cut between paragraphs where it can be."""
    if len(text) <= MAX_TEXT and not too_elaborate(text):
        return [text]
    end = MAX_TEXT if len(text) > MAX_TEXT else len(text) // 2 + 1
    cuts = (text.rfind(gap, end // 2, end) for gap in ("\n\n", "\n", ". ", " "))
    cut = next((cut + 1 for cut in cuts if cut > 0), end - 1)
    return [*_pages(text[:cut].strip()), *_pages(text[cut:].strip())]


class Finisher:
    def __init__(
        self, lang: str, said: Said, root: Root, scenes: list[Part], templates: Collection[str]
    ) -> None:
        if len(scenes) > MAX_SCENES:
            raise Limit("scenario.too_many_scenes", high=MAX_SCENES)
        self.lang, self.said, self.root, self.scenes = lang, said, root, scenes
        self.templates = {*library.templates(lang), *templates}
        self.casting = Casting(lang, root, scenes, self.templates, said.answers)
        self.gave = self.casting.gave
        self.offers: list[Offer] = []
        self.warnings: list[Note] = self.casting.warnings
        self.places: list[int] = []  # of each scene that was read, among the contract's
        self._names: set[str] = set()

    def contract(self, name: str) -> Contract:
        root, scenes = self.root, list[Data]()
        first = self.scenes[0].data["name"] if self.scenes else translate(self.lang, "scenario.untitled")
        cast, casts = self.casting.casts()
        for part, own in zip(self.scenes, casts, strict=True):
            self.places.append(len(scenes))
            scene = {**part.data, "name": self._free(part.data["name"]), "cast": own}
            scene["handouts"] = [_with_text(one) for one in part.handouts]
            for offered in part.offered:
                self._offer(offered, scene, len(scenes), part.known_as(scene["name"]))
            if places := [one["name"] for one in scene.get("places", ())]:
                self.casting.place(part, own, places)
            _mend_places(scene)
            scenes += (scene, *self._texts(part, scene, "text", scene["name"]))
        data = {"contract": name.strip()[:MAX_NAME] or first, **root.data, "cast": cast, "scenes": scenes}
        data["reward"] = _reward(root)
        scenes += self._texts(root, data, "pitch", translate(self.lang, "scenario.notes"))
        if len(scenes) > MAX_SCENES:
            raise Limit("scenario.too_many_scenes", high=MAX_SCENES)
        for key in ("hosts", "counters"):
            _unique_ids([one for scene in scenes for one in scene.get(key, ())])
        _unique_ids(scenes)
        _unique_ids(data.get("objectives", []))
        contract = read_contract(data, self.templates, allow_gaps=True)
        self.warnings += (one for one in contract_warnings(contract) if one.key != "contract_file.cut_cue")
        return contract

    def _free(self, name: str) -> str:
        names = chain([name], (f"{name[: MAX_NAME - 10]} ({n})" for n in count(2)))
        free = next(one for one in names if fold(one) not in self._names)
        self._names.add(fold(free))
        return free

    def _texts(self, part: Part, data: Data, key: str, name: str) -> Iterator[Data]:
        """Give a part its texts. What is too long for it goes on in further scenes."""
        texts = _pages(str(part.text) or data.get(key, ""))
        secrets = _pages("\n\n".join(filter(None, (data.get("secret"), str(part.secret)))))
        data[key], data["secret"] = texts[0], secrets[0]
        for page in range(1, max(len(texts), len(secrets))):
            more = self._free(translate(self.lang, "scenario.continued", name=name[: MAX_NAME - 30]))
            self.warnings.append(note("scenario.overflow", name=more))
            yield {
                "name": more,
                "text": "".join(texts[page : page + 1]),
                "secret": "".join(secrets[page : page + 1]),
            }

    def _offer(self, offered: Offered, scene: Data, place: int, whose: str) -> None:
        key = offered.kind if offered.kind == "places" else f"{offered.kind}s"
        known = {same_name(one["name"]) for one in scene.get(key, ())}
        room = (MAX_PLACES if key == "places" else MAX_LISTED) - len(known)
        named = {same_name(one["name"]): one for one in offered.parts}
        parts = [one for name, one in named.items() if name not in known][:room]
        id = offer_id(offered.kind, whose, (one["name"] for one in named.values()))
        if not parts or any(one.id == id for one in self.offers[-MAX_LISTED - 2 :]):
            return
        names, accepted = tuple(one["name"] for one in parts), id in self.said.accepted
        self.offers.append(Offer(id, offered.kind, place, offered.line, names, _label(key, parts), accepted))
        if not accepted:
            return
        if key == "places":
            # Without a path between them, nobody could move or attack.
            for before, one in pairwise(
                [*scene.get(key, [])[-1:], *(one for one in parts if not one["hidden"])]
            ):
                one["next_to"] = [before["name"]]
            for before, one in pairwise(parts):
                one.setdefault("next_to", [before["name"]] if one["hidden"] else [])
        scene[key] = [*scene.get(key, ()), *({"hidden": True, **one} for one in parts)]


def _label(key: str, parts: list[Data]) -> Note:
    one = parts[0]
    if key == "places":
        return note("scenario.offer.places", n=len(parts), names=" – ".join(one["name"] for one in parts))
    if key == "counters":
        return note("scenario.offer.counter", name=one["name"], value=one["value"], high=one["maximum"])
    if "threshold" in one:
        return note("scenario.offer.host_threshold", name=one["name"], n=one["threshold"], marks=one["marks"])
    return note("scenario.offer.host", name=one["name"], n=one["difficulty_dice"], marks=one["marks"])


def _with_text(handout: Written) -> Data:
    return handout.data | ({"text": str(handout.text)} if handout.text else {})


def _unique_ids(parts: list[Data]) -> None:
    """A line that was copied with its mark is a new part."""
    taken: set[Any] = set()
    for part in parts:
        if part.get("id") in taken:
            del part["id"]
        elif "id" in part:
            taken.add(part["id"])


def _mend_places(scene: Data) -> None:
    """A place's line may have been removed or copied, while other lines' marks still name it."""
    places: dict[str, Data] = {}
    for one in scene.get("places", ()):
        places.setdefault(public_name(one["name"]), one)
    scene["places"] = kept = list(places.values())
    _unique_ids(kept)
    finder = PlaceFinder([PlannedPlace(one["name"], str(one.get("id", ""))) for one in kept])
    for index, one in enumerate(kept):
        others = one.get("next_to") if isinstance(one.get("next_to"), list) else []
        one["next_to"] = [other for other in others or () if finder.index(str(other)) not in (None, index)]
    for place, one in enumerate(scene["cast"]):
        if isinstance(one, dict) and finder.index(str(one.get("place", ""))) is None:
            one.pop("place", None)
            scene["cast"][place] = one["id"] if one.keys() == {"id"} else one


def _reward(root: Root) -> Data:
    marked = root.data.get("reward")
    exact = marked if isinstance(marked, dict) else {"text": marked}
    nuyen = nuyen_each(root.pay)
    # An export marks a reward that has a sum and no text, so that the sum's line does not become one.
    offer = "" if nuyen and exact.get("text") == "" else root.pay
    text = str(root.reward) or exact.get("text") or offer
    return {"karma": root.karma, "nuyen": nuyen, "text": text}
