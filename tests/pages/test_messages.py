import json
import sys

from anarchy_table.pages.regions import as_message


def test_a_message_says_the_changes_and_leaves_their_html_no_heavier():
    html = '<p class="said">Rouille → « l’étage » 😀\\\n</p>' * 100
    changes, before = {"log": {"order": ["one", "two"], "html": {"one": html}}}, sys.getsizeof(html)
    assert json.loads(as_message(changes)) == changes
    assert sys.getsizeof(html) == before
