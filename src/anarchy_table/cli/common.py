"""What the subcommands share: output, numbers on the command line, and reading files."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from ..rules.dice import MAX_DICE
from ..rules.errors import Invalid, Problem
from ..rules.notes import without_controls
from ..text import translate

json_option = click.option("--json", "as_json", is_flag=True)


class Run:
    def __init__(self, lang: str) -> None:
        self.lang = lang

    def translate(self, key: str, /, **values: Any) -> str:
        return translate(self.lang, key, **values)

    def write(self, *lines: str, error: bool = False) -> None:
        # A name from a file must never reach the terminal as an escape sequence.
        click.echo(without_controls("\n".join(lines)), err=error)

    def write_json(self, value: object) -> None:
        import json

        click.echo(json.dumps(value, indent=2))


class Whole(click.ParamType):  # type: ignore[type-arg]
    name = "integer"

    def __init__(self, high: int = MAX_DICE, low: int = 0) -> None:
        self.low, self.high = low, high

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        text = str(value).replace("−", "-")
        if not re.fullmatch(r"[+-]?[0-9]{1,30}", text) or not self.low <= int(text) <= self.high:
            name = (param.opts[0] if isinstance(param, click.Option) else param.metavar) if param else ""
            raise Invalid("error.out_of_range", name=name, value=text[:30], low=self.low, high=self.high)
        return int(text)


SEED = Whole(2**64, -(2**64))


class FileProblem(Exception):
    def __init__(self, path: str, problem: Problem) -> None:
        self.path, self.problem = path, problem

    def explain(self, lang: str) -> str:
        from ..formats.sheet_import.actor_files import explain

        return translate(lang, "error.in_file", path=self.path, text=explain(lang, self.problem))


@contextmanager
def reading(path: str) -> Iterator[Any]:
    """Open a file, and put its name on whatever goes wrong with it."""
    try:
        with open(path, "rb") as file:  # noqa: PTH123
            yield file
    except OSError as failure:
        raise FileProblem(path, Invalid("error.unreadable", cause=failure.strerror)) from None
    except Problem as problem:
        raise FileProblem(path, problem) from None


def bar(share: float, width: int = 30) -> str:
    return "█" * round(share * width) or ("▏" if share else "")
