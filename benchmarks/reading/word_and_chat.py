"""A word processor's lists, and a post pinned in a chat."""

from .people import METATYPES, TALENTS
from .phrases import attributes, bands, capital, colon, damage, leave_out, narrower, sections, totals, who


def word_document(p, rng):
    """Typed in a word processor and copied: numbered headings, Word's bullets, and dashes before values."""
    bullet, dash = rng.choice(("·\t", "o\t", "\uf0b7\t")), rng.choice((" – ", " - "))
    story = (
        "A grandi à Redmond et court les ombres depuis 3 ans.|"
        "Grew up in Redmond and has been running the shadows for 3 years."
    )
    amps = [
        f"{a.name}{dash}{a.kind_word} {p.say('de niveau|level')} {a.level}. {capital(a.words)}."
        for a in p.amps
    ]
    traits = [f"{p.say('Défaut|Flaw') + colon(p) if t.flaw else ''}{t.name}{dash}{t.words}" for t in p.traits]
    weapons = [
        f"{w.name}{dash}{p.say('dégâts|damage')} {damage(w)}, {p.say('portées|ranges')} "
        + " / ".join(bands(w, "–"))
        for w in p.weapons
    ]
    skills = [f"{s.name}{narrower(s)}{dash}{s.rating}" for s in p.skills]
    contacts = [f"{name}{dash}{trade}" for name, trade in p.contacts]
    stats = [f"{label}{dash}{n}" for label, n in (*attributes(p, long=True), *totals(p))]
    parts = [("", p.say("Caractéristiques|Attributes"), stats)]
    parts += sections(p, skills=skills, amps=amps, traits=traits, weapons=weapons, contacts=contacts)
    lines = [f"{p.say('Fiche de personnage|Character sheet')}{colon(p)}{p.name}", who(p)]
    for n, (_, title, items) in enumerate(parts, 1):
        lines += ["", f"{n}.\t{title}", *(bullet + item for item in items)]
    return "\n".join((*lines, "", f"{len(parts) + 1}.\t{p.say('Historique|Background')}", p.say(story)))


def pinned_post(p, rng):
    """Pinned in a chat server's channel: an emoji to each heading, figures in code, items quoted."""
    leave_out(p, "ranges")
    icons = {
        "skills": "🎯",
        "knowledge": "📚",
        "amps": "⚡",
        "traits": "🎭",
        "weapons": "🔫",
        "gear": "🎒",
        "contacts": "📞",
        "keywords": "🏷️",
        "cues": "💬",
    }
    dot, mark = rng.choice((" · ", " | ")), rng.choice(("> ", "▸ "))
    kind = filter(None, (p.say(METATYPES[p.metatype]), p.say(TALENTS[p.talent])))
    (armor, worn), (essence, left) = totals(p)
    lines = [f"🕶️ __**{p.name}**__ 🕶️", f"*{dot.join(kind)}*", ""]
    lines += [dot.join(f"{h} `{n}`" for h, n in attributes(p))]
    lines += [f"🛡️ {armor} `{worn}`{dot}💠 {essence} `{left}`"]
    instead = {
        "skills": [f"{s.name} `{s.rating}`{narrower(s, ' *({})*')}" for s in p.skills],
        "amps": [f"**{a.name}** `{a.level}` *({a.kind_word})*{colon(p)}{a.words}" for a in p.amps],
        "traits": [f"{'❌' if t.flaw else '✅'} **{t.name}**{colon(p)}{t.words}" for t in p.traits],
        "weapons": [f"{w.name} `{damage(w)}`" for w in p.weapons],
    }
    for id, title, items in sections(p, **instead):
        body = items if id in (*instead, "cues") else [dot.join(items)]
        lines += ["", f"{icons[id]} **{title.upper()}**", *(mark + item for item in body)]
    return "\n".join(lines)


WORD_AND_CHAT = (word_document, pinned_post)
