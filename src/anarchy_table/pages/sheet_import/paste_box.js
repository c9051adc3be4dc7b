// What the pages where a sheet or a scenario is pasted share: the box, and the preview that follows it.

import { byId, must, ofKind } from "../common/dom.js";
import { hush } from "../common/toast.js";

export const text = ofKind(HTMLTextAreaElement, byId("pasted"));
export const picker = ofKind(HTMLInputElement, byId("brought"));
export const preview = byId("preview");
const fault = byId("unreadable");
let edition = 0;

/** @returns {() => boolean} whether no later reading has started, and the text has not changed */
export function startReading() {
  const mine = ++edition;
  return () => mine === edition;
}

/** A preview must never outlive the text that it was read from. */
export function forgetPreview() {
  edition++;
  preview.replaceChildren();
  fault.hidden = true;
  hush();
}

/**
 * @param {string} message
 * @param {File} [file]
 */
export function refuse(message, file) {
  fault.textContent = file ? `${file.name} — ${message}` : message;
  fault.hidden = false;
  fault.scrollIntoView({ block: "nearest" });
}

/** @param {Success} reply */
export function showPreview(reply) {
  preview.innerHTML = must(reply.html);
  // On a phone, the keyboard would hide it.
  text.blur();
  preview.scrollIntoView();
}

/**
 * @param {(replacesAll: boolean) => void} changed
 * @param {() => void} read
 */
export function watchText(changed, read) {
  let replacesAll = true; // of the change being made to the text, which may have come before this script
  byId("paste").addEventListener("submit", () => read());
  text.addEventListener("beforeinput", () => {
    replacesAll = text.selectionEnd - text.selectionStart >= text.value.trim().length;
  });
  text.addEventListener("input", (event) => {
    changed(replacesAll);
    forgetPreview();
    // A whole text is read at once. A word pasted into one is a correction, which may not be the last.
    if (replacesAll && event instanceof InputEvent && event.inputType === "insertFromPaste") read();
  });
}

// Going back can bring the page up as it was left: locked for sending.
addEventListener("pageshow", (event) => event.persisted && location.reload());
