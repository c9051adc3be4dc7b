"""A sheet that comes back. Expected totals are the sums of what each side gained and spent."""

import random
import re
from dataclasses import replace

import pytest
import yaml

from anarchy_table.formats.sheets.sheet_file import to_yaml, write_sheet
from anarchy_table.formats.stat_blocks.writing import as_text
from anarchy_table.rules.errors import Refused
from anarchy_table.rules.own_skills import respelt
from anarchy_table.rules.sheet import Item, LedgerLine
from anarchy_table.service import characters
from anarchy_table.table.model.lineage import is_copy_of, marked
from anarchy_table.table.model.records import SHEET
from tests.copies import Place
from tests.game import Game, seat, sheet

WAYS = pytest.mark.parametrize("way", [Place.file, Place.text])


@pytest.fixture
def table(game):
    """Sam has Willpower 3, so the next point costs 8."""
    game.add("sam").do("award", actor="sam", karma=12)
    return Place.table_of(game)


def willpower(place):
    return place.sheet.attributes["willpower"], place.sheet.karma


def contacts(place):
    return sorted(contact.name for contact in place.sheet.contacts)


@WAYS
def test_a_copy_with_one_cue_changed_keeps_what_was_won_and_bought(game, way):
    table = Place.table_of(game.add("sam"))
    copy = way(table)
    table.do("award", karma=12)
    table.do("advance", buy="attribute", name="willpower")
    assert table.takes(copy.replace("Stay behind me.", "After you."))["ok"]
    assert (willpower(table), table.sheet.cues) == ((4, 4), ("After you.",))


@WAYS
def test_a_purchase_is_charged_once_whichever_ways_it_travels(table, way):
    home = Place.home_of(way(table))
    home.do("advance", buy="attribute", name="willpower")
    table.takes(home.text())
    table.do("award", karma=6)
    for place, copy in ((home, table.file()), (table, home.file()), (home, table.text())):
        place.takes(copy)
        assert willpower(place) == (4, 10)


@WAYS
def test_what_is_bought_at_home_costs_the_tables_price_once_and_is_refunded_whole(game, table, way):
    game.do("set_rules", numbers={"attribute_price": 3})
    home = Place.home_of(way(table))
    home.do("advance", buy="attribute", name="willpower")
    for place, source in ((table, home), (table, home), (home, table), (table, home)):
        place.takes(way(source))
        assert willpower(place) == (4, 12 - 3 * 4)
    table.do("refund", purchase=1)
    assert willpower(table) == (3, 12)
    home.takes(way(table))
    assert willpower(home) == (3, 12)


@WAYS
@pytest.mark.parametrize("given_first", [True, False])
def test_karma_noted_at_home_and_given_at_the_table_counts_once(game, table, way, given_first):
    home = Place.home_of(way(table))
    home.do("award", karma=5, noted=True)
    if not given_first:
        table.takes(way(home))
        assert table.sheet.karma == 17
    table.do("award", karma=5)
    assert ("do not count twice" in game.text()) != given_first
    table.takes(way(home))
    home.takes(way(table))
    table.do("award", karma=5)
    assert (table.sheet.karma, home.sheet.karma) == (22, 17)


@WAYS
def test_an_older_copy_brings_back_neither_a_refunded_amp_nor_an_undone_award(table, way):
    bought = table.do("advance", buy="amp", name="Smartlink")
    table.do("award", karma=50)
    older = way(table)
    home = Place.home_of(older)
    table.undo()
    table.do("refund", purchase=bought["purchase"])
    home.takes(way(table))
    table.takes(older)
    assert [(place.sheet.amps, place.sheet.karma) for place in (table, home)] == [((), 12)] * 2


@WAYS
def test_the_same_purchase_on_both_sides_is_paid_once(table, way):
    home = Place.home_of(way(table))
    for place in (table, home):
        place.do("advance", buy="attribute", name="willpower")
    crossing = way(table), way(home)
    assert "paid once" in table.reads(crossing[1]).words
    for _ in range(2):
        home.takes(crossing[0])
        table.takes(crossing[1])
        assert willpower(table) == willpower(home) == (4, 4)
        crossing = way(table), way(home)


def test_a_text_edited_by_hand_counts_once_and_a_later_edit_of_it_replaces_it(table):
    text = table.text()
    table.do("award", karma=6)
    first = text.replace("Karma 12", "Karma 4").replace("WIL 3", "WIL 4")
    second = first.replace("Karma 4", "Karma 2").replace("• Rope", "• Rope\n• Torch")
    for copy, karma in ((first, 10), (first, 10), (second, 8), (first, 8), (text, 8)):
        table.takes(copy)
        assert willpower(table) == (4, karma)
    assert [item.name for item in table.sheet.gear] == ["Rope", "Torch"]


def by_hand(text, karma, *edits):
    for old, new in (("Karma 12", f"Karma {karma}"), *edits):
        assert old in text
        text = text.replace(old, new)
    return text


STRONGER_WILL, FITTER = ("WIL 3", "WIL 4"), ("Athletics 2", "Athletics 3")


def test_a_rating_raised_by_hand_is_a_purchase_that_can_be_refunded(table):
    table.takes(by_hand(table.text(), 3, STRONGER_WILL))
    lines = [(line.buy, line.name, line.karma) for line in table.sheet.ledger[1:]]
    assert lines == [("attribute", "willpower", -8), ("correction", "", -1)]
    table.do("refund", purchase=1)
    assert willpower(table) == (3, 11)


@pytest.mark.parametrize("seed", range(12))
def test_each_rating_is_paid_once_whatever_texts_it_is_raised_on(table, seed):
    """A skill's point costs the rating that it gives."""
    rng, start = random.Random(seed), table.sheet.skills
    table.do("award", karma=68)
    texts, sent = [table.text()], []
    for act in rng.choices(["edit", "buy", "copy", "again"], [3, 1, 1, 1], k=8):
        if act == "buy":
            table.do("advance", buy="skill", name=rng.choice(list(start)), force=True)
        elif act == "copy":
            texts.append(table.text())
        elif act == "again" and sent:
            table.takes(rng.choice(sent), force=True)
        else:
            text = rng.choice(texts)
            for skill in rng.sample(["Athletics", "Close combat", "Firearms"], rng.choice([1, 2])):
                rating, karma = (int(re.search(rf"{word} (\d+)", text)[1]) for word in (skill, "Karma"))
                text = text.replace(f"{skill} {rating}", f"{skill} {rating + 1}")
                text = text.replace(f"Karma {karma}", f"Karma {karma - rating - 1}")
            sent.append(text)
            assert table.takes(text, force=True)["ok"]
        spent = sum(sum(range(start[name] + 1, now + 1)) for name, now in table.sheet.skills.items())
        assert table.sheet.karma == 80 - spent


TORCH, FLARE = (("• Rope", f"• Rope\n• {name}") for name in ("Torch", "Flare"))


@pytest.mark.parametrize(
    ("karma", "edits", "gear", "left"),
    [
        (11, [FLARE], ["Flare", "Rope"], 13),
        (10, [TORCH, FLARE], ["Flare", "Rope", "Torch"], 12),
        (9, [FITTER], ["Rope"], 11),
        (10, [], ["Rope"], 12),
        (12, [("Stay behind me.", "Run.")], ["Rope", "Torch"], 13),
    ],
)
def test_what_else_a_text_bought_is_kept_only_while_it_is_paid_for(table, karma, edits, gear, left):
    text = table.text()
    table.do("award", karma=2)
    first = by_hand(text, 11, TORCH, ("Sam\n", "Samuel\n"))
    for copy in (first, by_hand(text, karma, *edits), first, text):
        assert table.takes(copy)["ok"]
    now = table.sheet
    assert (now.name, sorted(item.name for item in now.gear), now.karma) == ("Samuel", gear, left)


def test_what_both_sides_bought_is_the_tables_to_pay_once_the_text_drops_it(table):
    text = table.text()
    table.do("advance", buy="armor")
    table.takes(by_hand(text, 9, ("Armour 9", "Armour 12")))
    table.takes(by_hand(text, 11, TORCH))
    assert (table.sheet.armor, table.sheet.karma) == (12, 12 - 3 - 1)


def test_an_older_text_with_no_mark_keeps_what_was_bought_by_hand(table):
    unmarked = as_text("en", replace(table.sheet, description="Tall."))
    table.takes(by_hand(table.text(), 3, STRONGER_WILL, ("• Rope", "• Rope\n• Torch")))
    table.takes(unmarked)
    assert (willpower(table), table.sheet.description) == ((4, 3), "Tall.")
    assert [item.name for item in table.sheet.gear] == ["Rope", "Torch"]


@WAYS
def test_edits_on_both_sides_are_kept_and_a_clash_is_the_gms_to_settle(table, way):
    home = Place.home_of(way(table))
    table.do("edit", sheet=sheet("sam", armor=12, gear=["Rope", "Key"]))
    home.do("edit", sheet=sheet("sam", armor=6, gear=["Rope", "Torch"], description="Tall."))
    assert table.takes(way(home))["error"] == "refused"
    assert table.takes(way(home), force=True)["ok"]
    merged = table.sheet
    assert (merged.armor, merged.description) == (6, "Tall.")
    assert sorted(item.name for item in merged.gear) == ["Key", "Rope", "Torch"]
    table.do("edit", sheet=write_sheet(replace(merged, description="Short.")))
    table.takes(way(home))
    assert table.sheet.description == "Short."


def test_a_mark_survives_a_chat_that_breaks_its_lines(table):
    text = table.text()
    table.do("award", karma=6)
    wrapped = re.sub(r"([A-Za-z0-9+/]{40})", "\\1\r\n", text)
    assert "does not say" not in table.reads(wrapped).words
    assert "does not say" in table.reads(text[:-30]).words
    table.takes(text[:-30])
    assert (table.sheet.karma, [item.name for item in table.sheet.gear]) == (18, ["Rope"])


def test_with_no_mark_the_table_keeps_what_it_gave_and_bought_and_asks(table):
    unmarked = as_text("en", replace(table.sheet, description="Tall."))
    table.do("award", karma=6)
    table.do("advance", buy="attribute", name="willpower")
    table.do("advance", buy="customization", name="Pistol", upgrade="lethality")
    assert "Which Karma is right? 7, as it is here 12, going by the copy" in table.reads(unmarked).words
    table.takes(unmarked)
    assert (willpower(table), table.sheet.weapons[0].damage.base, table.sheet.description) == (
        (4, 7),
        7,
        "Tall.",
    )
    table.takes(as_text("en", replace(table.sheet, karma=1)), **{"with_karma.0": True})
    assert (willpower(table), table.sheet.weapons[0].damage.base) == ((4, 1), 7)


def test_a_file_and_a_table_from_before_marks_meet_by_their_ledgers(game, table):
    table.do("advance", buy="contact", name="Papy")
    left = replace(table.sheet, ledger=tuple(replace(line, id="") for line in table.sheet.ledger))
    game.table.state.put(SHEET, "sam", left)
    spent = (*left.ledger, LedgerLine(-2, "contact", "Mamie"))
    brought = to_yaml(replace(left, karma=8, ledger=spent, contacts=(*left.contacts, Item("Mamie"))))
    table.do("refund", purchase=1)
    table.do("award", karma=5)
    for _ in range(2):
        table.takes(brought)
        assert (contacts(table), table.sheet.karma) == (["Mamie"], 12 + 5 - 2)


@WAYS
def test_two_that_have_never_met_are_asked_about_once(table, way):
    home = Place.home_of(as_text("en", table.sheet))
    home.do("advance", buy="contact", name="Mamie")
    assert "Which Karma is right?" in table.reads(way(home)).words
    table.takes(way(home), **{"with_karma.0": True})
    table.do("award", karma=5)
    home.do("advance", buy="contact", name="Papy")
    table.takes(way(home))
    home.takes(way(table))
    assert [(contacts(one), one.sheet.karma) for one in (table, home)] == [(["Mamie", "Papy"], 13)] * 2


@WAYS
def test_a_copy_is_known_as_its_characters_whatever_its_name(table, way):
    copy, anyone = way(table).replace("Sam", "Samuel"), Place(table.web, table.table, "")
    assert anyone.takes(copy)["ok"]
    assert [one["name"] for one in table.web.game.view()["actors"].values()] == ["Samuel"]
    elsewhere = Place.table_of(Game(), "")
    elsewhere.takes(copy)
    assert [one["player"] for one in elsewhere.web.game.view()["actors"].values()] == [True]


def test_a_name_alone_is_a_question(table):
    preview = Place(table.web, table.table, "").reads(as_text("en", table.sheet))
    assert ("sheets.0" in preview.sent, "Is this the same one?" in preview.words) == (False, True)


@WAYS
def test_the_browser_updates_a_character_that_it_has(table, way):
    home = Place.home_of(way(table))
    table.do("award", karma=5)
    vacant = Place(home.web, characters.vacant(home.web.game.tables, "en"), "")
    assert vacant.takes(way(table))["next"] == home.page
    assert (len(characters.saved(home.web.game.tables)), home.sheet.karma) == (1, 17)


def test_what_the_table_does_while_a_copy_waits_is_kept(game, table):
    home = Place.home_of(table.text())
    home.do("advance", buy="attribute", name="willpower")
    table.takes(home.text(), table.web.seat("sam"))
    table.do("advance", buy="contact", name="Papy")
    game.do("answer", request=game.view()["requests"][0]["id"])
    assert (willpower(table), contacts(table)) == ((4, 2), ["Papy"])
    game.do("undo")
    assert willpower(table) == (3, 10)


def test_karma_spent_on_both_sides_is_not_let_through_unseen(game, table):
    home = Place.home_of(table.file())
    home.do("advance", buy="attribute", name="willpower")
    table.takes(home.file(), table.web.seat("sam"))
    game.do("correct", actor="sam", karma=5)
    (request,) = game.view()["requests"]
    with pytest.raises(Refused) as refusal:
        game.do("answer", request=request["id"])
    assert refusal.value.note.values == {"n": 3}
    game.do("answer", request=request["id"], force=True)
    assert table.sheet.karma == sum(line.karma for line in table.sheet.ledger) == 0


def test_a_player_cannot_give_themselves_karma(game, table):
    with pytest.raises(Refused):
        game.do("edit", seat("sam"), actor="sam", sheet=yaml.safe_load(table.file()) | {"karma": 99})


LINK = {"name": "Link", "kind": "cyberware", "level": 2, "essence": 0.5}


@pytest.fixture
def wired(game):
    game.add("sam", amps=[LINK]).do("award", actor="sam", karma=20)
    return Place.table_of(game)


def rename(place, old, new):
    place.do("edit", sheet=yaml.safe_load(to_yaml(place.sheet).replace(f"name: {old}", f"name: {new}")))


def amps(place):
    return [(amp.name, amp.level) for amp in place.sheet.amps], place.sheet.karma


@WAYS
def test_a_copy_that_renames_by_hand_keeps_what_the_table_bought(wired, way):
    copy, damage = way(wired), wired.sheet.weapons[1].damage.base
    wired.do("advance", buy="amp", name="Link")
    wired.do("advance", buy="customization", name="Knife", upgrade="lethality")
    assert wired.takes(copy.replace("Link", "Sight").replace("Knife", "Fang"))["ok"]
    assert amps(wired) == ([("Sight", 3)], 14)
    assert (wired.sheet.weapons[1].name, wired.sheet.weapons[1].damage.base) == ("Fang", damage + 1)


@WAYS
@pytest.mark.parametrize("renamed_at_home", [True, False])
@pytest.mark.parametrize("bought_first", [True, False])
def test_one_side_renames_and_the_other_raises(wired, way, renamed_at_home, bought_first):
    if bought_first:
        wired.do("advance", buy="amp", name="Link")
    home = Place.home_of(way(wired))
    renamer, buyer = (home, wired) if renamed_at_home else (wired, home)
    rename(renamer, "Link", "Sight")
    buyer.do("advance", buy="amp", name="Link")
    for place, other in ((wired, home), (home, wired), (wired, home)):
        assert place.takes(way(other))["ok"]
        assert amps(place) == (([("Sight", 4)], 13) if bought_first else ([("Sight", 3)], 17))


def test_a_refund_finds_an_amp_that_was_renamed(wired):
    wired.do("advance", buy="amp", name="Link")
    rename(wired, "Link", "Sight")
    wired.do("refund", purchase=1)
    assert amps(wired) == ([("Sight", 2)], 20)


def test_the_gm_is_asked_before_a_copy_removes_what_was_just_raised(wired):
    copy = yaml.safe_load(wired.file()) | {"amps": []}
    wired.do("advance", buy="amp", name="Link")
    assert wired.takes(yaml.safe_dump(copy))["error"] == "refused"


def test_a_level_written_in_short_keeps_what_it_does_not_say(wired):
    wired.do("advance", buy="amp", item={"name": "Link", "level": 3})
    (amp,) = wired.sheet.amps
    assert (amp.kind, amp.level, amp.essence) == ("cyberware", 3, 0.5)


def test_a_skill_gets_one_specialisation_and_a_contact_is_met_once(table):
    home = Place.home_of(table.file())
    for place, name in ((table, "Knives"), (home, "Fists")):
        place.do("advance", buy="specialization", name="close_combat", text=name)
        place.do("advance", buy="contact", name="Momo")
    paid_once = table.sheet.karma
    table.takes(home.file())
    home.takes(table.file())
    assert [(place.sheet.karma, contacts(place)) for place in (table, home)] == [(paid_once, ["Momo"])] * 2
    assert table.sheet.specializations == home.sheet.specializations


def test_what_is_bought_by_hand_and_at_the_table_is_paid_once(table):
    copy = table.file().replace("willpower: 3", "willpower: 4").replace("\nkarma: 12", "\nkarma: 4")
    table.do("advance", buy="attribute", name="willpower")
    for _ in range(2):
        assert table.takes(copy)["ok"]
        assert willpower(table) == (4, 4)


@pytest.mark.parametrize(("awards", "won"), [((3, 2), 5), ((1, 5), 6), ((1, 1, 1, 5), 13)])
def test_noted_karma_waits_for_three_awards(table, awards, won):
    home = Place.home_of(table.file())
    home.do("award", karma=5, noted=True)
    table.takes(home.file())
    for karma in awards:
        table.do("award", karma=karma)
    assert table.sheet.karma == 12 + won


def test_an_attribute_that_a_copy_leaves_out_stays(table):
    assert table.takes(re.sub(r"logic: 3\b,?", "", table.file()))["ok"]
    assert table.sheet.attributes["logic"] == 3


def test_a_teammates_copy_brings_neither_their_ledger_nor_their_mark(game, table):
    mage = Place.table_of(game.add("mage"), "mage")
    mage.takes(table.file())
    assert mage.sheet.ledger == ()
    assert not is_copy_of(table.table.state, "mage", marked(table.table.state, "sam"))


def test_a_renamed_skill_keeps_what_was_bought_for_it_on_both_sides(table):
    bought = table.do("advance", buy="skill", name="Deguisment", attribute="charisma")["purchase"]
    home = Place.home_of(table.file())
    home.do("advance", buy="skill", name="Deguisment")
    table.do("edit", sheet=write_sheet(respelt(table.sheet, {"Deguisment": "Déguisement"})))
    table.takes(home.file())
    assert (table.sheet.own_skills, table.sheet.skills["Déguisement"]) == ({"Déguisement": "charisma"}, 2)
    for purchase in (bought + 1, bought):
        table.do("refund", purchase=purchase)
    assert ("Déguisement" in table.sheet.skills, table.sheet.karma) == (False, 12)


@WAYS
@pytest.mark.parametrize(("name", "attribute"), [("Pilotage", "agility"), ("Masking", "willpower")])
def test_a_skill_that_only_looks_like_one_of_the_screens_travels_as_itself(table, way, name, attribute):
    table.do("advance", buy="skill", name=name, attribute=attribute)
    home = Place.home_of(way(table))
    assert (home.sheet.own_skills, home.sheet.talent) == ({name: attribute}, "mundane")
