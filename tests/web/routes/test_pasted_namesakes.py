"""Pasted notes that name someone who is already at the table."""

import re

import pytest

from anarchy_table.table.model.records import ROLE
from tests.editor import words
from tests.game import Game
from tests.hosting import HOST_KEY, Web
from tests.web.routes.test_pasted_scenarios import buttons, pasted, preview

NOTES = "# Le thé\n## Scène 1 : La rue\n> Il pleut.\n## Scène 2 : Le salon\nPNJ : Mama Lin (elle ment)\n"


@pytest.fixture
def web():
    web = Web(Game())
    yield web
    web.site.forecasts.stop()


@pytest.fixture
def lin(web):
    return web.game.do("add", name="Mama Lin", stance="ally")["id"]


def choices(web, text=NOTES):
    return [one for one in buttons(preview(web, text).text) if next(iter(one)).startswith("known-")]


def pressed(web):
    return re.findall(
        r'data-said="known-\w+" value="([^"]*)"\s+aria-pressed="true"', preview(web, NOTES).text
    )


def member(editor):
    (one,) = editor.file()["scenes"][-1]["cast"]
    return one


def lins(web):
    state = web.game.table.state
    return sum(state.sheet(id).name == "Mama Lin" for id in state.all(ROLE))


def test_it_asks_in_both_languages_and_presumes_someone_met(web, lin):
    assert "Is “Mama Lin” the person who is already at this table?" in words(preview(web, NOTES).text)
    french = web.post(HOST_KEY, "contracts/paste/read?lang=fr", {"text": NOTES}).text
    assert "Oui, c’est Mama Lin" in words(french)
    assert pressed(web) == [lin]
    for _ in range(2):
        editor = pasted(web, NOTES)
        assert (member(editor)["person"], editor.play(), lins(web)) == (lin, "", 1)


@pytest.mark.parametrize(
    "people",
    [
        [{"name": "Mama Lin", "hidden": True}],
        [{"name": "Mama Lin", "scene": "Plus tard"}],
        [{"name": "Mama Lin", "alias": "La dame en gris"}],
        [{"name": "Mama Lin"}, {"name": "Mama Lin (fixer)"}],
    ],
)
def test_it_presumes_nobody_who_is_secret_or_one_of_several(web, people):
    for one in people:
        web.game.do("add", **one)
    assert (len(choices(web)), pressed(web)) == (len(people) + 1, [])
    assert "person" not in member(pasted(web, NOTES))


def test_it_presumes_nobody_who_was_met_and_is_hiding(web, lin):
    web.game.do("set_role", actor=lin, hidden=True)
    assert "person" not in member(pasted(web, NOTES))


def test_it_presumes_nothing_against_a_stat_block(web, lin):
    notes = NOTES.replace("PNJ : Mama Lin (elle ment)", "\nMama Lin\nFOR 2 AGI 2 VOL 5 LOG 4 CHA 6 CHC 2")
    assert "person" not in member(pasted(web, notes))


def test_it_presumes_nothing_of_someone_whom_the_draft_already_has(web):
    pasted(web, NOTES)
    web.game.do("add", name="Mama Lin")
    assert "person" not in member(pasted(web, NOTES))


def test_a_yes_ties_them_and_outlasts_a_paste(web, lin):
    yes, _ = choices(web)
    for said in (yes, {}):
        editor = pasted(web, NOTES, said=said)
        assert member(editor)["person"] == lin
        assert editor.file()["scenes"][-1]["secret"].count("elle ment") == 1
        assert editor.play() == ""
        assert (lins(web), pressed(web)) == (1, [lin])


@pytest.mark.parametrize("taken_back", [False, True])
def test_an_answer_can_be_changed_both_ways(web, lin, taken_back):
    yes, no = choices(web)
    no = dict.fromkeys(no, "") if taken_back else no
    apart = pasted(web, NOTES, said=no).file()
    for said, count in ((yes, 1), (no, 2), ({}, 2), (yes, 1)):
        editor = pasted(web, NOTES, said=said)
        assert (editor.file() == apart) == (count == 2)
        assert editor.play() == ""
        assert lins(web) == count


@pytest.mark.parametrize("answered", [False, True])
def test_a_tie_undone_in_the_editor_stays_undone(web, lin, answered):
    editor = pasted(web, NOTES, said=choices(web)[0] if answered else {})
    (row,) = [
        key
        for extra in web.game.table.registry.extras(web.game.table.row.id)
        if extra.id == editor.id
        for key, one in extra.data["rows"].items()
        if one["kind"] == "npc"
    ]
    editor.set(row, person="")
    assert pressed(web) == ["other"]
    assert "person" not in member(pasted(web, NOTES))


def test_each_namesake_is_a_choice(web, lin):
    other = web.game.do("add", name="mama lin (fixer)")["id"]
    assert {value for one in choices(web) for value in one.values()} == {lin, other, "other"}


def test_it_does_not_ask_about_the_contracts_own_people_or_groups(web):
    assert pasted(web, NOTES).play() == ""
    assert choices(web) == []
    web.game.do("add", name="Videur", count=2)
    web.game.do("add", name="Docker")
    assert choices(web, "# Le port\n## Scène 1 : Le quai\nPNJ : Videur, Docker (x3)\n") == []


def test_one_answer_holds_for_every_scene_that_lists_them(web, lin):
    twice = NOTES.replace("> Il pleut.", "PNJ : Mama Lin")
    yes, _ = choices(web, twice)
    assert pasted(web, twice, said=yes).play() == ""
    assert lins(web) == 1


def in_sight(web, text=NOTES, **more):
    return re.findall(r"<small>In sight: (.*?)</small>", preview(web, text, **more).text)


def on_stage(web):
    state = web.game.table.state
    return sorted(state.known_as(id) for id in state.all(ROLE) if state.visible(id))


def begin(web):
    web.game.do("next_scene", scene=list(web.game.view()["script"]["scenes"])[-1])


PLAIN = NOTES.replace(" (elle ment)", "")


@pytest.mark.parametrize(
    ("answer", "name"), [(0, "La dame en gris"), (1, "Mama Lin"), (None, "La dame en gris")]
)
def test_the_preview_gives_the_name_that_players_get(web, answer, name):
    web.game.do("add", name="Mama Lin", alias="La dame en gris", scene="Plus tard")
    said = {} if answer is None else choices(web, PLAIN)[answer]
    assert in_sight(web, PLAIN, said=said) == [name]
    assert pasted(web, PLAIN, said=said).play() == ""
    begin(web)
    assert on_stage(web) == [name]


def test_the_preview_gives_an_alias_from_play(web):
    assert pasted(web, PLAIN).play() == ""
    (id,) = web.game.table.state.all(ROLE)
    web.game.do("set_role", actor=id, alias="La dame en gris")
    assert in_sight(web, PLAIN) == ["La dame en gris"]


def test_it_asks_about_someone_who_has_the_notes_alias(web, lin):
    assert len(choices(web, PLAIN.replace("Mama Lin", "Lin Wei, dite Mama Lin"))) == 2


def test_those_at_the_table_need_no_capital(web, lin):
    web.game.do("add", name="Agent Axolotl")
    notes = PLAIN.replace("Mama Lin", "irina, agent axolotl, mama lin, 2 vigiles")
    assert in_sight(web, notes) == ["Irina, Agent Axolotl, Mama Lin, Guard ×2"]


def test_someone_on_stage_is_not_said_to_wait(web, lin):
    assert pasted(web, PLAIN.replace("Mama Lin", "Ada")).play() == ""
    begin(web)
    web.game.do("set_role", actor=lin, scene="")
    assert on_stage(web) == ["Ada", "Mama Lin"]
    told = pasted(web, PLAIN.replace("Mama Lin", "Ada, Mama Lin, Pike")).play()
    assert "Pike" in told
    assert "Mama Lin" not in told


@pytest.mark.parametrize(
    "edited",
    [
        PLAIN + "## Scène 3 : Le toit\nPNJ : Mama Lin\n",
        PLAIN + "\n## PNJ\nMama Lin\nFOR 2 AGI 2 VOL 5 LOG 4 CHA 6 CHC 2",
    ],
)
def test_someone_on_stage_who_becomes_recurring_is_still_one_person(web, edited):
    assert pasted(web, PLAIN).play() == ""
    begin(web)
    for text in (edited, PLAIN):
        assert (pasted(web, text).play(), lins(web), on_stage(web)) == ("", 1, ["Mama Lin"])


def test_an_alias_from_the_editor_follows_someone_who_becomes_recurring(web):
    editor = pasted(web, PLAIN)
    editor.set(editor.row(name="Mama Lin"), alias="La dame en gris")
    twice = PLAIN.replace("> Il pleut.", "PNJ : Mama Lin")
    assert in_sight(web, twice) == ["La dame en gris"] * 2
    assert [one["alias"] for one in pasted(web, twice).file()["cast"]] == ["La dame en gris"]
