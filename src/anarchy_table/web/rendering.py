"""Templates, and the few helpers that they call."""

from fractions import Fraction
from functools import cache, partial
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse

from .. import text
from ..formats.stored import compact
from ..rules import anarchy, attempt, condition, creation, creatures, hazards, healing, options, sheet, skills
from ..table import records, wording
from ..table.advancement import goods
from ..table.skill_tests import label_of
from . import drafts
from .callers import language

# The lists that menus are made from.
_CONSTANTS = {
    name: getattr(module, name)
    for module, names in {
        anarchy: ("AWARD_REASONS", "PLAYER_MAX"),
        attempt: ("STATUS_RULES",),
        condition: ("CONNECTIONS", "CONTROL_MODES", "DURATIONS", "STATUSES"),
        creatures: ("IC",),
        hazards: ("FALL_SKILLS", "HAZARDS"),
        healing: ("HOURS", "RUSH_JOB_KARMA"),
        drafts: ("EFFECT_KINDS",),
        options: ("OPTIONS", "OPTION_RULES"),
        records: ("PRESENCES",),
        sheet: (
            "AMP_KINDS",
            "GRADES",
            "LEVELS",
            "METATYPES",
            "RANGES",
            "RIGGER_GEAR",
            "SPELL_KINDS",
            "TALENTS",
        ),
        skills: (
            "ADVERSARIES",
            "ATTRIBUTES",
            "ATTRIBUTE_TESTS",
            "DEFENSES",
            "DIFFICULTIES",
            "SKILLS",
            "SPECIALIZATION_DICE",
            "THRESHOLDS",
        ),
    }.items()
    for name in names
}


def _attribute(name: str, value: object) -> Markup:
    return Markup('{}="{}"').format(name, compact(value))


def _opens(name: str, /, **query: str) -> Markup:
    return Markup('data-dialog="{}"').format(f"dialog/{name}?{urlencode(query)}")


@cache
def environment(lang: str) -> Environment:
    env = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )

    def label(family: str, id: str) -> str:
        return text.say(lang, f"label.{family}.{id}")

    def percent(chance: Fraction | float) -> str:
        return text.percent(lang, float(chance))

    def number(value: Fraction | float) -> str:
        return text.number(lang, value if isinstance(value, int) else round(float(value), 1))

    def roll_name(name: str) -> str:
        return label("attribute", name) if name in skills.ATTRIBUTES else text.say(lang, label_of(name))

    worded = (wording.part_name, wording.part_value, wording.blow_code, wording.side_name, wording.line_text)
    env.globals |= _CONSTANTS | {function.__name__: partial(function, lang) for function in worded}
    env.globals |= {
        "lang": lang,
        "t": partial(text.say, lang),
        "tell": partial(text.tell, lang),
        "label": label,
        "broken_limits": creation.broken_limits,
        "goods": goods,
        # What a control does when tapped: send a command, open the roll panel on one, or open a dialog.
        "sends": partial(_attribute, "data-command"),
        "rolls": partial(_attribute, "data-panel"),
        "opens": _opens,
    }
    env.filters |= {
        "json": compact,
        "percent": percent,
        "number": number,
        "signed": text.signed,
        "roll_name": roll_name,
    }
    # Jinja's own gives an undefined value for an empty list, which strictness turns into an error.
    env.filters["first"] = lambda items: next(iter(items), None)
    return env


def macro(lang: str, template: str, name: str, *args: object) -> str:
    return str(escape(getattr(environment(lang).get_template(template).module, name)(*args)))


def page(connection: HTTPConnection, template: str, status: int = 200, /, **context: Any) -> HTMLResponse:
    theme = "light" if connection.cookies.get("theme") == "light" else "dark"
    return HTMLResponse(
        environment(language(connection)).get_template(template).render(theme=theme, **context), status
    )
