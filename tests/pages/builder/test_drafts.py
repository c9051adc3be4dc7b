import pytest

from anarchy_table.formats.sheets.sheet_file import BadSheet, read_sheet, write_sheet
from anarchy_table.pages.builder import drafts
from anarchy_table.pages.builder.resuming import Work, rebased
from tests.game import sheet


def many(word):
    return [f"{word} {number}" for number in range(200)]


@pytest.mark.parametrize(
    "lists",
    [
        {"advantages": many("good"), "flaws": ["Debts"]},
        {"traits": many("odd"), "advantages": many("good"), "flaws": many("bad")},
    ],
)
def test_every_trait_of_a_file_is_kept(lists):
    read = read_sheet(sheet("sam", **lists))
    assert (len(read.traits), read.traits[-1].flaw) == (sum(map(len, lists.values())), True)
    assert read_sheet(write_sheet(read)) == read
    assert Work(draft=drafts.from_sheet(read)).sheet() == read


def test_a_row_too_many_is_named_and_not_dropped():
    draft = drafts.tidied(drafts.from_sheet(read_sheet(sheet("sam", gear=many("thing")))))
    draft = drafts.edited(draft, {"do": "add", "path": "gear"}, {})
    assert len(draft["gear"]) == 201
    with pytest.raises(BadSheet):
        Work(draft=draft).sheet()


def test_a_step_finds_its_own_row_or_none():
    draft = drafts.tidied({"traits": [{"name": name} for name in "abc"]})
    first, second, _ = (f"traits.{row['key']}" for row in draft["traits"])
    for do, path in (("remove", first), ("remove", first), ("add", f"{second}.effects")):
        draft = drafts.edited(draft, {"do": do, "path": path}, {})
    assert [(row["name"], len(row["effects"])) for row in draft["traits"]] == [("b", 1), ("c", 0)]


def test_a_stored_draft_with_no_base_is_still_read():
    current = read_sheet(sheet("sam"))
    draft = drafts.from_sheet(read_sheet(sheet("sam", armor=2)))
    work = rebased("en", Work.model_validate({"draft": draft, "based_on": "older"}), current).work
    assert (work.sheet().armor, read_sheet(work.base)) == (2, current)
