// What only this browser knows: the notices that its reader has put away, and text that is not sent yet.

import { address, audienceOf, nameAudiences } from "../story/audience.js";
import { findAll, isField, must, parse } from "./dom.js";
import { isEdited } from "./forms.js";
import { local } from "./stored.js";

const MAX_DISMISSED = 100;
const AUDIENCE = "(audience)"; // no field has this name
const dismissedKey = `dismissed ${location.pathname}`;
const dismissed = () => local.get(dismissedKey)?.split(" ") ?? [];
/** @param {string | undefined} name */
const draftKey = (name) => `unsent ${location.pathname} ${name}`;
/** @type {(name: string | undefined) => Command | null} */
const kept = (name) => parse(local.get(draftKey(name)) ?? "null");
/** @param {HTMLElement} form */
const texts = (form) => findAll(form, "textarea, input[type=text]").filter(isField);
/** @param {HTMLElement} form */
const typedIn = (form) => Object.fromEntries(texts(form).map((field) => [field.name, field.value]));

export function hideDismissed() {
  for (const id of dismissed()) document.getElementById(id)?.setAttribute("hidden", "");
}

/** @param {HTMLElement} button */
export function dismiss(button) {
  const ids = [...dismissed(), must(button.closest(".notice")).id];
  local.set(dismissedKey, ids.slice(-MAX_DISMISSED).join(" "));
  hideDismissed();
}

/**
 * Its audience is kept with the text, in one piece, so that no other tab can pair them differently.
 * @param {HTMLElement} form
 */
export function keepDraft(form) {
  const key = draftKey(form.dataset.draft);
  const typed = texts(form).some("changes" in form.dataset ? isEdited : (field) => field.value);
  local.set(key, typed ? JSON.stringify({ ...typedIn(form), [AUDIENCE]: audienceOf(form) }) : null);
}

/**
 * Drops the draft that is being sent. What has been typed since, here or in another tab, stays.
 * @param {HTMLElement} form
 * @returns {() => void}
 */
export function dropDraftLater(form) {
  const [name, sent] = [form.dataset.draft, Object.entries(typedIn(form))];
  return () => {
    const draft = kept(name);
    if (draft && sent.every(([field, text]) => (draft[field] ?? "") === text)) local.set(draftKey(name), null);
  };
}

/**
 * A draft that an earlier release kept under another name moves to the first form that has none.
 * @param {HTMLElement} form
 */
function adoptFormerDraft({ dataset: { draft, formerDraft } }) {
  const former = formerDraft && !kept(draft) && local.get(draftKey(formerDraft));
  if (former && local.set(draftKey(draft), former)) local.set(draftKey(formerDraft), null);
}

/** @param {ParentNode} root */
export function restoreDrafts(root) {
  for (const form of findAll(root, "form[data-draft]")) {
    adoptFormerDraft(form);
    const draft = kept(form.dataset.draft);
    if (!draft || !texts(form).some((field) => draft[field.name])) continue;
    for (const field of texts(form)) field.value = String(draft[field.name] ?? field.value);
    // One that does not say who it was for is for nobody yet.
    const audience = draft[AUDIENCE];
    address(form, Array.isArray(audience) ? audience : []);
  }
  nameAudiences(root);
}

hideDismissed();
restoreDrafts(document);
