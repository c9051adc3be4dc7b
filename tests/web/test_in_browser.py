"""The application with no threads, no processes, no ifaddr and no Pillow."""

import random
import subprocess
import sys
import time

import pytest

from anarchy_table.formats.bundled.library import templates
from anarchy_table.formats.sheets.sheet_file import read_sheet
from anarchy_table.probability.forecast import Fight, forecast, forecast_in_steps
from anarchy_table.rules.actor import Actor
from anarchy_table.service.workers import InSlices
from tests.browser_edition import MISSING, PROGRAM
from tests.game import sheet
from tests.hosting import Server
from tests.pictures import opened, plain

CONTRACT = "{contract: Le tram, scenes: [{name: À bord, text: Il pleut., cast: [{template: guard}]}]}"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("edition") / "data", program=PROGRAM) as server:
        yield server


@pytest.fixture
def page(server):
    return server.client.post("/demo", json={}).json()["next"]


def until(fetch):
    """The first reply that does not ask to be fetched again."""
    while "data-poll" in (html := fetch().raise_for_status().text):
        time.sleep(0.1)
    return html


def test_the_application_imports_nothing_that_a_browser_lacks():
    code = f"import sys; sys.modules |= dict.fromkeys({(*MISSING, 'uvicorn')}); import anarchy_table.web.app"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_static_files_are_served(server):
    assert "javascript" in server.client.get("/static/common/app.js").headers["content-type"]
    assert server.client.get("/static/vendor/nothing.js").status_code == 404


def test_files_go_out_and_come_back(server, page):
    client = server.client
    copy = client.post("/import", content=client.get(page + "export").content).json()["next"]
    sheet = client.get(copy + "sheet.yaml?actor=rouille")
    assert sheet.text == client.get(page + "sheet.yaml?actor=rouille").text
    for route in ("paste/read", "import/preview"):
        assert "Rouille" in client.post(copy + route, content=sheet.content).text
    answer = client.post(copy + "contracts/import?name=a.yaml", content=CONTRACT).json()
    assert "Le tram" in client.get(answer["next"]).text
    picture = client.post(f"/api/tables/{copy.split('/')[2]}/pictures", content=plain()).json()["id"]
    assert opened(client.get(f"{copy}picture/{picture}").content).size == (40, 30)


def test_a_long_forecast_lets_other_requests_through_and_gives_way_to_the_next(server, page):
    client = server.client
    sides = {"first": ["rouille"], "second": ["vigiles-1"]}
    assert "data-poll" in client.post(page + "forecast", json=sides | {"fights": 1_000_000}).text
    assert "data-poll" in client.get(page + "forecast").text
    client.post(page + "forecast", json=sides | {"fights": 203})
    assert "203" in until(lambda: client.get(page + "forecast"))


def test_slices_give_the_same_figures_as_one_go():
    sides = [Actor("sam", read_sheet(sheet("sam")))], [Actor("guard", templates("en")["guard"])]
    fight = Fight.between(*sides, spend=True)
    *shares, figures = forecast_in_steps(fight, 503, random.Random(1), InSlices.STEP)
    assert figures == forecast(fight, 503, random.Random(1))
    assert shares == sorted(shares) and shares[-1] == 1
