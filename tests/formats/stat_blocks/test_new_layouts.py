"""What holds whatever the layout: ornaments mean nothing, and what is not understood is asked."""

import pytest

from anarchy_table.formats.sheets.doubts import Said
from anarchy_table.formats.stat_blocks.blocks import read_text
from anarchy_table.text import LANGUAGES, tell

HEAD = "Bob\nSTR 4 AGI 4 WIL 3 LOG 3 CHA 2 EDG 2\n"
SECTIONS = {
    "Skills": ["Stealth 4", "Firearms 3"],
    "Amps": ["Cat Eyes (bioware, level 2): +1 die to Stealth", "Iron Skin (bioware, level 1): Armor +1"],
    "Weapons": ["Katana 6P", "Heavy pistol 6P OK/-2/-"],
    "Gear": ["Rope", "Gas mask"],
    "Contacts": ["Maddie (fixer)", "Tibor (bartender)"],
}


def found(lines, *answers):
    """With these answers to its questions, in the order in which they come."""
    said = {}
    for answer in (*answers, None):
        (one,) = read_text(HEAD + lines, Said(answers=said)).found
        for doubt in one.doubts:
            for words in (doubt.question, *doubt.choices.values()):
                assert all("{" not in tell(lang, words) for lang in LANGUAGES)
        if answer:
            said[one.unanswered[0].id] = answer
    return one


def sure(lines, *answers):
    one = found(lines, *answers)
    assert not one.unanswered
    return one.sheet


def names(rows):
    return [row.name for row in rows]


def laid_out(title="{}", item="{}"):
    return "\n".join(
        line for name, rows in SECTIONS.items() for line in (title.format(name), *map(item.format, rows))
    )


def test_the_plain_layout():
    sheet = sure(laid_out())
    assert (sheet.skills, names(sheet.amps)) == ({"stealth": 4, "firearms": 3}, ["Cat Eyes", "Iron Skin"])
    assert names(sheet.weapons + sheet.gear) == ["Katana", "Heavy pistol", "Rope", "Gas mask"]
    assert names(sheet.contacts) == ["Maddie", "Tibor"]


@pytest.mark.parametrize(
    "title",
    ["╔═╡ {} ╞═╗", "// {}", "IV. {}", "§2 — {}", "My {}", "{} (pick five)", "\\section{{{}}}", "{} 👇"],
)
@pytest.mark.parametrize("item", ["-> {}", "a) {}", "2.1 {}", "│  ├── {}", "- [X] {}", "🔹{}"])
def test_ornaments_change_nothing(title, item):
    assert sure(laid_out(title, item)) == sure(laid_out())


@pytest.mark.parametrize(
    "write",
    [
        lambda name, rows: "\n".join(f"[{name}] {row}" for row in rows),
        lambda name, rows: "\n".join(f"{name.lower()}[{n}] = {row}" for n, row in enumerate(rows)),
        lambda name, rows: f"{name.lower()} = [" + ", ".join(f'"{row}"' for row in rows) + "]",
        lambda name, rows: "\n".join((f"<{name}>", *(f"<item>{row}</item>" for row in rows), f"</{name}>")),
        lambda name, rows: "\n".join((f"Bob – {name}", *rows)),
        lambda name, rows: "\n".join((" ".join(name.upper()), *rows, "+ Add")),
        lambda name, rows: f"(1/9) {name} => {' • '.join(rows)}",
        lambda name, rows: "\t".join((name, *rows)),
        lambda name, rows: f"{name:<12}{rows[0]}\n{'':<12}{rows[1]}",
        lambda name, rows: f"{name}: {' ~ '.join(rows)}",
    ],
)
def test_a_heading_is_known_by_its_words(write):
    assert sure("\n".join(write(*section) for section in SECTIONS.items())) == sure(laid_out())


def test_sections_on_one_line_side_by_side_or_in_a_chat_log():
    plain = sure(laid_out())
    assert sure(" // ".join(f"{name.upper()} {' ; '.join(rows)}" for name, rows in SECTIONS.items())) == plain
    assert sure("\n".join(map("\t".join, (SECTIONS, *zip(*SECTIONS.values(), strict=True))))) == plain
    log = (f"21:{10 + n} <kev> {line}" for n, line in enumerate((HEAD + laid_out()).split("\n")))
    assert read_text("\n".join(log)).found[0].sheet == plain


@pytest.mark.parametrize(
    ("parts", "row"),
    [
        ("Skills\nStealth\n4", "Skills\nStealth 4"),
        ("Skills\n4 Stealth\n3 Con", "Skills\nStealth 4\nCon 3"),
        ("Weapons\n6P Katana", "Weapons\nKatana 6P"),
        ("Weapons\nTaser\nDamage: 7S\nRanges: OK/-2/-", "Weapons\nTaser 7S OK/-2/-"),
        (
            "Amps\nClaw\nType: bioware\nLevel: 2\nEffect: +1 die to Con",
            "Amps\nClaw (bioware, level 2): +1 die to Con",
        ),
        ("Amps\nClaw;bioware;2;+1 die to Con", "Amps\nClaw (bioware, level 2): +1 die to Con"),
        ("Amps\nName: Claw, Type: bioware, Level: 2", "Amps\nClaw (bioware, level 2)"),
    ],
)
def test_a_part_that_names_nothing_belongs_to_its_row(parts, row):
    assert sure(parts) == sure(row)


@pytest.mark.parametrize(
    "lines",
    [
        "GEAR\nRope\nWHO OWES ME\nMaddie\nTibor",
        "Gear\n- Rope\n\nWho owes me\n- Maddie\n- Tibor",
        "Skills: Con 2\nGear: Rope\nWho owes me: Maddie, Tibor",
    ],
)
def test_an_unknown_heading_ends_the_section_above_and_is_asked(lines):
    unanswered = found(lines)
    assert [doubt.kind for doubt in unanswered.doubts] == ["section"]
    assert (names(unanswered.sheet.gear), unanswered.sheet.contacts) == (["Rope"], ())
    assert "Tibor" in unanswered.sheet.description
    assert names(sure(lines, "contacts").contacts) == ["Maddie", "Tibor"]


def test_it_may_be_no_heading_after_all():
    assert names(sure("GEAR\nRope\nCOMM UNIT\nTent", "above").gear) == ["Rope", "COMM UNIT", "Tent"]


def test_rows_with_a_shape_of_their_own_need_no_heading():
    sheet = sure("GEAR\nRope\nTRAINING\nStealth 4\nCon 2")
    assert (names(sheet.gear), sheet.skills) == (["Rope"], {"stealth": 4, "con": 2})


def test_lines_with_no_place_are_one_question_and_prose_is_none():
    assert names(sure("Rope\nTent", "gear").gear) == ["Rope", "Tent"]
    sheet = sure("Rope\nMaddie", "each", "gear", "contacts")
    assert names(sheet.gear + sheet.contacts) == ["Rope", "Maddie"]
    assert "docks" in sure("He grew up on the docks and has never left them.").description


@pytest.mark.parametrize(
    "lines",
    [
        "Gear\n- Rope\n- Damage",
        "Gear\n- Rope\n- tent=2",
        "Contacts\n- Maddie\n- Stealth 4",
        "Amps\n- Level 2",
        "Skills\n- Stealth",
    ],
)
def test_a_row_that_cannot_be_one_is_asked_and_not_made_up(lines):
    one = found(lines)
    assert [doubt.about for doubt in one.doubts] == [lines.rpartition("- ")[2]]
    assert {*names(one.sheet.gear + one.sheet.contacts + one.sheet.amps)} <= {"Rope", "Maddie"}


def test_two_figures_for_armour_are_asked():
    assert [sure("Armor 6 -> 9", answer).armor for answer in "69"] == [6, 9]


def test_brackets_after_headings_hold_the_items_when_no_line_does():
    sheet = sure("Gear (Rope, Tent)\nContacts (Maddie)")
    assert names(sheet.gear + sheet.contacts) == ["Rope", "Tent", "Maddie"]


def test_a_quoted_sentence_among_contacts_is_a_cue_and_a_nickname_is_not():
    sheet = sure("Contacts\nMado (fixer)\n« Le Chat »\n« Jamais sans mon café ! »")
    assert names(sheet.contacts) == ["Mado", "Le Chat"]
    assert sheet.cues == ("Jamais sans mon café !",)


def test_a_second_cell_is_a_trade_or_another_contact():
    assert names(sure("Contacts\nTibor; Street doc\nMaddie; Lin Wei").contacts) == [
        "Tibor",
        "Maddie",
        "Lin Wei",
    ]


def test_a_flaws_heading_below_a_bare_trait_stays_a_heading():
    sheet = sure("Avantages\nSang-froid\nDéfaut\nVieille blessure => -2 dés en Athlétisme")
    assert [(trait.name, trait.flaw) for trait in sheet.traits] == [
        ("Sang-froid", False),
        ("Vieille blessure", True),
    ]


def test_sentences_list_the_rows_of_the_section_that_they_name():
    sheet = sure(
        "Son armure est de 12. En compétences, j’ai pris Biotech à 3, Furtivité à 4 et Hacking à 2.\n"
        "Pour les armes, un katana (6P) et un taser (5E). Son équipement comprend Lampe, Corde et grappin. "
        "Elle a grandi dans les rues de Redmond avec son frère."
    )
    assert (sheet.armor, sheet.skills) == (12, {"biotech": 3, "stealth": 4, "hacking": 2})
    assert [name.lower() for name in names(sheet.weapons)] == ["katana", "taser"]
    assert names(sheet.gear) == ["Lampe", "Corde et grappin"]


def test_a_sentence_whose_items_are_not_plainly_rows_is_asked():
    text = "Son équipement comprend une corde et une lampe."
    assert found(text).unanswered
    assert [name.lower() for name in names(sure(text, "gear").gear)] == ["corde", "lampe"]


@pytest.mark.parametrize(
    "prose",
    [
        "Ses contacts sont morts à Seattle.",
        "Background: His contacts are Tibor and Mado.",
        "Ses contacts de Seattle sont Tibor et Mado.",
    ],
)
def test_background_lists_no_rows(prose):
    assert not found(prose).sheet.contacts


def test_a_sentence_adds_nothing_to_a_section_that_has_a_heading():
    assert names(found("Contacts: Lin\n\nHis contacts are Tibor and Mado.").sheet.contacts) == ["Lin"]


def test_what_closes_a_message_or_a_page_is_no_item():
    assert names(sure("Contacts : Tibor (fixer)\nVoilà, je crois que c’est tout").contacts) == ["Tibor"]
    assert [*sure("> [!quote] Cues\n“Who pays?”\n\nCategory: Player characters").cues] == ["Who pays?"]


def test_slashes_between_ranges_separate_no_rows():
    guns = ["Korvax", "Stoner", "Ruger"]
    rows = "\n".join(f"{name} Damage: 3P, C OK / N –2 / F –" for name in guns)
    weapons = found(f"Weapons\n{rows}").sheet.weapons
    assert [(one.name, one.ranges) for one in weapons] == [(name, (0, -2, None)) for name in guns]
