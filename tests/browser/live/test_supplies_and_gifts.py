from tests.game import sheet


def test_a_player_and_the_gm_tick_gear_off_and_give_points(evening):
    generous = [{"name": "Esprit d’équipe", "level": 2, "effects": [{"shares_points": 1}]}]
    kit = {"amps": generous, "gear": [{"name": "Grenades fumigènes", "uses": 3}]}
    kit["skill_attributes"] = {"close_combat": "strength"}
    evening.do("add", id="giver", player=True, sheet=sheet("sam", name="Parpaing", **kit))
    evening.do("add", id="taker", player=True, sheet=sheet("mage", name="Lichen"))
    gm, phone = evening.gm, evening.seat("Parpaing")

    phone.tap("Utiliser : Grenades fumigènes")
    phone.sees("reste 2 sur 3", ".supplies")
    phone.fits()
    gm.select("Parpaing")
    gm.tap("En remettre un")
    phone.sees("reste 3 sur 3", ".supplies")

    phone.tap("Chance", ".sheet-head")
    phone.fill("À qui", "Lichen")
    evening.do("correct", actor="taker", edge_left=0)
    phone.sees("Lichen · ◆ 3 · ★ 0/2", "#give-point")
    phone.tap("Donner 1 Chance")
    gm.sees("Parpaing donne un point de Chance à Lichen")

    gm.tap("Anarchy", ".sheet-head")
    gm.fill("À qui", "Lichen")
    gm.tap("Donner 1 Anarchy")
    gm.sees("Parpaing donne un point d'Anarchy à Lichen")
    actors = evening.view()["actors"]
    assert [(actors[id]["anarchy"], actors[id]["edge_left"]) for id in ("giver", "taker")] == [(2, 1), (4, 1)]
