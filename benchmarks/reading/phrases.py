"""The small pieces that several layouts write alike."""

from .people import ATTRIBUTES, METATYPES, TALENTS

HEADINGS = {
    "skills": "Compétences|Skills",
    "knowledge": "Connaissances|Knowledge",
    "amps": "Atouts|Shadow Amps",
    "traits": "Traits|Qualities",
    "weapons": "Armes|Weapons",
    "gear": "Équipement|Gear",
    "contacts": "Contacts|Contacts",
    "keywords": "Mots-clés|Tags",
    "cues": "Répliques|Cues",
}
COLUMNS = "Arme,Dommages,Courte,Moyenne,Longue|Weapon,Damage,Close,Near,Far"


def who(p):
    return ", ".join(filter(None, (p.say(METATYPES[p.metatype]), p.say(TALENTS[p.talent]))))


def attributes(p, long=False):
    return [(p.say(ATTRIBUTES[name][long]), str(n)) for name, n in p.attributes.items()]


def short(p, attribute):
    return p.say(ATTRIBUTES[attribute][0])


def number(p, value):
    return f"{value:g}".replace(".", p.say(",|."))


def colon(p):
    return p.say(" : |: ")


def capital(words):
    return words[0].upper() + words[1:]


def bands(weapon, dash="-"):
    return [dash if n is None else str(n).replace("-", dash) if n else "OK" for n in weapon.ranges]


def damage(weapon):
    return f"{weapon.damage}{weapon.letter}"


def weapon_cells(weapon):
    return [weapon.name, damage(weapon), *bands(weapon)]


def narrower(skill, form=" ({})"):
    return form.format(skill.specialization) if skill.specialization else ""


def details(p, amp):
    cost = [f"Essence -{number(p, amp.essence)}"] * bool(amp.essence)
    return ", ".join((amp.kind_word, f"{p.say('niveau|level')} {amp.level}", *cost))


def quoted(p, words):
    return p.say("« {} »|“{}”").format(words)


def rows(p):
    """Each section's items, in their plainest words."""
    flaw = p.say(" (défaut)| (negative)")
    return {
        "skills": [f"{s.name} {s.rating}{narrower(s)}" for s in p.skills],
        "knowledge": p.knowledge,
        "amps": [f"{a.name} ({details(p, a)}){colon(p)}{a.words}" for a in p.amps],
        "traits": [f"{t.name}{flaw * t.flaw}{colon(p)}{t.words}" for t in p.traits],
        "weapons": [
            f"{w.name} {damage(w)}" + (f" {'/'.join(bands(w))}" if w.ranges else "") for w in p.weapons
        ],
        "gear": p.gear,
        "contacts": [f"{name} ({trade})" for name, trade in p.contacts],
        "keywords": p.keywords,
        "cues": [quoted(p, cue) for cue in p.cues],
    }


def sections(p, **instead):
    return [(id, p.say(HEADINGS[id]), items) for id, items in (rows(p) | instead).items() if items]


def totals(p):
    return [(p.say("Armure|Armor"), str(p.armor)), ("Essence", number(p, p.essence))]


def leave_out(p, *parts):
    """What a layout does not print is not expected back."""
    for part in parts:
        if part == "ranges":
            for weapon in p.weapons:
                weapon.ranges = None
        else:
            setattr(p, part, [])
