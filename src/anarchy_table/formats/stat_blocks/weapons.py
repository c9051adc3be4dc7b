"""A weapon on one typed line: “Pistolet lourd 6P OK −2 –”."""

import re
from dataclasses import dataclass

from ...rules.damage_code import Damage, parse_damage
from ...rules.notes import Note, note
from ...rules.sheet import RANGES, Ranges, Weapon
from ...rules.skills import DEFENSES, Defense, Skill
from ..bundled import catalogue
from ..sheets.doubts import Ask
from .letters import groups, is_quoted, normalized, trimmed, whole
from .names import DAMAGE, SKILL, TAG
from .row_parts import ALONE, Around, Read, name_and_rest, one_line, read_rest, text_of, unread_notes

# A word of a weapon's name, and the catalogue's weapon that it is most like. The first that fits wins.
_LIKE = {
    "Launcher": r"lance-?(?:grenades?|roquettes?|missiles?)|lanceur|launcher|canon(?! (?:scie|court|long))"
    r"|cannon|bazooka",
    "Machine pistol": r"pistolet[ -]mitrailleur|machine pistol",
    "Submachine gun": r"mitraillette|sub-?machine(?: ?gun)?|smg|ingram|uzi",
    "Machine gun": r"mitrailleuse|machine ?gun|minigun|[lmh]mg|gatling",
    "Sniper rifle": r"precision|sniper",
    "Shotgun": r"pompe|canon scie|shotgun|defiance|mossberg",
    "Assault rifle": r"fusil|rifle|carabine|carbine|ak-? ?9\d|ares alpha",
    "Taser": r"taser",
    "Heavy pistol": r"pistolet|pistol|revolver|handgun|flingue|gun|predator|colt|ruger|browning"
    r"|beretta|fichetti|hold-?out|derringer|roomsweeper|manhunter|warhawk",
    "Grenade": r"grenade",
    "Crossbow": r"arbalete|crossbow",
    "Bow": r"arc|bow",
    "Thrown weapon": r"de jet|de lancer|throwing|thrown|shuriken",
    "Knife": r"couteau|knife|knives|dague|dagger|poignard|lame|blade|epee|sword|katana|sabre|machette|machete"
    r"|hache|axe|batte|bat|matraque|club|baton|staff|masse|marteau|hammer|chaine|chain|fouet|whip|griffe|claw"
    r"|croc|fang|morsure|bite|poing|fist|knuckle|eperon|spur|gant|glove|mains nues|unarmed"
    r"|hachoir|hachette|hatchet|cleaver|tomahawk|gourdin|massue|mace|cudgel|canne|cane|spear|hallebarde|rapiere"
    r"|rapier|rasoir|razor|scalpel|surin|barre|crowbar|pied-de-biche|tronconneuse|chainsaw|tonfa|nunchaku"
    r"|lance(?![ -]\w)|corne|horn|serre|talon|tusk",
}
_LIKENESSES = {name: re.compile(rf"\b(?:{words})s?\b") for name, words in _LIKE.items()}
BAND = r"(?:ok|[+-] ?\d(?![.,]?\d)(?! ?(?:des?|d6?|die|dice)\b)|0|-{1,2}|x|non|no|n/?a)(?![\w'])"
_BETWEEN = r"(?: ?[/|,;] ?| )"
_BANDS = re.compile(
    rf"[ ,;:|]*(?:(?:portees?|ranges?) ?:? ?)?(?P<open>[(\[] ?)?(?P<a>{BAND})"
    rf"(?:{_BETWEEN}(?P<b>{BAND}))?(?:{_BETWEEN}(?P<c>{BAND}))?(?(open) ?[)\]])"
)
BAND_NAMES = (
    r"courte|short|close|contact|c",
    r"interm(?:ediaire|ediate)?\.?|moyenne|medium|near|[imn]",
    r"longue|long|far|[lf]",
)
_NAMED_BAND = re.compile(
    rf"(?:(?:portees?|ranges?) ?:? )?(?:{'|'.join(f'({names})' for names in BAND_NAMES)}) ?[:=]? "
    rf"({BAND}) ?/? ?"
)
_NAMED_BANDS = re.compile(rf"(?:[ ,;|•·]{{0,3}}{_NAMED_BAND.pattern}){{2,3}}")
_DAMAGE_WORD = re.compile(r"(?:\b(?:dommages?|degats?|vd|damage|dam|dv)(?: de| of| ?[:=])? ?)?$")
# The headings over a table of weapons.
COLUMNS = re.compile(
    r"(?=.*\b(?:dommages|degats|damage|dam|dv|vd)\b)(?:(?:dommages|degats|damage|dam|dv|vd|portees?"
    r"|ranges?|nom|name"
    r"|courte|interm(?:ediaire|ediate)?|int|moyenne|moy|longue|close|short|near|medium|far"
    r"|long)\b[ .:/|()]{0,3}){1,9}"
)
_MELEE_SKILLS: tuple[Skill, ...] = ("close_combat",)
_SHOOTING: tuple[Skill, ...] = ("firearms", "heavy_weapons", "projectile_weapons")
_USUAL = {"firearms": "Heavy pistol", "heavy_weapons": "Machine gun", "projectile_weapons": "Crossbow"}
_MELEE = re.compile(r"(?:au )?contact|melee")
_RESISTED = re.compile(rf"(?:contre|against|vs\.?) (?P<tag>{TAG.pattern})")


@dataclass
class _Details:
    skill: Skill | None = None
    ranges: Ranges | None = None
    magical: bool = False
    defense: Defense = "defense"

    def take(self, piece: str) -> bool:
        low = normalized(piece)
        resisted = _RESISTED.fullmatch(low)
        defense = next((name for name in DEFENSES if resisted and name == TAG[resisted["tag"]]), None)
        if skill := SKILL.find(piece):
            self.skill = skill
        elif low in ("magique", "magical", "magic"):
            self.magical = True
        elif defense:
            self.defense = defense
        elif _MELEE.fullmatch(low):
            self.ranges = (0, None, None)
        elif (bands := _BANDS.fullmatch(low)) and bands["b"] and not self.ranges:
            self.ranges = _ranges(bands)
        elif low and not _NAMED_BAND.sub("", low):
            ranges = list(self.ranges or (None, None, None))
            for named in _NAMED_BAND.finditer(low):
                place = next(place for place in range(len(RANGES)) if named[place + 1])
                ranges[place] = _band(named[len(RANGES) + 1])
            self.ranges = (ranges[0], ranges[1], ranges[2])
        else:
            return False
        return True


def only_figures(text: str) -> bool:
    """Whether it gives a weapon's ranges or skill, and names none."""
    return _Details().take(text.strip(" ."))


def from_damage(text: str) -> str:
    """A line that starts with a weapon's damage, without its label. Nothing for any other."""
    low = normalized(text)
    found = DAMAGE.search(low)
    return text[found.start() :] if found and _DAMAGE_WORD.fullmatch(low[: found.start()]) else ""


def _band(word: str | None) -> int | None:
    return 0 if word == "ok" else whole(word) if word and word[-1].isdigit() else None


def _ranges(bands: re.Match[str]) -> Ranges:
    return _band(bands["a"]), _band(bands["b"]), _band(bands["c"])


def like(name: str) -> Weapon | None:
    """The catalogue's weapon of this name, or else of this sort."""
    low = normalized(name)
    sort = next((sort for sort, words in _LIKENESSES.items() if words.search(low)), "")
    found = catalogue.find("weapons", name) or catalogue.find("weapons", sort)
    return found if isinstance(found, Weapon) else None


def _is_sort(remark: str, named: bool) -> bool:
    """When the name gives a sort too, the remark must be nothing else: “lame rétractable” is an accessory."""
    if named:
        return any(words.fullmatch(normalized(remark)) for words in _LIKENESSES.values())
    return len(remark.split()) <= 3 and like(remark) is not None


def _possible_skills(damage: Damage, ranges: Ranges | None) -> tuple[Skill, ...]:
    """The likeliest first. Only what is swung or thrown adds an attribute to its damage."""
    if ranges is None:
        return _MELEE_SKILLS if damage.attribute else (*_MELEE_SKILLS, *_SHOOTING)
    if ranges[1:] == (None, None):
        return _MELEE_SKILLS
    return ("projectile_weapons",) if damage.attribute else _SHOOTING


def skill_for(
    name: str, damage: Damage, ranges: Ranges | None, around: Around, ask: Ask
) -> tuple[Skill, list[Note]]:
    """By its name, its figures, or its owner's one skill that fits. Else the likeliest, and a doubt."""
    if model := like(name):
        return model.skill, []
    possible = _possible_skills(damage, ranges)
    if len(possible) == 1:
        return possible[0], []
    trained = [skill for skill in possible if skill in (around.skills or ())]
    # Where its owner has none of the shooting skills, they all roll the same dice.
    if ranges and around.skills is not None and trained in ([], [possible[0]]):
        skill = (trained or possible)[0]
        return skill, [note("sheet.skill_guessed", name=name, skill=skill)]
    choices = {str(skill): note(f"label.skill.{skill}") for skill in possible}
    answer = ask("weapon", name, note("ask.weapon_skill", name=name), choices)
    return next((skill for skill in possible if skill == answer), (trained or possible)[0]), []


def ranges_for(name: str, skill: Skill, sort: str = "") -> tuple[Ranges, list[Note]]:
    if skill in ("close_combat", "astral_combat"):
        return (0, None, None), []
    model = like(sort or name) or like(_USUAL.get(skill, ""))
    ranges = model.ranges if model else (0, None, None)
    return ranges, [note("typed.ranges_unsaid", name=name, ranges=ranges_code(ranges))]


def ranges_code(ranges: Ranges) -> str:
    return "/".join(
        "x" if dice is None else f"{dice:+}".replace("-", "−") if dice else "0" for dice in ranges
    )


def damage_in(line: str) -> re.Match[str] | None:
    """A weapon's damage code, which a name in quotes is not."""
    spans = groups(line)
    start = spans[0][1] if spans and is_quoted(line[: spans[0][1]]) else 1
    return DAMAGE.search(normalized(line), start)


def end_of_figures(line: str, damage: re.Match[str]) -> int:
    bands = _BANDS.match(normalized(line), damage.end())
    return bands.end() if bands else damage.end()


def read_weapon(line: str, skill: Skill | None = None, around: Around = ALONE) -> Read[Weapon]:
    """`skill` is the one to take when the line names none."""
    line = one_line(line)
    details, doubts = _Details(), around.doubts()
    warnings: list[Note] = []
    damage, before = None, ""
    if found := damage_in(line):
        damage, start, end = parse_damage(found[0]), found.start(), found.end()
        bands = _BANDS.match(normalized(line), end)
        # One figure alone is more likely the start of a remark: “6P, +1 die”, “6P - loud”.
        if bands and (bands["b"] or bands["a"] == "ok"):
            details.ranges, end = _ranges(bands), bands.end()
        elif named := _NAMED_BANDS.match(normalized(line), end):
            for band in _NAMED_BAND.finditer(named[0]):
                details.take(band[0])
            end = named.end()
        lead = _DAMAGE_WORD.search(normalized(line[:start]))
        before = line[: lead.start() if lead else start].rstrip()
        line = f"{before}; {line[end:]}"
    name, rest = name_and_rest(line)
    understood = read_rest(trimmed(rest), details.take)
    if not name:
        return Read(None, (note("typed.no_name"),))
    if damage is None:
        known = catalogue.find("weapons", name)
        if not isinstance(known, Weapon):
            return Read(None, (note("typed.no_damage", name=name),), (line,))
        damage, details.ranges = known.damage, details.ranges or known.ranges
        warnings.append(note("typed.from_catalogue", name=name))
    skill = details.skill or skill
    # “Korvax T9 (mitrailleuse)”: a few words that say its sort count for more than its name.
    remarks = [before, *(line[start:end] for start, end in groups(line))]
    beside = (piece for piece in understood.unread if any(piece in remark for remark in remarks))
    sorts = (piece for piece in beside if _is_sort(piece, bool(like(name))))
    sort = name if catalogue.find("weapons", name) else next(sorts, name)
    if skill is None:
        skill, guessed = skill_for(sort, damage, details.ranges, around, doubts.ask)
        warnings += guessed
    ranges, unsaid = (details.ranges, []) if details.ranges else ranges_for(name, skill, sort)
    weapon = Weapon(
        name, skill, damage, ranges, understood.effects, details.magical, details.defense, text_of(understood)
    )
    return Read(
        weapon, (*warnings, *unsaid, *unread_notes(name, understood)), understood.unread, doubts.asked
    )
