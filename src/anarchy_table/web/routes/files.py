"""Files in and out: character imports, sheets to print or save, recaps, and whole tables."""

from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, JSONResponse, Response, StreamingResponse

from ...formats.documents import MAX_BYTES
from ...formats.sheets.doubts import Said
from ...formats.sheets.sheet_file import to_yaml
from ...pages.builder import builder
from ...pages.cards import log_page
from ...pages.rendering.reader import Query, Reader
from ...pages.sheet import printing
from ...pages.sheet_import import pasting
from ...rules.errors import Invalid
from ...rules.names import fold
from ...service import copies, sheet_import
from ...service.open_tables import Rank
from ...service.sheet_import import Chosen
from ...storage import backup_files
from ...storage.scratch import needing_room
from ...table.engine.validation import validated
from ...text import translate
from ..auth.callers import (
    admit,
    admit_host,
    admit_with_json,
    at_home,
    body,
    chunks,
    in_thread,
    look,
    reader,
    site,
)
from ..slow_work import read, read_in_thread, submit
from .copies import copy_header
from .pages import goes_to

router = APIRouter()
MAX_EXPORT_BYTES = 1_000_000_000  # a long log, and all the pictures that a table has room for


def _attachment(name: str, suffix: str) -> dict[str, str]:
    plain = "-".join(fold(name).encode("ascii", "ignore").decode().split()) or "anarchy"
    return {"content-disposition": f'attachment; filename="{plain[:60]}{suffix}"'}


@router.post("/t/{table_id}/import/preview")
async def preview_import(request: Request, name: str = "") -> Response:
    destination = pasting.to_the_table(admit(request, Rank.GM).table, request.query_params)
    said = Said.in_query(request.query_params)
    reading = await in_thread(request, destination.read, await body(request, MAX_BYTES), name, said)
    destination = pasting.to_the_table(admit(request, Rank.GM).table, request.query_params)
    reading = destination.with_undone_entries(reading)
    return HTMLResponse(await in_thread(request, pasting.preview, look(request), reading, destination, name))


@router.post("/t/{table_id}/import")
async def import_actors(request: Request) -> Response:
    """Everyone chosen, or nobody."""
    access, data = await admit_with_json(request, Rank.GM, MAX_BYTES)
    chosen = validated(Chosen, data)
    if chosen.to_builder:
        return goes_to(builder.address(chosen.for_builder(), ""))
    await submit(request, access, await in_thread(request, sheet_import.commands, chosen))
    return JSONResponse({"ok": True})


@router.get("/t/{table_id}/sheet.yaml")
async def sheet_file(request: Request, actor: str = "") -> Response:
    who = reader(request, admit(request, Rank.SEATED))
    sheet = who.copy_of(actor)
    text = to_yaml(sheet, player=who.table.state.role(actor).player)
    headers = _attachment(sheet.name, ".yaml") | (copy_header(who.table) if at_home(request) else {})
    return Response(text, headers=headers, media_type="application/yaml")


@router.get("/t/{table_id}/print")
async def printed_sheet(request: Request, actor: str = "") -> Response:
    return HTMLResponse(
        await read(request, admit(request, Rank.SEATED), lambda who: printing.printed_sheet(who, actor))
    )


async def session_file(request: Request, write: Callable[[Reader, Query], str], label: str = "") -> Response:
    """A séance as Markdown. `label` is the key of a word for the file's name."""
    access = admit(request, Rank.SEATED)
    who, query = reader(request, access), request.query_params
    suffix = f"-{translate(who.look.lang, label)}" if label else ""
    # The séance goes in the suffix, so that shortening a long name cannot cut it off.
    suffix += f"-{log_page.asked_session(who, query)}"
    if log_page.recap_is_secret(who, query):
        suffix += f"-{translate(who.look.lang, 'keeping.recap.file')}"
    headers = _attachment(who.table.row.name, f"{suffix}.md")
    text = await read_in_thread(request, access, lambda who: write(who, query))
    return Response(text, headers=headers, media_type="text/markdown")


@router.get("/t/{table_id}/recap.md")
async def recap_file(request: Request) -> Response:
    return await session_file(request, log_page.recap_text)


def _spooled_in(write: Callable[[IO[bytes]], None], folder: Path | None) -> IO[bytes]:
    with ExitStack() as on_failure:
        file = on_failure.enter_context(TemporaryFile(dir=folder))
        write(file)
        file.seek(0)
        on_failure.pop_all()
        return file


def spooled(write: Callable[[IO[bytes]], None], folder: Path | None) -> IO[bytes]:
    """Use the data folder, or else the system's temporary one: an export matters most on a full disk."""
    if folder:
        with suppress(OSError):
            return _spooled_in(write, folder)
    with needing_room():
        return _spooled_in(write, None)


def _data_folder(request: Request) -> Path | None:
    path = site(request).tables.database.path
    return path.parent if path else None


async def pieces(request: Request, file: IO[bytes]) -> AsyncIterator[bytes]:
    with file:
        while piece := await in_thread(request, file.read, 1 << 18):
            yield piece


@router.get("/t/{table_id}/export")
async def export_table(request: Request, table_id: str) -> Response:
    table = admit(request, Rank.GM).table
    tables, backup_service = site(request).tables, site(request).backup_service

    def write(file: IO[bytes]) -> None:
        file.writelines(text.encode() for text in tables.export(table_id))

    # Written whole before the answer starts, so that a failure is a message and never a file cut short.
    file = await in_thread(request, spooled, write, _data_folder(request))
    if backup_service and tables.database.pictures.missed:
        await backup_service.look_at_pictures()
    headers = _attachment(table.row.name, ".jsonl") | (copy_header(table) if site(request).in_browser else {})
    return StreamingResponse(pieces(request, file), headers=headers, media_type="application/jsonl")


@router.post("/import")
async def import_table(request: Request) -> Response:
    admit_host(request)
    with needing_room(), TemporaryFile(dir=_data_folder(request)) as file:
        async for chunk in chunks(request, MAX_EXPORT_BYTES):
            file.write(chunk)
        file.seek(0)
        if backup_files.starts_like_one(file.read(64)):
            raise Invalid("backups.error.not_a_table")
        file.seek(0)
        with site(request).tables.importing(file) as arriving:
            while items := await in_thread(request, arriving.read):
                arriving.write(items)
            row = arriving.finish(tell_apart_in=look(request).lang)
    if backup_service := site(request).backup_service:
        await backup_service.look_at_pictures()
    if site(request).in_browser and (table := site(request).tables.find(row.id)):
        copies.saved(table)
    return goes_to(f"/t/{row.id}/")
