"""Layouts in HTML, which Chromium then copies or prints."""

from dataclasses import dataclass

from .layouts import LISTED
from .phrases import COLUMNS, attributes, capital, colon, details, sections, totals, weapon_cells, who


@dataclass
class Page:
    html: str
    printed: bool = False

    def through(self, tab):
        """The bytes of its PDF, or of what selecting it all would copy."""
        tab.set_content(f"<!doctype html><meta charset=utf-8>{self.html}")
        if self.printed:
            return tab.pdf(format="A5")
        return tab.evaluate(
            "getSelection().selectAllChildren(document.body), String(getSelection())"
        ).encode()


def each(tag, items):
    return "".join(f"<{tag}>{item}</{tag}>" for item in items)


def table(head, *body):
    lines = each("tr", (each("th", head), *(each("td", row) for row in body)))
    return f"<table style='width: 100%; font-size: 75%'>{lines}</table>"


def chips(p, rng):
    """A character manager's page: nothing but a style sets one chip apart from the next."""
    html = f"<style>span {{display: inline-block; margin: 4px}}</style><h1>{p.name}</h1><p>{who(p)}</p>"
    html += each("div", (each("div", pair) for pair in (*attributes(p), *totals(p))))
    for id, title, items in sections(p):
        # Plain words that are glued together cannot be told apart, even by a person.
        html += f"<h2>{title}</h2>" + each("span" if id in ("skills", "contacts", "cues") else "div", items)
    return Page(html)


def _book(p, rng, columns):
    font = rng.choice(("serif", "sans-serif"))
    html = f"<body style='columns: {columns}; font: {rng.randint(8, 11)}pt {font}'>"
    html += f"<h2>{p.name}</h2><p><i>{who(p)}</i></p>"
    html += table(*zip(*attributes(p), strict=True)) + each(
        "p", (f"<b>{label}</b> {n}" for label, n in totals(p))
    )
    for id, title, items in sections(p):
        if id == "weapons":
            html += table(p.say(COLUMNS).split(","), *map(weapon_cells, p.weapons))
        elif id in LISTED:
            html += f"<h3>{title}</h3><ul>{each('li', items)}</ul>"
        else:
            html += f"<p><b>{title}{colon(p)}</b>{', '.join(items)}</p>"
    return Page(html, printed=True)


def pdf_one_column(p, rng):
    return _book(p, rng, 1)


def pdf_two_columns(p, rng):
    return _book(p, rng, 2)


def wiki_page(p, rng):
    """A box of facts, then definition lists, copied from a browser."""
    facts = [(p.say("Métatype|Metatype"), who(p)), *attributes(p, long=True), *totals(p)]
    html = f"<h1>{p.name}</h1>{table(*facts)}"
    defined = {
        "amps": [(f"{a.name} ({details(p, a)})", a.words) for a in p.amps],
        "traits": [(t.name, t.words) for t in p.traits],
    }
    for id, title, items in sections(p):
        terms = "".join(f"<dt>{name}</dt><dd>{capital(words)}.</dd>" for name, words in defined.get(id, ()))
        html += f"<h2>{title}</h2>" + (f"<dl>{terms}</dl>" if terms else f"<ul>{each('li', items)}</ul>")
    return Page(html)


PAGES = (chips, wiki_page, pdf_one_column, pdf_two_columns)
