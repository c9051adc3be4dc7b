"""Pasting a GM's notes, and pasting them again."""

import re

import pytest

from tests.editor import Editor, sent, upload, words
from tests.game import Game
from tests.hosting import HOST_KEY, Web, bearer

NOTES = """# Le tram

Le Johnson ment.

## Objectifs
- Arrêter le tram (2 Karma)

## Scène 1 : Le quai
> Il pleut.

> Une ombre bouge.

Zones : quai, guichet, tunnel.

3 gangers

## Scène 2 : La rame
> Ça secoue.

## Scène 3 : Le dépôt
Personne.
"""


@pytest.fixture
def web():
    web = Web(Game())
    yield web
    web.site.forecasts.stop()


def preview(web, text, **more):
    return web.post(HOST_KEY, "contracts/paste/read?lang=en", {"text": text, **more})


def pasted(web, text, **more):
    reply = web.post(HOST_KEY, "contracts/paste", {"text": text, **more})
    return Editor(web, reply.raise_for_status().json()["next"])


def buttons(page):
    return [{id: value} for id, value in re.findall('data-said="(.*?)" value="(.*?)"', page)]


def making(page, line, role):
    row = next(row for row in re.findall('<li class="became-.*?</li>', page, re.DOTALL) if line in row)
    return next(say for say in buttons(row) if role in say.values())


def drafts(web):
    return [one.id for one in web.game.table.registry.extras(web.game.table.row.id) if one.kind == "contract"]


def names(editor):
    return [scene["name"] for scene in editor.file()["scenes"]]


def test_a_preview_saves_nothing_and_the_same_notes_change_nothing(web):
    assert "3 scenes · 1 objective · 3 NPCs" in words(preview(web, NOTES).text)
    assert drafts(web) == []
    first = pasted(web, NOTES)
    before = first.export()
    assert first.play() == ""
    assert pasted(web, NOTES).export() == before
    assert drafts(web) == [first.id]
    assert first.play() == ""


def test_what_was_said_is_remembered_when_the_lines_have_moved_until_it_is_taken_back(web):
    page = preview(web, NOTES).text
    secret, places = making(page, "Une ombre", "secret"), buttons(page)[0]
    pasted(web, NOTES, said=secret | places)
    longer = NOTES.replace("Le Johnson ment.", "Le Johnson ment.\n\nIl a peur.")
    scene = pasted(web, longer).file()["scenes"][0]
    assert (scene["text"], len(scene["places"])) == ("Il pleut.", 3)
    assert "Une ombre bouge." in scene["secret"]
    scene = pasted(web, longer, said=dict.fromkeys(secret | places, "")).file()["scenes"][0]
    assert "Une ombre bouge." in scene["text"]
    assert "places" not in scene


def test_work_in_the_editor_outlasts_a_new_version_of_the_notes(web):
    editor = pasted(web, NOTES, said=buttons(preview(web, NOTES).text)[0])
    quay, train = editor.row(name="Le quai"), editor.row(name="La rame")
    editor.set("contract", contract="Le dernier tram")
    editor.set(quay, name="Le quai 9", text="Il neige.\n\nUne ombre bouge.")
    editor.add(quay, "handout", title="Un billet")
    editor.step("remove", editor.row(name="Le dépôt"))
    editor.step("up", train)
    editor.add("contract", "scene", name="La paie")

    newer = NOTES.replace("ombre bouge", "ombre court").replace("3 gangers", "5 gangers")
    again = pasted(web, newer.replace("(2 Karma)", "(3 Karma)"))
    file = again.file()
    assert (drafts(web), file["contract"]) == ([editor.id], "Le dernier tram")
    assert names(again) == ["La rame", "Le quai 9", "La paie"]
    assert file["objectives"] == [{"text": "Arrêter le tram", "karma": 3}]
    scene = file["scenes"][1]
    assert scene["text"] == "Il neige.\n\nUne ombre court."
    assert [one["count"] for one in scene["cast"]] == [5]
    assert scene["handouts"] == [{"title": "Un billet"}]
    assert [len(one.get("next_to", ())) for one in scene["places"]] == [0, 1, 1]


def test_scenes_come_go_move_and_come_back_with_the_notes(web):
    def notes(*scenes):
        return "# Le tram\n" + "".join(
            f"\n## Scène {n} : {one}\n> {one}.\n" for n, one in enumerate(scenes, 1)
        )

    editor = pasted(web, notes("Quai", "Rame", "Dépôt"))
    editor.add(editor.row(name="Rame"), "handout", title="Un billet")
    for scenes in (["Quai", "Pont", "Dépôt"], ["Dépôt", "Quai", "Pont"], ["Rame", "Dépôt", "Quai"]):
        assert names(pasted(web, notes(*scenes))) == scenes
    assert editor.file()["scenes"][0]["handouts"] == [{"title": "Un billet"}]


def test_the_gm_chooses_another_contract_or_a_new_one(web):
    first = pasted(web, NOTES)
    renamed = pasted(web, NOTES.replace("# Le tram", "# Le métro"), into=first.id)
    assert (renamed.id, renamed.file()["contract"]) == (first.id, "Le métro")
    apart = pasted(web, NOTES.replace("# Le tram", "# Le métro"), into="new")
    assert (len(drafts(web)), apart.file()["contract"]) == (2, "Le métro (2)")


def test_notes_with_no_title_are_known_by_their_lines_and_not_by_their_files_name(web):
    untitled = NOTES.removeprefix("# Le tram\n")
    first = pasted(web, untitled, name="notes.md")
    assert pasted(web, untitled + "\nUn rat.", name="notes.md").id == first.id
    assert pasted(web, "## Scène 1 : Le quai\n> Autre chose.", name="notes.md").id != first.id


def test_a_contract_from_the_editor_is_replaced_after_a_warning(web):
    editor = Editor.of(web, {"contract": "Le tram", "pitch": "Vite.", "scenes": [{"name": "Le bar"}]})
    assert "replaces what is written" in preview(web, NOTES).text
    assert pasted(web, NOTES).id == editor.id
    assert (names(editor), editor.file().get("pitch")) == (["Le quai", "La rame", "Le dépôt"], None)
    assert "↺ Le bar" in editor.post().text


def test_a_duplicate_is_left_alone_and_a_resent_request_makes_one_contract(web):
    body, headers = {"text": NOTES, "into": "new"}, bearer(HOST_KEY) | {"Idempotency-Key": "once"}
    ids = {
        web.client.post(web.page + "contracts/paste", json=body, headers=headers).json()["id"] for _ in "ab"
    }
    assert len(ids) == 1
    copy = Editor(web, sent(web, "copy", id=(id := ids.pop()))["next"])
    sent(web, "delete", id=id)
    assert pasted(web, NOTES).id != copy.id


@pytest.mark.parametrize(
    "text", ["Contrat : le tram\nIl faut : courir: vite.\n\t- oui", "Le Johnson a dit : [non", " "]
)
def test_prose_gets_no_message_about_yaml(web, text):
    for reply in (preview(web, text), upload(web, text + "\nEt il ment.")):
        assert reply.status_code < 500
        assert "YAML" not in reply.text


def test_a_contract_files_text_is_read_as_one(web):
    assert names(pasted(web, "contract: Le tram\nscenes:\n  - name: Le quai")) == ["Le quai"]
    faulty = preview(web, "contract: Le tram\nscenes:\n  - name: Le quai\n    cast: [{template: dragon}]")
    assert "dragon" in words(faulty.text)
    assert "to-play" not in faulty.text


def test_an_export_that_was_edited_in_the_gms_notes_updates_its_contract(web):
    editor = pasted(web, NOTES)
    editor.set(editor.row(name="Le quai"), text="Il neige.")
    editor.add(editor.row(name="La rame"), "handout", title="Un billet")
    expected = editor.file()
    expected["scenes"][0]["text"] = "Il grêle."
    export = web.get(HOST_KEY, f"contracts/export?id={editor.id}&markdown=1").text
    assert pasted(web, export.replace("Il neige.", "Il grêle.")).file() == expected
    assert drafts(web) == [editor.id]
