import pytest

from tests.game import Game, seat

DECKER = seat("decker")
HACK = {"actor": "decker", "difficulty_dice": 8}


@pytest.fixture
def online(game):
    game.add("decker").do("connect", actor="decker", mode="ar")
    return game


# Each blow is 4 boxes. "Nearly full" leaves one box free on every monitor.
@pytest.mark.parametrize(
    ("who", "mode", "letter", "nearly_full", "boxes", "status", "connection"),
    [
        ("decker", "ar", "E", False, (0, 0, 4), "ok", "ar"),
        ("decker", "ar", "P", False, (0, 0, 4), "ok", "ar"),
        ("decker", "ar", "E", True, (8, 10, 6), "staggered", "offline"),
        ("decker", "ar", "P", True, (8, 10, 6), "staggered", "offline"),
        ("decker", "vr", "E", False, (0, 0, 4), "ok", "vr"),
        ("decker", "vr", "P", False, (4, 0, 0), "ok", "vr"),
        ("decker", "vr", "E", True, (9, 9, 6), "staggered", "offline"),
        ("decker", "vr", "P", True, (9, 9, 5), "staggered", "vr"),
        ("techno", "vr", "E", False, (0, 4, 0), "ok", "vr"),
        ("techno", "ar", "P", False, (4, 0, 0), "ok", "ar"),
        ("techno", "ar", "E", True, (8, 10, 0), "staggered", "offline"),
        ("techno", "vr", "P", True, (9, 9, 0), "staggered", "offline"),
        *(("ic_killer", None, letter, False, (0, 0, 4), "ok", "offline") for letter in "EP"),
        *(("ic_killer", None, letter, True, (0, 0, 11), "gone", "offline") for letter in "EP"),
        *(("sprite_courier_minor", None, letter, False, (0, 0, 4), "ok", "offline") for letter in "EP"),
        *(("sprite_courier_minor", None, letter, True, (0, 0, 9), "gone", "offline") for letter in "EP"),
    ],
)
def test_matrix_damage(game, who, mode, letter, nearly_full, boxes, status, connection):
    if mode:
        game.add(who).do("connect", actor=who, mode=mode)
    else:
        game.do("add", id=who, template=who)
    if nearly_full:
        game.do(
            "correct",
            actor=who,
            **{f"{name}_damage": size - 1 for name, size in game[who]["monitors"].items()},
        )
    game.do("add", id="ice", template="ic_black" if letter == "P" else "ic_tracer")
    game.do("cybercombat", actor="ice", target=who, hits=1, against_hits=0)
    after = game[who]
    assert (after["physical_damage"], after["stun_damage"], after["matrix_damage"]) == boxes
    assert (after["status"], after["connection"], after["armor_left"]) == (status, connection, after["armor"])


@pytest.mark.parametrize(("mode", "after"), [("ar", (0, 3, 6)), ("vr", (3, 0, 6))])
def test_dump_shock_until_a_box_is_repaired(game, mode, after):
    game.add("decker").do("connect", actor="decker", mode=mode)
    game.do("damage", target="decker", amount="20E", matrix=True)
    assert game.hurt("decker") == after
    assert game.fails("hack", **HACK) == "matrix.hack"
    assert game.fails("connect", actor="decker", mode="ar") == "matrix.dump-shock"
    game.do("heal", actor="decker", method="deck", hits=1)
    assert game.do("connect", actor="decker", mode="ar")["ok"]


def test_hacking_needs_a_deck_and_a_connection(game):
    game.add("decker", "sam")
    assert game.fails("hack", **HACK) == "matrix.hack"
    assert game.fails("connect", actor="sam", mode="ar") == "matrix.hack"


def test_vr_adds_a_die_above_the_cap_to_hacking_only(game):
    game.add("techno", amps=[{"name": "Boost", "effects": [{"dice": 5, "applies_to": "hacking"}]}])
    game.do("add", id="ice", template="ic_killer")
    game.do("connect", actor="techno", mode="vr")
    result = game.do("cybercombat", actor="techno", target="ice", hits=3, against_hits=1)
    assert (result["dice"], result["against_dice"], game["ice"]["matrix_damage"]) == (8 + 3 + 1, 11, 3 + 2)
    assert game.dice("techno", "tasking") == 9
    result = game.do("cybercombat", actor="ice", target="techno", hits=0)
    assert (result["dice"], result["against_dice"]) == (10, 10)


def test_noise(online):
    noisy = {**HACK, "noise": ["saturated", "poor_signal"], "range": "intermediate"}
    assert online.do("hack", **noisy)["dice"] == 11
    assert online.options(noise=True).do("hack", **noisy)["dice"] == 6


def test_methods_bite_only_on_a_failure(online):
    online.options(hacking_methods=True).do("hack", **HACK, method="brute_force", hits=3, against_hits=3)
    online.do("hack", **HACK, method="corruption", hits=0, against_hits=3)
    assert (online["decker"]["matrix_damage"], "spots Decker" in online.text(DECKER)) == (0, True)
    online.do("hack", **HACK, method="brute_force", hits=1, against_hits=3)
    assert online["decker"]["matrix_damage"] == 2


def test_marks_are_kept_through_a_failure(online):
    online.options(marks=True).do("host", id="bank", name="Bank", difficulty_dice=10, marks=2)
    for hits, marks in ((2, 1), (0, 1), (2, 2)):
        assert online.do("hack", actor="decker", host="bank", hits=hits, against_hits=1)["against_dice"] == 10
        assert online.view(DECKER)["hosts"][0]["held"][0]["marks"] == marks
    assert online.do("hack", DECKER, actor="decker", host="bank", difficulty_dice=0)["against_dice"] == 10


def test_surveillance(online):
    online.options(surveillance=True)
    for face in (1, 2, 1, 1):
        assert online.view()["alerts"] == []
        online.do("hack", **HACK, surveillance_face=face)
    online.do("hack", **HACK, surveillance_face=1, legal=True)
    assert [alert["actor"] for alert in online.view()["alerts"]] == ["decker"]
    assert "Surveillance" not in online.text(DECKER)
    online.do("start_turns")
    assert online.do("check_surveillance", DECKER, actor="decker")["surveillance"] == 3
    assert online.fails("undo", DECKER) == "forbidden"
    for score in (3, 3, 0):
        assert online.fails("reboot", actor="decker") == "matrix.surveillance"
        online.do("end_narration")
        online.do("reboot", DECKER, actor="decker")
        assert online["decker"]["surveillance"] == score


def test_the_elite_hacker_arrives_ready(online):
    agent = online.do("converge", actor="decker")["id"]
    assert online.do("cybercombat", actor=agent, target="decker", hits=0)["dice"] == 7 + 6 + 3 + 1


def test_ic_programs(online):
    for program in ("acid", "tracer", "patrol"):
        online.do("add", id=program, template=f"ic_{program}")
    assert (online.dice("tracer", "tracking"), online.dice("acid", "tracking")) == (10, 8)
    online.load(*[1] * 10, 6, 6)
    assert online.do("test", actor="patrol", test="matrix_perception")["hits"] == 2
    defenses = []
    for _ in range(4):
        defenses.append(
            online.do("cybercombat", actor="acid", target="decker", hits=1, against_hits=1)["against_dice"]
        )
        online.do("correct", actor="decker", matrix_damage=0)
    online.do("next_scene")
    defenses.append(
        online.do("cybercombat", actor="acid", target="decker", hits=0, against_hits=0)["against_dice"]
    )
    assert defenses == [8, 7, 6, 6, 8]


def test_complex_forms_and_technodrain(game):
    game.add("techno").options(technodrain=True, surveillance=True).do("add", id="ice", template="ic_black")
    result = game.do(
        "cast", actor="techno", spell="Spike", target="ice", hits=2, against_hits=1, drain_ones=1
    )
    assert (result["dice"], result["drain_dice"], result["against_dice"]) == (9, 2, 11)
    assert (game["ice"]["matrix_damage"], game.hurt("techno"), "Surveillance die" in game.text()) == (
        6,
        (0, 1, 6),
        False,
    )


def test_sprites(game):
    game.add("techno").options(technodrain=True).do("add", id="ice", template="ic_black")
    result = game.do(
        "compile", actor="techno", id="sprite", type="cracker", tier="major", hits=1, against_hits=1
    )
    assert (result["against_dice"], result["drain_dice"], game["sprite"]["monitors"]) == (
        12,
        6,
        {"matrix": 11},
    )
    assert game.fails("compile", actor="techno", type="fault") == "matrix.compile"
    assert game.do("hack", seat("techno"), actor="sprite", hits=1)["dice"] == 3 + 7 + 4
    assert game.do("cybercombat", actor="sprite", target="ice", hits=0)["dice"] == 10
    result = game.do("decompile", actor="techno", target="sprite", hits=2, against_hits=1)
    assert (result["against_dice"], game["sprite"]["matrix_damage"]) == (14, 5 + 1)
    game.do("pass_hours", hours=8)
    assert game["sprite"]["status"] == "gone"


def test_a_machine_sprite_shields_its_target(online):
    online.do("add", id="sprite", template="sprite_machine_normal")
    online.do("cast", actor="sprite", spell="Steadying", target="decker", willing=True, hits=1)
    online.do("damage", target="decker", amount="5E", matrix=True)
    assert online["decker"]["matrix_damage"] == 2


def test_an_open_attack_pins_its_target_and_needs_its_author_online(online):
    online.do("add", id="ice", template="ic_black")
    mine = online.do("cybercombat", actor="decker", target="ice", hits=5, against_hits=0, hold=True)
    theirs = online.do("cybercombat", actor="ice", target="decker", hits=4, against_hits=0, hold=True)
    assert online.fails("connect", DECKER, actor="decker", mode="offline") == "matrix.damage"
    assert online.options(surveillance=True).fails("reboot", DECKER, actor="decker") == "matrix.damage"
    online.do("apply", action=theirs["action"])
    assert online.fails("apply", action=mine["action"]) == "matrix.hack"


def test_whoever_strikes_in_the_matrix_can_be_struck(game):
    game.add("techno").do("add", id="npc", adversary="capable")
    game.do("connect", actor="npc", mode="vr")
    game.do("cast", actor="techno", spell="Spike", target="npc", hits=1, against_hits=0)
    assert (game.hurt("npc"), game["techno"]["connection"]) == ((0, 6, 6), "ar")


def test_switching_marks_off_loses_none():
    game = Game().add("decker")
    game.do("connect", actor="decker", mode="ar")
    game.do("host", id="vault", difficulty_dice=12, marks=3, held={"decker": 3})
    game.do("hack", actor="decker", host="vault", hits=2, against_hits=0)
    (host,) = game.options(marks=True).view()["hosts"]
    assert [held["marks"] for held in host["held"]] == [3]


def test_convergence_reminds_the_gm_of_the_police():
    game = Game(surveillance=True).add("decker")
    game.do("converge", actor="decker")
    assert ("local police" in game.text(), "police" in game.text(seat("decker"))) == (True, False)
