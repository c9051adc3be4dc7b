// The builder: the server draws the form again from its own fields, and this browser keeps the work in progress.

import { byId, findAll, isField, must, ofKind, parse } from "./dom.js";
import { morph } from "./drawing.js";
import { read } from "./forms.js";
import { post, request, tell } from "./net.js";

const form = ofKind(HTMLFormElement, byId("builder"));
const shelf = `draft ${location.pathname}${location.search}`;
/** @type {KeptDraft | null} */
const kept = JSON.parse(localStorage.getItem(shelf) ?? "null");
// A kept draft remembers the sheet that it started from, so that saving it cannot erase a later change.
const work = kept?.work ?? parse(form.dataset.work);
let metatype = read(form).metatype;
let edition = 0;
let queue = Promise.resolve();
let typing = 0;

function keep() {
  const draft = read(form);
  localStorage.setItem(shelf, JSON.stringify({ work, draft }));
  return draft;
}

/**
 * @param {Command} [step]
 * @param {Command} [draft]
 * @returns {Promise<void>}
 */
async function redraw(step = {}, draft = keep()) {
  const mine = ++edition;
  const reply = await request("builder/form", { draft, step });
  if (!reply.ok) return tell(reply.message);
  // Something was typed meanwhile: drawing now would lose it, and the step must not be lost either.
  if (mine !== edition) return step.do ? redraw(step) : undefined;
  morph(form, must(reply.html));
  for (const menu of findAll(form, "[data-pick], [data-clears]")) ofKind(HTMLSelectElement, menu).selectedIndex = 0;
  metatype = keep().metatype;
}

/** @param {Command} [step] */
function enqueue(step) {
  clearTimeout(typing);
  queue = queue.then(() => redraw(step));
}

form.addEventListener("input", ({ target }) => {
  if (!isField(target)) return;
  if (target.dataset.pick) return enqueue({ do: "add", path: target.dataset.pick, pick: JSON.parse(target.value) });
  edition++;
  keep();
  if (target.name === "metatype") return enqueue({ do: "metatype", was: metatype });
  clearTimeout(typing);
  typing = setTimeout(enqueue, target.matches("select, [type=checkbox]") ? 0 : 150);
});

document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  if (target.dataset.edit) enqueue(parse(target.dataset.edit));
  if (target.id === "start-over" && confirm(target.dataset.sure)) leave(location.href);
  if (!target.dataset.save) return;
  target.disabled = true;
  clearTimeout(typing);
  await queue;
  const reply = await post("builder/save", { ...work, ...parse(target.dataset.save), draft: read(form) });
  if (reply.ok) return leave(must(reply.next));
  target.disabled = false;
  tell(reply.message);
});

/** @param {string} url */
function leave(url) {
  edition++;
  localStorage.removeItem(shelf);
  location.assign(url);
}

if (kept) queue = redraw({}, kept.draft);
