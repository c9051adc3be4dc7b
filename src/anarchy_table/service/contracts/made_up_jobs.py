"""A job for one table: drawn on its campaign, with a fight sized for tonight's team."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from ...formats.bundled import library
from ...formats.bundled.jobs import Campaign, Force, Job, draw_job, job_contract
from ...probability.forecast import MAX_FIGHTERS, Arena, Fight
from ...probability.outcome_tables import Tables
from ...rules.actor import Actor
from ...rules.gaps import gaps
from ...table.commands.loading.people import as_they_are
from ...table.engine.people import is_known
from ...table.model.contracts import Contract
from ...table.model.dossiers import DOSSIER
from ...table.model.records import ROLE
from ...table.model.state import State
from ...table.model.story import RUN
from ..keys import digest
from .scene_fights import fighting_team

AIM = 0.75
MAX_TROOP = 12
MAX_ELITE = 6
TRIAL_FIGHTS = 100
FINAL_FIGHTS = 500  # enough to be within about four points
FINALISTS = 3


@dataclass(frozen=True, slots=True)
class SizedJob:
    job: Job
    force: Force
    chance: float | None  # None with no team that could be forecast
    contract: Contract


def _campaign(state: State) -> Campaign:
    people = [
        replace(as_they_are(state, id), person=id)
        for id, role in state.all(ROLE).items()
        if not (role.player or role.group or role.hidden or role.stance == "foe")
        and is_known(state, id)
        and state.sheet(id).kind == "character"
        and not state.actor(id).lost
    ]
    dossiers = sorted(
        (one for one in state.all(DOSSIER).values() if not one.closed), key=lambda one: one.rank
    )
    return Campaign(
        sorted(people, key=lambda one: one.person),
        factions=[one.title for one in dossiers if one.kind == "faction"],
        loose_ends=[one.title for one in dossiers if one.kind == "thread"],
        played=[run.name for run in state.all(RUN).values()],
    )


@dataclass(frozen=True)
class _Sides:
    """Actors cannot be hashed, so two of these are the same by their `key`."""

    key: str
    team: tuple[Actor, ...] = field(compare=False)
    foes: Mapping[str, Actor] = field(compare=False)  # one of each of a force's ranks


def _sized(job: Job, state: State) -> tuple[Force, float | None]:
    team, templates = fighting_team(state), library.templates(job.lang)
    if not 0 < len(team) <= MAX_FIGHTERS or any(gaps(one.sheet) for one in team):
        return Force(), None
    foes = {
        rank: Actor(rank, templates[job.opposition[rank]["template"]], rules=state.rules)
        for rank in Force._fields
    }
    return _fairest(_Sides(digest(repr((team, foes))), team, foes))


@lru_cache(maxsize=32)
def _fairest(sides: _Sides) -> tuple[Force, float]:
    """Its dice are seeded, so that the fight played is the one that was shown."""
    team, tables = sides.team, Tables()

    def chance(force: Force, fights: int) -> float:
        counts = force._asdict().items()
        foes = (replace(sides.foes[rank], id=f"{rank} {n}") for rank, count in counts for n in range(count))
        return Arena(Fight(team, tuple(foes)), tables).play(fights, random.Random(fights)).win

    # Walk along the edge of a fair fight: one more elite while it is too easy, else one fewer of the troop.
    tried: dict[Force, float] = {}
    troop, elite = min(MAX_TROOP, 2 * len(team)), 1
    while troop >= 0 and elite <= MAX_ELITE:
        tried[Force(troop, elite)] = won = chance(Force(troop, elite), TRIAL_FIGHTS)
        troop, elite = (troop, elite + 1) if won > AIM else (troop - 1, elite)
    if max(tried.values()) < AIM:
        tried |= {Force(n, 0): chance(Force(n, 0), TRIAL_FIGHTS) for n in range(1, 4)}
    closest = sorted(tried, key=lambda force: abs(tried[force] - AIM))[:FINALISTS]
    finals = [(force, chance(force, FINAL_FIGHTS)) for force in closest]
    return min(finals, key=lambda final: abs(final[1] - AIM))


def job_for(state: State, lang: str, seed: str, rerolls: Mapping[str, int]) -> SizedJob:
    """Slow: call it in a thread."""
    job = draw_job(lang, seed, rerolls, _campaign(state))
    force, chance = _sized(job, state)
    # The same draw is the same contract, so that a request sent twice saves one.
    id = digest(repr((lang, seed, sorted((line, n) for line, n in rerolls.items() if n))))[:16]
    return SizedJob(job, force, chance, replace(job_contract(job, force), id=id))
