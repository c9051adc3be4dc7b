"""Random characters as plain words and numbers, each with what its reading should give."""

from dataclasses import dataclass, field

ATTRIBUTES = {
    "strength": ("FOR|STR", "Force|Strength"),
    "agility": ("AGI|AGI", "Agilité|Agility"),
    "willpower": ("VOL|WIL", "Volonté|Willpower"),
    "logic": ("LOG|LOG", "Logique|Logic"),
    "charisma": ("CHA|CHA", "Charisme|Charisma"),
    "edge": ("CHC|EDG", "Chance|Edge"),
}
NAMES = "Cendrier|Ashtray, Mère Tacite|Mother Hush, Zéphyr|Zephyr, Jo la Fouine|Weasel Joe, Kiko|Kiko, Saint-Clou|Half-Pint, Docteur Ambre|Doctor Amber, Nyx|Nyx"  # noqa: E501
METATYPES = {
    "human": "Humain|Human",
    "elf": "Elfe|Elf",
    "dwarf": "Nain|Dwarf",
    "ork": "Ork|Ork",
    "troll": "Troll|Troll",
}
TALENTS = {"mundane": "|", "awakened": "Éveillé|Awakened", "emerged": "Émergé|Emerged"}
# Each with its attribute, and a specialisation.
SKILLS = {
    "athletics": ("Athlétisme|Athletics", "strength", "Escalade|Climbing"),
    "firearms": ("Armes à feu|Firearms", "agility", "Pistolets|Pistols"),
    "close_combat": ("Corps à corps|Close Combat", "agility", "Lames|Blades"),
    "heavy_weapons": ("Armes lourdes|Heavy Weapons", "agility", ""),
    "projectile_weapons": ("Armes à projectiles|Projectile Weapons", "agility", "Arcs|Bows"),
    "stealth": ("Furtivité|Stealth", "agility", "En ville|Urban"),
    "piloting_ground": ("Véhicules terrestres|Piloting (Ground)", "agility", ""),
    "survival": ("Survie|Survival", "willpower", ""),
    "biotech": ("Biotech|Biotech", "logic", "Premiers soins|First Aid"),
    "electronics": ("Électronique|Electronics", "logic", ""),
    "hacking": ("Hacking|Hacking", "logic", "Serveurs|Hosts"),
    "engineering": ("Ingénierie|Engineering", "logic", "Explosifs|Explosives"),
    "tracking": ("Pistage|Tracking", "logic", ""),
    "con": ("Comédie|Con", "charisma", "Bluff|Fast Talk"),
    "intimidation": ("Intimidation|Intimidation", "charisma", ""),
    "negotiation": ("Négociation|Negotiation", "charisma", "Marchandage|Bargaining"),
    "sorcery": ("Sorcellerie|Sorcery", "willpower", "Sorts de combat|Combat Spells"),
    "conjuring": ("Conjuration|Conjuring", "willpower", ""),
    "tasking": ("Technomancie|Tasking", "logic", ""),
}
GIFTS = {"mundane": [], "awakened": ["sorcery", "conjuring"], "emerged": ["tasking"]}
MELEE = (0, None, None)
WEAPONS = (
    ("Couteau de combat|Combat Knife", "close_combat", "P", MELEE),
    ("Katana|Katana", "close_combat", "P", MELEE),
    ("Matraque télescopique|Telescopic Baton", "close_combat", "S", MELEE),
    ("Pied-de-biche|Crowbar", "close_combat", "P", MELEE),
    ("Brise-Tibia|Shinbreaker", "close_combat", "P", MELEE),
    ("Korvax T9|Korvax T9", "firearms", "P", (0, 0, None)),
    ("Ares Predator V|Ares Predator V", "firearms", "P", (0, -2, None)),
    ("Pistolet léger|Light Pistol", "firearms", "P", (0, -2, None)),
    ("Fusil d’assaut AK-97|AK-97 Assault Rifle", "firearms", "P", (0, 0, -2)),
    ("Remington Roomsweeper|Remington Roomsweeper", "firearms", "P", (0, -2, None)),
    ("Fusil de précision|Sniper Rifle", "firearms", "P", (0, 0, 0)),
    ("Taser Yamaha|Yamaha Taser", "firearms", "S", (0, -4, None)),
    ("Arbalète de poing|Hand Crossbow", "projectile_weapons", "P", (0, 0, None)),
    ("Mitrailleuse Stoner|Stoner Machine Gun", "heavy_weapons", "P", (0, 0, 0)),
)
# What an effect is in words, and the field that it sets. `n` is its size and `skill` its roll.
BONUS = (
    "dice",
    "+{n} {dice} en {skill}|+{n} {dice} to {skill} tests",
    "+{n} {dice} aux tests de {skill}|+{n} {dice} on {skill}",
)
REROLL = (
    "rerolls",
    "relance {n} {dice} en {skill}|reroll {n} {dice} on {skill} tests",
    "permet de relancer {n} {misses} sur les tests de {skill}|may reroll {n} failed {dice} on {skill} tests",
)
PENALTY = ("dice", "-{n} {dice} en {skill}|-{n} {dice} to {skill} tests")
SOAK = ("damage_reduction", "réduit les dommages de {n}|reduce damage taken by {n}")
POINTS = ("scene_anarchy", "+{n} {points} d’Anarchy par scène|+{n} Plot {points} per Scene")
KINDS = {
    "cyberware": "cyberware|cyberware",
    "bioware": "bioware|bioware",
    "spell": "sort|spell",
    "adept_power": "pouvoir d’adepte|adept power",
    "complex_form": "forme complexe|complex form",
    "gear": "équipement|gear",
}
AMPS = {
    "mundane": (
        ("Optiques Zeiss|Zeiss Optics", "cyberware", REROLL),
        ("Bras hydraulique|Hydraulic Arm", "cyberware", BONUS),
        ("Os de titane|Titanium Bones", "cyberware", SOAK),
        ("Glande de survoltage|Overdrive Gland", "bioware", POINTS),
        ("Cortex affûté|Honed Cortex", "bioware", BONUS),
        ("Lunettes tactiques|Tactical Goggles", "gear", REROLL),
    ),
    "awakened": (
        ("Trait de givre|Frost Dart", "spell", None),
        ("Poing du tonnerre|Thunder Fist", "spell", None),
        ("Pas du chat|Cat Step", "adept_power", BONUS),
        ("Peau de chêne|Oak Skin", "adept_power", SOAK),
    ),
    "emerged": (
        ("Écharde de code|Code Splinter", "complex_form", None),
        ("Gants haptiques|Haptic Gloves", "gear", BONUS),
        ("Lunettes tactiques|Tactical Goggles", "gear", REROLL),
    ),
}
ADVANTAGES = ("Sang-froid|Cool Head", "Enfant de la balle|Born to It", "Vieux briscard|Old Hand")
FLAWS = ("Mains tremblantes|Shaky Hands", "Vieille blessure|Old Wound")
QUIRKS = ("doit de l’argent à la mafia|owes money to the mob", "ne dort jamais bien|never sleeps well")
CONDITIONS = ("dans le noir|in the dark", "contre les esprits|against spirits")
KNOWLEDGE = ("Gangs de Seattle|Seattle Gangs", "Vins fins|Fine Wines", "Droit corporatiste|Corporate Law")
GEAR = (
    "Commlink|Commlink",
    "Faux SIN|Fake SIN",
    "Corde et grappin|Rope and Grapple",
    "Lampe torche|Flashlight",
    "Masque à gaz|Gas Mask",
)
CONTACTS = ("Mado|Maddie", "Père Anselme|Father Anselm", "Tibor|Tibor", "Lin Wei|Lin Wei")
TRADES = ("fixer|fixer", "doc des rues|street doc", "barman|bartender")
CUES = (
    "On ne court pas, on se dépêche.|We do not run, we hurry.",
    "Qui paie ?|Who is paying?",
    "J’ai connu pire.|I have seen worse.",
)
KEYWORDS = ("Vétéran|Veteran", "Solitaire|Loner", "Barrens|Barrens", "Endetté|In Debt")


@dataclass
class Skill:
    id: str
    name: str
    rating: int
    attribute: str
    specialization: str


@dataclass
class Weapon:
    name: str
    skill: str
    damage: int
    letter: str  # P, or the language's letter for stun
    ranges: tuple | None


@dataclass
class Power:
    """An amp or a trait."""

    name: str
    words: str
    effect: list  # each field that it sets, with its value and its rolls
    kind: str = ""
    kind_word: str = ""
    level: int = 1
    essence: float = 0
    damage: int | None = None
    flaw: bool = False


@dataclass
class Person:
    lang: str
    name: str = ""
    metatype: str = ""
    talent: str = ""
    armor: int = 0
    attributes: dict = field(default_factory=dict)
    skills: list = field(default_factory=list)
    knowledge: list = field(default_factory=list)
    weapons: list = field(default_factory=list)
    amps: list = field(default_factory=list)
    traits: list = field(default_factory=list)
    gear: list = field(default_factory=list)
    contacts: list = field(default_factory=list)  # a name and a trade
    cues: list = field(default_factory=list)
    keywords: list = field(default_factory=list)

    def say(self, both):
        return both.split("|")[self.lang == "en"] if both else ""

    @property
    def essence(self):
        return 6 - sum(amp.essence for amp in self.amps)


def _effect(person, rng, wording):
    n, skill = rng.randint(1, 2), rng.choice(person.skills)
    plural = n > 1
    words = person.say(rng.choice(wording[1:])).format(
        n=n,
        skill=skill.name,
        dice=person.say("dés|dice" if plural else "dé|die"),
        misses="échec" + "s" * plural,
        points=person.say("point|Point") + "s" * plural,
    )
    rolls = (skill.id,) * ("{skill}" in wording[1])
    when = person.say(rng.choice(CONDITIONS)) * (bool(rolls) and rng.random() < 0.2)
    effect = [(wording[0], -n if wording is PENALTY else n, rolls), *[("when", when, rolls)] * bool(when)]
    return f"{words} {when}".strip(), effect


def _amp(person, rng, name, kind, wording):
    amp = Power(person.say(name), "", [], kind, person.say(KINDS[kind]), rng.randint(1, 3))
    if wording:
        amp.words, amp.effect = _effect(person, rng, wording)
    else:
        amp.damage = rng.randint(4, 8)
        amp.words = person.say(f"dommages {amp.damage}P|damage of {amp.damage}P")
    amp.essence = {"cyberware": 1, "bioware": 0.5}.get(kind, 0)
    return amp


def random_person(rng, lang):
    person = Person(lang)
    say = person.say

    def some(words, least, most):
        return [say(one) for one in rng.sample(words, rng.randint(least, most))]

    person.name, person.metatype = say(rng.choice(NAMES.split(", "))), rng.choice([*METATYPES])
    person.talent = rng.choice(["mundane", *TALENTS])
    person.armor = rng.choice((6, 9, 12))
    person.attributes = {name: rng.randint(1, 6 if name == "edge" else 8) for name in ATTRIBUTES}
    for id in GIFTS[person.talent] + rng.sample([*SKILLS][:-3], rng.randint(3, 4)):
        name, attribute, narrower = SKILLS[id]
        person.skills.append(
            Skill(id, say(name), rng.randint(1, 6), attribute, say(narrower) * (rng.random() < 0.3))
        )
    for name, skill, letter, ranges in rng.sample(WEAPONS, rng.randint(1, 3)):
        person.weapons.append(
            Weapon(say(name), skill, rng.randint(3, 9), say("E|S") if letter == "S" else "P", ranges)
        )
    person.amps = [_amp(person, rng, *row) for row in rng.sample(AMPS[person.talent], rng.randint(2, 3))]
    person.traits = [
        Power(name, *_effect(person, rng, rng.choice((BONUS, REROLL)))) for name in some(ADVANTAGES, 1, 2)
    ]
    person.traits += [Power(name, *_effect(person, rng, PENALTY), flaw=True) for name in some(FLAWS, 1, 1)]
    if rng.random() < 0.3:  # a flaw with no figure to give it away
        person.traits[-1].words, person.traits[-1].effect = say(rng.choice(QUIRKS)), []
    person.knowledge, person.gear = some(KNOWLEDGE, 1, 1), some(GEAR, 2, 4)
    person.contacts = [(name, say(rng.choice(TRADES))) for name in some(CONTACTS, 1, 2)]
    person.cues, person.keywords = some(CUES, 1, 3), some(KEYWORDS, 2, 3)
    return person
