"""The pictures that a contract names, and finding them among the files that came with it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import PureWindowsPath
from unicodedata import normalize

from ...rules.errors import Problem
from ...rules.notes import Note, note
from ...table.model.contracts import CastMember, Contract
from ..bundled import plans
from ..pictures import Picture, prepared
from ..pictures.sizes import Use
from ..sheets.shapes import shown
from .checks import members_of


def pictures_of(contract: Contract) -> list[str]:
    handouts = (handout for scene in contract.scenes for handout in scene.handouts)
    named = (
        *(member.picture for member in members_of(contract)),
        *(scene.picture for scene in contract.scenes),
        *(scene.plan for scene in contract.scenes),
        *(handout.picture for handout in handouts),
    )
    return list(dict.fromkeys(filter(None, named)))


def with_pictures(contract: Contract, new: Callable[[str], str]) -> Contract:
    """The same contract, with what `new` gives in place of each picture."""

    def member(one: CastMember) -> CastMember:
        return replace(one, picture=one.picture and new(one.picture))

    scenes = (
        replace(
            scene,
            picture=scene.picture and new(scene.picture),
            plan=scene.plan and new(scene.plan),
            cast=tuple(one if isinstance(one, str) else member(one) for one in scene.cast),
            handouts=tuple(replace(one, picture=one.picture and new(one.picture)) for one in scene.handouts),
        )
        for scene in contract.scenes
    )
    return replace(contract, cast=tuple(map(member, contract.cast)), scenes=tuple(scenes))


def file_names(paths: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(shown(PureWindowsPath(path).name or path) for path in paths))


def _parts(path: str) -> tuple[str, ...]:
    """Systems differ on slashes, on case, and on how an accent is written."""
    return PureWindowsPath(normalize("NFC", path).casefold()).parts


def _matching(name: str, paths: Iterable[str]) -> list[str]:
    """The file at this path, or else those of this name in any folder."""
    wanted, known = _parts(name), {path: _parts(path) for path in paths}
    if name in known:
        return [name]
    exact = [path for path, parts in known.items() if parts == wanted]
    return exact or [path for path, parts in known.items() if parts[-1:] == wanted[-1:]]


def _uses(contract: Contract) -> dict[str, Use]:
    """Each picture's most demanding use. What is neither a portrait nor a backdrop is there to be read."""
    bare = tuple(replace(scene, picture="", cast=()) for scene in contract.scenes)
    uses: dict[str, Use] = dict.fromkeys(pictures_of(replace(contract, cast=(), scenes=bare)), "handout")
    for scene in contract.scenes:
        uses.setdefault(scene.picture, "backdrop")
    for member in members_of(contract):
        uses.setdefault(member.picture, "portrait")
    return uses


def gathered(contract: Contract, files: Mapping[str, bytes]) -> tuple[dict[str, Picture], list[Note]]:
    """By the name that the contract gives each. One that is missing or unreadable is only a warning."""
    found: dict[str, Picture] = {}
    warnings, missing, unused = [], [], dict.fromkeys(files)
    uses = _uses(contract)
    read: dict[tuple[str, Use], Picture] = {}
    for name in pictures_of(contract):
        paths = _matching(name, files)
        for path in paths:
            unused.pop(path, None)
        if not paths:
            missing += [] if name in plans.names() else [name]
        elif len(paths) > 1:
            warnings.append(
                note("picture.zip.ambiguous", name=shown(name), paths=", ".join(map(shown, paths)))
            )
        else:
            try:
                path, use = paths[0], uses[name]
                found[name] = read[path, use] = read.get((path, use)) or prepared(files[path], use=use)
            except Problem as problem:
                why = problem.note
                warnings.append(note("picture.zip.unread", name=shown(name), why=why.key, **why.values))
    if missing:
        warnings.append(note("picture.zip.missing", names=file_names(missing)))
    if unused:
        warnings.append(note("picture.zip.unused", names=file_names(unused)))
    return found, warnings
