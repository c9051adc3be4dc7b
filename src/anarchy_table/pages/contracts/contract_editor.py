"""The list of contracts, and the editor of one draft."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any

from ...formats.bundled import library
from ...formats.contracts.contract_file import BadContract, read_contract
from ...formats.contracts.drafts import LEVEL, PLACE_OF, ROOT, ContractDraft, Row, file_data
from ...formats.contracts.shapes import PIN
from ...formats.sheets.shapes import Place, Remark
from ...probability.forecast import Fight, guesses
from ...rules.gaps import gap_note, gaps
from ...rules.notes import Note
from ...rules.sheet import Sheet
from ...rules.skills import ADVERSARIES
from ...service.contracts.edits import PERSON
from ...service.contracts.scene_fights import fighting_team, scene_fights
from ...service.contracts.shelves import Imported, Shelf, Shelves, in_order
from ...service.contracts.table_people import castable, copy_people
from ...service.contracts.updates import UpdateWarning
from ...table.engine.people import is_known
from ...table.model.contract_ids import same_name
from ...table.model.places import MAX_PLACES
from ...table.model.state import State
from ...table.model.story import Run
from ...table.views.actor_view import GmActor, gm_actor
from ...text import catalog, tell, translate
from ..rendering.context import Context
from ..rendering.paging import Paged, paged
from ..rendering.templates import Look, render

# The least chance of winning that earns each word.
VERDICTS = ((0.95, "easy"), (0.75, "favourable"), (0.45, "risky"), (0.15, "hard"), (0, "deadly"))
PITCH_SHOWN = 110
CONTRACTS_SHOWN = 25  # of each shelf
_NOT_PEOPLE = ("vehicle", "ic", "spirit", "sprite")
MAX_PEOPLE = 30  # in each scene's menu; any other is offered once their name is typed
Estimate = Callable[[Mapping[str, Fight]], dict[str, float | None]]  # the chances known so far
Menu = dict[str, dict[str, str]]  # groups of options, each a value and its words


@dataclass(frozen=True)
class Item:
    shelf: Shelf
    id: str
    name: str
    pitch: str
    scenes: int
    in_play: bool
    lack: Note | None = None  # of its first sheet that lacks an attribute


def _outline(data: Mapping[str, Any]) -> Sheet:
    """Enough of a stored sheet to find its gaps, without the cost of reading it whole."""
    return Sheet(**{name: data[name] for name in ("name", "kind", "attributes", "adversary") if name in data})


def _lack(data: Mapping[str, Any]) -> Note | None:
    cast = (one for part in (data, *data.get("scenes", ())) for one in part.get("cast", ()))
    made = (one for one in cast if isinstance(one, dict) and "sheet" in one and "person" not in one)
    return next(filter(None, (gap_note(_outline(one["sheet"]), one.get("name", "")) for one in made)), None)


def _item(shelves: Shelves, shelf: Shelf, id: str, data: Mapping[str, Any]) -> Item:
    name, pitch = data.get("contract", "").strip(), " ".join(data.get("pitch", "").replace("*", "").split())
    if len(pitch) > PITCH_SHOWN:
        pitch = pitch[:PITCH_SHOWN].rsplit(" ", 1)[0] + "…"
    in_play = shelves.is_in_play(data.get("id", ""), name)
    return Item(shelf, id, name, pitch, len(data.get("scenes", ())), in_play, _lack(data))


class ContractsPage(Context, template="contracts/contracts.html"):
    shelves: dict[Shelf, Paged[Item]]
    host: bool
    templates: list[str]


def listing(look: Look, shelves: Shelves, query: Mapping[str, str]) -> str:
    def part(shelf: Shelf, held: Sequence[tuple[str, Any]]) -> Paged[Item]:
        shown = paged(held, CONTRACTS_SHOWN, query, shelf)
        written = ((id, file_data(one)[0] if shelf == "draft" else one) for id, one in shown.items)
        return Paged([_item(shelves, shelf, *pair) for pair in written], shown.before, shown.after)

    items: dict[Shelf, Paged[Item]] = {
        "draft": part("draft", in_order(shelves.table.state, shelves.drafts()))
    }
    if shelves.host:
        items["library"] = part("library", list(shelves.library.contracts().items()))
    items["shipped"] = part("shipped", list(library.contracts(shelves.lang).items()))
    templates = list(shelves.library.templates()) if shelves.host else []
    return render(look, ContractsPage(shelves=items, host=shelves.host, templates=templates))


class PlayAgainQuestion(Context, template="contracts/contract_again.html"):
    table: str
    run: Run
    asked: dict[str, Any]


class UpdateQuestion(Context, template="contracts/contract_update.html"):
    table: str
    warning: UpdateWarning
    again: dict[str, Any]


class ImportReport(Context, template="contracts/contract_import.html"):
    name: str
    imported: Imported | None
    lines: list[str]


def _menu(lang: str, shelves: Shelves) -> Menu:
    word = partial(translate, lang)
    levels = {LEVEL + id: f"{word(f'label.adversary.{id}')} ({dice})" for id, dice in ADVERSARIES.items()}
    menu = {word("page.add.quick"): levels}
    if own := shelves.own_templates():
        menu[word("editor.own_templates")] = {id: sheet.name for id, sheet in own.items()}
    for id, sheet in library.templates(shelves.lang).items():
        menu.setdefault(word(f"label.kind.{sheet.kind}"), {})[id] = sheet.name
    return menu


def _called(lang: str, state: State, unit: str, id: str) -> str:
    """A person's name and the scene where they were left, since several may share a name."""
    role, size = state.role(id), len(state.members(unit))
    name = f"{state.known_as(id)} ×{size}" if size > 1 else state.name(id)
    name += f" ({state.sheet(id).name})" if role.alias else ""
    return f"{name} · {role.shelf or translate(lang, 'editor.people.on_stage')}"


def _namesakes(state: State, draft: ContractDraft, others: Mapping[str, str]) -> dict[str, tuple[str, str]]:
    """Whom to ask about, for each row that is typed with the name of someone met: their id and name."""
    met: dict[str, tuple[str, str]] = {}
    for unit, id in others.items():
        for name in (state.known_as(id), state.sheet(id).name) if unit == id and is_known(state, id) else ():
            met.setdefault(same_name(name), (unit, state.name(id)))
    found = {}
    for key, row in draft.rows.items():
        typed = {same_name(row.get("name")), same_name(row.get("alias"))} & met.keys()
        if typed and row.kind in ("npc", "regular") and not row.get("person"):
            found[key] = met[min(typed)]
    return found


def _fault(lang: str, remark: Remark, field: str) -> str:
    """In the words of the editor's own fields, where a file's keys mean nothing."""
    note = remark.in_language(lang).note
    text = tell(lang, note)
    if note.key == "sheet.missing":
        field, text = str(note.values["key"]), translate(lang, "editor.missing")
    elif note.key == "contract_file.nameless":
        field, text = "name", translate(lang, "editor.missing")
    if label := catalog("editor").get(f"editor.field.{field}"):
        return translate(lang, "log.about", who=label[lang], text=text)
    return text[:1].upper() + text[1:]


def _faults(lang: str, draft: ContractDraft, templates: Mapping[str, object]) -> dict[str, list[str]]:
    """By the key of the row at fault."""
    data, keys = file_data(draft)
    found: dict[str, list[str]] = {}
    try:
        read_contract(data, templates)
    except BadContract as bad:
        for remark in bad.remarks:
            path = max((one for one in keys if f"{remark.path}.".startswith(f"{one}.")), key=len, default="")
            field = remark.path.removeprefix(path).lstrip(".").partition(".")[0]
            found.setdefault(keys.get(path, ROOT), []).append(_fault(lang, remark, field))
    return found


def _by_part(draft: ContractDraft, keys: Iterable[str]) -> dict[str, list[str]]:
    """These rows under their scene's key, or the contract's."""
    found: dict[str, list[str]] = {}
    for key in keys:
        row = draft.rows[key]
        found.setdefault(key if row.kind == "scene" else row.parent or ROOT, []).append(key)
    return found


def _outlooks(
    shelves: Shelves, draft: ContractDraft, estimate: Estimate
) -> dict[str, tuple[str, float | None]]:
    """Each scene's word, and the team's chance of winning if it is known."""
    fights = scene_fights(draft, shelves.table.state, shelves.lang)
    chances = estimate({key: fight for key, fight in fights.items() if isinstance(fight, Fight)})

    def outlook(key: str) -> tuple[str, float | None]:
        if isinstance(reason := fights[key], str):
            return reason, None
        if (chance := chances.get(key)) is None:
            return "failed" if key in chances else "pending", None
        return next(word for least, word in VERDICTS if chance >= least), chance

    return {key: outlook(key) for key in fights}


def _pins(places: Mapping[str, Row]) -> dict[str, tuple[int, int]]:
    """Those that are typed right, by their place's key."""
    return {key: pin for key, row in places.items() if (pin := PIN.read(row.get("pin"), Place()))}


class EditorForm(Context, template="contracts/contract_form.html"):
    item: Item
    host: bool
    draft: ContractDraft
    removed: dict[str, Row]
    menu: Menu
    seldom: list[str]  # the menu's groups that are not people
    people: dict[str, str]
    present: dict[str, GmActor]
    namesakes: dict[str, tuple[str, str]]
    carried: Callable[[Row], dict[str, str]]
    lacking: Callable[[Row], tuple[str, ...]]
    title: Callable[[Row], str]
    has_picture: Callable[[str], bool]
    max_places: int
    counts_nuyen: bool
    place_of: str
    pins_of: Callable[[Mapping[str, Row]], dict[str, tuple[int, int]]]
    faults: dict[str, list[str]]
    faults_in: dict[str, list[str]]
    outlooks: dict[str, tuple[str, float | None]]
    guesses: list[Note]


class EditorPage(EditorForm, template="contracts/contract_editor.html"): ...


def editor(
    look: Look, shelves: Shelves, id: str, draft: ContractDraft, estimate: Estimate, *, whole: bool
) -> str:
    """The page, or only the inside of its form."""
    menu, state = _menu(look.lang, shelves), shelves.table.state
    others = castable(state, draft)
    latest = islice(others.items(), MAX_PEOPLE)
    names = {value: words for options in menu.values() for value, words in options.items()}

    def carried(row: Row) -> dict[str, str]:
        return {value: sheet["name"] for value, sheet in row.sheets.items()}

    def lacking(row: Row) -> tuple[str, ...]:
        sheet = row.sheets.get(row.get("numbers"))
        return gaps(_outline(sheet)) if sheet else ()

    def title(row: Row) -> str:
        numbers = (names | carried(row)).get(row.get("numbers"))
        said = row.get("name") or row.get("alias") or row.get("title") or row.get("text")[:40] or numbers
        return said or translate(look.lang, f"editor.kind.{row.kind}")

    faults = _faults(look.lang, draft, library.templates(shelves.lang))
    context = (EditorPage if whole else EditorForm)(
        item=Item("draft", id, draft.name, "", 0, shelves.is_in_play(draft.id, draft.name)),
        host=shelves.host,
        draft=draft,
        removed={key: row for key, row in draft.rows.items() if row.removed},
        menu=menu,
        seldom=[translate(look.lang, f"label.kind.{kind}") for kind in _NOT_PEOPLE],
        people={PERSON + unit: _called(look.lang, state, unit, id) for unit, id in latest},
        present={key: gm_actor(state, id) for key, id in copy_people(state, draft).items()},
        namesakes=_namesakes(state, draft, others),
        carried=carried,
        lacking=lacking,
        title=title,
        has_picture=shelves.table.picture_access.has,
        max_places=MAX_PLACES,
        counts_nuyen=state.rules.nuyen,
        place_of=PLACE_OF,
        pins_of=_pins,
        faults=faults,
        faults_in=_by_part(draft, faults),
        outlooks=_outlooks(shelves, draft, estimate),
        guesses=guesses(fighting_team(shelves.table.state)),
    )
    return render(look, context)
