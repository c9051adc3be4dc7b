"""Plain rows in every dress: each trait of a text's look is drawn on its own."""

from .people import METATYPES, TALENTS
from .phrases import attributes, bands, colon, damage, details, narrower, sections, totals

EMOJI = "🎯 📚 ⚡ 🎭 🔫 🎒 📞 🏷️ 💬 ⚔️ 🛡️ 🧠 🕶️ 👩‍💻 💪🏽 ✨ ☠ 🇫🇷 ⭐ 🔹 ♠ ❖".split()  # noqa: SIM905
ROMAN = "I II III IV V VI VII VIII IX X XI XII".split()  # noqa: SIM905
NUMBERINGS = (
    *("{n}. ", "{n}.\t", "{n}) ", "{n} - ", "{n} ", "{n}/ ", "({n}) ", "[{n}] ", "{n:02} · ", "1.{n} "),
    *("{roman}. ", "{roman} – ", "{roman}.\t", "{roman}) ", "{big}. ", "{big})\t", "{small}) ", "§{n} "),
    *("{circled} ", "{n}\ufe0f\u20e3 ", "{n}° ", "#{n} "),
)
FRAMES = (
    *(
        "# {}",
        "## {}",
        "### {} ###",
        "== {} ==",
        "=== {} ===",
        "--- {} ---",
        "[{}]",
        "[ {} ]",
        "<{}>",
        "({})",
    ),
    *(
        "{{{}}}",
        "【{}】",
        "« {} »",
        "━━━ {} ━━━",
        "╔══ {} ══╗",
        "░▒▓ {} ▓▒░",
        "~ {} ~",
        "*** {} ***",
        "// {}",
    ),
    *(">> {}", ">>> {} <<<", ":: {} ::", "■ {}", "► {}", "{} ──────", "-=[ {} ]=-", "| {} |", "<h2>{}</h2>"),
    *(
        "{e} {}",
        "{} {e}",
        "{e} {} {e}",
        "{e}{}",
        "{e} | {}",
        "{e}・{}",
        "{}\n======",
        "{}\n------",
        "{}\n‾‾‾‾‾‾",
    ),
    *("──────\n{}\n──────", "{}\n^^^^^^", "★★ {}", "\t{}", "-# {}"),
)
SYNONYMS = {
    "": "Attributs|Attributes, Caractéristiques|Stats, Caracs|Characteristics, Statistiques|Statistics",
    "skills": "Compétence|Skill, Compétences actives|Active Skills, Aptitudes|Skills",
    "knowledge": "Connaissance|Knowledge Skills, Compétences de connaissance|Knowledges",
    "amps": "Atout|Amps, Augmentations|Augmentations, Atouts|Shadow Amp",
    "traits": "Qualités|Traits, Avantages et défauts|Qualities & Flaws, Qualités & défauts|Quality",
    "weapons": "Arme|Weapon, Armement|Weaponry, Arsenal|Attacks",
    "gear": "Matériel|Equipment, Inventaire|Inventory, Équipements|Possessions, Matos|Stuff",
    "contacts": "Contact|Contact, Relations|Connections",
    "keywords": "Mots clés|Keywords, Mot-clé|Keyword, Mots-clefs|Tags",
    "cues": "Citations|Quotes, Réplique|Catchphrases",
    "story": "Histoire|Backstory, Notes|Notes, Biographie|Biography, Description|History",
}
BULLETS = (
    *(f"{mark} " for mark in "-*+•◦▪▫■●○◆◇►▶▸‣⁃·∙➢➤➔→⇒↳✦★☆✓✔☑❖»›–—~>§¤"),
    *(f"{mark}\t" for mark in "•·o§-Øüv\uf0b7\uf0a7\uf0d8\uf0fc\uf076"),
    *("{n}. ", "{n}) ", "{n}.\t", "({n}) ", "{small}) ", "{small}. ", "{low}. ", "{circled} ", "{e} ", "{e}"),
    *("> - ", "> • ", ">> ", "-> ", "=> ", "-- ", "- [x] ", "- {e} ", "├─ ", "│ • ", "•", "-", "o ", "<li>"),
)
EMPHASES = (
    *("*{}*", "**{}**", "***{}***", "_{}_", "__{}__", "`{}`", "__**{}**__", "**`{}`**", "<b>{}</b>"),
    *("<i>{}</i>", "<strong>{}</strong>", "<code>{}</code>", "[b]{}[/b]", '<span class="x">{}</span>'),
)
BETWEEN_ITEMS = (", ", " ; ", "; ", " · ", " | ", " / ", " • ", " ∙ ", " ◆ ", " // ", "・", " ⋅ ")
BEFORE_WORDS = (" : ", ": ", " = ", " - ", " – ", " — ", " → ", " -> ", " => ", "\t", " :\t", " ➜ ", " :: ")
BEFORE_FIGURES = (
    *(f"{mark}{{}}" for mark in (*BEFORE_WORDS, " ", ":", "=", " ... ", " ........ ", "……", " ____ ")),
    *(" ({})", " [{}]"),
)
TITLES = (
    "Nom : {}|Name: {}",
    "Fiche de personnage : {}|Character sheet: {}",
    "Fiche de perso – {}|Character Sheet - {}",
    "FICHE : {}|SHEET: {}",
    "Personnage : {}|Character: {}",
    "Nom du personnage : {}|Character name: {}",
    "PJ : {}|PC: {}",
    "Runner : {}|Runner: {}",
    "{} — fiche de personnage|{} — character sheet",
    "Fiche de personnage\n{}|Character sheet\n{}",
    "Shadowrun Anarchy – {}|Shadowrun: Anarchy – {}",
)
BYLINES = (
    "Joueur : Camille|Player: Camille",
    "Joué par Camille|Played by Camille",
    "12/03/2026|2026-03-12",
    "Mis à jour le 12 mars 2026|Last updated March 12, 2026",
)
STORY = (
    "A grandi à Redmond et court les ombres depuis 3 ans.|"
    "Grew up in Redmond and has been running the shadows for 3 years."
)


def _marks(form, n, rng, *words):
    roman, letter = ROMAN[(n - 1) % len(ROMAN)], chr(ord("a") + n - 1)
    counts = {"roman": roman, "low": roman.lower(), "small": letter, "big": letter.upper()}
    return form.format(*words, n=n, circled=chr(ord("①") + n - 1), e=rng.choice(EMOJI), **counts)


def _spaced(words):
    return " ".join(words.upper())


def dressed(p, rng):
    def maybe(choices, odds, plain="{}"):
        return rng.choice(choices) if rng.random() < odds else plain

    name, figure, detail, strong = (maybe(EMPHASES, 0.3).format for _ in range(4))
    numbering, frame = maybe(NUMBERINGS, 0.35, ""), maybe(FRAMES, 0.6)
    case = rng.choice((str, str, str, str.upper, str.upper, str.lower, _spaced))
    count, end = maybe((" ({})", " [{}]"), 0.15, ""), maybe((":", " :"), 0.25, "")
    bullet = maybe(("  ", "    ", "\t"), 0.3, "") + maybe(BULLETS, 0.85, "")
    between, then, rated = rng.choice(BETWEEN_ITEMS), rng.choice(BEFORE_WORDS), rng.choice(BEFORE_FIGURES)
    shared, beside = rng.random() < 0.4, maybe(BEFORE_WORDS, 0.5, "")
    gap, flaw_first = [""] * rng.choice((0, 1, 1, 2)), rng.random() < 0.3

    def rate(label, n):
        return name(label) + rated.format(figure(n))

    def trait(t):
        if t.flaw and flaw_first:
            return f"{p.say('Défaut|Flaw')}{colon(p)}{name(t.name)}{then}{t.words}"
        return f"{name(t.name)}{(' ' + detail(p.say('(défaut)|(negative)'))) * t.flaw}{then}{t.words}"

    parts = [("", p.say("Attributs|Attributes"), [rate(*one) for one in attributes(p, rng.random() < 0.5)])]
    parts[0][2].extend(rate(*one) for one in totals(p))
    parts += sections(
        p,
        skills=[rate(s.name + narrower(s), s.rating) for s in p.skills],
        amps=[f"{name(a.name)} {detail(f'({details(p, a)})')}{then}{a.words}" for a in p.amps],
        traits=[trait(t) for t in p.traits],
        weapons=[f"{rate(w.name, damage(w))} {detail('/'.join(bands(w)))}" for w in p.weapons],
        gear=[name(one) for one in p.gear],
        contacts=[f"{name(who)} {detail(f'({trade})')}" for who, trade in p.contacts],
    )
    parts += [("story", p.say("Historique|Background"), [p.say(STORY)])] * (rng.random() < 0.4)
    title = p.say(maybe(TITLES, 0.5, "{}|{}")).format(strong(p.name)).split("\n")
    lines = [_marks(maybe(FRAMES, 0.5), 1, rng, one) for one in title]
    kind = filter(None, (p.say(METATYPES[p.metatype]), p.say(TALENTS[p.talent])))
    lines += [detail(between.join(kind)), *filter(None, [p.say(maybe(BYLINES, 0.3, ""))])]
    for n, (id, words, items) in enumerate(parts, 1):
        words = case(p.say(maybe(SYNONYMS[id].split(", "), 0.3, "")) or words)
        head = _marks(numbering, n, rng) + strong(words + count.format(len(items)))
        listed = shared and id not in ("amps", "traits", "weapons", "cues", "story")
        if listed and beside:
            lines += [*gap, head + beside + between.join(items)]
            continue
        lines += [*gap, _marks(frame, n, rng, head + end)]
        rows = [between.join(items)] if listed else items
        lines += (
            rows if listed or id == "story" else [_marks(bullet, k, rng) + r for k, r in enumerate(rows, 1)]
        )
    space = maybe(("\xa0", "\u202f", " \u200b", "\u2009"), 0.2, " ")
    tail = maybe(("  ", "\u200b", "\r", "\xa0"), 0.2, "")
    return "\n".join(line.replace(" ", space) + tail for line in lines)
