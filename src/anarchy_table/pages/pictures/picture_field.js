// A picture field takes a file, a drop, a paste or a photo, sends it, and holds the id that comes back.

import { closest, find, findAll, must, ofKind } from "../common/dom.js";
import { apiUrl, request, tableUrl } from "../common/net.js";
import { scaled, Unreadable } from "./picture_scaling.js";

const FIELD = "[data-picture]";
/** @type {WeakMap<HTMLElement, Blob | null>} Only the latest choice counts. */
const chosen = new WeakMap();

/** @type {(field: HTMLElement, selector: string) => HTMLInputElement} */
const input = (field, selector) => ofKind(HTMLInputElement, find(field, selector));
/** @type {(field: HTMLElement) => PictureSettings} */
const settingsOf = (field) => JSON.parse(must(field.dataset.picture));
/** @type {(field: HTMLElement) => Record<string, string>} */
const wordsOf = (field) => JSON.parse(must(closest(field, "[data-picture-words]")?.dataset.pictureWords));

/**
 * @param {HTMLElement} field
 * @param {string} message
 */
function report(field, message, busy = false) {
  must(find(field, "[role=status]")).textContent = message;
  if (message) field.setAttribute("aria-busy", String(busy));
  else field.removeAttribute("aria-busy");
  // Its form must not leave without it.
  input(field, "[type=file]").setCustomValidity(busy ? message : "");
}

/** @param {HTMLElement} field */
function draw(field) {
  const [id, image] = [input(field, "[name]").value, ofKind(HTMLImageElement, find(field, "img"))];
  if (id) image.src = `${tableUrl}picture/${encodeURIComponent(id)}`;
  image.hidden = must(find(field, ".remove")).hidden = !id;
}

/**
 * For a dialog that has just been drawn. Its draft may hold a picture, or a file be chosen before this script came.
 * @param {HTMLElement} root
 */
export function preview(root) {
  findAll(root, FIELD).forEach(draw);
  for (const chooser of findAll(root, `${FIELD} [type=file]`)) takeFrom(ofKind(HTMLInputElement, chooser));
}

/** @param {HTMLInputElement} chooser */
function takeFrom(chooser) {
  if (!chooser.files?.length) return;
  take(must(closest(chooser, FIELD)), chooser.files[0]);
  chooser.value = "";
}

/**
 * @param {HTMLElement} field
 * @param {string} id
 */
function hold(field, id) {
  const holder = input(field, "[name]");
  holder.value = id;
  report(field, "");
  holder.dispatchEvent(new Event("input", { bubbles: true }));
  if (settingsOf(field).atOnce) return holder.form?.requestSubmit();
  draw(field);
}

/**
 * @param {HTMLElement} field
 * @param {Blob} file
 */
async function take(field, file) {
  const [settings, words] = [settingsOf(field), wordsOf(field)];
  chosen.set(field, file);
  report(field, words.busy, true);
  /** @type {Reply} */
  let reply;
  try {
    const [full, small] = await scaled(file, settings);
    reply = await request(`${apiUrl}pictures?use=${settings.use}&small=${small.size}`, new Blob([full, small]));
  } catch (failure) {
    const message = words[failure instanceof Unreadable ? failure.message : "damaged"];
    reply = { ok: false, error: "invalid", message };
  }
  if (chosen.get(field) !== file || !field.isConnected) return;
  if (reply.ok) hold(field, must(reply.id));
  else report(field, reply.message);
}

/**
 * The field of the open dialog, or else of the row where it happened.
 * @param {EventTarget | null} target
 */
function fieldNear(target) {
  const row = target instanceof Element ? closest(target, "[id^=row-]") : null;
  const zone = find(document, "dialog[open]") ?? row;
  const field = zone && find(zone, FIELD);
  return field?.closest("dialog, [id^=row-]") === zone ? field : null;
}

// The file input is no part of its form's answers, so the form's own listeners never hear of it.
for (const type of ["input", "change"]) {
  document.addEventListener(
    type,
    (event) => {
      const { target } = event;
      if (!(target instanceof HTMLInputElement && target.matches(`${FIELD} [type=file]`))) return;
      event.stopPropagation();
      if (type === "change") takeFrom(target);
    },
    { capture: true },
  );
}

document.addEventListener("click", ({ target }) => {
  const field = target instanceof Element && target.closest(`${FIELD} .remove`) && closest(target, FIELD);
  if (!field) return;
  chosen.set(field, null);
  hold(field, "");
});

document.addEventListener("paste", (event) => {
  const [field, data] = [fieldNear(event.target), event.clipboardData];
  if (!field || !data) return;
  const writing = event.target instanceof Element && event.target.matches("textarea, [type=text]");
  // A word processor copies a picture of its text along with the text.
  if (writing && data.types.includes("text/plain")) return;
  if (data.files.length) {
    event.preventDefault();
    take(field, data.files[0]);
  } else if (!writing) report(field, wordsOf(field).no_file);
});

/** @param {HTMLElement | null} field */
function highlight(field) {
  for (const one of findAll(document, FIELD)) one.classList.toggle("aimed", one === field);
}

/** @param {DragEvent} event */
const mayBePicture = ({ dataTransfer }) =>
  Boolean(find(document, FIELD) && dataTransfer?.types.some((type) => ["Files", "text/uri-list"].includes(type)));

// A drop that misses its field must not take the browser away from the page.
document.addEventListener("dragover", (event) => {
  if (!mayBePicture(event)) return;
  event.preventDefault();
  highlight(fieldNear(event.target));
});
document.addEventListener("dragleave", () => highlight(null));
document.addEventListener("drop", (event) => {
  if (!mayBePicture(event)) return;
  event.preventDefault();
  highlight(null);
  const [field, file] = [fieldNear(event.target), event.dataTransfer?.files[0]];
  if (field && file) take(field, file);
  else if (field) report(field, wordsOf(field).no_file);
});
