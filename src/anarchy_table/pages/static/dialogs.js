// The modal dialog, the roll panel inside it, and the GM's selected sheet. All are fetched, never pushed.

import { byId, find, findAll, isField, must, ofKind } from "./dom.js";
import { morph, read } from "./forms.js";
import { hush, request, tell } from "./net.js";

const modal = ofKind(HTMLDialogElement, byId("modal"));
const body = byId("modal-body");
const selected = document.getElementById("selected");
let source = "";
let edition = 0; // a reply to anything but the latest request is dropped
let drawing = Promise.resolve();
let sheetUrl = "";

/** @param {Reply} reply */
export function show(reply) {
  if (!reply.ok) return tell(reply.message, reply);
  hush();
  body.innerHTML = must(reply.html);
  if (!modal.open) modal.showModal();
  modal.scrollTop = 0;
  find(body, "[autofocus]")?.focus({ preventScroll: true });
  body.querySelector("[data-chime]")?.setAttribute("aria-pressed", String(Boolean(localStorage.chime)));
}

/**
 * @param {string} url
 * @param {Command} [command]
 */
export async function open(url, command) {
  const mine = ++edition;
  const reply = await request(url, command);
  if (mine !== edition) return;
  source = url;
  show(reply);
}

export function close() {
  edition++;
  modal.close();
}

/** @param {unknown} value */
const isEmpty = (value) => value === "" || (Array.isArray(value) && value.length === 0);

// Lists left empty are left out, which is how a command says "the usual".
/** @param {HTMLFormElement} form */
export function command(form) {
  const fields = read(form);
  if (form.id !== "panel") return fields;
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isEmpty(value)));
}

/** @param {HTMLFormElement} form */
export function redraw(form) {
  const mine = ++edition;
  const fields = command(form);
  const reply =
    form.id === "panel"
      ? request("panel", fields)
      : request(`${form.dataset.redraw}&chosen=${encodeURIComponent(JSON.stringify(fields))}`);
  drawing = reply.then((answer) => {
    if (mine !== edition) return;
    if (answer.ok) morph(body, must(answer.html));
    else tell(answer.message, answer);
  });
}

// Roll must send the pool that its switches give, not the one from before the last tap.
export const settled = () => drawing;

/** @param {string} actor */
export async function select(actor) {
  sheetUrl = `dialog/sheet?actor=${encodeURIComponent(actor)}`;
  sessionStorage.setItem(location.pathname, actor);
  await drawSheet();
}

async function drawSheet() {
  const url = sheetUrl;
  const reply = await request(url);
  if (url !== sheetUrl || reply.error === "unreachable") return;
  if (reply.ok) morph(must(selected), must(reply.html));
  else must(selected).replaceChildren();
}

export async function refresh() {
  if (sheetUrl) drawSheet();
  const answered = find(body, "[data-answers]")?.dataset.answers;
  if (answered && !document.querySelector(`[data-actions~="${CSS.escape(answered)}"]`)) close();
  if (!modal.open || !body.querySelector("[data-live]")) return;
  const mine = edition;
  const reply = await request(source);
  if (!reply.ok || mine !== edition) return;
  // What is half typed in a dialog outlives what others do meanwhile.
  const typed = findAll(body, "input[type=text]:not([readonly]), form[data-reset]:not([data-auto]) select");
  const values = new Map(typed.filter(isField).map((field) => [field, field.value]));
  morph(body, must(reply.html));
  for (const [field, value] of values) field.value = value;
}

/**
 * @param {HTMLElement} target
 * @param {Reply} reply
 */
export async function poll(target, reply) {
  if (!reply.ok) return tell(reply.message, reply);
  target.innerHTML = must(reply.html);
  const url = find(target, "[data-poll]")?.dataset.poll;
  if (url) setTimeout(async () => target.isConnected && poll(target, await request(url)), 200);
  else target.scrollIntoView({ block: "nearest" });
}

modal.addEventListener("close", () => {
  document.body.append(byId("toast"));
  if (!modal.open) body.replaceChildren();
});
modal.addEventListener("mousedown", (event) => event.target === modal && close());
const lastSelected = selected && sessionStorage.getItem(location.pathname);
if (lastSelected) select(lastSelected);
