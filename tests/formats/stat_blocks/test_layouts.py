"""The part of the `reading` benchmark that needs no browser."""

import random

import pytest

from benchmarks.reading.aside import campaign_wiki, in_sentences, message_thread, vault_note
from benchmarks.reading.dressing import dressed
from benchmarks.reading.layouts import LAYOUTS, outline
from benchmarks.reading.more_layouts import MORE_LAYOUTS
from benchmarks.reading.people import random_person
from benchmarks.reading.scores import Score, measure
from benchmarks.reading.word_and_chat import WORD_AND_CHAT
from benchmarks.reading.wordings import worded_rows


@pytest.mark.parametrize("layout", (*LAYOUTS, *MORE_LAYOUTS, campaign_wiki, vault_note, message_thread))
def test_random_sheets_are_read_back(layout):
    score = measure(layout, sheets=6, seed="tests")
    assert score.faults == []
    assert score.share("right") >= 0.95
    assert max(score.questions) <= 3


def test_sheets_told_in_sentences_are_read_back():
    score = measure(in_sentences, sheets=10, seed="tests")
    # At the end of a series, nothing tells “Rope and Grapple” from two things.
    ambiguous = {("gear", name) for name in ("rope and grapple", "rope", "grapple")}
    assert all(wrong.keys() <= ambiguous for _, wrong in score.faults)
    assert score.share("right") >= 0.95


def test_rows_are_read_back_in_any_order_and_punctuation():
    score = measure(worded_rows, sheets=30, seed="tests")
    assert score.faults == []
    assert score.share("right") >= 0.95


@pytest.mark.parametrize(("layout", "sheets"), [(dressed, 40), *((layout, 6) for layout in WORD_AND_CHAT)])
def test_dressing_changes_nothing(layout, sheets):
    score = measure(layout, sheets, seed="tests")
    assert score.faults == []
    assert score.share("right") >= 0.95


def test_the_score_counts_what_is_changed_lost_or_made_up():
    rng = random.Random(1)
    person, score = random_person(rng, "en"), Score()
    text = outline(person, rng)
    person.attributes["logic"] += 1
    person.cues.append("Never written.")
    made_up = person.gear.pop()
    score.add(person, text.encode())
    ((_, wrong),) = score.faults
    assert wrong.keys() == {"logic", ("cue", "never written."), ("gear", made_up.lower())}
