// The modal dialog, the roll panel inside it, and the GM's selected sheet. All are fetched, never pushed.

import { morph, read } from "./forms.js";
import { hush, request, tell } from "./net.js";

const modal = document.getElementById("modal");
const body = document.getElementById("modal-body");
const selected = document.getElementById("selected");
let source = null;
let edition = 0; // a reply to anything but the latest request is dropped
let drawing = Promise.resolve();
let sheetUrl = null;

export function show(reply) {
  if (!reply.ok) return tell(reply.message, reply);
  hush();
  body.innerHTML = reply.html;
  if (!modal.open) modal.showModal();
  modal.scrollTop = 0;
  body.querySelector("[autofocus]")?.focus({ preventScroll: true });
  body.querySelector("[data-chime]")?.setAttribute("aria-pressed", Boolean(localStorage.chime));
}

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

// Lists left empty are left out, which is how a command says "the usual".
export function command(form) {
  const fields = read(form);
  if (form.id !== "panel") return fields;
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value?.length !== 0));
}

export function redraw(form) {
  const mine = ++edition;
  const fields = command(form);
  const reply = form.id === "panel" ? request("panel", fields) : request(`${form.dataset.redraw}&chosen=${encodeURIComponent(JSON.stringify(fields))}`);
  drawing = reply.then((answer) => {
    if (mine !== edition) return;
    if (answer.ok) morph(body, answer.html);
    else tell(answer.message, answer);
  });
}

// Roll must send the pool that its switches give, not the one from before the last tap.
export const settled = () => drawing;

export async function select(actor) {
  sheetUrl = `dialog/sheet?actor=${encodeURIComponent(actor)}`;
  sessionStorage.setItem(location.pathname, actor);
  await drawSheet();
}

async function drawSheet() {
  const url = sheetUrl;
  const reply = await request(url);
  if (url !== sheetUrl || reply.error === "unreachable") return;
  if (reply.ok) morph(selected, reply.html);
  else selected.replaceChildren();
}

export async function refresh() {
  if (sheetUrl) drawSheet();
  const answered = body.querySelector("[data-answers]")?.dataset.answers;
  if (answered && !document.querySelector(`[data-actions~="${CSS.escape(answered)}"]`)) close();
  if (!modal.open || !body.querySelector("[data-live]")) return;
  const mine = edition;
  const reply = await request(source);
  if (!reply.ok || mine !== edition) return;
  // What is half typed in a dialog outlives what others do meanwhile.
  const typed = [...body.querySelectorAll("input[type=text]:not([readonly]), form[data-reset]:not([data-auto]) select")];
  const values = typed.map((field) => field.value);
  morph(body, reply.html);
  typed.forEach((field, index) => (field.value = values[index]));
}

export async function poll(target, reply) {
  if (!reply.ok) return tell(reply.message, reply);
  target.innerHTML = reply.html;
  const url = target.querySelector("[data-poll]")?.dataset.poll;
  if (url) setTimeout(async () => target.isConnected && poll(target, await request(url)), 200);
  else target.scrollIntoView({ block: "nearest" });
}

modal.addEventListener("close", () => {
  document.body.append(document.getElementById("toast"));
  if (!modal.open) body.replaceChildren();
});
modal.addEventListener("mousedown", (event) => event.target === modal && close());
if (selected && sessionStorage.getItem(location.pathname)) select(sessionStorage.getItem(location.pathname));
