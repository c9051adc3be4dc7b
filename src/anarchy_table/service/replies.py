"""Failures and actors as the API and scripts report them."""

from typing import Any

from ..formats.actor_files import explain
from ..rules.errors import Problem

_ACTOR_FIELDS = (
    *("name", "kind", "health", "player", "status", "physical_damage", "stun_damage", "matrix_damage"),
    *("armor_left", "edge_left", "anarchy", "scene_anarchy", "karma", "surveillance", "connection"),
)


def actors(view: dict[str, Any]) -> dict[str, Any]:
    return {
        id: {name: seen[name] for name in _ACTOR_FIELDS if name in seen}
        for id, seen in view["actors"].items()
    }


def failure(lang: str, problem: Problem) -> dict[str, Any]:
    rule = {"rule": problem.note.rule} if problem.note.rule else {}
    return {"ok": False, "error": problem.error, **rule, "message": explain(lang, problem)}
