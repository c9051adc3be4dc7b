"""The entry point of the program to double-click: `anarchy open`, in a window that stays if it fails."""

import html
import io
import multiprocessing
import sys
import tempfile
import traceback
from collections.abc import Sequence
from contextlib import redirect_stderr, suppress
from pathlib import Path

from .. import cli
from ..text import LANGUAGES, translate
from . import desktop
from .common import Run

IN_WINDOW = "--in-window"  # given to the copy that runs in the terminal, so that it never opens another
CRASHED = 1
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> None:
    # A forecast's worker is this same program, and goes no further than here.
    multiprocessing.freeze_support()
    given = list(sys.argv[1:] if argv is None else argv)
    args = [arg for arg in given if arg != IN_WINDOW]
    asked = cli.take_language(args)
    lang = asked if asked and asked in LANGUAGES else desktop.system_language()
    language = ["--lang", lang if asked is None else asked]
    if args and (args[0] in ("--help", "-h", "--version") or not args[0].startswith("-")):
        cli.main([*args, *language])
        return
    command = ["open", *args, *language]
    if not desktop.lacks_window():
        status = _run_in_window(lang, command)
    elif IN_WINDOW not in given and desktop.start_in_terminal([*_this_program(), IN_WINDOW, *given]):
        status = 0
    else:
        status = _run_unseen(lang, command)
    sys.exit(status)


def _this_program() -> list[str]:
    frozen = getattr(sys, "frozen", False)
    return [sys.executable] if frozen else [sys.executable, "-m", "anarchy_table.cli.program"]


def _run(lang: str, command: list[str]) -> int:
    """Its exit status. Whatever went wrong is on standard error."""
    try:
        cli.main(command)
    except SystemExit as ending:
        return 0 if ending.code in (None, 0, INTERRUPTED) else cli.BAD_INPUT
    except Exception:
        Run(lang).write(traceback.format_exc(), translate(lang, "program.crashed"), error=True)
        return CRASHED
    return 0


def _run_in_window(lang: str, command: list[str]) -> int:
    status = _run(lang, command)
    if status and desktop.has_window():
        # The window closes with the program, and would take the reason with it.
        with suppress(OSError, KeyboardInterrupt):
            Run(lang).write("", translate(lang, "program.press_enter"), error=True)
            sys.stdin.readline()
    return status


def _run_unseen(lang: str, command: list[str]) -> int:
    """On a desktop with no terminal, the browser is the only window that can show a failure."""
    with redirect_stderr(io.StringIO()) as errors:
        status = _run(lang, command)
    print(errors.getvalue(), end="", file=sys.stderr)
    if status:
        with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".html", delete=False) as page:
            page.write(
                f'<!doctype html><html lang="{lang}"><meta charset="utf-8"><title>Anarchy Table</title>'
                f"<h1>{translate(lang, 'program.failed')}</h1>"
                f'<pre style="white-space: pre-wrap">{html.escape(errors.getvalue())}</pre>'
            )
        desktop.open_in_browser(Path(page.name).as_uri())
    return status


if __name__ == "__main__":
    main()
