"""A weapon on one typed line: “Pistolet lourd 6P OK −2 –”."""

import re
from dataclasses import dataclass

from ...rules.damage_code import Damage, parse_damage
from ...rules.notes import Note, note
from ...rules.sheet import RANGES, Ranges, Weapon
from ...rules.skills import DEFENSES, Defense, Skill
from ..bundled import catalogue
from .letters import groups, is_quoted, normalized, trimmed, whole
from .names import DAMAGE, SKILL, TAG
from .row_parts import Read, name_and_rest, one_line, read_rest, text_of, unread_notes

# A word of a weapon's name, and the catalogue's weapon that it is most like. The first that fits wins.
_LIKE = {
    "Launcher": r"lance-?(?:grenades?|roquettes?|missiles?)|lanceur|launcher|canon|cannon",
    "Machine pistol": r"pistolet[ -]mitrailleur|machine pistol",
    "Submachine gun": r"mitraillette|submachine|smg|ingram|uzi",
    "Machine gun": r"mitrailleuse|machine gun|minigun",
    "Sniper rifle": r"precision|sniper",
    "Shotgun": r"pompe|shotgun|defiance|mossberg",
    "Assault rifle": r"fusil|rifle|carabine|carbine|ak-? ?9\d|ares alpha",
    "Taser": r"taser",
    "Heavy pistol": r"pistolet|pistol|revolver|handgun|flingue|gun|predator|colt|ruger|browning"
    r"|beretta|fichetti",
    "Grenade": r"grenade",
    "Crossbow": r"arbalete|crossbow",
    "Bow": r"arc|bow",
    "Thrown weapon": r"de jet|de lancer|throwing|thrown|shuriken",
    "Knife": r"couteau|knife|knives|dague|dagger|poignard|lame|blade|epee|sword|katana|sabre|machette|machete"
    r"|hache|axe|batte|bat|matraque|club|baton|staff|masse|marteau|hammer|chaine|chain|fouet|whip|griffe|claw"
    r"|croc|fang|morsure|bite|poing|fist|knuckle|eperon|spur|gant|glove|mains nues|unarmed",
}
_LIKENESSES = {name: re.compile(rf"\b(?:{words})s?\b") for name, words in _LIKE.items()}
BAND = r"(?:ok|[+-] ?\d(?![.,]?\d)(?! ?(?:des?|d6?|die|dice)\b)|0|-{1,2}|x|non|no|n/?a)(?![\w'])"
_BETWEEN = r"(?: ?[/|,;] ?| )"
_BANDS = re.compile(
    rf"[ ,;:|]*(?:(?:portees?|ranges?) ?:? ?)?(?P<open>[(\[] ?)?(?P<a>{BAND})"
    rf"(?:{_BETWEEN}(?P<b>{BAND}))?(?:{_BETWEEN}(?P<c>{BAND}))?(?(open) ?[)\]])"
)
_BAND_NAMES = (
    r"courte|short|close|contact|c",
    r"interm(?:ediaire|ediate)?\.?|moyenne|medium|near|[im]",
    r"longue|long|far|l",
)
_NAMED_BAND = re.compile(
    rf"(?:(?:portees?|ranges?) ?:? )?(?:{'|'.join(f'({names})' for names in _BAND_NAMES)}) ?[:=]? "
    rf"({BAND}) ?/? ?"
)
_DAMAGE_WORD = re.compile(r"(?:\b(?:dommages?|degats?|vd|damage|dam|dv)(?: de| of| ?[:=])? ?)?$")
# The headings over a table of weapons.
COLUMNS = re.compile(
    r"(?=.*\b(?:dommages|degats|damage|dam|dv|vd)\b)(?:(?:dommages|degats|damage|dam|dv|vd|portees?"
    r"|ranges?|nom|name"
    r"|courte|interm(?:ediaire|ediate)?|int|moyenne|moy|longue|close|short|near|medium|far"
    r"|long)\b[ .:/|()]{0,3}){1,9}"
)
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


def skill_for(name: str, damage: Damage, ranges: Ranges | None) -> tuple[Skill, list[Note]]:
    if model := like(name):
        return model.skill, []
    reaches = ranges is not None and ranges[1:] != (None, None)
    skill: Skill = ("projectile_weapons" if damage.attribute else "firearms") if reaches else "close_combat"
    return skill, [note("sheet.skill_guessed", name=name, skill=skill)]


def ranges_for(name: str, skill: Skill) -> tuple[Ranges, list[Note]]:
    if skill in ("close_combat", "astral_combat"):
        return (0, None, None), []
    model = like(name)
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


def read_weapon(line: str, skill: Skill | None = None) -> Read[Weapon]:
    """`skill` is the one to take when the line names none."""
    line = one_line(line)
    details = _Details()
    warnings: list[Note] = []
    damage = None
    if found := damage_in(line):
        damage, start, end = parse_damage(found[0]), found.start(), found.end()
        bands = _BANDS.match(normalized(line), end)
        # One figure alone is more likely the start of a remark: “6P, +1 die”, “6P - loud”.
        if bands and (bands["b"] or bands["a"] == "ok"):
            details.ranges, end = _ranges(bands), bands.end()
        lead = _DAMAGE_WORD.search(normalized(line[:start]))
        line = f"{line[: lead.start() if lead else start].rstrip()}; {line[end:]}"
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
    if skill is None:
        skill, guessed = skill_for(name, damage, details.ranges)
        warnings += guessed
    ranges, unsaid = (details.ranges, []) if details.ranges else ranges_for(name, skill)
    weapon = Weapon(
        name, skill, damage, ranges, understood.effects, details.magical, details.defense, text_of(understood)
    )
    return Read(weapon, (*warnings, *unsaid, *unread_notes(name, understood)), understood.unread)
