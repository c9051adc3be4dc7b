// What only this browser knows: the notices that its reader has put away, and text that is not sent yet.

import { findAll, isField, must, parse } from "./dom.js";

const MAX_DISMISSED = 100;
const dismissedKey = `dismissed ${location.pathname}`;
const dismissed = () => localStorage.getItem(dismissedKey)?.split(" ") ?? [];
/** @param {HTMLElement} form */
const draftKey = (form) => `unsent ${location.pathname} ${form.dataset.draft}`;
/** @param {HTMLElement} form */
const texts = (form) => findAll(form, "textarea, input[type=text]").filter(isField);

export function hideDismissed() {
  for (const id of dismissed()) document.getElementById(id)?.setAttribute("hidden", "");
}

/** @param {HTMLElement} button */
export function dismiss(button) {
  const ids = [...dismissed(), must(button.closest(".notice")).id];
  localStorage.setItem(dismissedKey, ids.slice(-MAX_DISMISSED).join(" "));
  hideDismissed();
}

/** @param {HTMLElement} form */
export function keepDraft(form) {
  const typed = texts(form).map((field) => [field.name, field.value]);
  localStorage.setItem(draftKey(form), JSON.stringify(Object.fromEntries(typed)));
}

/** @param {HTMLElement} form */
export const dropDraft = (form) => localStorage.removeItem(draftKey(form));

/** @param {ParentNode} root */
export function restoreDrafts(root) {
  for (const form of findAll(root, "form[data-draft]")) {
    const draft = parse(localStorage.getItem(draftKey(form)) ?? "{}");
    for (const field of texts(form)) field.value = String(draft[field.name] ?? field.value);
  }
}

hideDismissed();
restoreDrafts(document);
