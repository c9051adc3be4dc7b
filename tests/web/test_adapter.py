"""The adapter under plain Python, where it behaves as it does in a browser."""

import asyncio
import json

import pytest

from anarchy_table.browser import sub_path
from anarchy_table.browser.adapter import Adapter
from anarchy_table.rules.errors import StorageFailure

BASE = "/jeux/table/"


@pytest.fixture
def adapter(tmp_path):
    adapter = Adapter(tmp_path, BASE)
    yield adapter
    adapter.database.close()


def call(path, body=None):
    given = b"" if body is None else json.dumps(body).encode()
    return {"method": "GET" if body is None else "POST", "path": path, "headers": {}, "body": given}


def ask(adapter, path, body=None):
    return asyncio.run(adapter.answer(call(path, body)))


def demo(adapter):
    page = json.loads(ask(adapter, "/demo", {})["body"])["next"]
    assert page.startswith(f"{BASE}t/")
    return page.removeprefix(BASE[:-1])


def test_it_knows_its_own_address_for_take_home_files(tmp_path):
    adapter = Adapter(tmp_path, "/jeux/", "https://site.example")
    adapter.database.close()
    assert adapter.app.state.site.addresses.site_url == "https://site.example/jeux/"


def test_what_was_answered_is_there_at_the_next_start(adapter, tmp_path):
    page = demo(adapter)
    ask(adapter, f"/api/tables/{page[3:]}commands", {"do": "say", "text": 'Voir href="/rules"'})
    again = Adapter(tmp_path, BASE)
    html = ask(again, page)["body"].decode()
    again.database.close()
    assert "Voir href=&#34;/rules&#34;" in html
    assert f'href="{BASE}static/' in html
    assert 'href="/static/' not in html


def test_a_page_is_sent_its_changes_under_the_sites_own_path(adapter):
    page, pushed = demo(adapter), []

    async def listen_to_one_command():
        listening = asyncio.create_task(adapter.listen("one", call(f"{page}live"), pushed.append))
        await adapter.answer(call(f"/api/tables/{page[3:]}commands", {"do": "say", "text": "Il pleut"}))
        while not (listening.done() or "Il pleut" in "".join(pushed)):
            await asyncio.sleep(0.01)
        await adapter.hang_up("one")
        return await listening

    assert asyncio.run(listen_to_one_command()) == 1000
    assert f"{BASE}static/skyline/" in "".join(pushed)
    assert '"/static/' not in "".join(pushed)


def test_damaged_storage_is_named_and_left(tmp_path):
    (tmp_path / "anarchy.sqlite3").write_bytes(b"not a database, whatever its name" * 100)
    with pytest.raises(StorageFailure) as refused:
        Adapter(tmp_path, BASE)
    assert refused.value.note.key == "shell.storage.damaged"
    assert (tmp_path / "anarchy.sqlite3").read_bytes().startswith(b"not a database")


@pytest.mark.parametrize("url", ["//elsewhere.test/a", "https://elsewhere.test/a", "../a", "#a"])
def test_only_addresses_from_the_root_move(url):
    assert sub_path.address(url, BASE) == url
    assert sub_path.html(f'<a href="{url}">', BASE) == f'<a href="{url}">'
