import html
import random
import re
from dataclasses import replace
from urllib.parse import urlencode
from uuid import uuid4

import pytest
import yaml

from anarchy_table.formats.bundled import library
from anarchy_table.formats.bundled.jobs import LINES, Force, draw_job, job_contract
from anarchy_table.formats.contracts.contract_file import contract_yaml, read_contract
from anarchy_table.formats.contracts.drafts import draft_of, file_data
from anarchy_table.formats.scenarios.files import read_any
from anarchy_table.formats.scenarios.markdown import contract_markdown
from anarchy_table.probability.forecast import Arena, Fight
from anarchy_table.service.contracts.made_up_jobs import job_for
from anarchy_table.table.model.people import has_page
from anarchy_table.table.model.records import ROLE
from anarchy_table.table.model.story import RUN, STAGING
from anarchy_table.text import LANGUAGES
from tests.hosting import Web

PLAY = {"seed": "seed", "play": True}


def drafts(game):
    return [one for one in game.table.registry.extras(game.table.row.id) if one.kind == "contract"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_jobs_are_notes_that_read_back_whole(lang):
    for n in range(30):
        rerolls = {"all": n, "twist": n // 3, "place": n // 5}
        contract = job_contract(draw_job(lang, "seed", rerolls), Force())
        notes = contract_markdown(contract, lang)
        read, _ = read_any(notes.encode(), "job.md", lang, library.templates(lang))
        assert (read.warnings_in(lang), list(read.offers)) == ([], [])
        assert read.contract == contract
        assert not re.search(r"\{\w+\}| \| |\[\w*/\w*\]", contract_yaml(contract))


def test_a_twist_changes_nothing_that_players_get():
    def public(**rerolls):
        contract = job_contract(draw_job("en", "seed", rerolls), Force())
        return replace(
            contract,
            secret="",
            objectives=[one for one in contract.objectives if not one.hidden],
            scenes=[replace(scene, secret="") for scene in contract.scenes],
        )

    assert all(public(target=n) == public(target=n, twist=1) for n in range(12))


@pytest.mark.parametrize("line", LINES)
def test_a_reroll_changes_its_line(line):
    before, after = draw_job("fr", "seed", {}), draw_job("fr", "seed", {line: 1})
    changed = {name for name in LINES if getattr(before, name) != getattr(after, name)}
    assert changed - ({"place", "twist"} if line == "target" else set()) == {line}


def test_it_is_the_gms_and_refuses_a_bad_count(game):
    web = Web(game.add("sam"))
    assert web.get(web.seat("sam"), "dialog/job").status_code == 403
    for chosen in ("{", '{"rerolls": {"all": -1}}'):
        assert web.get(game.gm_key, "dialog/job?" + urlencode({"chosen": chosen})).status_code == 422


def test_with_no_team_it_gives_no_chance(game):
    assert job_for(game.table.state, "en", "seed", {}).chance is None


def test_sent_twice_it_is_saved_and_played_once_and_undo_keeps_the_draft(game):
    web = Web(game.add("sam"))
    for _ in range(2):
        assert web.post(game.gm_key, "contracts/job", PLAY).json()["next"] == web.page
    assert (len(drafts(game)), len(game.table.state.all(RUN))) == (1, 1)
    game.do("undo")
    assert (len(drafts(game)), len(game.table.state.all(RUN))) == (1, 0)


def test_a_target_that_was_played_does_not_come_back(game):
    web = Web(game.add("sam"))
    for client in range(2):
        web.post(game.gm_key, "contracts/job", PLAY | {"rerolls": {"client": client}}).raise_for_status()
    first, second = game.table.state.all(RUN).values()
    assert first.pitch != second.pitch


def test_the_fight_that_comes_on_is_won_about_three_times_in_four(game):
    web = Web(game.add("sam"))
    for n, runner in enumerate(("trooper", "adept", "bodyguard")):
        game.do("add", id=f"runner{n}", template=runner, player=True)
    said = job_for(game.table.state, "en", "seed", {}).chance
    web.post(game.gm_key, "contracts/job", PLAY).raise_for_status()
    state = game.table.state
    foes = [
        state.actor(id) for id, role in state.all(ROLE).items() if role.stance == "foe" and not role.player
    ]
    fight = Fight.between([*map(state.actor, state.players())], foes, spend=False)
    won = Arena(fight).play(2000, random.Random(1)).win
    assert 0.65 < won < 0.85
    assert won == pytest.approx(said, abs=0.06)


def test_it_draws_on_the_table_and_keeps_its_secrets(game):
    web = Web(game.add("sam"))
    game.do("add", id="fixer", name="MARKNAME", alias="Ms Grey", stance="ally", secret="MARKNOTE")
    game.do("dossier", kind="faction", title="MARKFACTION", hidden=True)
    game.do("dossier", kind="thread", title="MARKTHREAD", hidden=True)
    game.do("dossier", kind="thread", title="Settled", closed=True)
    jobs = [job_for(game.table.state, "en", "seed", {"twist": n}).contract for n in range(2)]
    assert all("MARKFACTION" in job.secret and "MARKTHREAD" in job.secret for job in jobs)
    for scene in (jobs[0].scenes[1], jobs[0].scenes[3]):
        assert "MARKFACTION" in scene.secret
        assert "MARKTHREAD" in scene.secret
    assert len({job.secret.partition("MARKTHREAD")[2] for job in jobs}) == 2
    assert "Ms Grey" in jobs[0].scenes[0].text
    seat = web.seat("sam")
    web.post(game.gm_key, "contracts/job", PLAY).raise_for_status()
    game.do("brief")
    for scene in list(game.table.state.all(STAGING)):
        game.do("next_scene", scene=scene)
        for path in ("", "notebook", "log"):
            assert "MARK" not in web.get(seat, path).raise_for_status().text
    state = game.table.state
    assert [id for id in state.all(ROLE) if state.name(id) == "Ms Grey"] == [game.id("fixer")]
    assert state.visible(game.id("fixer"))


def test_the_dialog_says_what_kind_each_dossier_is(game):
    game.do("dossier", title="The mole", kind="thread")
    game.do("dossier", title="Ares", kind="faction")
    dialog = Web(game).get(game.gm_key, "dialog/job?lang=en").text
    assert "· Loose end: The mole<" in dialog
    assert "· Faction: Ares<" in dialog


@pytest.mark.parametrize("edited", [False, True])
def test_a_lone_fighter_is_as_anonymous_as_the_others(game, edited):
    web = Web(game.add("sam"))
    contract = job_contract(draw_job("en", "seed", {}), Force(troop=2, elite=1))
    if edited:
        data, _ = file_data(draft_of(contract, {}, lambda: uuid4().hex))
        contract = read_contract(data, library.templates("en"))
    game.do("load_contract", contract=yaml.safe_load(contract_yaml(contract)))
    for scene in contract.scenes[:3]:
        game.do("next_scene", name=scene.name)
    state = game.table.state
    foes = [id for id in state.on_stage() if state.stance(id) == "foe"]
    assert len(foes) == 3
    assert not any(has_page(state, id) for id in foes)
    assert contract.cast[0].name in web.get(web.seat("sam"), "notebook").text
    game.do("start_turns")
    for path in ("", "dialog/order"):
        page = html.unescape(web.get(game.gm_key, path).raise_for_status().text)
        assert contract.scenes[2].cast[-1].name in page
