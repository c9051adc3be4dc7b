"""Opening the builder on a given sheet."""

import json
from urllib.parse import unquote

import pytest

from anarchy_table.formats.sheets.sheet_file import read_sheet, to_yaml
from anarchy_table.pages.builder.resuming import Work
from tests.game import sheet
from tests.hosting import Web, bearer

SAM = sheet("sam", name="Cœur #1 & 50% + <b>")


def opened(url):
    page, _, draft = url.partition("#draft=")
    return page, Work(draft=json.loads(unquote(draft))).sheet()


@pytest.mark.parametrize("text", [to_yaml(read_sheet(SAM)), json.dumps(SAM)])
def test_a_plain_form_leads_to_the_builder(game, text):
    web = Web(game)
    reply = web.client.post(
        web.page + "builder/from", data={"sheet": text}, headers=bearer(game.table.row.invite)
    )
    assert (reply.status_code, *opened(reply.headers["location"])) == (
        303,
        web.page + "builder",
        read_sheet(SAM),
    )


def test_a_control_is_told_where_to_go(game):
    web = Web(game)
    reply = web.post(game.gm_key, "builder/from", {"sheet": SAM, "actor": "sam"}).json()
    assert opened(reply["next"]) == (web.page + "builder?actor=sam", read_sheet(SAM))


@pytest.mark.parametrize("text", ["", "a: [", "Hello", "name: A", 3])
def test_what_is_no_sheet_is_refused(game, text):
    assert Web(game).post(game.gm_key, "builder/from", {"sheet": text}).status_code == 422
