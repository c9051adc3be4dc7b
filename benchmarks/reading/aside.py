"""Layouts that the reader has never been tuned on. Once one has served to mend it, replace it."""

from .pages import Page, each, table
from .phrases import attributes, bands, capital, damage, details, narrower, sections, totals, who


def text_file(p, rng):
    """Banners, dotted leaders and aligned columns, in a fixed-width font."""
    lines = ["=" * 60, f"  {p.name.upper()}  --  {who(p)}", "=" * 60, ""]
    lines += [f"{label + ' ':.<18} {n}" for label, n in (*attributes(p, long=True), *totals(p))]
    skills = [f"{s.name + narrower(s) + ' ':.<40} {s.rating}" for s in p.skills]
    weapons = [f"{w.name:<28}{damage(w):<6}" + "".join(f"{band:<5}" for band in bands(w)) for w in p.weapons]
    banner = rng.choice(("--- {} ---", "[ {} ]", "{}"))
    for _, title, items in sections(p, skills=skills, weapons=weapons):
        lines += ["", banner.format(title.upper()), *(f"  {item}" for item in items)]
    return "\n".join(lines)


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


ASIDE = (text_file, wiki_page)
