// The contract editor. Each change is a small edit, which this browser keeps until the server has it.
// The server merges the edits into the draft (service/contracts/edits.py), and answers with the form drawn again.

import { byId, closest, find, findAll, isField, must, ofKind, parse } from "../common/dom.js";
import { showText } from "../common/drawing.js";
import { request } from "../common/net.js";
import { local } from "../common/stored.js";
import { isChosenHere, keepShowing, showOnceDrawn } from "./contract_outline.js";

const PAUSE_MS = 400;
const POLL_MS = 700;
const RETRY_MS = 2000;
const MAX_EDITS = 200;

/** @typedef {{id: string, step: string, row: string, kind?: string, field?: string, value?: string, base?: string}} Edit */

const form = ofKind(HTMLFormElement, byId("editor"));
const url = location.pathname + location.search;
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
const SHELF = `edits ${url} `;
// Each tab has a place of its own, so that two never write over each other.
const place = `${SHELF}${Date.now()} ${newId()}`;

/** @type {Edit[]} */
let edits = [];
/** @type {Set<Edit>} Those that the server may have: they can be sent again, and never changed. */
const sent = new Set();
/** @type {Promise<void> | null} */
let saving = null;
let timer = 0;
let offline = false;
let composing = false;
let added = ""; // the row to put the cursor in, once it is drawn

/** @returns {boolean} whether the browser had room for them */
function keep() {
  return local.set(place, edits.length ? JSON.stringify(edits) : null);
}

/** @param {"saved" | "saving" | "waiting" | "refused"} status */
function report(status, reason = "") {
  for (const line of findAll(byId("saving"), "[role=status] > span")) line.hidden = !line.matches(`.${status}`);
  must(find(byId("saving"), ".reason")).textContent = reason;
}

/** @param {number} milliseconds */
function saveIn(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(save, milliseconds);
}

/**
 * @param {Omit<Edit, "id">} change
 * @param {number} wait
 */
function queue(change, wait) {
  const edit = { ...change, id: newId() };
  if (edit.step === "add") added = edit.id;
  if (edit.step === "add" && edit.kind === "scene") showOnceDrawn(`row-${edit.id}`);
  if (edit.step === "restore") showOnceDrawn(`row-${edit.row}`);
  const same = (/** @type {Edit} */ one) => one.step === "set" && one.row === edit.row && one.field === edit.field;
  const earlier = edit.step === "set" ? edits.find((one) => same(one) && !sent.has(one)) : undefined;
  edits = [...edits.filter((one) => one !== earlier), earlier ? { ...edit, base: earlier.base } : edit];
  keep();
  if (!offline) report("saving");
  saveIn(wait);
}

function save() {
  saving ??= send().finally(() => {
    saving = null;
  });
  return saving;
}

// With nothing to save, this fetches the forecasts, and what was typed elsewhere.
async function send() {
  const batch = edits.slice(0, MAX_EDITS);
  for (const edit of batch) sent.add(edit);
  const reply = await request(url, { edits: batch });
  offline = reply.error === "unreachable";
  if (!offline) sent.clear();
  if (!reply.ok) {
    if (edits.length) report(offline && keep() ? "waiting" : "refused", reply.message);
    return saveIn(RETRY_MS);
  }
  edits = edits.filter((edit) => !batch.includes(edit));
  keep();
  report(edits.length ? "saving" : "saved");
  // If typing went on meanwhile, the form is left alone, and the next save brings the rest.
  if (edits.length || composing) return saveIn(PAUSE_MS);
  draw(must(reply.html));
}

/** @param {unknown} node */
const isText = (node) =>
  node instanceof HTMLTextAreaElement || (node instanceof HTMLInputElement && node.type === "text");

/**
 * A field's name is its row's key, a dot, and its name in that row. Boxes of one name make a list.
 * @param {string} name
 */
const named = (name) => findAll(form, `[name="${CSS.escape(name)}"]`).filter(isField);

/** @param {Field} field */
function typedIn(field) {
  if (field.type !== "checkbox") return field.value;
  const ticked = named(field.name).filter((box) => box.matches(":checked"));
  return ticked.map((box) => box.value).join("\n");
}

/** @type {Map<string, string>} What each field held before its user's next change. */
const bases = new Map();

function settle() {
  for (const field of [...form.elements].filter(isField)) bases.set(field.name, typedIn(field));
  if (find(form, ".outlook.pending")) saveIn(POLL_MS);
}

/** @param {string} html */
function draw(html) {
  Idiomorph.morph(form, html, {
    morphStyle: "innerHTML",
    ignoreActiveValue: false,
    callbacks: {
      beforeAttributeUpdated: (name, node) =>
        !(name === "open" && node.tagName === "DETAILS") && !isChosenHere(name, node),
      beforeNodeMorphed(old, fresh) {
        // A picture on its way, or the reason why one was refused, is known only here.
        if (old instanceof Element && old.matches("[data-picture][aria-busy]")) return false;
        if (old !== document.activeElement || !isField(old) || !isField(fresh) || old.name !== fresh.name) return true;
        // An open menu would close if it were drawn again.
        if (old instanceof HTMLSelectElement) return old.value !== fresh.value;
        if (old.type === "checkbox") return true;
        showText(old, fresh.value);
        return false;
      },
    },
  });
  settle();
  // A menu keeps the focus, since several NPCs are usually added in a row.
  const row = document.activeElement?.matches("button") ? document.getElementById(`row-${added}`) : null;
  keepShowing();
  if (row) find(row, "input, textarea")?.focus();
  added = "";
}

form.addEventListener("input", ({ target }) => {
  if (!isField(target)) return;
  if (target.dataset.pick) {
    if (target.value) queue({ .../** @type {Edit} */ (parse(target.dataset.pick)), value: target.value }, 0);
    target.value = "";
    return;
  }
  const [row, field] = target.name.split(".");
  const value = typedIn(target);
  queue({ step: "set", row, field, value, base: bases.get(target.name) }, isText(target) ? PAUSE_MS : 0);
  bases.set(target.name, value);
});
for (const type of ["compositionstart", "compositionend"]) {
  form.addEventListener(type, () => {
    composing = type === "compositionstart";
  });
}

form.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && closest(target, "[data-edit]");
  if (button) queue(/** @type {Edit} */ (parse(button.dataset.edit)), 0);
});

// Playing, printing and exporting use what the server has, so they wait for it.
document.addEventListener(
  "click",
  async (event) => {
    const control = event.target instanceof Element && closest(event.target, "[data-command], a.button");
    if (!control || !edits.length) return;
    event.preventDefault();
    event.stopPropagation();
    await saving;
    await save();
    if (!edits.length) control.click();
    else if (control.matches(".page-head a")) location.assign(must(control.getAttribute("href")));
  },
  { capture: true },
);
addEventListener("focus", () => saveIn(0));
addEventListener("pagehide", () => edits.length && navigator.sendBeacon(url, JSON.stringify({ edits })));

// On a slow network, the form can be typed in before this script arrives.
const texts = /** @type {(HTMLInputElement | HTMLTextAreaElement)[]} */ ([...form.elements].filter(isText));
const early = texts.filter((field) => field.value !== field.defaultValue);

// What an earlier visit, or another tab, has not managed to save.
const left = local.keys(SHELF);
edits = left.sort().flatMap((key) => JSON.parse(local.get(key) ?? "[]"));
if (keep()) for (const key of left) local.set(key, null);
for (const edit of edits) {
  sent.add(edit);
  const [field] = named(`${edit.row}.${edit.field}`);
  if (edit.step === "set" && isText(field) && !early.some((one) => one === field)) field.value = must(edit.value);
}
settle();
for (const field of early) {
  bases.set(field.name, field.defaultValue);
  field.dispatchEvent(new Event("input", { bubbles: true }));
}
if (edits.length) {
  report("saving");
  save();
}
