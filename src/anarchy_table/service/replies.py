"""Failures as the API and scripts report them."""

from typing import Any

from ..formats.actor_files import explain
from ..rules.errors import Problem


def failure(lang: str, problem: Problem) -> dict[str, Any]:
    rule = {"rule": problem.note.rule} if problem.note.rule else {}
    return {"ok": False, "error": problem.error, **rule, "message": explain(lang, problem)}
