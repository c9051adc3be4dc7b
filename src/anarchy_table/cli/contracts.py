"""anarchy contract."""

import sys
from collections.abc import Iterable, Iterator
from functools import partial

import click

from ..formats.bundled import library
from ..formats.contracts.archives import MAX_ARCHIVE_BYTES
from ..formats.contracts.contract_file import BadContract, contract_yaml
from ..formats.contracts.outline import Outline
from ..formats.scenarios import Said
from ..formats.scenarios.files import read_any
from ..formats.scenarios.markdown import contract_markdown
from ..formats.sheets.sheet_file import remark_text
from ..table.model.contracts import CastMember
from ..text import tell, translate
from .common import FileProblem, Run, json_option, reading


class _Faults(FileProblem):
    """A terminal has room for all of them."""

    def __init__(self, path: str, problem: BadContract) -> None:
        super().__init__(path, problem)
        self.remarks = problem.remarks

    def explain(self, lang: str) -> str:
        faults = (f"- {remark_text(lang, remark.in_language(lang))}" for remark in self.remarks)
        text = "\n".join((tell(lang, self.problem.note), *faults))
        return translate(lang, "error.in_file", path=self.path, text=text)


@click.command()
@click.argument("file", metavar="FILE")
@click.option("--yaml", "as_yaml", is_flag=True)
@click.option("--markdown", "as_markdown", is_flag=True)
@click.option("--offers", "with_offers", is_flag=True)
@json_option
@click.pass_obj
def contract_command(
    run: Run, /, file: str, as_yaml: bool, as_markdown: bool, with_offers: bool, as_json: bool
) -> None:
    templates = library.templates(run.lang)
    with reading(file) as source:
        try:
            read = partial(read_any, source.read(MAX_ARCHIVE_BYTES + 1), file, run.lang, templates)
            scenario, _ = read()
            if with_offers and scenario.offers:
                scenario, _ = read(Said(accepted=frozenset(offer.id for offer in scenario.offers)))
        except BadContract as problem:
            raise _Faults(file, problem) from None
    contract, warnings = scenario.contract, scenario.warnings_in(run.lang)
    for offer in () if with_offers else scenario.offers:
        what = tell(run.lang, offer.label)
        warnings.append(run.translate("scenario.not_taken", line=offer.line + 1, what=what))
    if as_json:
        scenes = [scene.name for scene in contract.scenes]
        run.write_json({"name": contract.name, "scenes": scenes, "warnings": warnings})
    elif as_yaml or as_markdown:
        text = contract_yaml(contract) if as_yaml else contract_markdown(contract, run.lang)
        sys.stdout.buffer.write(text.encode())
        for warning in warnings:
            run.write(f"! {warning}", error=True)
    else:
        run.write(*_lines(run, Outline(run.lang, contract, templates)))
        if warnings:
            run.write("", *(f"! {warning}" for warning in warnings))


def _with(name: str, remarks: Iterable[str]) -> str:
    said = ", ".join(remarks)
    return " ".join((f"{name} ({said})" if said else name).split())


def _lines(run: Run, outline: Outline) -> Iterator[str]:
    contract = outline.contract

    def karma(amount: int) -> list[str]:
        return [f"{amount} Karma"] if amount else []

    def person(member: CastMember) -> str:
        return _with(outline.name(member), outline.remarks(member))

    yield contract.name
    yield from (f"  {line}".rstrip() for line in contract.pitch.splitlines())
    unsaid = contract.reward.unsaid_nuyen
    nuyen = translate(outline.lang, "money.each", n=unsaid) if unsaid else ""
    reward = ", ".join(
        filter(None, (*karma(contract.reward.karma), nuyen, *contract.reward.text.splitlines()))
    )
    sections = {
        "objectives": [
            _with(goal.text, (*karma(goal.karma), *outline.hidden(goal.hidden)))
            for goal in contract.objectives
        ],
        "reward": [reward] if reward else [],
        "cast": list(map(person, contract.cast)),
    }
    for heading, lines in sections.items():
        if lines:
            yield from ("", run.translate(f"contract_file.heading.{heading}"))
            yield from (f"  {line}" for line in lines)
    for place, scene in enumerate(contract.scenes, 1):
        yield from ("", f"{place}. {scene.name}")
        sections = {
            "cast": list(map(person, outline.cast(scene))),
            "hosts": [_with(host.name, outline.host(host)) for host in scene.hosts],
            "counters": [_with(counter.name, outline.counter(counter)) for counter in scene.counters],
            "handouts": [handout.title for handout in scene.handouts],
        }
        for heading, items in sections.items():
            if items:
                title = run.translate(f"contract_file.heading.{heading}")
                yield "  " + run.translate("log.about", who=title, text=", ".join(items))
        if scene.places:
            yield "  " + run.translate("contract_places.editor.title")
        for name, remarks in outline.places(scene):
            yield "    " + " ".join(" · ".join((name, *remarks)).split())
