"""anarchy job."""

import secrets
import sys

import click

from ..formats.bundled.jobs import Force, draw_job, job_contract
from ..formats.scenarios.markdown import contract_markdown
from .common import Run


@click.command()
@click.option("--seed", type=int)
@click.pass_obj
def job_command(run: Run, /, seed: int | None) -> None:
    job = draw_job(run.lang, secrets.token_hex(4) if seed is None else str(seed), {})
    sys.stdout.buffer.write(contract_markdown(job_contract(job, Force()), run.lang).encode())
