"""The host's backups: listing, downloading and restoring them, with the tables open or damaged."""

import asyncio
from datetime import datetime
from pathlib import Path
from typing import Literal

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response, StreamingResponse

from ..formats.documents import parse_json
from ..pages.host import BackupsPage
from ..pages.rendering import render
from ..rules.errors import Invalid, NotFound, StorageFailure
from ..service.keeper import Rescue, Vault
from ..storage import backup_files, backups
from ..storage.scratch import needing_room, scratch
from ..table.engine.fields import Fields, Flag, Name
from ..table.engine.validation import validated
from .callers import admit_host, aside, body, chunks, look, site
from .files import pieces, spooled
from .launching import GOODBYE_SECONDS
from .pages import goes_to, sign_in_host

router = APIRouter()
rescue_router = APIRouter()
rescue_router.get("/host")(sign_in_host)
MAX_BACKUP_BYTES = 10_000_000_000


class BackupChore(Fields):
    task: Literal["make", "restore", "repair", "delete", "reset"]
    backup: Name = ""
    table: Name = ""  # the one to repair; none for the library, or for a damaged file
    force: Flag = False


def _vault(request: Request) -> Vault:
    admit_host(request)
    if vault := site(request).rescue or site(request).keeper:
        return vault
    raise NotFound("error.unknown_page")


@rescue_router.get("/")
async def only_page() -> Response:
    return RedirectResponse("/backups", 303)


@router.get("/backups")
async def list_backups(request: Request, done: str = "") -> Response:
    vault, here = _vault(request), site(request)
    keeper, lost = here.keeper, []
    if keeper and keeper.lost_pictures:
        names = {row.id: row.name for row in here.tables.registry.tables()}
        lost = [(names.get(id, ""), pictures) for id, pictures in keeper.lost_pictures.items()]
    page = render(
        look(request),
        BackupsPage(
            backups=backup_files.found(vault.folder)[::-1],
            path=str(vault.folder / backup_files.FOLDER_NAME),
            failure=keeper.failure.note if keeper and keeper.failure else None,
            damage=vault.damage,
            lost_pictures=lost,
            rescue=bool(here.rescue),
            last_good=here.rescue.last_good if here.rescue else None,
            mended=bool(here.rescue and here.quitting),
            old_tables=keeper.old_tables() if keeper else None,
            done=done,
        ),
    )
    return HTMLResponse(page)


@router.get("/backups/{id}")
async def download_backup(request: Request, id: str) -> Response:
    vault = _vault(request)
    file = await aside(request, spooled, lambda file: vault.bundle(id, file), vault.folder)
    headers = {"content-disposition": f'attachment; filename="{id}.zip"'}
    return StreamingResponse(pieces(request, file), headers=headers, media_type="application/zip")


@router.post("/backups")
async def use_backups(request: Request) -> Response:
    _vault(request)
    chore = validated(BackupChore, parse_json(await body(request)))
    vault, keeper = _vault(request), site(request).keeper  # the key may have been revoked meanwhile
    if chore.task == "restore":
        return await _restore(request, chore.backup, force=chore.force)
    if chore.task == "repair":
        if keeper:
            await keeper.repair(chore.table)
        elif isinstance(vault, Rescue) and not site(request).quitting:
            vault.repair()
            _end_rescue(request)
        return goes_to("/backups?done=repaired")
    if chore.task == "delete":
        await aside(request, vault.delete, chore.backup)
    elif chore.task == "make" and keeper:
        await keeper.back_up(for_good=True)
        return goes_to("/backups" if keeper.failure else "/backups?done=made")
    elif chore.task == "reset" and not keeper:
        backups.set_aside(vault.folder, datetime.now())
        _end_rescue(request)
    else:
        raise NotFound("error.unknown_page")
    return goes_to("/backups")


@router.post("/backups/file")
async def restore_from_file(request: Request) -> Response:
    with scratch(_vault(request).folder) as place:
        path = place / "backup"
        with needing_room(), path.open("wb") as file:
            async for chunk in chunks(request, MAX_BACKUP_BYTES):
                file.write(chunk)
        try:
            return await _restore(request, path)
        except StorageFailure as failure:
            if failure.note.key == "backups.error.damaged":
                raise Invalid("backups.error.bad_upload") from None
            raise


async def _restore(request: Request, backup: str | Path, *, force: bool = False) -> Response:
    vault, here = _vault(request), site(request)
    if here.keeper:
        await here.keeper.restore(backup, force=force)
        here.close_tunnel_without_table()
    elif isinstance(vault, Rescue) and not here.quitting:
        vault.restore(backup, force=force)
        _end_rescue(request)
    return goes_to("/backups?done=restored")


def _end_rescue(request: Request) -> None:
    """The program then starts again on the folder."""
    here = site(request)
    here.quitting = True
    if here.quit:
        asyncio.get_running_loop().call_later(GOODBYE_SECONDS, here.quit)
