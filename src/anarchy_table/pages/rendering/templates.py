"""Templates, and the few helpers that they call."""

import html
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, partial
from urllib.parse import quote, urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.runtime import Macro
from markupsafe import Markup, escape

from ... import text
from ...formats.stat_blocks import wording
from ...formats.stored import compact
from ...rules import anarchy, attempt, condition, creatures, ruleset, sheet, skills
from ...rules.actions import hazards, healing, matrix
from ...rules.actor import Actor
from ...rules.advancement import origins
from ...rules.gaps import gap_note, gaps
from ...rules.names import labels
from ...service import characters
from ...table.commands.sheets.ledger_notes import goods
from ...table.model import asides, records
from ...table.model.people import page_key
from ...table.views import card_text
from ..builder import drafts
from ..cards import card_layout
from ..gm import host_marks
from ..pictures.picture_settings import PICTURE_LIMITS, picture_settings, picture_words
from ..player.player_preview import PreviewBar
from ..sheet import sheet_changes, sheet_icons, sheet_layout
from ..sheet.main_pools import main_pools
from ..story.skyline import skyline_url
from .assets import PAGES
from .context import Context, Part
from .icons import emblem, icon
from .macro_cache import cached
from .markdown import markdown


@dataclass(frozen=True)
class Look:
    """How a reader wants their pages."""

    lang: str
    theme: str = "dark"
    in_browser: bool = False  # the browser edition, which no other device can join
    at_home: bool = False  # there, a page of a player's own character


# The lists that menus are made from.
_CONSTANTS = {
    name: getattr(module, name)
    for module, names in {
        anarchy: ("AWARD_REASONS", "OWN_SPEND_RULE"),
        attempt: ("STATUS_RULES",),
        condition: ("CONNECTIONS", "CONTROL_MODES", "DURATIONS", "STATUSES"),
        creatures: ("IC",),
        hazards: ("FALL_SKILLS", "HAZARDS"),
        healing: ("RUSH_JOB_KARMA",),
        drafts: ("EFFECT_KINDS",),
        ruleset: ("OPTION_RULES", "PRESET_NAMES"),
        records: ("PRESENCES", "STANCES"),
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
            "THRESHOLDS",
        ),
    }.items()
    for name in names
}


def _attribute(name: str, value: object) -> Markup:
    """In single quotes, since JSON is full of double ones."""
    escaped = html.escape(compact(value), quote=False).replace("'", "&#39;")
    return Markup(f"{name}='{escaped}'")


def _opens(name: str, /, **query: str) -> Markup:
    return Markup(f'data-dialog="dialog/{escape(name)}?{escape(urlencode(query))}"')


def picture_url(id: str, small: bool = False) -> str:
    """From a page of the table."""
    return f"picture/{quote(id, safe='')}" + ("?small=1" if small else "")


@cache
def environment(lang: str, in_browser: bool = False) -> Environment:
    env = Environment(
        autoescape=True,
        loader=FileSystemLoader(PAGES),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )

    @cache
    def label(family: str, id: str) -> str:
        return text.translate(lang, f"label.{family}.{id}")

    def percent(chance: Fraction | float) -> str:
        return text.percent(lang, float(chance))

    def number(value: Fraction | float) -> str:
        return text.number(lang, value if isinstance(value, int) else round(float(value), 1))

    worded = (
        card_text.part_name,
        card_text.part_value,
        card_text.blow_code,
        card_text.side_name,
        card_text.line_text,
        card_text.margin,
        sheet_changes.changes,
        wording.effects_in_words,
        wording.vehicle_in_words,
        sheet_changes.row_text,
    )
    env.globals |= _CONSTANTS | {function.__name__: partial(function, lang) for function in worded}
    env.globals |= {
        "lang": lang,
        "in_browser": in_browser,
        "OWN_ACTOR": characters.ACTOR,
        "t": partial(text.translate, lang),
        "tell": partial(text.tell, lang),
        "label": label,
        "cached": cached,
        "icon": icon,
        "layout": card_layout,
        "emblem": emblem,
        "skyline_url": skyline_url,
        "broken_limits": origins.broken_limits,
        "gaps": gaps,
        "gap_note": gap_note,
        "goods": goods,
        "row_labels": labels,
        "page_key": page_key,
        "marks_by_difficulty": host_marks.marks_by_difficulty,
        "marks_span": host_marks.marks_span,
        "proposed_marks": matrix.proposed_marks,
        "split_asides": asides.split,
        "sheet_layout": sheet_layout.layout,
        "without_scores": sheet_layout.without_scores,
        "is_staple": sheet_layout.is_staple,
        "offer_icon": sheet_icons.offer_icon,
        "SECTION_ICONS": sheet_icons.SECTION_ICONS,
        "main_pools": main_pools,
        "unhurt": partial(Actor, ""),
        "Difficulty": records.Difficulty,
        # What a control does when tapped; see docs/pages.md.
        "sends": partial(_attribute, "data-command"),
        "rolls": partial(_attribute, "data-panel"),
        "opens": _opens,
        "picture_url": picture_url,
        "picture_settings": picture_settings,
        "picture_words": partial(picture_words, lang),
        "PICTURE_LIMITS": PICTURE_LIMITS,
    }
    env.filters |= {
        "capitalized": text.capitalized,
        "json": compact,
        "markdown": markdown,
        "percent": percent,
        "number": number,
        "signed": text.signed,
        "roll_name": partial(text.roll_name, lang),
    }
    # Jinja's own gives an undefined value for an empty list, which strictness turns into an error.
    env.filters["first"] = lambda items: next(iter(items), None)
    return env


@cache
def _macro(lang: str, in_browser: bool, template: str, name: str) -> Macro:
    found: Macro = getattr(environment(lang, in_browser).get_template(template).module, name)
    return found


def render_part(look: Look, id: str, part: Part) -> bytes:
    """In UTF-8. Regions stay in memory, where a single ★ would double the size of a str."""
    html = _macro(look.lang, look.in_browser, part.template, part.macro)(id=id, **vars(part))
    return str(html).encode(errors="replace")


def render(look: Look, context: Context, preview_bar: PreviewBar | None = None) -> str:
    template = environment(look.lang, look.in_browser).get_template(context.template)
    return template.render(vars(context), theme=look.theme, at_home=look.at_home, preview_bar=preview_bar)
