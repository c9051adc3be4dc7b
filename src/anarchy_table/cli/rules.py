"""anarchy rules."""

import textwrap

import click

from ..text.reference import search
from .common import Run, json_option


@click.command()
@click.argument("words", nargs=-1)
@json_option
@click.pass_obj
def rules_command(run: Run, /, words: tuple[str, ...], as_json: bool) -> None:
    found = search(run.lang, " ".join(words))
    if as_json:
        run.write_json(
            [{"id": r.id, "page": r.page, "title": r.title, "text": r.text(run.lang)} for r in found]
        )
        return
    for rule in found:
        page = f", {run.translate('reference.page', page=rule.page)}" if rule.page else ""
        body = (
            textwrap.fill(line, 100, initial_indent="  ", subsequent_indent="  ")
            for line in rule.text(run.lang).split("\n")
        )
        run.write(f"{rule.title} ({rule.id}{page})", *body, "")
    if not found:
        run.write(run.translate("cli.no_rule", words=" ".join(words)))
