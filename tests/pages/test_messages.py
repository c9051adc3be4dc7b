import json

from anarchy_table.pages.live.regions import as_message


def test_a_message_says_the_changes():
    html = '<p class="said">Rouille → « l’étage » 😀\\\n</p>'
    changes = {"log": {"order": ["one", "two"], "html": {"one": html}}}
    encoded = {"log": changes["log"] | {"html": {"one": html.encode()}}}
    assert json.loads(as_message(encoded)) == changes
