"""Notes as GMs write them, each with the reading that a person would give it."""

from pathlib import Path

from anarchy_table.formats.scenarios import Said, read_scenario
from anarchy_table.table.model.contracts import PlannedCounter, PlannedHost, Reward

NOTES = Path(__file__).parent / "notes"


def notes(name):
    return (NOTES / name).read_text("utf-8")


def goals(contract):
    return [(one.text, one.karma, one.hidden) for one in contract.objectives]


def people(contract, scene):
    """Each by their name or template, with `×n` for a group and `?` if hidden."""
    everyone = [*contract.cast, *(one for other in contract.scenes for one in other.cast)]
    by_id = {one.id: one for one in everyone if not isinstance(one, str)}
    members = (by_id[one] if isinstance(one, str) else one for one in scene.cast)
    return [
        (one.name or one.template or one.sheet.name) + f" ×{one.count}" * (one.count > 1) + "?" * one.hidden
        for one in members
    ]


def outline(contract):
    return [(scene.name, scene.text, people(contract, scene)) for scene in contract.scenes]


def number_of(text, words):
    return next(number for number, line in enumerate(text.split("\n")) if words in line)


def test_markdown_with_stat_blocks():
    contract = read_scenario(notes("notes.md"), "fr").contract
    assert contract.name == "Le Sang du Dragon de papier"
    assert [(name, text[:12], cast) for name, text, cast in outline(contract)] == [
        ("Le Banshee", "Le Banshee s", ["Mme Kessler"]),
        ("Investigations", "", []),
        ("La clinique Halcyon", "Trois étages", ["Garde Halcyon ×4", "Lieutenant Okafor"]),
        ("La fuite", "Les sirènes ", []),
        ("La paie", "Parking du S", []),
    ]
    assert goals(contract) == [
        ("Sortir l'échantillon 47-B", 2, False),
        ("Ne pas déclencher l'alarme", 1, False),
        ("Découvrir à qui est le sang", 1, True),
    ]
    assert contract.reward == Reward(4, "8 000 ¥ par tête")
    assert contract.pitch == ""
    assert "12 000" in contract.secret
    okafor = contract.scenes[2].cast[1].sheet
    assert (okafor.metatype, okafor.armor, okafor.attributes["strength"]) == ("ork", 12, 6)


def test_places_counters_and_hosts_wait_to_be_accepted():
    text = notes("notes.md")
    first = read_scenario(text, "fr")
    assert [(one.kind, one.scene) for one in first.offers] == [("places", 2), ("counter", 2), ("host", 2)]
    clinic = first.contract.scenes[2]
    assert (clinic.places, clinic.counters, clinic.hosts) == ((), (), ())
    said = Said(accepted=frozenset(one.id for one in first.offers))
    edited = text.replace("## Scène 1", "## Scène 0 : Avant\n\n## Scène 1")
    clinic = read_scenario(edited, "fr", said).contract.scenes[3]
    assert [(one.name, one.next_to) for one in clinic.places] == [
        ("Accueil", ()),
        ("Poste de garde", ("Accueil",)),
        ("Couloir", ("Poste de garde",)),
        ("Labo", ("Couloir",)),
        ("Quai", ("Labo",)),
    ]
    assert clinic.counters == (PlannedCounter("Alarme", maximum=4, hidden=True),)
    assert clinic.hosts == (PlannedHost("Serveur Halcyon", "", 10, None, 2, ("killer",), hidden=True),)


def test_bullets():
    contract = read_scenario(notes("bullets.md"), "fr").contract
    assert contract.name == "Le dernier tram"
    assert goals(contract) == [("Trouver le dépôt", 0, False), ("Rapporter l’urne", 0, False)]
    assert outline(contract) == [("Le terminus", "", ["ganger ×3"]), ("Le dépôt", "", ["guard"])]


def test_the_gm_says_what_a_line_is():
    text = notes("bullets.md")
    lines = {number_of(text, "Une veuve"): "aloud", number_of(text, "Il pleut"): "scene"}
    scenario = read_scenario(text, "fr", Said(lines | {number_of(text, "Scène 2"): "secret"}))
    assert scenario.contract.pitch == "Une veuve veut récupérer une urne."
    assert outline(scenario.contract) == [
        ("Le terminus", "", ["ganger ×3"]),
        ("Il pleut sur les rails.", "", ["guard?"]),
    ]
    assert "Le dépôt" in scenario.contract.scenes[1].secret
    assert [line.text for line in scenario.lines] == [line for line in text.split("\n") if line]
