"""The host's backups: listing, downloading and restoring them, with the tables open or damaged."""

import asyncio
from datetime import datetime
from pathlib import Path
from typing import Literal

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response, StreamingResponse

from ...formats.documents import parse_json
from ...pages.host.backups import BackupsPage
from ...pages.rendering.templates import render
from ...rules.errors import Invalid, NotFound, StorageFailure
from ...service.backups.backup_service import BackupFolder, Rescue
from ...storage import backup_files, backups
from ...storage.scratch import needing_room, scratch
from ...table.engine.fields import Fields, Flag, Name
from ...table.engine.validation import validated
from ..auth.callers import admit_host, body, chunks, in_thread, look, site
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


def _vault(request: Request) -> BackupFolder:
    admit_host(request)
    if vault := site(request).rescue or site(request).backup_service:
        return vault
    raise NotFound("error.unknown_page")


@rescue_router.get("/")
async def only_page() -> Response:
    return RedirectResponse("/backups", 303)


@router.get("/backups")
async def list_backups(request: Request, done: str = "") -> Response:
    vault, here = _vault(request), site(request)
    backup_service, lost = here.backup_service, []
    if backup_service and backup_service.lost_pictures:
        names = {row.id: row.name for row in here.tables.registry.tables()}
        lost = [(names.get(id, ""), pictures) for id, pictures in backup_service.lost_pictures.items()]
    page = render(
        look(request),
        BackupsPage(
            backups=backup_files.found(vault.folder)[::-1],
            path=str(vault.folder / backup_files.FOLDER_NAME),
            failure=backup_service.failure.note if backup_service and backup_service.failure else None,
            damage=vault.damage,
            lost_pictures=lost,
            rescue=bool(here.rescue),
            last_good=here.rescue.last_good if here.rescue else None,
            mended=bool(here.rescue and here.quitting),
            old_tables=backup_service.old_tables() if backup_service else None,
            done=done,
        ),
    )
    return HTMLResponse(page)


@router.get("/backups/{id}")
async def download_backup(request: Request, id: str) -> Response:
    vault = _vault(request)
    file = await in_thread(request, spooled, lambda file: vault.bundle(id, file), vault.folder)
    headers = {"content-disposition": f'attachment; filename="{id}.zip"'}
    return StreamingResponse(pieces(request, file), headers=headers, media_type="application/zip")


@router.post("/backups")
async def use_backups(request: Request) -> Response:
    _vault(request)
    sent = validated(BackupChore, parse_json(await body(request)))
    vault, backup_service = (
        _vault(request),
        site(request).backup_service,
    )  # the key may have been revoked meanwhile
    if sent.task == "restore":
        return await _restore(request, sent.backup, force=sent.force)
    if sent.task == "repair":
        if backup_service:
            await backup_service.repair(sent.table)
        elif isinstance(vault, Rescue) and not site(request).quitting:
            vault.repair()
            _end_rescue(request)
        return goes_to("/backups?done=repaired")
    if sent.task == "delete":
        await in_thread(request, vault.delete, sent.backup)
    elif sent.task == "make" and backup_service:
        await backup_service.back_up(for_good=True)
        return goes_to("/backups" if backup_service.failure else "/backups?done=made")
    elif sent.task == "reset" and not backup_service:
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
    if here.backup_service:
        await here.backup_service.restore(backup, force=force)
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
