"""Notes have only names, so where someone at the table has a cast member's, the GM says if they are one."""

from collections.abc import Mapping
from dataclasses import replace

from ...formats.contracts.drafts import ContractDraft, Row, name_of
from ...formats.sheets.doubts import Doubt, short_id
from ...rules.notes import Note, note
from ...table.engine.people import is_known
from ...table.model.castings import castings_of, person_at
from ...table.model.contract_ids import are_namesakes, bare_name, same_name
from ...table.model.records import ROLE
from ...table.model.runs import run_of
from ...table.model.state import State
from .table_people import castable

_KIND = "known"
_OTHER = "other"


def _may_be_known(row: Row) -> bool:
    """One named person, whom the notes do not tie to anyone themselves."""
    named = bool(row.get("name") or row.sheets)
    alone = row.get("count") in ("", "1") and not row.get("extra")
    return row.kind in ("regular", "npc") and named and alone and not row.get("person")


class KnownPeople:
    """`rows` are those that the notes give, under the keys that they have in `draft`."""

    def __init__(self, state: State, draft: ContractDraft, rows: Mapping[str, Row]) -> None:
        self._state, self._rows = state, rows
        self._held = {key: row.get("person") for key, row in draft.rows.items()}
        self._keys: dict[str, list[str]] = {}  # by a question's id, the rows that it is about
        self._people: dict[str, dict[str, None]] = {}  # by a question's id, whom they may be
        by_name: dict[str, list[str]] = {}
        for unit, id in castable(state, draft).items():
            if unit == id:  # not a group
                for name in {bare_name(state.sheet(id).name), bare_name(state.known_as(id))}:
                    by_name.setdefault(name, []).append(id)
        for key, row in rows.items():
            if _may_be_known(row):
                name, held = bare_name(name_of(row)), self._held.get(key, "")
                # A tie stays on offer whatever either has been renamed to.
                tied = [held] if held and state.exists(held) else []
                by_alias = by_name.get(bare_name(row.get("alias")), ()) if row.get("alias") else ()
                if people := [*by_name.get(name, ()), *by_alias, *tied]:
                    id = short_id(_KIND, same_name(name_of(row)))
                    self._keys.setdefault(id, []).append(key)
                    self._people.setdefault(id, {}).update(dict.fromkeys(people))

    def presumed(self) -> dict[str, str]:
        """A yes for each new row that is only a name, if the players know its one namesake by that name.

        Anything less sure could bring on someone hidden, give away an alias or drop the notes' numbers.
        """
        state, answers = self._state, {}
        for id, keys in self._keys.items():
            person, *others = self._people[id]
            rows = [self._rows[key] for key in keys]
            described = any(row.get("numbers") or row.get("alias") for row in rows)
            hiding = state.role(person).hidden or state.concealed(person) or not is_known(state, person)
            named = are_namesakes(state.known_as(person), name_of(rows[0]))
            if named and not (others or described or hiding or self._held.keys() & keys):
                answers[id] = person
        return answers

    def as_drafted(self, said: Mapping[str, str]) -> dict[str, str]:
        """The answers that the draft gives, since the editor may have changed a tie since they were said."""
        answers = {}
        for id, keys in self._keys.items():
            held = [self._held[key] for key in keys if key in self._held]
            if person := next((one for one in held if one in self._people[id]), None):
                answers[id] = person
            elif held and said.get(id) in self._people[id]:
                answers[id] = _OTHER
        return answers

    def _choice(self, id: str) -> Note:
        state = self._state
        names = [state.name(id), *([state.sheet(id).name] if state.role(id).alias else [])]
        return note("scenario.ask.same", name=" · ".join(filter(None, (*names, state.role(id).shelf))))

    def asked(self, said: Mapping[str, str]) -> list[Doubt]:
        doubts = []
        for id, keys in self._keys.items():
            name = name_of(self._rows[keys[0]])
            choices = {one: self._choice(one) for one in self._people[id]}
            choices[_OTHER] = note("scenario.ask.other")
            question = note("scenario.ask.known", name=name)
            answer = said[id] if said.get(id) in choices else None
            doubts.append(Doubt(id, _KIND, name, question=question, choices=choices, answer=answer))
        return doubts

    def _ties(self, said: Mapping[str, str]) -> dict[str, str]:
        """By a row's key, a person or nobody."""
        return {
            key: said[id] if said.get(id) in self._people[id] else ""
            for id, keys in self._keys.items()
            for key in keys
        }

    def _masks(self, said: Mapping[str, str]) -> dict[str, str]:
        """By a row's key. Until the GM answers, a name that an alias hides at the table stays hidden."""
        state, masks = self._state, dict[str, str]()
        for id, keys in self._keys.items():
            name = name_of(self._rows[keys[0]])
            masked = (one for one in self._people[id] if not are_namesakes(state.known_as(one), name))
            alias = next(filter(None, (state.role(one).alias for one in masked)), "")
            if alias and said.get(id) not in (*self._people[id], _OTHER):
                masks |= {key: alias for key in keys if not self._rows[key].get("alias")}
        return masks

    def with_secrets_kept(self, said: Mapping[str, str]) -> dict[str, Row]:
        """A tied row is a copy of the person, so what the notes say of them joins their scene's secret."""
        rows = {key: row.copy() for key, row in self._rows.items()}
        for key, alias in self._masks(said).items():
            rows[key].fields["alias"] = alias
        for key, person in self._ties(said).items():
            if person and (secret := rows[key].get("secret")):
                parent = rows[rows[key].parent]
                kept = f"**{name_of(rows[key])}**\n{secret}"
                parent.fields["secret"] = f"{parent.get('secret')}\n\n{kept}".strip()
        return rows

    def tie(self, draft: ContractDraft, said: Mapping[str, str]) -> None:
        """Someone who is untied is again as the notes describe them."""
        for key, person in self._ties(said).items():
            if (row := draft.rows.get(key)) and person:
                row.fields["person"] = person
            elif row and row.get("person"):
                written = self._rows[key].copy()
                kept = {name: row.get(name) for name in ("id", "hidden", "place") if row.get(name)}
                draft.rows[key] = replace(row, fields=written.fields | kept, sheets=written.sheets)


def names_at_the_table(state: State) -> set[str]:
    npcs = (id for id, role in state.all(ROLE).items() if not role.player and not role.group)
    return {name for id in npcs for name in (state.sheet(id).name, state.known_as(id))}


def known_as(state: State, draft: ContractDraft, rows: Mapping[str, Row]) -> dict[tuple[str, str], str]:
    """The names that players get once `draft` is played, by the `same_name` of a scene and of its person.

    `rows` are the notes' own. Recurring people have an empty scene.
    """
    own = castings_of(state, run_of(state, draft.id, draft.name) or "", "member").values()
    cast = {
        same_name(one.member.name or (one.member.sheet.name if one.member.sheet else "")): (one.member, id)
        for one in own
        for id in one.ids[:1]
        if one.member and not one.borrowed and state.exists(id)
    }
    names = {}
    for key, written in rows.items():
        if written.kind not in ("regular", "npc") or not (row := draft.rows.get(key)):
            continue
        name = row.get("alias") or name_of(row)
        if ids := person_at(state, row.get("person")):
            name = state.known_as(ids[0])
        elif played := cast.get(same_name(name_of(row))):
            member, id = played
            # An update keeps an alias that play has given, or that players know.
            if (alias := state.role(id).alias) != member.alias:
                name = state.known_as(id)
            elif alias and not row.get("alias") and is_known(state, id):
                name = alias
        if name != name_of(written):
            scene = name_of(rows[written.parent]) if written.kind == "npc" else ""
            names[same_name(scene), same_name(name_of(written))] = name
    return names
