from anarchy_table.formats.sheets.doubts import Doubts, Said
from anarchy_table.formats.sheets.found import Found
from anarchy_table.rules.notes import note
from anarchy_table.rules.sheet import Sheet

QUESTION = note("typed.nameless")
CHOICES = {"amp": note("typed.heading.amps"), "gear": note("typed.heading.gear")}


def test_an_answer_reaches_only_the_question_that_it_was_given_to():
    first = Doubts(whose="Ada")
    assert first.ask("line", "Focus", QUESTION, CHOICES) is None
    said = Said(answers={first.asked[0].id: "amp"})
    assert Doubts(said, "Ada").ask("line", "Focus", QUESTION, CHOICES) == "amp"
    assert Doubts(said, "Ada").ask("line", "Staff", QUESTION, CHOICES) is None
    assert Doubts(said, "Bob").ask("line", "Focus", QUESTION, CHOICES) is None
    assert Doubts(said, "Ada").ask("line", "Focus", QUESTION, {"gear": QUESTION}) is None


def test_only_an_unanswered_doubt_is_a_warning():
    doubts = Doubts()
    doubts.ask("line", "Focus", QUESTION, CHOICES)
    (warning,) = Found(Sheet(name="Ada"), doubts=doubts.asked).warnings_in("en")
    assert warning.startswith("No name was found.") and warning.endswith("takes no effect.")
    answered = Doubts(Said(answers={doubts.asked[0].id: "gear"}))
    answered.ask("line", "Focus", QUESTION, CHOICES)
    assert Found(Sheet(name="Ada"), doubts=answered.asked).warnings_in("en") == []
