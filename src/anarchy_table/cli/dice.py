"""anarchy roll and anarchy odds."""

import random
from collections.abc import Callable
from typing import Any

import click

from ..probability.exact import Odds, expected_damage, odds
from ..rules.dice import Die, Pool, Threshold
from ..rules.errors import Invalid
from ..rules.outcome import roll, verdict
from ..text import number, percent, signed
from .common import SEED, Run, Whole, bar, json_option

HEAT_MAP_POOLS = range(1, 21)
SHADES = " ░▒▓█"


def _flags(command: Callable[..., None]) -> Callable[..., None]:
    counts = (
        "rerolls",
        "forced-rerolls",
        "complication-dice",
        "wounds",
        "drain",
        "vs-rerolls",
        "vs-forced-rerolls",
    )
    options = [
        *(click.option(f"--{name}", type=Whole()) for name in ("vs", "threshold")),
        *(click.option(f"--{name}", is_flag=True) for name in ("edge", "risk", "vs-edge")),
        *(click.option(f"--{name}", type=Whole(), default=0) for name in counts),
        click.option("--damage", metavar="6P"),
        click.option("--seed", type=SEED),
        json_option,
    ]
    for option in reversed(options):
        command = option(command)
    return command


def _pool(dice: int, flags: dict[str, Any]) -> Pool:
    return Pool(
        max(0, dice - flags["wounds"]),
        edge=flags["edge"],
        rerolls=flags["rerolls"],
        forced_rerolls=flags["forced_rerolls"],
        complication_dice=flags["complication_dice"] + flags["wounds"],
        drain_dice=flags["drain"],
        risk=flags["risk"],
    )


def _against(flags: dict[str, Any]) -> Pool | Threshold | None:
    if flags["vs"] is not None:
        if flags["threshold"] is not None:
            raise Invalid("error.either_field", first="--vs", second="--threshold")
        rerolls = {"rerolls": flags["vs_rerolls"], "forced_rerolls": flags["vs_forced_rerolls"]}
        return Pool(flags["vs"], edge=flags["vs_edge"], **rerolls)
    if flags["vs_edge"] or flags["vs_rerolls"] or flags["vs_forced_rerolls"]:
        raise Invalid("cli.missing", name="--vs")
    return None if flags["threshold"] is None else Threshold(flags["threshold"])


def _damage(code: str | None) -> tuple[int, str] | None:
    if code is None:
        return None
    from ..rules.damage_code import parse_plain_damage

    damage = parse_plain_damage(code)
    return damage.base, damage.type


def _faces(run: Run, dice: tuple[Die, ...], hits: int) -> str:
    marks = ("" if die.kind == "plain" else run.translate(f"label.die_mark.{die.kind}") for die in dice)
    faces = (mark + "→".join(map(str, die.faces)) for mark, die in zip(marks, dice, strict=True))
    return f"[{' '.join(faces)}]  {run.translate('cli.hits', n=hits)}"


@click.command()
@click.argument("dice", type=Whole(), metavar="DICE")
@_flags
@click.pass_obj
def roll_command(run: Run, /, dice: int, **flags: Any) -> None:
    damage, pool = _damage(flags["damage"]), _pool(dice, flags)
    rng = None if flags["seed"] is None else random.Random(flags["seed"])
    result = roll(pool, _against(flags), needs_hit=damage is not None, rng=rng)
    dealt = (damage[0] + result.net_hits) * result.success if damage else None
    if flags["as_json"]:
        names = (
            "hits",
            "against_hits",
            "net_hits",
            "success",
            "complication",
            "exploit",
            "drain",
            "faces",
            "against_faces",
        )
        details = [{"kind": die.kind, "faces": die.faces} for die in result.dice]
        run.write_json({name: getattr(result, name) for name in names} | {"damage": dealt, "rolled": details})
        return
    lines = [_faces(run, result.dice, result.hits)]
    if result.against_hits is not None:
        theirs = _faces(run, result.against_dice, result.against_hits)
        against = run.translate("cli.threshold", n=result.against_hits) if flags["vs"] is None else theirs
        lines.append(run.translate("cli.against", text=against))
    answer = verdict(result.success, complication=result.complication, exploit=result.exploit)
    lines.append(run.translate("cli.verdict", verdict=answer, n=result.net_hits))
    if damage and dealt:
        lines.append(
            run.translate("cli.damage", base=damage[0], net=result.net_hits, total=dealt, type=damage[1])
        )
    if result.drain:
        lines.append(run.translate("cli.drain", n=result.drain))
    run.write(*lines)


@click.command()
@click.argument("dice", type=Whole(), metavar="DICE", required=False)
@_flags
@click.option("--thresholds", is_flag=True)
@click.option("--keep-edge", is_flag=True)
@click.pass_obj
def odds_command(run: Run, /, dice: int | None, **flags: Any) -> None:
    damage, against = _damage(flags["damage"]), _against(flags)
    if dice is None:
        if against is not None:
            raise Invalid("cli.missing", name="DICE")
        _heat_map(run, flags)
        return
    pool = _pool(dice, flags)
    chances = odds(pool, against, needs_hit=damage is not None)
    expected = expected_damage(chances, damage[0]) if damage else None
    if flags["as_json"]:
        names = ("success", "success_with_reroll", "complication", "exploit", "expected_drain")
        figures = {name: getattr(chances, name) for name in names} | {"expected_damage": expected}
        net_hits = {str(net): str(chance) for net, chance in chances.net_hits.items()}
        run.write_json(
            {name: None if value is None else str(value) for name, value in figures.items()}
            | {"net_hits": net_hits}
        )
    else:
        run.write(*_report(run, chances, None if expected is None else float(expected)))


def _report(run: Run, chances: Odds, damage: float | None) -> list[str]:
    lang, exact = run.lang, str(chances.success)
    lines = [
        run.translate("cli.success", chance=percent(lang, float(chances.success)))
        + (f"  ({exact})" if len(exact) < 50 else "")
    ]
    for name in ("success_with_reroll", "complication", "exploit"):
        if chance := getattr(chances, name):
            lines.append(run.translate(f"cli.{name}", chance=percent(lang, float(chance))))
    for name, mean in (("expected_damage", damage), ("expected_drain", float(chances.expected_drain))):
        if mean:
            lines.append(run.translate(f"cli.{name}", amount=number(lang, round(mean, 2))))
    shares = {net: float(chance) for net, chance in chances.net_hits.items() if chance >= 0.0005}
    top = max(shares.values())
    rows = (f"{signed(net):>4} {percent(lang, share):>6} {bar(share / top)}" for net, share in shares.items())
    return [*lines, "", run.translate("cli.net_hits"), *rows]


def _heat_map(run: Run, flags: dict[str, Any]) -> None:
    from ..probability.advice import heat_map

    settings = {
        "thresholds": flags["thresholds"],
        "needs_hit": bool(flags["damage"]),
        "keep_edge": flags["keep_edge"],
    }
    grid = heat_map(_pool(0, flags), HEAT_MAP_POOLS, wounds=flags["wounds"], **settings)
    if flags["as_json"]:
        run.write_json(
            {str(size): {name: str(chance) for name, chance in row.items()} for size, row in grid.items()}
        )
        return
    lines = ["    " + "".join(f"{run.translate(f'label.difficulty.{name}'):>17}" for name in grid[1])]
    for size, row in grid.items():
        cells = (
            f"{percent(run.lang, float(p)):>10} {SHADES[round(p * (len(SHADES) - 1))] * 6}"
            for p in row.values()
        )
        lines.append(f"{size:>3} {''.join(cells)}")
    run.write(*lines)
