"""Every spelling that a sheet's keys and values may take, in French and English."""

from collections.abc import Iterable, Mapping
from functools import cache, cached_property

from ...rules.names import fold
from ...table.engine.spelling import nearest
from ...text import catalog

# Beyond its id and its labels in the catalogues, each name also answers to these.
_SPELLINGS = {
    "name": "nom",
    "kind": "genre, categorie, sorte, nature, type",
    "attributes": "attributs, caracteristiques",
    "metatype": "race",
    "talent": "capacite, don",
    "level": "niveau, niveau de jeu",
    "skills": "competences",
    "specializations": "specialisations, specialisation, specialization",
    "skill_attributes": "attributs de competences",
    "player": "joueur, joueuse, pj, pc",
    "uses": "usages, utilisations, quantite, doses, quantity",
    "attribute_maximum": "maximum, maximum d attribut",
    "shares_points": "partage ses points",
    "knowledge": "connaissances, knowledge skills",
    "armor": "armure, armour",
    "weapons": "armes",
    "amps": "atouts, shadow amps",
    "traits": "qualities",
    "advantages": "avantages",
    "flaws": "defauts",
    "cyberdeck": "deck",
    "gear": "equipement, equipements, materiel, equipment",
    "keywords": "mots cles, mots clefs, tags",
    "dispositions": "comportements",
    "cues": "repliques",
    "description": "notes, historique, background",
    "ledger": "registre",
    "adversary": "adversaire, adversite",
    "tier": "rang, puissance",
    "firewall": "pare feu",
    "monitor": "moniteur, moniteur de condition",
    "autopilot": "autopilote",
    "plating": "blindage",
    "mobility": "mobilite",
    "skill": "competence",
    "damage": "dommages, degats, vd",
    "ranges": "portees, portee, range",
    "effects": "effets, effet, effect",
    "magical": "magique",
    "defense": "defence",
    "text": "texte, description, note, notes",
    "spell": "sort",
    "provides": "fournit",
    "grade": "gamme",
    "active": "actif",
    "flaw": "defaut",
    "programs": "programmes",
    "dice": "des",
    "rerolls": "relances, relance, reroll",
    "forced_rerolls": "relances forcees",
    "opponent_dice": "des adverses",
    "opponent_rerolls": "relances adverses",
    "complication_dice": "des de complication",
    "armor_damage": "dommages a l armure, armour damage",
    "applies_to": "s applique a, applique a, sur, pour",
    "except_for": "sauf",
    "when": "quand, si, condition",
    "damage_reduction": "reduction de dommages, reduction des dommages, reduction de degats, reduction",
    "matrix_damage_reduction": "reduction de dommages matriciels",
    "ignore_wounds": "ignore blessures, ignorer blessures, ignore les blessures, blessures ignorees",
    "extra_actions": "actions supplementaires, actions en plus",
    "scene_anarchy": "anarchy de scene, anarchy par scene",
    "physical_monitor": "moniteur physique",
    "stun_monitor": "moniteur etourdissant",
    "matrix_monitor": "moniteur matriciel",
    "human": "humaine",
    "dwarf": "naine",
    "ork": "orke, orque, orc",
    "troll": "trolle",
    "mundane": "profane, aucun, none",
    "awakened": "eveillee",
    "emerged": "emergee",
    "minor": "mineure",
    "normal": "normale",
    "major": "majeure",
    "vehicle": "véhicule, drone",
    "count": "nombre",
    "other": "special",
    "direct": "directe",
    "indirect": "indirecte",
    "physical": "physique",
    "healing": "soin",
    "catch": "attraper, attraper un objet au vol",
    "remember": "memoire, memory, se souvenir d un detail",
    "lift": "soulever un objet lourd",
    "control_rig": "ccv",
    "intermediate": "moyenne, medium",
}


class Vocabulary:
    """A closed set of ids, found by any of their spellings. `spelt` replaces those that a sheet uses."""

    def __init__(self, ids: Iterable[str], *families: str, spelt: Mapping[str, str] = _SPELLINGS) -> None:
        self.ids = tuple(ids)
        self._spelt = tuple(spelt.get(id, "") for id in self.ids)
        self._families = families

    @cached_property
    def _spellings(self) -> dict[str, tuple[str, str]]:
        return _index(self.ids, self._families, self._spelt)

    def find(self, word: object) -> str | None:
        spellings = self._spellings
        found = spellings.get(str(word)) or spellings.get(_squeezed(str(word)))
        return found[0] if found else None

    def nearest(self, word: object) -> str | None:
        """In the language that the writer seemed to be using."""
        closest = nearest(_squeezed(str(word)[:80]), self._spellings)
        return self._spellings[closest][1] if closest else None

    def words(self, lang: str) -> list[str]:
        """One spelling of each id, in this language."""
        labels = catalog("label")

        def word(id: str, others: str) -> str:
            keys = (f"label.{family}.{id}" for family in self._families)
            spelt = (others or id).split(", ")[0] if lang == "fr" else id
            return next((labels[key][lang] for key in keys if key in labels), spelt)

        return list(map(word, self.ids, self._spelt))


def _squeezed(word: str) -> str:
    return fold(word).replace(" ", "")


@cache
def _index(
    ids: tuple[str, ...], families: tuple[str, ...], spelt: tuple[str, ...]
) -> dict[str, tuple[str, str]]:
    labels = catalog("label")
    found = {_squeezed(id): (id, id) for id in ids}
    for id, others in zip(ids, spelt, strict=True):
        spellings = [text for family in families for text in labels.get(f"label.{family}.{id}", {}).values()]
        for spelling in (*spellings, *filter(None, others.split(", "))):
            found.setdefault(_squeezed(spelling), (id, spelling))
    return found
