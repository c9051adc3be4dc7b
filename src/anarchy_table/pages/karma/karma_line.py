"""The part of the Karma dialog where a purchase is searched for, or written as one line."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial

from ...formats.bundled import catalogue
from ...formats.documents import parse_json
from ...formats.sheets.doubts import Doubts, Said
from ...formats.sheets.sheet_file import EFFECT
from ...formats.stat_blocks.effects import Understood, read_effects
from ...formats.stat_blocks.row_parts import Around
from ...formats.stat_blocks.scopes import with_own_skills
from ...formats.stat_blocks.unsure_effects import Settler
from ...rules.advancement import karma
from ...rules.errors import NotFound
from ...rules.names import named
from ...rules.notes import Note
from ...rules.ruleset import Ruleset
from ...rules.sheet import CAST_KINDS, Amp, Purchase, Sheet, Weapon
from ...table.engine.command import RawCommand
from ...table.engine.fields import Fields, Name, Text
from ...table.engine.validation import validated
from ...table.views.actor_view import SheetView, sheet_view
from ...text import translate
from ..builder import typed_lines
from ..builder.typed_lines import Reading, one_line
from ..rendering.context import Context
from ..rendering.reader import Query, Reader
from .karma_menus import rule_breaches

MAX_LINE = 1000
MAX_WORDS = 200  # of a level's story effect


class Typed(Fields):
    line: Text = ""
    answers: dict[str, Name] = {}


@dataclass(frozen=True, slots=True)
class Offer:
    command: RawCommand
    deal: karma.Deal
    entry: catalogue.Entry | None = None


class KarmaLine(Context, template="karma/karma_line.html"):
    me: SheetView
    gm: bool
    query: Query
    buy: Purchase
    rows: catalogue.Rows
    raised: str
    line: str
    longest: int
    reading: Reading
    own: Offer | None
    listed: list[Offer]
    facts: Callable[[object], str]
    rule_breaches: Callable[[Iterable[Note]], list[Note]]


def context(reader: Reader, sheet: Sheet, query: Query) -> KarmaLine:
    """`write` is `amp` or `weapon`. With `amp`, the label of one, the line is what its next level gives."""
    lang, rules = reader.look.lang, reader.table.state.rules
    chosen = validated(Typed, parse_json(query["chosen"])) if "chosen" in query else None
    answers = chosen.answers if chosen else {}
    line, label = one_line(chosen.line if chosen else query.get("line"))[:MAX_LINE], query.get("amp", "")
    buy: Purchase = "weapon" if query["write"] == "weapon" and not label else "amp"
    rows: catalogue.Rows = "weapons" if buy == "weapon" else "amps"
    command: RawCommand = {"do": "advance", "actor": query["actor"], "buy": buy}
    listed = [] if label else _listed(lang, sheet, rules, buy, rows, line, command)
    if label:
        reading, own = _next_level(lang, sheet, rules, label, line, command, answers)
    else:
        reading, own = typed_lines.read(lang, rows, line, answers), None
        if listed and typed_lines.is_only_a_name(reading, line):
            reading = Reading(None)
        elif isinstance(item := reading.value, Amp | Weapon):
            effects = tuple(with_own_skills(effect, sheet.own_skills) for effect in item.effects)
            item = replace(item, effects=effects)
            reading = replace(reading, value=item)
            owned = named(sheet.amps, item.name) if isinstance(item, Amp) else None
            if owned and isinstance(item, Amp) and item.level != owned.level + 1:
                doubt = translate(lang, "purchase.dialog.owned", name=owned.name, level=owned.level + 1)
                reading = Reading(None, (doubt,))
            else:
                if owned and isinstance(item, Amp):
                    item = karma.completed(item, owned)
                    reading = replace(reading, value=item)
                deal = karma.purchase(sheet, karma.Order(buy, item.name, item=item), rules)
                own = Offer(command | {"item": typed_lines.written(rows, item)}, deal)
    return KarmaLine(
        me=sheet_view(reader.sight, query["actor"]),
        gm=reader.viewer.gm,
        query=query,
        buy=buy,
        rows=rows,
        raised=label,
        line=line,
        longest=MAX_LINE,
        reading=reading,
        own=own if reading.settled else None,  # no Karma is spent on a doubt
        listed=listed,
        facts=partial(typed_lines.facts, lang),
        rule_breaches=rule_breaches,
    )


def _listed(
    lang: str,
    sheet: Sheet,
    rules: Ruleset,
    buy: Purchase,
    rows: catalogue.Rows,
    line: str,
    command: RawCommand,
) -> list[Offer]:
    """What the rules allow comes first."""
    found = []
    for entry in typed_lines.search(lang, rows, line):
        item = entry.value
        assert isinstance(item, Amp | Weapon)
        if isinstance(item, Amp) and named(sheet.amps, item.name):
            continue  # buying it by name would raise the one on the sheet
        level = {"level": item.level} if isinstance(item, Amp) and catalogue.grades(item.name, lang) else {}
        deal = karma.purchase(sheet, karma.Order(buy, item.name, item=item), rules)
        found.append(Offer(command | {"name": item.name} | level, deal, entry))
    return sorted(found, key=lambda offer: bool(rule_breaches(offer.deal.objections)))


def _next_level(
    lang: str,
    sheet: Sheet,
    rules: Ruleset,
    label: str,
    line: str,
    command: RawCommand,
    answers: dict[str, str],
) -> tuple[Reading, Offer | None]:
    owned = named(sheet.amps, label)
    if owned is None:
        raise NotFound("error.not_on_sheet", name=label[:60])
    if not line:
        return Reading(None), None
    doubts, best = Doubts(Said(answers=answers)), Around(skills=sheet.skills).best_skills
    cast = owned.kind in CAST_KINDS
    # The rolls that it already helps are only the likeliest answer.
    so_far = Understood(owned.effects, ())
    settler = Settler(doubts.ask, owned.name, owned.kind, row=so_far, skills=best, own_rolls=cast)
    said = read_effects(line, settle=settler)
    said = said._replace(effects=tuple(with_own_skills(effect, sheet.own_skills) for effect in said.effects))
    text = "; ".join((*said.quoted, *said.unread))
    warnings = tuple(translate(lang, "builder.unread", text=words) for words in said.unread)
    gained = replace(owned, level=owned.level + 1, effects=said.effects, text=text)
    if len(text) > MAX_WORDS:
        return Reading(None, (translate(lang, "purchase.dialog.too_wordy", high=MAX_WORDS),)), None
    order = karma.Order("amp", label, text=text, level=gained.level, effects=said.effects)
    effects = [EFFECT.write(effect) for effect in said.effects]
    fields = {"name": label, "level": gained.level, "text": text, "effects": effects}
    return Reading(gained, warnings, doubts.asked), Offer(
        command | fields, karma.purchase(sheet, order, rules)
    )
