"""The reference's tables. Every number comes from the constant that the rules use."""

from collections.abc import Iterable
from itertools import pairwise

from ..rules import creatures, skills
from ..rules.actions import assensing, magic, matrix, rigging
from ..rules.actor import ESSENCE_BANDS, WORST_ESSENCE_DICE
from ..rules.advancement import karma
from ..rules.damage import IMMUNITY
from ..rules.outcome import QUALITY, QUALITY_VERDICTS
from ..rules.ruleset import SCREEN
from . import number, signed, translate

Rows = list[tuple[str, ...]]


def tables(lang: str) -> dict[str, Rows]:
    def label(family: str, id: str) -> str:
        return translate(lang, f"label.{family}.{id}")

    def dice(count: int) -> str:
        return translate(lang, "log.dice", n=count)

    def pair(attributes: Iterable[str]) -> str:
        return " + ".join(label("short", name) for name in attributes)

    def span(low: int, high: int) -> str:
        return number(lang, low) if low == high else translate(lang, "reference.span", low=low, high=high)

    def skills_of(attribute: str) -> str:
        names = (skill for skill, linked in skills.SKILLS.items() if linked == attribute)
        return ", ".join(label("skill", skill) + "*" * (skill in skills.TALENT_SKILLS) for skill in names)

    lows = [low for low, _ in QUALITY]
    bands = [
        f"≥ {lows[0]}",
        *(span(low, high - 1) for high, low in pairwise(lows)),
        f"≤ {number(lang, lows[-1] - 1)}",
    ]
    tiers: Rows = [(label("tier", tier), dice(count)) for tier, count in magic.TIER_DICE.items()]
    drain: Rows = [(label("tier", tier), dice(count)) for tier, count in magic.TIER_DRAIN.items()]
    difficulties = zip(skills.DIFFICULTIES.items(), skills.ADVERSARIES, strict=True)
    ic_pool = creatures.IC_LOGIC + creatures.SKILL_RATING
    return {
        "test.difficulty": [
            (dice(n), label("difficulty", d), label("adversary", a)) for (d, n), a in difficulties
        ],
        "test.threshold": [
            (label("difficulty", name), str(hits)) for name, hits in skills.THRESHOLDS.items()
        ],
        "test.quality": [
            (band, label("quality", grade), label("verdict", answer))
            for band, (grade, answer) in zip(bands, QUALITY_VERDICTS.items(), strict=True)
        ],
        "test.skills": [(label("short", name), skills_of(name)) for name in skills.ATTRIBUTES[:-1]],
        "test.attributes": [
            (label("test", name), pair(both)) for name, both in skills.ATTRIBUTE_TESTS.items()
        ],
        "modifier.essence": [
            *((f"≥ {number(lang, low)}", number(lang, penalty)) for low, penalty in ESSENCE_BANDS),
            (f"< {number(lang, ESSENCE_BANDS[-1][0])}", signed(WORST_ESSENCE_DICE)),
        ],
        "magic.cast": [
            (label("spell_kind", kind), pair(skills.DEFENSES[magic.SPELL_DEFENSES[kind]]))
            for kind in ("indirect", "direct")
        ],
        "magic.effect": [
            (label("spell_kind", kind), pair(skills.DEFENSES[magic.SPELL_DEFENSES[kind]]))
            for kind in ("physical", "mental", "social")
        ],
        "magic.summon": tiers,
        "magic.drain": drain,
        "magic.attack-of-will": [(label("tier", tier), signed(-cut)) for tier, cut in IMMUNITY.items()],
        "magic.assensing": [
            (str(row), translate(lang, f"log.aura_row.{row}")) for row in range(1, assensing.ROWS + 1)
        ],
        "matrix.compile": tiers,
        "matrix.technodrain": drain,
        "matrix.noise": [
            *((label("noise", cause), signed(penalty)) for cause, penalty in matrix.NOISE.items()),
            *(
                (label("part", f"range_{band}"), number(lang, penalty))
                for band, penalty in matrix.RANGE_NOISE.items()
            ),
        ],
        "matrix.marks": [
            *(
                (translate(lang, f"reference.host.{kind}"), str(marks))
                for kind, marks in matrix.HOST_MARKS.items()
            ),
            *(
                (f"{dice(n)} ({translate(lang, f'reference.example.{n}')})", span(*marks))
                for n, marks in matrix.USUAL_MARKS.items()
            ),
        ],
        "matrix.ic": [
            ("Firewall / LOG", f"{creatures.IC_FIREWALL} / {creatures.IC_LOGIC}"),
            (label("test", "defense"), str(creatures.IC_FIREWALL + creatures.IC_LOGIC)),
            (translate(lang, "reference.monitor"), str(creatures.IC_MONITOR)),
            (f"{label('skill', 'hacking')}, {label('skill', 'tracking')}", dice(ic_pool)),
            *(
                (label("ic", program), translate(lang, f"reference.ic.{program}", n=creatures.IC_PROGRAM))
                for program in creatures.IC
            ),
        ],
        "rigging.fire": [
            (translate(lang, "reference.fire.from"), span(*rigging.FROM_VEHICLE)),
            (translate(lang, "reference.fire.standing"), "+" + span(*rigging.AT_STANDING_VEHICLE)),
            (translate(lang, "reference.fire.speeding"), span(*rigging.AT_SPEEDING_VEHICLE)),
        ],
        "rigging.resistance": [
            (translate(lang, f"reference.size.{size}"), str(n)) for size, n in rigging.RESISTANCE.items()
        ],
        "karma.amp": [
            (translate(lang, "reference.level", n=level), str(karma.new_amp_price(level, SCREEN)))
            for level in range(1, karma.MAX_NEW_AMP + 1)
        ],
    }
