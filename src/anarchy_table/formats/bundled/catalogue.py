"""The amps, traits, weapons, gear and decks that a sheet can take by name."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal, get_args

from ...rules.advancement.amp_levels import Ladder
from ...rules.names import fold
from ...rules.sheet import Amp, Cyberdeck, Item, Trait, Weapon
from ...text import LANGUAGES
from ..sheets.sheet_file import AMP, DECK, ITEM, TRAIT, WEAPON, read_as
from . import bundle

Rows = Literal["amps", "traits", "weapons", "gear", "decks"]
ROWS: tuple[Rows, ...] = get_args(Rows)
Thing = Amp | Trait | Weapon | Item | Cyberdeck
_SHAPES = {"amps": AMP, "traits": TRAIT, "weapons": WEAPON, "gear": ITEM, "decks": DECK}
_OWN_KEYS = ("also", "like", "levels", "level_known")


@dataclass(frozen=True, slots=True)
class Entry:
    """One thing at one level."""

    id: str  # the same in both languages
    value: Thing
    level_known: bool  # if not, the level is only a starting value, for the player to correct
    search: str  # its names in both languages
    like: str  # other words that people look for it by


@dataclass(frozen=True, slots=True)
class _Listing:
    name: str
    other_names: tuple[str, ...]
    levels: tuple[Entry, ...]  # the lowest first
    graded: bool  # its row has `levels`


def _other_names(row: dict[str, Any]) -> list[str]:
    return [name.strip() for name in row.get("also", "").split(";") if name.strip()]


def _levels(row: dict[str, Any]) -> list[dict[str, Any]]:
    return [row | level for level in row.get("levels", [{}])]


def _plain(row: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in row.items() if key not in _OWN_KEYS}


@cache
def _listings(rows: Rows, lang: str) -> tuple[_Listing, ...]:
    written = {one: bundle.read("catalogue", one)[rows] for one in LANGUAGES}
    found = []
    for place, row in enumerate(written[lang]):
        twins = [written[one][place] for one in LANGUAGES]
        names = [name for twin in twins for name in (twin["name"], *_other_names(twin))]
        search = " · ".join(dict.fromkeys(names))
        stem = fold(written["en"][place]["name"]).replace(" ", "-")
        levels = tuple(
            Entry(
                f"{stem}-{level['level']}" if rows == "amps" else stem,
                read_as(_SHAPES[rows], _plain(level)),
                level.get("level_known", True),
                search,
                " ".join(twin.get("like", "") for twin in twins),
            )
            for level in _levels(row)
        )
        found.append(_Listing(row["name"], tuple(_other_names(row)), levels, "levels" in row))
    return tuple(found)


@cache
def _index(rows: Rows, first: str) -> dict[str, _Listing]:
    """A thing's own name wins over another's nickname, and the `first` language over the other."""
    languages = sorted(LANGUAGES, key=lambda lang: lang != first)
    listings = [listing for lang in languages for listing in _listings(rows, lang)]
    names = [(listing.name, listing) for listing in listings]
    names += [(name, listing) for listing in listings for name in listing.other_names]
    return {fold(name): listing for name, listing in reversed(names)}


def entries(rows: Rows, lang: str) -> list[Entry]:
    """Each thing, at each level that it has."""
    return [entry for listing in _listings(rows, lang) for entry in listing.levels]


def find(rows: Rows, name: str, level: int | None = None, *, lang: str = LANGUAGES[0]) -> Thing | None:
    """By any of its names, in that name's language, or in `lang` if both spell it alike.

    An amp comes at its lowest level unless one is asked for. At a level that is not listed, it has the
    effects of the nearest one that is.
    """
    listing = _index(rows, lang).get(fold(name))
    if listing is None:
        return None
    amps = tuple(entry.value for entry in listing.levels if isinstance(entry.value, Amp))
    # A copy, because a sheet tells two namesakes apart by identity.
    return replace(Ladder(amps).at(level) if amps else listing.levels[0].value)


def grades(name: str, lang: str = LANGUAGES[0]) -> tuple[Amp, ...]:
    """The amp of this name at each of its levels, if the catalogue says what its levels give."""
    listing = _index("amps", lang).get(fold(name))
    levels = listing.levels if listing and listing.graded else ()
    return tuple(entry.value for entry in levels if isinstance(entry.value, Amp))


def ladder(name: str, lang: str = LANGUAGES[0]) -> Ladder | None:
    """The same, as `karma.purchase` takes it."""
    amps = grades(name, lang)
    return Ladder(amps, _index("amps", lang)[fold(name)].levels[0].level_known) if amps else None


def uses(name: str) -> int:
    """How many come together, if this gear is used up."""
    found = find("gear", name)
    return found.uses if isinstance(found, Item) else 0


def as_written(lang: str) -> dict[str, list[dict[str, Any]]]:
    """Each thing at its lowest level, as a sheet file would hold it."""
    written = bundle.read("catalogue", lang)
    return {rows: [_plain(_levels(row)[0]) for row in written[rows]] for rows in ROWS}
