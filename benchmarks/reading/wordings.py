"""Plain headings and a row to a line. Each sheet words each kind of row in a way of its own."""

from .phrases import attributes, bands, capital, damage, leave_out, number, sections, short, totals, who

JOINS = (" : ", ": ", " - ", " – ", " — ", ", ", ". ", " / ", " | ", " = ", " => ", " ; ")
BRACKETS = (" ({})", " [{}]")
LEVELS = (
    *("{}|{}", "niv {}|lvl {}", "niv. {}|lvl. {}", "N{}|L{}", "niveau {}|level {}", "Niveau {}|Level {}"),
    *("rang {}|rank {}", "nv{}|lv{}", "indice {}|rating {}", "niveau : {}|level: {}", "Niv.{}|Lv.{}"),
)
KIND_AND_LEVEL = (
    "{kind} de niveau {n}|level {n} {kind}",
    "{kind} {n}|{kind} {n}",
    "{kind} niv {n}|{kind} lvl {n}",
)
COSTS = (
    *("Essence -{}|Essence -{}", "-{} Essence|-{} Essence", "Ess. {}|Ess. {}", "{} Ess|{} Ess"),
    *("coût en Essence : {}|Essence cost: {}", "Essence : {}|Essence: {}", "{} d’Essence|costs {} Essence"),
)
AMP_ORDERS = (
    *("name kind level cost effect", "name level kind cost effect", "name level kind effect cost"),
    *("name kind level effect cost", "name effect kind level cost", "name kind effect level cost"),
    *("level name kind cost effect", "kind name level effect cost", "name cost level kind effect"),
)
SIDES = (
    *(("avantage|positive", "défaut|negative"), ("Avantage|Advantage", "Défaut|Flaw"), ("|", "défaut|flaw")),
    *(("positif|positive quality", "négatif|negative quality"), ("qualité|perk", "handicap|drawback")),
)
SIGNS = (("(+)", "(-)"), ("[+]", "[-]"), ("(+)", "(–)"), ("✓", "✗"), ("✔", "✘"), ("✅", "❌"))
SPECIALIZATIONS = (
    *(" ({})| ({})", " [{}]| [{}]", " ({} +2)| ({} +2)", " (spé. {})| (spec. {})", " (spé : {})| (spec: {})"),
    *(
        ", spé {}|, spec {}",
        " - spécialisation : {}| - specialization: {}",
        " / {}| / {}",
        " (+2 {})| (+2 {})",
    ),
    *(", spécialité {}|, specialty {}", " – {} +2| – {} +2", ", spécialisé en {}|, specialized in {}"),
)
RATINGS = (
    *(
        " {}| {}",
        " : {}|: {}",
        " - {}| - {}",
        " – {}| – {}",
        " = {}| = {}",
        " ({})| ({})",
        " [{}]| [{}]",
        ", {}|, {}",
    ),
    *(" niv. {}| lvl {}", " (indice {})| (rating {})", " rang {}| rank {}", " => {}| => {}", " / {}| / {}"),
)
BESIDE = (
    *("|", "|", "|", " ({a})| ({a})", " + {a}| + {a}", " [{a}]| [{a}]", " ({n} dés)| ({n} dice)"),
    *(" + {a} = {n}| + {a} = {n}", ", réserve {n}|, pool {n}", " - Réserve : {n}| - Dice pool: {n}"),
    *(" ({a}, {n} dés)| ({a}, {n} dice)", " / {a} / {n} dés| / {a} / {n} dice"),
)
DAMAGES = (
    *("{}|{}", "{}|{}", "dégâts {}|damage {}", "Dommages : {}|Damage: {}", "VD {}|DV {}", "dmg {}|dmg {}"),
    *("{} de dégâts|{} damage", "DV : {}|DV: {}", "Dég. {}|Dmg. {}"),
)
RANGES = (
    *(
        "{}/{}/{}|{}/{}/{}",
        "{} / {} / {}|{} / {} / {}",
        "portées {}/{}/{}|ranges {}/{}/{}",
        "{} {} {}|{} {} {}",
    ),
    "Portée : {} / {} / {}|Range: {} / {} / {}",
    "courte {}, moyenne {}, longue {}|close {}, near {}, far {}",
    "C {} / M {} / L {}|C {} / N {} / F {}",
    "Courte : {} Intermédiaire : {} Longue : {}|Short: {} Medium: {} Long: {}",
    "",
)
CONTACTS = (
    *(f"{{name}}{join}{{trade}}" for join in JOINS),
    *("{name} ({trade})", "{name} [{trade}]", "{Trade} : {name}", "{name} - {Trade}", "{name}, {my} {trade}"),
)


def _joiner(rng, count):
    """Puts parts together, each after a sign or in brackets. Neighbours may share their brackets."""
    join, bracket, style = rng.choice(JOINS), rng.choice(BRACKETS), rng.choice(("same", "mixed", "shared"))
    forms = [
        join + "{}" if style == "same" else rng.choice((rng.choice(JOINS) + "{}", bracket, " {}"))
        for _ in range(count)
    ]
    inside, last = rng.choice((", ", " / ", " - ", " ; ")), rng.choice(JOINS)

    def joined(parts):
        text, before = "", ""
        for (what, words), form in zip(parts, forms, strict=False):
            free = what in ("name", "effect")
            if not words:
                continue
            if not text:
                text = (
                    bracket.format(words).strip()
                    if not free and (style == "shared" or form == bracket)
                    else words
                )
                before = what
                continue
            if what == "name":
                # “2. Name” would be the second item of a list.
                text += (" " if text[-1] in ")]" or (text.isdigit() and join == ". ") else join) + words
            elif free:
                text += (join if style == "same" else last) + words
            elif style == "shared" and before not in ("name", "effect"):
                text = text[:-1] + inside + words + text[-1]
            elif style == "shared":
                text += bracket.format(words)
            else:  # a space alone only sets a figure or a kind off from the name
                text += (", {}" if form == " {}" and (before != "name" or what == "side") else form).format(
                    words
                )
            before = what
        return text

    return joined


def _amps(p, rng):
    order, joined = rng.choice(AMP_ORDERS).split(), _joiner(rng, 5)
    level, cost = p.say(rng.choice(LEVELS)), p.say(rng.choice(COSTS))
    both = p.say(rng.choice(KIND_AND_LEVEL)) * (rng.random() < 0.25)
    labelled, case = rng.random() < 0.15, rng.choice((str, capital))
    for amp in p.amps:
        kind = both.format(kind=amp.kind_word, n=amp.level) or case(amp.kind_word)
        parts = {
            "name": amp.name,
            "kind": p.say("Type : |Type: ") * labelled + kind,
            "level": "" if both else level.format(amp.level),
            "cost": cost.format(number(p, amp.essence)) * bool(amp.essence),
            "effect": p.say("Effet : |Effect: ") * labelled + case(amp.words),
        }
        yield joined([(what, parts[what]) for what in order])


def _traits(p, rng):
    order = rng.choice(("side name effect", "name side effect", "name effect side")).split()
    signs, sides, joined = rng.choice(SIGNS) * (rng.random() < 0.4), rng.choice(SIDES), _joiner(rng, 3)
    join = rng.choice(JOINS)
    for trait in p.traits:
        parts = {"name": trait.name, "effect": trait.words, "side": p.say(sides[trait.flaw])}
        if signs:
            parts |= {"side": signs[trait.flaw], "effect": join + trait.words}
            yield " ".join(parts[what] for what in order).replace(f" {join}", join)
        else:
            yield joined([(what, parts[what]) for what in order])


def _skills(p, rng):
    narrower, rated, beside = (p.say(rng.choice(forms)) for forms in (SPECIALIZATIONS, RATINGS, BESIDE))
    first, early = rng.choice(("{} ", "{} - ", "[{}] ", "{} : ")) * (rng.random() < 0.2), rng.random() < 0.4
    for skill in p.skills:
        more = beside.format(a=short(p, skill.attribute), n=skill.rating + p.attributes[skill.attribute])
        own = narrower.format(skill.specialization) * bool(skill.specialization)
        if first:
            yield first.format(skill.rating) + skill.name + own + more * ("+" not in more)
        elif early and own[1:2] in ("(", "["):
            yield skill.name + own + rated.format(skill.rating) + more
        else:
            yield skill.name + rated.format(skill.rating) + more + own


def _weapons(p, rng):
    order = rng.choice(
        ("name damage ranges", "name damage ranges", "damage name ranges", "name ranges damage")
    )
    hurts, reach, joined = p.say(rng.choice(DAMAGES)), p.say(rng.choice(RANGES)), _joiner(rng, 3)
    dash = rng.choice("-–")
    for weapon in p.weapons:
        parts = {"name": weapon.name, "damage": hurts.format(damage(weapon))}
        parts["ranges"] = reach.format(*bands(weapon, dash))
        yield joined([(what, parts[what]) for what in order.split()])
    if not reach:
        leave_out(p, "ranges")


def worded_rows(p, rng):
    """The order and the punctuation of each kind of row are drawn once for the sheet."""
    form = rng.choice(CONTACTS)
    rows = {
        "skills": [*_skills(p, rng)],
        "amps": [*_amps(p, rng)],
        "traits": [*_traits(p, rng)],
        "weapons": [*_weapons(p, rng)],
        "contacts": [
            form.format(name=name, trade=trade, Trade=capital(trade), my=p.say("mon|my"))
            for name, trade in p.contacts
        ],
    }
    bullet = rng.choice(("", "- "))
    lines = [p.name, who(p), " ".join(f"{label} {n}" for label, n in attributes(p))]
    lines += [f"{label} {n}" for label, n in totals(p)]
    for _, title, items in sections(p, **rows):
        lines += ["", title, *(bullet + item for item in items)]
    return "\n".join(lines)


WORDINGS = (worded_rows,)
