"""anarchy export, import and restore."""

from contextlib import closing
from pathlib import Path

import click

from ..rules.errors import Invalid, NotFound, StorageFailure
from ..rules.names import fold
from ..service.backups.backup_service import DamagedCopy, Stopped
from ..service.open_tables import Tables
from ..service.pictures import lost_pictures
from ..storage import backups, durable, recovery
from ..storage.database import Database
from ..storage.folder import FILE_NAME, Damaged, default_folder, is_data
from ..text import tell
from .common import Run, json_option, reading

data_option = click.option(
    "--data",
    metavar="DIR",
    default=lambda: str(default_folder()),
    callback=lambda _, __, path: str(Path(path).expanduser()),
)


def open_database(run: Run, folder: Path, *, serving: bool = False, advise: bool = True) -> Database:
    """`advise` is for someone in a terminal, and gives the command that mends damage."""
    try:
        database = Database(folder, serving=serving)
    except Damaged:
        if not advise:
            raise
        if last := recovery.last_good(folder):
            run.write(run.translate("backups.last_good", copy=str(last.path), path=str(folder)), error=True)
        else:
            run.write(run.translate("backups.none_good", path=str(folder)), error=True)
        raise
    if database.copy_before_reset:
        run.write(run.translate("backups.no_database", copy=str(database.copy_before_reset)), error=True)
    if database.copy_before_update:
        # Not on standard output, which may be JSON.
        run.write(run.translate("cli.migrated", copy=str(database.copy_before_update)), error=True)
    return database


@click.command()
@click.argument("file", metavar="FILE")
@click.option("--table", "wanted", metavar="NAME")
@data_option
@json_option
@click.pass_obj
def export_command(run: Run, /, file: str, wanted: str | None, data: str, as_json: bool) -> None:
    if not (Path(data) / FILE_NAME).exists():
        raise NotFound("error.no_database", path=data)
    target_path = Path(file)
    if is_data(target_path, Path(data)):
        raise Invalid("backups.error.in_data_folder", path=file)
    with closing(open_database(run, Path(data))) as database:
        tables = Tables(database)
        rows = tables.registry.tables()
        found = [row for row in rows if wanted in (None, row.id) or fold(row.name) == fold(wanted or "")]
        if len(found) != 1:
            choices = ", ".join(f"--table {row.id} ({row.name})" for row in found or rows)
            raise (
                NotFound("error.which_table", choices=choices)
                if rows
                else NotFound("error.no_database", path=data)
            )
        try:
            with durable.writing(target_path) as target:
                target.writelines(piece.encode() for piece in tables.export(found[0].id))
        except OSError as failure:
            raise Invalid("error.unwritable", path=file, cause=failure.strerror) from None
        _name_lost_pictures(run, database, found[0].id)
    _report(run, as_json, "cli.exported", id=found[0].id, name=found[0].name, file=file)


@click.command()
@click.argument("file", metavar="FILE")
@data_option
@json_option
@click.pass_obj
def import_command(run: Run, /, file: str, data: str, as_json: bool) -> None:
    with closing(open_database(run, Path(data))) as database, reading(file) as source:
        row = Tables(database).import_(source)
        _name_lost_pictures(run, database, row.id)
    _report(run, as_json, "cli.imported", id=row.id, name=row.name)


@click.command()
@click.argument("file", metavar="FILE", required=False)
@click.option("--force", "despite_damage", is_flag=True)
@data_option
@json_option
@click.pass_obj
def restore_command(run: Run, /, file: str | None, despite_damage: bool, data: str, as_json: bool) -> None:
    if file is None:
        copies = [str(copy) for copy in backups.listed(Path(data))]
        if as_json:
            run.write_json(copies)
        else:
            run.write(run.translate("cli.backups" if copies else "cli.no_backups", path=data), *copies)
        return
    try:
        previous = Stopped(Path(data)).restore(Path(file), force=despite_damage)
    except DamagedCopy as refusal:
        raise StorageFailure("backups.error.needs_force", **refusal.note.values) from None
    _report(
        run,
        as_json,
        "cli.restored_over" if previous else "cli.restored",
        file=file,
        kept=previous and str(previous),
    )


def _name_lost_pictures(run: Run, database: Database, table_id: str) -> None:
    if lost := lost_pictures.of_table(database, table_id):
        run.write(tell(run.lang, lost), error=True)


def _report(run: Run, as_json: bool, key: str, **values: object) -> None:
    if as_json:
        run.write_json(values)
    else:
        run.write(run.translate(key, **values))
