"""What the GM said in a preview outlasts a scene's new name, and a paste that does not ask it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from ...formats.contracts.drafts import Row, name_of
from ...formats.scenarios import Scenario
from ...formats.scenarios.found import offer_id
from ...formats.sheets.doubts import Doubt, doubt_id
from ...table.model.contract_ids import same_name
from .renamed_parts import FORMER

ACCEPTED = "yes"
MAX_UNASKED = 1000
_ROW_KINDS = {"places": "place", "counter": "counter", "host": "host"}


@dataclass(frozen=True)
class LinedUp:
    earlier: dict[str, Row]  # the rows that the notes gave
    rows: dict[str, Row]  # those that they give, under the same keys
    asked: tuple[Doubt, ...]
    undecided: Mapping[str, list[str]]  # see `Renamings`


def _ids(scenario: Scenario, place: int, name: str) -> list[str]:
    """Those of a scene's offers and counts, if it had that name."""
    own = scenario.contract.scenes[place].name
    return [
        *(offer_id(one.kind, name, one.names) for one in scenario.offers if one.scene == place),
        *(doubt_id(one.kind, name, one.about) for who, one in scenario.doubts if who == own),
    ]


def carried_over(
    said: Mapping[str, str], scenario: Scenario, lined: LinedUp, draft: Mapping[str, Row]
) -> dict[str, str]:
    """`said`, under the scenes' new names, with a yes to each offer whose refusal would remove something.

    Until the GM says whether a scene was renamed, it has what the ones that it may be had.
    """
    held = {
        (row.parent, row.kind, same_name(name_of(row)))
        for key, row in lined.earlier.items()
        if key in draft and not draft[key].removed
    }
    keys = [key for key, row in lined.rows.items() if row.kind == "scene"]
    moved, found = set[str](), dict[str, str]()
    for place, (key, scene) in enumerate(zip(keys, scenario.contract.scenes, strict=True)):
        if scene.id:  # an export's, whose answers do not depend on its name
            continue
        ids = _ids(scenario, place, scene.name)
        formers = [key] if key in lined.earlier else lined.undecided.get(name_of(lined.rows[key]), [])
        theirs = [_ids(scenario, place, name_of(lined.earlier[one])) for one in formers]
        for id, *old in zip(ids, *theirs, strict=True):
            answers = {said[one] for one in old if one in said}
            if key in lined.earlier and old != [id]:
                moved.update(old)
            # A scene that may be another one takes no yes for places of its own.
            if len(answers) == 1 and (key in lined.earlier or answers != {ACCEPTED}):
                found[id] = answers.pop()
        for offer in (one for one in scenario.offers if one.scene == place):
            kind = _ROW_KINDS[offer.kind]
            if any((one, kind, same_name(name)) in held for one in formers for name in offer.names):
                found[offer.id] = ACCEPTED
    return {id: value for id, value in said.items() if id not in moved} | found


def to_keep(said: Mapping[str, str], asked: Collection[str]) -> dict[str, str]:
    """Oldest first. Whether a part was renamed holds for one paste only."""
    unasked = [id for id in said if id not in asked and not id.startswith(FORMER)][-MAX_UNASKED:]
    return {id: said[id] for id in (*unasked, *(id for id in said if id in asked))}
