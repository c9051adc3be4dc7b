from anarchy_table.rules.actions import matrix
from anarchy_table.rules.damage import Blow
from anarchy_table.rules.damage_code import Damage
from anarchy_table.rules.ruleset import Ruleset
from anarchy_table.rules.sheet import Amp, Effect
from tests.rules.actors import actor, ic, playing_by, quick_npc, refusals


def test_who_can_hack_and_whose_sheet_offers_it():
    cast = actor("sam"), actor("decker"), actor("techno"), ic(), quick_npc()
    assert [matrix.has_persona(one) for one in cast] == [False, True, True, True, True]
    assert [matrix.in_reach(one) for one in cast] == [False, True, True, True, False]
    assert matrix.in_reach(quick_npc().changed(connection="ar"))


def test_only_the_first_reason_not_to_hack_is_given():
    hackers = actor("sam"), actor("decker").changed(matrix=6), actor("decker")
    assert [refusals(matrix.hack(one)) for one in hackers] == [["no_deck"], ["dumped"], ["offline"]]


def test_matrix_attacks_take_the_offensive_action():
    fight, decompiling = matrix.cybercombat(actor("decker")), matrix.decompile(actor("techno"))
    assert (fight.blow, fight.offensive) == (Blow(3, "stun", matrix=True), True)
    assert (decompiling.blow, decompiling.offensive) == (Blow(5, "stun", matrix=True), True)


def test_a_complex_form_meets_a_defence_when_it_harms_or_is_unwelcome():
    techno, effects = actor("techno"), (Effect(dice=-2),)
    spike = Amp("Spike", "complex_form", damage=Damage(5, "stun"), effects=effects)
    static = Amp("Static", "complex_form", effects=effects)

    def woven(form, willing):
        attempt = matrix.weave(techno, form, willing=willing)
        return bool(attempt.defense), attempt.offensive, attempt.blow, len(attempt.own)

    assert woven(spike, True) == (True, True, Blow(5, "stun", matrix=True), 1)
    assert woven(static, False) == (True, True, None, 0)
    assert woven(static, True) == (False, False, None, 0)


def test_every_target_must_be_connected():
    decker = actor("decker").changed(connection="ar")
    assert refusals(matrix.cybercombat(decker, [ic(), actor("techno")])) == ["target_offline"]
    assert refusals(matrix.decompile(actor("techno"), [ic()])) == ["not_a_sprite"]


def test_noise_counts_only_its_given_causes():
    parts = matrix.noise(Ruleset(noise=True), ["poor_signal"], "long")
    assert sum(part.dice for part in parts) == -2 - 4


def test_technodrain_needs_its_option():
    assert matrix.compile_sprite(playing_by(actor("techno"), drain=True), "major").parts == ()


def test_a_quick_npc_needs_no_talent():
    assert refusals(matrix.decompile(quick_npc())) == []
    assert refusals(matrix.decompile(actor("decker"))) == ["talent"]
