"""Layouts in plain text. Each takes a person and the dice for its own variations."""

import textwrap

from .people import METATYPES
from .phrases import (
    COLUMNS,
    attributes,
    bands,
    capital,
    colon,
    damage,
    details,
    leave_out,
    narrower,
    number,
    quoted,
    sections,
    short,
    totals,
    weapon_cells,
    who,
)

LISTED = ("amps", "traits", "weapons", "cues")  # an item to a line, where the others share one


def french_book(p, rng):
    """Pools before ratings, a table of weapons, and a narrow column's line breaks."""
    heads, values = zip(*attributes(p), strict=True)
    a = p.attributes
    skills = [
        f"{s.name} {s.rating + a[s.attribute]} ({s.rating} + {short(p, s.attribute)})"
        + narrower(s, " ({} +2)")
        for s in p.skills
    ]
    lines = [p.name.upper(), who(p), " ".join(heads), " ".join(values)]
    lines += [f"ESSENCE : {number(p, p.essence)}   DÉFENSE : {a['agility'] + a['logic']}"]
    for id, title, items in sections(p, skills=skills + [f"{k} (C)" for k in p.knowledge], knowledge=[]):
        if id == "weapons":
            lines += [
                "ARMES Dommages Courte Interm. Longue",
                f"Mains nues {(a['strength'] + 1) // 2}E OK – –",
            ]
            lines += [" ".join((w.name, damage(w), *bands(w, "–"))) for w in p.weapons]
            lines += [f"ARMURE : {p.armor}", "MONITEUR DE CONDITION", "PHYSIQUE", "ÉTOURDISSANT"]
        elif id in LISTED:
            lines += [title.upper(), *(f"• {item}{'.' * (id != 'cues')}" for item in items)]
        else:
            lines.append(f"{title.upper()} : {', '.join(items)}")
    width = rng.randint(48, 90)
    return (
        "\n".join(part for line in lines for part in textwrap.wrap(line, width)) + f"\n{rng.randint(90, 200)}"
    )


def english_book(p, rng):
    """AGL, `4+A`, boxes to tick, and an amp's text below its name."""
    heads, values = zip(*attributes(p), strict=True)
    gap = rng.choice("\n\t")
    boxes = [f"{'☒' if p.talent == word.lower() else '☐'} {word}" for word in ("Emerged", "Awakened")]
    lines = [p.name.upper(), p.say(METATYPES[p.metatype]), " ".join(boxes)]
    lines += [
        gap.join(heads).replace("AGI", "AGL"),
        gap.join(values),
        "TAGS",
        " ".join(f"• {k}" for k in p.keywords),
        "SKILLS",
    ]
    lines += [
        f"{s.name.upper()}{narrower(s, ' ({} +2)')}\t{s.rating}+{short(p, s.attribute)[0]}" for s in p.skills
    ]
    lines += [f"{k.upper()}\t(K)" for k in p.knowledge]
    lines.append(
        f"SHADOW AMPS\tESSENCE: {p.essence:g}\t"
        + ("All intact." if p.essence == 6 else "-1 die when healed.")
    )
    for amp in p.amps:
        cost = f" –{amp.essence:g} Essence." * bool(amp.essence)
        lines += [
            "",
            f"{amp.name} ({amp.kind_word})".upper(),
            "",
            f"{amp.level}\t\t{capital(amp.words)}.{cost}",
        ]
    lines += ["CUES", *p.cues, "QUALITIES", *(f"{t.name.upper()}: {capital(t.words)}." for t in p.traits)]
    lines += [
        "WEAPONS",
        "DAM\tCLOSE\tNEAR\tFAR",
        *("\t".join((w.name, damage(w), *bands(w, "–"))) for w in p.weapons),
    ]
    lines += [
        f"ARMOR {p.armor}",
        "☐" * p.armor,
        "CONDITION MONITOR",
        "PHYSICAL",
        *["☐☐☐ -1"] * 3,
        "STUN",
        *["☐☐☐ -1"] * 3,
    ]
    return "\n".join(
        (*lines, "GEAR", *p.gear, "CONTACTS", *(f"{name} ({trade})" for name, trade in p.contacts))
    )


def chat(p, rng):
    leave_out(p, "cues", "keywords", "knowledge", "ranges")
    hello = rng.choice(
        (
            "Salut ! voilà mon perso pour jeudi|hey! here's my runner for thursday",
            "Kev — Aujourd’hui à 21:04|Kev — Today at 9:04 PM",
        )
    )
    lines = [
        p.say(hello),
        f"**{p.name}**, {who(p).lower()}",
        rng.choice((" ", " / ", ", ")).join(f"{h.lower()} {n}" for h, n in attributes(p)),
    ]
    for id, title, items in sections(p):
        said = " ; ".join(items) if id in ("amps", "traits") else ", ".join(items)
        bare = id in ("skills", "weapons") and rng.random() < 0.5
        lines.append(said.lower() if bare else f"{title.lower()}: {said}")
    return "\n".join(
        (*lines, f"{p.say('armure|armor')} {p.armor}", p.say("dis moi si c’est bon 🙂|lmk if that works 🙂"))
    )


def _table(cells):
    head, *body = (f"| {' | '.join(row)} |" for row in cells)
    return [head, "|" + "---|" * len(cells[0]), *body]


def markdown(p, rng):
    lines = [f"# {p.name}", f"*{who(p)}*", "", *_table([*zip(*attributes(p), strict=True)]), ""]
    lines += [f"**{label}{colon(p).rstrip()}** {n}  " for label, n in totals(p)]
    amps = [f"**{a.name}** ({details(p, a)}) — {a.words}" for a in p.amps]
    for id, title, items in sections(p, amps=amps):
        lines += ["", f"## {title}", ""]
        if id == "weapons":
            lines += _table([p.say(COLUMNS).split(","), *map(weapon_cells, p.weapons)])
        elif id == "skills" and rng.random() < 0.5:
            head = p.say("Compétence,Indice|Skill,Rating").split(",")
            lines += _table([head, *((s.name + narrower(s), str(s.rating)) for s in p.skills)])
        else:
            lines += [f"{'>' if id == 'cues' else '-'} {item}" for item in items]
    return "\n".join(lines)


def form(p, rng):
    """A questionnaire's answers: a label for each value, and numbered slots."""
    kind, _, talent = who(p).partition(", ")
    pairs = [
        (p.say("Nom|Name"), p.name),
        (p.say("Joueur|Player"), "Camille"),
        (p.say("Métatype|Metatype"), kind),
    ]
    pairs += [(p.say("Éveillé|Awakened"), p.say("oui|yes" if p.talent == "awakened" else "non|no"))]
    pairs += [(talent, p.say("oui|yes"))] * (p.talent == "emerged")
    pairs += [*attributes(p, long=True), *totals(p)]
    slots = {
        "skills": "Compétence|Skill",
        "amps": "Atout|Amp",
        "weapons": "Arme|Weapon",
        "contacts": "Contact|Contact",
    }
    for id, title, items in sections(p):
        if id in slots:
            pairs += [(f"{p.say(slots[id])} {n}", item) for n, item in enumerate([*items, ""], 1)]
        else:
            pairs.append((title, " ; ".join(items)))
    return "\n".join(f"{label}{colon(p)}{value}" for label, value in pairs)


def spreadsheet(p, rng):
    """Cells, as the clipboard gives them."""
    cells = [[p.say("Nom|Name"), p.name], [p.say("Métatype|Metatype"), who(p)], []]
    cells += [*zip(*attributes(p, long=rng.random() < 0.5), strict=True), [], *totals(p), []]
    cells += [p.say("Compétences,Indice,Attribut,Réserve|Skills,Rating,Attribute,Pool").split(",")]
    cells += [
        [
            s.name + narrower(s),
            str(s.rating),
            short(p, s.attribute),
            str(s.rating + p.attributes[s.attribute]),
        ]
        for s in p.skills
    ]
    cells += [[], p.say("Atouts,Type,Niveau,Effet|Amps,Type,Level,Effect").split(",")]
    cells += [[a.name, a.kind_word, str(a.level), a.words] for a in p.amps]
    cells += [[], p.say(COLUMNS).split(","), *map(weapon_cells, p.weapons)]
    for _, title, items in sections(p, skills=[], amps=[], weapons=[]):
        cells += [[], [title], *([item] for item in items)]
    return "\n".join("\t".join([*row, *[""] * (6 - len(row))]) for row in cells)


def forum(p, rng):
    lines = [
        f"[size=150][b]{p.name}[/b][/size] ({who(p)})",
        " - ".join(f"[b]{h}[/b] {n}" for h, n in attributes(p)),
    ]
    for id, title, items in sections(p):
        if id in LISTED:
            lines += [f"[u]{title}[/u]", "[list]", *(f"[*]{item}" for item in items), "[/list]"]
        else:
            lines.append(f"[u]{title}[/u]{colon(p)}{', '.join(items)}")
    return "\n".join((*lines, " - ".join(map(" ".join, totals(p)))))


def gm_notes(p, rng):
    """One paragraph, in a scenario's margin."""
    leave_out(p, "cues", "keywords", "knowledge", "contacts", "ranges")
    amps = [f"{a.name} ({details(p, a)}, {a.words})" for a in p.amps]
    traits = [f"{t.name} ({t.words})" for t in p.traits]
    parts = [f"{p.name} ({who(p).lower()}) — " + ", ".join(map(" ".join, attributes(p)))]
    parts += [
        f"{title}{colon(p)}{', '.join(items)}" for _, title, items in sections(p, amps=amps, traits=traits)
    ]
    return ". ".join((*parts, " ".join(totals(p)[0]))) + "."


def outline(p, rng):
    """Nested bullets, from a note-taking program."""
    lines = [f"- {p.name}", f"  - {who(p)}", f"  - {p.say('Attributs|Attributes')}"]
    lines += [f"    - {label}{colon(p)}{n}" for label, n in attributes(p, long=True)]
    lines += [f"  - {label}{colon(p)}{n}" for label, n in totals(p)]
    for _, title, items in sections(p):
        lines += [f"  - {title}", *(f"    - {item}" for item in items)]
    return "\n".join(lines)


def email(p, rng):
    """Quoted in a reply, and wrapped by the mail program."""
    lines = [
        p.say("Bonjour,|Hello,"),
        "",
        f"{p.name} - {who(p)}",
        "",
        "  ".join(f"{h}={n}" for h, n in attributes(p)),
    ]
    lines += [", ".join(f"{label}{colon(p)}{n}" for label, n in totals(p))]
    for id, title, items in sections(p, cues=[quoted(p, cue) for cue in p.cues]):
        head = title + colon(p)
        lines += (
            ["", head, *(f"* {item}" for item in items)] if id in LISTED else ["", head + ", ".join(items)]
        )
    lines += ["", p.say("À jeudi !|See you Thursday!")]
    return "\n".join(f"> {part}" for line in lines for part in textwrap.wrap(line, 70) or [""])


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


LAYOUTS = (
    french_book,
    english_book,
    chat,
    markdown,
    form,
    spreadsheet,
    forum,
    gm_notes,
    outline,
    email,
    text_file,
)
LANGUAGE = {french_book: "fr", english_book: "en"}  # the others come in both
