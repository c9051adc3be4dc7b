"""Writing contracts, and the host's library."""

from dataclasses import replace
from functools import partial
from typing import Annotated, Literal
from urllib.parse import quote, urlencode

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from pydantic import Field

from ...formats.bundled import library
from ...formats.contracts.archives import MAX_ARCHIVE_BYTES
from ...formats.contracts.contract_file import BadContract, contract_yaml, contract_zip, read_with_pictures
from ...formats.contracts.drafts import ContractDraft
from ...formats.contracts.pictures import pictures_of
from ...formats.scenarios.files import notes_in
from ...formats.scenarios.lines import check_size
from ...formats.scenarios.markdown import contract_markdown
from ...formats.sheets.sheet_file import remark_text
from ...pages.contracts import contract_editor
from ...pages.contracts.brief import brief
from ...pages.contracts.contract_editor import ImportReport, PlayAgainQuestion, UpdateQuestion
from ...pages.contracts.job import JobDraw
from ...pages.rendering.reader import Reader
from ...pages.rendering.templates import render
from ...service.contracts import updates
from ...service.contracts.edits import Edit
from ...service.contracts.made_up_jobs import job_for
from ...service.contracts.shelves import Shelf, Shelves
from ...service.open_tables import Access, Rank
from ...table.commands.loading import Again
from ...table.engine.fields import Fields, Flag, Name
from ...table.engine.validation import validated
from ...table.model.contracts import Contract
from ...text import tell
from ..auth.callers import admit, admit_with_json, body, in_thread, language, look, site
from ..slow_work import decided_aside, read_in_thread
from .files import _attachment
from .pages import goes_to

router = APIRouter()
MAX_EDITS = 200
MAX_EDITS_BYTES = 4_000_000  # room for the longest texts, plus their base versions


class Which(Fields):
    shelf: Shelf = "draft"
    id: Name = ""


class ContractChore(Which):
    task: Literal["new", "copy", "play", "reopen", "keep", "delete", "supersede", "drop_template"]
    force: Flag = False
    agreed: Name = ""  # the fingerprint of what the GM was told of an update
    again: Again | None = None  # for a contract that was finished at this table
    older: Name = ""  # the draft to supersede
    title: Name = ""


class ChosenJob(JobDraw):
    play: Flag = False


class Edits(Fields):
    edits: Annotated[list[Edit], Field(max_length=MAX_EDITS)] = []


def editor_url(table_id: str, draft: str) -> str:
    return f"/t/{table_id}/contracts/edit?draft={quote(draft)}"


def _asked_for(request: Request) -> tuple[Shelf, str]:
    query = request.query_params
    which = validated(Which, {name: query[name] for name in Which.model_fields if name in query})
    return which.shelf, which.id


@router.get("/t/{table_id}/contracts")
async def contracts_page(request: Request) -> Response:
    access, query = admit(request, Rank.GM), request.query_params

    def draw(who: Reader) -> str:
        return contract_editor.listing(who.look, Shelves(replace(access, table=who.table)), query)

    return HTMLResponse(await read_in_thread(request, access, draw))


async def _to_play(request: Request, access: Access, sent: ContractChore) -> Contract:
    def read(who: Reader) -> Contract:
        return Shelves(replace(access, table=who.table)).with_ids(sent.shelf, sent.id)

    contract = await read_in_thread(request, access, read)
    if sent.shelf == "library":
        Shelves(admit(request, Rank.HOST)).borrow_pictures(contract)
    return contract


async def _play(
    request: Request, access: Access, contract: Contract, sent: ContractChore, again: Again | None
) -> Response:
    """Play the contract, or ask first, with buttons that resend the same request with the answer."""
    table_id, asked = access.table.row.id, sent.model_dump(exclude_unset=True)
    if again is None and (run := Shelves(access).finished_run(contract)):
        return HTMLResponse(render(look(request), PlayAgainQuestion(table=table_id, run=run, asked=asked)))
    async with decided_aside(
        request, access, lambda who: updates.prepare(who.table, contract, sent.agreed, again)
    ) as outcome:
        if not isinstance(outcome, updates.UpdateWarning):
            access.table.commit(outcome)
            return goes_to(f"/t/{table_id}/")
    agreed = asked | {"agreed": outcome.fingerprint}
    return HTMLResponse(render(look(request), UpdateQuestion(table=table_id, warning=outcome, again=agreed)))


@router.post("/t/{table_id}/contracts")
async def contract_chore(request: Request, table_id: str) -> Response:
    access, data = await admit_with_json(request, Rank.GM)
    sent, shelves = validated(ContractChore, data), Shelves(access)
    match sent.task:
        case "new":
            return goes_to(editor_url(table_id, shelves.new()))
        case "copy":
            return goes_to(editor_url(table_id, shelves.copy(sent.shelf, sent.id)))
        case "play":
            return await _play(request, access, await _to_play(request, access, sent), sent, sent.again)
        case "reopen":
            # Loading its source again brings back the scenes that were never played.
            if (source := shelves.source_of(sent.id)) and shelves.finished_run(source):
                return await _play(request, access, source, sent, "resume")
            access.table.submit(access.viewer, {"do": "reopen_contract", "id": sent.id})
            return goes_to(f"/t/{table_id}/")
        case "supersede":
            shelves.supersede(sent.id, sent.older, sent.title)
            return goes_to(editor_url(table_id, sent.id))
        case "keep":
            shelves.save_to_library(sent.shelf, sent.id, overwrite=sent.force)
        case "delete":
            shelves.delete(sent.shelf, sent.id)
        case "drop_template":
            shelves.library.drop("template", sent.id)
    return JSONResponse({"ok": True})


@router.post("/t/{table_id}/contracts/job")
async def take_job(request: Request, table_id: str) -> Response:
    """Save a made-up job among the table's contracts, then play it or open it in the editor."""
    access, data = await admit_with_json(request, Rank.GM)
    sent = validated(ChosenJob, data)
    sized = await read_in_thread(
        request, access, lambda who: job_for(who.table.state, who.look.lang, sent.seed, sent.rerolls)
    )
    shelves = Shelves(admit(request, Rank.GM))
    saved = next((id for id, one in shelves.drafts().items() if one.id == sized.contract.id), None)
    draft = saved or shelves.add(shelves.drafted(sized.contract))
    if not sent.play:
        return goes_to(editor_url(table_id, draft))
    if shelves.run_of(sized.contract.id, shelves.draft(draft).name):
        return goes_to(f"/t/{table_id}/")
    chore = ContractChore(task="play", id=draft)
    return await _play(request, access, await _to_play(request, access, chore), chore, None)


@router.post("/t/{table_id}/contracts/import")
async def import_contract(request: Request, table_id: str, name: str = "") -> Response:
    shelves, lang = Shelves(admit(request, Rank.GM)), language(request)
    known = [*library.templates(shelves.lang), *shelves.own_templates()]
    data = await body(request, MAX_ARCHIVE_BYTES)
    if (text := await in_thread(request, notes_in, data, name)) is not None:
        check_size(text)
        # Notes are never taken unseen. The page reads the fragment, which no server receives.
        return goes_to(f"/t/{table_id}/contracts/paste#{urlencode({'name': name, 'text': text})}")
    try:
        contract, notes, pictures = await in_thread(request, read_with_pictures, data, name, known)
    except BadContract as bad:
        imported, lines = None, [remark_text(lang, remark.in_language(lang)) for remark in bad.remarks]
    else:
        # The key may have been revoked while the file was on its way.
        imported = Shelves(admit(request, Rank.GM)).import_contract(contract, pictures)
        if not (lines := [tell(lang, note) for note in notes]) and not imported.older:
            return goes_to(editor_url(table_id, imported.draft))
    page = render(look(request), ImportReport(name=name, imported=imported, lines=lines))
    return HTMLResponse(page)


@router.get("/t/{table_id}/contracts/export")
async def export_contract(request: Request, markdown: str = "") -> Response:
    shelves = Shelves(admit(request, Rank.GM))
    shelf, id = _asked_for(request)
    contract = shelves.with_ids(shelf, id)
    if markdown == "1":
        text = await in_thread(request, contract_markdown, contract, shelves.lang)
        return Response(text, headers=_attachment(contract.name, ".md"), media_type="text/markdown")
    if shelf == "library":
        shelves.borrow_pictures(contract)
    if pictures := dict(shelves.table.picture_access.pictures(pictures_of(contract))):
        headers = _attachment(contract.name, ".zip")
        return Response(
            await in_thread(request, contract_zip, contract, pictures),
            headers=headers,
            media_type="application/zip",
        )
    headers = _attachment(contract.name, ".yaml")
    return Response(
        await in_thread(request, contract_yaml, contract), headers=headers, media_type="application/yaml"
    )


@router.get("/t/{table_id}/contracts/print")
async def print_contract(request: Request, secret: str = "") -> Response:
    shelves = Shelves(admit(request, Rank.GM))
    contract, templates = shelves.contract(*_asked_for(request)), library.templates(shelves.lang)
    pictures = list(filter(shelves.table.picture_access.has, pictures_of(contract)))
    page = partial(
        brief,
        look(request),
        contract,
        templates,
        secret=secret == "1",
        back="../contracts",
        pictures=pictures,
    )
    return HTMLResponse(await in_thread(request, page))


async def _editor(
    request: Request, access: Access, id: str, draft: ContractDraft, *, whole: bool
) -> Response:
    def draw(who: Reader) -> str:
        shelves, estimate = Shelves(replace(access, table=who.table)), site(request).forecasts.estimates.ask
        return contract_editor.editor(who.look, shelves, id, draft, estimate, whole=whole)

    return HTMLResponse(await read_in_thread(request, access, draw))


@router.get("/t/{table_id}/contracts/edit")
async def editor_page(request: Request, table_id: str, draft: str = "", run: str = "") -> Response:
    access = admit(request, Rank.GM)
    if run:
        return RedirectResponse(editor_url(table_id, Shelves(access).draft_for(run)), 303)
    return await _editor(request, access, draft, Shelves(access).draft(draft), whole=True)


@router.post("/t/{table_id}/contracts/edit")
async def save_edits(request: Request, draft: str = "") -> Response:
    access, data = await admit_with_json(request, Rank.GM, MAX_EDITS_BYTES)
    edited = Shelves(access).edit(draft, validated(Edits, data).edits)
    return await _editor(request, access, draft, edited, whole=False)
