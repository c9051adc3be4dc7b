"""Two screens write in the same field."""

import pytest

from anarchy_table.table.model.dossiers import DOSSIER
from anarchy_table.table.model.people import PROFILE


@pytest.mark.parametrize(
    ("do", "subject", "field", "stored"),
    [
        ("dossier", {"id": "debt"}, "text", lambda state: state.get(DOSSIER, "debt")),
        ("dossier", {"id": "debt"}, "secret", lambda state: state.get(DOSSIER, "debt")),
        ("person", {"person": "fixer"}, "text", lambda state: state.of(PROFILE, "fixer")),
        ("person", {"person": "fixer"}, "secret", lambda state: state.role("fixer")),
        ("set_role", {"actor": "fixer"}, "secret", lambda state: state.role("fixer")),
    ],
)
def test_both_screens_keep_what_they_wrote(game, do, subject, field, stored):
    game.do("dossier", id="debt", title="Debt")
    game.do("add", id="fixer", name="Fixer")
    game.do(do, **subject, **{field: "One."})
    game.do(do, **subject, **{field: "Zero.\nOne."}, bases={field: "One."})
    game.do(do, **subject, **{field: "One.\nTwo."}, bases={field: "One."})
    assert getattr(stored(game.table.state), field) == "Zero.\nOne.\nTwo."


def test_two_texts_that_do_not_fit_together_are_refused(game):
    game.do("dossier", id="debt", title="Debt", text="a" * 6000)
    assert game.fails("dossier", id="debt", text="b" * 6000, bases={"text": ""}) == "limit"
    assert game.table.state.get(DOSSIER, "debt").text == "a" * 6000
