"""What a séance's story says that the team did, and the GM's hand in it."""

import io

import pytest

from anarchy_table.rules.errors import Invalid, Limit, NotFound
from anarchy_table.table.commands.story import retelling
from tests.game import seat
from tests.hosting import HOST_KEY, Web, bearer
from tests.moves import full_cast

WON, LOST = {"hits": 2, "against_hits": 0}, {"hits": 0, "against_hits": 1}


class Table(Web):
    def __init__(self):
        super().__init__(full_cast())
        self.do, self.sam, self.gm = self.game.do, self.seat("sam"), self.game.gm_key
        self.docks = self.do("next_scene", name="Docks")["entry"]
        self.do("add", id="vito", template="guard", name="Vito")

    def text(self, key, path, lang="en"):
        reply = self.client.get(self.page + path, headers=bearer(key) | {"accept-language": lang})
        return reply.raise_for_status().text

    def lines(self, key, lang="en"):
        """From the docks on, after the line of entrances."""
        told = self.text(key, "story.md", lang).partition("Docks\n")[2].splitlines()
        return [line.removeprefix("- ") for line in told if line][1:]

    def haggle(self, **dice):
        return self.do("test", actor="sam", skill="negotiation", target="vito", **dice)["entry"]


@pytest.fixture
def table():
    return Table()


def test_talks_and_hacks_are_told_and_repeats_share_a_line(table):
    for dice in (LOST, LOST, WON):
        table.haggle(**dice)
    table.do("host", id="gate", name="Gate", difficulty_dice=4)
    table.do("host", id="vault", name="Vault", difficulty_dice=4, hidden=True)
    for host, dice in (("gate", LOST), ("gate", WON), ("vault", WON)):
        table.do("hack", actor="decker", host=host, force=True, **dice)
    public = ["Sam fails to talk Vito round (2 times)", "Sam talks Vito round"]
    public += ["Decker fails to hack Gate", "Decker hacks Gate"]
    assert table.lines(table.sam) == public
    assert table.lines(table.gm) == [*public, "🔒 Secret · Decker hacks Vault"]
    assert table.lines(table.sam, "fr")[1] == "Sam convainc Vito"


def test_a_fall_says_to_whom_and_is_told_once(table):
    for _ in range(2):
        table.do("attack", actor="sam", target="vito", hits=40, against_hits=0, force=True)
    status = table.game.table.state.actor("vito").status
    told = {"dying": "Sam leaves Vito dying", "dead": "Sam kills Vito"}[status]
    assert table.lines(table.sam)[-1] == told
    assert table.lines(table.sam).count(told) == 1
    assert table.lines(table.gm) == table.lines(table.sam)


def test_a_chase_is_told_to_its_end(table):
    for name in ("Patrol", "Getaway"):
        table.do("add", id=name.lower(), name=name, template="car")
    table.do("chase", pursuer="patrol", quarry="getaway", gap=1)
    table.do("chase_roll", actor="patrol", force=True, **WON)
    assert table.lines(table.sam) == ["Patrol chases Getaway", "Patrol catches Getaway\\!"]


def test_a_moment_is_told_to_those_who_saw_its_card(table):
    for text, secret in (("Boom", False), ("Psst", True)):
        entry = table.do("say", text=text, secret=secret)["entry"]
        table.do("moment", entry=entry)
    assert [("★" in line, "Boom" in line) for line in table.lines(table.sam)] == [(True, True)]
    assert "Psst" in table.lines(table.gm)[1]
    assert "Psst" not in table.text(table.gm, "story.md?public=1")
    table.do("moment", entry=entry, remove=True)
    assert table.lines(table.gm) == table.lines(table.sam)


def test_a_line_is_struck_by_its_entry_and_comes_back(table):
    first, _ = table.haggle(**WON), table.haggle(**WON)
    table.do("strike_line", entry=first)
    assert table.lines(table.sam) == ["Sam talks Vito round"]
    assert "<s>Sam talks Vito round</s>" in table.text(table.gm, "story")
    table.do("strike_line", entry=[first], struck=False)
    assert table.lines(table.sam) == ["Sam talks Vito round (2 times)"]
    table.do("undo")
    assert table.lines(table.sam) == ["Sam talks Vito round"]


def test_an_added_line_stays_with_its_scene(table):
    table.do("story_line", text="Fog rolls in %% a spirit %%")
    table.do("next_scene", name="Roof")
    late = table.do("story_line", text="Vito sulks", scene=table.docks)["entry"]
    assert table.lines(table.sam)[:2] == ["Fog rolls in", "Vito sulks"]
    assert table.lines(table.gm)[1] == "  - 🔒 Secret · a spirit"
    for path in ("story", "take-home.html", "search?q=sulks"):
        assert "sulks" in table.text(table.sam, path)
    table.do("strike_line", entry=late)
    assert "story?session=1" not in table.text(table.sam, "search?q=sulks")
    assert "sulks" not in table.text(table.sam, "story")


def test_the_recap_opens_the_next_session_and_keeps_its_asides(table):
    table.do("recap", text="They got away. %% Zeppelin %%")
    table.do("start_session")
    assert table.game.view(seat("sam"))["recap"] == "They got away."
    for path in ("story?session=1", "story.md?session=1", "take-home.html"):
        assert "They got away." in table.text(table.sam, path)
        assert "Zeppelin" not in table.text(table.sam, path)
    assert "%% Zeppelin %%" in table.text(table.gm, "story?session=1")
    found = [(table.sam, "away"), (table.sam, "zeppelin"), (table.gm, "zeppelin")]
    assert ["story?session=1" in table.text(key, f"search?q={q}") for key, q in found] == [True, False, True]
    table.do("recap", text="Caught.")
    assert table.game.view()["recap"] == "Caught."
    table.do("recap", text="")
    assert table.game.view()["recap"] == "They got away."


def test_the_gms_hand_travels_in_an_export(table):
    table.do("strike_line", entry=table.haggle(**WON))
    table.do("story_line", text="Fog")
    table.do("recap", text="Rain")
    before = table.text(HOST_KEY, "story.md").partition("\n")[2]
    table.page = f"/t/{table.game.tables.import_(io.BytesIO(table.get(HOST_KEY, 'export').content)).id}/"
    assert table.text(HOST_KEY, "story.md").partition("\n")[2] == before


def test_slips_and_limits_are_refused(table, monkeypatch):
    monkeypatch.setattr(retelling, "MAX_LINES", 1)
    table.do("story_line", text="One")
    for problem, do, fields in (
        (Invalid, "recap", {"text": "Soon", "session": 2}),
        (Invalid, "story_line", {"text": " "}),
        (Limit, "story_line", {"text": "Two"}),
        (NotFound, "moment", {"entry": "none"}),
    ):
        with pytest.raises(problem):
            table.do(do, **fields)


def shoot(table, hits):
    return table.do("attack", actor="sam", target="vito", hits=hits, against_hits=0, force=True)["entry"]


def stagger(table):
    """Small blows fill a monitor, and what is over is lost."""
    for _ in range(10):
        entry = shoot(table, 1)
        if table.game.table.state.actor("vito").status == "staggered":
            return entry
    raise AssertionError("Vito is still up")


def test_a_full_monitor_is_a_fall_and_the_blow_that_ends_it_takes_its_place(table):
    first = stagger(table)
    for key in (table.sam, table.gm):
        assert table.lines(key) == ["Sam puts Vito out of the fight"]
    assert table.lines(table.sam, "fr") == ["Sam met Vito hors de combat"]
    shoot(table, 1)
    for key in (table.sam, table.gm):
        assert table.lines(key) == ["Sam leaves Vito dying"]
    assert first in table.text(table.gm, "story")  # striking the line strikes both blows
    table.do("undo")
    assert table.lines(table.sam) == ["Sam puts Vito out of the fight"]


def test_someone_renamed_enters_and_falls_once(table):
    stagger(table)
    table.do("set_role", actor="vito", known_as="Malone")
    for hidden in (True, False):
        table.do("set_role", actor="vito", hidden=hidden)
    shoot(table, 1)
    for key in (table.sam, table.gm):
        assert table.lines(key) == ["Vito is now known as Malone", "Sam leaves Malone dying"]
        assert table.text(key, "story.md").count("Malone") == 2
    table.do("add", template="guard", name="Vito")
    assert "Vito, Vito" in table.text(table.sam, "story.md")  # somebody else


@pytest.mark.parametrize("text", ["", "3500¥ each"])
def test_the_pay_gives_its_nuyen(table, text):
    table.game.options(nuyen=True)
    reward = {"karma": 3, "nuyen": 3500, "text": text}
    table.do("load_contract", contract={"contract": "Tram", "reward": reward})
    table.do("pay")
    for key in (table.sam, table.gm):
        assert "The pay for “Tram”: 3 Karma and ¥3,500 each" in table.lines(key)
