// The builder: the server draws the form again from its own fields, and this browser keeps the work in progress.

import { morph, read } from "./forms.js";
import { post, request, tell } from "./net.js";

const form = document.getElementById("builder");
const shelf = `draft ${location.pathname}${location.search}`;
const kept = JSON.parse(localStorage.getItem(shelf) ?? "null");
// A kept draft remembers the sheet that it started from, so that saving it cannot erase a later change.
const work = kept?.work ?? JSON.parse(form.dataset.work);
let metatype = read(form).metatype;
let edition = 0;
let queue = Promise.resolve();
let typing;

function keep() {
  const draft = read(form);
  localStorage.setItem(shelf, JSON.stringify({ work, draft }));
  return draft;
}

async function redraw(step = {}, draft = keep()) {
  const mine = ++edition;
  const reply = await request("builder/form", { draft, step });
  if (!reply.ok) return tell(reply.message);
  // Something was typed meanwhile: drawing now would lose it, and the step must not be lost either.
  if (mine !== edition) return step.do && redraw(step);
  morph(form, reply.html);
  for (const menu of form.querySelectorAll("[data-pick], [data-clears]")) menu.selectedIndex = 0;
  metatype = keep().metatype;
}

function enqueue(step) {
  clearTimeout(typing);
  queue = queue.then(() => redraw(step));
}

form.addEventListener("input", ({ target }) => {
  if (target.dataset.pick) return enqueue({ do: "add", path: target.dataset.pick, pick: JSON.parse(target.value) });
  edition++;
  keep();
  if (target.name === "metatype") return enqueue({ do: "metatype", was: metatype });
  clearTimeout(typing);
  typing = setTimeout(enqueue, target.matches("select, [type=checkbox]") ? 0 : 150);
});

document.addEventListener("click", async ({ target }) => {
  if (target.dataset.edit) enqueue(JSON.parse(target.dataset.edit));
  if (target.id === "start-over" && confirm(target.dataset.sure)) leave(location.href);
  if (!target.dataset.save) return;
  target.disabled = true;
  clearTimeout(typing);
  await queue;
  const reply = await post("builder/save", { ...work, ...JSON.parse(target.dataset.save), draft: read(form) });
  if (reply.ok) return leave(reply.next);
  target.disabled = false;
  tell(reply.message);
});

function leave(url) {
  edition++;
  localStorage.removeItem(shelf);
  location.assign(url);
}

if (kept) queue = redraw({}, kept.draft);
