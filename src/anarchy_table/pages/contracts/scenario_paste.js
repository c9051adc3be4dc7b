// The page where a scenario is pasted. Its text, and what was said of it, stay in this browser until it is saved.

import { show as ask } from "../common/dialogs.js";
import { byId, closest, findAll, must, ofKind } from "../common/dom.js";
import { morph } from "../common/drawing.js";
import { post, request } from "../common/net.js";
import { local } from "../common/stored.js";
import { hush, tell } from "../common/toast.js";

const text = ofKind(HTMLTextAreaElement, byId("pasted"));
const picker = ofKind(HTMLInputElement, byId("brought"));
const [preview, fault] = [byId("preview"), byId("unreadable")];
const shelf = `scenario ${location.pathname}`;

/** @type {{text: string, name: string, said: Command, into: string}} As `Pasted`, in pasted_notes.py. */
let pasted = JSON.parse(local.get(shelf) ?? "null") ?? { text: "", name: "", said: {}, into: "" };
let edition = 0;
let replacesAll = true; // of the change being made to the text, which may have come before this script

/** @param {Partial<typeof pasted>} changes */
function change(changes) {
  pasted = { ...pasted, ...changes };
  local.set(shelf, pasted.text ? JSON.stringify(pasted) : null);
}

/** A preview must never outlive the text that it was read from. */
function forgetPreview() {
  edition++;
  preview.replaceChildren();
  fault.hidden = true;
  hush();
}

/** @param {string} message */
function refuse(message) {
  fault.textContent = message;
  fault.hidden = false;
  fault.scrollIntoView({ block: "nearest" });
}

async function show() {
  forgetPreview();
  const mine = edition;
  const reply = await request("paste/read", pasted);
  if (mine !== edition) return;
  if (!reply.ok) return refuse(reply.message);
  preview.innerHTML = must(reply.html);
  // On a phone, the keyboard would hide it.
  text.blur();
  preview.scrollIntoView();
}

/** @param {Partial<typeof pasted>} changes */
async function say(changes) {
  const [before, mine] = [pasted, ++edition];
  change(changes);
  const reply = await request("paste/read", pasted);
  if (mine !== edition) return;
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
  const reply = await request("paste/text", file);
  picker.value = "";
  if (reply.ok) bring(must(reply.text), file.name);
  else refuse(`${file.name} — ${reply.message}`);
});
byId("paste").addEventListener("submit", show);
text.addEventListener("beforeinput", () => {
  replacesAll = text.selectionEnd - text.selectionStart >= text.value.trim().length;
});
text.addEventListener("input", (event) => {
  change(replacesAll ? { text: text.value, name: "", into: "" } : { text: text.value });
  forgetPreview();
  // Whole notes are read at once. A word pasted into them is a correction, which may not be the last.
  if (replacesAll && event instanceof InputEvent && event.inputType === "insertFromPaste") show();
});
preview.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && closest(target, "button");
  if (!button) return;
  const { id, value, dataset } = ofKind(HTMLButtonElement, button);
  if (dataset.said) sayOf([button], button.matches('[aria-pressed="true"]') ? "" : value);
  else if (id === "all-offers") sayOf(findAll(preview, "#offers [data-said]"), value);
  else take(id === "to-play");
});
preview.addEventListener("change", ({ target }) => say({ into: ofKind(HTMLSelectElement, target).value }));
// Going back can bring the page up as it was left: locked for sending.
addEventListener("pageshow", (event) => event.persisted && location.reload());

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
