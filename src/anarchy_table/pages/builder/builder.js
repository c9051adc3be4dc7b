// The builder: the server draws the form again from its own fields, and this browser keeps the work in progress.
// A sheet that is sent to the GM stays here too, in case the answer is no.

import { byId, closest, findAll, isField, must, ofKind, parse } from "../common/dom.js";
import { morph } from "../common/drawing.js";
import { read } from "../common/forms.js";
import { post, request } from "../common/net.js";
import { local } from "../common/stored.js";
import { hush, tell } from "../common/toast.js";

/** @typedef {KeptDraft & {clashes?: string[], touched?: boolean}} Kept */
/** @typedef {Success & {work?: Command, clashes?: string[], answer?: string}} Resumed */

const RETRY_MS = 2000;
const form = ofKind(HTMLFormElement, byId("builder"));
const shelf = `draft ${location.pathname}${location.search}`;
const kept = startingPoint();
let touched = kept?.touched ?? false;
// It holds the sheet that the draft started from, so that saving carries over only the draft's own changes.
let work = kept?.work ?? parse(form.dataset.work);
let clashes = kept?.clashes ?? [];
let edition = 0;
let queue = Promise.resolve();
let typing = 0;

/**
 * The sheet that the address brings, or else what this browser kept. Unsent work gives way only if its user agrees.
 * @returns {Kept | null}
 */
function startingPoint() {
  /** @type {Kept | null} */
  const stored = JSON.parse(local.get(shelf) ?? "null");
  const brought = new URLSearchParams(location.hash.slice(1)).get("draft");
  if (!brought) return stored;
  const returned = new URLSearchParams(location.hash.slice(1)).get("returned");
  history.replaceState(null, "", location.pathname + location.search);
  // If this browser sent the sheet that the GM returns, its draft may have been corrected since.
  const sent = /** @type {{id: string} | undefined} */ (stored?.work.sent);
  if (sent?.id === returned) return stored;
  if (stored?.touched && !confirm(form.dataset.sure)) return stored;
  try {
    const fresh = { work: parse(form.dataset.work), draft: { ...parse(brought) } };
    local.set(shelf, JSON.stringify(fresh));
    return fresh;
  } catch {
    return stored; // the address was cut short
  }
}

function keep() {
  const draft = read(form);
  local.set(shelf, JSON.stringify({ work, draft, clashes, touched }));
  return draft;
}

/** @param {Success} reply */
function draw(reply) {
  morph(form, must(reply.html));
  for (const menu of findAll(form, "[data-pick], [data-clears]")) ofKind(HTMLSelectElement, menu).selectedIndex = 0;
  keep();
}

/**
 * @param {Command} [step]
 * @returns {Promise<void>}
 */
async function redraw(step = {}) {
  const mine = ++edition;
  const reply = await request("builder/form", { draft: keep(), step });
  if (!reply.ok) return tell(reply.message);
  // Something was typed meanwhile: drawing now would lose it, and the step must not be lost either.
  if (mine !== edition) return step.do ? redraw(step) : undefined;
  draw(reply);
  // Drawing spares the field that has the cursor, but this one's line has become a row.
  const adder = step.line ? lineField(step.path) : null;
  if (adder) adder.value = adder.defaultValue;
}

/** @param {unknown} list */
const lineField = (list) => [...form.querySelectorAll("textarea")].find((field) => field.dataset.line === list);

/** @param {Command} [step] */
function enqueue(step) {
  touched = true;
  clearTimeout(typing);
  queue = queue.then(() => redraw(step));
}

/**
 * Shows the draft as the server has brought it up to date, and what the user should know about it.
 * @param {Resumed} reply
 */
function takeUp(reply) {
  work = must(reply.work);
  clashes = [...new Set([...clashes, ...must(reply.clashes)])];
  draw(reply);
  byId("answer").textContent = must(reply.answer);
  byId("answer").hidden = !reply.answer;
  const lines = clashes.map((textContent) => Object.assign(document.createElement("li"), { textContent }));
  for (const line of lines) line.className = "warning";
  byId("clash-list").replaceChildren(...lines);
  byId("clashes").hidden = !clashes.length;
}

/** @param {Command} draft */
async function resume(draft) {
  // Until the draft is back in the form, anything typed there would be kept in its place.
  form.inert = true;
  for (;;) {
    const reply = await request("builder/resume", { ...work, draft });
    if (reply.ok) {
      form.inert = false;
      hush();
      return takeUp(reply);
    }
    tell(reply.message);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** @param {HTMLButtonElement} button */
async function save(button) {
  button.disabled = true;
  clearTimeout(typing);
  await queue;
  form.inert = true;
  const reply = await post("builder/save", { ...work, ...parse(button.dataset.save), draft: read(form) });
  if (reply.ok && reply.next) return leave(reply.next, /** @type {Resumed} */ (reply).work);
  form.inert = button.disabled = false;
  if (!reply.ok) return tell(reply.message);
  takeUp(reply);
  byId("clashes").focus();
}

/**
 * @param {string} url
 * @param {Command} [sent] the work, if it now waits for the GM
 */
function leave(url, sent) {
  edition++;
  clearTimeout(typing);
  local.set(shelf, sent ? JSON.stringify({ work: sent, draft: read(form) }) : null);
  location.assign(url);
}

form.addEventListener("input", ({ target }) => {
  if (!isField(target)) return;
  if (target.dataset.pick) return enqueue({ do: "add", path: target.dataset.pick, ...parse(target.value) });
  edition++;
  touched = true;
  keep();
  clearTimeout(typing);
  typing = setTimeout(enqueue, target.matches("select, [type=checkbox], [type=radio]") ? 0 : 150);
});

form.addEventListener("keydown", (event) => {
  const { target } = event;
  if (event.key !== "Enter" || event.isComposing || !isField(target) || !("line" in target.dataset)) return;
  event.preventDefault();
  if (target.dataset.line && target.value.trim()) enqueue({ do: "add", path: target.dataset.line, line: target.value });
});

document.addEventListener("click", (event) => {
  const target = event.target instanceof Element && closest(event.target, "button");
  if (!(target instanceof HTMLButtonElement)) return;
  if (target.dataset.edit) {
    const step = parse(target.dataset.edit);
    enqueue(target.closest(".adder") ? { ...step, line: lineField(step.path)?.value } : step);
  }
  if (target.id === "start-over" && confirm(target.dataset.sure)) leave(location.href);
  if (target.dataset.save) save(target);
});

// Going back can bring the page up as it was left: locked for saving, and with a draft that has moved on.
addEventListener("pageshow", (event) => event.persisted && location.reload());

if (kept) queue = resume(kept.draft);
