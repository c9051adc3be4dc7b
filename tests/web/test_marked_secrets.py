"""A marked word goes in every secret field. Until the GM publishes it, no player reads it."""

import io
import random
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from anarchy_table.pages.people.known_people import known_people
from anarchy_table.rules.errors import Problem
from anarchy_table.service.seats import seating
from anarchy_table.service.tv import spectators
from anarchy_table.storage import backup_files
from anarchy_table.storage.database import Database
from anarchy_table.table.model.sight import GM, Sight
from tests.editor import Editor, command_in, upload
from tests.game import Game, sheet
from tests.hosting import HOST_KEY, SITE_URL, Web, with_links_read

MARK = "zzyzx"
# Alike on purpose: none may be taken for another.
NAMES = ("Warehouse: outside", "Warehouse: inside", "Warehouse: roof", "Scene 1", "Scene 3")
GOALS = ("Leave no trace", "Leave no witness", "Leave no debt")
PATHS = ("", "log", "notebook", "story", "recap.md", "story.md", "take-home.html", f"search?q={MARK[1:]}")
PATHS += ("dialog/previously",)


def aside(rng, words):
    return rng.choice([f"{words} %% {MARK} %%", f"<!-- {MARK} -->{words}", f"[[{MARK}|{words}]]"])


def contract(rng):
    """The first scene is the one that is played. All of the others is secret."""

    def hiding(id, **more):
        return {"id": f"{MARK}-{id}", "name": f"{MARK} {id}", "hidden": True, **more}

    opening = {
        "name": NAMES[0],
        "text": aside(rng, "Rain."),
        "secret": MARK,
        "cues": [aside(rng, "Halt!")],
        "cast": [
            {"id": f"{MARK}-client", "place": f"{MARK}-yard"},
            {
                "id": f"{MARK}-lurker",
                "name": f"{MARK} lurker",
                "template": "ganger",
                "place": f"{MARK}-vault",
            },
            {"id": f"{MARK}-guards", "template": "guard", "count": 2, "secret": MARK},
            hiding("sniper", template="sniper"),
        ],
        "places": [
            {"id": f"{MARK}-yard", "name": aside(rng, "Yard")},
            {"id": f"{MARK}-hall", "name": "Hall", "next_to": [f"{MARK}-yard"]},
            hiding("vault", next_to=["Hall"]),
        ],
        "hosts": [hiding("host", threshold=2), {"id": f"{MARK}-door", "name": "Door", "threshold": 1}],
        "counters": [hiding("bomb"), {"id": f"{MARK}-alarm", "name": aside(rng, "Alarm")}],
        "handouts": [{"title": MARK, "text": MARK}],
    }
    later = [
        {
            "name": f"{name} {MARK}",
            "text": MARK,
            "cast": [{"name": MARK}],
            "counters": [MARK],
            "places": [MARK],
        }
        for name in NAMES[1:3]
    ]
    written = {
        "contract": "The warehouse",
        "pitch": aside(rng, "Get in."),
        "secret": MARK,
        "objectives": [{"text": GOALS[0], "karma": 1}, {"text": f"{GOALS[1]} {MARK}", "hidden": True}],
        "cast": [{"id": f"{MARK}-client", "name": f"Ms {MARK}", "alias": "Ms Johnson", "secret": MARK}],
        "scenes": [opening, *later],
    }
    for number, part in enumerate((written, *written["objectives"], *written["scenes"])):
        if rng.random() < 0.5:
            part["id"] = f"{MARK}-{number}"
    return written


class Evening:
    def __init__(self, game, rng):
        self.game, self.rng, self.web = game.add("sam", "mage"), rng, Web(game, site_url=SITE_URL)
        self.web.site.forecasts.estimates.ask = lambda fights: {}  # each would take a process
        self.editor = Editor.of(self.web, contract(rng))
        self.editor.play()
        game.do("brief")
        game.do("next_scene", name=NAMES[0])
        paid = game.view()["script"]["contract"].goals[0].id
        game.do("objective", objective=paid, done=True)
        game.do("pay", objective=paid)
        game.do("dossier", id=f"{MARK}-debt", title=aside(rng, "Debt"), secret=MARK, pinned=True)
        game.do("dossier", id=f"{MARK}-mole", title=MARK, text=MARK, hidden=True, pinned=True)
        game.do("add", id=f"{MARK}-rats", name=MARK, alias="Rat", adversary="trained", count=2)
        game.do("set_role", actor=f"{MARK}-rats", scene=MARK)
        game.do("tidy")
        self.start = game.do("add", id="zoe", sheet=sheet("guard", name="Zoé"))["entry"]
        game.do("dossier", id=f"{MARK}-ring", kind="faction", title=MARK, hidden=True)
        game.do("person", person="zoe", text=aside(rng, "Tall."), secret=MARK, faction=f"{MARK}-ring")
        game.options(nuyen=True).do("purse", actor="zoe", nuyen=500, reason=MARK)
        game.do("award", nuyen=100, reason=aside(rng, "An advance"))
        game.do("set_reward", text=aside(rng, "A van"))
        self.versions, self.backup = [self.editor.export()], None
        self.keys = self.web.seat("sam"), spectators.admit(game.table)

    def leaks(self):
        seat, tv = self.keys
        replies = [self.web.get(seat, path) for path in (*PATHS, self.web.api + "view")]
        replies += [self.web.get(seat, one.address) for one in known_people(Sight(self.game.table.state))]
        replies += [self.web.get(tv, path) for path in ("tv/", self.web.api + "view")]
        return [
            str(reply.url)
            for reply in replies
            if MARK in with_links_read(reply.raise_for_status().text).lower()
        ]

    def rows(self, *kinds):
        stored = self.game.table.registry.extra(self.game.table.row.id, "contract", self.editor.id)["rows"]
        return {key: row for key, row in stored.items() if row["kind"] in kinds and not row["removed"]}

    def any_row(self, *kinds):
        return self.rng.choice(list(self.rows(*kinds).items()) or [("contract", {"fields": {}})])

    def rename(self):
        """What is secret keeps its mark, however like another its new name is."""
        key, row = self.any_row("scene", "objective")
        field = "text" if row.get("kind") == "objective" else "name"
        words = self.rng.choice(GOALS if field == "text" else NAMES)
        self.editor.set(key, **{field: f"{words} {MARK}" if MARK in row["fields"].get(field, "") else words})

    def retitle(self):
        self.editor.set(
            "contract", contract=aside(self.rng, self.rng.choice(["The warehouses", "Warehouse"]))
        )

    def replace_an_objective(self):
        key, _ = self.any_row("objective")
        if self.rng.random() < 0.5:
            self.editor.step("remove", key)
            key = self.editor.add("contract", "objective")
        self.editor.set(key, text=f"{self.rng.choice(GOALS)} {MARK}", hidden="yes")

    def edit_someone(self):
        key, _ = self.any_row("npc", "regular")
        fields = [
            {"name": f"Agent {MARK}"},
            {"alias": ""},
            {"hidden": ""},
            {"secret": MARK * 2},
            {"count": "3"},
        ]
        self.editor.set(key, **self.rng.choice(fields))

    def unhide_a_prop(self):
        self.editor.set(self.any_row("host", "counter")[0], hidden="")

    def edit_a_place(self):
        key, row = self.any_row("place")
        other, _ = self.any_row("place")
        edits = [
            lambda: self.editor.set(key, hidden=""),
            lambda: self.editor.set(key, next_to=other),
            lambda: self.editor.step(self.rng.choice(["up", "remove"]), key),
            lambda: self.editor.set(self.any_row("npc")[0], place=self.rng.choice([key, ""])),
            lambda: self.type_a_place(row.get("parent", "")),
        ]
        self.rng.choice(edits)()

    def type_a_place(self, scene):
        if scene:
            self.editor.set(scene, new_places=f"{MARK} cellar")
            self.editor.step("add", scene, kind="place")

    def move_or_remove(self):
        self.editor.step(
            self.rng.choice(["up", "down", "remove"]), self.any_row("scene", "npc", "objective")[0]
        )

    def update(self):
        if self.web.get(HOST_KEY, f"contracts/export?id={self.editor.id}").is_success:
            self.versions.append(self.editor.export())
            self.editor.play()

    def import_a_version(self):
        reply = upload(self.web, self.rng.choice(self.versions))
        if "supersede" in reply.text:
            self.editor = Editor(
                self.web, self.web.post(HOST_KEY, "contracts", command_in(reply.text)).json()["next"]
            )
            self.editor.play()

    def load_a_version(self):
        version = yaml.safe_load(self.rng.choice(self.versions))
        for part in (version, *version.get("scenes", ()), *version.get("objectives", ())):
            if self.rng.random() < 0.3:
                del part["id"]
        self.game.do("load_contract", contract=version)

    def work_at_the_table(self):
        rng, actors = self.rng, self.game.view()["actors"]
        npc = rng.choice([id for id, one in actors.items() if not one["team"]])
        roll = self.game.do("test", actor="sam", test="perception", hits=0)["entry"]
        hidden = rng.choice([id for id, one in actors.items() if one["hidden"]] or [npc])
        commands = [
            {"do": "set_role", "actor": npc, "name": f"Mr {MARK}", "secret": MARK},
            {"do": "edit", "actor": npc, "sheet": sheet("guard", name=MARK, description=MARK)},
            {"do": "edit", "actor": "sam", "sheet": sheet("sam", description=aside(rng, "Tall."))},
            {"do": "say", "text": aside(rng, "Hello.")},
            {"do": "say", "text": MARK, "to": ["mage"]},
            {"do": "recap", "text": aside(rng, "It rained.")},
            {"do": "recap", "text": aside(rng, "It snowed."), "base": aside(rng, "It hailed.")},
            {"do": "end_session", "text": aside(rng, "They slept."), "close_scene": rng.random() < 0.5},
            {"do": "start_session"},
            {"do": "story_line", "text": aside(rng, "They ran.")},
            {"do": "moment", "entry": self.game.do("say", text=MARK, secret=True)["entry"]},
            {"do": "show", "title": MARK, "to": ["mage"]},
            {"do": "add", "name": MARK, "hidden": True},
            {"do": "person", "person": npc, "text": aside(rng, "Limps."), "faction_known": True},
            {"do": "person_note", "person": npc, "text": aside(rng, "Lies.")},
            {"do": "remove", "actor": f"{MARK}-client"},
            {"do": "dossier", "id": f"{MARK}-debt", "text": aside(rng, "Due."), "add": 1},
            {"do": "dossier", "id": f"{MARK}-mole", "title": MARK * 2, "closed": rng.random() < 0.5},
            {"do": "dossier", "counter": f"{MARK}-bomb", "pinned": True},
            {"do": "place", "id": f"{MARK}-vault", "remove": True},
            {"do": "set_role", "actor": npc, "place": f"{MARK}-vault"},
            {"do": "oppose", "entry": roll, "target": hidden},
            {"do": "assense", "actor": "mage", "target": hidden, "hits": 5},
            *({"do": "answer", "request": one["id"]} for one in self.game.view()["requests"]),
        ]
        self.game.do(**rng.choice(commands))

    def take_a_job(self):
        """It draws on the hidden dossier."""
        self.web.post(HOST_KEY, "contracts/job", {"seed": "one", "play": True}).raise_for_status()
        self.game.do("brief", id=self.game.view()["script"]["id"])

    def slip_and_undo(self):
        hidden = [id for id, one in self.game.view()["actors"].items() if one["hidden"] or one["scene"]]
        slips = [
            {"do": "say", "text": MARK},
            {"do": "set_role", "actor": hidden, "hidden": False, "scene": ""},
            {"do": "place", "id": f"{MARK}-vault", "hidden": False},
        ]
        slip = self.game.do(**self.rng.choice(slips))
        self.game.table.submit(GM, {"do": "undo", "entry": slip["entry"]})

    def undo(self):
        if later := self.game.table.log.live_after(self.start, 5):
            self.game.do("undo", entry=self.rng.choice(later).id)

    def export_and_import(self):
        lines = io.BytesIO(self.web.get(HOST_KEY, "export").content)
        self.move_to(self.game.tables.import_(lines).id)
        self.keys = seating.grant(self.game.table, "sam"), spectators.admit(self.game.table)

    def back_up_or_restore(self):
        if self.backup is None:
            self.web.post(HOST_KEY, "/backups", {"task": "make"}).raise_for_status()
            latest = backup_files.found(self.web.site.backup_service.folder)[-1].id
            self.backup = (latest, self.game.table.row.id, self.keys, self.editor)
        else:
            (latest, table, self.keys, self.editor), self.backup = self.backup, None
            self.web.post(HOST_KEY, "/backups", {"task": "restore", "backup": latest}).raise_for_status()
            self.move_to(table)

    def move_to(self, id):
        self.game.table = self.game.tables.find(id)
        self.web.page, self.web.api = f"/t/{id}/", f"/api/tables/{id}/"
        self.editor.url = f"{self.web.page}contracts/edit?draft={self.editor.id}"


MOVES = (
    *(Evening.rename, Evening.retitle, Evening.replace_an_objective, Evening.edit_someone) * 2,
    *(Evening.update, Evening.work_at_the_table) * 4,
    *(Evening.edit_a_place,) * 3,
    Evening.unhide_a_prop,
    Evening.move_or_remove,
    Evening.import_a_version,
    Evening.load_a_version,
    Evening.take_a_job,
    Evening.slip_and_undo,
    Evening.undo,
    Evening.export_and_import,
    Evening.back_up_or_restore,
)


@settings(max_examples=6)
@given(st.integers())
def test_no_mark_reaches_a_seat_or_the_tv(seed):
    rng, made = random.Random(seed), []
    with TemporaryDirectory() as folder, closing(Database(Path(folder))) as database:
        evening = Evening(Game(database), rng)
        for move in rng.choices(MOVES, k=40):
            made.append(move.__name__)
            state = evening.game.table.state
            with suppress(Problem):
                move(evening)
            assert evening.game.table.state is state or evening.leaks() == [], made
        # The test can see a mark, once the GM publishes one.
        evening.game.do("say", text=MARK)
        assert evening.leaks()
