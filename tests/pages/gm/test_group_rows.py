"""A group's row on the GM's page."""

import re

from tests.hosting import Web
from tests.moves import full_cast


def test_a_member_with_an_alias_never_shares_a_comrades_label():
    web = Web(full_cast())
    web.game.do("add", id="rats", name="Rat", template="ganger", count=3)
    web.game.do("set_role", actor="rats-2", alias="Stranger")
    page = web.get(web.game.gm_key, "").text
    assert re.findall(r'id="select-rats-\d"[^>]*>([^<]*)<', page) == ["1", "Stranger", "3"]
