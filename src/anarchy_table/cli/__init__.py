"""The anarchy command. Only the subcommand that runs is imported, so that `roll` starts at once."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

import click

from ..rules.errors import Invalid, Problem
from ..text import DEFAULT_LANGUAGE, LANGUAGES, tell, translate
from .common import FileProblem, Run

# Each subcommand, and the module that defines it.
COMMANDS = {
    "serve": "serving",
    "open": "opening",
    "roll": "dice",
    "odds": "dice",
    "rules": "rules",
    "play": "play",
    "sheet": "sheets",
    "contract": "contracts",
    "job": "jobs",
    "forecast": "sheets",
    "export": "data",
    "import": "data",
    "restore": "data",
}
BAD_INPUT = 2


def locale_language() -> str:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if name is None and sys.platform == "win32":
        import locale

        name = locale.getlocale()[0]
    return "en" if (name or "").lower().startswith("en") else DEFAULT_LANGUAGE


def take_language(args: list[str]) -> str | None:
    """Find the language first: the help and errors need it before anything is parsed."""
    for place, arg in enumerate(args):
        if arg == "--lang" or arg.startswith("--lang="):
            del args[place]
            return arg.partition("=")[2] or (args.pop(place) if place < len(args) else "")
    return None


def main(argv: Sequence[str] | None = None) -> None:
    args = list(sys.argv[1:] if argv is None else argv)
    asked = take_language(args)
    lang = asked if asked in LANGUAGES and asked else locale_language()
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            # Windows writes to a file or a pipe in a code page that has neither − nor →.
            reconfigure(errors="replace", encoding=None if stream.isatty() else "utf-8")
    try:
        if asked not in (None, *LANGUAGES):
            raise Invalid("error.not_one_of", field="--lang", value=asked, choices=", ".join(LANGUAGES))
        _dispatch(args, lang)
    except FileProblem as failure:
        _fail(lang, failure.explain(lang))
    except Problem as problem:
        _fail(lang, tell(lang, problem.note))
    except click.UsageError as error:
        _fail(lang, _usage_message(lang, error, args))
    except (click.Abort, KeyboardInterrupt):
        sys.exit(130)


def _dispatch(args: list[str], lang: str) -> None:
    if args[:1] in (["--help"], ["-h"]):
        listed = (f"  {name:<10}{translate(lang, f'cli.{name}.summary')}" for name in COMMANDS)
        click.echo(translate(lang, "cli.help", commands="\n".join(listed)))
        return
    if args == ["--version"]:
        from importlib.metadata import version

        click.echo(f"anarchy-table {version('anarchy-table')}")
        return
    name = args.pop(0) if args and not args[0].startswith("-") else "serve"
    if name not in COMMANDS:
        raise Invalid("error.not_one_of", field="anarchy", value=name, choices=", ".join(COMMANDS))
    command: click.Command = getattr(import_module(f".{COMMANDS[name]}", __name__), f"{name}_command")
    if "--help" in args or "-h" in args:
        click.echo(_help(lang, name, command))
    else:
        command.main(args, f"anarchy {name}", standalone_mode=False, obj=Run(lang))


def _help(lang: str, name: str, command: click.Command) -> str:
    lines = [translate(lang, f"cli.{name}.summary"), "", translate(lang, f"cli.{name}.examples"), ""]
    for option in command.params:
        if isinstance(option, click.Option):
            flag = option.opts[0] + ("" if option.is_flag else f" {option.metavar or 'N'}")
            lines.append(f"  {flag:<26}{translate(lang, f'cli.option.{option.name}')}")
    return "\n".join((*lines, f"  {'--lang fr|en':<26}{translate(lang, 'cli.option.lang')}"))


def _usage_message(lang: str, error: click.UsageError, args: list[str]) -> str:
    if isinstance(error, click.NoSuchOption) and error.option_name[1:2].isdigit():
        value = next(arg for arg in args if arg.startswith(error.option_name))
        return translate(lang, "error.too_small", field="DICE", value=value, low=0)
    if isinstance(error, click.NoSuchOption):
        return translate(lang, "cli.no_such_option", name=error.option_name)
    if isinstance(error, click.MissingParameter) and error.param:
        return translate(
            lang,
            "cli.missing",
            name=error.param.metavar if isinstance(error.param, click.Argument) else error.param.opts[0],
        )
    if isinstance(error, click.BadOptionUsage):
        return translate(lang, "cli.bad_option", name=error.option_name)
    return translate(lang, "cli.bad_usage", args=" ".join(args))


def _fail(lang: str, message: str) -> NoReturn:
    Run(lang).write(message, error=True)
    sys.exit(BAD_INPUT)
