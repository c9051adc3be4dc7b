// The one message on a page. It takes room of its own, so that it covers no control, and goes with its cause.

import { byId, ofKind } from "./dom.js";

const BRIEF_MS = 6000;
const toast = byId("toast");
/** @param {string} name */
const part = (name) => byId(`toast-${name}`);
/** @type {(() => boolean) | undefined} */
let stillTrue;
let timer = 0;

/**
 * `holds` is asked whenever the table changes. A `brief` message tells of something that is over.
 * @param {string} message
 * @param {{rule?: string | null, override?: (() => void) | null, holds?: () => boolean, brief?: boolean}} [more]
 */
export function tell(message, { rule, override, holds, brief } = {}) {
  part("text").textContent = message;
  part("rule").hidden = !rule;
  ofKind(HTMLAnchorElement, part("rule")).href = `rules#${rule}`;
  part("override").hidden = !override;
  part("override").onclick = override ?? null;
  // A modal dialog makes the rest of the page inert.
  (document.querySelector("dialog[open]") ?? document.querySelector("[data-toasts]") ?? document.body).prepend(toast);
  toast.hidden = false;
  stillTrue = holds;
  clearTimeout(timer);
  if (brief) timer = setTimeout(hush, BRIEF_MS);
}

export function hush() {
  toast.hidden = true;
  stillTrue = undefined;
}

export function hushIfOver() {
  if (stillTrue && !stillTrue()) hush();
}

part("close").onclick = hush;
