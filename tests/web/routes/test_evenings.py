"""What the phones and the TV show at the end of an evening, and at the start of the next."""

import html
import json
import re

import pytest

from anarchy_table.service.open_tables import Tables
from tests.hosting import HOST_KEY, Web
from tests.moves import CONTRACT, full_cast


class Room(Web):
    def __init__(self):
        super().__init__(full_cast())
        self.do, self.phone = self.game.do, self.seat("sam")
        self.spectator = self.post(HOST_KEY, self.api + "seats", {"spectator": True}).json()["key"]
        self.do("load_contract", contract=CONTRACT)
        self.do("brief")
        self.do("next_scene", name="The offer")
        self.do("story_line", text="They haggled. %% She lied. %%")

    def read(self, key, path=""):
        return self.get(key, f"{path}{'&' if '?' in path else '?'}lang=en").raise_for_status().text

    def tv(self):
        return self.read(self.spectator, "tv/")

    def openings(self):
        """“Previously…” on the TV, and on a phone."""
        on_tv = self.tv().partition('id="previously"')[2].partition('id="rolled"')[0]
        return on_tv, self.read(self.phone, "dialog/previously")

    def draft(self):
        dialog = self.read(HOST_KEY, "dialog/end_session")
        return html.unescape(re.search(r'<textarea name="text".*?>(.*?)</textarea>', dialog, re.DOTALL)[1])


@pytest.fixture
def room():
    return Room()


def test_every_phone_offers_karma_and_the_file_even_one_that_joins_late(room):
    assert "Take it all home" not in room.read(room.phone)
    room.do("end_session", payment="all")
    for key in (room.phone, room.seat("mage")):
        assert "Spend Karma (33)" in room.read(key)
        assert "Take it all home" in room.read(key)
    assert "End of session 1" in room.tv()
    room.do("undo")
    assert "Take it all home" not in room.read(room.phone)
    assert "End of session 1" not in room.tv()


def test_the_end_of_the_evening_names_the_rolls_that_still_wait(room):
    action = room.do("attack", actor="sam", target="mage", hits=1, hold=True, force=True)["action"]
    assert "still waiting in the log (Sam)" in room.read(HOST_KEY, "dialog/end_session")
    room.do("apply", action=action)
    assert "still waiting" not in room.read(HOST_KEY, "dialog/end_session")


def test_the_draft_and_previously_hold_only_what_all_players_know(room):
    room.do("show", title="For Sam alone", to=["sam"])
    room.do("moment", entry=room.do("say", text="A hidden word", secret=True)["entry"])
    room.do("strike_line", entry=room.do("story_line", text="Struck out")["entry"])
    room.do("dossier", title="The loan", kind="debt", secret="Usury")
    room.do("dossier", title="The mole", hidden=True)
    room.do("dossier", title="Settled", closed=True)
    draft = room.draft()
    room.do("end_session", text=draft, base=draft)
    room.do("start_session")
    for text in (draft, *room.openings()):
        assert "They haggled." in text
        assert "Ms Johnson" in text
        for secret in ("She lied", "Verdier", "For Sam alone", "hidden word", "Struck out"):
            assert secret not in text
    for text in room.openings():
        assert re.findall(r"<li>(.*?)</li>", text.partition("Still open")[2]) == ["Take it", "The loan"]
        assert "Usury" not in text


def test_the_gms_recap_takes_the_place_of_the_story(room):
    room.do("end_session", text="A **wet** night. %% A trap. %%")
    assert room.draft() == "A **wet** night.\n\n%% A trap. %%"
    room.do("start_session")
    room.do("start_session")  # one in which nothing happened is passed over
    for text in room.openings():
        assert "<strong>wet</strong>" in text
        assert "haggled" not in text
        assert "A trap" not in text


@pytest.mark.parametrize(
    "play",
    [{"do": "roll", "dice": 3}, {"do": "next_scene"}, {"do": "start_turns"}],
    ids=lambda one: one["do"],
)
def test_the_tv_moves_on_with_play_and_a_late_phone_still_gets_it(room, play):
    room.do("end_session")
    room.do("start_session")
    room.do("roll", dice=3, secret=True)
    assert "Previously…" in room.tv()
    room.do(**play)
    assert "Previously…" not in room.tv()
    assert "dialog/previously" in room.read(room.seat("mage"))


def test_the_absent_leave_the_stage_with_their_drones_and_keep_their_sheet(room):
    room.do("start_session", here={"rigger": False})
    for id in ("rigger", "drone"):
        assert f'id="unit-{id}"' not in room.read(room.phone)
        assert f'id="actor-{id}"' not in room.tv()
    assert 'id="sheet-rigger"' in room.read(room.seat("rigger"))
    room.do("start_session", here={"rigger": True})
    assert 'id="unit-drone"' in room.read(room.phone)


def test_a_restart_between_two_evenings_changes_nothing(room):
    room.do("end_session", text="A wet night.")
    game = room.game
    game.tables = Tables(game.table.database, HOST_KEY)
    again = Web(game)
    assert "Take it all home" in again.get(room.phone, "?lang=en").text
    again.send(HOST_KEY, {"do": "start_session", "session": 2}).raise_for_status()
    assert "A wet night." in again.get(room.phone, "dialog/previously").text


def test_a_dialog_left_open_keeps_to_its_session(room):
    room.do("end_session")
    room.do("start_session")
    assert "Session 1 is over" in room.read(HOST_KEY, "dialog/end_session?session=1")
    assert "Session 2 has started already" in room.read(HOST_KEY, "dialog/start_session?session=2")
    for asked in ("", "0", "x", "99", "9" * 5000):
        assert "End session 2" in room.read(HOST_KEY, f"dialog/end_session?session={asked}")


def test_the_story_pages_form_says_which_recap_it_started_from(room):
    room.do("recap", text="It rained. %% Acid. %%")
    form = re.search(r'class="recap-form" data-command=\'(.*?)\'', room.read(HOST_KEY, "story"))[1]
    room.do("recap", text="It poured. %% Acid. %%")
    room.do(**json.loads(html.unescape(form)) | {"text": "It rained.\n\nSam fell.\n\n%% Acid. %%"})
    assert "It poured." in room.game.view()["recap"]
    assert "Sam fell." in room.game.view()["recap"]


def test_names_stay_text(room):
    name = "<img src=x>"
    room.do("counter", name=name)
    room.do("dossier", title=name)
    room.do("story_line", text=name)
    room.do("set_role", actor="decker", name=name)
    pages = [room.read(HOST_KEY, f"dialog/{dialog}") for dialog in ("end_session", "start_session")]
    room.do("start_session")
    for page in (*pages, *room.openings()):
        assert name not in page
        assert "&lt;img src=x&gt;" in page


def test_an_objective_stays_open_after_the_pay_until_its_contract_is_finished(room):
    room.do("end_session", payment="all")
    room.do("start_session")
    for text in room.openings():
        assert re.findall(r"<li>(.*?)</li>", text.partition("Still open")[2]) == ["Take it"]
    room.do("drop_contract")
    for text in room.openings():
        assert "Still open" not in text


def test_a_scene_with_nothing_to_tell_has_no_heading(room):
    room.do("next_scene", name="The ride")
    room.do("next_scene", name="The roof")
    room.do("story_line", text="They jumped.")
    room.do("next_scene", name="The morning after")
    draft = room.draft()
    room.do("start_session")
    for text in (draft, *room.openings()):
        assert [name in text for name in ("The ride", "The roof", "The morning after")] == [
            False,
            True,
            False,
        ]
