// A preview's questions, and its lines. Each tap has the same text read again, with all that has been said of it.

import { closest, find, findAll, must, ofKind } from "../common/dom.js";
import { isEdited, isTick } from "../common/forms.js";
import { hush, tell } from "../common/toast.js";

/** @typedef {Record<string, string>} Said By the id of a question or of a line. */

/** @param {HTMLElement} form */
export function saidIn(form) {
  /** @type {Said} */
  const said = {};
  for (const control of findAll(form, '[data-said]:is(select, input, [aria-pressed="true"])')) {
    const { value } = /** @type {HTMLInputElement | HTMLSelectElement | HTMLButtonElement} */ (control);
    if (value) said[must(control.dataset.said)] = value;
  }
  return said;
}

/**
 * @param {string} address
 * @param {Said} said
 */
export function saying(address, said) {
  const url = new URL(address, location.href);
  for (const [id, value] of Object.entries(said)) url.searchParams.set(`said.${id}`, value);
  return url.href;
}

/**
 * Fields and folds, each under a key that outlasts a change in the number of actors.
 * @param {HTMLElement} form
 */
function settings(form) {
  /** @type {Map<string, HTMLElement>} */
  const found = new Map();
  for (const one of findAll(form, "input[name]:not([type=hidden]), details")) {
    const whose = closest(one, "[data-whose]")?.dataset.whose;
    found.set(`${whose} ${one.dataset.fold ?? closest(one, "label")?.textContent?.trim()}`, one);
  }
  return found;
}

/**
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 */
function carryOver(old, fresh) {
  const now = settings(fresh);
  for (const [key, was] of settings(old)) {
    const one = now.get(key);
    if (was instanceof HTMLDetailsElement && one instanceof HTMLDetailsElement) one.open = was.open;
    if (!(was instanceof HTMLInputElement && one instanceof HTMLInputElement && isEdited(was))) continue;
    if (isTick(was)) one.checked = was.checked;
    else one.value = was.value;
  }
}

/**
 * The form holds the sheets that it shows, and cannot be sent while they are being read again.
 * @param {HTMLElement} form
 * @param {(said: Said) => Promise<Reply>} reread
 * @param {(form: HTMLElement) => void} [redrawn]
 */
export function answering(form, reread, redrawn) {
  /**
   * @param {HTMLElement} control
   * @param {string} value
   */
  async function say(control, value) {
    const id = must(control.dataset.said);
    form.inert = true;
    const reply = await reread({ ...saidIn(form), [id]: value });
    form.inert = false;
    if (!form.isConnected) return;
    const page = new DOMParser().parseFromString(reply.ok ? must(reply.html) : "", "text/html");
    const fresh = find(page.body, "form.preview");
    const alike = fresh ? findAll(fresh, `[data-said="${id}"]`) : [];
    const again = alike.find((one) => one.getAttribute("value") === control.getAttribute("value")) ?? alike.at(-1);
    // A change that leaves the sheet unreadable would take away the control that undoes it.
    if (!fresh || !again) {
      if (control instanceof HTMLSelectElement) for (const one of control.options) one.selected = one.defaultSelected;
      const why = find(page.body, "[data-refused]")?.textContent ?? (reply.ok ? "" : reply.message);
      return tell(`${form.dataset.unchanged} ${why}`);
    }
    hush();
    const top = control.getBoundingClientRect().top;
    carryOver(form, fresh);
    form.replaceWith(fresh);
    // The question that offered a line is gone, and the sheet has taken its place.
    const moved = control.matches(".blanks > button") ? 0 : again.getBoundingClientRect().top - top;
    (closest(fresh, "#modal-body") ?? window).scrollBy(0, moved);
    // On a phone, a field would bring the keyboard back over the pools.
    const next = again instanceof HTMLInputElement && find(must(closest(again, ".blanks")), "[data-fill]");
    (next || again).focus({ preventScroll: true });
    answering(fresh, reread, redrawn);
    redrawn?.(fresh);
  }

  /** @param {HTMLElement} within */
  const blanks = (within) => findAll(within, "input[data-said]").map((one) => ofKind(HTMLInputElement, one));

  /** @param {HTMLInputElement} [blank] */
  function fill(blank) {
    if (blank && blanks(form).every((one) => one.reportValidity())) say(blank, blank.value);
  }

  // Attributes that were typed change the pools, which are shown before anything is sent.
  form.addEventListener(
    "submit",
    (event) => {
      const typed = blanks(form).find(isEdited);
      if (!typed) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      fill(typed);
    },
    { capture: true },
  );
  form.addEventListener("keydown", (event) => {
    const blank = blanks(form).find((one) => one === event.target);
    if (!blank || event.key !== "Enter") return;
    event.preventDefault();
    fill(blank);
  });
  form.addEventListener("click", ({ target }) => {
    if (closest(ofKind(Element, target), ".unanswered")) {
      must(find(form, ".question.open:not(.blanks)")).scrollIntoView({ block: "center" });
    }
    const filled = closest(ofKind(Element, target), "[data-fill]");
    if (filled) fill(blanks(must(filled.parentElement))[0]);
    const button = closest(ofKind(Element, target), "button[data-said]");
    if (button) say(button, button.matches('[aria-pressed="true"]') ? "" : must(button.getAttribute("value")));
  });
  form.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && target.dataset.said) say(target, target.value);
  });
}
