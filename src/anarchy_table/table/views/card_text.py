"""Cards as lines of text, for the terminal, recaps and the API."""

from collections.abc import Iterator

from ...rules.damage import Blow
from ...rules.pools import UNKNOWN_POOL, Part
from ...text import number, signed, tell, translate
from ..model.entries import Card, ShownSide
from ..model.records import Line


def part_name(lang: str, part: Part) -> str:
    source = translate(lang, part.source)
    if not part.name:
        return source
    alone = part.source in ("label.part.amp", "label.part.trait", "label.part.skill")
    return part.name if alone else f"{source} ({part.name})"


def part_value(lang: str, part: Part, *, first: bool = False) -> str:
    if part.source == UNKNOWN_POOL:
        return "?"
    extras = ("rerolls", "forced_rerolls", "complication_dice", "drain_dice")
    words = [
        translate(lang, f"log.part.{name}", n=getattr(part, name)) for name in extras if getattr(part, name)
    ]
    if part.dice or not words:
        words.insert(0, number(lang, part.dice) if first else signed(part.dice))
    return ", ".join(words)


def blow_code(lang: str, blow: Blow) -> str:
    return f"{blow.amount}{translate(lang, f'label.short.{blow.type}')}{'/CA' * blow.bypass}"


def side_name(lang: str, side: ShownSide) -> str:
    if side.name is None:
        return translate(lang, "label.someone")
    return side.name or translate(
        lang, "label.part.difficulty" if side.threshold is None else "label.threshold"
    )


def margin(lang: str, net_hits: int, success: bool | None) -> str:
    if success:
        return translate(lang, "log.net_hits", n=net_hits)
    return translate(lang, "log.missed_by", n=-net_hits) if net_hits < 0 else translate(lang, "log.no_hit")


def outcome(lang: str, side: ShownSide) -> str:
    if side.verdict is None:
        return ""
    words = [translate(lang, f"label.verdict.{side.verdict}")]
    if side.quality:
        words.append(translate(lang, f"label.quality.{side.quality}"))
    if side.net_hits is not None:
        words.append(margin(lang, side.net_hits, side.success))
    return " · ".join(words)


def line_text(lang: str, line: Line) -> str:
    text = tell(lang, line.note)
    return translate(lang, "log.about", who=line.who, text=text) if line.who else text


def _side_lines(lang: str, side: ShownSide, name: str, *, tallied: bool = False) -> Iterator[str]:
    words = [translate(lang, "log.dice", n=side.pool.dice)] if side.pool else []
    if len(side.parts) > 1:
        parts = (f"{part_name(lang, p)} {part_value(lang, p, first=not n)}" for n, p in enumerate(side.parts))
        words.append(f"({', '.join(parts)})")
    if side.dice:
        marks = {
            kind: translate(lang, f"label.die_mark.{kind}") for kind in ("complication", "drain", "risk")
        }
        words.append(f"[{' '.join(marks.get(die.kind, '') + str(die.face) for die in side.dice)}]")
    if side.hits is not None:
        words.append(("→ " if words else "") + translate(lang, "log.hits", n=side.hits))
    flags = {"typed": side.typed, "complication": side.complication, "exploit": side.exploit}
    words += [f"· {translate(lang, f'log.flag.{flag}')}" for flag, on in flags.items() if on]
    if side.first_hits is not None:
        words.append(f"· {translate(lang, 'log.flag.rerolled', n=side.first_hits)}")
    yield translate(lang, "log.about", who=name, text=" ".join(words) or "…")
    if not tallied and (verdict := outcome(lang, side)):
        yield verdict


def card_lines(lang: str, card: Card) -> list[str]:
    """The title, then the details."""
    lines = [tell(lang, card.title)]
    if card.side:
        lines += _side_lines(
            lang,
            card.side,
            translate(lang, "label.gm") if card.side.name == "" else side_name(lang, card.side),
            tallied=card.tallied,
        )
    for side in card.against:
        lines += _side_lines(lang, side, side_name(lang, side))
    return lines + [line_text(lang, line) for line in card.lines]
