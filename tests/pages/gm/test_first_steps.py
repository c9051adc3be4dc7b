from anarchy_table.pages.rendering.reader import Reader
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.service.open_tables import Tables
from anarchy_table.storage.database import Database
from anarchy_table.table.model.sight import GM, Viewer
from tests.regions import draw


def steps(table, viewer=GM):
    return "".join(draw(Reader(table, viewer, Look("en")))["steps"].values())


def test_only_the_gm_of_the_demo_gets_first_steps():
    tables = Tables(Database())
    demo, (other, _) = tables.create_demo("en"), tables.create("Saturday", "en")
    assert "First steps" in steps(demo)
    assert steps(other) == steps(demo, Viewer("seat", ("rouille",))) == ""


def test_a_step_goes_with_the_actor_that_it_needs():
    demo = Tables(Database()).create_demo("en")
    assert "Have Rouille shoot" in steps(demo)
    demo.submit(GM, {"do": "remove", "actor": "rouille"})
    assert ("shoot" in steps(demo), "guards fire" in steps(demo)) == (False, True)
    demo.submit(GM, {"do": "next_scene", "name": "Elsewhere"})
    assert "guards fire" not in steps(demo)
