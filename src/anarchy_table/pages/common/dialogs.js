// The modal dialog, the roll panel inside it, and the GM's selected sheet. All are fetched, never pushed.

import { byId, find, findAll, isField, must, ofKind, parse } from "./dom.js";
import { morph, morphAroundEdits } from "./drawing.js";
import { isEdited, read } from "./forms.js";
import { restoreDrafts } from "./keepsakes.js";
import { request } from "./net.js";
import { local, session } from "./stored.js";
import { hush, hushIfOver, tell } from "./toast.js";

const LATER_MS = 40000;
const modal = ofKind(HTMLDialogElement, byId("modal"));
const body = byId("modal-body");
const selected = document.getElementById("selected");
let source = "";
let edition = 0; // a reply to anything but the latest request is dropped
let opening = 0;
let drawing = Promise.resolve();
/** @type {Promise<unknown>} */
let sent = Promise.resolve();
let sheetUrl = "";
let habitKey = ""; // where the open panel keeps the answers that it will start from next time

/** @param {HTMLElement | null} marker */
function askLater(marker) {
  if (!marker) return;
  setTimeout(() => {
    if (!marker.isConnected) return;
    source += `${source.includes("?") ? "&" : "?"}${marker.dataset.later}=1`;
    refresh();
  }, LATER_MS);
}

const fetchViewer = () => find(body, "picture-viewer") && import("../pictures/picture_viewer.js");

/** @param {Reply} reply */
export function show(reply) {
  if (!reply.ok) return tell(reply.message, reply);
  hush();
  body.innerHTML = must(reply.html);
  restoreDrafts(body);
  if (find(body, "[data-picture]")) import("../pictures/picture_field.js").then((fields) => fields.preview(body));
  fetchViewer();
  if (!navigator.share) find(body, "[data-share]")?.remove();
  // The browser restyles and repaints the whole page as a modal dialog opens and closes, which is half the cost of a
  // roll. So the panel lies over #scrim, and keeps the focus by itself.
  if (!modal.open && find(body, "#panel")) modal.show();
  else if (!modal.open) modal.showModal();
  askLater(find(body, "[data-later]"));
  body.scrollTop = 0;
  find(body, "[autofocus]")?.focus({ preventScroll: true });
  // What a form shows must follow from the text that it has just got back.
  const restored = body.querySelector("form[data-draft][data-redraw]");
  if (restored instanceof HTMLFormElement && [...restored.elements].filter(isField).some(isEdited)) redraw(restored);
  body.querySelector("[data-chime]")?.setAttribute("aria-pressed", String(Boolean(local.get("chime"))));
}

/**
 * @param {string} url
 * @param {Command} [command]
 */
export async function open(url, command) {
  const mine = ++edition;
  const key = `${location.pathname} ${JSON.stringify(command)}`;
  const habits = command ? parse(local.get(key) ?? "{}") : {};
  opening++;
  let reply = await request(url, command && { ...command, ...habits });
  // The specialisation may be gone since.
  const asks = (/** @type {string} */ name) => reply.ok && reply.html?.includes(`name="${name}"`);
  if (!Object.keys(habits).every(asks)) reply = await request(url, command);
  opening--;
  if (mine !== edition) return;
  [source, habitKey] = [url, key];
  show(reply);
}

/**
 * @param {HTMLElement} form
 * @param {Command} sent
 */
export function rememberHabits(form, sent) {
  const names = form.dataset.remember?.split(" ").filter((name) => name in sent && sent[name] !== false);
  if (names) local.set(habitKey, names.length ? JSON.stringify(sent, names) : null);
}

export function close() {
  edition++;
  modal.close();
  tidy();
}

// In the panel, a list left empty is a question left unanswered.
/** @param {HTMLFormElement} form */
export function command(form) {
  const fields = read(form);
  if (form.id !== "panel") return fields;
  const answers = Object.entries(fields).map(([name, value]) => [name, isEmptyList(value) ? null : value]);
  return { ...Object.fromEntries(answers), expect_against: fields.expect_against };
}

/** @param {unknown} value */
const isEmptyList = (value) => Array.isArray(value) && value.length === 0;

/**
 * `unasked` is for a change of the table. If that has taken the roll's subject away, the dialog closes.
 * @param {HTMLFormElement} form
 */
export function redraw(form, { unasked = false } = {}) {
  const mine = ++edition;
  const fields = command(form);
  const reply =
    form.id === "panel"
      ? request("panel", fields)
      : request(`${form.dataset.redraw}&chosen=${encodeURIComponent(JSON.stringify(fields))}`);
  drawing = reply.then((answer) => {
    if (mine !== edition) return;
    if (answer.ok) return morph(body, must(answer.html));
    const { error } = answer;
    const gone = unasked && (error === "stale" || error === "not_found" || error === "forbidden");
    if (gone) close();
    if (gone || !unasked) tell(answer.message, { ...answer, brief: gone });
  });
}

// Roll must send the pool that its switches give, not the one from before the last tap.
export const settled = () => drawing;

/** @param {string} actor */
export async function select(actor) {
  const [before, url] = [sheetUrl, `dialog/sheet?actor=${encodeURIComponent(actor)}`];
  sheetUrl = url;
  session.set(location.pathname, actor);
  // What is half typed on one sheet must not land on the next.
  if (url !== before && selected?.contains(document.activeElement)) selected.focus({ preventScroll: true });
  await drawSheet();
  if (url !== before) must(selected).scrollTop = 0;
}

export function deselect() {
  sheetUrl = "";
  session.set(location.pathname, null);
  must(selected).focus({ preventScroll: true });
  must(selected).replaceChildren();
}

async function drawSheet() {
  const url = sheetUrl;
  const reply = await request(url);
  if (url !== sheetUrl || reply.error === "unreachable") return;
  if (reply.ok) morph(must(selected), must(reply.html));
  else must(selected).replaceChildren();
  hushIfOver();
}

/**
 * A command's push may come before its reply, which is about to close the dialog.
 * @param {Promise<unknown>} reply
 */
export function refreshAfter(reply) {
  sent = reply;
}

/**
 * The panel follows the table while its real dice are still to be typed.
 * @param {HTMLFormElement} form
 */
const canRehearse = (form) =>
  [...form.elements]
    .filter(isField)
    .every(({ validity }) => validity.valid || (form.id === "panel" && validity.valueMissing));

export async function refresh({ sheet = true } = {}) {
  if (sheetUrl && sheet) drawSheet();
  const answered = find(body, "[data-answers]")?.dataset.answers;
  if (answered && !document.querySelector(`[data-actions~="${CSS.escape(answered)}"]`)) close();
  await sent;
  // A dialog that is on its way must not be overtaken by this one.
  if (!modal.open || opening) return;
  const rehearsed = body.querySelector("form[data-redraw]");
  if (rehearsed instanceof HTMLFormElement) return canRehearse(rehearsed) && redraw(rehearsed, { unasked: true });
  if (!body.querySelector("[data-live]")) return;
  const mine = ++edition;
  const reply = await request(source);
  if (mine !== edition) return;
  if (reply.ok) morphAroundEdits(body, must(reply.html));
  else if (reply.error === "not_found") close(); // such as a handout that the GM has taken back
  fetchViewer();
}

/**
 * @param {HTMLElement} target
 * @param {Reply} reply
 */
export async function poll(target, reply) {
  if (!reply.ok) return tell(reply.message, reply);
  target.innerHTML = must(reply.html);
  const marker = find(target, "[data-poll]");
  if (!marker) return target.scrollIntoView({ block: "nearest" });
  setTimeout(async () => {
    const next = await request(must(marker.dataset.poll));
    // It is gone if the dialog has closed, or the question has changed.
    if (marker.isConnected) poll(target, next);
  }, 200);
}

/** The dialog is gone, and so is the cause of any message in it. */
function tidy() {
  if (modal.open) return;
  if (modal.contains(byId("toast"))) {
    hush();
    document.body.append(byId("toast"));
  }
  body.replaceChildren();
}

modal.addEventListener("close", tidy);
modal.addEventListener("mousedown", (event) => event.target === modal && close());
byId("scrim").addEventListener("click", close);
document.addEventListener("keydown", ({ key }) => key === "Escape" && modal.matches("[open]:not(:modal)") && close());
document.addEventListener("focusin", ({ target, relatedTarget }) => {
  if (!modal.open || !(target instanceof Node) || modal.contains(target)) return;
  const buttons = findAll(body, "button");
  buttons.at(relatedTarget === buttons[0] ? -1 : 0)?.focus();
});
const lastSelected = selected && session.get(location.pathname);
if (lastSelected) select(lastSelected);
