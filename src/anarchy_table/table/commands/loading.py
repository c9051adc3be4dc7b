"""Preparing a contract at the table, out of the players' sight."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from typing import Literal

from ...rules.errors import Invalid, Limit
from ...rules.names import fold
from ..engine.command import Command
from ..engine.fields import ContractField, Id
from ..engine.play import Play
from ..model.contracts import CastMember, Contract, PlannedCounter, PlannedHost, PlannedScene
from ..model.records import ACTOR_KINDS, COUNTER, HOST, ROLE, SCENE, Counter, Difficulty, Host
from ..model.runs import scenes_of, shelf_of
from ..model.state import State
from ..model.story import FOCUS, RUN, STAGING, Goal, Run, Staging
from .contracts import find_run
from .pictures import announce_portraits
from .roster import Add, check_owner

MAX_RUNS = 200
ALIKE = 0.6  # how much of its words a reworded scene or objective keeps


def _recognised(before: Sequence[str], now: Sequence[str]) -> dict[int, int]:
    """For each text that was there before, perhaps reworded: its place now, and its place then."""
    pairs = [
        (SequenceMatcher(None, fold(old)[:200], fold(new)[:200]).ratio(), place, was)
        for place, new in enumerate(now)
        for was, old in enumerate(before)
    ]
    found: dict[int, int] = {}
    for likeness, place, was in sorted(pairs, key=lambda pair: -pair[0]):
        if likeness >= ALIKE and place not in found and was not in found.values():
            found[place] = was
    return found


def _strike(state: State, run: str) -> None:
    """Take away all that was prepared for this contract and that no scene has used."""
    stagings = state.all(STAGING)
    unplayed = {id: one for id, one in stagings.items() if one.run == run and not one.played}
    others = [one for id, one in stagings.items() if id not in unplayed]
    in_use = {id for one in others for id in (*one.cast, *one.hosts, *one.counters)}
    for key, staging in unplayed.items():
        for id in set(staging.cast) - in_use:
            role = state.get(ROLE, id)
            if role and role.shelf and not role.met and not role.player:
                for kind in ACTOR_KINDS:
                    state.put(kind, id, None)
        for id in set(staging.hosts) - in_use:
            state.put(HOST, id, None)
        for id in set(staging.counters) - in_use:
            state.put(COUNTER, id, None)
        state.put(STAGING, key, None)


@dataclass
class _Loader:
    play: Play
    contract: Contract
    run: str
    updating: bool
    made: dict[str, list[str]] = field(default_factory=dict)  # actors, by their id in the contract
    props: set[str] = field(default_factory=set)  # the ids of its own hosts and counters
    kept: list[str] = field(default_factory=list)  # actors who were there already
    owned: list[tuple[list[str], str]] = field(default_factory=list)  # an owner may be listed later

    def actors(self, member: CastMember, shelf: str) -> list[str]:
        """Someone who is at the table already stays as play has left them."""
        state = self.play.state
        if member.id in self.made:
            return self.made[member.id]
        ids = state.members(member.id) if member.id else []
        name = member.name or (member.sheet.name if member.sheet else "")
        self.kept += ids
        for id in ids:
            if state.role(id).player or not (self.updating or state.actor(id).sheet.name == name):
                raise Invalid("story.cast_id_taken", name=name or member.id, other=state.name(id))
            state.change_role(id, secret=state.role(id).secret or member.secret)
            if member.picture and (self.updating or not state.role(id).portrait):
                state.change_role(id, portrait=member.picture)
        if not ids:
            # Ids that count up from the group's would tell players how many are still in hiding.
            lurking = member.hidden and member.count > 1
            _, ids = Add(
                id=None if lurking else member.id or None,
                sheet=member.sheet,
                adversary=member.adversary,
                name=member.name or None,
                count=member.count,
                hidden=member.hidden,
                prompted=member.prompted,
                scene=shelf,
                alias=member.alias,
                stance=member.stance,
                secret=member.secret,
                picture=member.picture,
            ).create(self.play)
            for id in ids if lurking and member.id else ():
                state.put(ROLE, id, replace(state.role(id), group=member.id))
        if member.id:
            self.made[member.id] = ids
        if member.owner:
            self.owned.append((ids, member.owner))
        return ids

    def prop_id(self, wanted: str) -> str:
        """A host's or a counter's. One that the table or another contract already uses is told apart."""
        state = self.play.state
        if not wanted:
            return self.play.world.new_id()
        if wanted not in self.props and wanted in (*state.all(HOST), *state.all(COUNTER)):
            wanted = f"{wanted[:40]}-{self.run}"
        self.props.add(wanted)
        return wanted

    def host(self, planned: PlannedHost) -> str:
        state, id = self.play.state, self.prop_id(planned.id)
        if state.get(HOST, id) is None:
            difficulty = Difficulty(planned.difficulty_dice, planned.threshold)
            host = Host(
                state.next_rank(HOST), planned.name, difficulty, planned.marks, planned.ic, planned.hidden
            )
            state.put(HOST, id, replace(host, shelved=True))
        return id

    def counter(self, planned: PlannedCounter) -> str:
        state, id = self.play.state, self.prop_id(planned.id)
        if state.get(COUNTER, id) is None:
            counter = Counter(
                state.next_rank(COUNTER), planned.name, planned.value, planned.maximum, planned.hidden
            )
            state.put(COUNTER, id, replace(counter, shelved=True))
        return id

    def scene(self, rank: int, planned: PlannedScene, played: Staging | None) -> Staging:
        staging = replace(
            played or Staging(rank, self.run, planned.name),
            rank=rank,
            name=planned.name,
            text=planned.text,
            secret=planned.secret,
            cues=planned.cues,
            handouts=planned.handouts,
            backdrop=planned.picture,
        )
        # What a played scene brought on with no id cannot be matched, and would come twice.
        recurring = {member.id: member for member in self.contract.cast}
        listed = {
            m.id: m for one in self.contract.scenes for m in one.cast if not isinstance(m, str)
        } | recurring
        members = [listed[one] if isinstance(one, str) else one for one in planned.cast]
        shelf = shelf_of(self.play.state, staging)
        cast = [id for one in members if one.id or not played for id in self.actors(one, shelf)]
        hosts = [self.host(one) for one in planned.hosts if one.id or not played]
        counters = [self.counter(one) for one in planned.counters if one.id or not played]
        return replace(
            staging,
            cast=tuple(dict.fromkeys((*staging.cast, *cast))),
            hosts=tuple(dict.fromkeys((*staging.hosts, *hosts))),
            counters=tuple(dict.fromkeys((*staging.counters, *counters))),
        )

    def load(self) -> None:
        state = self.play.state
        played = list(scenes_of(state, self.run).items())
        for id, one in played:
            self.props.update(one.hosts, one.counters)
            state.put(STAGING, id, None)
        scenes = self.contract.scenes
        known = _recognised([one.name for _, one in played], [one.name for one in scenes])
        for place, planned in enumerate(scenes):
            id, old = played[known[place]] if place in known else (self.play.world.new_id(), None)
            state.put(STAGING, id, self.scene(state.next_rank(STAGING), planned, old))
        for member in self.contract.cast:
            if member.id or not self.updating:
                self.actors(member, self.contract.name)
        for ids, owner in self.owned:
            for id in ids:
                master = self.made[owner][0]
                check_owner(self.play, master, id)
                state.change_role(id, owner=master)


def _reword_the_scene(play: Play, before: Staging | None) -> None:
    """Players follow an edit to what they have in front of them."""
    now = play.state.get(STAGING, play.state.of(SCENE).staging)
    if before and now and (before.name, before.text, before.cues) != (now.name, now.text, now.cues):
        play.state.update(SCENE, name=now.name, text=now.text, cues=now.cues)
        play.card("story.scene_reworded", name=now.name)
    if before and now and before.backdrop != now.backdrop:
        play.state.update(SCENE, backdrop=now.backdrop)
        play.card("picture.log.backdrop" if now.backdrop else "picture.log.no_backdrop")


class LoadContract(Command):
    """Prepare a contract. One of the same name is brought up to date, and keeps what has been played."""

    do: Literal["load_contract"] = "load_contract"
    contract: ContractField

    def run(self, play: Play) -> None:
        state, contract = play.state, self.contract
        runs = state.all(RUN)
        known = next((id for id, run in runs.items() if fold(run.name) == fold(contract.name)), None)
        if known is None and len(runs) >= MAX_RUNS:
            raise Limit("story.too_many_contracts", high=MAX_RUNS)
        id = known or play.world.new_id()
        run = runs.get(id) or Run(state.next_rank(RUN), contract.name)
        run = replace(
            run,
            pitch=contract.pitch,
            secret=contract.secret,
            keywords=contract.keywords,
            cues=contract.cues,
            goals=self._goals(play, run),
            reward=contract.reward,
        )
        state.put(RUN, id, run)
        before = state.get(STAGING, state.of(SCENE).staging)
        _strike(state, id)
        loader = _Loader(play, contract, id, updating=known is not None)
        loader.load()
        play.card("story.updated" if known else "story.loaded", secret=True, name=run.name)
        if loader.kept:
            play.line(
                "story.left_as_they_are", names=", ".join(dict.fromkeys(map(state.known_as, loader.kept)))
            )
        if known is None:
            state.update(FOCUS, run=id)
        _reword_the_scene(play, before)
        announce_portraits(play, loader.kept)
        play.result = {"id": id, "scenes": [scene.name for scene in contract.scenes]}

    def _goals(self, play: Play, run: Run) -> tuple[Goal, ...]:
        """One that is recognised stays done, paid or revealed."""
        objectives, goals = self.contract.objectives, []
        known = _recognised([goal.text for goal in run.goals], [one.text for one in objectives])
        for place, objective in enumerate(objectives):
            goal = run.goals[known[place]] if place in known else Goal(play.world.new_id(), "", hidden=True)
            hidden = objective.hidden and (goal.hidden or not run.briefed)
            goals.append(replace(goal, text=objective.text, karma=objective.karma, hidden=hidden))
        return tuple(goals)


class DropContract(Command):
    """Take a contract off the table, with what was prepared for it and never used."""

    do: Literal["drop_contract"] = "drop_contract"
    id: Id | None = None

    def run(self, play: Play) -> None:
        state = play.state
        id, run = find_run(play, self.id)
        _strike(state, id)
        for played in scenes_of(state, id):
            state.put(STAGING, played, None)
        state.put(RUN, id, None)
        play.card("story.dropped", secret=not run.briefed, name=run.name)
