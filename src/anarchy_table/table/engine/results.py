"""What a command answers. These names are public, and /openapi.json is made from them."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from ...rules.outcome import Quality, Verdict


class Result(TypedDict, total=False):
    """Each command gives only the fields that it has."""

    # A roll. What is blind or not yet rolled is None.
    dice: int | None
    complication_dice: int | None
    drain_dice: int | None
    hits: int | None
    faces: list[int]
    typed: bool
    complication: bool
    exploit: bool
    drain: int
    against_dice: int | None
    against_hits: int | None
    threshold: int | None
    net_hits: int | None
    success: bool | None
    verdict: Verdict | None
    quality: Quality | None
    targets: "dict[str, Result]"
    attacks: "dict[str, Result]"
    tests: "dict[str, Result]"
    skipped: list[str]
    # An action that is still open.
    action: str
    revision: int
    # What the command made or found.
    id: str
    ids: list[str]
    calls: dict[str, str]
    request: str
    scenes: list[str]
    places: list[str]
    cast: dict[str, str]
    karma: int
    nuyen: int
    sustained: str
    marks: int
    surveillance: int
    value: int
    price: int
    purchase: int
    undone: str
    redone: str


class Reply(Result):
    """The answer to a command that succeeded."""

    ok: Literal[True]
    entry: NotRequired[str]
