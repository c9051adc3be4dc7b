import json
from dataclasses import fields, replace
from importlib.resources import files
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from anarchy_table.formats import documents
from anarchy_table.formats.bundled import library
from anarchy_table.formats.sheet_import.actor_files import explain
from anarchy_table.formats.sheets import sheet_file
from anarchy_table.formats.stat_blocks.writing import as_text
from anarchy_table.pages.builder import drafts
from anarchy_table.rules import sheet as model
from anarchy_table.rules.actor import Actor
from anarchy_table.rules.damage_code import Damage
from anarchy_table.rules.errors import Problem
from anarchy_table.rules.skills import ADVERSARIES, ATTRIBUTES, DEFENSES, ROLL_TAGS, SKILLS
from anarchy_table.table.engine.fields import plain_text
from tests.formats.actor_files import read_actors

CLEAN = (Path(__file__).parents[2] / "fixtures" / "cendre.yaml").read_text("utf-8")
TYPED = """\
Nom: Cendre “la Sœur”
METATYPE: Ork
talent: eveille
attributs: {FOR: 7, Agilité: 6, vol: 3, logic: "3", CHA: 2, Chance: 2}
Competences:
\tArmes a feu: 5
\tcorps-à-corps: 4
spécialisations: {Armes à feu: Pistolets}
armure: 9
armes:
  - {nom: Pistolet lourd, compétence: Armes à feu, dommages: 8 s, portées: 0/−2/x}
  - {nom: Couteau, skill: Corps à corps, dégâts: (FOR/2 + 1) P}
atouts:
  - {nom: Yeux de chasse, type: Cyberware, niveau: 2, essence: 0,5, effets: [{dés: +2, sur: armes à feu},
      {relances: 1, applies_to: Perception, quand: no}]}
  - {nom: Trait de mana, genre: sort, niveau: 2, sort: Direct, dommages: 6 P / ca}
cyberdeck: {nom: Grille-pain, firewall: 2, moniteur: 9}
"""


def read(text):
    (found,) = read_actors(text if isinstance(text, bytes) else text.encode())
    return found.sheet


def message(text):
    with pytest.raises(Problem) as failure:
        read(text)
    return explain("en", failure.value)


def test_a_clean_sheet():
    actor = Actor("", read(CLEAN))
    assert (actor.monitors, actor.essence, actor.armor) == ({"physical": 12, "stun": 10, "matrix": 9}, 5.5, 9)
    assert actor.sheet.amps[0].effects[1].when == "no"
    assert actor.sheet.weapons[1].ranges == (0, None, None)


@pytest.mark.parametrize(
    "data",
    [
        TYPED.encode(),
        TYPED.encode("utf-8-sig"),
        TYPED.encode("utf-16"),
        TYPED.replace("−", "-").replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace("0.5", "0,5").encode(),
        f"```yaml\n{CLEAN}```\n".replace("armor: ", "armor:\xa0").encode(),
        CLEAN.replace("\n    ", "\n\t\t").replace("\n  -", "\n\t-").encode(),
        json.dumps(yaml.safe_load(CLEAN.replace("when: no", "when: 'no'")), indent="\t").encode(),
    ],
    ids=["french", "bom", "utf-16", "windows", "comma", "pasted", "tabs", "json"],
)
def test_sheets_as_people_type_them(data):
    assert read(data) == read(CLEAN)


@pytest.mark.parametrize("text", ["name: −2.", "name: **◆**", "name: ¥.", "# coding: cp1252\nname: Zoé"])
def test_utf_8_is_never_taken_for_another_encoding(text):
    assert documents.decode(text.encode()) == text


def test_cues_need_no_quotes():
    cues = read("name: A\nattributes: {}\ncues:\n- Listen: run\nkeywords: [Ready?, no]")
    assert (cues.cues, cues.keywords) == (("Listen: run",), ("Ready?", "no"))


def test_every_fault_gets_its_line_and_the_nearest_word():
    text = message(CLEAN.replace("armor:", "armur:").replace("8E", "6X").replace("agility: 6", "agility: -3"))
    assert "line 8, armur: unknown key. Did you mean “armure”?" in text
    assert "line 10, weapons.1.damage: “6X” is not a damage code" in text
    assert "line 5, attributes.agility: “-3” will not do" in text


BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{b}: &{b} [{', '.join([f'*{a}'] * 9)}]\n" for a, b in zip("abcdefgh", "bcdefghi", strict=True)
)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"# nothing\n", "empty"),
        (b"just words", "not a sheet"),
        (b"name: A\n", "“attributes” is missing"),
        (b"name: A\nname: B\n", "Line 2: the key “name” appears twice"),
        (b"name: A\nnom: B\nattributes: {}", "already given"),
        (b"name: [A\n", "Line 2"),
        (b"format: 2\nname: A\nattributes: {}", "Update"),
        (b"\x89PNG\x00\x00", "not readable text"),
        (b"[" * 5000, "nesting"),
        (b"a: &a [*a]", "malformed"),
        (BOMB.encode(), "Limit reached"),
        (b" " * 6_000_000, "larger than 5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_files_name_their_cause(data, cause):
    assert cause in message(data)


texts = st.text(max_size=12).map(plain_text) | st.sampled_from(
    ["no", "null", "0,5", "1e3", "a: b", "- x", "010", "~", "<<"]
)
names = texts.filter(bool)
small, signed = st.integers(0, 99), st.integers(-99, 99)


def one_of(values):
    return st.sampled_from(list(values))


def several(items):
    return st.lists(items, max_size=2).map(tuple)


damages = st.builds(
    Damage, small, one_of(("physical", "stun")), st.booleans(), st.none() | one_of(ATTRIBUTES[:-1])
)
numbers = {field.name: st.just(0) | signed for field in fields(model.Effect) if field.default == 0}
numbers |= {"opponent_dice": st.integers(-99, 0), "ignore_wounds": small}
effects = several(
    st.builds(
        model.Effect,
        **numbers,
        applies_to=several(one_of(ROLL_TAGS)),
        except_for=several(one_of(ROLL_TAGS)),
        when=texts,
    )
)
traits = st.builds(model.Trait, names, st.booleans(), effects, texts)
items = several(st.builds(model.Item, names, texts))
any_sheet = st.builds(
    model.Sheet,
    name=names,
    kind=one_of(model.KINDS),
    attributes=st.dictionaries(one_of(ATTRIBUTES), small),
    metatype=one_of(model.METATYPES),
    talent=one_of(model.TALENTS),
    level=one_of(model.LEVELS),
    skills=st.dictionaries(one_of(SKILLS), small, max_size=3),
    specializations=st.dictionaries(one_of(SKILLS), texts, max_size=2),
    essence=st.floats(0, 12),
    weapons=several(
        st.builds(
            model.Weapon,
            names,
            one_of(SKILLS),
            damages,
            st.tuples(*[st.none() | signed] * 3),
            effects,
            st.booleans(),
            one_of(DEFENSES),
            texts,
        )
    ),
    amps=several(
        st.builds(
            model.Amp,
            *(
                names,
                one_of(model.AMP_KINDS),
                small,
                st.floats(0, 6),
                effects,
                st.none() | one_of(model.SPELL_KINDS),
            ),
            *(
                st.none() | damages,
                st.none() | one_of(model.RIGGER_GEAR),
                one_of(model.GRADES),
                st.booleans(),
                texts,
            ),
        )
    ),
    traits=several(traits),
    cyberdeck=st.none() | st.builds(model.Cyberdeck, names, small, st.integers(1, 99), small, small),
    gear=items,
    contacts=items,
    description=texts,
    ledger=several(
        st.builds(
            model.LedgerLine,
            signed,
            one_of(("award", "flaw")),
            texts,
            texts,
            st.none() | traits,
            st.booleans(),
        )
    ),
    adversary=st.none() | one_of(ADVERSARIES),
    type=one_of((None, "fire", "black")),
    tier=st.none() | one_of(model.TIERS),
    mobility=signed,
    drone=st.booleans(),
    **dict.fromkeys(("knowledge", "keywords", "dispositions", "cues"), several(names)),
    **dict.fromkeys(("armor", "karma", "firewall", "monitor", "autopilot", "plating", "resistance"), small),
)
SCHEMA = json.loads((files("anarchy_table.pages") / "sheet.schema.json").read_text("utf-8"))


@given(any_sheet, st.sampled_from(["fr", "en"]))
def test_any_sheet_survives_being_copied_as_text(sheet, lang):
    assert read(as_text(lang, sheet)) == replace(sheet, ledger=())


@given(any_sheet)
def test_any_sheet_survives_export_and_import(sheet):
    assert read(sheet_file.to_yaml(sheet)) == sheet
    assert read(json.dumps(sheet_file.write_sheet(sheet))) == sheet
    jsonschema.Draft202012Validator(SCHEMA).validate(sheet_file.write_sheet(sheet))


def test_the_published_schema_is_current():
    assert sheet_file.json_schema() == SCHEMA
    jsonschema.validate(yaml.safe_load(CLEAN.replace("when: no", "when: dark")), SCHEMA)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"name": "A", "armur": 9}, SCHEMA)


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_the_bundled_catalogue_reads_and_templates_pass_through_the_editor(lang):
    catalogue = library.bundled("catalogue", lang)
    for name, shape in (
        ("weapons", sheet_file.WEAPON),
        ("amps", sheet_file.AMP),
        ("traits", sheet_file.TRAIT),
        ("decks", sheet_file.DECK),
    ):
        assert all(" | " not in sheet_file.read_as(shape, item).name for item in catalogue[name])
    assert len(catalogue["amps"]) + len(catalogue["traits"]) >= 40
    for template in library.templates(lang).values():
        assert (
            sheet_file.read_sheet(drafts.to_mapping(drafts.tidied(drafts.from_sheet(template)))) == template
        )
