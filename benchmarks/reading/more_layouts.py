"""Six more layouts. Each takes a person and the dice for its own variations."""

from .people import METATYPES, TALENTS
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
    sections,
    short,
    totals,
    weapon_cells,
    who,
)


def _talent(p):
    return p.say(TALENTS[p.talent] if p.talent != "mundane" else "Ordinaire|Mundane")


def _sort(p, trait):
    return p.say("Défaut|Negative" if trait.flaw else "Avantage|Positive")


def _named_bands(p, weapon, dash="-"):
    return zip(p.say(COLUMNS).split(",")[2:], bands(weapon, dash), strict=True)


def phone_note(p, rng):
    """Typed with thumbs in a notes app: a checklist, arrows, and flaws under a heading of their own."""
    leave_out(p, "ranges", "keywords")
    bullet, arrow = rng.choice(("\t•\t", "\t⁃\t")), rng.choice(("→", "->", "=>"))
    stats = [f"{label} {n}" for label, n in attributes(p, long=True)]
    lines = [p.name, p.say("12 mars 2026 à 22:41|March 12, 2026 at 10:41 PM"), ""]
    lines += [capital(who(p).replace(",", "").lower()), "", "Stats", *stats, *map(" ".join, totals(p))]
    spec = p.say(" spé {}| spec {}")
    lists = {
        "Compétences|Skills": [f"{s.name} {s.rating}{narrower(s, spec)}" for s in p.skills],
        "Connaissances|Knowledge": p.knowledge,
        "Mes atouts|My amps": [
            f"{a.name} {p.say('niv|lvl')} {a.level} ({a.kind_word}) {arrow} {a.words}" for a in p.amps
        ],
        "Avantages|Positive qualities": [f"{t.name} {arrow} {t.words}" for t in p.traits if not t.flaw],
        "Défaut|Negative quality": [f"{t.name} {arrow} {t.words}" for t in p.traits if t.flaw],
        "Armes|Weapons": [f"{w.name} {arrow} {damage(w)}" for w in p.weapons],
        "Contacts|Contacts": [f"{name}, {p.say('mon|my')} {trade}" for name, trade in p.contacts],
        "Répliques|Cues": p.cues,
    }
    for title, items in lists.items():
        lines += ["", p.say(title), *(bullet + item for item in items)]
    return "\n".join((*lines, "", p.say("Matos|Stuff"), *(f"- [x] {item}" for item in p.gear)))


def tabletop_journal(p, rng):
    """A virtual tabletop's character window, selected and copied: tabs, inline rolls, a line to a value."""
    die = rng.choice(("[[/r {}d6cs>4]]", "[[{}d6>5]]"))
    lines = [p.name, p.say("Bio & Infos\tFiche de personnage|Bio & Info\tCharacter Sheet")]
    lines += [p.say("Métatype|Metatype"), p.say(METATYPES[p.metatype]), "Type", _talent(p)]
    lines += [line for pair in (*attributes(p, long=True), *totals(p)) for line in pair]
    skills = [
        f"{s.name}{narrower(s)}{colon(p)}{s.rating} {die.format(s.rating + p.attributes[s.attribute])}"
        for s in p.skills
    ]
    amps = [f"{a.name}\n{capital(details(p, a)).replace(', ', ' • ')}\n{capital(a.words)}." for a in p.amps]
    traits = [f"{t.name}\n{_sort(p, t)}\n{capital(t.words)}." for t in p.traits]
    weapons = [
        f"{w.name}\n{p.say('Dommages|Damage')} {damage(w)} • " + " • ".join(map(" ".join, _named_bands(p, w)))
        for w in p.weapons
    ]
    for _, title, items in sections(p, skills=skills, amps=amps, traits=traits, weapons=weapons):
        lines += ["", title, *items]
    return "\n".join(lines)


def generator_export(p, rng):
    """A character generator's text export, after Chummer's: `== Headings ==`, and details indented."""
    pairs = [(p.say("Nom de rue|Street Name"), p.name), ("Karma", "0")]
    pairs += [(p.say("Métatype|Metatype"), p.say(METATYPES[p.metatype])), ("Talent", _talent(p))]
    lines = [p.say("== Infos ==|== Info =="), *(f"{label}: {value}" for label, value in pairs)]
    lines += ["", p.say("== Attributs ==|== Attributes =="), *(f"{h}: {n}" for h, n in attributes(p))]
    lines += ["", p.say("== Valeurs dérivées ==|== Derived Attributes ==")]
    lines += [f"{label + ':':<26}{n}" for label, n in totals(p)]
    skills = [
        f"{s.name + narrower(s, ' [{}]'):<36}: {s.rating:<6}"
        f"{p.say('Réserve|Pool')}: {s.rating + p.attributes[s.attribute]}"
        for s in p.skills
    ]
    effect = f"\n   {p.say('Effet|Effect')}: "
    amps = [
        f"{a.name} {p.say('Niveau|Level')} {a.level} [{capital(a.kind_word)}]{effect}{a.words}"
        for a in p.amps
    ]
    traits = [f"{t.name} [{_sort(p, t)}]{effect}{t.words}" for t in p.traits]
    weapons = [
        f"{w.name}\n   {p.say('VD|DV')}: {damage(w):<6}"
        + "   ".join(f"{band}: {n}" for band, n in _named_bands(p, w))
        for w in p.weapons
    ]
    contacts = [f"{name}; {capital(trade)}" for name, trade in p.contacts]
    for _, title, items in sections(
        p, skills=skills, amps=amps, traits=traits, weapons=weapons, contacts=contacts, cues=p.cues
    ):
        lines += ["", f"== {title} ==", *items]
    footer = p.say("Créé avec RunnerForge 2.4|Created with RunnerForge 2.4")
    return "\n".join((*lines, *["", footer] * (rng.random() < 0.5)))


def _bbcode(joint, head, *body):
    def row(tag, cells):
        return "[tr]" + "".join(f"[{tag}]{cell}[/{tag}]" for cell in cells) + "[/tr]"

    return joint.join(("[table]", row("th", head), *(row("td", cells) for cells in body), "[/table]"))


def forum_tables(p, rng):
    """A play-by-post sheet in BBCode: tables, colours, and the rest folded in spoilers."""
    joint = rng.choice(("\n", ""))  # some forums draw each line break within a table
    tables = {
        "skills": (
            "Compétence,Indice,Spécialisation|Skill,Rating,Specialization",
            [(s.name, s.rating, s.specialization or "-") for s in p.skills],
        ),
        "amps": (
            "Atout,Type,Niveau,Effet|Amp,Type,Level,Effect",
            [(a.name, a.kind_word, a.level, a.words) for a in p.amps],
        ),
        "weapons": (COLUMNS, [*map(weapon_cells, p.weapons)]),
    }
    lines = [f"[center][color=#cc3300][size=5]{p.name}[/size][/color]", f"[i]{who(p)}[/i][/center]", "[hr]"]
    lines.append(_bbcode(joint, *zip(*attributes(p), *totals(p), strict=True)))
    for id, title, items in sections(p):
        if id in tables:
            head, body = tables[id]
            lines += [f"[color=#cc3300][b]{title}[/b][/color]", _bbcode(joint, p.say(head).split(","), *body)]
        else:
            lines.append(f"[spoiler={title}]" + "\n".join(items) + "[/spoiler]")
    return "\n".join(lines)


def index_card(p, rng):
    """Typed to fit a card: short labels, and figures stuck to them."""
    leave_out(p, "cues", "keywords")
    bar = rng.choice((" | ", " // "))
    level, spec = p.say("niv.|L"), p.say(" (spé. {})| (spec. {})")
    rows = {
        "Comp.|Sk.": [f"{s.name} {s.rating}{narrower(s, spec)}" for s in p.skills],
        "Conn.|Know.": p.knowledge,
        "Atouts|Amps": [
            f"{a.name} ({a.kind_word.removesuffix('ware')} {level}{a.level}) = {a.words}" for a in p.amps
        ],
        "Av.|Qual. (+)": [f"{t.name} = {t.words}" for t in p.traits if not t.flaw],
        "Défaut|Qual. (-)": [f"{t.name} = {t.words}" for t in p.traits if t.flaw],
        "Armes|Wpns": [f"{w.name} [{damage(w)}, {'/'.join(bands(w, '-'))}]" for w in p.weapons],
        "Équip.|Eqpt": p.gear,
        "Contacts|Contacts": [f"{name} - {trade}" for name, trade in p.contacts],
    }
    armor, essence = (n for _, n in totals(p))
    lines = [f"{p.name.upper()}{bar}{who(p).replace(',', '').lower()}"]
    lines += [" ".join(map("".join, attributes(p))) + f"{bar}Arm. {armor}{bar}Ess. {essence}"]
    lines += [f"{p.say(label)}{colon(p)}{bar.join(items)}" for label, items in rows.items()]
    return "\n".join(lines)


def filled_pdf(p, rng):
    """Copied from a form-fillable sheet: blanks around each answer, several to a line, slots left empty."""

    def line(*pairs):
        return " ".join(f"{p.say(label).upper()} {blank(value)}" for label, value in pairs)

    def blank(value):
        return f"__{value}{'_' * rng.randint(2, 6)}" if value != "" else "_" * 10

    def box(both, ticked):
        return f"[{'X' if ticked else ' '}] {p.say(both)}"

    stats = [(f"{label}|{label}", n) for label, n in (*attributes(p, long=True), *totals(p))]
    lines = [p.say("SHADOWRUN ANARCHY - FEUILLE DE PERSONNAGE|SHADOWRUN ANARCHY - CHARACTER SHEET")]
    lines += [line(("Personnage|Character", p.name), ("Joueur|Player", "Camille"))]
    boxes = [box(TALENTS[talent], p.talent == talent) for talent in ("awakened", "emerged")]
    lines += [" ".join((line(("Métatype|Metatype", p.say(METATYPES[p.metatype]))), *boxes))]
    lines += [line(*stats[n : n + 2]) for n in range(0, len(stats), 2)]
    filled = {
        "skills": [
            f"{blank(s.name + narrower(s))} "
            + line(("Indice|Rating", s.rating), ("Attribut|Attribute", short(p, s.attribute)))
            for s in p.skills
        ],
        "amps": [
            f"{blank(a.name)} "
            + line(("Type|Type", a.kind_word), ("Niveau|Level", a.level))
            + f" ESSENCE {blank(number(p, -a.essence) if a.essence else '')}\n"
            + line(("Effet|Effect", a.words))
            for a in p.amps
        ],
        "traits": [
            f"{blank(t.name)} {box('Défaut|Negative', t.flaw)}\n{line(('Effet|Effect', t.words))}"
            for t in p.traits
        ],
        "weapons": [
            f"{blank(w.name)} {line(('Dommages|Damage', damage(w)))} "
            + " ".join(f"{band.upper()} {blank(n)}" for band, n in _named_bands(p, w))
            for w in p.weapons
        ],
    }
    for id, title, items in sections(p, cues=p.cues):
        lines += [title.upper(), *filled.get(id, map(blank, items)), *[blank("")] * rng.randint(0, 1)]
    return "\n".join((*lines, "Page 1/1"))


MORE_LAYOUTS = (phone_note, tabletop_journal, generator_export, forum_tables, index_card, filled_pdf)
