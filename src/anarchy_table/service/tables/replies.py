"""Views and failures as the API and scripts report them. /openapi.json is made from these types."""

from collections.abc import Iterable
from typing import Literal, NotRequired, cast

from typing_extensions import TypedDict

from ...formats.plain_words import explain_plainly
from ...formats.sheet_import.actor_files import explain
from ...rules.condition import Connection, Health, Status
from ...rules.errors import ErrorName, Problem
from ...rules.ruleset import OwnSpend
from ...rules.sheet import ActorKind
from ...table.actions.reactions import ReactionKind
from ...table.commands.house_rules import spend_words
from ...table.engine.command import RawCommand
from ...table.model.entries import Card
from ...table.model.records import RequestKind, Stance
from ...table.model.story import NotebookItem, NotebookItemKind, Run
from ...table.views.action_view import ActionView
from ...table.views.actor_view import Figure
from ...table.views.card_text import card_lines
from ...table.views.dossier_view import DossierView
from ...table.views.places_view import PlaceView
from ...table.views.table_view import CounterView
from ...text import tell
from .views import GmTable, PlayerTable


class Failure(TypedDict):
    """Nothing has changed. `rule` is there when a rule refused, and `field` when one is at fault."""

    ok: Literal[False]
    error: ErrorName
    message: str
    rule: NotRequired[str]
    field: NotRequired[str]


class ActorFigures(TypedDict, total=False):
    player: bool
    status: Status
    physical_damage: int
    stun_damage: int
    matrix_damage: int
    armor_left: int
    edge_left: int
    anarchy: int
    scene_anarchy: int
    karma: int
    nuyen: int
    surveillance: int
    connection: Connection
    alias: str
    stance: Stance
    portrait: str


class ActorReply(ActorFigures):
    """A seat gets only these fields of an NPC, and their `portrait`. It gets nobody's `surveillance`."""

    name: str
    kind: ActorKind
    health: Health
    place: str | None
    covered: bool


class DifficultyReply(TypedDict):
    dice: int | None
    threshold: int | None
    blind: bool


class TurnReply(TypedDict):
    number: int
    current: str | None


class ReactionReply(TypedDict):
    kind: ReactionKind
    actor: str
    target: str | None


class ActionReply(TypedDict):
    id: str
    revision: int
    text: str
    reactions: list[ReactionReply]


class PromptReply(TypedDict):
    text: str
    command: RawCommand | None


class RequestReply(TypedDict):
    id: str
    kind: RequestKind
    text: str


class EntryReply(TypedDict):
    id: str
    at: str
    undone: bool
    text: str


class ObjectiveReply(TypedDict):
    id: NotRequired[str]  # for the GM, who also gets those that are hidden
    text: str
    karma: int
    done: bool
    hidden: bool


class RewardReply(TypedDict):
    karma: int
    nuyen: NotRequired[int]  # for each character, if it has any
    text: str


class ContractReply(TypedDict):
    name: str
    pitch: str
    keywords: list[str]
    cues: list[str]
    objectives: list[ObjectiveReply]
    reward: RewardReply
    paid: bool


class PageReply(TypedDict):
    kind: NotebookItemKind
    title: str
    text: str
    author: str
    picture: NotRequired[str]


class HostReply(TypedDict):
    id: str
    name: str


class SpendReply(TypedDict):
    name: str
    text: str


class ViewReply(TypedDict):
    """What one key may see. Only the GM's has `gm_anarchy` and `cast`."""

    id: str
    name: str
    options: dict[str, bool]
    numbers: dict[str, int]
    spends: list[SpendReply]
    note: str
    session: int
    scene: int
    scene_name: str
    scene_text: str
    scene_cues: list[str]
    backdrop: str | None
    contract: ContractReply | None
    pages: list[PageReply]
    hosts: list[HostReply]
    moment: str
    difficulty: DifficultyReply
    turn: TurnReply | None
    actors: dict[str, ActorReply]
    counters: list[CounterView]
    dossiers: list[DossierView]
    places: list[PlaceView]
    plan: str | None
    actions: list[ActionReply]
    prompts: list[PromptReply]
    requests: list[RequestReply]
    log: list[EntryReply]
    gm_anarchy: NotRequired[int]
    cast: NotRequired[dict[str, str]]


def failure(lang: str, problem: Problem, *, plainly: bool = False) -> Failure:
    """`plainly` is for HTTP, where a page may show the message: it then quotes no id and no field name."""
    message = explain_plainly(lang, problem) if plainly else explain(lang, problem)
    reply = Failure(ok=False, error=problem.error, message=message)
    if problem.note.rule:
        reply["rule"] = problem.note.rule
    # That `field` belongs to stored data, and not to the request.
    if "field" in problem.note.values and problem.note.key != "error.newer_field":
        reply["field"] = str(problem.note.values["field"])
    return reply


def published(view: GmTable | PlayerTable, lang: str) -> ViewReply:
    """The part of a view that is promised to programs, with cards as text."""
    difficulty, turn, story = view["difficulty"], view["turn"], view["story"]
    reply: ViewReply = {
        "id": view["id"],
        "name": view["name"],
        "options": view["options"],
        "numbers": view["numbers"],
        "spends": [_spend(spend, lang) for spend in view["spends"]],
        "note": view["note"],
        "session": view["session"],
        "scene": view["scene"],
        "scene_name": view["scene_name"],
        "scene_text": story["text"],
        "scene_cues": list(story["cues"]),
        "backdrop": view["backdrop"],
        "contract": _contract(story["contract"], gm=False) if story["contract"] else None,
        "pages": list(map(_notebook_item, story["pages"].values())),
        "hosts": [{"id": host["id"], "name": host["name"]} for host in view["hosts"]],
        "moment": view["moment"],
        "difficulty": {"dice": difficulty.dice, "threshold": difficulty.threshold, "blind": difficulty.blind},
        "turn": {"number": turn["number"], "current": turn["current"]} if turn else None,
        "actors": {id: _actor(seen) for id, seen in view["actors"].items()},
        "counters": view["counters"],
        "dossiers": view["dossiers"],
        "places": view["places"],
        "plan": view["plan"],
        "actions": [_action(action, lang) for action in view["actions"]],
        "prompts": [{"text": tell(lang, one["label"]), "command": one["command"]} for one in view["prompts"]],
        "requests": [],
        "log": [
            {"id": one["id"], "at": one["at"], "undone": one["undone"], "text": _text(one["cards"], lang)}
            for one in view["log"]
        ],
    }
    if "gm_anarchy" in view:
        reply["gm_anarchy"], reply["cast"] = view["gm_anarchy"], view["cast"]
        if script := view["script"]:
            reply["contract"] = _contract(script["contract"], gm=True)
        for id, actor in view["actors"].items():
            reply["actors"][id]["stance"] = actor["stance"]
            if actor["alias"]:
                reply["actors"][id]["name"] = actor["true_name"]
        for request in view["requests"]:
            text = "\n".join(tell(lang, line) for line in request["lines"])
            reply["requests"].append({"id": request["id"], "kind": request["kind"], "text": text})
    return reply


def _spend(spend: OwnSpend, lang: str) -> SpendReply:
    name, text = spend_words(spend, lang)
    return {"name": name, "text": text}


def _contract(run: Run, *, gm: bool) -> ContractReply:
    objectives: list[ObjectiveReply] = []
    for goal in run.goals:
        objectives.append({"text": goal.text, "karma": goal.karma, "done": goal.done, "hidden": goal.hidden})
        if gm:
            objectives[-1]["id"] = goal.id
    reward = RewardReply(karma=run.reward.karma, text=run.reward.text)
    if run.reward.nuyen:
        reward["nuyen"] = run.reward.nuyen
    return {
        "name": run.name,
        "pitch": run.pitch,
        "keywords": list(run.keywords),
        "cues": list(run.cues),
        "objectives": objectives,
        "reward": reward,
        "paid": run.paid,
    }


def _notebook_item(item: NotebookItem) -> PageReply:
    reply = PageReply(kind=item.kind, title=item.title, text=item.text, author=item.author)
    if item.picture:
        reply["picture"] = item.picture
    return reply


def _actor(seen: Figure) -> ActorReply:
    """The public API's fields of an actor, as far as this viewer has them."""
    left_out = {"stance"} if seen["portrait"] else {"stance", "portrait"}
    promised = ActorReply.__annotations__.keys() - left_out
    return cast(ActorReply, {name: value for name, value in seen.items() if name in promised})


def _action(action: ActionView, lang: str) -> ActionReply:
    return {
        "id": action["id"],
        "revision": action["revision"],
        "text": _text([action["card"]], lang),
        "reactions": [
            {"kind": one["kind"], "actor": one["actor"], "target": one["target"]}
            for one in action["reactions"]
        ],
    }


def _text(cards: Iterable[Card], lang: str) -> str:
    return "\n".join(line for card in cards for line in card_lines(lang, card))
