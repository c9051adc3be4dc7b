"""Four more layouts kept aside, written without reading the reader."""

from .people import METATYPES, TALENTS
from .phrases import (
    attributes,
    bands,
    capital,
    colon,
    damage,
    details,
    leave_out,
    narrower,
    quoted,
    sections,
    totals,
    who,
)


def _series(p, items):
    *most, last = items
    return f"{', '.join(most)} {p.say('et|and')} {last}" if most else last


def campaign_wiki(p, rng):
    """A campaign wiki's page, copied from the browser: an infobox, a table of contents, and edit links."""
    edit = p.say(rng.choice((" [modifier]|[edit]", "|")))
    box = [(p.say("Métatype|Metatype"), p.say(METATYPES[p.metatype]))]
    box += [("Talent", p.say(TALENTS[p.talent]))] * (p.talent != "mundane")
    box += [(p.say("Statut|Status"), p.say("En activité|Active")), *totals(p)]
    amps = [f"{a.name} ({details(p, a)})\n    {capital(a.words)}." for a in p.amps]
    traits = [f"{t.name}{p.say(' (défaut)| (negative)') * t.flaw}\n    {capital(t.words)}." for t in p.traits]
    weapons = [f"{w.name} ({damage(w)}{p.say(' ; portées|; range')} {'/'.join(bands(w))})" for w in p.weapons]
    parts = [("", p.say("Attributs|Attributes"), [*map("\t".join, zip(*attributes(p), strict=True))])]
    parts += sections(p, amps=amps, traits=traits, weapons=weapons)
    lines = [p.name, p.say("De Wiki des Ombres|From Seattle Shadows Wiki"), "", *map("\t".join, box)]
    if rng.random() < 0.5:  # the table of contents may be folded
        lines += ["", p.say("Sommaire|Contents"), *(f"{n} {part[1]}" for n, part in enumerate(parts, 1))]
    for _, title, items in parts:
        lines += ["", title + edit, *items]
    return "\n".join((*lines, "", p.say("Catégorie : Personnages joueurs|Category: Player characters")))


def vault_note(p, rng):
    """A note from a Markdown vault: figures in the front matter, callouts, and links to other notes."""
    stats = (*attributes(p, long=rng.random() < 0.5), *totals(p))
    lines = ["---", f"{p.say('nom|name')}: {p.name}", f"metatype: {p.say(METATYPES[p.metatype])}"]
    lines += [f"talent: {p.say(TALENTS[p.talent])}"] * (p.talent != "mundane")
    lines += [*(f"{label.lower()}: {n.replace(',', '.')}" for label, n in stats), "---", f"# {p.name}"]
    instead = {
        "skills": [f"{s.name}{narrower(s)}{colon(p)}**{s.rating}**" for s in p.skills],
        "amps": [f"[[{a.name}]] ({details(p, a)}){colon(p)}{a.words}" for a in p.amps],
        "traits": [f"[[{t.name}]]{p.say(' (défaut)| (flaw)') * t.flaw}{colon(p)}{t.words}" for t in p.traits],
        "weapons": [f"[[{w.name}]]{colon(p)}**{damage(w)}** ({' / '.join(bands(w))})" for w in p.weapons],
        "contacts": [f"[[{name}]], {trade}" for name, trade in p.contacts],
    }
    callouts = rng.random() < 0.5
    for id, title, items in sections(p, **instead):
        head = f"> [!{'quote' if id == 'cues' else 'info'}] {title}" if callouts else f"### {title}"
        lines += ["", head, *(f"{'> ' * callouts}- {item}" for item in items)]
    return "\n".join(lines)


def message_thread(p, rng):
    """Sent a piece at a time in a messaging app, and copied with each message's time and sender."""
    leave_out(p, "cues", "keywords", "ranges")
    level, spec = p.say("niv|lvl"), p.say(" (spé {})| (spec {})")
    instead = {
        "skills": [f"{s.name} {s.rating}{narrower(s, spec)}" for s in p.skills],
        "amps": [f"{a.name}, {a.kind_word} {level} {a.level}{colon(p)}{a.words}" for a in p.amps],
    }
    messages = [f"{p.say('Mon perso|My character')}{colon(p)}{p.name}, {who(p).lower()}"]
    messages += [", ".join(map(" ".join, attributes(p))), ", ".join(map(" ".join, totals(p)))]
    for id, title, items in sections(p, **instead):
        if id in ("amps", "traits"):
            messages.append("\n".join((f"*{title}*", *(f"- {item}" for item in items))))
        else:
            messages.append(f"{title}{colon(p)}{', '.join(items)}")
    messages.append(p.say("Voilà, je crois que c’est tout|I think that's everything"))
    stamp = p.say(
        rng.choice(
            ("[12/03 20:{}] Camille: |[3/12, 8:{} PM] Sam: ", "[20:{}, 12/03/2026] Léo: |[8:{} PM] Al: ")
        )
    )
    start = rng.randint(10, 45)
    return "\n".join(stamp.format(start + n) + message for n, message in enumerate(messages))


def in_sentences(p, rng):
    """Introduced to the GM in whole sentences, a short paragraph to each subject."""
    leave_out(p, "keywords", "ranges")
    skills = [f"{s.name} {p.say('à|at')} {s.rating}{narrower(s)}" for s in p.skills]
    (_, armor), (_, essence) = totals(p)

    def sentence(both, items):
        return p.say(both).format(_series(p, items))

    def traits(flaw):
        return [f"{t.name} ({t.words})" for t in p.traits if t.flaw == flaw]

    paragraphs = (
        (
            p.say("Mon personnage s’appelle {} ({}).|My character is called {} ({}).").format(
                p.name, who(p).lower()
            ),
            sentence(
                "Ses attributs sont {}.|Their attributes are {}.", map(" ".join, attributes(p, long=True))
            ),
            p.say(
                "Son armure est de {} et son Essence de {}.|Their armor is {} and their Essence is {}."
            ).format(armor, essence),
        ),
        (
            sentence("En compétences, j’ai pris {}.|For skills I took {}.", skills),
            sentence("Sa connaissance est {}.|Their knowledge skill is {}.", p.knowledge),
        ),
        (
            sentence(
                "Ses atouts sont {}.|Their shadow amps are {}.",
                [f"{a.name} ({details(p, a)}{colon(p)}{a.words})" for a in p.amps],
            ),
        ),
        (
            sentence("Côté avantages, j’ai choisi {}.|For positive qualities I picked {}.", traits(False)),
            sentence("Son défaut est {}.|Their negative quality is {}.", traits(True)),
        ),
        (
            sentence("Pour les armes, {}.|For weapons, {}.", [f"{w.name} ({damage(w)})" for w in p.weapons]),
            sentence("Son équipement comprend {}.|Their gear includes {}.", [", ".join(p.gear)]),
            sentence(
                "Comme contacts, il y a {}.|As contacts they have {}.",
                map("{0[0]} ({0[1]})".format, p.contacts),
            ),
        ),
        (f"{p.say('Ses répliques|Their cues')}{colon(p)}{' '.join(quoted(p, cue) for cue in p.cues)}",),
    )
    return rng.choice(("\n\n", "\n")).join(map(" ".join, paragraphs))


ASIDE = (campaign_wiki, vault_note, message_thread, in_sentences)
