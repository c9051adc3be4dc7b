"""A chat bot's card, and a word processor’s tables."""

from .layouts import LISTED
from .pages import Page, each, table
from .phrases import attributes, colon, details, narrower, sections, totals, who


def bot_card(p, rng):
    """A chat bot's answer: a picture before each heading, and figures as code."""
    lines = [f"🎭 **{p.name}** · {who(p)}", " ".join(f"`{label} {n}`" for label, n in attributes(p))]
    lines.append(
        " | ".join(f"{sign} {label} **{n}**" for sign, (label, n) in zip("🛡💠", totals(p), strict=True))
    )
    for id, title, items in sections(p):
        lines.append(f"{rng.choice('🎯🔧📦⚡')} __{title}__")
        lines += [f"▸ {item}" for item in items] if id in LISTED else [" · ".join(items)]
    return "\n".join(lines)


def word_processor(p, rng):
    """A document made of tables, printed to a PDF."""
    html = f"<h1>{p.name}</h1><p>{who(p)}</p>{table(*zip(*attributes(p, long=True), strict=True))}"
    html += each("p", (f"{label}{colon(p)}{n}" for label, n in totals(p)))
    tables = {
        "skills": ("Nom,Indice|Name,Rating", [(s.name + narrower(s), s.rating) for s in p.skills]),
        "amps": ("Nom,Effet|Name,Effect", [(f"{a.name} ({details(p, a)})", a.words) for a in p.amps]),
    }
    for id, title, items in sections(p):
        head, body = tables.get(id, ("", []))
        html += f"<h2>{title}</h2>"
        html += table(p.say(head).split(","), *body) if body else f"<ol>{each('li', items)}</ol>"
    return Page(html, printed=True)


CARDS = (bot_card, word_processor)
