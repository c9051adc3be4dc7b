"""What a viewer may know of a table, and whom they may play. Secrecy is decided here."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from ...rules.actor import Actor
from ...rules.condition import Sustained
from ...rules.errors import Forbidden, NotFound
from .dossiers import DOSSIER, Dossier
from .entries import Card, Entry
from .memo import memoize
from .people import PERSON_NOTE, PROFILE, PersonNote, Profile, has_page, page_key
from .places import linked_places
from .purses import Purse
from .records import (
    ACTION,
    COUNTER,
    DIFFICULTY,
    HOST,
    PURSE,
    REQUEST,
    ROLE,
    SCENE,
    SETTING,
    SPELL,
    SURVEILLANCE,
    TEAMWORK,
    TURNS,
    Action,
    Counter,
    Difficulty,
    Host,
    Line,
    Place,
    Request,
    Scene,
    Side,
    Teamwork,
)
from .retelling import RECAP, STORY_LINE, Recap, StoryLine
from .state import State
from .story import ACQUAINTANCE, NOTEBOOK_ITEM, RUN, Goal, NotebookItem, Run


@dataclass(frozen=True, slots=True)
class Viewer:
    """Who is looking or acting: the GM, or a seat with its characters."""

    seat: str | None = None
    actors: tuple[str, ...] = ()
    own: str = ""  # the character that is not on loan, if any

    @property
    def gm(self) -> bool:
        return self.seat is None

    @property
    def own_first(self) -> list[str]:
        return sorted(self.actors, key=lambda id: id != self.own)

    @property
    def usual(self) -> str | None:
        """The actor that a command defaults to: the seat's own character, or else its oldest loan."""
        return next(iter(self.own_first), None)

    def cards(self, entry: Entry) -> tuple[Card, ...]:
        return entry.cards if self.gm else entry.public + entry.private_for(self.actors)


GM = Viewer()
EVERY_PLAYER = Viewer("everyone")  # has no characters, and so sees only what all players see


def _known_actors(state: State, gm: bool) -> tuple[str, ...]:
    return tuple(filter(Sight(state, GM if gm else EVERY_PLAYER).sees, state.all(ROLE)))


@dataclass(frozen=True, slots=True)
class Sight:
    """A table through one viewer's eyes. Views and commands ask it, rather than asking who is looking."""

    state: State
    viewer: Viewer = EVERY_PLAYER

    def sees(self, id: str | None) -> bool:
        return self.state.exists(id) if self.viewer.gm else self.state.visible(id)

    def reads_sheet(self, id: str) -> bool:
        """Whether this actor's figures may be shown: monitors, gear, the arithmetic of their pools."""
        return self.viewer.gm or (self.state.visible(id) and self.state.on_team(id))

    def purse(self, id: str) -> Purse | None:
        """Characters have one if the table counts nuyen. An NPC's is the GM's, even on the team."""
        state = self.state
        if not state.rules.nuyen or not self.sees(id) or state.sheet(id).kind != "character":
            return None
        return state.of(PURSE, id) if self.viewer.gm or state.role(id).player else None

    def controls(self, id: str | None) -> bool:
        if id is None or not self.sees(id):
            return False
        state, viewer = self.state, self.viewer
        return viewer.gm or ((id in viewer.actors or state.master(id) in viewer.actors) and state.on_team(id))

    def find(self, id: str) -> Actor:
        """To a player, a hidden actor is exactly an unknown one."""
        if not self.sees(id):
            raise NotFound("error.unknown_actor", id=id)
        return self.state.actor(id)

    def played(self, id: str) -> Actor:
        actor = self.find(id)
        if not self.controls(id):
            raise Forbidden("error.not_yours", name=self.state.name(id))
        return actor

    def name(self, id: str) -> str | None:
        """An actor's name, or None if this viewer cannot see them, which reads as "someone"."""
        return self.state.name(id) if self.sees(id) else None

    def portrait(self, id: str) -> str | None:
        """A portrait would reveal who is behind an alias, so it is hidden until the GM allows it."""
        if not self.sees(id):
            return None
        role = self.state.role(id)
        masked = role.alias and not role.barefaced and not self.reads_sheet(id)
        return None if masked else role.portrait or None

    def face(self, id: str) -> str | None:
        """A person's portrait in the notebook. Of someone out of sight, it is the one last seen."""
        if self.sees(id):
            return self.portrait(id)
        met = self.state.get(ACQUAINTANCE, id)
        return (met.portrait or None) if met else None

    def person(self, said: str) -> str:
        """The id of someone who has a page, from that id or the page's key."""
        state = self.state
        ids = (*state.ids(ACQUAINTANCE), *(state.ids(ROLE) if self.viewer.gm else ()))
        id = said if said in ids else next((id for id in ids if page_key(id) == said), "")
        if not has_page(state, id):
            raise NotFound("people.error.unknown")
        return id

    def profile(self, id: str) -> Profile:
        """Its faction is a key of `dossiers`, if this viewer knows both the faction and who is in it."""
        state, profile = self.state, self.state.of(PROFILE, id)
        if self.viewer.gm:
            return replace(profile, secret=state.role(id).secret) if state.exists(id) else profile
        if state.get(ACQUAINTANCE, id) is None:
            return Profile()
        faction = state.get(DOSSIER, profile.faction)
        if faction is None or faction.hidden or not profile.faction_known:
            return Profile(profile.text)
        return Profile(profile.text, faction.public_id or profile.faction, faction_known=True)

    def person_notes(self) -> dict[str, dict[str, PersonNote]]:
        """By person met, then by id, oldest first."""
        notes: dict[str, dict[str, PersonNote]] = {}
        for id, note in self.state.all(PERSON_NOTE).items():
            if self.state.get(ACQUAINTANCE, note.person):
                notes.setdefault(note.person, {})[id] = note
        return notes

    def may_remove(self, note: PersonNote) -> bool:
        return self.viewer.gm or note.actor in self.viewer.actors

    def actors(self) -> list[str]:
        """The actors that this viewer sees. The GM's include those in the wings."""
        return list(memoize(self.state, _known_actors, self.viewer.gm))

    def on_stage(self) -> list[str]:
        return list(filter(self.sees, self.state.on_stage()))

    def members(self, unit: str) -> list[str]:
        return list(filter(self.sees, self.state.members(unit)))

    def named(self, id: str) -> list[str]:
        """The actors that an id names.

        For a player a group's id names nobody: it would reveal hidden members.
        """
        return (self.state.members(id) if self.viewer.gm else None) or [id]

    def unit_id(self, unit: str) -> str:
        return unit if self.viewer.gm else self.members(unit)[0]

    def current_unit(self) -> str | None:
        """While a hidden actor has the Narration, players are shown the next one that they can see."""
        queue = self.state.of(TURNS).queue
        return next((unit for unit in queue if self.viewer.gm or self.state.unit_visible(unit)), None)

    def knows_action(self, action: Action) -> bool:
        return self.viewer.gm or not action.secret

    def actions(self) -> list[Action]:
        return list(filter(self.knows_action, self.state.all(ACTION).values()))

    def lines(self, action: Action) -> tuple[Line, ...]:
        return action.lines if self.viewer.gm else action.public_lines

    def volley(self, action: Action) -> str | None:
        """Players answer a volley's attacks one by one, so that it never reveals a hidden member."""
        return action.volley if self.viewer.gm else None

    def sees_dice(self, side: Side) -> bool:
        return self.viewer.gm or not side.blind

    def sees_odds(self, sides: Iterable[Side]) -> bool:
        """Odds would give away the size of a blind pool."""
        return self.viewer.gm or (self.state.rules.show_odds and all(map(self.sees_dice, sides)))

    def knows_spell(self, spell: Sustained) -> bool:
        """Players know of a spell that was cast in their sight: by someone they see, or on one of them."""
        felt = any(map(self.reads_sheet, (spell.caster, *spell.targets)))
        return felt or (not spell.secret and self.sees(spell.caster))

    def spells(self) -> list[Sustained]:
        return list(filter(self.knows_spell, self.state.all(SPELL).values()))

    def hosts(self) -> dict[str, Host]:
        return {id: host for id, host in self.state.all(HOST).items() if self._on_show(host)}

    def counters(self) -> dict[str, Counter]:
        return {id: counter for id, counter in self.state.all(COUNTER).items() if self._on_show(counter)}

    def dossiers(self) -> dict[str, Dossier]:
        """Oldest first. Players get no hidden one, no secret, no rank, and no id that the GM chose."""
        dossiers = self.state.all(DOSSIER)
        if self.viewer.gm:
            return dossiers
        return {
            one.public_id or id: replace(one, rank=0, secret="", public_id="")
            for id, one in dossiers.items()
            if not one.hidden
        }

    def _on_show(self, prop: Host | Counter) -> bool:
        return not prop.shelved and (self.viewer.gm or not prop.hidden)

    def scene(self) -> Scene:
        scene = self.state.of(SCENE)
        return scene if self.viewer.gm else replace(scene, staging="", run="", setting="")

    def places(self) -> Mapping[str, Place]:
        """The scene's places. Players get no hidden one, nor any link to one."""
        return linked_places(self.state, with_hidden=self.viewer.gm)

    def plan(self) -> str | None:
        """The id of the picture that the places are pinned on."""
        return self.state.of(SETTING, self.state.setting).plan or None

    def runs(self) -> list[Run]:
        """Players get the runs that they were briefed on, in that order, with only what the brief holds."""
        runs = list(self.state.all(RUN).values())
        if self.viewer.gm:
            return runs
        return [
            Run(
                rank=run.briefed,
                name=run.name,
                pitch=run.pitch,
                keywords=run.keywords,
                cues=run.cues,
                goals=tuple(
                    Goal(goal.id, goal.text, goal.karma, done=goal.done, paid=goal.paid)
                    for goal in run.goals
                    if not goal.hidden
                ),
                reward=run.reward,
                briefed=run.briefed,
                paid=run.paid,
                finished=run.finished,
            )
            for run in sorted(runs, key=lambda run: run.briefed)
            if run.briefed
        ]

    def followed_run(self) -> Run | None:
        """The run that players are in: the scene's if they know of it, or else their latest."""
        known = [run for run in Sight(self.state).runs() if not run.finished]
        playing = self.state.get(RUN, self.state.of(SCENE).run)
        return next(
            (run for run in known if playing and run.briefed == playing.briefed), known[-1] if known else None
        )

    def run_of_scene(self) -> Run | None:
        """The followed run, unless play has left it. Nothing of the one it went to counts until its brief."""
        id, followed = self.state.of(SCENE).run, self.followed_run()
        playing = self.state.get(RUN, id)
        return followed if not id or (followed and playing and playing.briefed == followed.briefed) else None

    def recap(self, session: int) -> Recap:
        """It is blank if the GM wrote none."""
        recap = self.state.of(RECAP, str(session))
        return recap if self.viewer.gm else Recap(recap.text)

    def latest_recap(self) -> str:
        """This séance's, or else the last one written."""
        sessions = range(self.state.of(SCENE).session, 0, -1)
        return next(filter(None, (self.recap(session).text for session in sessions)), "")

    def story_lines(self) -> dict[str, StoryLine]:
        """The lines that the GM added to the story, oldest first."""
        lines = self.state.all(STORY_LINE)
        if self.viewer.gm:
            return lines
        return {id: replace(line, rank=0, asides=()) for id, line in lines.items() if line.text}

    def notebook_items(self) -> dict[str, NotebookItem]:
        """The notebook's items, oldest first.

        A player does not get an item's other readers, nor its rank, which would reveal other people's items.
        """
        pages = self.state.all(NOTEBOOK_ITEM)
        if self.viewer.gm:
            return pages
        own = set(self.viewer.actors)
        return {
            id: replace(item, rank=0, to=item.to and tuple(one for one in item.to if one in own))
            for id, item in pages.items()
            if item.to is None or own.intersection(item.to)
        }

    def sees_picture(self, id: str) -> bool:
        """A player may fetch a picture only while something that they see uses it."""
        if self.viewer.gm:
            return True
        portraits = map(self.face, {*self.actors(), *self.state.ids(ACQUAINTANCE)})
        handouts = (item.picture for item in self.notebook_items().values())
        return id in filter(None, (self.scene().backdrop, self.plan(), *portraits, *handouts))

    def teamwork(self) -> dict[str, Teamwork]:
        """Requests for help, by leader."""
        return {id: asked for id, asked in self.state.all(TEAMWORK).items() if self.reads_sheet(id)}

    def own_requests(self) -> dict[str, Request]:
        """What a player is waiting on the GM for. An aura still to be revealed is the GM's secret."""
        requests = () if self.viewer.gm else self.state.all(REQUEST).items()
        return {id: asked for id, asked in requests if self.controls(asked.actor) and asked.kind != "aura"}

    def difficulty(self) -> Difficulty:
        standing = self.state.of(DIFFICULTY)
        return Difficulty(blind=True) if standing.blind and not self.viewer.gm else standing

    def surveillance(self, id: str) -> int | None:
        return self.state.of(SURVEILLANCE, id).score if self.viewer.gm else None
