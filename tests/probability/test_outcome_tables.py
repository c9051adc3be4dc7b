"""A forecast's short cuts, each against the long way."""

from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from anarchy_table import Pool, odds
from anarchy_table.formats.bundled.library import templates
from anarchy_table.probability.outcome_tables import UNDECIDED, Tables
from anarchy_table.rules.actor import Actor
from anarchy_table.rules.damage import Blow, suffer
from anarchy_table.rules.ruleset import Ruleset

BLOWS = st.builds(
    Blow,
    amount=st.integers(0, 9) | st.integers(10, 45),
    type=st.sampled_from(["physical", "stun"]),
    bypass=st.booleans(),
    ignores_armor=st.booleans(),
    magical=st.booleans(),
    armor_damage=st.sampled_from([0, 0, 0, 2]),
)


@given(st.lists(st.tuples(BLOWS, st.integers(0, 3)), max_size=5), st.booleans(), st.booleans())
def test_blows_leave_every_template_as_the_rules_do(blows, optional, excess):
    rules = Ruleset(stun_overflow=optional, vehicle_resistance=optional, excess_damage=excess)
    tables = Tables()
    for sheet in templates("en").values():
        actor = Actor("", sheet, rules=rules)
        standing = tables.standing(actor)
        for blow, net_hits in blows:
            actor = suffer(actor, blow, net_hits).actor
            standing = tables.struck(standing, tables.hit(blow, net_hits))
            assert standing.up == (actor.status == "ok")
            if not standing.up:
                break
            assert standing.actor.condition == actor.condition


@given(st.integers(0, 60), st.integers(0, 20))
def test_a_byte_decides_only_what_its_whole_slice_would(dice, defense):
    by_byte, (limits, hits), _ = Tables().exchange(Pool(dice), Pool(defense), Blow(5), True)
    assert len(by_byte) == 256
    for byte, hit in enumerate(by_byte):
        ends = (byte / 256, (byte + 0.999999) / 256)
        assert hit == UNDECIDED or {hits[sum(limit <= end for limit in limits)] for end in ends} == {hit}


def test_a_distribution_holds_ordinary_fractions():
    # One die against one: each hits one time in three.
    spread = odds(Pool(1), Pool(1)).net_hits
    expected = {-1: Fraction(2, 9), 0: Fraction(5, 9), 1: Fraction(2, 9)}
    assert (repr(spread), hash(spread[0]), spread[0] + spread[1]) == (
        repr(expected),
        hash(expected[0]),
        Fraction(7, 9),
    )
