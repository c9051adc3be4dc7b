"""anarchy sheet and anarchy forecast."""

import random
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import click

from ..formats.bundled import library
from ..formats.documents import MAX_BYTES
from ..formats.sheet_import.actor_files import explain, read_file
from ..formats.sheets.found import Found, Reading
from ..formats.sheets.sheet_file import to_yaml
from ..formats.stat_blocks.wording import effects_in_words, vehicle_in_words
from ..probability.forecast import DEFAULT_FIGHTS, MAX_FIGHTS, Fight, forecast
from ..rules.actor import Actor
from ..rules.errors import Invalid
from ..rules.ruleset import OPTIONS, SCREEN
from ..rules.sheet import Amp, Item
from ..table.views.card_text import blow_code
from ..table.views.offers import defenses, offers
from ..text import number, percent, tell, translate
from .common import SEED, FileProblem, Run, Whole, bar, json_option, reading


def _warnings(lang: str, found: Found) -> list[str]:
    """With the effects that a preview would offer."""
    offered = (
        translate(lang, "unknown.only_in_text", name=one.name, effects=effects_in_words(lang, one.effects))
        for one in found.suggestions
    )
    return [*found.warnings_in(lang), *offered]


def _read(file: str) -> Reading:
    path = Path(file)
    if path.is_dir() and (any(path.glob("*.ldb")) or (path / "CURRENT").exists()):
        raise FileProblem(file, Invalid("error.leveldb"))
    with reading(file) as source:
        return read_file(source.read(MAX_BYTES + 1), path.name)


@click.command()
@click.argument("file", metavar="FILE")
@click.option("--yaml", "as_yaml", is_flag=True)
@json_option
@click.pass_obj
def sheet_command(run: Run, /, file: str, as_yaml: bool, as_json: bool) -> None:
    read = _read(file)
    found = read.found
    for refused in read.refused:
        why = explain(run.lang, refused.problem)
        run.write(f"! {run.translate('typed.refused', name=refused.name, why=why)}", error=True)
    if as_json:
        run.write_json([_figures(run, one) for one in found])
    elif as_yaml:
        sys.stdout.buffer.write("---\n".join(to_yaml(one.sheet, player=one.player) for one in found).encode())
        for one in found:
            for warning in _warnings(run.lang, one):
                run.write(f"! {one.sheet.name}: {warning}", error=True)
    else:
        for one in found:
            run.write(*_described(run, one), "")


def _figures(run: Run, found: Found) -> dict[str, object]:
    actor = Actor("", found.sheet)
    return {
        "name": found.sheet.name,
        "kind": found.sheet.kind,
        "attributes": actor.known_attributes(),
        "monitors": {"physical": 0, "stun": 0, **actor.monitors},
        "armor": actor.armor,
        "essence": None if found.sheet.on_paper else actor.essence,
        "defense": next(iter(defenses(actor).values()), None),
        "warnings": _warnings(run.lang, found),
    }


def _described(run: Run, found: Found) -> Iterator[str]:
    sheet, lang = found.sheet, run.lang
    actor = Actor("", sheet)
    kinds = (
        (("metatype", sheet.metatype), ("talent", sheet.talent))
        if sheet.kind == "character"
        else (("kind", sheet.kind),)
    )
    keys = ["runners.paper.title"] if sheet.on_paper else [f"label.{family}.{id}" for family, id in kinds]
    yield f"{sheet.name} ({', '.join(map(run.translate, keys))})"
    yield "  " + "  ".join(
        f"{run.translate(f'label.short.{name}')} {actor.attribute(name)}" for name in sheet.attributes
    )
    figures = {f"label.monitor.{name}": float(size) for name, size in actor.monitors.items()}
    figures["label.monitor.armor"] = actor.armor
    figures |= {f"label.test.{name}": dice for name, dice in defenses(actor).items()}
    if not sheet.on_paper:
        figures["label.part.essence"] = actor.essence
    yield "  " + ", ".join(f"{run.translate(key)} {number(lang, value)}" for key, value in figures.items())
    for offer in offers(actor):
        if offer.section in ("weapons", "magic", "matrix", "skills"):
            damage = f" {blow_code(lang, offer.blow)}" if offer.blow else ""
            yield f"  {offer.dice:>3}  {tell(lang, offer.label)}{damage}"
    if names := [
        item.name for items in (sheet.amps, sheet.traits, sheet.gear, sheet.contacts) for item in items
    ]:
        yield f"  {', '.join((*names, *sheet.knowledge))}"
    rows: tuple[Amp | Item, ...] = (*found.sheet.amps, *found.sheet.gear)
    for row in rows:
        if row.vehicle:
            yield f"  ↳ {row.name} ({vehicle_in_words(lang, row.vehicle)})"
    yield from (f"  ! {warning}" for warning in _warnings(lang, found))


def _side(files: tuple[str, ...], lang: str) -> list[Actor]:
    """A name that is no file may be a template's."""
    sheets = []
    for file in files:
        template = None if Path(file).exists() else library.templates(lang).get(file)
        if template:
            sheets.append(template)
            continue
        read = _read(file)
        if read.refused:  # a fight with someone missing is another fight
            raise FileProblem(file, read.refused[0].problem)
        sheets += [found.sheet for found in read.found if not found.blank]
    return [Actor(str(place), sheet) for place, sheet in enumerate(sheets)]


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE")
@click.option("--vs", "foes", multiple=True, required=True, metavar="FILE")
@click.option("--fights", type=Whole(MAX_FIGHTS, 1), default=DEFAULT_FIGHTS)
@click.option("--spend", is_flag=True)
@click.option("--option", "options", multiple=True, metavar="NAME")
@click.option("--seed", type=SEED)
@json_option
@click.pass_obj
def forecast_command(
    run: Run,
    /,
    files: tuple[str, ...],
    foes: tuple[str, ...],
    fights: int,
    spend: bool,
    options: tuple[str, ...],
    seed: int | None,
    as_json: bool,
) -> None:
    if unknown := set(options) - set(OPTIONS):
        raise Invalid("error.not_one_of", field="--option", value=min(unknown), choices=", ".join(OPTIONS))
    rules = SCREEN.switched(dict.fromkeys(options, True))
    team, others = ([replace(one, rules=rules) for one in _side(side, run.lang)] for side in (files, foes))
    fight = Fight.between([actor.changed(anarchy=rules.anarchy_start) for actor in team], others, spend)

    def progress(share: float) -> None:
        click.echo(f"\r{percent(run.lang, share):>6}" if share < 1 else "\r      \r", nl=False, err=True)

    result = forecast(fight, fights, random.Random(seed), progress if sys.stderr.isatty() else None)
    if as_json:
        run.write_json(result)
        return

    def row(name: str, share: float) -> str:
        return f"  {percent(run.lang, share):>6} {bar(share):<30} {name}"

    margin = round(100 * result["margin"], 1)
    variants = [
        row(run.translate(f"forecast.{key}"), result[key])
        for key in ("win_one_fewer", "win_one_more")
        if result[key] is not None
    ]
    run.write(
        run.translate("forecast.win", chance=percent(run.lang, result["win"])),
        run.translate("forecast.figures", margin=margin, fights=fights, turns=result["turns"]),
        *variants,
        "",
        run.translate("forecast.down"),
        *(row(runner["name"], runner["chance"]) for runner in result["down"]),
        "",
        *(
            run.translate(f"forecast.{key}")
            for key in ("tactics", "spending" if spend else "no_spending", "left_out")
        ),
    )
