// Drawing over a part of the page without disturbing its user.

import { findAll, isField } from "./dom.js";
import { isEdited, isTick } from "./forms.js";

// Only text being typed is shielded: a ticked box, or a number that merely has the focus, follows the server.
function beingTyped() {
  const field = document.activeElement;
  const takesText = field?.matches("textarea, input:is([type=text], [type=number], [type=search])");
  return takesText && isField(field) && isEdited(field) ? field : null;
}

/**
 * Such a field sends what its user started from, so it keeps that while they edit it.
 * @param {Field} field
 */
const keepsStart = (field) => field.matches("[data-difference], [data-based]");

/** @param {Field} field */
const identity = (field) => [field.name, field.dataset.under, isTick(field) && field.value].join();

/**
 * @param {Element} element
 * @param {string} html
 * @param {"innerHTML" | "outerHTML"} [morphStyle]
 */
export function morph(element, html, morphStyle = "innerHTML") {
  const typed = beingTyped();
  Idiomorph.morph(element, html, {
    morphStyle,
    ignoreActiveValue: Boolean(typed),
    callbacks: {
      beforeAttributeUpdated: (name, node) => !(name === "open" && node.tagName === "DETAILS"),
      beforeNodeMorphed(old, fresh) {
        // Any other text is compared with what the server has.
        const isText = old === typed && !(typed instanceof HTMLSelectElement) && !keepsStart(typed);
        if (isText && (fresh instanceof HTMLInputElement || fresh instanceof HTMLTextAreaElement))
          typed.defaultValue = fresh.defaultValue;
        return !(old instanceof Element && old.matches("[data-keep]"));
      },
    },
  });
}

/**
 * The same, where the server knows nothing yet of what its user has entered.
 * @param {HTMLElement} element
 * @param {string} html
 */
export function morphAroundEdits(element, html) {
  const fields = () => findAll(element, "[name]").filter(isField);
  /** @param {Field} field */
  const place = (field) => `${field.form?.id || field.form?.dataset.command} ${identity(field)}`;
  const edits = new Map(
    fields()
      .filter(isEdited)
      .map((field) => [
        place(field),
        { value: field.value, was: "defaultValue" in field ? field.defaultValue : "", on: field.matches(":checked") },
      ]),
  );
  morph(element, html);
  for (const field of fields()) {
    const edit = edits.get(place(field));
    if (!edit) continue;
    if (field instanceof HTMLSelectElement) {
      if ([...field.options].some((option) => option.value === edit.value)) field.value = edit.value;
    } else if (field instanceof HTMLInputElement && isTick(field)) {
      field.checked = edit.on;
    } else {
      if (keepsStart(field)) field.defaultValue = edit.was;
      if (field.value !== edit.value) field.value = edit.value;
    }
  }
}

/**
 * Changes only the part that differs, which leaves the cursor by the same words.
 * @param {HTMLTextAreaElement | HTMLInputElement} field
 * @param {string} text
 */
export function showText(field, text) {
  const old = field.value;
  if (old === text) return;
  const shortest = Math.min(old.length, text.length);
  let [start, end] = [0, 0];
  while (start < shortest && old[start] === text[start]) start++;
  while (start + end < shortest && old.at(-1 - end) === text.at(-1 - end)) end++;
  field.setRangeText(text.slice(start, text.length - end), start, old.length - end, "preserve");
}
