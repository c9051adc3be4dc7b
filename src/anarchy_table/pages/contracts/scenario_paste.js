// The page where a scenario is pasted. Its text, and what was said of it, stay in this browser until it is saved.

import { show as ask } from "../common/dialogs.js";
import { closest, findAll, must, ofKind } from "../common/dom.js";
import { morph } from "../common/drawing.js";
import { post, request } from "../common/net.js";
import { local } from "../common/stored.js";
import { hush, tell } from "../common/toast.js";
import {
  forgetPreview,
  picker,
  preview,
  refuse,
  showPreview,
  startReading,
  text,
  watchText,
} from "../sheet_import/paste_box.js";

const shelf = `scenario ${location.pathname}`;

/** @type {{text: string, name: string, said: Command, into: string}} As `Pasted`, in pasted_notes.py. */
let pasted = JSON.parse(local.get(shelf) ?? "null") ?? { text: "", name: "", said: {}, into: "" };

/** @param {Partial<typeof pasted>} changes */
function change(changes) {
  pasted = { ...pasted, ...changes };
  local.set(shelf, pasted.text ? JSON.stringify(pasted) : null);
}

async function show() {
  forgetPreview();
  const isLatest = startReading();
  const reply = await request("paste/read", pasted);
  if (!isLatest()) return;
  if (!reply.ok) return refuse(reply.message);
  showPreview(reply);
}

/** @param {Partial<typeof pasted>} changes */
async function say(changes) {
  const [before, isLatest] = [pasted, startReading()];
  change(changes);
  const reply = await request("paste/read", pasted);
  if (!isLatest()) return;
  if (!reply.ok) {
    change(before);
    return tell(reply.message);
  }
  hush();
  morph(preview, must(reply.html));
}

/**
 * @param {HTMLElement[]} buttons
 * @param {string} value
 */
function sayOf(buttons, value) {
  say({ said: { ...pasted.said, ...Object.fromEntries(buttons.map((one) => [one.dataset.said, value])) } });
}

/**
 * A wholly new text may be other notes, so it goes to whichever contract it belongs to.
 * @param {string} whole
 * @param {string} name of its file
 */
function bring(whole, name) {
  text.value = whole;
  change({ text: text.value, name, into: "" });
  show();
}

/** @param {boolean} toPlay */
async function take(toPlay) {
  if (preview.inert) return;
  preview.inert = true;
  let reply = await post("paste", pasted);
  if (reply.ok && toPlay) {
    change({ into: must(reply.id) });
    reply = await post("../contracts", { task: "play", id: pasted.into });
  }
  if (reply.ok) local.set(shelf, null);
  if (reply.ok && reply.next) return location.assign(reply.next);
  preview.inert = false;
  ask(reply);
}

picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  if (!file) return;
  const reply = await request("../paste/text", file);
  picker.value = "";
  if (reply.ok) bring(must(reply.html), file.name);
  else refuse(reply.message, file);
});
watchText((replacesAll) => change(replacesAll ? { text: text.value, name: "", into: "" } : { text: text.value }), show);
preview.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && closest(target, "button");
  if (!button) return;
  const { id, name, value, dataset } = ofKind(HTMLButtonElement, button);
  if (dataset.said) sayOf([button], button.matches('[aria-pressed="true"]') ? "" : value);
  else if (name === "all") sayOf(findAll(must(button.parentElement), "[data-said]"), value);
  else take(id === "to-play");
});
preview.addEventListener("change", ({ target }) => say({ into: ofKind(HTMLSelectElement, target).value }));

// “Import a file” sends notes here.
const sent = new URLSearchParams(location.hash.slice(1));
if (sent.has("text")) {
  history.replaceState(null, "", location.pathname + location.search);
  bring(must(sent.get("text")), sent.get("name") ?? "");
} else if (text.value) {
  change({ text: text.value, name: "", into: "" });
} else if (pasted.text) {
  text.value = pasted.text;
  show();
}
