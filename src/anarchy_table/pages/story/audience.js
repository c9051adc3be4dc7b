// Who a form's text is for: the boxes in its `data-audience`, which its `data-addressed` button names.

import { find, findAll, must, ofKind } from "../common/dom.js";

/** @param {ParentNode} form */
const boxes = (form) => findAll(form, "[data-audience] input").map((box) => ofKind(HTMLInputElement, box));
/** @param {HTMLInputElement} box */
const identity = (box) => `${box.name}=${box.value}`;
/** @param {HTMLInputElement} box */
const isEveryone = (box) => "everyone" in box.dataset;

/** @param {ParentNode} form */
export const audienceOf = (form) =>
  boxes(form)
    .filter((box) => box.checked)
    .map(identity);

/**
 * Ticks those of `audience` who are still there, and nobody in the place of the others.
 * @param {ParentNode} form
 * @param {unknown[]} audience
 */
export function address(form, audience) {
  for (const box of boxes(form)) box.checked = audience.includes(identity(box));
}

/**
 * "Everyone" and a name exclude each other. Unticking the last name does not tick "Everyone".
 * @param {Field} changed
 */
export function followTick(changed) {
  if (!(changed instanceof HTMLInputElement && changed.form && changed.closest("[data-audience]"))) return;
  for (const box of boxes(changed.form)) if (isEveryone(box) !== isEveryone(changed)) box.checked = false;
  nameAudience(changed.form);
}

/**
 * Without words for `none`, the form cannot be sent while nothing is ticked.
 * @param {ParentNode} form
 */
function nameAudience(form) {
  const button = ofKind(HTMLButtonElement, find(form, "[data-addressed]"));
  /** @type {{some: string, everyone?: string, none?: string, unaddressed?: string}} */
  const words = JSON.parse(must(button.dataset.addressed));
  const ticked = boxes(form).filter((box) => box.checked);
  const names = new Intl.ListFormat(document.documentElement.lang).format(
    ticked.map((box) => must(box.closest("label")?.textContent).trim()),
  );
  const named = ticked.some(isEveryone) ? words.everyone : words.some.replace("{names}", () => names);
  button.title = must(ticked.length ? named : (words.none ?? words.unaddressed));
  must(find(button, "span")).textContent = button.title;
  button.disabled = !ticked.length && !words.none;
}

/** @param {ParentNode} root */
export function nameAudiences(root) {
  for (const form of findAll(root, "form:has([data-addressed])")) nameAudience(form);
}
